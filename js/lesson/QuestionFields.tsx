// The editor's fields for each kind of question.
import { useState } from "preact/hooks";
import { Menu } from "../kit/Menu";
import { Typed } from "../kit/Typed";
import { useTable } from "../kit/table";
import { label } from "../kit/text";
import type { Draft, Trial, Wording } from "../protocol";

const MOST_OPTIONS = 6;

interface Props {
  draft: Draft;
  wording: Required<Wording>;
  change(fields: Wording): void;
}

/** There is always an empty row for one more answer. */
export function Options({ wording: { options, right }, change }: Props) {
  const [group] = useState(() => `cw-${Math.random()}`); // Each widget is a Preact root of its own.
  const rows = options.length < MOST_OPTIONS && options.every(Boolean) ? [...options, ""] : options;
  const retype = (place: number, text: string) => rows.map((old, at) => (at === place ? text : old));
  return (
    <fieldset class="cw-stack">
      <legend>Answers. Mark the right one</legend>
      {rows.map((option, place) => (
        <div class="cw-lesson-answer">
          <input
            type="radio"
            name={group}
            aria-label={`Number ${place + 1} is right`}
            checked={place === right}
            onChange={() => change({ options: rows, right: place })}
          />
          <input
            aria-label={`Answer ${place + 1}`}
            value={option}
            onInput={(event) => change({ options: retype(place, event.currentTarget.value), right })}
          />
        </div>
      ))}
    </fieldset>
  );
}

export function RightMoves({ draft: { key, right_moves } }: Props) {
  const { send } = useTable();
  const [played, ...others] = right_moves;
  return (
    <fieldset class="cw-stack">
      <legend>Right moves</legend>
      <span>✓ {played}</span>
      {others.map((move) => (
        <span class="cw-lesson-answer">
          <span>✓ {move}</span>
          <button
            type="button"
            class="cw-quiet"
            aria-label={`Remove ${move}`}
            onClick={() => send("drop_move", { key, move })}
          >
            ✕
          </button>
        </span>
      ))}
      <small class="cw-soft">To accept another, make it on the board.</small>
    </fieldset>
  );
}

/** The move that "Legal or not?" is about. It is typed here, since a board offers no illegal move. */
export function TrialFields({ draft, wording, change }: Props) {
  const { snapshot } = useTable();
  const trial = wording.trial as Trial;
  const set = (name: string, value: unknown) =>
    change({ trial: { ...trial, args: { ...trial.args, [name]: value } } });
  return (
    <fieldset class="cw-stack">
      <legend>The move to judge</legend>
      <div class="cw-lesson-pairs">
        <Menu
          caption="Who"
          value={trial.seat}
          of={snapshot.seats.map(({ id, name }) => [id, name])}
          pick={(seat) => change({ trial: { ...trial, seat } })}
        />
        <Menu
          caption="Does what"
          value={trial.move}
          of={Object.keys(draft.moves).map((move) => [move, label(move)])}
          pick={(move) => change({ trial: { ...trial, move, args: {} } })}
        />
        {draft.moves[trial.move]?.map(({ name, kind, choices }) =>
          choices.length ? (
            <Menu
              caption={label(name)}
              value={JSON.stringify(trial.args[name])}
              of={choices.map((choice) => [JSON.stringify(choice.value), choice.label])}
              pick={(value) => set(name, JSON.parse(value))}
            />
          ) : (
            <Typed
              label={label(name)}
              kind={kind}
              value={trial.args[name]}
              set={(value) => set(name, value)}
            />
          ),
        )}
      </div>
      {draft.verdict && (
        <span class="cw-lesson-verdict">
          <b>The rules say:</b> {draft.verdict}
        </span>
      )}
    </fieldset>
  );
}
