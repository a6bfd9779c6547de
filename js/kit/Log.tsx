import { useState } from "preact/hooks";
import { classes } from "./Root";
import { useSteady } from "./steady";
import type { LogLine } from "./types";

/** What has happened, newest last. Each line opens to show the rule behind it. */
export function Log({ lines }: { lines: LogLine[] }) {
  const last = lines.at(-1)?.step;
  let within = 0;
  return (
    <section class="cw-log" aria-label="Moves" tabIndex={0}>
      <ol>
        {lines.map((line, place) => {
          within = lines[place - 1]?.step === line.step ? within + 1 : 0;
          return <Line key={`${line.step} ${within}`} line={line} latest={line.step === last} />;
        })}
      </ol>
    </section>
  );
}

// A button, since each new <details> brings a style sheet of its own for the browser to work out.
function Line({ line: { text, rule, why }, latest }: { line: LogLine; latest: boolean }) {
  const [open, setOpen] = useState(false);
  return useSteady([text, rule, why, latest, open], () => (
    <li class={classes(latest && "cw-latest")}>
      {rule ? (
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          {`${text} `}
          <small>{`§ ${rule.id.length > 24 ? "rule" : rule.id}`}</small>
        </button>
      ) : (
        text
      )}
      {open && rule && <small>{rule.text}</small>}
      {why && <q>{why}</q>}
    </li>
  ));
}
