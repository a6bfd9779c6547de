import { useState } from "preact/hooks";
import { classes } from "./Root";
import { useSteady } from "./steady";
import type { LogLine } from "./types";
import "./log.css";

/** Past this many lines, the last turn's heading sticks. No other does, since each adds to the cost of a paint. */
const SHORT_TURN = 4;

/** What has happened, newest last, under each turn's or round's heading. A line opens to show its rule. */
export function Log({ lines }: { lines: LogLine[] }) {
  const last = lines.at(-1)?.step;
  const turns: LogLine[][] = [];
  lines.forEach((line, place) => {
    if (line.heading !== lines[place - 1]?.heading) turns.push([]);
    turns[turns.length - 1].push(line);
  });
  const long = turns.slice(-1).find((turn) => turn.length > SHORT_TURN);
  const key = counter();
  return (
    <section class="cw-log" aria-label="Moves" tabIndex={0}>
      <div>
        {turns.map((turn) => (
          <div key={key(turn[0].heading)}>
            {turn[0].heading && <h3 class={classes(turn === long && "cw-sticks")}>{turn[0].heading}</h3>}
            <ol>
              {turn.map((line) => (
                <Line key={key(line.step)} line={line} latest={line.step === last} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

/** Makes keys of names that may come more than once. */
function counter() {
  const seen = new Map<unknown, number>();
  return (name: string | number) => `${name} ${seen.set(name, (seen.get(name) ?? 0) + 1).get(name)}`;
}

// A button, since each new <details> brings a style sheet of its own for the browser to work out.
function Line({ line: { text, rule, why }, latest }: { line: LogLine; latest: boolean }) {
  const [open, setOpen] = useState(false);
  return useSteady([text, rule, why, latest, open], () => (
    <li class={classes("cw-line", latest && "cw-latest")}>
      {rule ? (
        <button type="button" title="Show the rule" aria-expanded={open} onClick={() => setOpen(!open)}>
          {text}
        </button>
      ) : (
        text
      )}
      {open && rule && <small>{rule.text}</small>}
      {why && <q>{why}</q>}
    </li>
  ));
}
