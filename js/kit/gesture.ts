// One gesture is one action. A double click's second half, or a second Enter, would land on whatever the
// first has put in its place, which is often the next player's move. Any other place or key works at once.
import { treeOf } from "./tree";

/** How long a gesture lasts: from its start, and from Python's answer, which nobody can react to sooner. */
const DOUBLE_MS = 400;
const REACTION_MS = 200;
const LONGEST_MS = 3000;
/** How far, in pixels, the second half of a double click or a double tap may stray. */
const REACH = { mouse: 8, finger: 24 };

interface Gesture {
  key?: string;
  began: number;
  until: number;
  unanswered: number;
}

let latest: Gesture | null = null;
let focusing = false;

function lasts(gesture: Gesture, now = performance.now()): boolean {
  return gesture === latest && now < (gesture.unanswered ? gesture.began + LONGEST_MS : gesture.until);
}

function begin({ timeStamp }: Event, key?: string): Gesture {
  latest = { key, began: timeStamp, until: timeStamp + DOUBLE_MS, unanswered: 0 };
  return latest;
}

/** Make the current gesture last until a message that it has sent is answered. */
export function awaitInGesture(answer: Promise<unknown>): void {
  const gesture = latest;
  if (!gesture || !lasts(gesture)) return;
  gesture.unanswered++;
  answer.then(() => {
    gesture.unanswered--;
    gesture.until = Math.max(gesture.until, performance.now() + REACTION_MS);
  });
}

/** Move the focus on the board's own account. When a person moves it, their next key is a new gesture. */
export function steerFocus(move: () => void): void {
  focusing = true;
  move();
  focusing = false;
}

export const focusOn = (element?: HTMLElement | null) =>
  steerFocus(() => element?.focus({ preventScroll: true }));

/** Guard everything inside `root`, except controls marked `data-again`, which are meant to be hammered. */
export function guardGestures(root: HTMLElement, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const refuse = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent) => {
    if (!event.detail) return; // It came from a key, or a label has passed it on.
    const target = event.target as Element;
    const control = target.closest("label")?.control ?? target;
    const button = control.closest("button:not([data-again]), summary, [type=checkbox]");
    // The system may allow a double click more time than we do.
    if (event.detail === 2 && latest && !latest.key) refuse(event);
    else if (button) shield(event, root, begin(event));
    else latest = null;
  };
  const onKey = (event: KeyboardEvent) => {
    const target = event.target as Element;
    if (target instanceof HTMLSelectElement) openList(target, event);
    const presses = event.key === "Enter" || (event.key === " " && target.matches("button"));
    if (!presses || event.isComposing || target.matches("textarea")) latest = null;
    else if (latest?.key === event.key && (event.repeat || lasts(latest, event.timeStamp))) refuse(event);
    else if (target.closest("[data-again]")) latest = null;
    else begin(event, event.key);
  };
  const end = () => {
    latest = null;
  };
  root.addEventListener("click", onClick, options);
  root.addEventListener("keydown", onKey, options);
  root.addEventListener(
    "input",
    ({ target }) => (target as Element).matches("[type=checkbox]") || end(),
    options,
  );
  root.addEventListener("focusin", () => latest?.key && !focusing && end(), options);
}

/** On a closed list these keys would choose every entry on the way, such as each seat with its secrets. */
function openList(list: HTMLSelectElement, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !/^(Arrow.+|Page.+|Home|End|\S)$/.test(event.key))
    return;
  event.preventDefault();
  try {
    list.showPicker();
  } catch {
    // Older browsers and foreign frames refuse. Space opens the list there.
  }
}

/** An unseen patch under the pointer takes the second click, whatever has moved there meanwhile. */
function shield({ clientX, clientY }: MouseEvent, root: HTMLElement, gesture: Gesture): void {
  const reach = matchMedia("(pointer: coarse)").matches ? REACH.finger : REACH.mouse;
  const patch = Object.assign(document.createElement("div"), { className: "cw-shield" });
  const size = `${2 * reach}px`;
  Object.assign(patch.style, {
    position: "fixed",
    zIndex: 100_000,
    cursor: "pointer",
    left: `${clientX - reach}px`,
    top: `${clientY - reach}px`,
    width: size,
    height: size,
  });
  patch.onmousedown = patch.onclick = (second: Event) => {
    second.preventDefault();
    second.stopPropagation();
  };
  // A dialog and a full screen lie above everything that is not inside them.
  const keepOnTop = () => {
    const top = root.querySelector("dialog[open]") ?? treeOf(root).fullscreenElement ?? document.body;
    if (!lasts(gesture)) return patch.remove();
    if (patch.parentNode !== top) top.append(patch);
    setTimeout(keepOnTop, 15);
  };
  keepOnTop();
}
