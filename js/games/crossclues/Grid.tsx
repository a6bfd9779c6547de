import { useState } from "preact/hooks";
import { Fit } from "../../kit/Fit";
import { focusOn } from "../../kit/gesture";
import { arrows } from "../../kit/pieces";
import { classes } from "../../kit/Root";
import { useSteady } from "../../kit/steady";
import { capitals } from "../../kit/text";
import { widest } from "../../kit/words";
import { crossing, LETTERS, useCrossClues } from "./view";

interface Props {
  define(word: string): void;
  /** The card in the viewer's hand that their clue is for. */
  card: string;
  pick(card: string): void;
}

/** The ems of readable text that fit across a small phone. */
const PHONE = 25;

/** The grid's class and style, which give the longest words the most room. */
function shaped(columns: string[], rows: string[]) {
  const side = columns.length;
  const [across, down] = [columns, rows].map((words) => widest(words.join(" ")));
  const strips = Math.max(across, down) > PHONE / (side + 1);
  const upright = across > PHONE / side;
  return {
    class: classes("cw-felt cw-cc-grid", strips && "cw-cc-strips", upright && "cw-cc-upright"),
    style: {
      "--cw-side": side,
      "--cw-rows": `${Math.min(1.4, Math.max(1, down / 6)).toFixed(2)}fr`,
      "--cw-top": `${upright ? Math.min(12, 1.5 + 0.8 * across).toFixed(1) : 3.5}em`,
    },
  };
}

/** Code words along two sides, and the cells that fill with cards. */
export function Grid({ define, card: chosen, pick }: Props) {
  const { view, snapshot, prompt, play, spot } = useCrossClues();
  const [focused, setFocused] = useState("A1");
  const guess = prompt("guess");
  const last = view.pending ? undefined : view.clues.at(-1);
  const side = view.columns.length;
  const shape = useSteady([view.columns, view.rows], () => shaped(view.columns, view.rows));

  const codeWord = (word: string, mark: string, axis: string) => (
    <button
      type="button"
      class={`cw-cc-word cw-cc-${axis} cw-box`}
      title="Show its meaning"
      onClick={() => define(word)}
      {...spot(`${axis}:${mark}`)}
    >
      <small>{mark}</small> <Fit text={word} />
    </button>
  );

  const cell = (id: string) => {
    const placed = view.clues.find(({ right, card }) => right && card === id);
    const missed = snapshot.secrets?.clues.find(({ card, guess }) => card === id && guess !== id);
    const open = !!guess?.choices.some((choice) => choice.cell === id);
    const wrong = last?.guess === id && !last.right && !snapshot.outcome;
    const mine = view.hand.includes(id);
    const pickable = mine && !!prompt("clue");
    const click = ({ currentTarget }: Event) => {
      if (guess) play(guess, { cell: id });
      else if (pickable) {
        pick(id);
        focusOn((currentTarget as Element).closest(".cw-cc")?.querySelector("input"));
      }
    };
    const word = capitals((placed ?? missed)?.word ?? "", snapshot.options.language);
    const state = placed
      ? "filled"
      : missed
        ? "missed"
        : mine
          ? "your card"
          : wrong
            ? "wrong guess"
            : "empty";
    return (
      <button
        type="button"
        class={classes(
          "cw-cc-cell cw-box",
          placed ? "cw-cc-placed" : missed ? "cw-cc-missed" : mine && "cw-cc-mine",
          placed && placed === last && "cw-cc-last cw-arrives",
          open && "cw-cc-open",
        )}
        aria-label={`${`${id} ${word}`.trim()}, ${crossing(view, id).join(" and ")}, ${state}`}
        aria-disabled={!open && !pickable}
        aria-pressed={pickable ? id === chosen : undefined}
        tabIndex={id === focused ? 0 : -1}
        data-cell=""
        data-focus={guess && id === focused ? "" : undefined}
        onFocus={() => setFocused(id)}
        onClick={click}
        {...spot(`cell:${id}`)}
      >
        <small>{id}</small>
        {placed || missed ? <Fit text={word || (placed ? "✓" : "✕")} /> : mine ? "★" : wrong && "✕"}
      </button>
    );
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div {...shape} onKeyDown={arrows(side)}>
      <span />
      {view.columns.map((word, column) => codeWord(word, LETTERS[column], "column"))}
      {view.rows.map((word, row) => [
        codeWord(word, String(row + 1), "row"),
        view.columns.map((_, column) => cell(`${LETTERS[column]}${row + 1}`)),
      ])}
    </div>
  );
}
