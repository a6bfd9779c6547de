// What only one seat sees, and the cards that "show everything" turns up.
import { Emblem, Plans } from "./cards";
import { titled, useCrosscurrent } from "./view";

const AIMS: Record<string, string> = {
  alliance: "Pass Alliance plans, and find the Mastermind.",
  mole: "Pass Mole plans, or get the Mastermind elected.",
  mastermind: "Pass Mole plans, or be elected Partner late on.",
};

export function RoleCard() {
  const { view, name, spot } = useCrosscurrent();
  const { role, allies, table } = view;
  if (!role) return null;
  const called = (wanted: string) => allies.flatMap(([seat, held]) => (held === wanted ? name(seat) : []));
  return (
    <div class={`cw-card cw-cu-role cw-cu-${role}`} {...spot("role")}>
      <h3>
        <Emblem of={role} /> {titled(role)}
      </h3>
      {!table.rounds.length && table.phase === "nominate" && <p>{AIMS[role]}</p>}
      {["mole", "mastermind"].map(
        (held) =>
          called(held).length > 0 && (
            <p>
              {held === role && "Other "}
              {titled(held)}
              {called(held).length > 1 && "s"}: <b>{called(held).join(", ")}</b>
            </p>
          ),
      )}
    </div>
  );
}

/** What a power has shown, until the next vote is counted. Afterwards it stays in the list of rounds. */
export function Finding() {
  const { view, name, spot } = useCrosscurrent();
  const note = view.notes.at(-1);
  const fresh = note?.round === view.table.rounds.length;
  if (!fresh || !["checked", "previewed"].includes(note.what)) return null;
  return (
    <p class="cw-card cw-cu-finding cw-arrives" {...spot("finding")}>
      {note.target
        ? `${name(note.target)} is on the ${titled(note.seen[0])} side.`
        : "The pile, from the top:"}
      <Plans plans={note.seen} />
    </p>
  );
}

export function OpenCards() {
  const { secrets } = useCrosscurrent().snapshot;
  return (
    <div class="cw-card">
      {(["hand", "pile", "discards"] as const).map(
        (part) =>
          !!secrets?.[part].length && (
            <p>
              {titled(part)} <Plans plans={secrets[part]} />
            </p>
          ),
      )}
    </div>
  );
}
