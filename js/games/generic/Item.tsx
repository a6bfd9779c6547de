// What all parts are made of: something to click, and what it shows.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fit } from "../../kit/Fit";
import { classes } from "../../kit/Root";
import { useTable } from "../../kit/table";
import { said } from "../../kit/text";
import { useTarget } from "./clicks";
import type { Part } from "./picture";

const SEAT_COLOURS = 6;
export const LONGEST_ON_PIECE = 10;
export const COLOUR_NAMES = "red orange yellow green blue purple pink brown black white grey".split(" ");

/** How a value reads. A seat's id gets that seat's name and colour. A colour always comes with words. */
export function useFace() {
  const { snapshot, name } = useTable();
  const seatOf = (value: unknown) => snapshot.seats.findIndex(({ id }) => id === value);
  return (value: unknown, given = "") => {
    const own = value === null ? "" : seatOf(value) < 0 ? said(value) : name(value as string);
    const seat = seatOf(given || value);
    const tint = seat < 0 ? given : seat % SEAT_COLOURS;
    const called = given && name(given);
    return {
      text: own || called,
      brief: initials(own || called, seat < 0 ? [] : snapshot.seats.map(({ name }) => name)),
      colour: tint === "" ? "" : `cw-gn-tinted cw-gn-${tint}`,
      spoken: own === called ? own : `${called} ${own}`.trim(),
    };
  };
}

/** A letter or two for a text. Among some `names`, they are its alone. */
function initials(text: string, names: string[]): string {
  const ways = [
    (name: string) => /\d{1,2}$/.exec(name)?.[0] ?? (name.length > 6 ? second(name) : ""),
    second,
    (name: string) => [...name].at(-1),
  ].map((way) => (name: string) => `${[...name][0]?.toUpperCase()}${way(name)}`);
  const own = ways.find((way) => names.every((name) => name === text || way(name) !== way(text)));
  return own?.(text) ?? `${[...text][0].toUpperCase()}${names.indexOf(text) + 1}`;
}

/** The first letter of a name's last word, or the second of its only one. */
const second = (name: string) => /\s(\S)\S*$/u.exec(name)?.[1] ?? [...name][1] ?? "";

export function Face({ text }: { text: string }) {
  return (
    <span class={[...text].length > 2 ? "cw-gn-words" : "cw-gn-sign"}>
      <Fit text={text} />
    </span>
  );
}

/** A playing piece. One that is too small for its word shows its initials. */
export function Disc({ text, brief, colour }: { text: string; brief: string; colour: string }) {
  const letters = [...text];
  if (letters.length > LONGEST_ON_PIECE) return <Disc text={brief} brief={brief} colour={colour} />;
  return (
    <span
      class={classes("cw-fits cw-gn-disc", colour, letters.length > 6 && "cw-gn-long")}
      data-brief={letters.length > 2 ? brief : undefined}
    >
      <Face text={text} />
    </span>
  );
}

interface ItemProps {
  part: Part;
  place: number;
  /** Its spot's name within the part, if that is not its place. */
  id?: string;
  name: string;
  look: string;
  box?: Record<string, string>;
  /** In a grid or on a track only one item is a tab stop, and the arrow keys do the rest. */
  stop?: [number, (place: number) => void];
  children: ComponentChildren;
}

/** A square, a card, a space, a die or a spot. It is a button if its part makes a move. */
export function Item({ part, place, id, name, look, box, stop, children }: ItemProps) {
  const spot = useTable().spot(`${part.spot}:${id ?? place}`);
  const { legal, picked, hinted, click } = useTarget()(part, place);
  const marked = part.marked.includes(place);
  const style = classes("cw-gn-item", look, marked && "cw-gn-marked", legal && "cw-gn-legal");
  const spoken = marked ? `${name}, marked` : name;
  if (!part.move) {
    return (
      <div class={style} style={box} role="img" aria-label={spoken} {...spot}>
        {children}
      </div>
    );
  }
  return (
    <button
      type="button"
      class={style}
      style={box}
      aria-label={hinted ? `${spoken}, hint` : spoken}
      aria-disabled={!legal}
      aria-pressed={picked || undefined}
      tabIndex={!stop || stop[0] === place ? 0 : -1}
      data-cell=""
      data-focus={legal ? "" : undefined}
      onFocus={() => stop?.[1](place)}
      onClick={click}
      {...spot}
      data-lit={hinted ? "" : spot["data-lit"]}
    >
      {children}
    </button>
  );
}

export function useStop(count: number): [number, (place: number) => void] {
  const [place, setPlace] = useState(0);
  return [place < count ? place : 0, setPlace];
}
