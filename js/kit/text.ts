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

/** Capitals, letter for letter: ß stays one letter, and Turkish i is İ. As Python's `wordplay.upper`. */
export function capitals(text: string, language: unknown): string {
  const locale = language === "tr" || language === "el" ? language : "en";
  return text
    .replaceAll("ß", "ẞ")
    .replace(/\P{Script=Georgian}+/gu, (part) => part.toLocaleUpperCase(locale));
}

/** A list's entry: a plain English word in capitals, and any other as it is written. */
export function displayed(entry: string, language: unknown): string {
  return language === "en" && /^(?:[A-Z]?[a-z]|[-' ])+$/.test(entry) ? entry.toUpperCase() : entry;
}

/** A time in Python's seconds, as the reader's own country writes it. */
export function dated(when: number): string {
  return new Date(1000 * when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
