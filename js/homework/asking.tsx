// What the two kinds of card share.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../kit/Root";
import type { Asked, Deck, Flashcard } from "../protocol";
import { isSolved, type Try } from "./work";

export interface Asking {
  deck: Deck;
  card: Flashcard;
  /** The try that has just been made at this card. */
  marked?: Try;
  answer(given: string[], got: boolean[]): void;
  next(): void;
}

/** The reply to a try, with the card's words as the list writes them. */
export function Reply({ deck, card, marked, children }: Asking & { children?: ComponentChildren }) {
  const right = marked && isSolved(marked);
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (marked && status.current?.scrollIntoView({ block: "nearest" })), [marked]);
  return (
    <div ref={status} role="status">
      {marked ? (
        <div class={classes("cw-hw-reply", right ? "cw-good" : "cw-warn")} data-right={right}>
          <p>{right ? "✓ Right." : "✗ Not yet. It will come round again."}</p>
          {card.words.map((asked) => (
            <Word deck={deck} asked={card.grid ? asked : { ...asked, meaning: "" }} />
          ))}
        </div>
      ) : (
        children
      )}
    </div>
  );
}

export function Word({ deck, asked }: { deck: Deck; asked: Asked }) {
  return (
    <p dir="auto">
      <b lang={deck.language}>{asked.word}</b> <bdi>{asked.meaning}</bdi>
    </p>
  );
}
