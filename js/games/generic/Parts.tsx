// How each part of a picture looks.
import { useMemo, useRef, useState } from "preact/hooks";
import { Fit } from "../../kit/Fit";
import { arrows, Die } from "../../kit/pieces";
import { classes } from "../../kit/Root";
import { useTable } from "../../kit/table";
import { label, said } from "../../kit/text";
import { widest } from "../../kit/words";
import { useTarget } from "./clicks";
import { COLOUR_NAMES, Disc, Face, Item, LONGEST_ON_PIECE, useFace, useStop } from "./Item";
import type { Part } from "./picture";

/** In ems. A grid with a wider word has cards in place of squares. */
const WIDEST_IN_SQUARE = 3.4;
const MOST_COUNTERS = 40;
const PLAYING_CARD = /^(\d{1,2}|[AJQK])([♠♥♦♣])\uFE0F?$/;

export function Drawn({ part }: { part: Part }) {
  const { spot } = useTable();
  return (
    <div class={`cw-gn-part cw-gn-${part.part}`} {...spot(part.spot)}>
      {(part.label || part.part === "hand") && <h3>{part.label || "Hand"}</h3>}
      {part.part === "grid" && <Grid part={part} />}
      {(part.part === "cards" || part.part === "hand") && <Cards part={part} />}
      {part.part === "track" && <Track part={part} />}
      {(part.part === "die" || part.part === "dice") && <Dice part={part} />}
      {part.part === "drawing" && <Drawing part={part} />}
      {part.part === "score" && <Score part={part} />}
      {part.part === "text" && <p>{said(part.items[0])}</p>}
      {part.part === "row" && (
        <div
          class={classes("cw-gn-beside", part.parts.every((inner) => inner.part === "die") && "cw-gn-throw")}
        >
          {part.parts.map((inner) => (
            <Drawn key={inner.spot} part={inner} />
          ))}
        </div>
      )}
    </div>
  );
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
  const face = useFace();
  const target = useTarget();
  const faces = part.items.map((item, place) => face(item, part.colours[place]));
  const changed = useChanged(faces.map(({ spoken }) => spoken));
  const stop = useStop(faces.length);
  const [over, setOver] = useState(-1);
  const { columns, lines } = part;
  const rows = Math.ceil(faces.length / columns) || 1;
  const lineOf = (place: number) => (lines === "rows" ? Math.floor(place / columns) : place % columns);
  const firsts = lines
    ? faces.map((_, n) => n).filter((n) => (lines === "rows" ? !(n % columns) : n < columns))
    : [];
  const follow = ({ currentTarget, target }: Event) => {
    const place = [...(currentTarget as Element).children].findIndex((cell) => cell.contains(target as Node));
    if (place >= 0) setOver(lineOf(place));
  };
  const words = [...new Set(faces.flatMap(({ text, colour }) => (colour ? [] : text)))].join(" ");
  const widestWord = useMemo(() => widest(words), [words]);
  const wordy = widestWord > WIDEST_IN_SQUARE;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div
      class={classes("cw-gn-squares", lines && "cw-gn-by-line", wordy && "cw-gn-wordy")}
      style={{
        "--cw-columns": columns,
        "--cw-rows": rows,
        "--cw-widest": wordy ? widestWord.toFixed(1) : undefined,
      }}
      tabIndex={wordy && !part.move ? 0 : undefined}
      onKeyDown={arrows(columns)}
      onPointerOver={lines ? follow : undefined}
      onPointerLeave={() => setOver(-1)}
    >
      {faces.map(({ text, brief, colour, spoken }, place) => (
        <Item
          part={part}
          place={place}
          stop={stop}
          name={`Row ${Math.floor(place / columns) + 1}, column ${(place % columns) + 1}: ${spoken || "empty"}`}
          look={classes(
            "cw-fits",
            text && !colour ? "cw-gn-tile" : "cw-gn-empty",
            changed(place) && "cw-gn-last",
          )}
        >
          {colour ? <Disc text={text} brief={brief} colour={colour} /> : text && <Face text={text} />}
        </Item>
      ))}
      {firsts.map((place, line) => {
        const { legal, picked } = target(part, place);
        const span = `${line + 1} / span 1`;
        return (
          legal && (
            <i
              class={classes("cw-gn-band", line === over && "cw-gn-over", picked && "cw-gn-picked")}
              style={lines === "rows" ? { gridRow: span } : { gridColumn: span }}
            />
          )
        );
      })}
    </div>
  );
}

