// The line to Python. Every message is answered; when one is not, `stalled` says so.
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import { awaitInGesture } from "./gesture";
import type { Args, Problem, Replies, Requests } from "./types";

export interface Answer<Result = unknown> {
  result?: Result;
  problem?: Problem;
}

export type Kind = keyof Requests;

/** Send a message and give its result. Whoever provides this shows any problem. */
export type Send = <K extends Kind>(type: K, fields: Requests[K]) => Promise<Replies[K] | undefined>;

/** A `Send` that tells `heed` of each message's problem, or that it had none. */
export function sender(link: Link, heed: (problem?: Problem) => void): Send {
  return async (type, fields) => {
    const { result, problem } = await link.ask(type, fields);
    heed(problem);
    return result;
  };
}

const PATIENCE_MS = 3000;

export class Link<State = unknown> {
  /** The other end is known to be out of reach. */
  down = false;
  /** Set from the moment that this window hides its secrets until Python has heard of it. */
  hiding: { passTo: string | null } | null = null;
  /** What people have typed and not yet sent. It outlives the components that show it. */
  readonly drafts = new Map<string, string>();
  /** The same for a table's `useKept`, as the public left it. */
  readonly kept = new Map<string, unknown>();
  private own?: State;
  private overdue = false;
  private sent = 0;
  private readonly unanswered = new Map<number, (answer: Answer) => void>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly post: (message: Args) => void,
    private shared: State | null = null,
  ) {}

  get state(): State | null {
    return (!this.hiding && this.own) || this.shared;
  }

  get stalled(): boolean {
    return this.down || this.overdue;
  }

  /** Send a message. A `quiet` one never raises the "Python is busy" banner. */
  ask<K extends Kind>(type: K, fields: Requests[K], quiet = false): Promise<Answer<Replies[K]>> {
    const id = ++this.sent;
    const answered = new Promise<Answer<Replies[K]>>((resolve) => {
      const timer = setTimeout(() => quiet || this.setOverdue(true), PATIENCE_MS);
      this.unanswered.set(id, (answer) => {
        clearTimeout(timer);
        resolve(answer as Answer<Replies[K]>);
      });
      try {
        this.post({ ...fields, type, id });
      } catch {
        this.setDown(true);
        this.answer(id, { problem: { message: "That was not sent, because the connection is down." } });
      }
    });
    if (!quiet) awaitInGesture(answered);
    return answered;
  }

  /** Take this window's secrets off the screen at once, and then tell Python who has the device next. */
  async hide(passTo: string | null): Promise<void> {
    const hiding = { passTo };
    this.hiding = hiding;
    this.redraw();
    const { problem } = await this.ask("viewer", { seat: passTo });
    if (!problem && this.hiding === hiding) this.stopHiding();
  }

  /** Show whatever Python sends this window. */
  stopHiding(): void {
    this.hiding = null;
    this.redraw();
  }

  /** Take in a new state: what any window may show, and what this one shows behind its curtain. */
  show(shared: State | null, own?: State): void {
    this.shared = shared;
    this.own = own;
    this.redraw();
  }

  setDown(down: boolean): void {
    if (down === this.down) return;
    this.down = down;
    this.redraw();
  }

  private setOverdue(overdue: boolean): void {
    if (overdue === this.overdue) return;
    this.overdue = overdue;
    this.redraw();
  }

  redraw(): void {
    for (const listener of this.listeners) listener();
  }

  /** Take in the answer to a message. */
  answer(id: number, answer: Answer): void {
    this.unanswered.get(id)?.(answer);
    this.unanswered.delete(id);
    this.setOverdue(false);
  }

  /** Answer all that is still waiting with a problem, as when a connection drops. */
  abandon(message: string): void {
    for (const id of [...this.unanswered.keys()]) this.answer(id, { problem: { message } });
  }

  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** The link's state, drawn again whenever it changes. */
export function useLink<State>(link: Link<State>): State | null {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => link.listen(() => redraw(undefined)), [link]);
  return link.state;
}

/** Call `tick` every so often while the component is shown. With null, never. */
export function useInterval(tick: () => void, ms: number | null): void {
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(tick, ms);
    return () => clearInterval(timer);
  }, [ms]);
}
