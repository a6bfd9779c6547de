// Every table's public board at once, for the teacher's panel and for a second screen.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "../kit/link";
import { Clock } from "../kit/pieces";
import { Stage } from "../kit/Stage";
import { TableProvider } from "../kit/table";
import type { GameUI, RoomTable, Snapshot } from "../kit/types";
import "./tables.css";

const nowhere = new Link(() => {});

interface Props {
  game: GameUI;
  /** The game that this bundle can draw. Tables of other games show their caption alone. */
  kind: string;
  tables: RoomTable[];
  open?(table: number): void;
}

export function Tables({ game, kind, tables, open }: Props) {
  const columns = tables.length > 4 ? 3 : Math.min(2, tables.length);
  return (
    <div class="cw-tables" style={{ "--cw-columns": columns }}>
      {tables.map(({ number, board }) => (
        <section key={number} class="cw-card" data-table={number} data-step={board?.step}>
          <div class="cw-row">
            {open && (board?.game ?? kind) === kind ? (
              <button type="button" onClick={() => open(number)}>
                Open table {number}
              </button>
            ) : (
              <b>Table {number}</b>
            )}
            <small>{board?.caption ?? "The board cannot be drawn."}</small>
            {board?.clock && <Clock clock={board.clock} />}
          </div>
          {board?.game === kind && <Small game={game} board={board} />}
        </section>
      ))}
    </div>
  );
}

/** A board laid out at its usual size, then scaled to fit. */
function Small({ game, board }: { game: GameUI; board: Snapshot }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = box.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const sizes = new ResizeObserver(() => {
      const scale = Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight);
      inner.style.transform = `translateX(-50%) scale(${scale})`;
    });
    sizes.observe(outer);
    sizes.observe(inner);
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
