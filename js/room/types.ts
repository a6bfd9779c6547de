// What a room sends. crosswidgets/rooms/overview.py is the other half of this file.
import type { Args, Snapshot } from "../kit/types";

export interface RoomTable {
  number: number;
  title: string;
  seats: { id: string; name: string; bot: boolean; holders: string[] }[];
  /** The public board. Null if the game's own code cannot draw it. */
  board: Snapshot | null;
}

export interface Poll {
  id: number;
  question: string;
  choices: string[];
}

export interface Overview {
  code: string;
  url: string;
  qr: { size: number; path: string };
  lan: string | null;
  addresses: string[];
  lesson: boolean;
  locked: boolean;
  approve: boolean;
  paused: boolean;
  trouble: string;
  /** The move that some tables wait for the teacher to make. */
  awaited: string | null;
  tables: RoomTable[];
  players: { id: number; name: string; place: [number, string] | null; online: boolean }[];
  requests: { id: number; kind: string; about: string }[];
  poll: (Poll & { counts: number[]; right: number | null }) | null;
}

/** A board's link to its room. `panel` is set while that stands in place of the board. */
export interface RoomState {
  table: number | null;
  waiting: number;
  panel: Overview | null;
}

/** What each part of the panel is given. `act` sends one of the messages in rooms/teacher.py. */
export interface Part {
  room: Overview;
  act<Result>(action: string, fields?: Args): Promise<Result | undefined>;
}
