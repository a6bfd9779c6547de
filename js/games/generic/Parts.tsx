// How each part of a picture looks.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { arrows, Die, Fit } from "../../kit/pieces";
import { classes } from "../../kit/Root";
import { useTable } from "../../kit/table";
import { label, said } from "../../kit/text";
import { useTarget } from "./clicks";
import type { Part } from "./picture";

const COLOURS = 6;
const MOST_COUNTERS = 40;

export function Drawn({ part }: { part: Part }) {
  const { spot } = useTable();
  return (
    <div class={`cw-gn-part cw-gn-${part.part}`} {...spot(part.spot)}>
      {(part.label || part.part === "hand") && <h3>{part.label || "Hand"}</h3>}
      {part.part === "grid" && <Grid part={part} />}
      {(part.part === "cards" || part.part === "hand") && <Cards part={part} />}
      {part.part === "track" && <Track part={part} />}
      {part.part === "die" && <DieToRoll part={part} />}
      {part.part === "score" && <Score part={part} />}
      {part.part === "text" && <p>{said(part.items[0])}</p>}
      {part.part === "row" && (
        <div class="cw-gn-beside">
          {part.parts.map((inner) => (
            <Drawn key={inner.spot} part={inner} />
          ))}
        </div>
      )}
    </div>
  );
}

/** How a value reads. A seat's id gets that seat's name and colour. */
function useFace() {
  const { snapshot } = useTable();
  return (value: unknown) => {
    const place = snapshot.seats.findIndex(({ id }) => id === value);
    if (place >= 0)
      return { text: snapshot.seats[place].name, colour: `cw-gn-seat cw-gn-${place % COLOURS}` };
    return { text: value === null ? "" : said(value), colour: "" };
  };
}

function Face({ text }: { text: string }) {
  return (
    <span class={[...text].length > 2 ? "cw-gn-words" : "cw-gn-sign"}>
      <Fit text={text} />
    </span>
  );
}

interface ItemProps {
  part: Part;
  place: number;
  name: string;
  look: string;
  /** In a grid or on a track only one item is a tab stop, and the arrow keys do the rest. */
  stop?: [number, (place: number) => void];
  children: ComponentChildren;
}

/** A square, a card, a space or a die. It is a button if its part makes a move. */
function Item({ part, place, name, look, stop, children }: ItemProps) {
  const spot = useTable().spot(`${part.spot}:${place}`);
  const { legal, picked, click } = useTarget()(part, place);
  const marked = part.marked.includes(place);
  const style = classes("cw-gn-item", look, marked && "cw-gn-marked", legal && "cw-gn-legal");
  const spoken = marked ? `${name}, marked` : name;
  if (!part.move) {
    return (
      <div class={style} role="img" aria-label={spoken} {...spot}>
        {children}
      </div>
    );
  }
  return (
    <button
      type="button"
      class={style}
      aria-label={spoken}
      aria-disabled={!legal}
      aria-pressed={picked || undefined}
      tabIndex={!stop || stop[0] === place ? 0 : -1}
      data-cell=""
      data-focus={legal ? "" : undefined}
      onFocus={() => stop?.[1](place)}
      onClick={click}
      {...spot}
    >
      {children}
    </button>
  );
}

function useStop(count: number): [number, (place: number) => void] {
  const [place, setPlace] = useState(0);
  return [place < count ? place : 0, setPlace];
}

/** Whether the last move changed a square. */
function useChanged(texts: string[]) {
  const { step } = useTable().snapshot;
  const seen = useRef({ step, texts, before: texts });
  const last = seen.current;
  const before = last.step === step ? last.before : last.step === step - 1 ? last.texts : texts;
  seen.current = { step, texts, before };
  return (place: number) => texts[place] !== "" && texts[place] !== before[place];
}

