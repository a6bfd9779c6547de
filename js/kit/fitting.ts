// Every screen fits the room that it has: the notebook's pane, the window, or a full screen.
//
// The room alone sets the size of the type, so captions and controls stay put from move to move. A column
// that is still too tall shrinks by itself, and scrolls if it would become too small to read.
import { useLayoutEffect, useRef } from "preact/hooks";
import { treeOf } from "./tree";

/** What a screen asks for. With nothing, it is only told its room, as `--cw-room`. */
export interface Needs {
  /** The ems of width that its columns need, to stand side by side. It then has `data-beside`. */
  wide: number;
  /** Selectors for the part that holds the columns, for those, and for what scrolls when they are stacked. */
  middle: string;
  columns: string;
  stacked: string;
}

/** The ems of height that a screen is drawn for. */
const TALL = 40;
/** Sizes of type, in px. */
const IN_NOTEBOOK = 15;
const LEAST = { notebook: 12, page: 14, column: 10.5 };
/** Lengths, in px. */
const LEAST_HEIGHT = 160;
const PHONE = 480;
const HALVINGS = 4;

/** The ref of a screen's outermost element. */
export function useFitting(needs?: Needs) {
  const ref = useRef<HTMLDivElement>(null);
  const again = useRef((): boolean => false);
  again.current = () => !!ref.current && fit(ref.current, needs);
  useLayoutEffect(() => void again.current());
  useLayoutEffect(() => {
    const screen = ref.current as HTMLElement;
    const root = rootOf(screen);
    let frame = 0;
    // An observer may not resize what it watches, so after a change it looks away for a frame.
    const sizes = new ResizeObserver(() => {
      if (!again.current()) return;
      sizes.disconnect();
      frame = requestAnimationFrame(watch);
    });
    const watch = () => {
      for (const box of [root, screen, paneOf(root) ?? root]) sizes.observe(box);
    };
    const resized = () => again.current();
    watch();
    addEventListener("resize", resized);
    return () => {
      sizes.disconnect();
      cancelAnimationFrame(frame);
      removeEventListener("resize", resized);
      root.style.fontSize = "";
    };
  }, []);
  return ref;
}

/** Whatever the page scrolls to stays clear of the bars that stick to its top and its foot. */
export function keepClearOf(top: HTMLElement | null, foot?: HTMLElement | null): void {
  const padding = [top, foot].map((bar) => `${(bar?.offsetHeight ?? 0) + 8}px`);
  document.documentElement.style.scrollPadding = padding.join(" 0 ");
}

const rootOf = (screen: Element) => screen.closest(".cw-board") as HTMLElement;
const paneOf = (root: Element) => root.closest(".jp-WindowedPanel-outer, .jp-LinkedOutputView");

function roomIn(root: HTMLElement, whole: boolean): number {
  if (whole) return innerHeight;
  // A frame, as in Colab, may be as high as whatever it holds.
  return (paneOf(root)?.clientHeight ?? (self === top ? innerHeight : 0.8 * screen.availHeight)) - 2;
}

const lastRoom = new WeakMap<Element, string>();

/** Returns whether anything has changed. If nothing has, it lays the page out once and writes nothing. */
function fit(screen: HTMLElement, needs?: Needs): boolean {
  const root = rootOf(screen);
  const width = root.offsetWidth;
  if (!width) return false;
  const full = treeOf(root).fullscreenElement === root;
  const page = root.classList.contains("cw-page");
  const room = roomIn(root, full || page);
  const least = page ? LEAST.page : LEAST.notebook;
  const beside = !!needs && width >= least * needs.wide;
  const facts = [width, room, full, needs?.wide].join();
  const moved = lastRoom.get(screen) !== facts;
  if (moved) {
    lastRoom.set(screen, facts);
    screen.style.setProperty("--cw-room", `${room}px`);
    screen.toggleAttribute("data-beside", beside);
    const size = Math.min(width / (needs?.wide ?? 1), room / TALL, full || page ? Infinity : IN_NOTEBOOK);
    root.style.fontSize = beside ? `${Math.max(least, Math.floor(8 * size) / 8)}px` : "";
    for (const column of needs
      ? screen.querySelectorAll<HTMLElement>(`${needs.columns}, ${needs.stacked}`)
      : [])
      release(column);
  }
  // A narrow page scrolls as a whole, and so does anything as narrow as a phone.
  if (!needs || (page && !beside) || width < PHONE) return moved;
  const middle = screen.querySelector(needs.middle) as HTMLElement;
  const below = screen.getBoundingClientRect().bottom - middle.getBoundingClientRect().bottom;
  const floor = root.getBoundingClientRect().top - root.scrollTop + room - below;
  const columns = [...screen.querySelectorAll<HTMLElement>(beside ? needs.columns : needs.stacked)];
  const changed = columns.map((column) => {
    const { top, bottom, height } = column.getBoundingClientRect();
    const under = beside ? 0 : middle.getBoundingClientRect().bottom - bottom;
    return height > 0 && squeeze(column, Math.max(LEAST_HEIGHT, Math.round(floor - top - under)), beside);
  });
  return moved || changed.includes(true);
}

/** For each column that has been squeezed, the room that it had and the height of what it held. */
const squeezed = new WeakMap<Element, string>();

/** A written game's picture shrinks without its buttons. */
const shrinking = (column: HTMLElement) => column.querySelector<HTMLElement>(".cw-shrinks") ?? column;

function release(column: HTMLElement): void {
  if (!squeezed.delete(column)) return;
  shrinking(column).style.fontSize = column.style.maxHeight = column.style.overflowY = "";
}

function squeeze(column: HTMLElement, room: number, shrinks: boolean): boolean {
  const facts = () => `${room} ${column.style.maxHeight ? column.scrollHeight : column.offsetHeight}`;
  const fits = () => column.offsetHeight <= room;
  if (squeezed.has(column) ? squeezed.get(column) === facts() : fits()) return false;
  release(column);
  if (fits()) return true;
  if (shrinks && !column.matches(".cw-scrolls")) {
    const part = shrinking(column);
    let [low, high] = [LEAST.column, Number.parseFloat(getComputedStyle(part).fontSize)];
    for (let round = 0; round < HALVINGS; round++) {
      const size = (low + high) / 2;
      part.style.fontSize = `${size}px`;
      [low, high] = fits() ? [size, high] : [low, size];
    }
    part.style.fontSize = `${low}px`;
  }
  if (!fits()) Object.assign(column.style, { maxHeight: `${room}px`, overflowY: "auto" });
  squeezed.set(column, facts());
  return true;
}
