// A class book's widget.
import { Report } from "../book/Report";
import { widget } from "../kit/widget";
import type { BoardState } from "../protocol";

export default widget<BoardState>(({ link, state: { book } }) =>
  book ? <Report link={link} book={book} /> : <p class="cw-notice">This class has been erased.</p>,
);
