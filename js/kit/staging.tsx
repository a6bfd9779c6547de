// What the games' position editors share.
import type { ComponentProps } from "preact";
import { Typed } from "./Typed";
import type { Args, EditorProps } from "./types";

/** Without its empty entries, so that an untouched form stages nothing. */
export function tidied(entries: Args): Args {
  const filled = (value: unknown) => value && (typeof value !== "object" || Object.keys(value).length);
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => filled(value)));
}

/** A part of the position that is typed. */
export const typed = (
  { position, stage }: EditorProps,
  key: string,
  label: string,
  kind: ComponentProps<typeof Typed>["kind"] = "list",
) => <Typed label={label} kind={kind} value={position[key]} set={(value) => stage(key, value)} />;
