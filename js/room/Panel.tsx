// The room's panel, which stands in place of a board.

import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { FullScreen } from "../kit/FullScreen";
import { saveFile } from "../kit/files";
import { useFitting } from "../kit/fitting";
import { type Link, sender } from "../kit/link";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import { classes } from "../kit/Root";
import { Switch } from "../kit/Switch";
import { useTable } from "../kit/table";
import { label } from "../kit/text";
import type { Requests as Asked, GameUI, Overview, Problem, RoomState } from "../kit/types";
import { Join, useRelay } from "./Join";
import { Requests, Roster, SeatCheck } from "./People";
import { Poll } from "./Poll";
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
  /** What the panel stands in place of. */
  back?: string;
}

export function Panel({ game, kind, link, room, back = "Board" }: Props) {
  const [problem, setProblem] = useState<Problem>();
  const [tab, setTab] = useState(link.drafts.get(`tab ${room.code}`) ?? "Join");
  link.drafts.set(`tab ${room.code}`, tab);
  const act = sender(link, setProblem);
  const part = { room, act };
  const screen = useFitting();
  const relay = useRelay(part);
  const pause = (text: string, on: boolean) => (
    <button type="button" onClick={() => act("room_switch", { name: "pause", on })}>
      {text}
    </button>
  );
  return (
    <div ref={screen} class={classes("cw-room cw-stack", tab === "Tables" && "cw-room-filled")}>
      <div class="cw-row">
        {["Join", ...(room.lesson ? [] : ["Tables"]), "Players", "Finish"].map((name) => (
          <button type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
        <b role="status">
          {room.group && `${room.group}: `}
          {room.players.length} joined
        </b>
        {room.awaited && !room.lesson && (
          <Do {...part} text={`All tables: ${label(room.awaited)}`} action="start" />
        )}
        {!room.lesson && room.running && pause("Pause all", true)}
        {!room.lesson && room.paused && pause("Resume all", false)}
        <Do {...part} text={back} action="hide" />
        <FullScreen />
      </div>
      {problem && <ProblemNote problem={problem} onDismiss={() => setProblem(undefined)} />}
      {room.troubles.map((trouble) => (
        <p class="cw-notice cw-bad" role="alert">
          {trouble}
        </p>
      ))}
      <Requests {...part} />
      <SeatCheck {...part} />
      <section class="cw-stack cw-room-page" aria-label={tab} tabIndex={0}>
        {room.poll && <Poll poll={room.poll} act={act} />}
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
        <Switch
          text="Secrets wait until I have seen who sits where"
          on={room.check_seats}
          set={(on) => act("room_switch", { name: "check_seats", on })}
        />
      )}
      <p>
        <a href={`${room.url}?screen`} target="_blank" rel="noreferrer">
          Second screen
        </a>
        : {room.lesson ? "the questions and their answers" : "the public boards"}, for another display.
      </p>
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

function Finish(part: Part) {
  const [names, setNames] = useState(true);
  const download = (text: string, what: Asked["room_results"]["what"]) => (
    <button type="button" onClick={async () => saveFile(await part.act("room_results", { names, what }))}>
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
  const { tables, lesson, answers } = part.room;
  return (
    <>
      {!lesson && (
        <p>
          {tables.filter(({ board }) => board?.outcome).length} of {tables.length} tables have finished. The
          details have every clue, answer or round of the finished games.
        </p>
      )}
      <div class="cw-row">
        {!lesson && download("Download scores", "scores")}
        {!lesson && download("Download details", "details")}
        {(lesson || answers) && download("Download answers", "answers")}
        <Switch text="With names" on={names} set={setNames} />
      </div>
      {!lesson && (
        <>
          <div>
            <Do {...part} text="Deal the finished tables again" action="rematch" />
          </div>
          {risky("End every game", "This shows their secrets.", "end")}
        </>
      )}
      {risky(
        "Close the room",
        lesson
          ? "Its address is gone for good. Download the answers first."
          : "Its address and seats are gone for good. The games and their results stay saved.",
        "close",
      )}
    </>
  );
}
