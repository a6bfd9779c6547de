// The line to Python. Every message is answered; when one is not, `stalled` says so.
import { useEffect, useLayoutEffect, useReducer } from "preact/hooks";
import type { Args, Problem } from "./types";

export interface Answer<Result = unknown> {
  result?: Result;
  problem?: Problem;
}

const PATIENCE_MS = 3000;

export class Link<State = unknown> {
  stalled = false;
  /** What people have typed and not yet sent. It outlives the components that show it. */
  readonly drafts = new Map<string, string>();
  private sent = 0;
  private readonly unanswered = new Map<number, (answer: Answer) => void>();
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly post: (message: Args) => void,
    public state: State | null = null,
  ) {}

  /** Send a message. A `quiet` one never raises the "Python is busy" banner. */
  ask<Result>(type: string, fields: Args = {}, quiet = false): Promise<Answer<Result>> {
    const id = ++this.sent;
    return new Promise((resolve) => {
      const stall = () => quiet || this.show(this.state, true);
      const timer = setTimeout(stall, PATIENCE_MS);
      this.unanswered.set(id, (answer) => {
        clearTimeout(timer);
        resolve(answer as Answer<Result>);
      });
      try {
        this.post({ ...fields, type, id });
      } catch {
        stall();
        this.answer(id, {
          problem: { message: "That was not sent, because the connection is down." },
        });
      }
    });
  }

  /** Take in a new state. */
  show(state: State | null, stalled = false): void {
    this.state = state;
    this.stalled = stalled;
    for (const listener of this.listeners) listener();
  }

  /** Take in the answer to a message. */
  answer(id: number, answer: Answer): void {
    this.unanswered.get(id)?.(answer);
    this.unanswered.delete(id);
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
