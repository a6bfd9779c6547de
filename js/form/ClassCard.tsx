// The class that is to play: pick or make one, give its names, see its report, and play its misses.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Enrol } from "../book/Enrol";
import { FileButton, upload } from "../kit/files";
import { type Link, sender } from "../kit/link";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import { counted } from "../kit/text";
import type { FormState, Group, Problem } from "../protocol";

/** No class has this name, since a name is never only a space. */
const NEW = " ";

export function ClassCard({ link, form: { groups, group } }: { link: Link; form: FormState }) {
  const [problem, setProblem] = useState<Problem>();
  const [name, setName] = useState<string | null>(null);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), [name === null]);
  const send = sender(link, setProblem);
  const finish = (problem?: Problem) => {
    setProblem(problem);
    if (!problem) setName(null);
  };
  const pick = async (name: string) => finish((await link.ask("group", { name })).problem);
  return (
    <section class="cw-card cw-stack" aria-label="Class">
      <div class="cw-row">
        <h3 class="cw-label">Class</h3>
        <Menu
          label="Class that plays"
          value={name === null ? group?.name : NEW}
          none="No class"
          of={[...groups, [NEW, "New class…"]]}
          pick={(picked) => (picked === NEW ? setName("") : pick(picked))}
        />
        {name === null &&
          (group ? (
            <button type="button" onClick={() => send("book_open", { open: true })}>
              Class report
            </button>
          ) : (
            <small class="cw-soft">A class keeps its results from week to week.</small>
          ))}
      </div>
      {name !== null && (
        <form
          class="cw-row"
          onSubmit={(event) => {
            event.preventDefault();
            pick(name);
          }}
        >
          <input
            ref={box}
            aria-label="Name of the class"
            placeholder="7B"
            required
            maxLength={40}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit">Make the class</button>
          <FileButton
            label="Restore a class"
            onFile={async (file) =>
              finish((await upload(link, file, "book_add", { file: file.name })).problem)
            }
          />
        </form>
      )}
      {name === null && group && (
        <details key={group.name} open={!group.roster.length || undefined}>
          <summary>{counted(group.roster.length, "student")}</summary>
          <div class="cw-stack">
            <p class="cw-soft">
              {group.roster.join(", ") || "Give their names once. They then pick theirs on the phone."}
            </p>
            <Enrol link={link} />
          </div>
        </details>
      )}
      {name === null && group?.missed && (
        <Menu
          caption="Words that the class has missed"
          value={group.misses}
          of={[
            ["none", "Leave them for now"],
            ["alone", "Play the misses"],
            ["mixed", "Mix the misses in with my words"],
          ]}
          pick={(how) => send("misses", { how: how as Group["misses"] })}
        />
      )}
      {group && group.revising.length > 0 && (
        <details>
          <summary>{counted(group.revising.length, "word")} to revise</summary>
          {group.revising.join(", ")}
        </details>
      )}
      {problem && <ProblemNote problem={problem} />}
    </section>
  );
}
