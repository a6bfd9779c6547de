import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./Root";
import type { LogLine } from "./types";

/** What has happened, newest last. Each line opens to show the rule behind it. */
export function Log({ lines }: { lines: LogLine[] }) {
  const list = useRef<HTMLOListElement>(null);
  const last = lines.at(-1)?.step;
  useLayoutEffect(() => {
    // After the paint, so that measuring the list does not slow a click down.
    const frame = requestAnimationFrame(() => list.current?.scrollTo(0, 1e7));
    return () => cancelAnimationFrame(frame);
  }, [last, lines.length]);
  return (
    <ol class="cw-log" ref={list} aria-label="Moves" tabIndex={0}>
      {lines.map(({ step, text, rule, why }, place) => (
        <li
          key={`${step} ${lines.slice(Math.max(0, place - 20), place).filter((l) => l.step === step).length}`}
          class={classes(step === last && "cw-latest")}
        >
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
  );
}
