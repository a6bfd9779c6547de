// Generated: python -m tools.protocol.build_types

export interface Secrets {
  hands: Record<string, Array<string>>;
  pile: Array<string>;
  clues: Array<Clue>;
  pending: Clue | null;
}

export interface Clue {
  giver: string;
  card: string;
  word: string | null;
  guess: string | null;
}

export interface View {
  columns: Array<string>;
  rows: Array<string>;
  definitions: Record<string, string>;
  hand: Array<string>;
  hand_sizes: Record<string, number>;
  pile_size: number;
  started: boolean;
  pending: Heard | null;
  clues: Array<Heard>;
  filled: Array<string>;
  score: number;
  rating: string;
  targets: Record<string, number>;
}

export interface Heard {
  giver: string;
  word: string | null;
  guess: string | null;
  card: string | null;
  right: boolean;
}
