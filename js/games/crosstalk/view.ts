// What crosswidgets/games/crosstalk/views.py sends.
import { useTable } from "../../kit/table";

export type Team = "black" | "blue";
type ByTeam<Value> = Record<Team, Value>;

export interface Mark {
  symbol: string;
  slots: string[];
}

interface Secrets {
  card: string[];
  picks: Partial<ByTeam<string>>;
  keyword: string | null;
  private_clues: Partial<ByTeam<string>>;
  hint_boards: Partial<ByTeam<Mark[]>>;
}

export interface View extends Secrets {
  round: number;
  phase: string;
  teams: ByTeam<string[]>;
  givers: ByTeam<string>;
  scores: ByTeam<number>;
  die: number | null;
  first: Team | null;
  turn: Team | null;
  clues: ByTeam<string[]>;
  guesses: ByTeam<(string | null)[]>;
  private_given: Team[];
  hints_given: Team[];
  scorer: Team | null;
  void: boolean;
  definitions: Record<string, string>;
  chat: { seat: string; text: string }[];
}

export const TEAMS: Team[] = ["black", "blue"];
export const OTHER: ByTeam<Team> = { black: "blue", blue: "black" };
export const TITLE: ByTeam<string> = { black: "Black", blue: "Blue" };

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
  const [owner, kind, number] = slot.split(".") as [Team, string, string];
  const given = (kind === "clue" ? view.clues : view.guesses)[owner];
  return [`${TITLE[owner]}’s ${kind} ${number}`, given[Number(number) - 1]];
}
