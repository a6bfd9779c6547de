// The notebook widget: the set-up form, and the board in its frame.
import game from "@game";
import { Form, type FormState } from "../form/Form";
import { Frame } from "../frame/Frame";
import type { HostSnapshot } from "../kit/types";
import { widget } from "../kit/widget";
import { Panel, PhonesButton } from "../room/Panel";
import type { RoomState } from "../room/types";

interface State {
  form?: FormState;
  board?: HostSnapshot & { room?: RoomState | null };
}

export default widget<State>(({ link, state: { form, board } }) => {
  if (form) return <Form game={game} link={link} form={form} />;
  if (!board) return null;
  if (board.room?.panel) return <Panel game={game} kind={board.game} link={link} room={board.room.panel} />;
  return <Frame game={game} link={link} snapshot={board} buttons={<PhonesButton room={board.room} />} />;
});
