import { Fit } from "../../kit/Fit";
import { classes } from "../../kit/Root";
import { useSteady } from "../../kit/steady";
import type { Table } from "../../kit/table";
import { Emblem } from "./cards";
import { type Options, titled, upTo, useCrosscurrent } from "./view";

/** The middle of the table: both tracks, the pile, the deadlock and the discards. */
export function Tracks() {
  const { view, snapshot, spot } = useCrosscurrent();
  const { tracks, deadlock } = snapshot.options as unknown as Options;
  const { alliance, mole, powers, pile_size, discard_size, rounds, deadlock: failed } = view.table;
  const { danger, tabling } = snapshot.panel;
  const latest = rounds
    .map((round) => round.plan ?? round.deadlock_plan)
    .filter(Boolean)
    .pop();
  const printed = { tracks, deadlock, powers, danger, tabling };
  const laid = { alliance, mole, latest, failed, pile_size, discard_size };
  return useSteady([printed, laid, snapshot.highlight], () => <Middle {...printed} {...laid} spot={spot} />);
}

interface Facts extends Options, Record<"alliance" | "mole", number> {
  powers: (string | null)[];
  danger: number;
  tabling: number;
  /** The side of the last plan that was passed. */
  latest?: string | null;
  /** How far the deadlock has gone. */
  failed: number;
  pile_size: number;
  discard_size: number;
  spot: Table["spot"];
}

function Middle(facts: Facts) {
  const { tracks, deadlock, failed, danger, spot } = facts;
  const stack = (id: string, count: number) => (
    <p class="cw-cu-stack" {...spot(id)}>
      <b class={classes(count > 0 && "cw-cu-back")}>{count}</b> {titled(id)}
    </p>
  );
  return (
    <div class="cw-cu-tracks" style={{ "--cw-slots": Math.max(...tracks, 6) }}>
      <Track side="alliance" slots={tracks[0]} facts={facts} />
      <Track side="mole" slots={tracks[1]} facts={facts} />
      {tracks[1] > danger && (
        <p
          class={classes("cw-cu-danger", facts.mole >= danger && "cw-cu-reached")}
          style={{ "--cw-from": danger + 1 }}
          {...spot("danger")}
        >
          <Emblem of="mastermind" /> <span class="cw-unseen">After {danger} Mole plans: </span>
          Electing the Mastermind wins
        </p>
      )}
      <div class="cw-cu-counts">
        {stack("pile", facts.pile_size)}
        <p class="cw-cu-deadlock" {...spot("deadlock")}>
          Deadlock
          <span role="img" aria-label={`${failed} of ${deadlock}`}>
            {upTo(deadlock).map((place) => (
              <i class={classes(place < failed && "cw-waiting")}>{place + 1}</i>
            ))}
          </span>
        </p>
        {stack("discards", facts.discard_size)}
      </div>
    </div>
  );
}

function Track({ side, slots, facts }: { side: string; slots: number; facts: Facts }) {
  const { powers, latest, spot } = facts;
  const passed = side === "mole" ? facts.mole : facts.alliance;
  return (
    <ol
      class="cw-cu-track"
      aria-label={`${titled(side)} track: ${passed} of ${slots}`}
      {...spot(`track:${side}`)}
    >
      {upTo(slots).map((place) => {
        const filled = place < passed;
        const gives = place === slots - 1 ? "win" : side === "mole" ? powers[place] : null;
        const tabling = side === "mole" && place + 1 === facts.tabling && gives !== "win";
        return (
          <li
            key={`${place} ${filled}`}
            class={classes(
              "cw-fits",
              filled ? `cw-cu-plan cw-cu-${side}` : `cw-cu-slot cw-cu-for-${side}`,
              place === passed - 1 && latest === side && "cw-cu-latest cw-arrives",
            )}
            {...spot(`slot:${side}:${place + 1}`)}
          >
            <Emblem of={filled ? side : (gives ?? side)} />
            {(filled || gives) && <Fit unbroken text={titled(filled ? side : (gives ?? ""))} />}
            <small>
              <Fit unbroken text={filled ? (gives ? titled(gives) : "") : tabling ? "+Table" : ""} />
            </small>
          </li>
        );
      })}
    </ol>
  );
}
