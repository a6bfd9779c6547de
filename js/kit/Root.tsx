// The outermost element of every screen: theme, keys kept from Jupyter, and focus that is never lost.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./emptyText";
import "./theme.css";
import "./controls.css";

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  const jupyter = document.body.dataset.jpThemeLight;
  return jupyter ? jupyter === "false" : SYSTEM_DARK.matches;
}

/** With `page` it fills a page of its own, as on a phone. */
export function Root({ children, page }: { children: ComponentChildren; page?: boolean }) {
  const root = useRef<HTMLDivElement>(null);
  const [dark, setDark] = useState(isDark);
  useLayoutEffect(() => {
    const follow = () => setDark(isDark());
    const theme = new MutationObserver(follow);
    SYSTEM_DARK.addEventListener("change", follow);
    theme.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
    const stopKeepingFocus = keepFocus(root.current as HTMLElement);
    return () => {
      theme.disconnect();
      SYSTEM_DARK.removeEventListener("change", follow);
      stopKeepingFocus();
    };
  }, []);
  // Asking for a size makes the browser lay the screen out now, while it would only be waiting for its next frame.
  useLayoutEffect(() => void root.current?.offsetHeight);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys from Jupyter's shortcuts
    <div
      ref={root}
      class={classes("cw-board", dark && "cw-dark", page && "cw-page")}
      tabIndex={-1}
      data-lm-suppress-shortcuts="true"
      onKeyDown={(event) => {
        if (!((event.ctrlKey || event.metaKey) && event.key === "s")) event.stopPropagation();
      }}
    >
      {children}
    </div>
  );
}

/**
 * When the focused element goes away, focus would fall to the notebook, where `d d` deletes the cell.
 * It moves instead to the same spot if that is drawn again, or else to what is marked `data-focus`.
 */
function keepFocus(root: HTMLElement): () => void {
  let last: HTMLElement | null = null;
  const remember = (event: Event) => {
    last = event.composedPath().includes(root) ? (event.target as HTMLElement) : null;
  };
  let screen = root.lastElementChild;
  const changes = new MutationObserver(() => {
    // Start is at the foot of a tall form, so the board that replaces it would be out of sight.
    if (last && screen && screen !== root.lastElementChild) root.scrollIntoView();
    screen = root.lastElementChild;
    const gone = last && (!last.isConnected || last.matches(":disabled"));
    const parked = document.activeElement === root;
    if (!last || !(gone || parked)) return;
    const spot = last.dataset?.spot;
    const again =
      spot && root.querySelector<HTMLElement>(`[data-spot="${CSS.escape(spot)}"]:is(:enabled,[tabindex])`);
    const next = again || root.querySelector<HTMLElement>("[data-focus]:not(:disabled)") || root;
    next.focus({ preventScroll: true });
  });
  changes.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled", "data-focus"] });
  document.addEventListener("focusin", remember, true);
  document.addEventListener("pointerdown", remember, true);
  return () => {
    changes.disconnect();
    document.removeEventListener("focusin", remember, true);
    document.removeEventListener("pointerdown", remember, true);
  };
}

/** Join the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Enter or leave full screen, for the board that holds the clicked button. */
export function toggleFullScreen(event: Event): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else (event.currentTarget as Element).closest(".cw-board")?.requestFullscreen?.();
}
