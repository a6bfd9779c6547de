import { useState } from "preact/hooks";
import { useConfirm } from "./Confirm";
import { classes } from "./Root";
import type { Problem } from "./types";

interface Props {
  problem: Problem & { retry?: () => void };
  onDismiss?: () => void;
}

/** A refusal with its rule, or an error with the user's own line of code. */
export function ProblemNote({ problem, onDismiss }: Props) {
  const { message, detail, rule, code, hidden, retry } = problem;
  return (
    <div
      class={classes(
        "cw-notice cw-problem",
        onDismiss && "cw-passing",
        problem.doubtful ? "cw-warn" : "cw-bad",
      )}
      role="alert"
    >
      <div>
        <b>{detail || message}</b> {detail && message}
        {rule && rule.text !== message && rule.id !== "stale" && <small>Rule: {rule.text}</small>}
        {code && <pre>{code}</pre>}
        {hidden && <Detail key={hidden} text={hidden} />}
      </div>
      {problem.overrule && retry && (
        <button type="button" onClick={retry}>
          Overrule
        </button>
      )}
      {onDismiss && (
        <button type="button" class="cw-quiet" aria-label="Dismiss" onClick={onDismiss}>
          ✕
        </button>
      )}
    </div>
  );
}

function Detail({ text }: { text: string }) {
  const confirm = useConfirm();
  const [shown, show] = useState(false);
  const toggle = async () =>
    show(!shown && (await confirm("It may give away a secret. Is the projector frozen?", "Show the detail")));
  return (
    <>
      {shown && <pre>{text}</pre>}
      <button type="button" onClick={toggle}>
        {shown ? "Hide" : "Show"} the detail
      </button>
    </>
  );
}
