// Spots: seat:<id>, ballot:<id>, track:alliance, track:mole, slot:alliance:1, slot:mole:3 (from 1), danger,
// deadlock, pile, discards, role, hand, plan:1 (in the hand, from 1), vote, tabling, finding, action,
// rounds, beliefs.
import { useState } from "preact/hooks";
import { Action } from "./Action";
import { History } from "./History";
import { PassRound } from "./PassRound";
import { Seat } from "./Seat";
import { Finding, OpenCards, RoleCard } from "./Secrets";
import { Tracks } from "./Tracks";
import { Voice } from "./Voice";
import { type Picking, titled, useCrosscurrent } from "./view";

export function Board() {
  const { view, snapshot, veiled, veil } = useCrosscurrent();
  const { players } = view.table;
  const picking = usePicking();
  const half = Math.ceil(players.length / 2);
  const seats = (row: string[]) => (
    <div class="cw-cu-seats">
      {row.map((seat) => (
        <Seat key={seat} seat={seat} picking={picking} />
      ))}
    </div>
  );
  return (
    <div class="cw-cu">
      <div class="cw-stack cw-cu-now">
        {!snapshot.outcome && <RoleCard />}
        {!snapshot.outcome && (view.role || veiled) && (
          <button type="button" class="cw-cu-veil" onClick={() => veil(!veiled)}>
            {veiled ? "Show my role" : "Hide my role"}
          </button>
        )}
        {!snapshot.outcome && <Finding />}
        <PassRound>
          <Action picking={picking} />
        </PassRound>
        {snapshot.everything && !snapshot.outcome && <OpenCards />}
      </div>
      <div class="cw-felt cw-cu-table">
        {seats(players.slice(0, half))}
        <Tracks />
        {seats(players.slice(half))}
      </div>
      <History>{snapshot.host && <Voice />}</History>
    </div>
  );
}

/** What a click on a seat does now: name it in the Captain's move, or count its raised hand. */
function usePicking(): Picking {
  const { view, snapshot, prompt, play } = useCrosscurrent();
  const { phase, rounds } = view.table;
  // Other seats' votes leave the marks alone; an undo or a new decision clears them.
  const scene = [snapshot.at.split(".")[0], rounds.length, phase].join();
  const [marked, mark] = useState({ scene, seats: [] as string[] });
  const picked = marked.scene === scene ? marked.seats : [];
  if (phase === "vote") {
    // One person among bots has no hands to count.
    const open = snapshot.seats.filter(({ bot }) => !bot).length > 1 ? snapshot.curtained : [];
    const toggled = (seat: string) => open.filter((one) => picked.includes(one) !== (one === seat));
    return {
      open,
      picked: picked.filter((seat) => open.includes(seat)),
      verb: "Hand up:",
      marks: true,
      pick: (seat) => mark({ scene, seats: toggled(seat) }),
    };
  }
  const offer = ["nominate", "check", "appoint", "expel"].includes(phase) ? prompt(phase) : undefined;
  const argument = offer?.args[0] ?? "";
  // No undo can take back what a Check or an Expel shows, so those ask first.
  const marks = phase === "check" || phase === "expel";
  return {
    open: offer?.choices.map((choice) => choice[argument] as string) ?? [],
    picked: offer ? picked : [],
    verb: titled(phase),
    marks,
    pick: (seat) => (marks ? mark({ scene, seats: [seat] }) : offer && play(offer, { [argument]: seat })),
  };
}