function Cards({ part }: { part: Part }) {
  const face = useFace();
  const many = part.items.length > 9;
  const isLong = (text: string) => text.length > 5 && !PLAYING_CARD.test(text);
  // A few cards are all one size, and so are their words.
  const allLong = !many && part.items.some((card) => isLong(face(card).text));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class={classes("cw-gn-line", many && "cw-gn-many")} onKeyDown={arrows(1)}>
      {part.items.map((card, place) => {
        const { text, colour, spoken } = face(card, part.colours[place]);
        const owner = face(part.colours[place] ?? "");
        const [, rank, suit] = PLAYING_CARD.exec(text) ?? [];
        return (
          <Item
            part={part}
            place={place}
            name={card === null ? `Card ${place + 1}, face down` : `Card ${spoken}`}
            look={classes(
              "cw-fits cw-gn-playing",
              card === null ? "cw-gn-back" : "cw-gn-tile",
              colour,
              !colour && /[♥♦]/.test(text) && "cw-gn-red-suit",
              (allLong || isLong(text)) && "cw-gn-long",
            )}
          >
            {suit ? (
              <span class="cw-gn-suited">
                <b>{rank}</b>
                {`${suit}\uFE0E`}
              </span>
            ) : (
              text && <Face text={text} />
            )}
            {colour && spoken !== text && (
              <small>{owner.text.length > LONGEST_ON_PIECE ? owner.brief : owner.text}</small>
            )}
          </Item>
        );
      })}
      {!part.items.length && (
        <div class="cw-gn-item cw-gn-playing cw-gn-empty" role="img" aria-label="No cards" />
      )}
    </div>
  );
}

/** A game's own SVG. It is only ever an image, so nothing in it can run, and our buttons lie over it. */
function Drawing({ part }: { part: Part }) {
  const face = useFace();
  const faces = part.items.map((item, place) => face(item, part.colours[place]));
  const changed = useChanged(faces.map(({ spoken }) => spoken));
  const stop = useStop(faces.length);
  if (!part.drawing) return null;
  const { image, ratio, places } = part.drawing;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class="cw-gn-sheet" style={{ "--cw-ratio": ratio }} onKeyDown={arrows(1)}>
      <img src={image} alt={part.label || "The board"} draggable={false} />
      {places.map(({ name, box, round }, place) => {
        const { text, brief, colour, spoken } = faces[place];
        const [left, top, width, height] = box.map((share) => `${100 * share}%`);
        return (
          <Item
            part={part}
            place={place}
            id={name}
            stop={stop}
            box={{ left, top, width, height }}
            name={spoken ? `${name}: ${spoken}` : name}
            look={classes("cw-fits cw-gn-place", round && "cw-gn-round", changed(place) && "cw-gn-last")}
          >
            {colour ? <Disc text={text} brief={brief} colour={colour} /> : text && <Face text={text} />}
          </Item>
        );
      })}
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
      .map(([piece]) => face(piece, COLOUR_NAMES.includes(piece) ? piece : ""));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class="cw-gn-line" onKeyDown={arrows(1)}>
      {part.items.map((space, place) => {
        const { text, colour } = face(space, part.colours[place]);
        const title = text || String(place);
        const pieces = on(place);
        return (
          <Item
            part={part}
            place={place}
            stop={stop}
            name={[`Space ${title}`, ...pieces.map(({ text }) => text)].join(", ")}
            look={classes("cw-fits cw-gn-space cw-gn-empty", colour)}
          >
            <small>
              <Fit text={title} />
            </small>
            {pieces.map(({ text, brief, colour }) => (
              <b key={text} class={`cw-gn-piece cw-arrives ${colour}`} title={text}>
                <Fit text={text.length > LONGEST_ON_PIECE ? brief : text} />
              </b>
            ))}
          </Item>
        );
      })}
    </div>
  );
}

function Dice({ part }: { part: Part }) {
  const { move } = part;
  const values = part.items as (number | null)[];
  const sides = Math.max(6, ...values.map((value) => Number(value) || 0));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus between the buttons inside
    <div class="cw-gn-line" onKeyDown={arrows(1)}>
      {values.map((value, place) => {
        const name = `Die${values.length > 1 ? ` ${place + 1}` : ""}: ${value ?? "not rolled"}`;
        return (
          <Item part={part} place={place} name={move ? `${label(move)}. ${name}` : name} look="cw-gn-cube">
            <Die value={value} sides={sides} />
          </Item>
        );
      })}
    </div>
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
