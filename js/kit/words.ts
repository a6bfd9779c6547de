// How wide words are, and where a word may break when nothing else will make it fit.

const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
const family = getComputedStyle(document.body).getPropertyValue("--jp-ui-font-family") || "system-ui";
// Measured small, since a system's font may be wider at small sizes.
pen.font = `700 16px ${family}, system-ui, sans-serif`;

/** The width of bold text in ems, with a little to spare. */
export const ems = (text: string) => (1.04 * pen.measureText(text).width) / 16;

/** The stretches of a text between which a line may end, each with the space that follows it. */
export const wordsOf = (text: string) =>
  text.match(/[\u2e80-\u9fff]\s*|-*[^\s\u2e80-\u9fff-]+-*\s*|-+\s*/g) ?? [];

/** The ems of a text's widest word. */
export const widest = (text: string) => Math.max(0, ...wordsOf(text).map((word) => ems(word.trim())));

const VOWEL = /[aeiouyæøœıаеиоуыэюяієαεηιουω]/;
/** Consonants that begin a syllable together. */
const ONSET = /(?:sch|[cpstw]h|[bcfgkp]l|[bcdfgkpt]r|ck)$|.$/;
const SHORTEST_PIECE = 2;
const SHORTEST_END = 3;

/** A word in pieces that can be said, by a rule of thumb: "pho", "to", "syn", "the", "sis". */
export function syllables(word: string): string[] {
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  const bare = letters.map((letter) => letter.toLowerCase().normalize("NFD")[0]);
  const pieces: string[] = [];
  let [from, consonants, voiced] = [0, "", false];
  bare.forEach((letter, place) => {
    if (!VOWEL.test(letter)) {
      consonants += letter;
      return;
    }
    const cut = place - (ONSET.exec(consonants)?.[0].length ?? 0);
    if (voiced && consonants && cut - from >= SHORTEST_PIECE && bare.length - cut >= SHORTEST_END) {
      pieces.push(letters.slice(from, cut).join(""));
      from = cut;
    }
    [consonants, voiced] = ["", true];
  });
  return [...pieces, letters.slice(from).join("")];
}
