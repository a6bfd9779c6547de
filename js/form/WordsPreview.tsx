// What was read from a word list: the words first, then the choices of how to read it, then the notes.

import { Menu } from "../kit/Menu";
import type { Args, WordList } from "../kit/types";

interface Props {
  list: WordList;
  pick(change: Args): void;
  download(): void;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function WordsPreview({ list, pick, download }: Props) {
  const chooser = (
    text: string,
    key: string,
    all: (string | string[])[],
    chosen: string | null,
    none?: string,
  ) =>
    all.length > 1 && (
      <Menu
        caption={<small>{text}</small>}
        value={chosen}
        none={none}
        of={all}
        pick={(one) => pick({ [key]: one })}
      />
    );
  const played = list.played.some((text, place) => text && text !== list.entries[place][0]);
  return (
    <div class="cw-stack cw-preview">
      <div class="cw-row">
        <b role="status">{counted(list.count, "word")} read</b>
        <button type="button" onClick={download}>
          Download the list
        </button>
      </div>
      <section class="cw-scroll" tabIndex={0} aria-label="What was read">
        <table class="cw-table">
          {played && (
            <thead>
              <tr>
                <th scope="col">Entry</th>
                <th scope="col">Played as</th>
                <th scope="col">Meaning</th>
              </tr>
            </thead>
          )}
          <tbody>
            {list.entries.map(([word, definition], place) => (
              <tr>
                <th scope="row" dir="auto">
                  {word}
                </th>
                {played && <td dir="auto">{list.played[place]}</td>}
                <td dir="auto">{definition}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {list.count > list.entries.length && <p>and {list.count - list.entries.length} more</p>}
      </section>
      {list.doubts.length > 0 && (
        <div class="cw-notice cw-warn" role="status">
          <span>{list.doubts.join("\n")}</span>
        </div>
      )}
      <div class="cw-row">
        {chooser("Sheet", "sheet", list.sheets, list.sheet)}
        {chooser("Layout", "layout", list.layouts, list.layout)}
        {chooser("Words", "word", list.columns, list.word_column)}
        {chooser("Meanings", "definition", list.columns, list.definition_column, "None")}
      </div>
      {list.header !== null && (
        <label class="cw-switch">
          <input type="checkbox" checked={list.header} onChange={() => pick({ header: !list.header })} />
          The first row holds headings
        </label>
      )}
      {list.notes.length > 0 && (
        <details>
          <summary>{counted(list.notes.length, "note")} on how it was read</summary>
          <section class="cw-scroll cw-soft" tabIndex={0} aria-label="Notes on the list">
            <ul>
              {list.notes.map((note) => (
                <li>{note}</li>
              ))}
            </ul>
          </section>
        </details>
      )}
    </div>
  );
}
