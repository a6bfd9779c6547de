// A picture as Python sends it. crosswidgets/screens/picture.py is the other half of this file.
import type { Args } from "../../kit/types";

interface Named {
  label: string;
  spot: string;
}

export interface Clickable extends Named {
  move: string | null;
  /** For the first click on the part, and any later ones: the arguments that each item fills in. */
  clicks: Args[][];
  marked?: unknown[];
}

export type GridPart = Clickable & { part: "grid"; cells: unknown[]; columns: number };
export type CardsPart = Clickable & { part: "cards" | "hand"; cards: unknown[] };
export type TrackPart = Clickable & { part: "track"; spaces: unknown[]; pieces: Record<string, unknown> };
export type DiePart = Clickable & { part: "die"; value: number | null };
export type ScorePart = Named & { part: "score"; scores: Record<string, unknown> };
export type Part =
  | GridPart
  | CardsPart
  | TrackPart
  | DiePart
  | ScorePart
  | (Named & { part: "text"; text: unknown })
  | (Named & { part: "row"; parts: Part[] });

/** The parts that make a move, also those inside rows. */
export function partsFor(move: string, picture: Part[]): Clickable[] {
  return picture.flatMap((part) => {
    if (part.part === "row") return partsFor(move, part.parts);
    return "move" in part && part.move === move ? [part] : [];
  });
}

export function same(one: unknown, other: unknown): boolean {
  return one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));
}

/** Whether a choice agrees with some arguments. It has no say in those that are typed. */
export function fits(choice: Args, args: Args): boolean {
  return Object.keys(args).every((name) => !(name in choice) || same(choice[name], args[name]));
}
