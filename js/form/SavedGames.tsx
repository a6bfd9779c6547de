// The saved games: the latest few, and on request all of them by class and date.
import { useEffect, useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { saveFile } from "../kit/files";
import { type Link, type Send, sender } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import { counted, dated } from "../kit/text";
import type { FormState, Problem, Requests, SavedGame, Sitting } from "../protocol";

const MOST_NAMES = 5;

export function SavedGames({ link, form: { recent, saved } }: { link: Link; form: FormState }) {
  const [problem, setProblem] = useState<Problem>();
  const [open, setOpen] = useState(false);
  const [all, setAll] = useState<Sitting[]>([]);
  const send = sender(link, setProblem);
  useEffect(() => {
    if (open) link.ask("saves", {}).then(({ result }) => setAll(result ?? []));
  }, [open, saved, recent[0]?.when]);
  if (!saved) return null;
  const groups = [...new Set(all.map(({ group }) => group))].sort((a, b) => +!a - +!b || a.localeCompare(b));
  const row = (sitting: Sitting) => <Row key={sitting.resume} sitting={sitting} send={send} classed={open} />;
  return (
    <section class="cw-card cw-stack cw-form-wide" aria-label="Saved games">
      <div class="cw-row">
        <h3 class="cw-label">Saved games</h3>
        {(open || saved > recent.length) && (
          <button type="button" class="cw-quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? "Show the latest" : `Show all ${saved}`}
          </button>
        )}
      </div>
      {problem && <ProblemNote problem={problem} onDismiss={() => setProblem(undefined)} />}
      <div class="cw-saved">
        {open
          ? groups.map((group) => (
              <>
                <h4>{group || "No class"}</h4>
                {all.filter((one) => one.group === group).map(row)}
              </>
            ))
          : recent.map(row)}
      </div>
    </section>
  );
}

function about({ players, steps, ending }: SavedGame): string {
  const more = players.length > MOST_NAMES ? ` and ${players.length - MOST_NAMES} more` : "";
  const state = `${ending ? "finished" : "unfinished"} after ${counted(steps, "move")}`;
  return `${players.slice(0, MOST_NAMES).join(", ")}${more}: ${state}`;
}

function Row({ sitting, send, classed }: { sitting: Sitting; send: Send; classed: boolean }) {
  const { group, games, room, resume, answers } = sitting;
  const confirm = useConfirm();
  const [more, setMore] = useState(false);
  const files = games.map(({ file }) => file);
  const finished = games.filter(({ ending }) => ending).length;
  const when = dated(sitting.when);
  const download = (text: string, what: Requests["save_results"]["what"]) => (
    <button type="button" onClick={async () => saveFile(await send("save_results", { files, what }))}>
      {text}
    </button>
  );
  const remove = async () => {
    const why = `This cannot be undone.${group && ` The class book of ${group} keeps its record.`}`;
    const what = games.length > 1 ? `these ${games.length} games` : "this game";
    if (await confirm(why, `Delete ${what}`)) send("delete_saves", { files });
  };
  const tables = new Set(games.map(({ table }) => table)).size;
  return (
    <div class="cw-stack">
      <div class="cw-row">
        <span>
          <b>{[!classed && group, when].filter(Boolean).join(" · ")}</b>{" "}
          {games.length > 1
            ? `${counted(tables, "table")}: ${finished} of ${games.length} games finished`
            : about(games[0])}
        </span>
        <button type="button" onClick={() => send("resume", { file: resume })}>
          {room || finished < games.length ? "Resume" : "Open"}
        </button>
        {download("Results", "scores")}
        <button type="button" class="cw-quiet" aria-expanded={more} onClick={() => setMore(!more)}>
          More
        </button>
      </div>
      {more && (
        <div class="cw-stack cw-saved-more">
          <div class="cw-row">
            {finished > 0 && download("Download details", "details")}
            {answers && download("Download answers", "answers")}
            <button type="button" onClick={remove}>
              Delete
            </button>
          </div>
          {games.length > 1 &&
            games.map((game) => (
              <div class="cw-row">
                <span>
                  Table {game.table}. {about(game)}
                </span>
                <button type="button" onClick={() => send("resume", { file: game.file })}>
                  Open
                </button>
              </div>
            ))}
        </div>
      )}
    </div>
  );
}
