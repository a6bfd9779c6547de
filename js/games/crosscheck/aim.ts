// A word, letter or block that a player is lining up, and what Python says would become of it.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Checked } from "../../kit/table";
import type { Args } from "../../kit/types";
import { DIRECTIONS, type Direction, type Laid, type Square, same } from "./squares";
import { type Preview, useCrosscheck } from "./view";

interface Choice {
  row: number;
  col: number;
  direction?: Direction;
  letter?: string;
}

interface Held {
  cursor: Square | null;
  direction: Direction;
  letter: string;
}

const EMPTY_HANDED: Held = { cursor: null, direction: "right", letter: "" };

export type Aim = ReturnType<typeof useAim>;

export function useAim() {
  const { view, snapshot, prompt, play, check, unpack } = useCrosscheck();
  const offer = prompt("place") ?? prompt("letter") ?? prompt("block");
  const choices = useMemo(
    () =>
      (offer?.choices ?? []).flatMap(({ squares, ...rest }) =>
        squares ? unpack(squares as number[]).map(([row, col]) => ({ ...rest, row, col })) : [rest],
      ) as unknown as Choice[],
    [offer?.id],
  );
  const scene = offer?.id ?? `${snapshot.at} ${snapshot.step}`;
  const [kept, keep] = useState({ scene, ...EMPTY_HANDED });
  const held = kept.scene === scene ? kept : EMPTY_HANDED;
  const { cursor, direction, letter } = held;
  const hold = (changes: Partial<Held>) => keep({ ...held, ...changes, scene });
  const choicesAt = (square: Square | null) => choices.filter(({ row, col }) => same(square, [row, col]));

  const word = offer?.move === "place" ? view.word : offer?.move === "letter" ? letter : "";
  const ghost: Laid | null =
    cursor && word ? { seat: null, word, row: cursor[0], col: cursor[1], direction } : null;
  const rest = { place: { direction }, letter: letter && { letter }, block: {} }[offer?.move ?? ""];
  const args: Args | null = cursor && rest ? { row: cursor[0], col: cursor[1], ...rest } : null;

  const question = JSON.stringify([scene, args]);
  const [answer, setAnswer] = useState<{ question: string; checked?: Checked<Preview> }>();
  useLayoutEffect(() => {
    let wanted = true;
    if (offer && args)
      check<Preview>(offer, args).then((checked) => wanted && setAnswer({ question, checked }));
    return () => {
      wanted = false;
    };
  }, [question]);

  const turn = () => hold({ direction: DIRECTIONS[(DIRECTIONS.indexOf(direction) + 1) % 4] });
  /** Go to a square, and turn the word if only another direction fits there. */
  const moveTo = (square: Square) => {
    const ways = choicesAt(square).flatMap((choice) => choice.direction ?? []);
    hold({ cursor: square, direction: ways.includes(direction) ? direction : (ways[0] ?? direction) });
  };
  return {
    offer,
    choices,
    ...held,
    ghost,
    ready: args !== null,
    checked: answer?.question === question ? answer.checked : undefined,
    here: choicesAt(cursor),
    hold,
    turn,
    pick: (square: Square) => (same(cursor, square) ? turn() : moveTo(square)),
    commit: (overrule = false) => void (offer && args && play(offer, args, { overrule })),
  };
}
