// The map in play: chains, ways home, the last move, the word being lined up, and what a lesson points at.
import { useKept } from "../../kit/table";
import { capitals } from "../../kit/text";
import type { Aim } from "./aim";
import { Letters, Marks, Printed, Tiles } from "./Plan";
import { described, Surface } from "./Surface";
import { arrowhead, boxes, corners, covered, dots, frame, letters, marked, type Square } from "./squares";
import { useCrosscheck } from "./view";

/** About how many squares across the zoomed board shows. */
const IN_SIGHT = 15;
const PHONE = matchMedia("(max-width: 44em)");
const FINGER = matchMedia("(pointer: coarse)");

export function Diamond({ aim, fits }: { aim: Aim; fits: boolean }) {
  const { view, snapshot, spot, side, chain, gaps } = useCrosscheck();
  const { map } = snapshot.panel;
  const [wanted, want] = useKept<boolean | null>("zoomed", null);
  const lit = snapshot.highlight.flatMap((id): Square[] => {
    const found = /^square:(\d+), ?(\d+)$/.exec(id);
    return found ? [[Number(found[1]), Number(found[2])]] : [];
  });
  const last = view.latest;
  const action = useAction(lit);
  const [[top, left], [bottom, right]] = corners(action);
  const close = action.length > 0 && Math.max(bottom - top, right - left) < IN_SIGHT;
  // The whole board's squares are too small for a finger. A lesson or the end may still need all of it.
  const overview = snapshot.highlight.length > 0 || !!snapshot.outcome;
  const tapped = aim.offer ? PHONE.matches || FINGER.matches : PHONE.matches && !overview;
  const zoomed = wanted ?? (close || tapped);
  const seats = Object.keys(view.bars);
  const bar = view.bars[view.player];
  const tip = gaps(view.player)[0] ?? last[0] ?? marked(map, (mark) => mark === ".")[0] ?? [0, 0];
  const takeKey = (key: string) => {
    if (!aim.offer) return false;
    if (key === "Enter") aim.commit();
    else if (key === " ") aim.turn();
    else if (aim.offer.move === "letter" && /^\p{L}$/u.test(key))
      aim.hold({ letter: capitals(key, snapshot.options.language) });
    else return false;
    return true;
  };
  return (
    <div class="cw-felt cw-ck-table" {...spot("map")}>
      <Surface
        rows={map}
        label="The board. Arrow keys move, Space turns the word, and Enter plays it."
        zoomed={zoomed}
        action={action.length || !tapped ? action : (view.bars[snapshot.viewer ?? view.player] ?? [])}
        carried={aim.ghost ? covered(aim.ghost) : undefined}
        cursor={aim.cursor}
        start={bar && !chain(view.player).length ? bar[bar.length >> 1] : tip}
        takesFocus={!!aim.offer}
        onMove={(cursor) => aim.hold({ cursor })}
        onPick={aim.pick}
        onKey={takeKey}
      >
        <Printed map={map} />
        <path class="cw-ck-block" d={boxes(view.blocks, 0.1)} />
        <path
          class="cw-ck-cross"
          d={view.blocks.map(([r, c]) => `M${c + 0.3} ${r + 0.3}l.4 .4m0-.4l-.4 .4`).join("")}
        />
        {seats.map((seat) => (
          <g class={`cw-ck-side${side(seat)}`}>
            <path class="cw-ck-chain" d={boxes(chain(seat))} />
            {!view.first_home && (
              <path class="cw-ck-way" d={dots(gaps(seat).filter(([r, c]) => [...map[r]][c] === "."))} />
            )}
          </g>
        ))}
        {fits && (
          <path
            class="cw-ck-fits"
            d={boxes(
              aim.choices.map(({ row, col }) => [row, col]),
              0.05,
            )}
          />
        )}
        <Tiles map={map} words={view.words} side={side} />
        {view.first_home && !aim.ghost && <Finished squares={chain(view.first_home)} />}
        <path key={String(last)} class="cw-ck-last" d={frame(last)} />
        <Marks words={view.words} side={side} />
        {fits && <Ways aim={aim} />}
        <Ghost aim={aim} />
        {seats.map((seat) => (
          <>
            <path class="cw-ck-spot" d={boxes(view.bars[seat])} {...spot(`bar:${seat}`)} />
            <path class="cw-ck-spot" d={boxes(view.bases[seat])} {...spot(`home:${seat}`)} />
            <path class="cw-ck-spot" d={boxes(chain(seat))} {...spot(`chain:${seat}`)} />
          </>
        ))}
        {lit.map((square) => (
          <path
            key={String(square)}
            class="cw-ck-spot"
            d={boxes([square])}
            data-spot={`square:${square}`}
            data-lit=""
          />
        ))}
      </Surface>
      <p class="cw-ck-where" role="status">
        {aim.cursor && described(view.grid, aim.cursor)}
      </p>
      <button type="button" class="cw-ck-zoom" onClick={() => want(!zoomed)}>
        {zoomed ? "Whole board" : "Zoom in"}
      </button>
    </div>
  );
}

