// Turns clicks on parts into moves. A move with several arguments is gathered click by click.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useTable } from "../../kit/table";
import { type Args, CHANCE, HOST, type Prompt, type Replies } from "../../kit/types";
import { askedFor, fits, type Part, partsFor } from "./picture";

interface Pick {
  spot: string;
  args: Args;
}

export interface Target {
  legal: boolean;
  picked: boolean;
  hinted?: boolean;
  click(): void;
}

export type Clicks = ReturnType<typeof useClicks>;
export const ClicksContext = createContext<Clicks>(null as never);
export const useTarget = () => useContext(ClicksContext).target;

const merged = (picks: Pick[]): Args => Object.assign({}, ...picks.map(({ args }) => args));

export function useClicks(picture: Part[]) {
  const { snapshot, play } = useTable();
  const prompts = snapshot.prompts.filter(({ seat }) => seat !== HOST && seat !== CHANCE);
  const drawn = prompts.filter(({ move }) => partsFor(move, picture).length);
  const clickers = [...new Set(drawn.map(({ seat }) => seat))];
  const [chosen, setClicker] = useState("");
  const awaited = drawn.find(({ optional }) => !optional)?.seat;
  const clicker = clickers.includes(chosen) ? chosen : (awaited ?? clickers[0]);
  // The picks belong to one prompt, so they go when it is answered.
  const [draft, setDraft] = useState<{ id: string; picks: Pick[] }>();
  const picksFor = (prompt: Prompt) =>
    draft?.id === prompt.id && prompt.seat === clicker ? draft.picks : [];

  const [answer, setHint] = useState<NonNullable<Replies["hint"]> & { seat: string; at: string }>();
  const hint =
    answer?.at === snapshot.at && (answer.seat === clicker || !clickers.includes(answer.seat))
      ? answer
      : undefined;

  function target(part: Part, place: number): Target {
    const prompt = drawn.find(({ seat, move }) => seat === clicker && move === part.move);
    if (!prompt) return { legal: false, picked: false, click() {} };
    const line = part.lines === "rows" ? Math.floor(place / part.columns) : place % part.columns;
    const spot = `${part.spot}:${part.lines ? line : place}`;
    const picks = picksFor(prompt);
    const keep = (picks: Pick[]) => setDraft({ id: prompt.id, picks });
    const at = picks.findIndex((pick) => pick.spot === spot);
    if (at >= 0) return { legal: true, picked: true, click: () => keep(picks.slice(0, at)) };

    const isLegal = (picks: Pick[]) => {
      const args = merged(picks);
      return prompt.choices.some((choice) => fits(choice, args));
    };
    const given = merged(picks);
    const isNew = (args: Args) => Object.keys(args).every((name) => !(name in given));
    const turns = part.clicks.map((turn) => turn[place]);
    const fresh = turns.find(isNew);
    const onward = fresh && [...picks, { spot, args: fresh }];
    const afresh = [{ spot, args: turns[0] }];
    const next = onward && (isLegal(onward) || !isLegal(afresh)) ? onward : afresh;
    return {
      // While a move is half made, only what carries it on is lit. Any other legal start replaces it.
      legal: next === onward && isLegal(next),
      picked: false,
      hinted: hint?.move === part.move && turns.some((args) => fits(hint.args, args)),
      click() {
        const args = merged(next);
        // An illegal move is sent too, so that Python can say which rule forbids it.
        if (prompt.args.every((name) => name in args)) play(prompt, args).then((made) => made && keep([]));
        else if (isLegal(next)) keep(next);
      },
    };
  }

  /** What is left of a prompt for plain controls: whatever no click can give. */
  function leftOver(prompt: Prompt): Prompt & { given?: Args } {
    const parts = partsFor(prompt.move, picture);
    const clicks = parts.flatMap((part) => part.clicks.flat());
    if (!clicks.length) return prompt;
    const picks = picksFor(prompt);
    const given = merged(picks);
    const clickable = new Set(clicks.flatMap(Object.keys));
    const needsClick = [...clickable].filter((name) => !(name in given));
    const reachable = (choice: Args) =>
      needsClick.every((name) => clicks.some((click) => name in click && fits(choice, click)));
    const open = prompt.choices.filter((choice) => fits(choice, given));
    const clicked = picks.length > 0 && !needsClick.length;
    const rest = (choice: Args) =>
      Object.fromEntries(Object.entries(choice).filter(([name]) => !(name in given)));
    return {
      ...prompt,
      given,
      choices: open.filter((choice) => clicked || !reachable(choice)).map(rest),
      inputs: prompt.inputs.filter(({ name }) => !(name in given)),
    };
  }

  const halfMade = drawn.find((prompt) => picksFor(prompt).length);
  const missing = (halfMade?.args ?? [])
    .filter((name) => halfMade && !(name in merged(picksFor(halfMade))))
    .map((name) => askedFor(name, halfMade as Prompt, picture));
  const cancel = () => setDraft(undefined);
  return { prompts, clickers, clicker, setClicker, target, leftOver, missing, cancel, hint, setHint };
}
