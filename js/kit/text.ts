// Python's names and values as people read them.

/** A name from Python as a label: "pass_plan" becomes "Pass plan". */
export function label(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** Any value as short text. */
export function said(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === null || value === undefined) return "none";
  return typeof value === "object" ? Object.values(value).map(said).join(", ") : String(value);
}

/** A number with its noun: "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
