// The report's charts: a bar for each word or student, and a column for each stretch of lessons.
import type { ComponentChildren } from "preact";
import { classes } from "../kit/Root";
import type { Need, Period } from "../protocol";

/** A change of fewer points than this is not worth an arrow. */
const STEADY = 0.1;

function Change({ change }: { change: number | null }) {
  if (change === null) return null;
  const [sign, text, look] =
    Math.abs(change) < STEADY
      ? ["", "as before", ""]
      : change > 0
        ? ["▲ ", "better", "cw-good"]
        : ["▼ ", "worse", "cw-bad"];
  return (
    <small class={classes("cw-tag", look)} title="The last day, against all the days before">
      <span aria-hidden>{sign}</span>
      {text}
    </small>
  );
}

interface BarsProps {
  label: string;
  rows: Need[];
  /** What comes before a row's `others`, such as "Missed by". */
  others: string;
  /** Takes the place of a row's name. */
  name?(row: Need): ComponentChildren;
}

export function Bars({ label, rows, others, name }: BarsProps) {
  return (
    <ol class="cw-needs" aria-label={label}>
      {rows.map((row) => (
        <li key={row.name}>
          <div>
            {name?.(row) ?? <b>{row.name}</b>} <small class="cw-soft">{row.meaning}</small>
          </div>
          <div class="cw-need-bar" aria-hidden>
            <i style={{ flexGrow: row.missed }} />
            <i style={{ flexGrow: row.met - row.missed }} />
          </div>
          <span>{row.met ? `${row.missed} of ${row.met} missed` : "nothing yet"}</span>
          <span>
            <Change change={row.change} />
          </span>
          {row.others.length > 0 && (
            <small class="cw-soft cw-need-others">
              {others} {row.others.join(", ")}
            </small>
          )}
        </li>
      ))}
    </ol>
  );
}

const day = (iso: string) =>
  new Date(`${iso}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short" });

export function Progress({ periods }: { periods: Period[] }) {
  return (
    <ol class="cw-progress" aria-label="Share right, lesson by lesson">
      {periods.map(({ first, last, met, missed }) => {
        const share = Math.round((100 * (met - missed)) / met);
        const when = first === last ? day(first) : `${day(first)} to ${day(last)}`;
        return (
          <li title={`${when}: ${met - missed} of ${met} right`}>
            <b>{share}%</b>
            <i style={{ height: `${share * 0.07}em` }} />
            <small class="cw-soft">{day(first)}</small>
          </li>
        );
      })}
    </ol>
  );
}
