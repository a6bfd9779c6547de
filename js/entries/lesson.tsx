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
import type { Forked, HostSnapshot, LessonState, Requests } from "../protocol";

function Lesson({ link, state }: { link: Link; state: LessonState }) {
  const [editing, setEditing] = useState(false);
  return (
    <Player
      game={game}
      link={link}
      state={state}
      buttons={
        <button type="button" onClick={() => link.ask("fork", { open: true })}>
          Play from here
        </button>
      }
      menu={
        <>
          <Saver what="answers" label="Download my answers" />
          <button type="button" onClick={() => setEditing(true)}>
            Edit this lesson
          </button>
          <Saver what="lesson" label="Download the lesson" />
          <Saver what="page" label="Download as a web page" />
        </>
      }
      editor={
        editing && (
          <Editor step={state.slide.step} steps={state.outline.steps} done={() => setEditing(false)} />
        )
      }
    />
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
