// Spots: square:<row>,<col>, bar:<id>, home:<id>, chain:<id>, seat:<id>, map, scores, die, clue, answer.
import { useRef } from "preact/hooks";
import { Die } from "../../kit/pieces";
import { classes } from "../../kit/Root";
import { useKept } from "../../kit/table";
import { CHANCE, HOST } from "../../kit/types";
import { WordInput } from "../../kit/WordInput";
import { useAim } from "./aim";
import { Diamond } from "./Diamond";
import { Placing } from "./Placing";
import { letters } from "./squares";
import { type Card, useCrosscheck } from "./view";

const RESULTS = { right: "✓ Right", synonym: "✓ A synonym", wrong: "✕ Not accepted", passed: "Passed" };

export function Board() {
  const { view, snapshot, prompt, play } = useCrosscheck();
  const aim = useAim();
  const [fits, showFits] = useKept("fits", false);
  const [answer, pass] = [prompt("answer"), prompt("pass_clue")];
  const placing = !!(aim.offer ?? prompt("skip"));
  return (
    <div class={classes("cw-ck", snapshot.waiting.includes(CHANCE) && "cw-ck-low")}>
      <Diamond aim={aim} fits={fits} />
      <div class="cw-stack cw-ck-hand">
        <Roll brief={placing} />
        {view.card && !placing && <Clue card={view.card} />}
        {answer && (
          <WordInput prompt={answer} field="word" label="Your answer" submit="Answer">
            {pass && (
              <button type="button" onClick={() => play(pass)}>
                Pass
              </button>
            )}
          </WordInput>
        )}
        <Votes />
        {placing && <Placing aim={aim} fits={fits} showFits={showFits} />}
        {snapshot.everything && !!snapshot.secrets?.next_rolls.length && (
          <small>Next rolls: {snapshot.secrets.next_rolls.join(", ")}</small>
        )}
      </div>
      <Racers />
    </div>
  );
}

/** Each player with their bar's number, how far they are from home, and their score. */
function Racers() {
  const { view, snapshot, spot, side } = useCrosscheck();
  const { victory, points } = snapshot.options;
  const distance = (seat: string) => {
    const left = snapshot.panel.gaps[seat]?.length;
    return view.first_home === seat
      ? "home!"
      : view.first_home || snapshot.outcome || !left
        ? ""
        : `${left} to go`;
  };
  return (
    <div class="cw-card cw-ck-racers" {...spot("scores")}>
      <ul aria-label="Players">
        {snapshot.seats.map(({ id, name, bot, waiting }) => (
          <li class={classes(`cw-ck-side${side(id)}`, waiting && "cw-waiting")} {...spot(`seat:${id}`)}>
            <i>{side(id)}</i>
            <span>
              {snapshot.outcome?.winners.includes(id) && "★ "}
              {name}
            </span>
            {waiting && <span class="cw-unseen">to move</span>}
            <p>
              <small>{[bot && "bot", distance(id)].filter(Boolean).join(" · ")}</small>
              {victory !== "home" && <b>{view.scores[id]}</b>}
            </p>
          </li>
        ))}
      </ul>
      {victory === "points" && <small class="cw-soft">First to {String(points)} points</small>}
    </div>
  );
}

/** The die, with the button that throws it or what its number means. */
function Roll({ brief }: { brief: boolean }) {
  const { view, prompt, play, spot } = useCrosscheck();
  const offer = prompt("throw");
  const meaning =
    { 1: "A block", 2: "A free letter" }[view.roll ?? 0] ??
    (view.roll && `${view.card?.length ?? view.roll} letters`);
  const result = brief && view.card && RESULTS[view.card.result as keyof typeof RESULTS];
  return (
    <div class="cw-ck-roll" {...spot("die")}>
      <Die value={view.roll} sides={10} turn={view.turns - Number(view.phase === "throw")} />
      {offer ? (
        <button type="button" class="cw-primary" data-focus="" onClick={() => play(offer)}>
          Throw the die
        </button>
      ) : (
        <b>
          {result && <small>{result}</small>}
          {view.word || meaning}
        </b>
      )}
    </div>
  );
}

function Clue({ card }: { card: Card }) {
  const { snapshot, spot, name } = useCrosscheck();
  const answer = letters(card.answer || (snapshot.everything && snapshot.secrets?.answer) || "");
  const result = RESULTS[card.result as keyof typeof RESULTS];
  const scrolls = card.clue.length > 60;
  return (
    <div class="cw-card cw-ck-clue" {...spot("clue")}>
      <span class="cw-label">{name(card.seat)}’s clue</span>
      <p class={classes(scrolls && "cw-ck-long")} tabIndex={scrolls ? 0 : undefined}>
        {card.clue}
      </p>
      <div
        class="cw-ck-blanks"
        dir="auto"
        role="img"
        aria-label={answer.join("") || `${card.length} letters`}
        {...spot("answer")}
      >
        {Array.from({ length: card.length }, (_, place) => (
          <b>{answer[place]}</b>
        ))}
      </div>
      {result && (
        <span class={classes("cw-tag", result.startsWith("✓") ? "cw-good" : "cw-warn")}>
          {result}
          {card.given !== card.answer && card.given && `: ${card.given}`}
        </span>
      )}
    </div>
  );
}

/** Each opponent says whether a word is a synonym. On the shared screen the host speaks for the table. */
function Votes() {
  const { view, snapshot, play, name } = useCrosscheck();
  const offers = snapshot.prompts.filter(({ move }) => move === "agree");
  // A row stays once its seat has voted, so that no other row moves up under the pointer.
  const rows = useRef<string[]>([]);
  rows.current =
    view.phase === "agree" ? [...new Set([...rows.current, ...offers.map(({ seat }) => seat)])] : [];
  if (!offers.length) return null;
  if (view.phase !== "agree") {
    // The verdict is in, and nothing waits for the host.
    return view.phase === "throw" ? (
      <button type="button" onClick={() => play(offers[0], { synonym: true })}>
        Host: overrule, and count {view.card?.given}
      </button>
    ) : null;
  }
  return (
    // The focus comes to the question, and not to somebody's Yes.
    <div class="cw-ck-votes" tabIndex={-1} data-focus="">
      <b>Is {view.card?.given} a synonym?</b>
      {rows.current.map((seat) => {
        const offer = offers.find((one) => one.seat === seat);
        const who = seat === HOST ? "Host decides" : name(seat);
        return (
          <div key={seat}>
            <span>{offer ? who : `${who} has voted`}</span>
            {[true, false].map((synonym) => (
              <button
                type="button"
                aria-label={`${who}: ${synonym ? "Yes" : "No"}`}
                disabled={!offer}
                onClick={() => offer && play(offer, { synonym })}
              >
                {synonym ? "Yes" : "No"}
              </button>
            ))}
          </div>
        );
      })}
    </div>
  );
}
