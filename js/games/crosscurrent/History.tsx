// The rounds so far, which at the end are the debrief, or else the public beliefs.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Fit } from "../../kit/Fit";
import { useSteady } from "../../kit/steady";
import { useKept } from "../../kit/table";
import { Plans } from "./cards";
import { type Round, titled, useCrosscurrent } from "./view";

const SEEN: Record<string, string> = {
  drew: "Drawn",
  gave: "Handed on",
  received: "Handed on",
  previewed: "Top three",
  checked: "Side",
};
const RECENT = 12;
const TABLING = { proposed: "Table proposed", agreed: "Tabled", refused: "Table refused" };

/** The plans that this viewer knows were seen in a round. */
type Known = Partial<Record<string, string[]>>;

export function History({ children }: { children: ComponentChildren }) {
  const { snapshot, spot } = useCrosscurrent();
  const [chosen, choose] = useKept("record", "rounds");
  const tabs = ["rounds", "beliefs"];
  const tab = tabs.find((one) => snapshot.highlight.includes(one)) ?? chosen;
  return (
    <div class="cw-card cw-cu-record" {...spot(tab)}>
      <div class="cw-row">
        {tabs.map((one) => (
          <button type="button" aria-pressed={one === tab} onClick={() => choose(one)}>
            {one === "rounds" && snapshot.outcome ? "Debrief" : titled(one)}
          </button>
        ))}
        {children}
      </div>
      <section aria-label={titled(tab)} tabIndex={0}>
        {tab === "beliefs" ? <Beliefs /> : <Rounds />}
      </section>
    </div>
  );
}

/** Newest first. A long game keeps its early rounds folded away until the debrief. */
function Rounds() {
  const { snapshot, view } = useCrosscurrent();
  const { rounds } = view.table;
  const [unfolded, unfold] = useState(false);
  if (!rounds.length) return <p class="cw-soft">No votes yet.</p>;
  const all = rounds.map((round, place) => <Past key={place} round={round} number={place + 1} />).reverse();
  return (
    <>
      {unfolded || snapshot.outcome ? all : all.slice(0, RECENT)}
      {rounds.length > RECENT && !snapshot.outcome && (
        <button type="button" class="cw-quiet" aria-expanded={unfolded} onClick={() => unfold(!unfolded)}>
          Earlier rounds
        </button>
      )}
    </>
  );
}

function Past({ round, number }: { round: Round; number: number }) {
  const { snapshot, view, name } = useCrosscurrent();
  const own = view.notes.filter((note) => note.round === number).map(({ what, seen }) => [what, seen]);
  const known: Known = (snapshot.secrets?.rounds[number - 1] as Known | undefined) ?? Object.fromEntries(own);
  return useSteady([round, number, known, round.voters.map(name)], () =>
    pastRound(round, number, known, name),
  );
}

function pastRound(round: Round, number: number, known: Known, name: (seat: string) => string) {
  const { captain, nominee, ayes, voters, elected, tabling, plan, deadlock_plan, power, target } = round;
  const voted = (approve: boolean) =>
    voters.flatMap((seat) => (ayes.includes(seat) === approve ? name(seat) : [])).join(", ") || "nobody";
  const cards = (label: string, plans?: string[]) =>
    !!plans?.length && (
      <span>
        {label} <Plans plans={plans} />
      </span>
    );
  const secret = (what: string) => cards(SEEN[what], known[what]);
  return (
    <div class="cw-cu-round">
      <details>
        <summary>
          <b>
            {number}. {name(captain)} <span>+ {name(nominee)}</span>
          </b>
          <span class={`cw-tag ${elected ? "cw-good" : "cw-bad"}`}>
            {elected ? "✓" : "✕"} {ayes.length}–{voters.length - ayes.length}
          </span>
        </summary>
        <p>Yes: {voted(true)}</p>
        <p>No: {voted(false)}</p>
      </details>
      <p class="cw-row">
        {(["drew", "gave", "received"] as const).map(secret)}
        {tabling && <span>{TABLING[tabling]}</span>}
        {plan && cards("Passed", [plan])}
        {deadlock_plan && cards("Deadlock", [deadlock_plan])}
        {power && <span>{target ? `${titled(power)}: ${name(target)}` : titled(power)}</span>}
        {(["checked", "previewed"] as const).map(secret)}
      </p>
    </div>
  );
}

function Beliefs() {
  const { snapshot, name } = useCrosscurrent();
  const { mole, mastermind, slip } = snapshot.panel;
  const percent = (chance: number) => `${Math.round(100 * chance)}%`;
  return (
    <>
      <table class="cw-table cw-cu-beliefs">
        <tr>
          <td />
          <th scope="col">Mole side</th>
          <th scope="col">Mastermind</th>
        </tr>
        {snapshot.seats.map(({ id }) => {
          const trail = [mole[id][0], ...mole[id]];
          const points = trail.map((chance, place) => `${place / (trail.length - 1)},${1 - chance}`);
          return (
            <tr>
              <th scope="row">
                <div class="cw-fits">
                  <Fit text={name(id)} />
                </div>
              </th>
              <td class="cw-cu-trail">
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                  <polygon points={`0,1 ${points.join(" ")} 1,1`} />
                </svg>
                {percent(trail[trail.length - 1])}
              </td>
              <td>{percent(mastermind[id])}</td>
            </tr>
          );
        })}
      </table>
      <small class="cw-soft">
        From public facts alone, supposing that players keep their own side’s plans, but pick at random{" "}
        {percent(slip)} of the time. Votes and talk are not counted.
      </small>
    </>
  );
}
