// A panel that slides over the board's side: the rules, the host's tools, the whole log or the Python.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusOn } from "../kit/gesture";
import { Log } from "../kit/Log";
import { RuleSheet } from "../kit/RuleSheet";
import { useTable } from "../kit/table";
import type { HostSnapshot, LogLine, Sheet } from "../kit/types";
import { HostTools } from "./HostTools";

export type DrawerName = "Rules" | "Host" | "Python" | "All moves";

interface Props {
  name: DrawerName;
  open(name: DrawerName | null): void;
  snapshot: HostSnapshot;
}

export function Drawer({ name, open, snapshot }: Props) {
  const drawer = useRef<HTMLElement>(null);
  useLayoutEffect(() => focusOn(drawer.current), [name]);
  return (
    <section
      ref={drawer}
      class="cw-drawer cw-card cw-stack"
      aria-label={name}
      tabIndex={0}
      onKeyDown={(event) => event.key === "Escape" && open(null)}
    >
      <div class="cw-row">
        <h3 class="cw-label">{name}</h3>
        <button type="button" class="cw-quiet" aria-label="Close" onClick={() => open(null)}>
          ✕
        </button>
      </div>
      {name === "Host" ? <HostTools snapshot={snapshot} open={open} /> : <Fetched key={name} name={name} />}
    </section>
  );
}

function Fetched({ name }: { name: DrawerName }) {
  const { snapshot, link } = useTable();
  const viewer = `${!snapshot.outcome} ${!link.hiding}`;
  const [got, setGot] = useState<{ viewer: string; result: unknown }>();
  useEffect(() => {
    const type = name === "Rules" ? "sheet" : name === "Python" ? "python" : "log";
    link.ask(type, {}).then(({ result }) => setGot({ viewer, result }));
  }, [snapshot.at, snapshot.step, viewer]);
  // Undoing the last move makes secrets of what the end had shown.
  if (!got?.result || got.viewer !== viewer) return null;
  if (name === "Rules") return <RuleSheet sheet={got.result as Sheet} />;
  return name === "Python" ? <pre>{got.result as string}</pre> : <Log lines={got.result as LogLine[]} />;
}
