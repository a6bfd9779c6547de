// The notebook widget: the set-up form, and the board in its frame.
import game from "@game";
import { Report } from "../book/Report";
import { Form } from "../form/Form";
import { Frame } from "../frame/Frame";
import { widget } from "../kit/widget";
import type { BoardState } from "../protocol";
import { Panel, PhonesButton } from "../room/Panel";

export default widget<BoardState>(({ link, state: { form, board, book, room } }) => {
  if (book) {
    const back = (
      <button type="button" onClick={() => link.ask("book_open", { open: false })}>
        Back to set-up
      </button>
    );
    return <Report link={link} book={book} back={back} />;
  }
  if (form) return <Form game={game} link={link} form={form} />;
  if (!board) return null;
  if (room?.panel) return <Panel game={game} kind={board.game} link={link} room={room.panel} />;
  return <Frame game={game} link={link} snapshot={board} buttons={<PhonesButton room={room} />} />;
});
