import type { Args, Part, Prompt } from "../../kit/types";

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

/** What to call an argument that is still to be chosen. A row and its column are one square. */
export function askedFor(arg: string, { move, squares }: Prompt, picture: Part[]): string {
  const clicked = partsFor(move, picture).some(({ clicks }) =>
    clicks.some(([first]) => first && arg in first),
  );
  const pair = clicked ? squares.findIndex((names) => names.includes(arg)) : -1;
  if (pair < 0) return arg.replace(/^col$/, "column").replaceAll("_", " ");
  return pair ? "next square" : "square";
}
