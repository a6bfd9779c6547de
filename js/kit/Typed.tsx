import { useRef } from "preact/hooks";
import { parsed } from "./PromptForm";

interface Props {
  label: string;
  /** How `parsed` reads it, or a function that does. */
  kind: string | ((text: string) => unknown);
  value: unknown;
  set(value: unknown): void;
  placeholder?: string;
}

/** A value as it would be typed. */
export function asText(value: unknown): string {
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.join(", ");
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}

/** A field for a list, a number or the like. It shows what was typed, for as long as that means `value`. */
export function Typed({ label, kind, value, set, placeholder }: Props) {
  const typed = useRef("");
  const read = (text: string) => text.trim() && (typeof kind === "string" ? parsed(text, kind) : kind(text));
  return (
    <label class="cw-field">
      {label}
      <input
        placeholder={placeholder}
        value={asText(read(typed.current)) === asText(value) ? typed.current : asText(value)}
        onInput={({ currentTarget }) => {
          typed.current = currentTarget.value;
          set(read(typed.current));
        }}
      />
    </label>
  );
}
