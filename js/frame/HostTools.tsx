import { useState } from "preact/hooks";
import { FileButton, saveFile, upload } from "../kit/files";
import { Menu } from "../kit/Menu";
import { NameField } from "../kit/NameField";
import { ProblemNote } from "../kit/ProblemNote";
import { useTable } from "../kit/table";
import { label } from "../kit/text";
import { HOST, type HostSnapshot, type Problem, type Requests } from "../kit/types";
import type { DrawerName } from "./Drawer";
import { useRisky } from "./risky";

export function HostTools({
  snapshot,
  open,
}: {
  snapshot: HostSnapshot;
  open(name: DrawerName | null): void;
}) {
  const { send, tool, play, link, showSeat } = useTable();
  const { rematch, showEverything } = useRisky();
  const [problem, setProblem] = useState<Problem>();
  const over = snapshot.outcome !== null;

  /** A button that closes the drawer. */
  const button = (text: string, act: (called: string) => unknown) => (
    <button
      type="button"
      onClick={() => {
        open(null);
        act(text);
      }}
    >
      {text}
    </button>
  );
  const download = (text: string, what: Requests["download"]["what"]) =>
    button(text, async () => saveFile(await send("download", { what })));
  const openSave = async (file: File) => {
    const { problem } = await upload(link, file, "open", {});
    setProblem(problem);
    if (!problem) open(null);
  };

  return (
    <>
      <div class="cw-row">
        {button("Show everything", showEverything)}
        {snapshot.prompts
          .filter(({ seat, optional, inputs }) => seat === HOST && optional && !inputs.length)
          .flatMap((prompt) =>
            prompt.choices.map((choice) =>
              button(
                prompt.move === "end"
                  ? "End the game"
                  : `${label(prompt.move)} ${Object.entries(choice).flat().join(" ")}`.trim(),
                (called) => play(prompt, choice, { called }),
              ),
            ),
          )}
        {button("Rematch", rematch)}
        {snapshot.earlier && button("Bring back the last game", () => tool("bring_back"))}
        {snapshot.form && button("Back to set-up", () => send("form", { open: true }))}
      </div>
      <label class="cw-row">
        <input
          type="checkbox"
          checked={snapshot.chance === "manual"}
          onChange={(event) => send("chance", { mode: event.currentTarget.checked ? "manual" : "auto" })}
        />
        I choose the next rolls and cards
      </label>
      <h4 class="cw-label">Seats</h4>
      {snapshot.seats.map(({ id, name, bot }) => (
        <div class="cw-seat-tools" key={id}>
          <NameField
            label={`Name of ${id}`}
            name={name}
            rename={async (name) => setProblem((await link.ask("rename", { seat: id, name })).problem)}
          />
          <Menu
            label={`Who plays ${name}`}
            value={bot}
            none="Person"
            of={[...new Set([...snapshot.bots, bot ?? snapshot.bots[0]])].map((kind) => [
              kind,
              `${label(kind)} bot`,
            ])}
            pick={(kind) => send("bot", { seat: id, bot: kind || null })}
          />
          {button("Move for", () => showSeat(id))}
        </div>
      ))}
      <h4 class="cw-label">Keep and share</h4>
      <div class="cw-row">
        <button type="button" onClick={() => open("Python")}>
          Show the Python
        </button>
        <button type="button" onClick={() => open("All moves")}>
          All moves
        </button>
        {download("Download the save", "save")}
        <FileButton label="Open a save" onFile={openSave} />
        {over && download("Download a replay page", "replay")}
        {snapshot.lesson && button("Make a lesson", () => send("teach", {}))}
        {download("Paper kit", "kit")}
      </div>
      {problem && <ProblemNote problem={problem} />}
      <small class="cw-soft">
        A save gives away every secret.{" "}
        {snapshot.autosave ? `Autosaving to ${snapshot.autosave}.` : "This game does not autosave."}
      </small>
    </>
  );
}
