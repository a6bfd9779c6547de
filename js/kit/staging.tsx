// What the games' position editors share.
import { parsed } from "./PromptForm";
import type { Args, EditorProps } from "./types";

/** Without its empty entries, so that an untouched form stages nothing. */
export function tidied(entries: Args): Args {
  const filled = (value: unknown) => value && (typeof value !== "object" || Object.keys(value).length);
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => filled(value)));
}

/** A part of the position that is typed. It keeps the text as typed, until the position is cleared. */
export const typed = ({ position, stage }: EditorProps, key: string, label: string, kind = "list") => (
  <label class="cw-field">
    {label}
    <input
      value={key in position ? undefined : ""}
      onInput={({ currentTarget: { value } }) => stage(key, value.trim() && parsed(value, kind))}
    />
  </label>
);
