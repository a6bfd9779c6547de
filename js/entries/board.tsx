// The notebook widget: the set-up form, and the board in its frame.
import game from "@game";
import { Form, type FormState } from "../form/Form";
import { Frame } from "../frame/Frame";
import type { HostSnapshot } from "../kit/types";
import { widget } from "../kit/widget";

export default widget<{ form?: FormState; board?: HostSnapshot }>(({ link, state: { form, board } }) => {
  if (form) return <Form game={game} link={link} form={form} />;
  return board ? <Frame game={game} link={link} snapshot={board} /> : null;
});
