// Draw a screen, unless the browser is too old for it.
import { type ComponentChild, render } from "preact";

/** The build writes this from oldest.json. */
declare const NEEDED_BROWSERS: string;

/** The newest things that no board can do without. */
const ABLE = "at" in [] && "HTMLDialogElement" in window;

/** `parent` may hold a sentence for a browser that cannot run the script at all. */
export function mount(screen: ComponentChild, parent: HTMLElement): void {
  parent.textContent = ABLE ? "" : `This browser is too old for the game. It needs ${NEEDED_BROWSERS}.`;
  if (ABLE) render(screen, parent);
}
