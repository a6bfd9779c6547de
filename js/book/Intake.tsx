// Files that go into a class book: chosen, dropped anywhere on its report, or pasted as text.
import { useRef, useState } from "preact/hooks";
import { FileButton, upload } from "../kit/files";
import type { Link } from "../kit/link";
import { Menu } from "../kit/Menu";
import { classes } from "../kit/Root";
import { counted } from "../kit/text";
import type { Added } from "../protocol";

/** A file, and once Python has answered, what became of it. */
interface Taken {
  file: File;
  added?: Added;
  refusal?: string;
}

const isFine = ({ added }: Taken) => !!added?.what && !added.doubt;

export function useIntake(link: Link) {
  const [taken, setTaken] = useState<Taken[]>([]);
  const [students, setStudents] = useState<string[]>([]);
  const [over, setOver] = useState(false);
  // Python takes one upload at a time.
  const queue = useRef(Promise.resolve());
  const send = async (file: File, student?: string) => {
    const { result, problem } = await upload(link, file, "book_add", { file: file.name, student });
    const done = { file, added: problem ? undefined : result, refusal: problem?.message };
    setTaken((all) => all.map((one) => (one.file === file ? done : one)));
  };
  const listStudents = async () => {
    const { result } = await link.ask("book_private", {}, true);
    setStudents(result?.students?.map(({ name }) => name).sort((a, b) => a.localeCompare(b)) ?? []);
  };
  const add = (files: File[], student?: string) => {
    setTaken((all) => [
      ...all,
      ...files.flatMap((file) => (all.some((one) => one.file === file) ? [] : { file })),
    ]);
    queue.current = queue.current.then(async () => {
      for (const file of files) await send(file, student);
      await listStudents();
    });
  };
  const drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop") add([...event.dataTransfer.files]);
  };
  return { taken, students, over, add, dropping: { onDragOver: drag, onDragLeave: drag, onDrop: drag } };
}

type Props = ReturnType<typeof useIntake>;

export function Intake(intake: Props) {
  const { taken, add } = intake;
  const [pasted, setPasted] = useState<string | null>(null);
  const answered = taken.filter(({ added, refusal }) => added || refusal);
  const fine = answered.filter(isFine);
  const groups = Object.entries({
    "New to the book": fine.filter(({ added }) => !added?.again),
    "Handed in before": fine.filter(({ added }) => added?.again),
  });
  const recorded = answered.filter(({ added }) => added?.what).length;
  const addPasted = () => {
    add([new File([pasted ?? ""], "The pasted text")]);
    setPasted(null);
  };
  return (
    <section class="cw-card cw-stack cw-book-wide cw-book-intake" aria-label="Handed in">
      <div class="cw-row">
        <FileButton label="Add homework, answers or saved games" onFiles={add} />
        <button
          type="button"
          aria-expanded={pasted !== null}
          onClick={() => setPasted(pasted === null ? "" : null)}
        >
          Paste homework
        </button>
        <span class="cw-soft" role="status">
          {taken.length
            ? `${recorded} of ${counted(taken.length, "file")} recorded${answered.length < taken.length ? "…" : "."}`
            : "Or drop the whole class’s files anywhere on this report."}
        </span>
      </div>
      {pasted !== null && (
        <div class="cw-stack">
          <textarea
            rows={3}
            aria-label="The text that one student has sent"
            placeholder="The text that one student has sent"
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <div>
            <button type="button" disabled={!pasted.trim()} onClick={addPasted}>
              Add the text
            </button>
          </div>
        </div>
      )}
      {answered.map((one) => !isFine(one) && <Outcome one={one} {...intake} />)}
      {groups.map(
        ([summary, some]) =>
          some.length > 0 && (
            <details key={summary}>
              <summary>
                {summary}: {some.length}
              </summary>
              <div class="cw-stack cw-book-files">
                {some.map((one) => (
                  <Outcome one={one} {...intake} />
                ))}
              </div>
            </details>
          ),
      )}
    </section>
  );
}

function Outcome({ one: { file, added, refusal }, students, add }: Props & { one: Taken }) {
  const waits = added && !added.what;
  const said = [added?.what ? `Recorded: ${added.what}.` : "Not recorded.", refusal, added?.doubt];
  return (
    <div class={classes("cw-notice", refusal ? "cw-bad" : added?.doubt && "cw-warn")}>
      <span>
        <b>{file.name}</b> {said.join(" ").replace(file.name, "It")}
      </span>
      {added?.personal && students.length > 0 && (
        <Menu
          label={`Whose is ${file.name}`}
          value=""
          none={waits ? "Whose is it?" : "Someone else’s?"}
          of={students}
          pick={(student) => student && add([file], student)}
        />
      )}
      {waits && students.length === 0 && <span>Add the class’s names, and then this file again.</span>}
    </div>
  );
}
