// What a phone is sent. crosswidgets/rooms/phones.py is the other half of this file.
import type { Args, Snapshot } from "../kit/types";
import type { Poll, RoomTable } from "../room/types";

export interface PhoneState {
  stage: "name" | "door" | "lobby" | "lesson" | "table" | "screen" | "full" | "closed" | "replaced";
  title?: string;
  name?: string;
  /** What became of the last request. */
  note?: string;
  request?: { kind: "join" | "seat" | "text" | "overrule"; text: string } | null;
  poll?: Poll & { picked: number | null };
  tables?: RoomTable[];
  game?: string;
  table?: number | null;
  board?: Snapshot | null;
  paused?: boolean;
  /** The last word, if the referee refused it and the teacher may be asked. */
  appeal?: string | null;
  sharers?: { request: number; name: string }[];
}

export interface Part {
  state: PhoneState;
  ask<Result>(type: string, fields?: Args): Promise<Result | undefined>;
}
