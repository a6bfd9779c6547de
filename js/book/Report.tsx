// A class's report. crosswidgets/screens/book.py is the other half of this file.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HomeworkButton } from "../homework/Button";
import { useConfirm } from "../kit/Confirm";
import { type Link, type Send, sender } from "../kit/link";
import { Menu } from "../kit/Menu";
import { NameField } from "../kit/NameField";
import { ProblemNote } from "../kit/ProblemNote";
import { classes } from "../kit/Root";
import { counted } from "../kit/text";
import type { Report as Book, Need, Problem } from "../protocol";
import { Bars, Progress } from "./Charts";
import { Enrol } from "./Enrol";
import { Intake, useIntake } from "./Intake";
import { Keeping } from "./Keeping";
import "./book.css";

const AT_FIRST = 8;

export function Report({ link, book, back }: { link: Link; book: Book; back?: ComponentChildren }) {
  const confirm = useConfirm();
  const [problem, setProblem] = useState<Problem>();
  const send = sender(link, setProblem);
  // Names are asked for, and kept in this window alone. They follow each new state while they show.
  const [named, setNamed] = useState(false);
  const [whole, setWhole] = useState<Book>();
  useEffect(() => {
    if (named) link.ask("book_private", {}, true).then(({ result }) => setWhole(result));
  }, [named, book]);
  const intake = useIntake(link);
  const toggle = async () =>
    setNamed(
      !named && (await confirm("It shows who needs help. Is the projector frozen?", "Show the students")),
    );
  const { words, questions, students, periods, needy, met, withheld } = (named && whole) || book;
  return (
    <div class={classes("cw-book", intake.over && "cw-book-over")} {...intake.dropping}>
      <div class="cw-book-wide cw-felt cw-row cw-book-title">
        <div>
          <h2>{book.name}</h2>
          <p>
            {counted(book.size, "student")} · {counted(book.games, "game")} · {counted(met, "word")} met
          </p>
        </div>
        {back}
      </div>
      {problem && (
        <div class="cw-book-wide">
          <ProblemNote problem={problem} onDismiss={() => setProblem(undefined)} />
        </div>
      )}
      <Intake {...intake} />
      <section class="cw-card cw-stack">
        <h3>Words that need work</h3>
        <p class="cw-soft">
          {met
            ? `${needy} of ${counted(met, "word")} ${needy === 1 ? "has" : "have"} been missed. The neediest come first, and recent lessons count most.`
            : "No words yet. Choose this class on a word game’s form and play, or add its homework."}
          {withheld > 0 && " Misses that are still a secret in an unfinished game show with the students."}
        </p>
        <Longer rows={words}>{(rows) => <Bars label="Words" rows={rows} others="Missed by" />}</Longer>
        {(needy > 0 || withheld > 0) && book.play.length > 0 && <Play book={book} send={send} />}
        {(needy > 0 || withheld > 0) && (
          <HomeworkButton link={link} kind="book_homework" label="Homework from the misses" />
        )}
      </section>
      <div class="cw-stack">
        <section class="cw-card cw-stack">
          <h3>Share right, lesson by lesson</h3>
          {periods.length > 0 && <Progress periods={periods} />}
          {periods.length < 2 && (
            <p class="cw-soft">The change shows once the class has played on two days.</p>
          )}
        </section>
        {questions.length > 0 && (
          <section class="cw-card cw-stack">
            <h3>Questions</h3>
            <Longer rows={questions}>
              {(rows) => <Bars label="Questions" rows={rows} others="Missed by" />}
            </Longer>
          </section>
        )}
      </div>
      <section class="cw-card cw-stack cw-book-wide cw-book-students">
        <div class="cw-row">
          <h3>Students who need help</h3>
          <button type="button" class={named ? undefined : "cw-primary"} onClick={toggle}>
            {named ? "Hide" : "Show"} the students
          </button>
        </div>
        {students && <Students students={students} link={link} send={send} />}
      </section>
      <Keeping book={book} send={send} />
    </div>
  );
}

function Longer({ rows, children }: { rows: Need[]; children(rows: Need[]): ComponentChildren }) {
  const [all, setAll] = useState(false);
  return (
    <>
      {children(all ? rows : rows.slice(0, AT_FIRST))}
      {rows.length > AT_FIRST && (
        <button type="button" class="cw-quiet" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show ${rows.length - AT_FIRST} more`}
        </button>
      )}
    </>
  );
}

function Play({ book: { play }, send }: { book: Book; send: Send }) {
  const [game, setGame] = useState<string>(play[0].value as string);
  return (
    <div class="cw-row">
      <button type="button" class="cw-primary" onClick={() => send("misses", { how: "alone", game })}>
        Play the misses
      </button>
      <button type="button" onClick={() => send("misses", { how: "mixed", game })}>
        Mix them with a new list
      </button>
      {play.length > 1 && (
        <Menu
          label="Game"
          value={game}
          of={play.map((one) => [one.value as string, one.label])}
          pick={setGame}
        />
      )}
    </div>
  );
}

function Students({ students, link, send }: { students: Need[]; link: Link; send: Send }) {
  const confirm = useConfirm();
  const [editing, setEditing] = useState(false);
  const [left, setLeft] = useState<string>();
  const rename = async (old: string, name: string) => {
    const other = students.find(
      (one) => one.name !== old && one.name.toLowerCase() === name.trim().toLowerCase(),
    );
    if (!other || (await confirm("Their records become one, for good.", `Join ${old} with ${other.name}`)))
      await send("book_rename", { old, new: name });
  };
  const erase = async (old: string) => {
    if (await confirm("Their record is deleted for good, and their name in the saved games.", `Erase ${old}`))
      setLeft(await send("book_rename", { old, new: null }));
  };
  const name = ({ name, listed }: Need) =>
    editing ? (
      <span class="cw-row">
        <NameField label={`Name of ${name}`} name={name} rename={(typed) => rename(name, typed)} />
        <button type="button" aria-label={`Erase ${name}`} onClick={() => erase(name)}>
          ✕
        </button>
      </span>
    ) : (
      <>
        <b>{name}</b> {!listed && <small class="cw-tag">not on the list</small>}
      </>
    );
  return (
    <>
      <div class={editing ? "cw-renaming" : undefined}>
        <Bars label="Students" rows={students} others="Needs:" name={name} />
      </div>
      <div>
        <button type="button" aria-pressed={editing} onClick={() => setEditing(!editing)}>
          Add, rename or erase students
        </button>
      </div>
      {left && (
        <p class="cw-notice" role="status">
          {left}
        </p>
      )}
      {editing && <Enrol link={link} />}
    </>
  );
}
