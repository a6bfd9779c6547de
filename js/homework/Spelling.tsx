// A word to type: from its clue, as in Crosscheck, or from memory once it has been covered.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusOn } from "../kit/gesture";
import { classes } from "../kit/Root";
import { capitals, counted } from "../kit/text";
import { after, isRight, tidy } from "../lesson/marking";
import type { Deck, Flashcard } from "../protocol";
import { type Asking, Reply } from "./asking";

const SQUARE = /^[\p{L}\p{N}]/u;

/** The field stays from card to card, or a phone would put its keyboard away each time. */
export function Spelling(asking: Asking) {
  const { deck, card, marked, answer, next } = asking;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [covered, setCovered] = useState(false);
  const [twin, setTwin] = useState("");
  const looking = !card.clue && !covered && !marked;
  const [{ word, meaning }] = card.words;
  useLayoutEffect(() => {
    field.current?.setAttribute("autocorrect", "off"); // As a property, Safari takes "off" for true.
    focusOn(field.current);
  }, []);

  const fits = ({ key }: Flashcard) => !!key && isRight(typed, key, deck.signs);
  const submit = (event: Event) => {
    event.preventDefault();
    focusOn(field.current);
    if (marked) {
      setTyped("");
      setTwin("");
      setCovered(false);
      next();
    } else if (looking) setCovered(true);
    else if (tidy(typed)) {
      const sameClue = ({ clue }: Flashcard) => clue && clue.toLowerCase() === card.clue.toLowerCase();
      const other = !fits(card) && deck.cards.find((one) => sameClue(one) && fits(one));
      if (!other) return answer([tidy(typed)], [fits(card)]);
      setTwin(other.words[0].word);
      setTyped("");
    }
  };
  const type = (input: HTMLInputElement) => {
    if (marked) input.value = typed;
    else {
      setTyped(input.value);
      setCovered(true);
    }
  };
  const insert = (letter: string) => {
    const input = field.current as HTMLInputElement;
    input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    type(input);
    focusOn(input);
  };
  return (
    <form class="cw-stack" onSubmit={submit}>
      <div class="cw-felt cw-stack cw-hw-table">
        <div class="cw-card cw-hw-clue" aria-live="polite">
          <h3 class="cw-label">
            {card.clue ? "Clue" : looking ? "Look at the spelling" : "Now from memory"}
          </h3>
          <p
            class={classes(card.clue.length > 50 && "cw-hw-long")}
            dir="auto"
            lang={looking ? deck.language : undefined}
          >
            {card.clue || (looking ? word : marked ? meaning || word : "Write the word that you saw.")}
          </p>
        </div>
        <Squares deck={deck} card={card} typed={looking || marked ? null : typed} right={marked?.got[0]} />
      </div>
      <div class="cw-hw-pair">
        <input
          ref={field}
          aria-label="Your answer"
          placeholder="Your answer"
          lang={deck.language}
          dir="auto"
          maxLength={200}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterKeyHint="go"
          value={typed}
          onInput={(event) => type(event.currentTarget)}
        />
        <button type="submit" class="cw-primary">
          {marked ? "Next" : looking ? "Cover it" : "Check"}
        </button>
      </div>
      <Reply {...asking}>
        {twin && (
          <p class="cw-notice">
            “{twin}” means that too. Now find another word, which begins with{" "}
            {capitals(card.squares?.[0][0] ?? "", deck.language)}.
          </p>
        )}
      </Reply>
      {!marked && !looking && (
        <div class="cw-row cw-hw-keys">
          {deck.accents.map((letter) => (
            <button
              type="button"
              data-again=""
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(letter)}
            >
              {letter}
            </button>
          ))}
          <button
            type="button"
            class="cw-quiet cw-hw-pass"
            onClick={() => {
              answer(["(pass)"], [false]);
              focusOn(field.current);
            }}
          >
            I don’t know
          </button>
        </div>
      )}
    </form>
  );
}

interface SquaresProps {
  deck: Deck;
  card: Flashcard;
  /** With null, they show the answer. */
  typed: string | null;
  right?: boolean;
}

/** A square for each letter of the answer. What is typed goes into them, without its article. */
function Squares({ deck, card: { squares = [] }, typed, right }: SquaresProps) {
  const [text, whole] = [tidy(typed ?? ""), squares.map((word) => word.join("")).join(" ")];
  const rests = deck.articles.map((article) =>
    after(article, whole) === null ? after(article, text) : null,
  );
  const letters = (rests.find((rest) => rest !== null) ?? text).match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];
  const lengths = squares.map((word) => word.filter((letter) => SQUARE.test(letter)).length);
  return (
    <div
      class={classes("cw-hw-squares", right === true && "cw-hw-got", right === false && "cw-hw-missed")}
      dir={/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(whole) ? "rtl" : "ltr"}
      role="img"
      aria-label={lengths.map((length) => counted(length, "letter")).join(", ")}
    >
      {squares.map((word) => (
        <span style={{ "--cw-letters": Math.min(word.length, 16) }}>
          {word.map((letter) =>
            SQUARE.test(letter) ? (
              <b>{capitals(typed === null ? letter : (letters.shift() ?? ""), deck.language)}</b>
            ) : (
              <i>{letter}</i>
            ),
          )}
        </span>
      ))}
    </div>
  );
}
