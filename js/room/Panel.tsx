// The room's panel, which stands in place of a board.

import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { saveFile } from "../kit/files";
import { type Link, sender } from "../kit/link";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import { IconButton } from "../kit/pieces";
import { classes, toggleFullScreen } from "../kit/Root";
import { useTable } from "../kit/table";
import { label } from "../kit/text";
import type { Requests as Asked, GameUI, Overview, Problem, RoomState } from "../kit/types";
import { Join, useRelay } from "./Join";
import { Requests, Roster } from "./People";
import "./room.css";
import { Tables } from "./Tables";
import type { Part } from "./types";

/** For a frame's header. */
export function PhonesButton({ room }: { room?: RoomState | null }) {
  const { send } = useTable();
  return (
    <button
      type="button"
      class={room?.waiting ? "cw-waiting" : "cw-quiet"}
      onClick={() => send("room", { do: "show" })}
    >
      Phones{room?.table && ` · table ${room.table}`}
      {room?.waiting ? ` · ${room.waiting} waiting` : ""}
    </button>
  );
}

interface Props {
  game: GameUI;
  kind: string;
  link: Link;
  room: Overview;
}

export function Panel({ game, kind, link, room }: Props) {
  const [problem, setProblem] = useState<Problem>();
  const [tab, setTab] = useState(link.drafts.get(`tab ${room.code}`) ?? "Join");
  link.drafts.set(`tab ${room.code}`, tab);
  const act = sender(link, setProblem);
  const part = { room, act };
  const relay = useRelay(part);
  return (
    <div class="cw-room cw-stack">
      <div class="cw-row">
        {["Join", ...(room.lesson ? [] : ["Tables"]), "Players", "Finish"].map((name) => (
          <button type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
        <b role="status">{room.players.length} joined</b>
        {room.awaited && !room.lesson && (
          <Do {...part} text={`All tables: ${label(room.awaited)}`} action="start" />
        )}
        {!room.lesson && (
          <>
            <button type="button" onClick={() => act("room_switch", { name: "pause", on: !room.paused })}>
              {room.paused ? "Resume all" : "Pause all"}
            </button>
            <Do {...part} text="Board" action="hide" />
          </>
        )}
        <IconButton icon="full" label="Full screen" onClick={toggleFullScreen} />
      </div>
      {problem && <ProblemNote problem={problem} onDismiss={() => setProblem(undefined)} />}
      {room.trouble && <p class="cw-notice cw-bad">{room.trouble}</p>}
      <Requests {...part} />
      <section class="cw-stack cw-room-page" aria-label={tab} tabIndex={0}>
        {room.poll && <Chart key={room.poll.id} {...part} />}
        {tab === "Join" && (
          <div class="cw-room-join">
            <Join {...part} relay={relay} />
            <Seating {...part} />
          </div>
        )}
        {tab === "Tables" && (
          <Tables
            game={game}
            kind={kind}
            tables={room.tables}
            open={(table) => act("room_open", { table })}
          />
        )}
        {tab === "Players" && <Roster {...part} />}
        {tab === "Finish" && <Finish {...part} />}
      </section>
    </div>
  );
}

type Action = Asked["room"]["do"];

function Do({ act, text, action }: Part & { text: string; action: Action }) {
  return (
    <button type="button" onClick={() => act("room", { do: action })}>
      {text}
    </button>
  );
}

function Switch({ text, on, set }: { text: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="cw-row cw-switch">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {text}
    </label>
  );
}

function Seating(part: Part) {
  const { room, act } = part;
  const count = room.tables.length;
  const empty = room.tables
    .flatMap(({ seats }) => seats)
    .filter((seat) => !seat.bot && !seat.holders.length).length;
  return (
    <div class="cw-stack">
      {!room.lesson && (
        <>
          <div class="cw-row">
            <Menu
              label="Number of tables"
              value={count}
              of={Array.from({ length: 60 }, (_, less) => [
                less + 1,
                less ? `${less + 1} tables` : "1 table",
              ])}
              pick={(count) => act("room_tables", { count: Number(count) })}
            />
            <Do {...part} text="Seat everyone" action="seat_all" />
            <Do {...part} text="Bots take the empty seats" action="bots" />
          </div>
          <p class="cw-soft">
            {empty === 1 ? "1 empty seat" : `${empty} empty seats`}. Students pick their seats, or you seat
            them at random. With more students than seats, they share.
          </p>
        </>
      )}
      <Switch
        text="Lock: latecomers wait for me"
        on={room.locked}
        set={(on) => act("room_switch", { name: "lock", on })}
      />
      <Switch
        text="I approve names and typed words"
        on={room.approve}
        set={(on) => act("room_switch", { name: "approve", on })}
      />
      {!room.lesson && (
        <p>
          <a href={`${room.url}?screen`} target="_blank" rel="noreferrer">
            Second screen
          </a>
          : the public boards, for another display.
        </p>
      )}
      <ul class="cw-seats" aria-label="Joined">
        {room.players.map(({ name, place, online }) => (
          <li class={classes("cw-chip", place && "cw-good")}>
            {name} <small>{online ? place && `· table ${place[0]}` : "· away"}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The answers stay hidden until the teacher shows them, so that nobody follows the crowd. */
function Chart(part: Part) {
  const { question, choices, counts = [], right } = part.room.poll as NonNullable<Overview["poll"]>;
  const [shown, show] = useState(false);
  const total = counts.reduce((sum, count) => sum + count);
  return (
    <div class="cw-card cw-stack cw-chart">
      <p class="cw-caption">{question}</p>
      {shown &&
        choices.map((choice, place) => (
          <p style={{ "--cw-share": `${(100 * counts[place]) / (total || 1)}%` }}>
            {choice} {place === right && "✓"} <b>{counts[place]}</b>
          </p>
        ))}
      <div class="cw-row">
        {total} of {part.room.players.length} have answered.
        <button type="button" class={classes(!shown && "cw-primary")} onClick={() => show(!shown)}>
          {shown ? "Hide" : "Show"} the answers
        </button>
        {!part.room.lesson && <Do {...part} text="End the question" action="end_poll" />}
      </div>
    </div>
  );
}

function Finish(part: Part) {
  const [names, setNames] = useState(true);
  const download = (text: string, details: boolean) => (
    <button type="button" onClick={async () => saveFile(await part.act("room_results", { names, details }))}>
      {text}
    </button>
  );
  const confirm = useConfirm();
  const risky = (text: string, why: string, action: Action) => (
    <div>
      <button
        type="button"
        onClick={async () => (await confirm(why, text)) && part.act("room", { do: action })}
      >
        {text}
      </button>
    </div>
  );
  const { tables, lesson } = part.room;
  return (
    <>
      {!lesson && (
        <>
          <p>
            {tables.filter(({ board }) => board?.outcome).length} of {tables.length} tables have finished. The
            details have every clue, answer or round of the finished games.
          </p>
          <div class="cw-row">
            {download("Download scores", false)}
            {download("Download details", true)}
            <Switch text="With names" on={names} set={setNames} />
          </div>
          <div>
            <Do {...part} text="Deal the finished tables again" action="rematch" />
          </div>
          {risky("End every game", "This shows their secrets.", "end")}
        </>
      )}
      {risky(
        "Close the room",
        "Its address and seats are gone for good. Download the results first.",
        "close",
      )}
    </>
  );
}
