// A written game's picture can be of any size, so in full screen it shrinks until the whole board fits.
import { useLayoutEffect, useRef } from "preact/hooks";
import { treeOf } from "../../kit/tree";

const SMALLEST = 0.3;
const HALVINGS = 6;

/** The ref of an element whose size follows its font's. */
export function useFitting() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(ref.current));
  useLayoutEffect(() => {
    const life = new AbortController();
    const again = () => fit(ref.current);
    // A window's size changes a moment after full screen begins, and a note may open without a new drawing.
    for (const type of ["fullscreenchange", "resize", "toggle"])
      addEventListener(type, again, { capture: true, signal: life.signal });
    return () => life.abort();
  }, []);
  return ref;
}

function fit(table: HTMLElement | null): void {
  if (!table) return;
  table.style.fontSize = "";
  const screen = treeOf(table).fullscreenElement;
  if (!screen?.contains(table)) return;
  const fits = () => screen.scrollHeight <= screen.clientHeight;
  if (fits()) return;
  let [low, high] = [SMALLEST, 1];
  for (let round = 0; round < HALVINGS; round++) {
    const size = (low + high) / 2;
    table.style.fontSize = `${size}em`;
    [low, high] = fits() ? [size, high] : [low, size];
  }
  table.style.fontSize = `${low}em`;
}
