// Stage a position on the set-up form. Whatever is left alone is left to chance; Python checks the rest.

import { Menu } from "../../kit/Menu";
import { tidied } from "../../kit/staging";
import type { EditorProps } from "../../kit/types";
import { Emblem } from "./cards";
import { titled } from "./view";

const COUNTS = { alliance: "Alliance plans passed", mole: "Mole plans passed", deadlock: "Deadlock" };
const STACKS = { pile: "Top of the pile", discards: "In the discards" };

export function Editor({ players, position, stage }: EditorProps) {
  const roles = (position.roles ?? {}) as Record<string, string>;
  const list = <Item = string>(key: string) => (position[key] ?? []) as Item[];
  const all = players.map(([seat]) => seat);
  const isSeated = (seat: unknown) => all.includes(seat as string);
  const [lastCaptain = "", lastPartner = ""] = list("last_pair").every(isSeated) ? list("last_pair") : [];
  const pair = (...seats: string[]) =>
    stage(
      "last_pair",
      seats.map((seat) => seat || all.find((other) => !seats.includes(other))),
    );

  const seat = (caption: string, value: unknown, none: string, pick: (seat: string) => void) => (
    <Menu caption={caption} value={isSeated(value) ? value : ""} none={none} of={players} pick={pick} />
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
          {players.map(([player, name]) => (
            <tr>
              <th scope="row">{name}</th>
              <td>
                <Menu
                  label={`Role of ${name}`}
                  value={roles[player]}
                  none="By chance"
                  of={["alliance", "mole", "mastermind"].map((role) => [role, titled(role)])}
                  pick={(role) => stage("roles", tidied({ ...roles, [player]: role }))}
                />
              </td>
              {["expelled", "checked"].map((key) => (
                <td>
                  <input
                    type="checkbox"
                    aria-label={`${name} is ${key}`}
                    checked={list(key).includes(player)}
                    onChange={() =>
                      stage(
                        key,
                        all.filter((one) => list(key).includes(one) !== (one === player)),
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
                onInput={(event) => stage(key, Number(event.currentTarget.value))}
              />
            </label>
          ))}
          {seat("Captain", position.captain, "By chance", (to) => stage("captain", to))}
          {seat("Last Captain", lastCaptain, "Nobody", (to) => (to ? pair(to, lastPartner) : pair()))}
          {seat("Last Partner", lastPartner, "Nobody", (to) => (to ? pair(lastCaptain, to) : pair()))}
        </div>
        {Object.entries(STACKS).map(([key, label]) => (
          <Stack label={label} plans={list<string>(key)} set={(plans) => stage(key, plans)} />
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
