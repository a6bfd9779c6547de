// Edit the current step beside its board. Python checks each change, and the lesson keeps it.

import { useEffect, useRef, useState } from "preact/hooks";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import { useTable } from "../kit/table";
import { type Draft, HOST, type Problem } from "../kit/types";

type Typed = "title" | "text" | "chapter" | "explain" | "hint";

/** Unkept changes by step, so that stepping away to look at another loses nothing. */
const draftKey = (step: number) => `lesson step ${step}`;

export function Editor({ step, steps, done }: { step: number; steps: number; done(): void }) {
  const { link, snapshot } = useTable();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState<Draft>();
  const [problem, setProblem] = useState<Problem>();
  const [spots, setSpots] = useState<string[]>([]);
  const [deleting, setDeleting] = useState(false);
  useEffect(() => {
    const unkept = link.drafts.get(draftKey(step));
    if (unkept) setDraft(JSON.parse(unkept));
    else link.ask("draft", {}).then(({ result }) => setDraft(result));
    setProblem(undefined);
    setDeleting(false);
  }, [step, steps]);
  useEffect(() => {
    const drawn = form.current?.closest(".cw-lesson")?.querySelectorAll(".cw-stage [data-spot]") ?? [];
    setSpots([...new Set([...drawn].map((element) => element.getAttribute("data-spot") as string))]);
  }, [draft?.step, snapshot.at, snapshot.viewer]);
  if (draft?.step !== step) return null;

  const change = (fields: Partial<Draft>) => {
    link.drafts.set(draftKey(step), JSON.stringify({ ...draft, ...fields }));
    setDraft({ ...draft, ...fields });
    setProblem(undefined);
  };
  const options = draft.options.flatMap((option) => option.trim() || []);
  const right = options.includes(draft.right) ? draft.right : "";
  const keep = async () => {
    const { problem } = await link.ask("edit", { step, wording: { ...draft, options, right } });
    if (!problem) link.drafts.delete(draftKey(step));
    setProblem(problem);
    return !problem;
  };
  const unkept = () => link.drafts.has(draftKey(step));
  const renumber = async (type: "insert" | "remove") => {
    if (type === "insert" && unkept() && !(await keep())) return;
    const other = [...link.drafts.keys()].find((key) => /^lesson step/.test(key) && key !== draftKey(step));
    if (other) return setProblem({ message: `First keep your changes to ${other.slice("lesson ".length)}.` });
    link.drafts.delete(draftKey(step));
    setProblem((await link.ask(type, { step })).problem);
  };
  const typed = (label: string, name: Typed, rows = 0) => {
    const onInput = (event: Event) => change({ [name]: (event.currentTarget as HTMLInputElement).value });
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
      <label>
        {label}
        {rows ? (
          <textarea rows={rows} value={draft[name]} onInput={onInput} />
        ) : (
          <input value={draft[name]} onInput={onInput} />
        )}
      </label>
    );
  };
  const picked = (label: string, value: string, choices: string[][], pick: (value: string) => void) => (
    <Menu caption={label} label={label} value={value} of={choices} pick={pick} />
  );
  const kinds = [
    ["", "Nothing"],
    ["choice", "A choice of answers"],
    ...(draft.move ? [["move", `The move (${draft.move})`]] : []),
    ...(draft.kind === "legal" ? [["legal", "Legal or not"]] : []),
  ];
  const viewers = [
    ["", "Everyone"],
    ...snapshot.seats.map(({ id, name }) => [id, name]),
    [HOST, "All secrets"],
  ];
  const unlit = spots.filter((spot) => !draft.highlight.includes(spot)).map((spot) => [spot]);

  return (
    <form
      ref={form}
      class="cw-card cw-stack cw-lesson-editor"
      aria-label="Edit this step"
      onSubmit={(event) => {
        event.preventDefault();
        keep().then(() => setDraft((same) => same && { ...same }));
      }}
    >
      {step === 0 && typed("Lesson title", "title")}
      {typed(draft.kind ? "Question" : "Caption", "text", 3)}
      {picked("This step asks for", draft.kind, kinds, (kind) => change({ kind }))}
      {draft.kind === "choice" && (
        <>
          <label>
            Options, one a line
            <textarea
              rows={3}
              value={draft.options.join("\n")}
              onInput={(event) => change({ options: event.currentTarget.value.split("\n") })}
            />
          </label>
          {picked("Right answer", right, [["", "Choose…"], ...options.map((o) => [o])], (right) =>
            change({ right }),
          )}
        </>
      )}
      {draft.kind === "move" && typed("Hint after a wrong move", "hint", 2)}
      {draft.kind && typed("Explanation", "explain", 2)}
      <details>
        <summary>Viewer, highlights, rule, chapter</summary>
        <div class="cw-stack">
          {draft.kind !== "move" &&
            picked("Seen by", draft.viewer ?? "", viewers, (viewer) => change({ viewer: viewer || null }))}
          {picked("Highlight", "", [["", "Add a spot…"], ...unlit], (spot) =>
            change({ highlight: [...draft.highlight, spot] }),
          )}
          <div class="cw-row">
            {draft.highlight.map((spot) => (
              <button
                type="button"
                aria-label={`Remove ${spot}`}
                onClick={() => change({ highlight: draft.highlight.filter((lit) => lit !== spot) })}
              >
                {spot} ✕
              </button>
            ))}
          </div>
          {picked("Rule", draft.rule, [["", "The move's own"], ...draft.rules.map((id) => [id])], (rule) =>
            change({ rule }),
          )}
          {typed("A chapter starts here, called", "chapter")}
        </div>
      </details>
      {problem && <ProblemNote problem={problem} />}
      <div class="cw-row">
        <button type="submit" class="cw-primary">
          Keep changes
        </button>
        <small class="cw-soft" role="status">
          {unkept() ? "Not kept yet" : "All kept"}
        </small>
      </div>
      <div class="cw-row">
        <button type="button" onClick={() => renumber("insert")}>
          Add a step
        </button>
        {step > 0 && (
          <button type="button" onClick={() => (deleting ? renumber("remove") : setDeleting(true))}>
            {deleting ? "Really delete?" : "Delete step"}
          </button>
        )}
        <button type="button" onClick={async () => (!unkept() || (await keep())) && done()}>
          Done
        </button>
      </div>
      <small class="cw-soft">To have it another day, choose More, then Download the lesson.</small>
    </form>
  );
}
