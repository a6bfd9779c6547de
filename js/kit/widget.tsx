// Mount an app as an anywidget. crosswidgets/widgets/messenger.py is the other half of this file.
import { type ComponentType, render } from "preact";
import { type Answer, Link, useLink } from "./link";
import { ProblemNote } from "./ProblemNote";
import { Root } from "./Root";
import type { Problem } from "./types";

interface Update<State> {
  state?: State | null;
  private?: Record<string, State>;
  answer?: (Answer & { window: string; id: number }) | null;
}

interface Model {
  get(name: string): unknown;
  send(message: unknown): void;
  on(event: string, listener: (message: never) => void): void;
  off(event: string, listener: (message: never) => void): void;
}

const PING_MS = 30_000;

export function widget<State extends object>(App: ComponentType<{ link: Link<State>; state: State }>) {
  function Shell({ link }: { link: Link<State> }) {
    const state = useLink(link);
    const broken = (state as { broken?: Problem } | null)?.broken;
    return (
      <Root>
        {link.stalled && (
          <p class="cw-notice cw-bad" role="alert">
            Python is busy or has stopped. If a cell is running, wait for it or interrupt it. If the kernel
            has restarted, leave full screen and run this cell again: an autosaved game carries on.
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
      const receive = ({ state, private: own, answer }: Update<State>) => {
        link.show(own?.[window] ?? state ?? link.state);
        if (answer?.window === window) link.answer(answer.id, answer);
      };
      model.on("msg:custom", receive);
      render(<Shell link={link} />, el);
      link.ask("hello", {}, true);
      let pinging = false;
      const pings = setInterval(async () => {
        if (pinging) return;
        pinging = true;
        await link.ask("ping", { visible: !document.hidden && el.offsetParent !== null }, true);
        pinging = false;
      }, PING_MS);
      return () => {
        clearInterval(pings);
        link.ask("bye", {}, true);
        model.off("msg:custom", receive);
        render(null, el);
      };
    },
  };
}
