// The host's screen around any game's board.
import type { ComponentChildren } from "preact";
import { FullScreen } from "../kit/FullScreen";
import { useFitting } from "../kit/fitting";
import { Log } from "../kit/Log";
import type { Link } from "../kit/link";
import { classes } from "../kit/Root";
import { Header, Stage } from "../kit/Stage";
import { TableProvider, useKept, useTable } from "../kit/table";
import type { GameUI, HostSnapshot } from "../kit/types";
import { Curtain } from "./Curtain";
import { Drawer, type DrawerName } from "./Drawer";
import { Notices } from "./Notices";
import { Timeline } from "./Timeline";
import { Turn } from "./Turn";
import "./frame.css";

interface Props {
  game: GameUI;
  link: Link;
  snapshot: HostSnapshot;
  /** More buttons for the header. */
  buttons?: ComponentChildren;
  /** Shown under the header. */
  children?: ComponentChildren;
}

export function Frame({ link, snapshot: sent, ...rest }: Props) {
  const { game } = rest;
  const snapshot = link.hiding && !sent.outcome ? { ...sent, curtain: link.hiding.passTo } : sent;
  return (
    <TableProvider game={game} link={link} snapshot={snapshot}>
      <Inside {...rest} snapshot={snapshot} />
    </TableProvider>
  );
}

function Inside({ game, snapshot, buttons, children }: Omit<Props, "link">) {
  const { eyes } = useTable();
  const [drawer, setDrawer] = useKept<DrawerName | null>("drawer", null);
  const [log, showLog] = useKept("log", !game.wide?.(snapshot.view as never));
  const screen = useFitting({ wide: 64, middle: ".cw-middle", columns: ".cw-stage", stacked: ".cw-stage" });
  const secret = snapshot.everything || (snapshot.viewer !== null && !snapshot.outcome);
  const opener = (name: DrawerName) => (
    <button
      type="button"
      class="cw-quiet"
      aria-expanded={drawer === name}
      onClick={() => setDrawer(drawer === name ? null : name)}
    >
      {name}
    </button>
  );
  return (
    <div
      ref={screen}
      class={classes("cw-frame", secret && "cw-secret", !log && "cw-wide")}
      data-secret={secret ? "" : undefined}
      data-step={snapshot.step}
      data-viewer={snapshot.viewer ?? ""}
    >
      <Header>
        <div class="cw-row cw-tools">
          {buttons}
          <button
            type="button"
            class="cw-quiet cw-log-switch"
            aria-expanded={log}
            onClick={() => showLog(!log)}
          >
            Log
          </button>
          {opener("Rules")}
          {opener("Host")}
          <FullScreen />
        </div>
      </Header>
      <Notices snapshot={snapshot} />
      {children}
      <div key={eyes} class={classes("cw-middle", drawer && "cw-with-drawer")}>
        <div class="cw-stack cw-main" tabIndex={-1} data-rest="">
          <Turn game={game} covered={snapshot.curtain !== null} />
          <div hidden={snapshot.curtain !== null}>
            <Stage game={game} />
          </div>
          {snapshot.curtain !== null && <Curtain seat={snapshot.curtain} />}
        </div>
        <div class="cw-side">
          <Log lines={snapshot.log} />
        </div>
        {drawer && <Drawer name={drawer} open={setDrawer} snapshot={snapshot} />}
      </div>
      <Timeline />
    </div>
  );
}
