import type { Send } from "../kit/link";
import type { Overview } from "../protocol";

/** What each part of the teacher's panel is given. */
export interface Part {
  room: Overview;
  act: Send;
}
