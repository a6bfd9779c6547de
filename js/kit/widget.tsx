// Mount an app as an anywidget. crosswidgets/widgets/messenger.py is the other half of this file.
import { type ComponentType, render } from "preact";
import { Guest } from "./Guest";
import { Link, useLink } from "./link";
import { mount } from "./mount";
import { ProblemNote } from "./ProblemNote";
import { Root } from "./Root";
import type { Problem, Update } from "./types";

export interface Model {
  get(name: string): unknown;
  send(message: unknown): void;
  on(event: string, listener: (message: never) => void): void;
  off(event: string, listener: (message: never) => void): void;
}

const LATE_MS = 4000;
/** What Jupyter tells a widget when its kernel restarts or stops. */
const LOSSES = ["comm_live_update", "comm:close"];

export function widget<State extends object>(App: ComponentType<{ link: Link<State>; state: State }>) {
  function Shell({ link, model }: { link: Link<State>; model: Model }) {
    const state = useLink(link);
    const { broken, guest } = (state ?? {}) as { broken?: Problem; guest?: string };
    if (guest) return <Guest key={guest} name={guest} link={link} model={model} />;
    return (
      <Root stalled={link.stalled}>
        {link.stalled && (
          <p class="cw-notice cw-bad" role="alert">
            Python is busy or has stopped. If a cell is running, wait for it or interrupt it. If the kernel
            has restarted, leave full screen and run this cell again: an autosaved game or an edited lesson
            carries on.
          </p>
        )}
        {broken && <ProblemNote problem={broken} />}
        {!broken && state && Object.keys(state).length > 0 && <App link={link} state={state} />}
      </Root>
    );
  }

  return {
    render({ model, el }: { model: Model; el: HTMLElement }) {
      // A message reaches every window that shows this widget, so each has a name.
      const window = Math.random().toString(36).slice(2);
      const link = new Link((message) => model.send({ ...message, window }), model.get("_public") as State);
      // Every message counts as activity to a hub's culler, so a window sends none of its own accord.
      const doubt = () => {
        link.setDown(true);
        link.ask("ping", {}, true);
      };
      let silence: ReturnType<typeof setTimeout> | undefined;
      const receive = ({ state, private: own, answer, roll, next, guest }: Update) => {
        if (guest) return;
        clearTimeout(silence);
        if (typeof next === "number") silence = setTimeout(doubt, 1000 * next + LATE_MS);
        link.setDown(false);
        if (state) link.show(state as State, own?.[window] as State);
        if (answer?.window === window) link.answer(answer.id, answer);
        if (roll) model.send({ type: "here", window });
      };
      const life = new AbortController();
      const leave = () => void link.ask("bye", {}, true);
      const greet = () => void link.ask("hello", { age: performance.now() / 1000 });
      addEventListener("pagehide", leave, { signal: life.signal });
      addEventListener("pageshow", (event) => event.persisted && greet(), { signal: life.signal });
      addEventListener("offline", () => link.ask("ping", {}), { signal: life.signal });
      model.on("msg:custom", receive);
      for (const loss of LOSSES) model.on(loss, doubt);
      mount(<Shell link={link} model={model} />, el);
      greet();
      return () => {
        life.abort();
        clearTimeout(silence);
        leave();
        model.off("msg:custom", receive);
        for (const loss of LOSSES) model.off(loss, doubt);
        render(null, el);
      };
    },
  };
}
