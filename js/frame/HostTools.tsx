import { useState } from "preact/hooks";
import { type Download, FileButton, saveFile, upload } from "../kit/files";
import { ProblemNote } from "../kit/ProblemNote";
import { label } from "../kit/PromptForm";
import { useTable } from "../kit/table";
import { HOST, type HostSnapshot, type Problem } from "../kit/types";
import type { DrawerName } from "./Drawer";

export function HostTools({
  snapshot,
  open,
}: {
  snapshot: HostSnapshot;
  open(name: DrawerName | null): void;
}) {
  const { send, play, link, showSeat } = useTable();
  const [asking, ask] = useState<{ question: string; yes: string; action(): void }>();
  const [problem, setProblem] = useState<Problem>();
  const over = snapshot.outcome !== null;

  /** A button that closes the drawer. Until the game is over, one with a question asks it first. */
  const tool = (text: string, act: () => unknown, question?: string) => {
    const action = () => {
      open(null);
      act();
    };
    return (
      <button
        type="button"
        onClick={() => (question && !over ? ask({ question, yes: text, action }) : action())}
      >
        {text}
      </button>
    );
  };
  const download = (text: string, what: string) =>
    tool(text, async () => saveFile(await send<Download>("download", { what })));
  const openSave = async (file: File) => {
    const { problem } = await upload(link, file, "open");
    setProblem(problem);
    if (!problem) open(null);
  };

  if (asking) {
    return (
      <div class="cw-stack" role="alert">
        <b>{asking.question}</b>
        <div class="cw-row">
          <button type="button" class="cw-primary" onClick={asking.action}>
            Yes, {asking.yes.toLowerCase()}
          </button>
          <button type="button" data-focus="" onClick={() => ask(undefined)}>
            Cancel
          </button>
        </div>
      </div>
    );
  }
  return (
    <>
      <div class="cw-row">
        {tool(
          "Show everything",
          () => send("everything"),
          "This puts every secret on the screen. Is the projector frozen?",
        )}
        {snapshot.prompts
          .filter(({ seat, optional, inputs }) => seat === HOST && optional && !inputs.length)
          .flatMap((prompt) =>
            prompt.choices.map((choice) =>
              prompt.move === "end"
                ? tool("End the game", () => play(prompt), "Ending the game shows its secrets.")
                : tool(`${label(prompt.move)} ${Object.entries(choice).flat().join(" ")}`.trim(), () =>
                    play(prompt, choice),
                  ),
            ),
          )}
        {tool(
          "Rematch",
          () => send("rematch"),
          "This game is not over. Deal a new one with the same settings?",
        )}
        {snapshot.form && tool("Back to set-up", () => send("form", { open: true }))}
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
          <input
            aria-label={`Name of ${id}`}
            defaultValue={name}
            maxLength={40}
            onChange={(event) => send("rename", { seat: id, name: event.currentTarget.value })}
          />
          <select
            aria-label={`Who plays ${name}`}
            value={bot ?? ""}
            onChange={(event) => send("bot", { seat: id, bot: event.currentTarget.value || null })}
          >
            <option value="">Person</option>
            {[...new Set([...snapshot.bots, bot ?? snapshot.bots[0]])].map((kind) => (
              <option value={kind}>{label(kind)} bot</option>
            ))}
          </select>
          {tool("Move for", () => showSeat(id))}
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
        {download("Paper kit", "kit")}
      </div>
      {problem && <ProblemNote problem={problem} />}
      <small class="cw-soft">
        A save gives away every secret.{" "}
        {snapshot.autosave
          ? `Autosaving to ${snapshot.autosave}.`
          : "This game does not autosave, so opening a save replaces it."}
      </small>
    </>
  );
}
