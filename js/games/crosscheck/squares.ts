// Squares, and SVG paths over them. One unit is one square; one path draws any number of them.
import type { Laid } from "../../protocol/crosscheck";

export type { Laid };
export type Square = [row: number, col: number];
export type Direction = Laid["direction"];

export const STEPS: Record<Direction, Square> = { right: [0, 1], down: [1, 0], left: [0, -1], up: [-1, 0] };
export const DIRECTIONS = Object.keys(STEPS) as Direction[];
export const ARROWS: Record<Direction, string> = { right: "→", down: "↓", left: "←", up: "↑" };

export const same = (one: Square | null, other: Square) => one?.[0] === other[0] && one[1] === other[1];
export const isLetter = (mark: string) => /\p{L}/u.test(mark) && !/[a-z]/.test(mark);

const LETTER =
  /\P{M}(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2]\u200d*\p{L}|\p{M}|\u200c|\u200d)*/gsu;
/** What each square of a word or a row holds: a letter with its marks, as in Python's `wordplay.letters`. */
export const letters = (text: string): string[] => text.match(LETTER) ?? [];

export function covered({ word, row, col, direction }: Laid): Square[] {
  const [down, across] = STEPS[direction];
  return letters(word).map((_, place) => [row + place * down, col + place * across]);
}

/** Every square that a straight line runs through, between two points in rows and columns. */
export function crossed([top, left]: Square, [bottom, right]: Square): Square[] {
  /** How far along the line each edge between squares is met. */
  const edges = (from: number, to: number) => {
    const first = Math.floor(Math.min(from, to)) + 1;
    const length = Math.floor(Math.max(from, to)) - first + 1;
    return Array.from({ length }, (_, place) => (first + place - from) / (to - from));
  };
  const cuts = [0, ...edges(top, bottom), ...edges(left, right), 1].sort((a, b) => a - b);
  // To graze a corner is not to run through its square.
  const slight = 0.1 / Math.hypot(bottom - top, right - left);
  const middles = cuts.slice(1).flatMap((cut, at) => (cut - cuts[at] > slight ? (cut + cuts[at]) / 2 : []));
  return [0, ...middles, 1].map((part) => [
    Math.floor(top + part * (bottom - top)),
    Math.floor(left + part * (right - left)),
  ]);
}

/** The squares of a text map whose marks pass a test. */
export function marked(rows: string[], test: (mark: string) => boolean): Square[] {
  return rows.flatMap((line, row) =>
    [...line].flatMap((mark, col): Square[] => (test(mark) ? [[row, col]] : [])),
  );
}

/** The top left and the bottom right of some squares. */
export function corners(squares: Square[]): [Square, Square] {
  const [rows, cols] = [squares.map(([row]) => row), squares.map(([, col]) => col)];
  return [
    [Math.min(...rows), Math.min(...cols)],
    [Math.max(...rows), Math.max(...cols)],
  ];
}

export function boxes(squares: Square[], inset = 0): string {
  const side = 1 - 2 * inset;
  return squares.map(([row, col]) => `M${col + inset} ${row + inset}h${side}v${side}h${-side}z`).join("");
}

/** One frame around a straight line of squares. */
export function frame(squares: Square[]): string {
  if (!squares.length) return "";
  const [[top, left], [bottom, right]] = corners(squares);
  return `M${left} ${top}H${right + 1}V${bottom + 1}H${left}z`;
}

/** Round line caps turn these into dots. */
export const dots = (squares: Square[]) =>
  squares.map(([row, col]) => `M${col + 0.5} ${row + 0.5}h0`).join("");

/** A small arrowhead whose tip is `reach` from the middle of a square. */
export function arrowhead([row, col]: Square, direction: Direction, reach: number, size: number): string {
  const [y, x] = STEPS[direction];
  const tip = `M${col + 0.5 + x * reach} ${row + 0.5 + y * reach}`;
  return `${tip}l${(y - x) * size} ${(-x - y) * size}l${-2 * y * size} ${2 * x * size}z`;
}
