// What crosswidgets/games/crosscheck/views.py sends.
import { useTable } from "../../kit/table";
import type { Laid, Square } from "./squares";

export interface Card {
  seat: string;
  clue: string;
  length: number;
  /** Empty until it is shown. */
  answer: string;
  given: string;
  result: "open" | "offered" | "right" | "synonym" | "wrong" | "passed";
}

export interface View {
  grid: string[];
  words: Laid[];
  blocks: Square[];
  latest: Square[];
  sides: number[];
  bars: Record<string, Square[]>;
  bases: Record<string, Square[]>;
  scores: Record<string, number>;
  player: string;
  turns: number;
  phase: "throw" | "roll" | "draw" | "answer" | "agree" | "place" | "block" | "letter";
  roll: number | null;
  card: Card | null;
  word: string;
  first_home: string | null;
}

interface Secrets {
  answer: string | null;
  next_rolls: number[];
}

/** Here a square is one number, counted along the rows. */
interface Panel {
  map: string[];
  chains: Record<string, number[]>;
  gaps: Record<string, number[] | null>;
}

export interface Preview {
  squares: { row: number; col: number; letter: string; good: boolean }[];
  runs: { word: string; squares: Square[]; good: boolean; why: string }[];
}

export function useCrosscheck() {
  const table = useTable<View, Secrets, Panel>();
  const { seats, panel } = table.snapshot;
  const width = [...panel.map[0]].length;
  const unpack = (numbers?: number[] | null) =>
    (numbers ?? []).map((number): Square => [Math.floor(number / width), number % width]);
  return {
    ...table,
    unpack,
    /** The number of a seat's bar, which picks its colour. Nobody's is 0. */
    side(seat: string | null): number {
      const place = seats.findIndex(({ id }) => id === seat);
      return table.view.sides[place] ?? place + 1;
    },
    chain: (seat: string) => unpack(panel.chains[seat]),
    gaps: (seat: string) => unpack(panel.gaps[seat]),
  };
}
