import { Menu } from "../kit/Menu";
import { IconButton } from "../kit/pieces";
import { useTable } from "../kit/table";

/** Undo and redo, the slider that scrubs this board alone, pause, and whose view is shown. */
export function Timeline() {
  const { snapshot, send, tool, showSeat } = useTable();
  const { step, steps, live, paused, seats } = snapshot;
  const runs = !snapshot.outcome && (paused || snapshot.clock || seats.some(({ bot }) => bot));
  return (
    <div class="cw-row cw-timeline">
      <IconButton icon="undo" label="Undo" disabled={!steps} onClick={() => tool("undo")} />
      <IconButton icon="redo" label="Redo" disabled={!snapshot.redo} onClick={() => tool("redo")} />
      <input
        type="range"
        aria-label="Timeline"
        min={0}
        max={steps}
        value={step}
        onInput={(event) => send("step", { step: Number(event.currentTarget.value) })}
      />
      <span class="cw-soft">{live ? `Move ${step}` : `Move ${step} of ${steps}`}</span>
      {!live && (
        <>
          <button type="button" onClick={() => send("play_on", {})}>
            Play on from here
          </button>
          <button type="button" class="cw-primary" onClick={() => send("step", { step: steps })}>
            Back to now
          </button>
        </>
      )}
      {runs && live && (
        <button
          type="button"
          class={paused ? "cw-waiting" : "cw-quiet"}
          onClick={() => send("pause", { on: !paused })}
        >
          {paused ? "Paused: resume" : "Pause"}
        </button>
      )}
      <Menu
        label="View as"
        value={snapshot.viewer}
        none="Public view"
        of={seats.map(({ id, name }) => [id, `${name}’s view`])}
        pick={(seat) => showSeat(seat || null)}
      />
    </div>
  );
}
