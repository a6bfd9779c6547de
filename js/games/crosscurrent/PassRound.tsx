import { useState } from "preact/hooks";
import { useCrosscurrent } from "./view";

/** Before the first nomination, guide one device round the table so that everyone sees their role. */
export function PassRound() {
  const { view, snapshot } = useCrosscurrent();
  const { phase, rounds } = view.table;
  const due = snapshot.host && snapshot.live && !snapshot.outcome && phase === "nominate" && !rounds.length;
  // An undo or a rematch changes the first part of `at`, and may have changed the deal.
  return due && !snapshot.everything ? <Guide key={snapshot.at.split(".")[0]} /> : null;
}

function Guide() {
  const { snapshot, name, showSeat } = useCrosscurrent();
  const { viewer } = snapshot;
  const [seen, setSeen] = useState<string[]>([]);
  if (viewer && !seen.includes(viewer)) setSeen([...seen, viewer]);
  const people = snapshot.seats.filter(({ bot }) => !bot).map(({ id }) => id);
  const next = people.find((seat) => seat !== viewer && !seen.includes(seat));
  const button = (label: string) => (
    <button type="button" class="cw-primary" data-focus="" onClick={() => showSeat(next ?? null)}>
      {label}
    </button>
  );
  if (viewer)
    return people.length > 1 ? button(next ? `Hide, and pass to ${name(next)}` : "Hide, and begin") : null;
  if (!next) return null;
  return (
    <div class="cw-card cw-stack cw-cu-action">
      <p>
        <b>First, the roles.</b> With no phones, look at them here, one player at a time.
      </p>
      {button(seen.length ? `Go on with ${name(next)}` : "See the roles")}
    </div>
  );
}
