// One team's half of the table: its score, its Private Clue Board, its public clues and the guesses they drew.

import { Fit } from "../../kit/Fit";
import { Die, Icon } from "../../kit/pieces";
import { classes } from "../../kit/Root";
import { capitals } from "../../kit/text";
import { combineNumber, Sign, type Sketch } from "./Hints";
import { nextSlot, OTHER, readSlot, TEAMS, type Team, TITLE, useCrossTalk } from "./view";

const ROWS = [1, 2, 3, 4, 5];
const MOST_TALLIES = 7;

export function TeamBoard({ team, sketch }: { team: Team; sketch: Sketch }) {
  const { view, snapshot, over, spot } = useCrossTalk();
  const other = OTHER[team];
  const marked = Object.values(view.hint_boards).flatMap((marks) => marks.flatMap(({ slots }) => slots));
  const used = (slot: string) =>
    readSlot(view, team, slot)[1] !== undefined ||
    (!over && slot === nextSlot(view)) ||
    marked.includes(slot) ||
    snapshot.highlight.includes(`slot:${slot}`);
  // A phone leaves out the rows that hold nothing yet.
  const spare = (row: number) =>
    row > 1 && !sketch.open && !used(`${team}.clue.${row}`) && !used(`${other}.guess.${row}`);
  return (
    <section class={`cw-ct-team cw-ct-${team}`} aria-label={`Team ${TITLE[team]}`} {...spot(`team:${team}`)}>
      <Heading team={team} />
      <div class="cw-ct-slots">
        <PrivateBoard team={team} sketch={sketch} />
        <h4 class="cw-label cw-fits" {...spot(`clues:${team}`)}>
          <Fit unbroken text={`${TITLE[team]} says`} />
        </h4>
        <h4 class="cw-label cw-fits" {...spot(`guesses:${other}`)}>
          <Fit unbroken text={`${TITLE[other]} guesses`} />
        </h4>
        {ROWS.map((row) => (
          <div class={classes("cw-ct-row", spare(row) && "cw-ct-spare")}>
            {row < 5 ? (
              <Slot team={team} slot={`${team}.clue.${row}`} sketch={sketch} />
            ) : (
              <small class="cw-soft">No fifth clue</small>
            )}
            <Slot team={other} slot={`${other}.guess.${row}`} sketch={sketch} />
          </div>
        ))}
      </div>
    </section>
  );
}

function Heading({ team }: { team: Team }) {
  const { view, snapshot, over, name, spot } = useCrossTalk();
  const [giver, score, points] = [view.givers[team], view.scores[team], Number(snapshot.options.points)];
  const guessers = view.teams[team].filter((seat) => seat !== giver);
  const player = (id: string) => {
    const seat = snapshot.seats.find((seat) => seat.id === id);
    return (
      <span class={classes(seat?.waiting && !over && "cw-waiting")} {...spot(`seat:${id}`)}>
        {name(id)}
        {seat?.bot && <small> bot</small>}
      </span>
    );
  };
  return (
    <header>
      <div>
        <h3>{TITLE[team]}</h3>
        {view.die && view.first === team && (
          <span class="cw-ct-die" title={`The die says that ${TITLE[team]} starts`} {...spot("die")}>
            <Die value={view.die} />
          </span>
        )}
        <span
          class="cw-ct-score"
          role="img"
          aria-label={`${score} of ${points} points`}
          {...spot(`score:${team}`)}
        >
          {points <= MOST_TALLIES &&
            Array.from({ length: points }, (_, point) => <i class={classes(point < score && "cw-ct-won")} />)}
          <b>{score}</b>
          {points > MOST_TALLIES && `/${points}`}
        </span>
      </div>
      <p>
        <small>Giver</small> {player(giver)}
      </p>
      <p>
        <small>Guessing</small> {guessers.map((seat, place) => [place > 0 && ", ", player(seat)])}
      </p>
    </header>
  );
}

/** Face up for its own team and at the reveal. On the shared screen, a way behind the curtain. */
function PrivateBoard({ team, sketch }: { team: Team; sketch: Sketch }) {
  const { view, snapshot, showSeat, spot } = useCrossTalk();
  if (view.private_clues[team] || !view.private_given.includes(team)) {
    return <Slot team={team} slot="private" sketch={sketch} />;
  }
  const reader = snapshot.seats.find(
    ({ id, bot }) => !bot && view.teams[team].includes(id) && id !== view.givers[team],
  );
  const what = view.hints_given.includes(team) ? "Private clue + hint" : "Private clue";
  return (
    <div class="cw-ct-private cw-ct-back" {...spot(`private:${team}`)}>
      <b>{what}</b>
      {snapshot.host && snapshot.live && !snapshot.viewer && reader && (
        <button
          type="button"
          aria-label={`Look at ${TITLE[team]}’s private boards`}
          onClick={() => showSeat(reader.id)}
        >
          <Icon name="eye" /> Look
        </button>
      )}
    </div>
  );
}

/** A place for one word, with the symbols drawn on it. While a hint is being drawn it is a button. */
function Slot({ team, slot, sketch }: { team: Team; slot: string; sketch: Sketch }) {
  const { view, snapshot, mine, over, spot } = useCrossTalk();
  const [, word] = readSlot(view, team, slot);
  const [, kind = "private", number] = slot.split(".");
  const given = (kind === "clue" ? view.clues : view.guesses)[team].length;
  const next = !over && slot === nextSlot(view);
  const latest = Number(number) === given;
  const toAnswer = latest && kind === "clue" && view.phase === "guess" && view.turn !== team;
  const right = latest && kind === "guess" && view.scorer === team;
  const state = right ? " right," : word === undefined ? " empty" : "";
  const boards = sketch.open && mine ? { [mine]: sketch.marks } : view.hint_boards;
  const signs = (slot === "private" ? [team] : TEAMS).flatMap((by) => {
    const marks = boards[by] ?? [];
    return marks
      .filter(({ slots }) => slots.includes(slot))
      .map((mark) => <Sign symbol={mark.symbol} number={combineNumber(marks, mark)} team={by} />);
  });
  const props = {
    class: classes(
      `cw-ct-slot cw-fits cw-ct-${kind} cw-ct-${team}`,
      word !== undefined && "cw-ct-filled",
      word === null && "cw-ct-passed",
      next && !sketch.open && "cw-ct-next",
      toAnswer && "cw-ct-latest cw-arrives",
      right && "cw-ct-right cw-arrives",
    ),
    title: word ?? undefined,
    ...spot(slot === "private" ? `private:${team}` : `slot:${slot}`),
  };
  const content = (
    <>
      <small role="img" aria-label={`${TITLE[team]} ${kind} ${number ?? "clue"}:${state}`}>
        {right ? "✓" : (number ?? "Private clue")}
      </small>
      {word !== undefined && <Fit text={word ? capitals(word, snapshot.options.language) : "pass"} />}
      {signs.length > 0 && <span class="cw-ct-signs">{signs}</span>}
    </>
  );
  if (!sketch.open || (slot === "private" && team !== mine)) return <div {...props}>{content}</div>;
  return (
    <button type="button" onClick={() => sketch.toggle(slot)} {...props}>
      {content}
    </button>
  );
}
