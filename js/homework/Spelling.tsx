// A word to type: from its clue, as in Crosscheck, or from memory once it has been covered.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusOn } from "../kit/gesture";
import { classes } from "../kit/Root";
import { capitals, counted } from "../kit/text";
import { after, hasSquare, isRight, lettersOf, tidy } from "../lesson/marking";
import type { Deck, Flashcard } from "../protocol";
import { type Asking, Reply } from "./asking";

/** The field stays from card to card, or a phone would put its keyboard away each time. */
export function Spelling(asking: Asking) {
  const { deck, card, marked, answer, next } = asking;
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [covered, setCovered] = useState(false);
  const [again, setAgain] = useState("");
  const looking = !card.clue && !covered && !marked;
  const [{ word, meaning }] = card.words;
  useLayoutEffect(() => {
    field.current?.setAttribute("autocorrect", "off"); // As a property, Safari takes "off" for true.
    focusOn(field.current);
  }, []);

  const fits = ({ key }: Flashcard) => !!key && isRight(typed, key, deck.signs);
  const give = (text: string, right: boolean) => {
    setAgain("");
    answer([text], [right]);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    focusOn(field.current);
    if (marked) {
      setTyped("");
      setCovered(false);
      next();
    } else if (looking) setCovered(true);
    else if (tidy(typed)) {
      const sameClue = ({ clue }: Flashcard) => clue && clue.toLowerCase() === card.clue.toLowerCase();
      const other = !fits(card) && deck.cards.find((one) => sameClue(one) && fits(one));
      const { length } = lettersOf(wholeOf(card));
      const fills = [lettersOf(tidy(typed)), onSquares(deck, card, typed)].some(
        (some) => some.length === length,
      );
      if (other) {
        const first = capitals(card.squares?.[0][0] ?? "", deck.language);
        setAgain(
          `“${other.words[0].word}” means that too. Now find another word, which begins with ${first}.`,
        );
        setTyped("");
      } else if (fills || fits(card)) give(tidy(typed), fits(card));
      else setAgain(`The answer has ${counted(length, "letter")}. Try again.`);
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
      <Reply {...asking}>{again && <p class="cw-notice">{again}</p>}</Reply>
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
              give("(pass)", false);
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

const wholeOf = ({ squares = [] }: Flashcard) => squares.map((word) => word.join("")).join(" ");

/** The letters that are typed, without their article. */
function onSquares(deck: Deck, card: Flashcard, typed: string): string[] {
  const [text, whole] = [tidy(typed), wholeOf(card)];
  const rests = deck.articles.map((article) =>
    after(article, whole) === null ? after(article, text) : null,
  );
  return lettersOf(rests.find((rest) => rest !== null) ?? text);
}

interface SquaresProps {
  deck: Deck;
  card: Flashcard;
  /** With null, they show the answer. */
  typed: string | null;
  right?: boolean;
}

/** A square for each letter of the answer. What is typed goes into them. */
function Squares({ deck, card, typed, right }: SquaresProps) {
  const [{ squares = [] }, letters] = [card, onSquares(deck, card, typed ?? "")];
  const lengths = squares.map((word) => word.filter(hasSquare).length);
  return (
    <div
      class={classes("cw-hw-squares", right === true && "cw-hw-got", right === false && "cw-hw-missed")}
      dir={/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(wholeOf(card)) ? "rtl" : "ltr"}
      role="img"
      aria-label={lengths.map((length) => counted(length, "letter")).join(", ")}
    >
      {squares.map((word) => (
        <span style={{ "--cw-letters": Math.min(word.length, 16) }}>
          {word.map((letter) =>
            hasSquare(letter) ? (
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
