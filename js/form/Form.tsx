// The set-up form. crosswidgets/screens/setup.py is the other half of this file.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HomeworkButton } from "../homework/Button";
import { FileButton, saveFile, upload } from "../kit/files";
import { useFitting } from "../kit/fitting";
import { type Link, sender } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import { RuleSheet } from "../kit/RuleSheet";
import { reveal } from "../kit/reveal";
import type { FormState, GameUI, Problem, Requests } from "../kit/types";
import { ClassCard } from "./ClassCard";
import { OptionField } from "./OptionField";
import { Players } from "./Players";
import { SavedGames } from "./SavedGames";
import { SavedLessons } from "./SavedLessons";
import { Staging } from "./Staging";
import { WordsField } from "./WordsField";
import "./form.css";

const STAGED = "The game will start from the position that you have staged.";

export function Form({ game, link, form }: { game: GameUI; link: Link; form: FormState }) {
  const { sheet } = form;
  const fewest = Math.min(Math.max(sheet.seats[0], 2), sheet.seats[1]);
  // What is changed here stands in front of Python's late echo, until Python fills the form in afresh.
  const [changed, setChanged] = useState<{ filled: number; own: Requests["players"] }>();
  const { filled } = form;
  const own = changed?.filled === filled ? changed.own : {};
  const change = (part: Requests["players"]) => setChanged({ filled, own: { ...own, ...part } });
  const blank = Array.from({ length: fewest }, (_, at) => ({ name: "", bot: null, seat: `s${at}` }));
  const players = own.players ?? (form.players.length ? form.players : blank);
  const position = own.position ?? form.position;
  const manual = (own.chance ?? form.chance) === "manual";
  const [staging, setStaging] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const [view, setView] = useState<unknown>();
  const checked = staging || form.staged;

  const send = sender(link, setProblem);
  const setOption = (name: string, value: unknown) => void send("option", { name, value });
  const download = async (what: "kit" | "puzzle") => saveFile(await send("export", { what, ...own }));
  const restage = async (how: Requests["restage"]["do"], file?: File) => {
    const asked = file ? upload(link, file, "restage", { do: how }) : link.ask("restage", { do: how });
    setProblem((await asked).problem);
  };
  useLayoutEffect(() => {
    if (checked) send("position", own).then((dealt) => setView(dealt?.view));
    else if (Object.keys(own).length) link.ask("players", own, true);
  }, [JSON.stringify([own, filled, checked && form.options])]);

  const fields = (advanced: boolean) =>
    form.fields
      .filter((field) => field.advanced === advanced)
      .map((field) =>
        field.kind === "words" ? (
          <WordsField key={field.name + filled} field={field} link={link} set={setOption} />
        ) : (
          !(field.kind === "map" && game.Editor) && (
            <OptionField key={field.name + filled} field={field} set={setOption} />
          )
        ),
      );
  const screen = useFitting();
  const notes = useRef<HTMLDivElement>(null);
  const start = async () => {
    await send("start", own);
    // If the form is still there, it has something to say.
    requestAnimationFrame(() =>
      notes.current?.querySelector(".cw-problem")?.scrollIntoView({ block: "nearest" }),
    );
  };
  const shown = form.error ? { message: form.error } : problem;
  return (
    <div ref={screen} class="cw-form">
      <div class="cw-felt cw-form-band" />
      <div class="cw-form-title">
        <h2>{sheet.title}</h2>
        <p aria-hidden={form.staged}>{sheet.about}</p>
        {form.staged && <p class="cw-form-staged">{STAGED}</p>}
      </div>
      <div class="cw-form-body">
        <SavedGames link={link} form={form} />
        <SavedLessons lessons={form.lessons} send={send} />
        <div class="cw-stack">
          <ClassCard link={link} form={form} />
          <Players
            players={players}
            set={(players) => change({ players })}
            seats={sheet.seats}
            bots={form.bots}
            roster={form.group?.roster}
          />
          {form.fields.some(({ advanced }) => !advanced) && (
            <div class="cw-card cw-stack">{fields(false)}</div>
          )}
          {form.homework && (
            <div class="cw-row">
              <HomeworkButton link={link} kind="homework" label="Homework from these words" />
            </div>
          )}
          <details class="cw-card" onToggle={reveal}>
            <summary>More options</summary>
            <div class="cw-stack">
              {fields(true)}
              <label class="cw-row">
                <input
                  type="checkbox"
                  checked={manual}
                  onChange={() => change({ chance: manual ? "auto" : "manual" })}
                />
                I enter the rolls and cards myself
              </label>
              <div class="cw-row">
                <FileButton
                  label="Open a save or puzzle"
                  onFile={async (file) => setProblem((await upload(link, file, "open", {})).problem)}
                />
                <button type="button" onClick={() => download("kit")}>
                  Paper kit
                </button>
              </div>
            </div>
          </details>
        </div>
        <section class="cw-card cw-form-rules" aria-label={`Rules of ${sheet.title}`}>
          <div tabIndex={0}>
            <h3 class="cw-label">Rules</h3>
            <RuleSheet sheet={sheet} />
          </div>
        </section>
        {game.Editor && (
          <Staging
            {...{ form, players, position, view, setOption, restage }}
            Editor={game.Editor}
            setPosition={(position) => change({ position })}
            open={staging}
            setOpen={setStaging}
            savePuzzle={() => download("puzzle")}
          />
        )}
      </div>
      <div class="cw-row cw-form-go">
        <button type="button" class="cw-start" onClick={start}>
          Start
        </button>
        {form.back && (
          <button type="button" onClick={() => send("form", { open: false })}>
            Back to the game
          </button>
        )}
      </div>
      <div ref={notes} class="cw-stack cw-form-notes">
        {sheet.notes.map((note) => (
          <p class="cw-notice cw-warn">{note}</p>
        ))}
        {shown && <ProblemNote problem={shown} />}
      </div>
    </div>
  );
}
