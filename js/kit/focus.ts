// The focus is never lost, and neither it nor the pointer nor the scroll shows what was done behind a curtain.
import { focusOn } from "./gesture";

const TARGET = "[data-focus]:not(:disabled, [hidden] *)";
/** These look the same however the curtain was closed, and say nothing about any part of the board. */
const NEUTRAL = `:is(input, [data-lift])${TARGET}`;

/**
 * When the focused element goes away, focus would fall to the notebook, where `d d` deletes the cell.
 * It moves instead to the same spot if that is drawn again, or else to what is marked `data-focus`.
 * When a curtain closes it rests on `data-rest`, from where Tab or an arrow key takes it up.
 */
export function keepFocus(root: HTMLElement, signal: AbortSignal): void {
  const find = (selector: string) => root.querySelector<HTMLElement>(selector);
  const currentScreen = () => find(":scope > :not(.cw-notice, .cw-shield, dialog)");
  let last: HTMLElement | null = null;
  let screen = currentScreen();
  let resting = false;
  let scrollBack: (() => void) | null = null;

  function curtainClosed() {
    if (last) scrollBack?.();
    scrollBack = null;
    resting = true;
    root.dataset.resting = "";
    if (root.contains(getSelection()?.anchorNode ?? null)) getSelection()?.removeAllRanges();
    if (last) focusOn(find(NEUTRAL) ?? find("[data-rest]") ?? root);
  }

  const changes = new MutationObserver(() => {
    // A screen may be taller than the one that it replaces, or stand where that was only partly in sight.
    if (last && screen && screen !== currentScreen()) root.scrollIntoView();
    screen = currentScreen();
    if (screen?.matches("[data-secret]")) {
      scrollBack ??= rememberScroll(root);
      resting = false;
    } else if (scrollBack) return curtainClosed();
    const gone = last && (!last.isConnected || last.matches(":disabled"));
    if (!last || !(gone || last.matches(".cw-board, [data-rest]"))) return;
    const spot = last.dataset?.spot;
    const again = spot && find(`[data-spot="${CSS.escape(spot)}"]:is(:enabled, [tabindex])`);
    focusOn(again || find(resting ? NEUTRAL : TARGET) || find("[data-rest]") || root);
  });
  changes.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled", "data-focus"] });
  signal.addEventListener("abort", () => changes.disconnect());

  const remember = (event: Event) => {
    const target = event.composedPath()[0] as HTMLElement;
    if (target.matches?.(".cw-shield")) return;
    last = event.composedPath().includes(root) ? target : null;
    resting &&= event.type === "focusin" && target.matches("[data-rest]");
  };
  const takeUp = (event: KeyboardEvent) => {
    if (!resting || !event.key.startsWith("Arrow") || !find(TARGET)) return;
    event.preventDefault();
    focusOn(find(TARGET));
  };
  let pointer = "";
  const wake = ({ clientX, clientY }: PointerEvent) => {
    if (pointer !== `${clientX} ${clientY}`) delete root.dataset.resting;
    pointer = `${clientX} ${clientY}`;
  };
  // The document does not hear the focus move within a shadow root.
  for (const listener of [document, root])
    listener.addEventListener("focusin", remember, { capture: true, signal });
  document.addEventListener("pointerdown", remember, { capture: true, signal });
  root.addEventListener("keydown", takeUp, { signal });
  root.addEventListener("pointermove", wake, { signal });
}

/** A function that scrolls the page around an element back to where it is now. */
function rememberScroll(element: Element | null): () => void {
  const places: [Element, number, number][] = [];
  for (; element; element = element.parentElement)
    places.push([element, element.scrollLeft, element.scrollTop]);
  return () => {
    for (const [box, left, top] of places) box.scrollTo({ left, top, behavior: "instant" });
  };
}
