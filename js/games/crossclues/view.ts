import { useTable } from "../../kit/table";
import type { Secrets, View } from "../../protocol/crossclues";

export type { View };

export const LETTERS = "ABCDE";

export const useCrossClues = () => useTable<View, Secrets>();

/** The two code words of a cell. */
export function crossing({ columns, rows }: View, cell: string): [string, string] {
  return [columns[LETTERS.indexOf(cell[0])], rows[Number(cell[1]) - 1]];
}
