// A field for a word, with the referee's verdict under it while it is typed.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "./Root";
import { useDraft, useTable } from "./table";
import type { Args, Problem, Prompt } from "./types";

interface Props {
  prompt: Prompt;
  /** The move's argument that is typed. */
  field: string;
  label: string;
  submit: string;
  /** The move's other arguments. */
  args?: Args;
  /** Ask the referee while typing. Never for a guess, where trying it out would be cheating. */
  verdict?: boolean;
  /** Do not take the focus when it is free, as for a chat box. */
  passive?: boolean;
  /** More buttons, such as "Pass". */
  children?: ComponentChildren;
}

export function WordInput({ prompt, field, label, submit, args, verdict, passive, children }: Props) {
  const { play, check, problem } = useTable();
  const [text, setText] = useDraft(prompt, field);
  const [said, setSaid] = useState<{ about: string; refusal: Problem | null }>();
  const whole = { ...args, [field]: text };
  const about = JSON.stringify([prompt.id, whole]);
  useEffect(() => {
    if (!verdict || !text.trim()) return;
    const timer = setTimeout(async () => {
      const checked = await check(prompt, whole);
      if (checked) setSaid({ about, refusal: checked.refusal });
    }, 200);
    return () => clearTimeout(timer);
  }, [about]);
  const refusal = said?.about === about ? said.refusal : undefined;
  // Once the word has been sent, the board's own refusal gives the reason.
  const told =
    refusal && problem && (problem.detail || problem.message) === (refusal.detail || refusal.message);
  const tone = refusal === null ? "cw-good" : refusal?.doubtful ? "cw-warn" : refusal && "cw-bad";
  return (
    <form
      class="cw-word-input"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) play(prompt, whole);
      }}
    >
      <label>
        {label}
        <input
          value={text}
          maxLength={200}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          data-focus={passive ? undefined : ""}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="cw-row">
        <button type="submit" class="cw-primary">
          {submit}
        </button>
        {children}
      </div>
      {verdict && (
        <p class={classes("cw-verdict", tone)} role="status">
          {refusal === null && "✓ Legal"}
          {refusal &&
            `${refusal.doubtful ? "? Doubtful" : "✕ Illegal"}. ${told ? "" : refusal.detail || refusal.message}`}
          {refusal?.rule && !told && <small>Rule: {refusal.rule.text}</small>}
        </p>
      )}
    </form>
  );
}
