// What the screens are made of. Whatever Python sends is in ../protocol, which is generated.
import type { ComponentType } from "preact";
import type { Snapshot as AnySnapshot } from "../protocol";

export * from "../protocol";

export type Args = Record<string, unknown>;

export interface Snapshot<View = unknown, Secrets = unknown, Panel = unknown> extends AnySnapshot {
  view: View;
  secrets: Secrets | null;
  panel: Panel;
}

export interface EditorProps {
  /** The public options as they stand on the form. */
  options: Args;
  setOption(name: string, value: unknown): void;
  /** A position calls each player by their seat, which stays the same whatever their name becomes. */
  players: [seat: string, name: string][];
  position: Args;
  /** The public view that the position gives, while it works. */
  view?: unknown;
  /** Change one part of the position. An empty value leaves it to chance. */
  stage(key: string, value: unknown): void;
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
