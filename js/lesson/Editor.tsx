// Edit the current step beside its board. Each change goes to Python as it is made, and is kept there.

import { useEffect, useRef, useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import type { Send } from "../kit/link";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import { reveal } from "../kit/reveal";
import { useTable } from "../kit/table";
import { label } from "../kit/text";
import { type Draft, HOST, type Requests, type Wording } from "../kit/types";
import { Options, RightMoves, TrialFields } from "./QuestionFields";
import "./editor.css";

type Text = "title" | "text" | "chapter" | "explain" | "hint";
const SECRETS = "This game is not over, and that shows what a player knows. Is the projector frozen?";

export function Editor({ draft, step }: { draft: Draft; step: number }) {
  const table = useTable();
  const { link, snapshot, problem, dismiss } = table;
  const { key } = draft;
  const confirm = useConfirm();
  const form = useRef<HTMLFormElement>(null);
  // Python's echo comes late, and tidied. So what is being typed here stands in front of it.
  const [typed, setTyped] = useState<{ key: string; fields: Wording }>();
  const [waiting, setWaiting] = useState(0);
  const [spots, setSpots] = useState<string[]>([]);
  const [warned, setWarned] = useState(false);
  const [lighting, setLighting] = useState(false);
  const own = typed?.key === key ? typed.fields : {};
  const wording = { ...draft.wording, ...own } as Required<Wording>;
  useEffect(() => {
    const drawn = form.current?.closest(".cw-lesson")?.querySelectorAll(".cw-stage [data-spot]") ?? [];
    setSpots([...new Set([...drawn].map((element) => element.getAttribute("data-spot") as string))]);
  }, [key, snapshot.at, snapshot.viewer]);

  const send: Send = async (type, fields) => {
    setWaiting((count) => count + 1);
    const result = await table.send(type, fields);
    setWaiting((count) => count - 1);
    return result;
  };
  /** For what Python may answer with other changes of its own. */
  const act: Send = (type, fields) => {
    setTyped(undefined);
    return send(type, fields);
  };
  const change = (fields: Wording) => {
    if (fields.trial && fields.trial.move !== wording.trial?.move)
      return act("edit", { key, wording: fields });
    setTyped({ key, fields: { ...own, ...fields } });
    send("edit", { key, wording: fields });
  };
  const pick = async (fields: Wording, reveals: unknown) => {
    if (reveals && draft.secret && !warned) {
      if (!(await confirm(SECRETS, "Show the secrets"))) return link.redraw();
      setWarned(true);
    }
    act("edit", { key, wording: fields });
  };
  const done = async () => {
    const steps = draft.unfinished.join(", ");
    const why = `What is unfinished is kept for later, but not asked. See step ${steps}.`;
    if (!steps || (await confirm(why, "Close the editor"))) send("editing", { open: false });
  };
  const text = (caption: string, name: Text, rows = 0) => {
    const Field = rows ? "textarea" : "input";
    const onInput = (event: Event) => change({ [name]: (event.currentTarget as HTMLInputElement).value });
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: Field is an input or a textarea
      <label class="cw-field">
        {caption}
        <Field rows={rows || undefined} value={wording[name]} onInput={onInput} />
      </label>
    );
  };
  const rearrange = async (how: Requests["arrange"]["do"]) => {
    await act("arrange", { key, do: how });
    if (how === "insert") requestAnimationFrame(() => form.current?.querySelector("textarea")?.select());
  };
  const arrange = (text: string, how: Requests["arrange"]["do"], whyNot = "", sign = text) => (
    <button
      type="button"
      aria-label={text}
      aria-disabled={!!whyNot}
      title={whyNot || text}
      onClick={() => rearrange(how)}
    >
      {sign}
    </button>
  );
  const kinds = new Map([
    [wording.kind, label(wording.kind)],
    ["choice", "A choice of answers"],
    ["legal", "Legal or not?"],
    ...(draft.askable ? [["move", "The move that it shows"] as const] : []),
  ]);
  kinds.delete("");
  const { kind, highlight } = wording;
  const parts = { draft, wording, change };
  useEffect(() => {
    const board = form.current?.closest(".cw-lesson")?.querySelector(".cw-lesson-board");
    if (!board || !lighting || kind === "move") return;
    const toggle = ({ target }: Event) => {
      const spot = (target as Element).closest("[data-spot]")?.getAttribute("data-spot");
      const rest = highlight.filter((lit) => lit !== spot);
      if (spot) change({ highlight: rest.length < highlight.length ? rest : [...rest, spot] });
    };
    board.addEventListener("pointerup", toggle);
    return () => board.removeEventListener("pointerup", toggle);
  });
  const others = draft.unfinished.filter((other) => other !== step);

  return (
    <form
      ref={form}
      class="cw-card cw-stack cw-lesson-editor"
      aria-label="Edit this step"
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="cw-row cw-lesson-keeping">
        {[false, true].map((redo) => (
          <button
            type="button"
            data-again=""
            aria-disabled={!(redo ? draft.redo : draft.undo)}
            onClick={() => act("undo", { redo })}
          >
            {redo ? "Redo" : "Undo"}
          </button>
        ))}
        <small class="cw-soft" role="status" title={draft.file || undefined}>
          {waiting ? "Keeping…" : draft.unsaved || link.stalled ? "Not saved" : "All kept"}
        </small>
        <button type="button" class="cw-primary" onClick={done}>
          Done
        </button>
      </div>
      <div class="cw-row cw-lesson-arranging">
        {arrange("Add a step", "insert")}
        {arrange("Delete step", "remove", step ? "" : "The first step shows the start.", "Delete")}
        {arrange("Move earlier", "earlier", draft.earlier, "Earlier")}
        {arrange("Move later", "later", draft.later, "Later")}
      </div>
      {draft.unsaved && <ProblemNote problem={{ message: draft.unsaved }} />}
      {problem && <ProblemNote problem={problem} onDismiss={dismiss} />}
      {step === 0 && text("Lesson title", "title")}
      {text(kind ? "Question" : "Caption", "text", 3)}
      <Menu
        caption="This step asks for"
        value={kind}
        none="Nothing"
        of={[...kinds].sort()}
        pick={(kind) => pick({ kind }, kind === "move" || kind === "legal")}
      />
      {kind === "choice" && <Options {...parts} />}
      {kind === "legal" && <TrialFields {...parts} />}
      {kind === "move" && <RightMoves {...parts} />}
      {draft.lack && <p class="cw-notice cw-warn">Not finished. {draft.lack}</p>}
      {kind && !["choice", "legal"].includes(kind) && text("Hint after a wrong try", "hint")}
      {kind && text("Explanation", "explain", 2)}
      <details
        onToggle={(event) => {
          setLighting(event.currentTarget.open);
          reveal(event);
        }}
      >
        <summary>Viewer, highlights, rule, chapter</summary>
        <div class="cw-stack">
          {kind !== "move" && (
            <Menu
              caption="Seen by"
              value={wording.viewer}
              none="Everyone"
              of={[...snapshot.seats.map(({ id, name }) => [id, name]), [HOST, "All secrets"]]}
              pick={(viewer) => pick({ viewer: viewer || null }, viewer)}
            />
          )}
          <Menu
            caption={kind === "move" ? "Highlight" : "Highlight, or click it on the board"}
            value=""
            none="Add a spot…"
            of={spots.filter((spot) => !highlight.includes(spot))}
            pick={(spot) => change({ highlight: [...highlight, spot] })}
          />
          {highlight.length > 0 && (
            <div class="cw-row">
              {highlight.map((spot) => (
                <button
                  type="button"
                  aria-label={`Remove ${spot}`}
                  onClick={() => change({ highlight: highlight.filter((lit) => lit !== spot) })}
                >
                  {spot} ✕
                </button>
              ))}
            </div>
          )}
          <Menu
            caption="Rule to quote"
            value={wording.rule}
            none="The move's own"
            of={draft.rules.map(({ value, label }) => [String(value), label])}
            pick={(rule) => change({ rule })}
          />
          {text("A chapter starts here, called", "chapter")}
          {step > 0 && text("Lesson title", "title")}
        </div>
      </details>
      {others.length > 0 && (
        <div class="cw-row">
          Not finished:
          {others.map((other) => (
            <button type="button" class="cw-quiet" onClick={() => send("go", { step: other })}>
              Step {other}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
