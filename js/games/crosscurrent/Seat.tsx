import { Fit } from "../../kit/Fit";
import { classes } from "../../kit/Root";
import { Emblem } from "./cards";
import { type Picking, titled, useCrosscurrent } from "./view";

/** One place at the table: its office, its name, what is known of it, and its ballot. */
export function Seat({ seat, picking }: { seat: string; picking: Picking }) {
  const { view, snapshot, name, spot } = useCrosscurrent();
  const { captain, nominee, phase, still_in, checked, rounds } = view.table;
  const known = useKnown(seat);
  const out = !still_in.includes(seat);
  const open = picking.open.includes(seat);
  const picked = picking.picked.includes(seat);
  const limited = ["nominate", "vote"].includes(phase) && snapshot.panel.term_limited.includes(seat);
  const office =
    seat === captain ? "Captain" : seat !== nominee ? "" : phase === "vote" ? "Nominee" : "Partner";
  const marks = [
    snapshot.seats.some(({ id, bot }) => id === seat && bot) && "bot",
    checked.includes(seat) && "checked",
    !out && rounds.some((round) => round.cleared && round.nominee === seat) && "not Mastermind",
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      class={classes(
        "cw-cu-seat cw-fits",
        known && "cw-cu-unmasked",
        out && "cw-cu-out",
        open && "cw-cu-open",
        snapshot.waiting.includes(seat) && phase !== "vote" && "cw-cu-moving",
      )}
      aria-disabled={!open}
      aria-pressed={open && picking.marks ? picked : undefined}
      tabIndex={open ? 0 : -1}
      data-focus={open && !picking.picked.length ? "" : undefined}
      onClick={() => open && picking.pick(seat)}
      {...spot(`seat:${seat}`)}
    >
      <span role="img" aria-label={picking.verb} aria-hidden={!open} />
      <b>
        <Fit text={`${snapshot.outcome?.winners.includes(seat) ? "★ " : ""}${name(seat)}`} />
      </b>
      <span class={classes("cw-cu-office", office && "cw-cu-held", seat === captain && "cw-cu-captain")}>
        <Fit unbroken text={out ? "Expelled" : office || (limited ? "Term limit" : "")} />
      </span>
      {known}
      <small>
        <Fit text={marks} />
      </small>
      <Ballot seat={seat} raised={picked} />
    </button>
  );
}

/** The seat's role or side, where this viewer knows it. */
function useKnown(seat: string) {
  const { view, snapshot } = useCrosscurrent();
  const role =
    snapshot.secrets?.roles[seat] ??
    (seat === snapshot.viewer ? view.role : view.allies.find(([ally]) => ally === seat)?.[1]);
  const side = view.notes.find(({ target }) => target === seat)?.seen[0];
  const shown = role ?? side;
  if (!shown) return null;
  return (
    <span class={`cw-cu-known cw-cu-${shown}`} data-role={shown}>
      <Emblem of={shown} />
      <Fit unbroken text={role || side === "alliance" ? titled(shown) : "Mole side"} />
    </span>
  );
}

/** Face down until the last vote is in; then face up until the next vote. */
function Ballot({ seat, raised }: { seat: string; raised: boolean }) {
  const { view, snapshot, spot } = useCrosscurrent();
  const { phase, rounds, still_in } = view.table;
  const last = rounds.at(-1);
  const card = (look: string, text: string) => (
    <span class={`cw-cu-ballot ${look}`} {...spot(`ballot:${seat}`)}>
      {text}
    </span>
  );
  const face = (approve: boolean) =>
    approve ? card("cw-good cw-cu-up", "✓ Yes") : card("cw-bad cw-cu-up", "✕ No");
  if (phase !== "vote" && !last) {
    return (
      <span class="cw-cu-ballot cw-soft">
        <Emblem of="player" />
      </span>
    );
  }
  if (phase !== "vote") return last?.voters.includes(seat) ? face(last.ayes.includes(seat)) : null;
  const known = snapshot.secrets?.ballots[seat] ?? (seat === snapshot.viewer ? view.ballot : null);
  if (known !== null) return face(known);
  if (!still_in.includes(seat) || snapshot.outcome) return null;
  if (!snapshot.waiting.includes(seat)) return card("cw-cu-back", "Voted");
  return card("cw-waiting", raised ? "Hand up" : "To vote");
}
