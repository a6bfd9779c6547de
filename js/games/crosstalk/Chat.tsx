import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../kit/Root";
import { WordInput } from "../../kit/WordInput";
import { useCrossTalk } from "./view";

/** The Chat Board. A team with one guesser has nobody to write to. */
export function Chat() {
  const { view, mine, prompt, name, spot } = useCrossTalk();
  const list = useRef<HTMLUListElement>(null);
  const offer = mine && view.teams[mine].length > 2 && prompt("chat");
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [JSON.stringify(view.chat)]);
  if (!offer && !view.chat.length) return null;
  const size = view.chat.length > 0 && offer && "cw-ct-chatting";
  return (
    <div class={classes("cw-card cw-stack cw-ct-chat", size)} aria-live="polite" {...spot("chat")}>
      {view.chat.length > 0 && (
        <ul ref={list} class="cw-ct-list" aria-label="Chat Board" tabIndex={0}>
          {view.chat.map(({ seat, text }) => (
            <li>
              <span>
                <b>{name(seat)}:</b> {text}
              </span>
            </li>
          ))}
        </ul>
      )}
      {offer && (
        <WordInput prompt={offer} field="text" label="Chat with your guessers" submit="Send" passive />
      )}
    </div>
  );
}
