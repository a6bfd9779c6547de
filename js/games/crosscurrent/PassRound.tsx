import type { ComponentChildren } from "preact";
import { useCrosscurrent } from "./view";

/** Before the first vote, guide one device round the table so that everyone sees their role. */
export function PassRound({ children }: { children: ComponentChildren }) {
  const { view, snapshot } = useCrosscurrent();
  const { phase, rounds, captain } = view.table;
  // A bot nominates without waiting for anyone to look.
  const early = phase === "nominate" || snapshot.seats.some(({ id, bot }) => id === captain && bot);
  const due = snapshot.host && snapshot.live && !snapshot.outcome && early && !rounds.length;
  if (!due || snapshot.everything) return <>{children}</>;
  return <Guide>{children}</Guide>;
}

/** `children` is the move on offer. No show of hands is offered while someone has yet to look. */
function Guide({ children }: { children: ComponentChildren }) {
  const { view, snapshot, link, name, showSeat } = useCrosscurrent();
  const { viewer } = snapshot;
  // Who has looked is public. An undo or a rematch changes the first part of `at`, and perhaps the deal.
  const key = `looked ${snapshot.at.split(".")[0]}`;
  const seen = (link.kept.get(key) ?? []) as string[];
  if (viewer && !seen.includes(viewer)) link.kept.set(key, [...seen, viewer]);
  const people = snapshot.seats.filter(({ bot }) => !bot).map(({ id }) => id);
  const next = people.find((seat) => seat !== viewer && !seen.includes(seat));
  const button = (label: string) => (
    <button type="button" class="cw-primary" data-focus="" onClick={() => showSeat(next ?? null)}>
      {label}
    </button>
  );
  const asking = !viewer && next;
  return (
    <>
      {viewer && people.length > 1 && button(next ? `Hide, and pass to ${name(next)}` : "Hide, and begin")}
      {asking && (
        <div class="cw-card cw-stack cw-cu-action">
          <p>
            <b>First, the roles.</b>{" "}
            {people.length > 1 && "With no phones, look at them here, one player at a time."}
          </p>
          {button(seen.length ? `Go on with ${name(next)}` : "See the roles")}
        </div>
      )}
      {!(asking && view.table.phase === "vote") && children}
    </>
  );
}
