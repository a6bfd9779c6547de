import type { ComponentChildren } from "preact";

interface MenuProps {
  /** Shown above the menu. One with no caption needs a `label`, for screen readers. */
  caption?: ComponentChildren;
  label?: string;
  value: unknown;
  /** The text of a first entry, whose value is "". */
  none?: string | false;
  /** Each entry's value, and its text if that differs. */
  of: readonly (string | readonly (string | number)[])[];
  pick(value: string): void;
}

/** A drop-down menu. */
export function Menu({ caption, label, value, none, of, pick }: MenuProps) {
  const menu = (
    <select aria-label={label} value={`${value ?? ""}`} onChange={(event) => pick(event.currentTarget.value)}>
      {none && <option value="">{none}</option>}
      {of.map((entry) => {
        const [value, text = value] = [entry].flat();
        return <option value={value}>{text}</option>;
      })}
    </select>
  );
  if (!caption) return menu;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the menu inside is its control
    <label class="cw-field">
      {caption}
      {menu}
    </label>
  );
}
