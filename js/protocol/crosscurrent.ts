// Generated: python -m tools.protocol.build_types

export interface Panel {
  mole: Record<string, Array<number>>;
  mastermind: Record<string, number>;
  slip: number;
  term_limited: Array<string>;
  danger: number;
  tabling: number;
}

export interface Secrets {
  roles: Record<string, string>;
  pile: Array<string>;
  discards: Array<string>;
  hand: Array<string>;
  ballots: Record<string, boolean>;
  rounds: Array<Behind>;
}

export interface Behind {
  drew: Array<string>;
  gave: Array<string>;
  previewed: Array<string>;
  checked: Array<string>;
}

export interface View {
  table: Table;
  role: string | null;
  allies: Array<[string, string]>;
  notes: Array<Note>;
  hand: Array<string>;
  ballot: boolean | null;
}

export interface Table {
  players: Array<string>;
  still_in: Array<string>;
  powers: Array<string | null>;
  phase: string;
  captain: string;
  nominee: string;
  alliance: number;
  mole: number;
  deadlock: number;
  pile_size: number;
  discard_size: number;
  last_pair: Array<string>;
  appointer: string;
  checked: Array<string>;
  rounds: Array<Round>;
  ending: string;
}

export interface Round {
  captain: string;
  nominee: string;
  ayes: Array<string>;
  voters: Array<string>;
  elected: boolean;
  pile_size: number;
  cleared: boolean;
  tabling: "proposed" | "agreed" | "refused" | null;
  plan: string | null;
  deadlock_plan: string | null;
  power: string | null;
  target: string | null;
}

export interface Note {
  round: number;
  what: string;
  seen: Array<string>;
  target: string | null;
}
