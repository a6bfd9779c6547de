// The outermost element of every screen: theme, keys kept from Jupyter, the focus, gestures and questions.
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Confirm, ConfirmContext, Dialog, type Question } from "./Confirm";
import { measureContainers } from "./containers";
import { keepFocus } from "./focus";
import { guardGestures } from "./gesture";
import "./emptyText";
import "./theme.css";
import "./controls.css";

const SYSTEM_DARK = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  const jupyter = document.body.dataset.jpThemeLight;
  return jupyter ? jupyter === "false" : SYSTEM_DARK.matches;
}

interface Props {
  children: ComponentChildren;
  /** It fills a page of its own, as on a phone. */
  page?: boolean;
  /** What it shows may be out of date, and it says so by its looks. */
  stalled?: boolean;
}

export function Root({ children, page, stalled }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const [dark, setDark] = useState(isDark);
  const [question, ask] = useState<Question>();
  const confirm = useCallback<Confirm>(
    (text, action, done) =>
      new Promise<boolean>((answer) => ask({ text, action, done, answer })).finally(() => ask(undefined)),
    [],
  );
  useLayoutEffect(() => {
    const life = new AbortController();
    const follow = () => setDark(isDark());
    const theme = new MutationObserver(follow);
    SYSTEM_DARK.addEventListener("change", follow, { signal: life.signal });
    theme.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
    guardGestures(root.current as HTMLElement, life.signal);
    keepFocus(root.current as HTMLElement, life.signal);
    measureContainers(root.current as HTMLElement, life.signal);
    return () => {
      theme.disconnect();
      life.abort();
    };
  }, []);
  // Asking for a size makes the browser lay the screen out now, while it would only be waiting for its next frame.
  useLayoutEffect(() => void root.current?.offsetHeight);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys from Jupyter's shortcuts
    <div
      ref={root}
      class={classes("cw-board", dark && "cw-dark", page && "cw-page", stalled && "cw-stalled")}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (!((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s")) event.stopPropagation();
      }}
    >
      <ConfirmContext.Provider value={confirm}>{children}</ConfirmContext.Provider>
      {question && <Dialog {...question} />}
    </div>
  );
}

/** Join the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
