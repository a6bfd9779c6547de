// The set-up form. crosswidgets/screens/setup.py is the other half of this file.
import { useEffect, useState } from "preact/hooks";
import { FileButton, saveFile, upload } from "../kit/files";
import { type Link, sender } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import { RuleSheet } from "../kit/RuleSheet";
import { tidied } from "../kit/staging";
import type { Args, Entrant, FormState, GameUI, Problem } from "../kit/types";
import { ClassCard } from "./ClassCard";
import { OptionField } from "./OptionField";
import { Players } from "./Players";
import { SavedGames } from "./SavedGames";
import { WordsField } from "./WordsField";
import "./form.css";

const RARE = ["dictionary", "referee", "strict_spelling"];

export function Form({ game, link, form }: { game: GameUI; link: Link; form: FormState }) {
  const { sheet } = form;
  const fewest = Math.min(Math.max(sheet.seats[0], 2), sheet.seats[1]);
  const [players, setPlayers] = useState<Entrant[]>(() =>
    form.players.length ? form.players : Array.from({ length: fewest }, () => ({ name: "", bot: null })),
  );
  const [manual, setManual] = useState(form.chance === "manual");
  const [position, setPosition] = useState<Args>({});
  const [staging, setStaging] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const table = { players, position, chance: manual ? "manual" : "auto" } as const;
  const staged = Object.keys(position).length > 0;
  const [cleared, setCleared] = useState<Args | null>(null);
  const clearOrRestore = () => {
    setCleared(staged ? position : null);
    setPosition(staged ? {} : (cleared ?? {}));
  };

  const send = sender(link, setProblem);
  const setOption = (name: string, value: unknown) => void send("option", { name, value });
  const download = async (what: "kit" | "puzzle") => saveFile(await send("export", { what, ...table }));
  useEffect(() => {
    if (staging || staged) send("position", table);
    else link.ask("players", { players }, true);
  }, [JSON.stringify([position, players, staged && form.options])]);

  const fields = (rare: boolean) =>
    form.fields
      .filter(({ name }) => RARE.includes(name) === rare)
      .map((field) =>
        field.kind === "words" ? (
          <WordsField key={field.name} field={field} link={link} set={setOption} />
        ) : (
          !(field.kind === "map" && game.Editor) && (
            <OptionField key={field.name} field={field} set={setOption} />
          )
        ),
      );
  const shown = form.error ? { message: form.error } : problem;
  return (
    <div class="cw-form">
      <div class="cw-form-title cw-felt">
        <h2>{sheet.title}</h2>
        <p>{sheet.about}</p>
      </div>
      <SavedGames link={link} form={form} />
      <div class="cw-stack">
        <ClassCard link={link} form={form} />
        <Players
          players={players}
          set={setPlayers}
          seats={sheet.seats}
          bots={form.bots}
          roster={form.group?.roster}
        />
        {form.fields.length > 0 && <div class="cw-card cw-stack">{fields(false)}</div>}
        <details class="cw-card">
          <summary>More options</summary>
          <div class="cw-stack">
            {fields(true)}
            <label class="cw-row">
              <input type="checkbox" checked={manual} onChange={() => setManual(!manual)} />I enter the rolls
              and cards myself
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
        <details class="cw-card cw-form-wide" onToggle={(event) => setStaging(event.currentTarget.open)}>
          <summary>Stage a position{staged && " (in use)"}</summary>
          {(staging || staged) && (
            <div class="cw-stack">
              <game.Editor
                options={form.options}
                setOption={setOption}
                players={players.map(({ name }, place) => name.trim() || `Player ${place + 1}`)}
                position={position}
                setPosition={setPosition}
                stage={(key, value) => setPosition(tidied({ ...position, [key]: value }))}
              />
              <div class="cw-row">
                <button type="button" onClick={() => download("puzzle")}>
                  Save as a puzzle
                </button>
                <button type="button" disabled={!staged && !cleared} onClick={clearOrRestore}>
                  {staged || !cleared ? "Clear the position" : "Bring the position back"}
                </button>
              </div>
            </div>
          )}
        </details>
      )}
      <div class="cw-stack cw-form-wide">
        {sheet.notes.map((note) => (
          <p class="cw-notice cw-warn">{note}</p>
        ))}
        {shown && <ProblemNote problem={shown} />}
        <div class="cw-row">
          <button type="button" class="cw-primary cw-start" onClick={() => send("start", table)}>
            Start
          </button>
          {form.back && (
            <button type="button" onClick={() => send("form", { open: false })}>
              Back to the game
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