/** What the board zooms to: what a lesson points at, the mover's way home, or the last move. */
function useAction(lit: Square[]): Square[] {
  const { view, snapshot, chain } = useCrosscheck();
  const race = (seat: string) => [...(view.bars[seat] ?? []), ...(view.bases[seat] ?? [])];
  const pointedAt = Object.keys(view.bars).flatMap((seat) => [
    ...(snapshot.highlight.includes(`bar:${seat}`) ? view.bars[seat] : []),
    ...(snapshot.highlight.includes(`home:${seat}`) ? view.bases[seat] : []),
    ...(snapshot.highlight.includes(`chain:${seat}`) ? chain(seat) : []),
  ]);
  if (lit.length || pointedAt.length) return [...lit, ...pointedAt];
  if (snapshot.outcome) return view.first_home ? race(view.first_home) : [];
  if (view.phase === "block") return [];
  const writing = view.phase === "place" || view.phase === "letter";
  if (writing && view.player in view.bars) return race(view.player);
  return view.latest.length ? view.latest : view.words.slice(-1).flatMap(covered);
}

function Finished({ squares }: { squares: Square[] }) {
  const { view } = useCrosscheck();
  return (
    <g class="cw-ck-finished">
      <path d={boxes(squares, 0.06)} />
      <Letters squares={squares} text={squares.map(([row, col]) => letters(view.grid[row])[col])} />
    </g>
  );
}

/** An arrowhead for each way in which the word can leave a square. */
function Ways({ aim }: { aim: Aim }) {
  const heads = aim.choices.map(({ row, col, direction }) =>
    direction ? arrowhead([row, col], direction, 0.42, 0.17) : "",
  );
  return <path class="cw-ck-heads" d={heads.join("")} />;
}

/** The word before it is played. A bad square is struck through, and a bad run has a broken frame. */
function Ghost({ aim: { ghost, checked, cursor, offer } }: { aim: Aim }) {
  if (offer?.move === "block" && cursor)
    return <path class="cw-ck-block" opacity="0.6" d={boxes([cursor], 0.1)} />;
  if (!ghost) return null;
  const { bad = [], runs = [] } = checked?.preview ?? {};
  const crossing = runs.filter(({ word }) => word !== ghost.word);
  return (
    <g class="cw-ck-ghost">
      <path d={boxes(covered(ghost), 0.08)} />
      <path
        class="cw-ck-clash"
        d={boxes(bad, 0.08) + bad.map(([r, c]) => `M${c + 0.9} ${r + 0.1}l-.8 .8`).join("")}
      />
      <Letters squares={covered(ghost)} text={letters(ghost.word)} />
      {crossing.map(({ squares, good }) => (
        <path class={good ? "cw-ck-run" : "cw-ck-run cw-ck-bad-run"} d={frame(squares)} />
      ))}
    </g>
  );
}
