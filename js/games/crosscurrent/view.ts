import { useTable } from "../../kit/table";
import type { Panel, Secrets, View } from "../../protocol/crosscurrent";

export type { Round, View } from "../../protocol/crosscurrent";

export interface Options {
  tracks: [number, number];
  deadlock: number;
}

/** The seats that can be clicked, and those that have been. */
export interface Picking {
  open: string[];
  picked: string[];
  /** What a click does, for a screen reader. */
  verb: string;
  /** A click marks the seat, and a button then makes the move. */
  marks: boolean;
  pick(seat: string): void;
}

export const useCrosscurrent = () => useTable<View, Secrets, Panel>();

export const titled = (word: string) => word[0].toUpperCase() + word.slice(1);

export const upTo = (count: number) => Array.from({ length: count }, (_, place) => place);
