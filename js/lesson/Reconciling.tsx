import { useTable } from "../kit/table";
import type { Reconciled, Requests } from "../protocol";

const OFFERS: Record<string, string> = {
  mine: "Use my edited lesson as it was",
  written: "Use the lesson without my edits",
  both: "Put my edits into this cell's lesson",
  ok: "OK",
};

/** What has become of the edits, now that the lesson's cell has run again. */
export function Reconciling({ text, clashes, offers }: Reconciled) {
  const { send } = useTable();
  return (
    <section class="cw-notice cw-warn cw-lesson-notice" aria-label="Your edits">
      <p>{text}</p>
      {clashes.map((clash) => (
        <p>• {clash}</p>
      ))}
      <div class="cw-row">
        {["ok", ...offers].map((version) => (
          <button type="button" onClick={() => send("prefer", { version } as Requests["prefer"])}>
            {OFFERS[version]}
          </button>
        ))}
      </div>
    </section>
  );
}
