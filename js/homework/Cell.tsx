// A cell to find from its clue, as in Cross Clues.
import { Fit } from "../kit/Fit";
import { arrows } from "../kit/pieces";
import { classes } from "../kit/Root";
import { capitals } from "../kit/text";
import { type Asking, Reply } from "./asking";

export function Cell(asking: Asking & { grid: [string[], string[]] }) {
  const { deck, card, grid, marked, answer, next } = asking;
  const [columns, rows] = grid;
  const meant = card.words.map(({ word }) => word);
  const heading = (word: string, axis: string) => (
    <b class={`cw-hw-${axis} cw-fits`} lang={deck.language} dir="auto">
      <Fit text={word} />
    </b>
  );
  const cell = (...words: string[]) => {
    const got = words.map((word, place) => word === meant[place]);
    const right = marked && got.every(Boolean);
    const wrong = !right && words.every((word, place) => word === marked?.given[place]);
    return (
      <button
        type="button"
        class={classes(right && "cw-hw-found cw-arrives")}
        aria-label={words.join(" and ")}
        aria-disabled={!!marked}
        data-cell=""
        data-focus={marked ? undefined : ""}
        onClick={() => marked || answer(words, got)}
      >
        {right ? "✓" : wrong && "✗"}
      </button>
    );
  };
  return (
    <div class="cw-stack">
      <div class="cw-felt cw-stack cw-hw-table">
        <div class="cw-card cw-hw-clue" aria-live="polite">
          <h3 class="cw-label">Find the cell for this clue</h3>
          <p lang={deck.language}>{capitals(card.clue, deck.language)}</p>
        </div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside */}
        <div
          key={!marked}
          class="cw-hw-grid"
          style={{ "--cw-side": columns.length + 1 }}
          onKeyDown={arrows(columns.length)}
        >
          <span />
          {columns.map((word) => heading(word, "column"))}
          {rows.map((row) => [heading(row, "row"), columns.map((column) => cell(column, row))])}
        </div>
      </div>
      <Reply {...asking}>
        <p class="cw-soft">The clue goes with one word at the top, and one at the side.</p>
      </Reply>
      {marked && (
        <button type="button" class="cw-primary" data-focus="" onClick={next}>
          Next
        </button>
      )}
    </div>
  );
}
