// Text that takes the largest size at which it fits its box. The style sheet does the sum, so nothing is laid out twice.
import { useMemo } from "preact/hooks";
import { ems, syllables, wordsOf } from "./words";

const MOST_LINES = 4;
const LINE_HEIGHT = 1.1;
/** In ems. Every card has room for a word that is narrower. */
const NARROWEST_BROKEN = 4.2;

/**
 * It fits the width of the nearest `cw-fits` box, and the height of a `cw-box`. It wraps between words, and shrinks.
 * Only a word that would otherwise be too small to read is hyphenated, and never in a label that is `unbroken`.
 */
export function Fit({ text, unbroken = false }: { text: string; unbroken?: boolean }) {
  return useMemo(() => (text ? fitted(text, unbroken) : null), [text, unbroken]);
}

function fitted(text: string, unbroken: boolean) {
  const words = wordsOf(text);
  const pieces = words.map((word) =>
    unbroken || ems(word.trim()) < NARROWEST_BROKEN ? [word] : syllables(word.trim()),
  );
  const whole = largest(words, unbroken ? 1 : Math.min(MOST_LINES, words.length));
  const parts = pieces.flatMap((some, place) =>
    some[1] ? [...some.slice(0, -1), `${some.at(-1)} `] : words[place],
  );
  const broken =
    parts.length > words.length && largest(parts, Math.min(MOST_LINES, words.length + 1), ems("-"));
  const style = {
    "--cw-size": broken ? `max(${whole}, min(${broken}, 0.8em, (var(--cw-floor) - ${whole}) * 999))` : whole,
  };
  const shown = pieces.map((some, place) => {
    if (!some[1] && !/^-+\p{L}/u.test(some[0])) return words[place]; // An ending such as "-a" stays whole.
    // The style sheet adds the soft hyphens, so that a word which is copied or read out has none.
    const word = some.flatMap((piece, at) =>
      at ? [<span class="cw-shy" aria-hidden="true" />, piece] : piece.trim(),
    );
    return words[1]
      ? [<span class="cw-whole">{word}</span>, words[place].slice(words[place].trim().length)]
      : word;
  });
  return (
    <span class="cw-fit" style={style}>
      {shown}
    </span>
  );
}

/** A CSS length: the largest type in which some stretches fit the box, on at most so many lines. */
function largest(stretches: string[], lines: number, hyphen = 0): string {
  const sizes = narrowest(stretches, lines).map(
    (width, less) =>
      `min(var(--cw-width) / ${Math.max(1, width + hyphen).toFixed(2)}, var(--cw-height) / ${(LINE_HEIGHT * (less + 1)).toFixed(1)})`,
  );
  return sizes[1] ? `max(${sizes.join()})` : sizes[0];
}

/** The least width in ems that holds some stretches on one line, on two, and so on. */
function narrowest(stretches: string[], lines: number): number[] {
  const sizes = stretches.map((stretch) => [ems(stretch.trimEnd()), ems(stretch)]);
  const linesAt = (width: number) => {
    let [count, used] = [1, 0];
    for (const [bare, spaced] of sizes)
      [count, used] = used && used + bare > width ? [count + 1, spaced] : [count, used + spaced];
    return count;
  };
  return Array.from({ length: Math.max(1, lines) }, (_, less) => {
    let [low, high] = [Math.max(0, ...sizes.map(([bare]) => bare)), ems(stretches.join("")) + 0.1];
    while (high - low > 0.05) {
      const width = (low + high) / 2;
      [low, high] = linesAt(width) > less + 1 ? [width, high] : [low, width];
    }
    return high;
  });
}
