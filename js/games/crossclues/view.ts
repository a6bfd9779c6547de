// What crosswidgets/games/crossclues/views.py sends.
import { useTable } from "../../kit/table";

export interface Clue {
  giver: string;
  word: string | null;
  guess: string | null;
  card: string | null;
}

export interface View {
  columns: string[];
  rows: string[];
  definitions: Record<string, string>;
  hand: string[];
  hand_sizes: Record<string, number>;
  pile_size: number;
  started: boolean;
  pending: Clue | null;
  clues: (Clue & { right: boolean })[];
  score: number;
  rating: string;
  targets: Record<"average" | "good" | "awesome" | "perfect", number>;
}

interface Secrets {
  hands: Record<string, string[]>;
  pile: string[];
  clues: Clue[];
  pending: Clue | null;
}

export const LETTERS = "ABCDE";

export const useCrossClues = () => useTable<View, Secrets>();

/** The two code words of a cell. */
export function crossing({ columns, rows }: View, cell: string): [string, string] {
  return [columns[LETTERS.indexOf(cell[0])], rows[Number(cell[1]) - 1]];
}