function Grid({ part }: { part: Part }) {
  const faces = part.items.map(useFace());
  const changed = useChanged(faces.map(({ text }) => text));
  const stop = useStop(faces.length);
  const { columns } = part;
  const size = { "--cw-columns": columns, "--cw-rows": Math.ceil(faces.length / columns) || 1 };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class="cw-gn-squares" style={size} onKeyDown={arrows(columns)}>
      {faces.map(({ text, colour }, place) => (
        <Item
          part={part}
          place={place}
          stop={stop}
          name={`Row ${Math.floor(place / columns) + 1}, column ${(place % columns) + 1}: ${text || "empty"}`}
          look={classes(
            "cw-fits",
            text ? "cw-gn-tile" : "cw-gn-empty",
            colour,
            changed(place) && "cw-gn-last",
          )}
        >
          {text && <Face text={text} />}
        </Item>
      ))}
    </div>
  );
}

function Cards({ part }: { part: Part }) {
  const face = useFace();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class={classes("cw-gn-line", part.items.length > 9 && "cw-gn-many")} onKeyDown={arrows(1)}>
      {part.items.map((card, place) => {
        const { text, colour } = face(card);
        const side = card === null ? "cw-gn-back" : "cw-gn-tile";
        return (
          <Item
            part={part}
            place={place}
            name={card === null ? `Card ${place + 1}, face down` : `Card ${text}`}
            look={classes("cw-fits cw-gn-playing", side, colour, /[♥♦]/.test(text) && "cw-gn-red")}
          >
            {text && <Face text={text} />}
          </Item>
        );
      })}
      {!part.items.length && (
        <div class="cw-gn-item cw-gn-playing cw-gn-empty" role="img" aria-label="No cards" />
      )}
    </div>
  );
}

function Track({ part }: { part: Part }) {
  const face = useFace();
  const last = part.items.length - 1;
  const stop = useStop(last + 1);
  // A piece that has overshot an end stands on that end.
  const on = (place: number) =>
    Object.entries(part.by_name)
      .filter(([, at]) => typeof at === "number" && Math.min(Math.max(at, 0), last) === place)
      .map(([piece]) => face(piece));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class="cw-gn-line" onKeyDown={arrows(1)}>
      {part.items.map((space, place) => {
        const title = face(space).text || String(place);
        const pieces = on(place);
        return (
          <Item
            part={part}
            place={place}
            stop={stop}
            name={[`Space ${title}`, ...pieces.map(({ text }) => text)].join(", ")}
            look="cw-fits cw-gn-space cw-gn-empty"
          >
            <small>
              <Fit text={title} />
            </small>
            {pieces.map(({ text, colour }) => (
              <b key={text} class={`cw-gn-piece cw-arrives ${colour}`}>
                <Fit text={text} />
              </b>
            ))}
          </Item>
        );
      })}
    </div>
  );
}

function DieToRoll({ part }: { part: Part }) {
  const { move } = part;
  const value = part.items[0] as number | null;
  const name = `Die: ${value ?? "not rolled"}`;
  return (
    <Item part={part} place={0} name={move ? `${label(move)}. ${name}` : name} look="cw-gn-cube">
      <Die value={value} sides={value && value > 6 ? value : 6} />
    </Item>
  );
}

function Score({ part }: { part: Part }) {
  const { spot } = useTable();
  const face = useFace();
  const entries = Object.entries(part.by_name);
  const only = entries.length === 1 ? entries[0][1] : null;
  const counters = Number.isInteger(only) && Number(only) <= MOST_COUNTERS ? Number(only) : 0;
  return (
    <div class="cw-gn-line">
      {entries.map(([name, value]) => (
        <p key={name} class={`cw-card cw-gn-points ${face(name).colour}`} {...spot(`${part.spot}:${name}`)}>
          <span>{face(name).text}</span> <b>{face(value).text || "–"}</b>
        </p>
      ))}
      {counters > 0 && (
        <div class="cw-gn-counters">
          {Array.from({ length: counters }, () => (
            <i />
          ))}
        </div>
      )}
    </div>
  );
}
