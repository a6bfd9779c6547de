// Stage a position on the set-up form. Whatever is left alone is left to chance; Python checks the rest.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Args, EditorProps } from "../../kit/types";
import { Emblem } from "./cards";
import { titled } from "./view";

const COUNTS = { alliance: "Alliance plans passed", mole: "Mole plans passed", deadlock: "Deadlock" };
const STACKS = { pile: "Top of the pile", discards: "In the discards" };
const LISTS = ["last_pair", "expelled", "checked"];

export function Editor({ players, position, setPosition }: EditorProps) {
  const roles = (position.roles ?? {}) as Record<string, string>;
  const list = <Item = string>(key: string) => (position[key] ?? []) as Item[];
  const set = (key: string, value: unknown) => setPosition(tidied({ ...position, [key]: value }));
  const [lastCaptain = "", lastPartner = ""] = list("last_pair");
  const pair = (...seats: string[]) =>
    set(
      "last_pair",
      seats.map((seat) => seat || players.find((other) => !seats.includes(other))),
    );

  const earlier = useRef(players);
  useLayoutEffect(() => {
    if (Object.keys(position).length) setPosition(reseated(position, earlier.current, players));
    earlier.current = players;
  }, [JSON.stringify(players)]);

  const seat = (label: string, value: unknown, none: string, change: (seat: string) => void) => (
    <label class="cw-field">
      {label}
      <select value={String(value ?? "")} onChange={(event) => change(event.currentTarget.value)}>
        <option value="">{none}</option>
        {players.map((player) => (
          <option value={player}>{player}</option>
        ))}
      </select>
    </label>
  );

  return (
    <div class="cw-cu-editor">
      <div class="cw-stack">
        <table class="cw-table">
          <tr>
            {["Player", "Role", "Expelled", "Checked"].map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
          {players.map((player) => (
            <tr>
              <th scope="row">{player}</th>
              <td>
                <select
                  aria-label={`Role of ${player}`}
                  value={roles[player] ?? ""}
                  onChange={(event) =>
                    set("roles", tidied({ ...roles, [player]: event.currentTarget.value }))
                  }
                >
                  <option value="">By chance</option>
                  {["alliance", "mole", "mastermind"].map((role) => (
                    <option value={role}>{titled(role)}</option>
                  ))}
                </select>
              </td>
              {["expelled", "checked"].map((key) => (
                <td>
                  <input
                    type="checkbox"
                    aria-label={`${player} is ${key}`}
                    checked={list(key).includes(player)}
                    onChange={() =>
                      set(
                        key,
                        players.filter((one) => list(key).includes(one) !== (one === player)),
                      )
                    }
                  />
                </td>
              ))}
            </tr>
          ))}
        </table>
        <small class="cw-soft">Whoever can see this form knows the roles and plans that you choose.</small>
      </div>
      <div class="cw-stack">
        <div class="cw-cu-fields">
          {Object.entries(COUNTS).map(([key, label]) => (
            <label class="cw-field">
              {label}
              <input
                type="number"
                min={0}
                placeholder="0"
                value={String(position[key] ?? "")}
                onInput={(event) => set(key, Number(event.currentTarget.value))}
              />
            </label>
          ))}
          {seat("Captain", position.captain, "By chance", (to) => set("captain", to))}
          {seat("Last Captain", lastCaptain, "Nobody", (to) => (to ? pair(to, lastPartner) : pair()))}
          {seat("Last Partner", lastPartner, "Nobody", (to) => (to ? pair(lastCaptain, to) : pair()))}
        </div>
        {Object.entries(STACKS).map(([key, label]) => (
          <Stack label={label} plans={list<string>(key)} set={(plans) => set(key, plans)} />
        ))}
      </div>
    </div>
  );
}

function Stack({ label, plans, set }: { label: string; plans: string[]; set(plans: string[]): void }) {
  return (
    <fieldset class="cw-row">
      <legend class="cw-label">{label}</legend>
      {(["alliance", "mole"] as const).map((plan) => (
        <button type="button" onClick={() => set([...plans, plan])}>
          Add {titled(plan)}
        </button>
      ))}
      {plans.map((plan, place) => (
        <button
          type="button"
          class={`cw-cu-${plan}`}
          title="Take it out"
          aria-label={`Take out plan ${place + 1}, ${titled(plan)}`}
          onClick={() => set(plans.filter((_, other) => other !== place))}
        >
          {place + 1} <Emblem of={plan} />
        </button>
      ))}
    </fieldset>
  );
}

/** Without its empty entries, so that an untouched form stages nothing. */
function tidied(entries: Args): Args {
  const filled = (value: unknown) => value && (typeof value !== "object" || Object.keys(value).length);
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => filled(value)));
}

/** The same position after a player has been renamed, added or removed on the form. */
function reseated(position: Args, before: string[], after: string[]): Args {
  const now = (seat: string) =>
    before.length === after.length ? (after[before.indexOf(seat)] ?? []) : after.includes(seat) ? seat : [];
  const lists = LISTS.map((key) => [key, ((position[key] ?? []) as string[]).flatMap(now)]);
  const roles = Object.entries(position.roles ?? {}).flatMap(([seat, role]) =>
    [now(seat)].flat().map((renamed) => [renamed, role]),
  );
  const moved = { ...Object.fromEntries(lists), roles: Object.fromEntries(roles) };
  if (moved.last_pair.length < 2) moved.last_pair = [];
  return tidied({ ...position, ...moved, captain: now(position.captain as string) });
}
