// Look a typed answer up in a key that Python has made: crosswidgets/words/keys.py.
import { type Key, LETTER, TYPESET } from "../protocol";

/** What each character counts as. */
export type Signs = Record<string, string>;

/** Text in one Unicode form, with single spaces and plain apostrophes. */
export function tidy(text: string): string {
  const plain: Signs = TYPESET;
  return [...text]
    .map((sign) => plain[sign] ?? sign)
    .join("")
    .normalize()
    .replace(/\s+/g, " ")
    .trim();
}

/** Text without its capitals, spaces and idle punctuation. */
export function bare(text: string, signs: Signs): string {
  const counted = (sign: string) => signs[sign] ?? (/[\p{L}\p{M}\p{N}\p{S}#%&@]/u.test(sign) ? "?" : "");
  const whole = tidy(tidy(text).normalize("NFKC")).replace(/(\d) ?([-/:]) ?(?=\d)/g, "$1$2");
  // A sign between digits, or before one, means something, unless it is only there to group thousands.
  const kept = whole.replace(/./gsu, (sign, at: number) => {
    const [before, after] = [whole[at - 1] ?? " ", whole[at + 1] ?? " "];
    const meant = /\d/.test(before) ? "-/.,: " : /[\p{L}_]/u.test(before) ? "" : "-.";
    if (signs[",000"] && /^\d,\d{3}\b/.test(before + whole.slice(at))) return "";
    return /\d/.test(after) && meant.includes(sign) ? sign : counted(sign);
  });
  return kept || whole;
}

/** Letters and digits go on squares, and other signs stand between them. */
export const hasSquare = (letter: string) => /^[\p{L}\p{N}]/u.test(letter);

export const lettersOf = (text: string) => (text.match(RegExp(LETTER, "gsu")) ?? []).filter(hasSquare);

/** What follows an article, or null if the text does not begin with it. */
export function after(article: string, text: string): string | null {
  if (!article) return text;
  const start = article.endsWith("'") ? article : `${article} `;
  const opened = text.replace(/^[¿¡"«“„ ]+/, "");
  return opened.slice(0, start.length).toLowerCase() === start ? opened.slice(start.length).trim() : null;
}

export function isRight(typed: string, { right, exceptions }: Key, signs: Signs): boolean {
  const text = tidy(typed);
  const stopped = text.replace(/[ .,;:!?…]+$/, ".");
  for (const way of [text, stopped]) if (typeof exceptions[way] === "boolean") return exceptions[way];
  return right.some(([articles, texts]) =>
    articles.some((article) => {
      const rest = after(article, text);
      return rest !== null && texts.includes(bare(rest, signs));
    }),
  );
}
