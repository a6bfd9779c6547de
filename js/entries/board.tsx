// The notebook widget: the set-up form, and the board in its frame.
import game from "@game";
import { Form } from "../form/Form";
import { Frame } from "../frame/Frame";
import { widget } from "../kit/widget";
import type { BoardState } from "../protocol";
import { Panel, PhonesButton } from "../room/Panel";

export default widget<BoardState>(({ link, state: { form, board, room } }) => {
  if (form) return <Form game={game} link={link} form={form} />;
  if (!board) return null;
  if (room?.panel) return <Panel game={game} kind={board.game} link={link} room={room.panel} />;
  return <Frame game={game} link={link} snapshot={board} buttons={<PhonesButton room={room} />} />;
});
