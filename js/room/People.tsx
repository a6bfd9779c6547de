// The teacher's tools for people: the roster, and what waits for a decision.
import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { NameField } from "../kit/NameField";
import type { Part } from "./types";

export function Roster({ room, act }: Part) {
  const confirm = useConfirm();
  const remove = async (player: string, name: string) => {
    if (
      await confirm(
        "They lose their seat. So that they cannot just come back, newcomers will wait for you.",
        `Remove ${name}`,
      )
    )
      act("room_player", { player, do: "remove" });
  };
  const shares = (place: [number, string]) =>
    (room.tables[place[0] - 1]?.seats.find(({ id }) => id === place[1])?.holders.length ?? 0) > 1;
  const renamer = (player: string, name: string) => (
    <NameField
      label={`Name of ${name}`}
      name={name}
      rename={(name) => act("room_rename", { player, name })}
    />
  );
  return (
    <>
      {!room.players.length && <p>Nobody has joined yet.</p>}
      <div class="cw-roster">
        {room.players.map(({ id: player, name, place, online }) => (
          <div key={player} class="cw-row">
            {renamer(player, name)}
            <select
              hidden={room.lesson}
              aria-label={`Seat of ${name}`}
              value={JSON.stringify(place ?? [])}
              onChange={({ currentTarget }) => {
                const [table, seat] = JSON.parse(currentTarget.value);
                if (table === 0) act("room_player", { player, do: "bot" });
                else act("room_seat", { player, place: table ? [table, seat] : null });
              }}
            >
              <option value="[]">No seat</option>
              {place && (
                <option value="[0]">
                  {shares(place) ? "Leave the seat to the partner" : "Give the seat to a bot"}
                </option>
              )}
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
      {room.departed.length > 0 && (
        <details>
          <summary>{room.departed.length} who left are in the results</summary>
          <div class="cw-row">{room.departed.map(([player, name]) => renamer(player, name))}</div>
        </details>
      )}
    </>
  );
}

/** Who sits where, for the teacher to check against the faces in the room. Until then no secret is shown. */
export function SeatCheck({ room: { players, tables }, act }: Part) {
  const held = players.flatMap(({ id, name, place, held }) => (held && place ? [{ id, name, place }] : []));
  if (!held.length) return null;
  const places = Object.fromEntries(held.map(({ id, place }) => [id, place]));
  const at = (table: number) => held.filter(({ place }) => place[0] === table).map(({ name }) => name);
  return (
    <section class="cw-card cw-stack cw-scroll cw-requests" aria-label="Seats to check" tabIndex={0}>
      <div class="cw-row">
        <b>Is each of these a student of yours?</b>
        <button type="button" class="cw-primary" onClick={() => act("room_seen", { places })}>
          Yes, show {held.length === 1 ? "this one" : `these ${held.length}`} their secrets
        </button>
      </div>
      <div class="cw-seat-check">
        {tables.map(
          ({ number }) =>
            at(number).length > 0 && (
              <p>
                <b>Table {number}:</b> {at(number).join(", ")}
              </p>
            ),
        )}
      </div>
    </section>
  );
}

/** Typed text may be rude or secret, so it shows only on request, and only what was there by then. */
export function Requests({ room: { requests }, act }: Part) {
  const [texts, setTexts] = useState<Record<string, string[]>>();
  if (!requests.length) return null;
  const known = requests
    .filter(({ id, kind }) => kind === "seat" || kind === "claim" || texts?.[id])
    .map(({ id }) => id);
  const decide = (label: string, requests: string[], allow: boolean) => (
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
