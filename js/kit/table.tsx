// What a board is given: the snapshot, and ways to move. It knows nothing of where it is shown.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Link } from "./link";
import { type Args, CHANCE, HOST, type Problem, type Prompt, type Snapshot } from "./types";

export interface Checked<Preview = unknown> {
  refusal: Problem | null;
  preview: Preview | null;
}

export interface Table<View = unknown, Secrets = unknown, Panel = unknown> {
  snapshot: Snapshot<View, Secrets, Panel>;
  view: View;
  link: Link;
  /** The name that a seat goes by. */
  name(seat: string): string;
  /** The prompt for a move, if it is on offer here: to the given seat, or else to any. */
  prompt(move: string, seat?: string): Prompt | undefined;
  /** Make a move. Resolves to whether it was accepted; the frame shows a refusal. */
  play(prompt: Prompt, args?: Args, overrule?: boolean): Promise<boolean>;
  /** Make several seats' moves at once, or none. Host only. */
  playAll(moves: { seat: string; move: string; args: Args }[]): Promise<boolean>;
  /** Ask what would become of a move, without making it. */
  check<Preview>(prompt: Prompt, args: Args): Promise<Checked<Preview> | undefined>;
  /** Send one of the host's messages, such as "rematch". The frame shows any problem. */
  send<Result>(type: string, fields?: Args): Promise<Result | undefined>;
  /** Pass the device to a seat, through the curtain; null goes back to the public view. Host only. */
  showSeat(seat: string | null): void;
  /** Spread this on an element that a lesson may point at. */
  spot(id: string): { "data-spot": string; "data-lit"?: "" };
  problem: (Problem & { retry?: () => void }) | null;
  dismiss(): void;
}

const Context = createContext<Table>(null as never);

export function useTable<View = unknown, Secrets = unknown, Panel = unknown>() {
  return useContext(Context) as Table<View, Secrets, Panel>;
}

interface Props {
  link: Link;
  snapshot: Snapshot;
  children: ComponentChildren;
}

export function TableProvider({ link, snapshot, children }: Props) {
  // A problem belongs to one viewer at one moment: its detail must not outlast the curtain.
  const scene = `${snapshot.at} ${snapshot.step} ${snapshot.viewer} ${snapshot.everything}`;
  const [met, setMet] = useState<{ scene: string; problem: Table["problem"] }>();
  const latest = useRef(scene);
  latest.current = scene;
  const flying = useRef(new Set<string>()).current;

  async function send<Result>(type: string, fields: Args = {}, retry?: () => void) {
    const viewer = snapshot.viewer;
    const answer = await link.ask<Result>(type, { at: snapshot.at, ...fields });
    const sameViewer = latest.current.includes(` ${viewer} `);
    const problem = answer.problem && sameViewer ? { ...answer.problem, retry } : null;
    setMet(problem ? { scene: latest.current, problem } : undefined);
    return answer;
  }

  const table: Table = {
    snapshot,
    view: snapshot.view,
    link,
    name: (seat) =>
      snapshot.seats.find(({ id }) => id === seat)?.name ??
      { [HOST]: "Host", [CHANCE]: "Chance" }[seat] ??
      seat,
    prompt: (move, seat) => snapshot.prompts.find((p) => p.move === move && (!seat || p.seat === seat)),
    async play(prompt, args = {}, overrule = false) {
      if (flying.has(prompt.id)) return false;
      flying.add(prompt.id);
      const retry = () => table.play(prompt, args, true);
      const { problem } = await send("move", { prompt: prompt.id, args, overrule }, retry);
      flying.delete(prompt.id);
      const spent = problem ? [] : [...link.drafts.keys()].filter((key) => key.startsWith(draftKey(prompt)));
      for (const key of spent) link.drafts.delete(key);
      if (spent.length) link.show(link.state);
      return !problem;
    },
    playAll: async (moves) => !(await send("moves", { moves })).problem,
    check: async <Preview,>(prompt: Prompt, args: Args) =>
      (await link.ask<Checked<Preview>>("check", { prompt: prompt.id, args }, true)).result,
    send: async <Result,>(type: string, fields?: Args) => (await send<Result>(type, fields)).result,
    showSeat: (seat) => void send("viewer", { seat }),
    spot: (id) => ({ "data-spot": id, "data-lit": snapshot.highlight?.includes(id) ? "" : undefined }),
    problem: met?.scene === scene ? met.problem : null,
    dismiss: () => setMet(undefined),
  };
  return <Context.Provider value={table}>{children}</Context.Provider>;
}

function draftKey(prompt: Prompt): string {
  return JSON.stringify([prompt.seat, prompt.move]);
}

/** Text being typed for a move. Someone else's move never erases it; making the move does. */
export function useDraft(prompt: Prompt, field: string): [string, (text: string) => void] {
  const { drafts } = useTable().link;
  const [, redraw] = useState({});
  const key = draftKey(prompt) + field;
  const set = (text: string) => {
    drafts.set(key, text);
    redraw({});
  };
  return [drafts.get(key) ?? "", set];
}
