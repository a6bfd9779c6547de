import { classes } from "./Root";
import type { LogLine } from "./types";

/** What has happened, newest last. Each line opens to show the rule behind it. */
export function Log({ lines }: { lines: LogLine[] }) {
  const last = lines.at(-1)?.step;
  const within = (place: number) =>
    lines.slice(Math.max(0, place - 20), place).filter(({ step }) => step === lines[place].step).length;
  return (
    <section class="cw-log" aria-label="Moves" tabIndex={0}>
      <ol>
        {lines.map(({ step, text, rule, why }, place) => (
          <li key={`${step} ${within(place)}`} class={classes(step === last && "cw-latest")}>
            {rule ? (
              <details>
                <summary>
                  {text} <small>§ {rule.id.length > 24 ? "rule" : rule.id}</small>
                </summary>
                <small>{rule.text}</small>
              </details>
            ) : (
              text
            )}
            {why && <q>{why}</q>}
          </li>
        ))}
      </ol>
    </section>
  );
}
