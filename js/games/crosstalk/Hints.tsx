// The Hint Board: its six symbols, drawing a hint, and reading one.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../kit/Root";
import { capitals, label } from "../../kit/text";
import { type Mark, readSlot, TEAMS, type Team, TITLE, useCrossTalk } from "./view";

const SYMBOLS: Record<string, string> = {
  combine: "M3 12h18M8 7l-5 5 5 5m8-10 5 5-5 5",
  ignore: "m5 5 14 14m0-14L5 19",
  emphasis: "M12 4a8 8 0 1 0 .01 0",
  opposite: "M16 4H9v16h7",
  synonym: "M9 4H4v16h5m6-16h5v16h-5",
  partial: "M18 4 6 20",
};

export type Sketch = ReturnType<typeof useSketch>;

/** The hint that the giver is drawing. It stays in the browser until it is passed to the team. */
export function useSketch() {
  const offer = useCrossTalk().prompt("hint");
  const [started, setStarted] = useState(false);
  const [marks, setMarks] = useState<Mark[]>([]);
  const [symbol, setSymbol] = useState("emphasis");
  // The COMBINE that clicks are adding to.
  const [joining, setJoining] = useState<Mark>();
  const without = (mark?: Mark) => marks.filter((other) => other !== mark);

  function join(slot: string) {
    const before = joining && marks.includes(joining) ? joining.slots : [];
    const slots = before.includes(slot) ? before.filter((other) => other !== slot) : [...before, slot];
    const mark = { symbol, slots };
    setJoining(mark);
    setMarks(slots.length ? [...without(joining), mark] : without(joining));
  }

  return {
    open: started && !!offer,
    marks,
    symbol,
    start: () => setStarted(true),
    close: () => setStarted(false),
    erase: (mark: Mark) => setMarks(without(mark)),
    pick(picked: string) {
      setSymbol(picked);
      // A COMBINE that has only one end so far can still be finished.
      if (joining?.slots.length !== 1) setJoining(undefined);
    },
    toggle(slot: string) {
      if (symbol === "combine") return join(slot);
      const drawn = marks.find((mark) => mark.symbol === symbol && mark.slots[0] === slot);
      setMarks(drawn ? without(drawn) : [...marks, { symbol, slots: [slot] }]);
    },
  };
}

/** Where a hint has several COMBINEs, the number that tells which ends belong together. */
export function combineNumber(marks: Mark[], mark: Mark): number {
  const combines = marks.filter(({ symbol }) => symbol === "combine");
  return combines.length > 1 ? combines.indexOf(mark) + 1 : 0;
}

export function Sign({ symbol, number, team }: { symbol: string; number?: number; team?: Team }) {
  return (
    <span
      class={classes("cw-ct-sign", team && `cw-ct-${team}`)}
      role="img"
      aria-label={symbol}
      title={label(symbol)}
    >
      <Drawing symbol={symbol} />
      {number || ""}
    </span>
  );
}

function Drawing({ symbol }: { symbol: string }) {
  return (
    <svg class="cw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[symbol]} />
    </svg>
  );
}

export function HintEditor({ sketch }: { sketch: Sketch }) {
  const { prompt, play, mine = "black", spot } = useCrossTalk();
  const { marks, symbol } = sketch;
  const offer = prompt("hint");
  return (
    <div class="cw-card cw-stack cw-ct-hint cw-ct-editor" {...spot(`hint:${mine}`)}>
      <div class="cw-ct-palette">
        {Object.keys(SYMBOLS).map((each) => (
          <button
            type="button"
            aria-pressed={each === symbol}
            data-focus={each === symbol ? "" : undefined}
            onClick={() => sketch.pick(each)}
            {...spot(`symbol:${each}`)}
          >
            <Drawing symbol={each} />
            {label(each)}
          </button>
        ))}
      </div>
      <small role="status">
        {symbol === "combine"
          ? "Choose two or more slots to join. Press Combine again for a new group."
          : "Pick a symbol, then a slot. Empty slots count too."}
      </small>
      <Marks team={mine} marks={marks} erase={sketch.erase} />
      <div class="cw-row">
        <button
          type="button"
          class="cw-primary"
          disabled={!marks.length}
          onClick={() => offer && play(offer, { marks })}
        >
          Pass it to {TITLE[mine]}
        </button>
        <button type="button" onClick={sketch.close}>
          Cancel
        </button>
      </div>
    </div>
  );
}

/** The hints that this viewer may read, spelt out. */
export function GivenHints() {
  const { view, spot } = useCrossTalk();
  return (
    <>
      {TEAMS.map((team) => {
        const marks = view.hint_boards[team];
        return (
          marks && (
            <div key={team} class="cw-card cw-stack cw-ct-hint" {...spot(`hint:${team}`)}>
              <h3 class="cw-label">{TITLE[team]}’s Hint Board</h3>
              <Marks team={team} marks={marks} />
            </div>
          )
        );
      })}
    </>
  );
}

function Marks({ team, marks, erase }: { team: Team; marks: Mark[]; erase?(mark: Mark): void }) {
  const { view, snapshot } = useCrossTalk();
  const inWords = (slot: string) => {
    const [name, word] = readSlot(view, team, slot);
    return word ? capitals(word, snapshot.options.language) : name;
  };
  // While a hint is drawn, its newest mark stays in sight.
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void (erase && list.current?.scrollTo(0, list.current.scrollHeight)), [marks]);
  return (
    <ul ref={list} class="cw-ct-list" aria-label={`${TITLE[team]}’s marks`} tabIndex={0}>
      {marks.map((mark) => {
        const words = mark.slots.map(inWords).join(" + ");
        return (
          <li>
            <Sign symbol={mark.symbol} number={combineNumber(marks, mark)} team={team} />
            <span>
              <b aria-hidden="true">{label(mark.symbol)}</b> {words}
              {mark.symbol === "combine" && mark.slots.length < 2 && " + …"}
            </span>
            {erase && (
              <button
                type="button"
                class="cw-quiet"
                aria-label={`Erase ${mark.symbol} on ${words}`}
                onClick={() => erase(mark)}
              >
                ✕
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
