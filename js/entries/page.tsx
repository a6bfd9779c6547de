// A lesson or a finished game on a page of its own, with no Python behind it.
import game from "@game";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLink } from "../kit/link";
import { mount } from "../kit/mount";
import { Root } from "../kit/Root";
import { read, saveAnswers } from "../lesson/offline";
import { Player } from "../lesson/Player";
import type { Book, LessonState } from "../protocol";

const book: Book = JSON.parse(document.getElementById("cw-lesson")?.textContent ?? "");
const reader = read(book);

function Page() {
  const { link } = reader;
  const state = useLink(link) as LessonState;
  const [secrets, setSecrets] = useState(false);
  // So that the arrow keys work without a click first.
  useLayoutEffect(() => document.querySelector<HTMLElement>(".cw-board")?.focus(), []);
  const toggle = () => {
    setSecrets(!secrets);
    link.ask("secrets", { on: !secrets });
  };
  return (
    <Root page>
      <Player
        game={game}
        link={link}
        state={state}
        buttons={
          reader.hasSecrets && (
            <button type="button" aria-pressed={secrets} onClick={toggle}>
              Show the secrets
            </button>
          )
        }
        menu={
          book.questions > 0 && (
            <button type="button" onClick={() => saveAnswers(reader)}>
              Download my answers
            </button>
          )
        }
      />
    </Root>
  );
}

mount(<Page />, document.getElementById("cw-page") as HTMLElement);
