// What a board is given: the snapshot, and ways to move. It knows nothing of where it is shown.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { useConfirm } from "./Confirm";
import type { Kind, Link, Send } from "./link";
import { label } from "./text";
import {
  type Checked as AnyChecked,
  type Args,
  CHANCE,
  type GameUI,
  HOST,
  type Problem,
  type Prompt,
  type Requests,
  type SeatsMove,
  type Snapshot,
} from "./types";

export interface Checked<Preview> extends AnyChecked {
  preview: Preview | null;
}

export interface Table<View = unknown, Secrets = unknown, Panel = unknown> {
  snapshot: Snapshot<View, Secrets, Panel>;
  view: View;
  link: Link;
  /** Names whose secrets are on the screen, and is empty for the public. Whatever is drawn ends with it. */
  eyes: string;
  /** Behind `useKept`. */
  kept: Map<string, unknown>;
  /** The viewer has hidden their secrets from their neighbours, and plays on. */
  veiled: boolean;
  veil(on: boolean): void;
  /** The name that a seat goes by. */
  name(seat: string): string;
  /** The prompt for a move, if it is on offer here: to the given seat, or else to whoever is at the screen. */
  prompt(move: string, seat?: string): Prompt | undefined;
  /** Make a move, after asking if it cannot be taken back. Resolves to whether it was accepted; the frame shows a refusal. */
  play(prompt: Prompt, args?: Args, options?: { overrule?: boolean; called?: string }): Promise<boolean>;
  /** Make several seats' moves at once, or none. Host only. */
  playAll(moves: SeatsMove[]): Promise<boolean>;
  /** Ask what would become of a move, without making it. */
  check<Preview>(prompt: Prompt, args: Args): Promise<Checked<Preview> | undefined>;
  send: Send;
  /** Use one of the host's tools on the game as it stands. */
  tool(name: Requests["tool"]["name"]): void;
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
  game: GameUI;
  link: Link;
  snapshot: Snapshot;
  /** Given on a player's own phone, which has no curtain, and keeps its veil through a reload. */
  phoneVeil?: [boolean, (on: boolean) => void];
  children: ComponentChildren;
}

export function TableProvider({ game, link, snapshot: whole, phoneVeil, children }: Props) {
  const confirm = useConfirm();
  const eyes = whole.everything ? HOST : (whole.viewer ?? "");
  const kept = useMemo(() => (eyes && !phoneVeil ? new Map(link.kept) : link.kept), [eyes]);
  const veiledHere = useKeptIn(kept, "veiled", false);
  const [wanted, veil] = phoneVeil ?? veiledHere;
  const veiled = wanted && !!game.veiled && !whole.outcome;
  const snapshot = veiled ? behindVeil(whole, game) : whole;

  // A problem belongs to one viewer at one moment: its detail must not outlast the curtain.
  const scene = `${snapshot.at} ${snapshot.step}`;
  const [met, setMet] = useState<{ scene: string; kept: unknown; problem: Table["problem"] }>();
  const latest = useRef({ scene, edits: 0 }).current;
  latest.scene = scene;
  const flying = useRef(new Set<string>()).current;

  async function send<K extends Kind>(type: K, fields: Requests[K], retry?: () => void) {
    const { edits } = latest;
    const answer = await link.ask(type, fields);
    // Overrule plays what was refused, so it is offered only while that is still what the board shows.
    const problem = answer.problem && {
      ...answer.problem,
      retry: edits === latest.edits ? retry : undefined,
    };
    setMet(problem && { scene: latest.scene, kept, problem });
    if (link.hiding && !problem && (type === "lift" || type === "everything")) link.stopHiding();
    return answer;
  }

  /** A host's move acts on the game as it stands, which phones and bots may change while the question is up. */
  async function agreed(prompt: Prompt, called: string, news = ""): Promise<boolean> {
    const asked = latest.scene;
    if (!(await confirm(news + prompt.asks, called))) return false;
    const holds = asked === latest.scene || prompt.seat !== HOST || prompt.move === "end";
    return holds || agreed(prompt, called, "The game has moved on meanwhile, so look at the board again. ");
  }

  const table: Table = {
    snapshot,
    view: snapshot.view,
    link,
    name: (seat) =>
      snapshot.seats.find(({ id }) => id === seat)?.name ??
      { [HOST]: "Host", [CHANCE]: "Chance" }[seat] ??
      seat,
    eyes,
    kept,
    veiled,
    veil,
    prompt(move, seat) {
      const offers = snapshot.prompts.filter(
        (offer) => offer.move === move && (!seat || offer.seat === seat),
      );
      // Nobody knows which player pressed a button on the shared screen, so the host's own move comes first.
      return offers.find((offer) => offer.seat === (snapshot.viewer ?? HOST)) ?? offers[0];
    },
    async play(prompt, args = {}, { overrule = false, called = label(prompt.move) } = {}) {
      if (flying.has(prompt.id)) return false;
      if (prompt.asks && !overrule && !(await agreed(prompt, called))) return false;
      flying.add(prompt.id);
      const retry = () => table.play(prompt, args, { overrule: true });
      const { problem } = await send("move", { prompt: prompt.id, args, overrule }, retry);
      flying.delete(prompt.id);
      const spent = problem ? [] : [...kept.keys()].filter((key) => key.startsWith(draftKey(prompt)));
      for (const key of spent) for (const each of [kept, link.kept]) each.delete(key);
      if (spent.length) link.redraw();
      return !problem;
    },
    playAll: async (moves) => !(await send("moves", { at: snapshot.at, moves })).problem,
    check: async <Preview,>(prompt: Prompt, args: Args) =>
      (await link.ask("check", { prompt: prompt.id, args }, true)).result as Checked<Preview>,
    send: async (type, fields) => (await send(type, fields)).result,
    tool: (name) => void send("tool", { at: snapshot.at, name }),
    showSeat: (seat) => void link.hide(seat),
    spot: (id) => ({ "data-spot": id, "data-lit": snapshot.highlight.includes(id) ? "" : undefined }),
    problem: met?.scene === scene && met.kept === kept ? met.problem : null,
    dismiss() {
      latest.edits++;
      setMet(undefined);
    },
  };
  return <Context.Provider value={table}>{children}</Context.Provider>;
}

function draftKey(prompt: Prompt): string {
  return JSON.stringify([prompt.seat, prompt.move]);
}

/** Text being typed for a move. Someone else's move never erases it; making the move does. */
export const useDraft = (prompt: Prompt, field: string) => useKept(draftKey(prompt) + field, "");

/** Like `useState`, for what outlasts a visit behind the curtain. A change made there still ends with it. */
export function useKept<Value>(key: string, usual: Value) {
  return useKeptIn(useTable().kept, key, usual);
}

function useKeptIn<Value>(kept: Table["kept"], key: string, usual: Value): [Value, (value: Value) => void] {
  const [, redraw] = useState({});
  const set = (value: Value) => {
    kept.set(key, value);
    redraw({});
  };
  return [kept.has(key) ? (kept.get(key) as Value) : usual, set];
}

function behindVeil(snapshot: Snapshot, game: GameUI): Snapshot {
  const log = snapshot.log.map((line) => ({ ...line, text: line.aloud ?? line.text }));
  return { ...snapshot, view: game.veiled?.(snapshot.view as never), log: log.filter(({ text }) => text) };
}
