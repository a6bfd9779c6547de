// Add names to a class's list, by pasting them or from a file.
import { useState } from "preact/hooks";
import { FileButton, upload } from "../kit/files";
import type { Link } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import type { Problem } from "../protocol";

export function Enrol({ link }: { link: Link }) {
  const [text, show] = useState(link.drafts.get("roster") ?? "");
  const setText = (text: string) => {
    link.drafts.set("roster", text); // So that names which were never added are there on coming back.
    show(text);
  };
  const [problem, setProblem] = useState<Problem>();
  const add = async () => {
    const { problem } = await link.ask("book_enrol", { text });
    setProblem(problem);
    if (!problem) setText("");
  };
  return (
    <div class="cw-stack">
      <label class="cw-field">
        Students’ names, one to a line
        <textarea rows={3} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <div class="cw-row">
        <button type="button" disabled={!text.trim()} onClick={add}>
          Add the names
        </button>
        <FileButton
          label="Upload a list of names"
          onFile={async (file) => setProblem((await upload(link, file, "book_enrol", {})).problem)}
        />
      </div>
      {problem && <ProblemNote problem={problem} />}
    </div>
  );
}
