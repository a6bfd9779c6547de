// The teacher's tools for people: the roster, and what waits for a decision.
import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { NameField } from "../kit/NameField";
import type { Part } from "./types";

export function Roster({ room, act }: Part) {
  const confirm = useConfirm();
  const remove = async (player: number, name: string) => {
    if (await confirm("They lose their seat, and have to join again.", `Remove ${name}`))
      act("room_player", { player, do: "remove" });
  };
  if (!room.players.length) return <p>Nobody has joined yet.</p>;
  return (
    <div class="cw-roster">
      {room.players.map(({ id: player, name, place, online }) => (
        <div key={player} class="cw-row">
          <NameField
            label={`Name of ${name}`}
            name={name}
            rename={(name) => act("room_rename", { player, name })}
          />
          <select
            aria-label={`Seat of ${name}`}
            value={JSON.stringify(place ?? [])}
            onChange={({ currentTarget }) => {
              const [table, seat] = JSON.parse(currentTarget.value);
              if (table === 0) act("room_player", { player, do: "bot" });
              else act("room_seat", { player, place: table ? [table, seat] : null });
            }}
          >
            <option value="[]">No seat</option>
            {place && <option value="[0]">Give the seat to a bot</option>}
            {room.tables.flatMap(({ number, seats }) =>
              seats.map(({ id, name, bot, holders }) => (
                <option value={JSON.stringify([number, id])}>
                  Table {number}: {name} {bot ? "(bot)" : holders.length ? "" : "(empty)"}
                </option>
              )),
            )}
          </select>
          <button type="button" aria-label={`Remove ${name}`} onClick={() => remove(player, name)}>
            ✕
          </button>
          {!online && <small class="cw-tag cw-warn">away</small>}
        </div>
      ))}
    </div>
  );
}

/** Typed text may be rude or secret, so it shows only on request, and only what was there by then. */
export function Requests({ room: { requests }, act }: Part) {
  const [texts, setTexts] = useState<Record<string, string[]>>();
  if (!requests.length) return null;
  const known = requests.filter(({ id, kind }) => kind === "seat" || texts?.[id]).map(({ id }) => id);
  const decide = (label: string, requests: number[], allow: boolean) => (
    <button type="button" onClick={() => act("room_decide", { requests, allow })}>
      {label}
    </button>
  );
  return (
    <section class="cw-card cw-stack cw-scroll cw-requests" aria-label="Waiting for you" tabIndex={0}>
      <div class="cw-row">
        <b>Waiting for you</b>
        {known.length < requests.length && (
          <button type="button" class="cw-primary" onClick={async () => setTexts(await act("room_read", {}))}>
            Read (freeze the projector first)
          </button>
        )}
        {known.length > 1 && decide(`Allow these ${known.length}`, known, true)}
        {requests.some(({ id }) => texts?.[id]?.[0]) && (
          <button type="button" onClick={() => setTexts(undefined)}>
            Hide
          </button>
        )}
      </div>
      {requests.map(({ id, about }) => (
        <div key={id} class="cw-row">
          <span>
            {about} <b>{texts?.[id]?.[0]}</b> <small>{texts?.[id]?.[1]}</small>
          </span>
          {known.includes(id) && decide("Allow", [id], true)}
          {decide("Refuse", [id], false)}
        </div>
      ))}
    </section>
  );
}
