// The controls for lining up a word, a free letter or a block, with the verdict before it is played.
import { classes } from "../../kit/Root";
import { capitals } from "../../kit/text";
import type { Aim } from "./aim";
import { ARROWS, DIRECTIONS, isLetter, letters as lettersOf, marked } from "./squares";
import { useCrosscheck } from "./view";

const TEXTS: Record<string, [hint: string, action: string]> = {
  place: ["Pick the square for the first letter. Pick it again to turn the word.", "Write it"],
  letter: ["Pick an empty square beside a letter, then the letter to add.", "Add it"],
  block: ["Pick the square to block.", "Block it"],
};

const NOWHERE = "It fits nowhere. Pick a square to see why, or skip.";
const NO_LETTERS = "A free letter goes beside another, and the board has none yet. Skip this turn.";

interface Props {
  aim: Aim;
  fits: boolean;
  showFits(fits: boolean): void;
}

export function Placing({ aim, fits, showFits }: Props) {
  const { view, prompt, play } = useCrosscheck();
  const bare = view.phase === "letter" && !marked(view.grid, isLetter).length;
  const { checked } = aim;
  const offer = bare ? undefined : aim.offer;
  const skip = prompt("skip");
  const [usual, action] = TEXTS[offer?.move ?? ""] ?? [
    bare ? NO_LETTERS : "There is no room for it on the board.",
  ];
  const hint = offer && !aim.choices.length ? NOWHERE : usual;
  const overrule = !!checked?.refusal?.overrule;
  return (
    <div class="cw-stack cw-ck-placing">
      {offer?.move === "place" && (
        <div class="cw-ck-ways">
          {DIRECTIONS.map((direction) => (
            <button
              type="button"
              aria-label={`Turn ${direction}`}
              aria-pressed={direction === aim.direction}
              onClick={() => aim.hold({ direction })}
            >
              {ARROWS[direction]}
            </button>
          ))}
        </div>
      )}
      {offer?.move === "letter" && <FreeLetter aim={aim} />}
      <div class="cw-ck-verdict" role="status" tabIndex={0}>
        {aim.ready ? <Verdict aim={aim} /> : <p class="cw-soft">{hint}</p>}
      </div>
      <div class="cw-row">
        {offer && !overrule && (
          <button
            type="button"
            class="cw-primary"
            disabled={!aim.ready || !!checked?.refusal}
            onClick={() => aim.commit()}
          >
            {action}
          </button>
        )}
        {overrule && (
          <button type="button" onClick={() => aim.commit(true)}>
            Overrule
          </button>
        )}
        {skip && (
          <button type="button" data-focus={offer ? undefined : ""} onClick={() => play(skip)}>
            Skip
          </button>
        )}
      </div>
      {offer && (
        <label class="cw-row">
          <input type="checkbox" checked={fits} onChange={() => showFits(!fits)} />
          Show where it fits
        </label>
      )}
    </div>
  );
}

function FreeLetter({ aim }: { aim: Aim }) {
  const { language } = useCrosscheck().snapshot.options;
  const letters = aim.here.map(({ letter }) => letter);
  return (
    <div class="cw-ck-free">
      Letter
      <input
        aria-label="Letter"
        value={aim.letter}
        autocomplete="off"
        onInput={(event) => {
          const typed = lettersOf(capitals(event.currentTarget.value.normalize().trim(), language));
          aim.hold({ letter: typed.find((letter) => letter !== aim.letter) ?? typed[0] ?? "" });
        }}
        onKeyDown={(event) => event.key === "Enter" && aim.commit()}
      />
      {aim.cursor && (
        <small class="cw-soft">
          {letters.length > 12
            ? "Many fit here"
            : letters.length
              ? `Fits here: ${letters.join(" ")}`
              : "None fits here"}
        </small>
      )}
    </div>
  );
}

function Verdict({ aim: { checked } }: { aim: Aim }) {
  if (!checked) return null;
  const runs = checked.preview?.runs ?? [];
  const explained =
    runs.some(({ good }) => !good) && ["cross-words", "reading"].includes(checked.refusal?.rule?.id ?? "");
  return (
    <>
      {checked.refusal && !explained && <p class="cw-bad">✕ {checked.refusal.message}</p>}
      {!checked.refusal && !runs.length && <p class="cw-good">✓ That square is free.</p>}
      {(explained || !checked.refusal) &&
        [...runs]
          .sort((one, other) => Number(one.good) - Number(other.good))
          .map(({ word, good, why }) => (
            <p class={classes(good ? "cw-good" : "cw-bad")}>
              <b>{`${good ? "✓" : "✕"} ${word}`}</b> {why}
            </p>
          ))}
    </>
  );
}
