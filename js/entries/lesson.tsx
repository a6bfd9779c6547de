// The lesson widget: the player, its editor, and the real game that "Play from here" opens.

import game from "@game";
import { useState } from "preact/hooks";
import { Frame } from "../frame/Frame";
import { useConfirm } from "../kit/Confirm";
import { saveFile } from "../kit/files";
import type { Link } from "../kit/link";
import { Menu } from "../kit/Menu";
import { useTable } from "../kit/table";
import { widget } from "../kit/widget";
import { Editor } from "../lesson/Editor";
import { Player } from "../lesson/Player";
import { Reconciling } from "../lesson/Reconciling";
import type { Forked, HostSnapshot, LessonState, Overview, Requests } from "../protocol";
import { Join, useRelay } from "../room/Join";
import { Panel, PhonesButton } from "../room/Panel";
import { Poll } from "../room/Poll";

function Lesson({ link, state }: { link: Link; state: LessonState }) {
  const { room, draft, notice } = state;
  if (room?.showing && room.panel)
    return <Panel game={game} kind="" link={link} room={{ ...room.panel, lesson: true }} back="Lesson" />;
  return (
    <Player
      phones={room?.panel && <Phones room={room.panel} step={state.slide.step} />}
      game={game}
      link={link}
      state={state}
      buttons={
        <>
          {state.visiting && (
            <button type="button" onClick={() => link.ask("leave", {})}>
              Close the lesson
            </button>
          )}
          {!draft && (
            <button type="button" onClick={() => link.ask("fork", { open: true })}>
              Play from here
            </button>
          )}
          {room && <PhonesButton room={room} />}
        </>
      }
      menu={
        <>
          {!room && <AskPhones />}
          <Saver what="answers" label="Download my answers" />
          {!state.draft && (
            <button type="button" onClick={() => link.ask("editing", { open: true })}>
              Edit this lesson
            </button>
          )}
          {state.edited && <DropEdits />}
          <Saver what="lesson" label="Download the lesson" />
          <Saver what="page" label="Download as a web page" />
        </>
      }
      notice={notice && <Reconciling {...notice} />}
      editor={draft && <Editor draft={draft} step={state.slide.step} />}
    />
  );
}

function DropEdits() {
  const { send } = useTable();
  const confirm = useConfirm();
  const drop = async () => {
    const why = "The lesson goes back to how it began. The edited one stays in its file.";
    if (await confirm(why, "Drop my edits")) send("prefer", { version: "written" });
  };
  return (
    <button type="button" onClick={drop}>
      Drop my edits
    </button>
  );
}

function AskPhones() {
  const { send } = useTable();
  return (
    <button type="button" onClick={() => send("room", { do: "show" })}>
      Ask the class, on their phones
    </button>
  );
}

/** The class's answers to this step's question, or at the start how to join. */
function Phones({ room, step }: { room: Overview; step: number }) {
  const { send } = useTable();
  const relay = useRelay({ room, act: send });
  if (room.poll) return <Poll poll={room.poll} act={send} bare={room.poll.step === step} />;
  if (step > 0 || !room.lesson) return null;
  return (
    <section class="cw-card cw-stack" aria-label="Join">
      <b role="status">Join on your phone: {room.players.length} in</b>
      <Join room={room} act={send} relay={relay} />
    </section>
  );
}

function Saver({ what, label }: { what: Requests["download_lesson"]["what"]; label: string }) {
  const { send } = useTable();
  return (
    <button type="button" onClick={async () => saveFile(await send("download_lesson", { what }))}>
      {label}
    </button>
  );
}

function Fork({ link, snapshot }: { link: Link; snapshot: HostSnapshot }) {
  const { seats, outcome, steps } = snapshot;
  const confirm = useConfirm();
  const [began] = useState(steps);
  const back = async () => {
    if (
      outcome ||
      steps <= began ||
      (await confirm("This game is not over, and it is not kept.", "Back to the lesson"))
    )
      link.ask("fork", { open: false });
  };
  return (
    <Frame
      game={game}
      link={link}
      snapshot={snapshot}
      buttons={
        <div class="cw-row cw-lesson-return">
          {seats.length > 1 && !outcome && !seats.some(({ bot }) => bot) && (
            <Menu
              label="Bots for the other seats"
              value=""
              none="Bots…"
              of={seats.map(({ id, name }) => [id, `Be ${name}, with bots`])}
              pick={(seat) => link.ask("play_as", { seat })}
            />
          )}
          <button type="button" class="cw-primary" onClick={back}>
            Back to the lesson
          </button>
        </div>
      }
    />
  );
}

export default widget<LessonState | Forked>(({ link, state }) =>
  "fork" in state ? <Fork link={link} snapshot={state.fork} /> : <Lesson link={link} state={state} />,
);
