import { type Download, saveFile } from "../kit/files";
import { classes } from "../kit/Root";
import { useTable } from "../kit/table";
import type { HostSnapshot } from "../kit/types";

/** What the host should know, each with the one thing to do about it. */
export function Notices({ snapshot }: { snapshot: HostSnapshot }) {
  const { send } = useTable();
  const offer = (label: string, action: () => void) => (
    <button type="button" onClick={action}>
      {label}
    </button>
  );
  const download = offer("Download", async () =>
    saveFile(await send<Download>("download", { what: "save" })),
  );
  const offers: Record<string, unknown> = {
    resumed: offer("New game", () => send("rematch")),
    seen: offer("New deal", () => send("rematch")),
    unsaved: download,
    refused: [
      offer("Go on from just before it", () => send("edited")),
      offer("Start anew", () => send("edited", { anew: true })),
    ],
  };
  return (
    <>
      {snapshot.notices.map(({ key, text, kind }) => (
        <div
          key={key}
          class={classes(
            "cw-notice",
            /error|unsaved/.test(kind) && "cw-bad",
            /seen|refused/.test(kind) && "cw-warn",
          )}
          role="status"
        >
          <span>{text}</span>
          {offers[kind]}
          <button
            type="button"
            class="cw-quiet"
            aria-label="Dismiss"
            onClick={() => send("dismiss", { key })}
          >
            ✕
          </button>
        </div>
      ))}
      {snapshot.temporary && (snapshot.step === 0 || snapshot.outcome) && (
        <div class="cw-notice">
          <span>Files on Binder are temporary. Download the game to keep it.</span>
          {download}
        </div>
      )}
    </>
  );
}
