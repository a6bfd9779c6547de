// Spots: cell:B3, column:B, row:3, card:B3, hand, clue, score, pile, aside, seat:<id>.

import { useState } from "preact/hooks";
import { Fit } from "../../kit/Fit";
import { classes } from "../../kit/Root";
import { capitals } from "../../kit/text";
import { WordInput } from "../../kit/WordInput";
import { Grid } from "./Grid";
import { crossing, useCrossClues } from "./view";

/** On a phone a word's meaning appears under the grid. */
const reveal = (card: HTMLElement | null) =>
  void requestAnimationFrame(() => card?.scrollIntoView({ block: "nearest" }));

export function Board() {
  const { view, snapshot, prompt, play, name, spot } = useCrossClues();
  const [defined, define] = useState<string>();
  const [picked, pick] = useState("");
  const card = view.hand.includes(picked) ? picked : view.hand[0];
  const ready = prompt("ready");
  if (!view.columns.length) return <p class="cw-felt">The code words are not laid out yet.</p>;
  return (
    <div class="cw-cc">
      <Grid card={card} pick={pick} define={(word) => define(word === defined ? undefined : word)} />
      <div class="cw-stack">
        {ready && (
          <button type="button" class="cw-primary cw-cc-ready" data-focus="" onClick={() => play(ready)}>
            Ready: start the clock
          </button>
        )}
        {view.pending && !snapshot.outcome && (
          <div class="cw-card cw-cc-clue cw-arrives" {...spot("clue")}>
            <span class="cw-label">{name(view.pending.giver)}’s clue</span>
            <b class="cw-fits">
              <Fit
                text={
                  view.pending.word ? capitals(view.pending.word, snapshot.options.language) : "Said aloud"
                }
              />
            </b>
            {prompt("guess") && <small>Agree on a cell, then choose it.</small>}
          </div>
        )}
        {defined && defined in view.definitions && (
          <p key={defined} ref={reveal} class="cw-card" role="status">
            <b>{defined}</b>: {view.definitions[defined] || "this list gives no meaning."}
          </p>
        )}
        {view.hand.length > 0 && !snapshot.outcome && <Hand card={card} pick={pick} />}
        <Score />
        {!prompt("clue") && <Misses />}
        {snapshot.everything && <Hands />}
      </div>
    </div>
  );
}

function Hand({ card, pick }: { card: string; pick(card: string): void }) {
  const { view, prompt, play, spot } = useCrossClues();
  const offer = prompt("clue");
  return (
    <div class="cw-card cw-stack" {...spot("hand")}>
      <div class="cw-cc-hand">
        {view.hand.map((cell) => (
          <button
            type="button"
            key={cell}
            class="cw-fits"
            aria-pressed={!!offer && cell === card}
            onClick={() => pick(cell)}
            {...spot(`card:${cell}`)}
          >
            <small>{cell}</small>
            <Fit text={crossing(view, cell)[0]} />
            <small>+</small>
            <Fit text={crossing(view, cell)[1]} />
          </button>
        ))}
      </div>
      {offer && (
        <WordInput
          prompt={offer}
          field="word"
          args={{ card }}
          label={`Your clue for ${card}`}
          submit="Give clue"
          verdict
        >
          <button type="button" onClick={() => play(offer, { card, word: null })}>
            Say aloud
          </button>
        </WordInput>
      )}
    </div>
  );
}

function Score() {
  const { view, snapshot, spot } = useCrossClues();
  const { score, targets, rating } = view;
  const next = Object.entries(targets).find(([, from]) => from > score);
  const aside = view.clues.length - score;
  // A team that the host stopped has not failed.
  const cutShort = snapshot.outcome?.reason === "ended" && rating === "failed";
  return (
    <div class="cw-card cw-cc-score" {...spot("score")}>
      <p>
        <b>{score}</b> of {targets.perfect}
        {snapshot.outcome && !cutShort ? (
          <strong class={classes("cw-tag", rating === "failed" ? "cw-warn" : "cw-good")}>
            {score === targets.perfect ? "awesome: perfect!" : rating}
          </strong>
        ) : (
          next && <small class="cw-soft">{`${next[1] - score} more for ${next[0]}`}</small>
        )}
      </p>
      <div class="cw-cc-meter">
        {Array.from({ length: targets.perfect }, (_, place) => (
          <i
            class={classes(
              place < score && "cw-cc-won",
              Object.values(targets).includes(place + 1) && "cw-cc-target",
            )}
          />
        ))}
      </div>
      <p class="cw-soft">
        <span {...spot("pile")}>{view.pile_size} in the pile</span>
        <span {...spot("aside")}>{aside} put aside</span>
      </p>
    </div>
  );
}

/** The clues that were guessed wrongly. What each meant stays secret until the end. */
function Misses() {
  const { view, snapshot } = useCrossClues();
  const misses = (snapshot.secrets?.clues ?? view.clues).filter(({ card, guess }) => card !== guess);
  const words = (cell: string | null) => (cell ? crossing(view, cell).join(" + ") : "");
  if (!misses.length) return null;
  return (
    <section
      class={classes("cw-card cw-scroll cw-cc-misses", snapshot.outcome && "cw-cc-final")}
      aria-label="Misses"
      tabIndex={0}
    >
      <h3 class="cw-label">Missed</h3>
      {[...misses].reverse().map(({ word, card, guess }, place) => (
        <p key={misses.length - place}>
          <b>{word ? capitals(word, snapshot.options.language) : "Said aloud"}</b>
          {snapshot.secrets && <span>meant {words(card)}</span>}
          <span class="cw-soft">guessed {words(guess)}</span>
        </p>
      ))}
    </section>
  );
}

function Hands() {
  const { snapshot, name } = useCrossClues();
  const { hands = {}, pile = [], pending } = snapshot.secrets ?? {};
  const held = Object.entries(hands).map(([seat, cards]) => `${name(seat)}: ${cards.join(" ") || "none"}.`);
  return (
    <small class="cw-card">
      {pending && `The clue is for ${pending.card}. `}
      {held.join(" ")} Pile: {pile.join(" ") || "empty"}.
    </small>
  );
}
