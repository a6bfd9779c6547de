// A lesson in the place of a board. crosswidgets/widgets/guest.py is the other half of this file.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "./link";
import type { Update } from "./types";
import type { Model } from "./widget";

/** Fetch the lesson's own widget, and run it on a model whose messages go through the board's. */
export function Guest({ name, link, model }: { name: string; link: Link; model: Model }) {
  const el = useRef<HTMLDivElement>(null);
  const [style, setStyle] = useState<string>();
  useEffect(() => {
    const relays = new Map<unknown, (update: Update) => void>();
    const inner: Model = {
      get: () => null,
      send: (message) => model.send({ ...(message as object), guest: name }),
      on(event, listener) {
        const relay = ({ guest }: Update) => guest && listener(guest as never);
        if (event === "msg:custom") relays.set(listener, relay);
        model.on(event, relays.get(listener) ?? listener);
      },
      off: (event, listener) => model.off(event, relays.get(listener) ?? listener),
    };
    const shown = link.ask("lesson_bundle", {}).then(async ({ result }) => {
      if (!result) return;
      const url = URL.createObjectURL(new Blob([result.script], { type: "text/javascript" }));
      const { default: widget } = await import(url);
      URL.revokeObjectURL(url);
      setStyle(result.style);
      return el.current && widget.render({ model: inner, el: el.current });
    });
    return () => void shown.then((remove) => remove?.());
  }, []);
  return (
    <>
      {style ? <style>{style}</style> : <p>Opening the lesson…</p>}
      <div ref={el} />
    </>
  );
}
