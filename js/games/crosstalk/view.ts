import { useTable } from "../../kit/table";
import type { Mark, Secrets, View } from "../../protocol/crosstalk";

export type { Mark };
export type Team = string;

export const TEAMS: Team[] = ["black", "blue"];
export const OTHER: Record<Team, Team> = { black: "blue", blue: "black" };
export const TITLE: Record<Team, string> = { black: "Black", blue: "Blue" };

/** The table, with any secrets that are on show laid into the view, and the viewer's team. */
export function useCrossTalk() {
  const table = useTable<View, Secrets>();
  const { viewer, secrets, outcome } = table.snapshot;
  const view: View = { ...table.view, ...secrets };
  const mine = TEAMS.find((team) => viewer !== null && view.teams[team].includes(viewer));
  return { ...table, view, mine, over: view.phase === "reveal" || outcome !== null };
}

/** A slot's name, and the word in it: null for a pass, and undefined while it is empty. */
export function readSlot(view: View, team: Team, slot: string): [string, string | null | undefined] {
  if (slot === "private") return [`${TITLE[team]}’s private clue`, view.private_clues[team]];
  const [owner, kind, number] = slot.split(".");
  const given = (kind === "clue" ? view.clues : view.guesses)[owner];
  return [`${TITLE[owner]}’s ${kind} ${number}`, given[Number(number) - 1]];
}

/** The slot that the next clue or guess will fill. */
export function nextSlot({ turn, phase, clues, guesses }: View): string | null {
  if (!turn || (phase !== "clue" && phase !== "guess")) return null;
  return `${turn}.${phase}.${(phase === "clue" ? clues : guesses)[turn].length + 1}`;
}
