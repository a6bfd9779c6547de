// One focusable, zoomable surface for a whole map, with a cursor that pointer, touch and arrow keys all move.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../kit/Root";
import { boxes, corners, crossed, type Direction, isLetter, letters, type Square, STEPS } from "./squares";

const KEYS: Record<string, Direction> = {
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowUp: "up",
};
const MARGIN = 0.4;

interface Props {
  rows: string[];
  label: string;
  zoomed: boolean;
  /** The squares to keep in sight. */
  action: Square[];
  /** What the cursor carries, which is kept in sight too. */
  carried?: Square[];
  cursor: Square | null;
  /** The square that arrow keys start from. */
  start: Square;
  takesFocus?: boolean;
  onMove(square: Square): void;
  onPick(square: Square): void;
  /** A mouse or a pen is dragged over some squares. They are the `first` of its stroke, or later ones. */
  onDrag?(squares: Square[], first: boolean): void;
  /** Returns whether it has used the key. */
  onKey(key: string): boolean;
  children: ComponentChildren;
}

export function Surface({ rows, label, zoomed, action, carried, cursor, start, children, ...on }: Props) {
  const pane = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const [height, width] = [rows.length, Math.max(1, ...rows.map((line) => [...line].length))];
  const inside = ([row, col]: Square) => row >= 0 && row < height && col >= 0 && col < width;

  /** Scroll the pane alone, never the page: to the middle of some squares, or just far enough to show them. */
  function show(squares: Square[], centre: boolean, smooth: boolean) {
    const box = pane.current;
    if (!box || !svg.current || !squares.length) return;
    const unit = svg.current.getBoundingClientRect().width / (width + 2 * MARGIN);
    const [first, last] = corners(squares);
    const scroll = (axis: 0 | 1, now: number, room: number) => {
      const [from, to] = [first[axis] * unit, (last[axis] + 1 + 2 * MARGIN) * unit];
      return centre ? (from + to - room) / 2 : Math.min(from, Math.max(now, to - room));
    };
    box.scrollTo({
      top: scroll(0, box.scrollTop, box.clientHeight),
      left: scroll(1, box.scrollLeft, box.clientWidth),
      behavior: smooth && !matchMedia("(prefers-reduced-motion: reduce)").matches ? "smooth" : "instant",
    });
  }
  const recentre = useRef(() => {});
  recentre.current = () => {
    show(action.length ? action : [cursor ?? [height >> 1, width >> 1]], true, false);
    show(carried ?? (cursor ? [cursor] : []), false, false);
  };
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => recentre.current());
    resizes.observe(svg.current as Element);
    resizes.observe(pane.current as Element);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => show(action, true, true), [String(action)]);
  // After a click the board stays still, or the next click would land on another square.
  const clicked = useRef(false);
  useLayoutEffect(() => {
    if (!clicked.current) show(carried ?? [], false, false);
    clicked.current = false;
  }, [String(carried)]);

  /** Where the pointer is, in rows and columns with their fractions. */
  const pointAt = (event: MouseEvent): Square => {
    const box = (svg.current as Element).getBoundingClientRect();
    const unit = box.width / (width + 2 * MARGIN);
    return [(event.clientY - box.top) / unit - MARGIN, (event.clientX - box.left) / unit - MARGIN];
  };
  // A quick pointer reports few points, and its last may lie beyond the map. The line between them counts.
  const stroke = useRef<Square | null>(null);
  const drag = (event: PointerEvent) => {
    const first = event.type === "pointerdown";
    if (first) {
      const onMap = svg.current?.contains(event.target as Node) && event.pointerType !== "touch";
      stroke.current = on.onDrag && onMap && event.buttons === 1 ? pointAt(event) : null;
      if (stroke.current) pane.current?.setPointerCapture(event.pointerId);
    }
    if (!stroke.current) return;
    const points = [stroke.current, ...[...(event.getCoalescedEvents?.() ?? []), event].map(pointAt)];
    stroke.current = points[points.length - 1];
    on.onDrag?.(
      points.slice(1).flatMap((to, at) => crossed(points[at], to).filter(inside)),
      first,
    );
  };
  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    clicked.current = false;
    const step = STEPS[KEYS[event.key]];
    if (step) {
      const next: Square = cursor ? [cursor[0] + step[0], cursor[1] + step[1]] : start;
      if (inside(next)) {
        on.onMove(next);
        show([next], false, false);
      }
    }
    if (step || on.onKey(event.key)) event.preventDefault();
  };
  return (
    <div class="cw-ck-window">
      <div
        ref={pane}
        class={classes("cw-ck-pane", zoomed && "cw-ck-zoomed")}
        style={{ "--cw-rows": height + 2 * MARGIN, "--cw-cols": width + 2 * MARGIN }}
        role="application"
        aria-label={label}
        tabIndex={0}
        data-focus={on.takesFocus ? "" : undefined}
        onKeyDown={press}
        onClick={(event) => {
          clicked.current = true;
          const square = pointAt(event).map(Math.floor) as Square;
          if (inside(square)) on.onPick(square);
        }}
        onPointerDown={drag}
        onPointerMove={drag}
        onLostPointerCapture={() => {
          stroke.current = null;
        }}
      >
        <svg
          ref={svg}
          viewBox={`${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
          aria-hidden="true"
        >
          {children}
          {cursor && <path class="cw-ck-cursor" d={boxes([cursor], -0.06)} />}
        </svg>
      </div>
    </div>
  );
}

/** A square in words, for the live region that follows the cursor. */
export function described(rows: string[], [row, col]: Square): string {
  const mark = letters(rows[row] ?? "")[col] ?? " ";
  const home = " abcd".indexOf(mark);
  const plain = { " ": "outside", ".": "empty", "#": "blocked" }[mark];
  const what = plain ?? (isLetter(mark) ? mark : home > 0 ? `Home Base ${home}` : `Start Bar ${mark}`);
  return `Row ${row}, column ${col}: ${what}`;
}
