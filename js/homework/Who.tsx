// The first screen. It comes at every visit, since a brother may be next on the same phone.
import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { counted } from "../kit/text";
import { tidy } from "../lesson/marking";
import type { Deck } from "../protocol";
import { begin, left, type Work } from "./work";

interface Props {
  deck: Deck;
  works: Work[];
  become(work: Work): void;
  remove(work: Work): void;
}

export const isName = (text: string) => /[\p{L}\p{N}]/u.test(text);

export function Who({ deck, works, become, remove }: Props) {
  const confirm = useConfirm();
  const [typed, setTyped] = useState("");
  const cells = deck.cards.filter(({ grid }) => grid).length;
  const start = (event: Event) => {
    event.preventDefault();
    const name = tidy(typed);
    if (isName(name))
      become(works.find((one) => one.name.toLowerCase() === name.toLowerCase()) ?? begin(name));
  };
  const forget = async (work: Work) => {
    if (await confirm("Answers that have not been handed in are lost.", `Forget ${work.name}`)) remove(work);
  };
  return (
    <div class="cw-hw">
      <div class="cw-felt cw-hw-title">
        <h2 dir="auto">{deck.title}</h2>
        <p>
          {counted(deck.cards.length - cells, "word")} to spell
          {cells > 0 && `, and ${counted(cells, "cell")} to find`}
        </p>
      </div>
      <p>
        <b>This is practice, not an exam.</b> A word that you miss comes round again until you have it. When
        you hand in, your teacher sees which words need more work.
      </p>
      {works.map((work) => (
        <div class="cw-hw-pair" key={work.code}>
          <button type="button" class="cw-primary" onClick={() => become(work)}>
            Carry on as {work.name} ({deck.cards.length - left(deck, work).length} of {deck.cards.length})
          </button>
          <button type="button" aria-label={`Forget ${work.name}`} onClick={() => forget(work)}>
            ✕
          </button>
        </div>
      ))}
      <form class="cw-card cw-stack" onSubmit={start}>
        <label class="cw-field">
          <b>{works.length ? "Someone else? Your name" : "Your name"}</b>
          <input
            required
            maxLength={40}
            placeholder="First name and surname"
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class={works.length ? undefined : "cw-primary"}>
          Start
        </button>
      </form>
    </div>
  );
}
