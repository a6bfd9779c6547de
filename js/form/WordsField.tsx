// A word list: built in, typed as the class calls words out, pasted or uploaded, with what was read from it.

import { useRef, useState } from "preact/hooks";
import { FileButton, saveFile, upload } from "../kit/files";
import type { Answer, Link } from "../kit/link";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import type { Args, Field, Problem, WordList } from "../kit/types";

interface Props {
  field: Field;
  link: Link;
  set(name: string, value: unknown): void;
}

export function WordsField({ field, link, set }: Props) {
  const { name, label, help, value, choices, list } = field;
  const [typing, setTyping] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const own = typing || value === "own";
  const picks = useRef<Args>({});
  const heed = (answer: Answer) => setProblem(answer.problem);
  const pick = async (change: Args) => {
    picks.current = "sheet" in change ? change : { ...picks.current, ...change };
    heed(await link.ask("words", { name, ...picks.current }));
  };
  const type = async (text: string) => {
    picks.current = {};
    link.drafts.set(name, text);
    heed(await link.ask("words", { name, text }));
  };
  return (
    <fieldset class="cw-stack">
      <legend>
        <b>{label}</b> {help && <small class="cw-soft">{help}</small>}
      </legend>
      <div class="cw-row">
        {choices.map((choice) => (
          <button
            type="button"
            aria-pressed={!own && choice.value === value}
            onClick={() => {
              setTyping(false);
              setProblem(undefined);
              set(name, choice.value);
            }}
          >
            {choice.label}
          </button>
        ))}
        <button
          type="button"
          aria-pressed={typing}
          onClick={() => {
            setTyping(true);
            if (!own) type(link.drafts.get(name) ?? "");
          }}
        >
          Type or paste
        </button>
        <FileButton
          label="Upload a list"
          onFile={async (file) => {
            picks.current = {};
            setTyping(false);
            heed(await upload(link, file, "words", { name, uploaded: true }));
          }}
        />
      </div>
      {typing && (
        <textarea
          rows={5}
          aria-label={`${label}, one a line`}
          placeholder={"One a line, with or without a meaning:\nvolcano - a mountain that can erupt"}
          defaultValue={link.drafts.get(name)}
          onInput={({ currentTarget: { value } }) =>
            value.length < 2e6
              ? type(value)
              : setProblem({ message: "That is too long to paste. Upload it as a file." })
          }
        />
      )}
      {problem && (!typing || link.drafts.get(name)) && <ProblemNote problem={problem} />}
      {own && list && (
        <Preview
          list={list}
          pick={pick}
          download={async () => saveFile((await link.ask("download_words", { name })).result)}
        />
      )}
    </fieldset>
  );
}

function Preview({ list, pick, download }: { list: WordList; pick(change: Args): void; download(): void }) {
  const chooser = (text: string, key: string, all: string[], chosen: string | null) =>
    all.length > 1 && (
      <Menu
        caption={<small>{text}</small>}
        value={chosen}
        none={!chosen && "None"}
        of={all}
        pick={(one) => pick({ [key]: one })}
      />
    );
  return (
    <>
      <div class="cw-row cw-preview">
        <b role="status">
          {list.count} {list.count === 1 ? "word" : "words"} read
        </b>
        {chooser("Sheet", "sheet", list.sheets, list.sheet)}
        {chooser("Words", "word", list.columns, list.word_column)}
        {chooser("Meanings", "definition", list.columns, list.definition_column)}
        <button type="button" onClick={download}>
          Download the list
        </button>
      </div>
      <section class="cw-scroll" tabIndex={0} aria-label="What was read">
        {list.notes.map((note) => (
          <p class="cw-soft">
            <small>{note}</small>
          </p>
        ))}
        <table class="cw-table">
          <tbody>
            {list.entries.map(([word, definition]) => (
              <tr>
                <th scope="row">{word}</th>
                <td>{definition}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {list.count > list.entries.length && <p>and {list.count - list.entries.length} more</p>}
      </section>
    </>
  );
}
