// Small things that several boards show: a die, the clock, a grid's arrow keys.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useInterval } from "./link";
import { classes } from "./Root";
import type { ClockState } from "./types";

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** A die. It rolls whenever `turn` changes. With more than six sides it shows a number. */
export function Die({ value, sides = 6, turn }: { value: number | null; sides?: number; turn?: unknown }) {
  const pips = sides <= 6 && value !== null ? PIPS[value] : undefined;
  return (
    <svg
      key={turn ?? value}
      class="cw-die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={`Die: ${value ?? "not rolled"}`}
    >
      {sides > 6 ? (
        <path d="M20 1 39 17 36 28 20 39 4 28 1 17Z" />
      ) : (
        <rect x="2" y="2" width="36" height="36" rx="8" />
      )}
      {pips ? (
        [...pips].map((pip) => <circle cx={11 + (+pip % 3) * 9} cy={11 + Math.floor(+pip / 3) * 9} r="3.3" />)
      ) : (
        <text x="20" y="27">
          {value ?? "?"}
        </text>
      )}
    </svg>
  );
}

/** The countdown is drawn here; Python decides when time is up. */
export function Clock({
  clock,
  stopped,
  onZero,
}: {
  clock: ClockState;
  stopped?: boolean;
  onZero?: () => void;
}) {
  const since = useRef(0);
  const [, redraw] = useState({});
  const last = useRef<ClockState>(null);
  if (last.current !== clock) since.current = performance.now();
  last.current = clock;
  useInterval(() => redraw({}), clock.running && !stopped ? 250 : null);
  const left = Math.max(
    0,
    Math.ceil(clock.left - (clock.running ? (performance.now() - since.current) / 1000 : 0)),
  );
  useLayoutEffect(() => void (left === 0 && clock.running && onZero?.()), [left === 0]);
  return (
    <span class={classes("cw-clock", left <= 10 && "cw-bad")} role="timer">
      {left || clock.decides
        ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`
        : "Time to decide"}
    </span>
  );
}

/** Arrow keys for a grid of `[data-cell]` buttons: `onKeyDown={arrows(columns)}`. */
export function arrows(columns: number) {
  return (event: KeyboardEvent) => {
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const cells = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-cell]")];
    const from = cells.indexOf(event.target as HTMLElement);
    if (!move || from < 0) return;
    event.preventDefault();
    event.stopPropagation();
    cells[from + move]?.focus();
  };
}

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  full: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  pause: "M8 5v14m8-14v14",
  play: "M7 5v14l12-7z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2a2 2 0 1 0 .1 0",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="cw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  onClick(event: Event): void;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="cw-quiet" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
