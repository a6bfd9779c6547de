import { typed } from "../../kit/staging";
import type { EditorProps } from "../../kit/types";

const cells = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

/** Whatever is left empty is left to chance. */
export function Editor(editor: EditorProps) {
  return (
    <div class="cw-staged">
      {typed(editor, "columns", "Words for the columns, with commas between")}
      {typed(editor, "rows", "Words for the rows")}
      {typed(editor, "pile", "The first cards dealt, such as B2, A1", cells)}
      {typed(editor, "filled", "Cells that are filled already", cells)}
    </div>
  );
}
