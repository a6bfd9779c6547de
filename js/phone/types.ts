import type { Send } from "../kit/link";
import type { PhoneState } from "../protocol";

/** What each part of a phone's page is given. */
export interface Part {
  state: PhoneState;
  ask: Send;
}
