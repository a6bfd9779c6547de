// Downloads a practice page, which may take a few seconds to make.
import { useState } from "preact/hooks";
import { saveFile } from "../kit/files";
import type { Answer, Link } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import type { Download } from "../protocol";

interface Props {
  link: Link;
  kind: "homework" | "book_homework";
  label: string;
}

export function HomeworkButton({ link, kind, label }: Props) {
  const [answer, setAnswer] = useState<Answer<Download> | "waiting">({});
  const make = async () => {
    if (answer === "waiting") return;
    setAnswer("waiting");
    const made = await link.ask(kind, {}, true);
    saveFile(made.result);
    setAnswer(made);
  };
  const { result, problem } = answer === "waiting" ? ({} as Answer<Download>) : answer;
  return (
    <div class="cw-row">
      <button type="button" aria-disabled={answer === "waiting"} onClick={make}>
        {label}
      </button>
      <small class="cw-soft" role="status">
        {answer === "waiting" && "Making the page…"}
        {result && `Send ${result.name} to the class, and drop what they hand in on the class report.`}
      </small>
      {problem && <ProblemNote problem={problem} />}
    </div>
  );
}
