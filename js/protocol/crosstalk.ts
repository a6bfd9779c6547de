// Generated: python -m tools.protocol.build_types

export interface Hidden {
  card: Array<string>;
  picks: Record<string, string>;
  keyword: string | null;
  private_clues: Record<string, string>;
  hint_boards: Record<string, Array<Mark>>;
}

export interface Mark {
  symbol: string;
  slots: Array<string>;
}

export interface Secrets {
  card: Array<string>;
  picks: Record<string, string>;
  keyword: string | null;
  private_clues: Record<string, string>;
  hint_boards: Record<string, Array<Mark>>;
  rounds: Array<Result>;
}

export interface Result {
  card: Array<string>;
  keyword: string | null;
  givers: Record<string, string>;
  private_clues: Record<string, string>;
  clues: Record<string, Array<string>>;
  guesses: Record<string, Array<string | null>>;
  scorer: string | null;
  void: boolean;
}

export interface View {
  card: Array<string>;
  picks: Record<string, string>;
  keyword: string | null;
  private_clues: Record<string, string>;
  hint_boards: Record<string, Array<Mark>>;
  round: number;
  phase: string;
  teams: Record<string, Array<string>>;
  givers: Record<string, string>;
  scores: Record<string, number>;
  played: Array<string | null>;
  die: number | null;
  first: string | null;
  turn: string | null;
  clues: Record<string, Array<string>>;
  guesses: Record<string, Array<string | null>>;
  private_given: Array<string>;
  may_hint: string | null;
  hints_given: Array<string>;
  scorer: string | null;
  void: boolean;
  definitions: Record<string, string>;
  chat: Array<Note>;
}

export interface Note {
  seat: string;
  text: string;
}
