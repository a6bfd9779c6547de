// One student's work on a deck: her tries, what is left to ask, and where it is kept between visits.
import type { Deck, Flashcard } from "../protocol";

export interface Try {
  card: number;
  /** For each of the card's words, what was given and whether that was right. */
  given: string[];
  got: boolean[];
  at: string;
}

export interface Work {
  /** Tells this work from any other, whatever its name becomes. */
  code: string;
  name: string;
  tries: Try[];
  /** How many tries there had been when she last began again, and when she last handed in. */
  since: number;
  handed: number;
}

/** So many other cards come before a missed one comes round again. */
const GAP = 3;

export const isSolved = ({ got }: Try) => got.every(Boolean);

export function begin(name: string): Work {
  const letters = crypto.getRandomValues(new Uint8Array(14));
  const code = String.fromCharCode(...letters.map((byte) => 97 + (byte % 26)));
  return { code, name, tries: [], since: 0, handed: 0 };
}

/** The cards that have not been answered rightly yet, the next one first. */
export function left({ cards }: Deck, { tries, since }: Work): number[] {
  let queue = cards.map((_, number) => number);
  for (const one of tries.slice(since)) {
    queue = queue.filter((number) => number !== one.card);
    if (!isSolved(one)) queue.splice(GAP, 0, one.card);
  }
  return queue;
}

/** Each card that has been tried, with its first try and the number that it took. */
export function firsts({ cards }: Deck, { tries }: Work): { card: Flashcard; first: Try; took: number }[] {
  const byCard = new Map<number, Try[]>();
  for (const one of tries) byCard.set(one.card, [...(byCard.get(one.card) ?? []), one]);
  return [...byCard].map(([number, all]) => ({
    card: cards[number],
    first: all[0],
    took: all.findIndex(isSolved) + 1 || all.length,
  }));
}

const prefix = (deck: Deck) => `cw-homework ${deck.id} `;

/** Everyone's work on this device. An attachment viewer may refuse to keep any. */
export function kept(deck: Deck): Work[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix(deck)));
    const works: Work[] = keys.map((key) => JSON.parse(localStorage[key]));
    return works.sort((one, other) => one.name.localeCompare(other.name));
  } catch {
    return [];
  }
}

/** Returns whether it could be kept. */
export function keep(deck: Deck, work: Work): boolean {
  try {
    localStorage.setItem(prefix(deck) + work.code, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

export function forget(deck: Deck, work: Work): void {
  if (kept(deck).length) localStorage.removeItem(prefix(deck) + work.code);
}
