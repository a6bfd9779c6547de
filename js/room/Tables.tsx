// Every table's public board at once, for the teacher's panel and for a second screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "../kit/link";
import { Clock } from "../kit/pieces";
import { classes } from "../kit/Root";
import { Stage } from "../kit/Stage";
import { TableProvider } from "../kit/table";
import type { GameUI, RoomTable, Snapshot } from "../kit/types";
import "./tables.css";

/** With more tables than this, a board shows only what `cw-glance` leaves of it. */
const MOST_IN_FULL = 4;
/** A board's ems of height. */
const TALL = 29;
const nowhere = new Link(() => {});

export interface Props {
  game: GameUI;
  /** The game that this bundle can draw. Tables of other games show their caption alone. */
  kind: string;
  tables: RoomTable[];
  open?(table: number): void;
  enlarge?(table: number): void;
}

export function Tables({ game, kind, tables, open, enlarge }: Props) {
  const glance = tables.length > MOST_IN_FULL;
  const rows = tables.length > 2 ? Math.max(2, Math.round(Math.sqrt(0.6 * tables.length))) : 1;
  // The teacher's panel has a button on each table, and can be scrolled.
  const columns = Math.min(Math.ceil(tables.length / rows), open ? 4 : Infinity);
  return (
    <div class={classes("cw-tables", glance && "cw-glance")} style={{ "--cw-columns": columns }}>
      {tables.map(({ number, board }) => (
        <section key={number} class="cw-card" data-table={number} data-step={board?.step}>
          <div class="cw-row">
            {open && (board?.game ?? kind) === kind ? (
              <button type="button" onClick={() => open(number)}>
                Open table {number}
              </button>
            ) : enlarge ? (
              <button type="button" title="Enlarge" onClick={() => enlarge(number)}>
                Table {number}
              </button>
            ) : (
              <b>Table {number}</b>
            )}
            <p>{board?.caption ?? "The board cannot be drawn."}</p>
            {board?.clock && <Clock clock={board.clock} />}
          </div>
          {board?.game === kind && <Small game={game} board={board} />}
        </section>
      ))}
    </div>
  );
}

/** A board laid out at its usual size, in a shape near to its place's, then scaled to fit. */
function Small({ game, board }: { game: GameUI; board: Snapshot }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = box.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const sizes = new ResizeObserver(() => {
      inner.style.setProperty(
        "--cw-shape",
        `${Math.round((TALL * outer.clientWidth) / outer.clientHeight)}em`,
      );
      const scale = Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight);
      inner.style.transform = `translateX(-50%) scale(${scale})`;
    });
    sizes.observe(outer);
    sizes.observe(inner.firstElementChild as Element);
    return () => sizes.disconnect();
  }, []);
  return (
    <div class="cw-small" ref={box} inert>
      <div>
        <TableProvider game={game} link={nowhere} snapshot={board}>
          <Stage game={game} />
        </TableProvider>
      </div>
    </div>
  );
}
