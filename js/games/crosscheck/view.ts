import { useTable } from "../../kit/table";
import type { Panel, Secrets, View } from "../../protocol/crosscheck";
import type { Square } from "./squares";

export type { Card, Preview } from "../../protocol/crosscheck";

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
