// Generated: python -m tools.protocol.build_types

export interface Panel {
  map: Array<string>;
  chains: Record<string, Array<number>>;
  gaps: Record<string, Array<number> | null>;
}

export interface Preview {
  bad: Array<[number, number]>;
  runs: Array<JudgedRun>;
}

export interface JudgedRun {
  word: string;
  squares: Array<[number, number]>;
  good: boolean;
  why: string;
}

export interface Secrets {
  answer: string | null;
  cards: Array<Card>;
  next_rolls: Array<number>;
  next_clues: Array<[string, string]>;
}

export interface Card {
  seat: string;
  clue: string;
  length: number;
  answer: string;
  given: string;
  result: "open" | "offered" | "right" | "synonym" | "wrong" | "passed";
}

export interface View {
  grid: Array<string>;
  words: Array<Laid>;
  blocks: Array<[number, number]>;
  latest: Array<[number, number]>;
  sides: Array<number>;
  bars: Record<string, Array<[number, number]>>;
  bases: Record<string, Array<[number, number]>>;
  first_words: Record<string, Array<[number, number]>>;
  scores: Record<string, number>;
  player: string;
  turns: number;
  phase: string;
  roll: number | null;
  card: Card | null;
  agreed: Array<string>;
  word: string;
  first_home: string | null;
  out_of_time: boolean;
}

export interface Laid {
  seat: string | null;
  word: string;
  row: number;
  col: number;
  direction: "right" | "left" | "down" | "up";
}
