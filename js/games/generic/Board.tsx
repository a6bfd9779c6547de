// The board of a game written in class: its picture, and controls for whatever cannot be clicked there.
import { useContext } from "preact/hooks";
import { PromptForm } from "../../kit/PromptForm";
import { classes } from "../../kit/Root";
import { useTable } from "../../kit/table";
import { label, said } from "../../kit/text";
import type { Args } from "../../kit/types";
import { ClicksContext, useClicks } from "./clicks";
import { Hint } from "./Hint";
import { Drawn } from "./Parts";
import { type Part, same } from "./picture";
import "./generic.css";

export function Board() {
  const picture = useTable().snapshot.picture ?? [];
  const clicks = useClicks(picture);
  // One grid or drawing stands beside the other parts, and several beside each other, as a projector is wide.
  const grids: Part[] = picture.filter(({ part }) => part === "grid" || part === "drawing");
  const beside = grids.length === 1 && picture.length > 1;
  const drawn = (parts: Part[]) => parts.map((part) => <Drawn key={part.spot} part={part} />);
  return (
    <ClicksContext.Provider value={clicks}>
      <div class="cw-stack">
        {picture.length > 0 && (
          <div class={classes("cw-felt cw-gn-table cw-shrinks", beside && "cw-gn-split")}>
            {beside && drawn(grids)}
            <div class="cw-gn-column">
              {grids.length > 1 && <div class="cw-gn-beside">{drawn(grids)}</div>}
              {drawn(picture.filter((part) => picture.length === 1 || !grids.includes(part)))}
            </div>
          </div>
        )}
        <Controls />
        <Secrets />
      </div>
    </ClicksContext.Provider>
  );
}

function Controls() {
  const { name, spot } = useTable();
  const { prompts, clickers, clicker, setClicker, leftOver, missing, cancel } = useContext(ClicksContext);
  const several = prompts.some(({ seat }) => seat !== prompts[0].seat);
  const help = [...new Set(prompts.map(({ help }) => help))].join(" ").trim();
  if (!prompts.length) return null;
  return (
    <div class="cw-gn-controls">
      {clickers.length > 1 && (
        <div class="cw-row">
          Clicks count for
          {clickers.map((seat) => (
            <button type="button" key={seat} aria-pressed={seat === clicker} onClick={() => setClicker(seat)}>
              {name(seat)}
            </button>
          ))}
        </div>
      )}
      {missing.length > 0 ? (
        <div class="cw-row">
          <b role="status">Now choose the {missing[0]}.</b>
          <button type="button" onClick={cancel}>
            Cancel
          </button>
        </div>
      ) : (
        help && <p class="cw-soft">{help}</p>
      )}
      {prompts
        .map(leftOver)
        .filter(({ choices }) => choices.length)
        .map((prompt) => (
          <div key={prompt.seat + prompt.move} class="cw-gn-move" {...spot(`move:${prompt.move}`)}>
            <PromptForm prompt={prompt} given={prompt.given} named={several} />
          </div>
        ))}
      <Hint />
    </div>
  );
}

/** What the picture cannot show, since it is drawn from a view. */
function Secrets() {
  const { snapshot, view, name, spot } = useTable<Args, Args>();
  const hidden = Object.entries(snapshot.secrets ?? {}).filter(
    ([key, value]) => key !== "players" && !same(value, view[key]),
  );
  const told = (value: unknown, inside = false): string => {
    if (typeof value === "string") return name(value);
    if (value === null || typeof value !== "object") return said(value);
    const items = Object.entries(value).map(
      ([key, item]) => (Array.isArray(value) ? "" : `${name(key)}: `) + told(item, true),
    );
    return inside ? `(${items.join(", ")})` : items.join(", ") || "none";
  };
  if (!hidden.length) return null;
  return (
    <details class="cw-gn-secrets" open={snapshot.everything} {...spot("secrets")}>
      <summary>Behind the scenes</summary>
      <div>
        {hidden.map(([key, value]) => (
          <p key={key}>
            <b>{label(key)}</b> {told(value)}
          </p>
        ))}
      </div>
    </details>
  );
}
