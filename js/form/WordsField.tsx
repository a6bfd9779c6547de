// A word list: built in, typed as the class calls words out, pasted or uploaded, with what was read from it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FileButton, saveFile, upload } from "../kit/files";
import type { Answer, Link } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import type { Args, Field, Problem } from "../kit/types";
import { WordsPreview } from "./WordsPreview";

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
  const heed = (answer: Answer) => setProblem(answer.problem);
  const pick = async (change: Args) => heed(await link.ask("words", { name, ...change }));
  const type = async (text: string) => {
    link.drafts.set(name, text);
    const answer = await link.ask("words", { name, text });
    heed(text.trim() ? answer : {});
  };
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), [typing]);
  /** A list that is in use goes into the box, so that the first key does not replace it. */
  const begin = async () => {
    if (!own) type(link.drafts.get(name) ?? "");
    else if (!typing) link.drafts.set(name, (await link.ask("retype_words", { name })).result ?? "");
    setTyping(true);
  };
  const open = async (file: File) => {
    const { problem } = await upload(link, file, "words", { name, uploaded: true });
    if (!problem) setTyping(false);
    const kept = list ? " The list below is still in use." : "";
    setProblem(problem && { ...problem, message: `${file.name} was not read. ${problem.message}${kept}` });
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
        <button type="button" aria-pressed={typing} onClick={begin}>
          Type or paste
        </button>
        <FileButton label="Upload a list" onFile={open} />
      </div>
      {typing && (
        <textarea
          ref={box}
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
      {problem && <ProblemNote problem={problem} />}
      {own && list && (
        <WordsPreview
          list={list}
          pick={pick}
          download={async () => saveFile((await link.ask("download_words", { name })).result)}
        />
      )}
    </fieldset>
  );
}
