import { classes } from "../kit/Root";
import { useTable } from "../kit/table";
import { counted } from "../kit/text";
import type { Question, Score } from "../protocol";

/** A question's options, and the reply to the latest answer. */
export function Asking({ question, step }: { question: Question; step: number }) {
  const { send, name, snapshot } = useTable();
  const { kind, options, open, wrong, right, feedback } = question;
  const answer = (option: string | null) => open && send("answer", { step, option });
  const heading = feedback && { right: "✓ Right.", wrong: "✗ Not quite.", shown: "" }[feedback.verdict];
  return (
    <div class="cw-lesson-asking" data-open={open}>
      {kind === "move" && open && (
        <b class="cw-chip cw-waiting">Your move, as {name(snapshot.viewer ?? "")}</b>
      )}
      {options.map((option) => (
        <button
          type="button"
          key={option}
          class={classes(
            "cw-lesson-option",
            option === right && "cw-good",
            wrong.includes(option) && "cw-bad",
          )}
          aria-disabled={!open}
          onClick={() => answer(option)}
        >
          {option === right ? "✓ " : wrong.includes(option) && "✗ "}
          {option}
        </button>
      ))}
      <div role="status">
        {feedback && (heading || feedback.refusal || feedback.text) && (
          <p
            class={classes("cw-lesson-reply", feedback.verdict === "wrong" ? "cw-warn" : "cw-good")}
            data-verdict={feedback.verdict}
          >
            <b>{heading}</b> {feedback.refusal && <q>{feedback.refusal}</q>} {feedback.text}
            {open && !feedback.text && " Try again."}
          </p>
        )}
      </div>
      {open && (
        <button type="button" class="cw-quiet cw-lesson-show" onClick={() => answer(null)}>
          Show the answer
        </button>
      )}
    </div>
  );
}

/** How the first tries went, once there has been one. */
export function Scored({ right, asked, shown, skipped }: Score) {
  if (skipped === asked) return null;
  return (
    <p class="cw-card cw-lesson-score">
      <b>
        {right} of {asked}
      </b>{" "}
      right at the first try.
      {shown > 0 && ` ${counted(shown, "answer")} shown.`}
      {skipped > 0 && ` ${counted(skipped, "question")} not tried.`}
    </p>
  );
}
