import { useState } from "preact/hooks";
import { saveFile } from "../kit/files";
import { classes } from "../kit/Root";
import { useTable } from "../kit/table";
import type { HostSnapshot } from "../kit/types";
import { useRisky } from "./risky";

/** What the host should know, each with the one thing to do about it. */
export function Notices({ snapshot }: { snapshot: HostSnapshot }) {
  const { send, tool } = useTable();
  const { rematch, newDeal, showEverything } = useRisky();
  // Binder's warning comes back once, when the game ends.
  const stage = snapshot.outcome ? "over" : "playing";
  const [warned, setWarned] = useState("");
  const dismiss = (action: () => void) => (
    <button type="button" class="cw-quiet" aria-label="Dismiss" onClick={action}>
      ✕
    </button>
  );
  const offer = (label: string, action: (called: string) => void) => (
    <button type="button" onClick={() => action(label)}>
      {label}
    </button>
  );
  const download = offer("Download", async () => saveFile(await send("download", { what: "save" })));
  const offers: Record<string, unknown> = {
    resumed: offer("New game", rematch),
    seen: offer("New deal", newDeal),
    replaced: offer("Bring it back", () => tool("bring_back")),
    unsaved: download,
    refused: [
      offer("Go on from just before it", () => send("edited", { anew: false })),
      offer("Start anew", () => send("edited", { anew: true })),
    ],
  };
  return (
    <>
      {snapshot.notices.map(({ key, text, kind, detail, hidden }) => (
        <div
          key={key}
          class={classes(
            "cw-notice",
            /error|unsaved/.test(kind) && "cw-bad",
            /seen|refused/.test(kind) && "cw-warn",
          )}
          role="status"
        >
          <span>{detail ? `${text}\n${detail}` : text}</span>
          {hidden && offer("Show the detail", showEverything)}
          {offers[kind]}
          {dismiss(() => send("dismiss", { key }))}
        </div>
      ))}
      {snapshot.temporary && warned !== stage && (
        <div class="cw-notice">
          <span>Files on Binder are temporary. Download the game to keep it.</span>
          {download}
          {dismiss(() => setWarned(stage))}
        </div>
      )}
    </>
  );
}
