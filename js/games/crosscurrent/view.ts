// What crosswidgets/games/crosscurrent sends; state.py describes each field.
import { useTable } from "../../kit/table";

export type Plan = "alliance" | "mole";
export type Role = Plan | "mastermind";
export type Power = "check" | "preview" | "appoint" | "expel";

export interface Round {
  captain: string;
  nominee: string;
  ayes: string[];
  voters: string[];
  elected: boolean;
  cleared: boolean;
  tabling: "proposed" | "agreed" | "refused" | null;
  plan: Plan | null;
  deadlock_plan: Plan | null;
  power: Power | null;
  target: string | null;
}

export interface Note {
  round: number;
  what: "drew" | "gave" | "received" | "previewed" | "checked";
  seen: Plan[];
  target: string | null;
}

export interface View {
  table: {
    players: string[];
    still_in: string[];
    powers: (Power | null)[];
    phase: string;
    captain: string;
    nominee: string;
    alliance: number;
    mole: number;
    deadlock: number;
    pile_size: number;
    discard_size: number;
    checked: string[];
    rounds: Round[];
  };
  role: Role | null;
  allies: [string, Role][];
  notes: Note[];
  hand: Plan[];
  ballot: boolean | null;
}

interface Secrets {
  roles: Record<string, Role>;
  pile: Plan[];
  discards: Plan[];
  hand: Plan[];
  ballots: Record<string, boolean>;
  rounds: Partial<Record<Note["what"], Plan[]>>[];
}

interface Panel {
  /** For each seat, its chance of being on the Moles' side at the start and after each round. */
  mole: Record<string, number[]>;
  mastermind: Record<string, number>;
  slip: number;
  term_limited: string[];
  danger: number;
  tabling: number;
}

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
