// What Python sends. crosswidgets/screens/snapshot.py is the other half of this file.
import type { ComponentType } from "preact";

export const HOST = "<host>";
export const CHANCE = "<chance>";

export type Args = Record<string, unknown>;

export interface Rule {
  id: string;
  text: string;
  ruling: boolean;
}

export interface Seat {
  id: string;
  name: string;
  bot: string | null;
  waiting: boolean;
}

/** A move on offer: one of `choices`, plus a value for each of `inputs`. */
export interface Prompt {
  id: string;
  seat: string;
  move: string;
  help: string;
  public: boolean;
  /** Why the move cannot be taken back, if a board should ask first. */
  asks: string;
  /** It replaces a secret that was seen too soon. */
  redeals: boolean;
  args: string[];
  choices: Args[];
  inputs: { name: string; kind: string }[];
  optional: boolean;
  /** Unknown to the game's own board, so the frame offers it. */
  extra: boolean;
}

export interface LogLine {
  step: number;
  text: string;
  rule: Rule | null;
  why: string;
  /** What the room is told instead, where `text` is the viewer's secret. */
  aloud?: string;
}

export interface ClockState {
  left: number;
  seconds: number;
  running: boolean;
  decides: boolean;
}

export interface Snapshot<View = unknown, Secrets = unknown, Panel = unknown> {
  game: string;
  title: string;
  /** Names this moment of this game. It never repeats. */
  at: string;
  step: number;
  steps: number;
  live: boolean;
  viewer: string | null;
  everything: boolean;
  host: boolean;
  seats: Seat[];
  waiting: string[];
  view: View;
  options: Args;
  /** Set with "show everything", and once the game is over. */
  secrets: Secrets | null;
  panel: Panel;
  picture: unknown[] | null;
  caption: string;
  outcome: { reason: string; winners: string[]; scores: Record<string, number> } | null;
  prompts: Prompt[];
  /** The people who must go behind the curtain to move. */
  curtained: string[];
  log: LogLine[];
  clock: ClockState | null;
  paused: boolean;
  redo: number;
  chance: "auto" | "manual";
  notices: { key: string; text: string; kind: string; detail: string; hidden: boolean }[];
  highlight?: string[];
}

/** A snapshot on the host's own screen. */
export interface HostSnapshot extends Snapshot {
  /** The seat that the device is being passed to. */
  curtain: string | null;
  bots: string[];
  autosave: string | null;
  /** The game that this one replaced can be brought back. */
  earlier: boolean;
  temporary: boolean;
  form?: boolean;
}

/** A refusal, or another error. */
export interface Problem {
  message: string;
  rule?: Rule;
  detail?: string;
  doubtful?: boolean;
  overrule?: boolean;
  code?: string;
  /** The whole error, which may quote a secret. */
  hidden?: string;
}

export interface Sheet {
  title: string;
  about: string;
  seats: [number, number];
  rules: (Rule & { house: boolean })[];
  changes: string[];
  notes: string[];
}

export interface EditorProps {
  /** The public options as they stand on the form. */
  options: Args;
  setOption(name: string, value: unknown): void;
  players: string[];
  position: Args;
  setPosition(position: Args): void;
}

/** What js/games/<kind>/index.ts exports. */
export interface GameUI {
  Board: ComponentType;
  /** Stages a position on the set-up form. Python checks it after each change. */
  Editor?: ComponentType<EditorProps>;
  /** The host's moves that the board offers itself. The frame offers the rest. */
  hostMoves?: string[];
  /** The board shows the seats itself, so the frame need not. */
  ownSeats?: boolean;
  /** Moves in the open and behind the curtain alternate. The strip above the board stays, so nothing jumps. */
  curtains?: boolean;
  /** What is left of a player's view while they hide their secrets from their neighbours. */
  veiled?(view: never): unknown;
  /** Whether the board starts with the log put away, to have its width. */
  wide?(view: never): boolean;
}
