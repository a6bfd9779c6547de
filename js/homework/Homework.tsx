// A practice lesson, on its own page or in a notebook: who is practising, the cards, and handing in.
import { useEffect, useState } from "preact/hooks";
import type { Deck } from "../protocol";
import { Cell } from "./Cell";
import { HandIn } from "./HandIn";
import { Spelling } from "./Spelling";
import { Who } from "./Who";
import { forget, keep, kept, left, type Try, type Work } from "./work";
import "./homework.css";

export function Homework({ deck, onWork }: { deck: Deck; onWork?(work: Work): void }) {
  const [works, setWorks] = useState(() => kept(deck));
  const [code, setCode] = useState("");
  const [unkept, setUnkept] = useState(false);
  const [stopping, setStopping] = useState(false);
  /** The latest try, while its card is still on the screen. */
  const [marked, setMarked] = useState<Try>();
  const others = (work: Work) => works.filter((one) => one.code !== work.code);
  const change = (work: Work) => {
    setWorks([...others(work), work]);
    setUnkept(!keep(deck, work));
    if (work.tries.length) onWork?.(work);
  };
  // The page may be open in a second tab, whose tries must not be written over.
  useEffect(() => {
    const reread = ({ key }: StorageEvent) => key?.includes(deck.id) && setWorks(kept(deck));
    addEventListener("storage", reread);
    return () => removeEventListener("storage", reread);
  }, []);
  const atRisk = unkept && works.some(({ tries, handed }) => tries.length > handed);
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      event.returnValue = "Your answers are not handed in.";
    };
    if (atRisk) addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [atRisk]);

  const work = works.find((one) => one.code === code);
  const become = (one?: Work) => {
    if (one) change(one);
    setCode(one?.code ?? "");
    setMarked(undefined);
    setStopping(false);
  };
  if (!work) {
    const remove = (one: Work) => {
      forget(deck, one);
      setWorks(others(one));
    };
    return <Who deck={deck} works={works} become={become} remove={remove} />;
  }

  const queue = left(deck, work);
  const number = marked?.card ?? queue[0];
  const card = deck.cards[number];
  const done = deck.cards.length - queue.length;
  const asking = {
    deck,
    card,
    marked,
    answer(given: string[], got: boolean[]) {
      const one = { card: number, given, got, at: `${new Date().toISOString().slice(0, 19)}Z` };
      change({ ...work, tries: [...work.tries, one] });
      setMarked(one);
    },
    next: () => setMarked(undefined),
  };
  const practising = card && !stopping;
  return (
    <div class="cw-hw" data-done={done}>
      <div class="cw-hw-bar">
        <button
          type="button"
          class="cw-quiet cw-hw-name"
          title="Someone else’s turn"
          onClick={() => become()}
        >
          {work.name}
        </button>
        <span class="cw-soft">
          {done} of {deck.cards.length}
        </span>
        {card && work.tries.length > 0 && (
          <button type="button" onClick={() => setStopping(!stopping)}>
            {stopping ? "Carry on" : "Stop here"}
          </button>
        )}
        <progress aria-label="Answered rightly" max={deck.cards.length} value={done} />
      </div>
      {unkept && (
        <p class="cw-notice cw-warn">This viewer cannot keep your place. Hand in before you close it.</p>
      )}
      {practising && (card.grid ? <Cell {...asking} grid={card.grid} /> : <Spelling {...asking} />)}
      {!practising && (
        <HandIn
          deck={deck}
          work={work}
          change={change}
          again={() => become({ ...work, since: work.tries.length })}
        />
      )}
    </div>
  );
}
