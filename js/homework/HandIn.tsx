// The last screen, and the file for the teacher. crosswidgets/classbook/homework.py reads that.
import { useState } from "preact/hooks";
import { csv, csvFile, type Rows, save } from "../kit/files";
import { tidy } from "../lesson/marking";
import { type Deck, HANDED_IN } from "../protocol";
import { Word } from "./asking";
import { isName } from "./Who";
import { firsts, isSolved, left, type Work } from "./work";

/** A row for the first try at each word. */
export function rowsOf(deck: Deck, work: Work): Rows {
  const total = deck.cards.flatMap(({ words }) => words).length;
  const rows = firsts(deck, work).flatMap(({ card, first, took }) =>
    card.words.map(({ id, word, meaning }, place) => {
      const cells: Record<(typeof HANDED_IN)[number], string | number> = {
        Student: work.name,
        Homework: deck.title,
        Word: word,
        Meaning: meaning,
        Result: first.got[place] ? "got" : "missed",
        Answer: first.given[place],
        Tries: took,
        When: first.at,
        Of: total,
        Item: id,
        Code: work.code,
      };
      return HANDED_IN.map((heading) => cells[heading]);
    }),
  );
  return [[...HANDED_IN], ...rows];
}

interface Props {
  deck: Deck;
  work: Work;
  change(work: Work): void;
  again(): void;
}

export function HandIn({ deck, work, change, again }: Props) {
  const [name, setName] = useState(work.name);
  const [saved, setSaved] = useState(false);
  const [trouble, setTrouble] = useState(false);
  const tried = firsts(deck, work);
  const toGo = left(deck, work).length;
  const missed = tried.flatMap(({ card, first }) => card.words.filter((_, place) => !first.got[place]));
  const rows = rowsOf(deck, work);
  const file = csvFile(
    `${`${work.name} - ${deck.title}`.replace(/[^\p{L}\p{M}\p{N} -]/gu, "").slice(0, 80)}.csv`,
    rows,
  );
  const handed = () => change({ ...work, handed: work.tries.length });
  const rename = (text: string) => {
    setName(text);
    if (isName(text)) change({ ...work, name: tidy(text) });
  };
  return (
    <>
      <div class="cw-felt cw-hw-title">
        <h2>{toGo ? `${toGo} to go` : "All done!"}</h2>
        <p>
          {tried.filter(({ first }) => isSolved(first)).length} of {tried.length} right at the first try. This
          is practice, not an exam.
        </p>
      </div>
      <div class="cw-card cw-stack">
        <label class="cw-field">
          <b>Your name</b>
          <input
            maxLength={40}
            spellcheck={false}
            value={name}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </label>
        <button
          type="button"
          class="cw-primary"
          data-focus=""
          onClick={() => {
            save(file);
            setSaved(true);
            handed();
          }}
        >
          Save my answers to hand in
        </button>
        {navigator.canShare?.({ files: [file] }) && (
          <button
            type="button"
            onClick={() =>
              navigator.share({ files: [file] }).then(handed, ({ name }) => setTrouble(name !== "AbortError"))
            }
          >
            Send them with an app
          </button>
        )}
        <p role="status">
          {saved && (
            <>
              Now send your teacher <b>{file.name}</b>. Look for it in your downloads.
            </>
          )}
        </p>
        <details open={trouble} onToggle={(event) => setTrouble(event.currentTarget.open)}>
          <summary>No file?</summary>
          <label class="cw-field">
            Copy all of this text, and send that to your teacher.
            <textarea
              readOnly
              rows={4}
              value={csv(rows)}
              onFocus={(event) => event.currentTarget.select()}
              onCopy={handed}
            />
          </label>
        </details>
      </div>
      {missed.length > 0 && (
        <div class="cw-card cw-stack">
          <h3 class="cw-label">Look at these again</h3>
          {[...new Map(missed.map((asked) => [asked.word + asked.meaning, asked])).values()].map((asked) => (
            <Word deck={deck} asked={asked} />
          ))}
        </div>
      )}
      {!toGo && (
        <button type="button" onClick={again}>
          Practise them all again
        </button>
      )}
    </>
  );
}
