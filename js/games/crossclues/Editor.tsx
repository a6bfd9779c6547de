import { parsed } from "../../kit/PromptForm";
import type { EditorProps } from "../../kit/types";

const PARTS = {
  columns: "Words for the columns, with commas between",
  rows: "Words for the rows",
  pile: "The first cards dealt, such as B2, A1",
  filled: "Cells that are filled already",
};

/** Whatever is left empty is left to chance. */
export function Editor({ position, setPosition }: EditorProps) {
  const change = (key: string, text: string) => {
    const { [key]: _, ...others } = position;
    setPosition(text.trim() ? { ...others, [key]: parsed(text, "list") } : others);
  };
  return (
    <>
      {Object.entries(PARTS).map(([key, label]) => (
        <label class="cw-field">
          {label}
          <input
            value={key in position ? undefined : ""}
            onInput={(event) => change(key, event.currentTarget.value)}
          />
        </label>
      ))}
    </>
  );
}
