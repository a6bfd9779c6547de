import type { Args, Part } from "../../kit/types";

export type { Part };

/** The parts that make a move, also those inside rows. */
export function partsFor(move: string, picture: Part[]): Part[] {
  return picture.flatMap((part) => {
    if (part.part === "row") return partsFor(move, part.parts);
    return part.move === move ? [part] : [];
  });
}

export function same(one: unknown, other: unknown): boolean {
  return one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));
}

/** Whether a choice agrees with some arguments. It has no say in those that are typed. */
export function fits(choice: Args, args: Args): boolean {
  return Object.keys(args).every((name) => !(name in choice) || same(choice[name], args[name]));
}
