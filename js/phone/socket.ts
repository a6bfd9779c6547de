// A phone's line to its room. It comes back by itself after sleep, a dropped network or a kernel restart.
import { Link } from "../kit/link";
import type { Update } from "../protocol";

const HEARTBEAT_MS = 15_000;
const PATIENCE_MS = 10_000;
const REPLACED = 4000;

const home = location.pathname.replace(/\/$/, "").replace(/[^/]+$/, (code) => code.toLowerCase());
const key = `crosswidgets ${home}`;
const memory = new Map<string, string>();

/** Keep something for this room, such as the token that holds a seat. Without storage it lasts until a reload. */
export function remember(value: string, name = ""): void {
  memory.set(name, value);
  try {
    localStorage.setItem(key + name, value);
  } catch {}
}

export function recall(name = ""): string {
  try {
    return memory.get(name) ?? localStorage.getItem(key + name) ?? "";
  } catch {
    return "";
  }
}

export function connect<State extends { stage: string }>(watching: boolean): Link<State> {
  let socket: WebSocket | null = null;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  const link = new Link<State>((message) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Error("Not connected");
    socket.send(JSON.stringify(message));
  });
  const over = () => link.state?.stage === "closed" || link.state?.stage === "replaced";

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${home}/socket`);
    expectSomething();
    socket.onopen = async () => {
      const { problem } = await (watching ? link.ask("watch", {}) : link.ask("hello", { token: recall() }));
      if (problem && watching && socket) link.show({ stage: "full", note: problem.message } as never);
    };
    socket.onmessage = ({ data }) => {
      const { state, answer }: Update = JSON.parse(data);
      clearTimeout(silence);
      failures = 0;
      link.setDown(false);
      if (state) link.show(state as State);
      if (answer) link.answer(answer.id, answer);
    };
    socket.onclose = ({ code }) => {
      if (code === REPLACED) link.show({ stage: "replaced" } as State);
      lost();
    };
  }

  function lost() {
    clearTimeout(silence);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    // Nothing is sent again by itself. A second tap is safe, since a move names the prompt that it answers.
    link.abandon("The connection dropped. Look at the board, and try again if your move is missing.");
    if (over()) return;
    link.setDown(true);
    // At random, so that a whole class does not come back in the same instant.
    retry = setTimeout(open, Math.min(3000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }

  /** After sleep a socket can look open and be dead. */
  function expectSomething() {
    clearTimeout(silence);
    silence = setTimeout(lost, PATIENCE_MS);
  }

  function wake() {
    if (over()) return;
    if (!socket) open();
    else if (socket.readyState === WebSocket.OPEN) {
      expectSomething();
      link.ask("ping", {}, true);
    }
  }

  open();
  setInterval(wake, HEARTBEAT_MS);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  return link;
}
