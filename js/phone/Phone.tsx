// The page that a student's phone shows, and the read-only one for a second screen.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fit } from "../kit/Fit";
import { keepClearOf } from "../kit/fitting";
import { Log } from "../kit/Log";
import { type Link, sender, useLink } from "../kit/link";
import { ProblemNote } from "../kit/ProblemNote";
import { classes, Root } from "../kit/Root";
import { RuleSheet } from "../kit/RuleSheet";
import { Header, Seats, Stage } from "../kit/Stage";
import { TableProvider, useTable } from "../kit/table";
import type { GameUI, PhoneState, Problem, Sheet } from "../kit/types";
import { Poll } from "../room/Poll";
import { SecondScreen } from "../room/SecondScreen";
import { Lobby, Name, Question } from "./Lobby";
import "./phone.css";
import { recall, remember } from "./socket";
import type { Part } from "./types";

const SAYS: Record<string, string> = {
  door: "Wait for the teacher to let you in.",
  lesson: "You are in. Watch the lesson: its questions will appear here.",
  screen: "The lesson’s questions will appear here.",
  closed: "The teacher has closed the room. Thanks for playing!",
  replaced: "This seat is open in too many tabs. Reload to use this one.",
};

export function Phone({ game, link }: { game: GameUI; link: Link<PhoneState> }) {
  const state = useLink(link);
  const [problem, setProblem] = useState<Problem>();
  const kind = document.body.dataset.game as string;
  const otherGame = state?.game && state.game !== kind;
  useLayoutEffect(() => {
    // A page holds one game's board, so a table of another game needs a page of its own.
    if (otherGame) location.replace(`?game=${state.game}${state.stage === "screen" ? "&screen" : ""}`);
  }, [otherGame]);
  useLayoutEffect(() => setProblem(undefined), [state?.stage]);
  useLayoutEffect(() => void (state?.poll && scrollTo(0, 0)), [state?.poll?.id]);
  const ask = sender(link, setProblem);
  const part = state && !otherGame && { state, ask };
  const banners = (
    <div class="cw-stack cw-banners">
      {link.stalled && (
        <p class="cw-notice cw-warn" role="alert">
          Reconnecting… Your seat is kept. If this lasts, check the Wi-Fi, or scan the teacher’s code again.
        </p>
      )}
      {problem && <ProblemNote problem={problem} onDismiss={() => setProblem(undefined)} />}
      {part && <Banners {...part} />}
    </div>
  );
  // At a table they share one bar with the caption and the clock, so that neither covers the other.
  const seated = part && state.stage === "table" && state.board;
  return (
    <Root page stalled={link.stalled}>
      <main
        class={classes("cw-stack cw-phone", state?.stage === "screen" && "cw-wide")}
        data-stage={state?.stage}
      >
        {part &&
          (state.stage === "screen" ? state.poll && <Poll poll={state.poll} /> : <Question {...part} />)}
        {part && <Page {...part} game={game} link={link} kind={kind} banners={seated && banners} />}
        {!seated && banners}
      </main>
    </Root>
  );
}

type Shown = Part & { game: GameUI; banners: ComponentChildren };

function Page({ state, ask, game, link, kind, banners }: Shown & { link: Link; kind: string }) {
  const { stage, board, tables = [] } = state;
  const veil = (on: boolean) => {
    remember(on ? "yes" : "", " veiled");
    link.redraw();
  };
  if (stage === "name") return <Name state={state} ask={ask} />;
  if (stage === "lobby") return <Lobby state={state} ask={ask} />;
  if (stage === "screen" && tables.length) return <SecondScreen game={game} kind={kind} tables={tables} />;
  if (board) {
    return (
      <TableProvider
        game={game}
        link={link}
        snapshot={board}
        phoneVeil={[stage === "table" && !!recall(" veiled"), veil]}
      >
        <AtTable state={state} ask={ask} game={game} banners={banners} />
      </TableProvider>
    );
  }
  const text = stage === "table" ? "The board cannot be drawn. Tell the teacher." : SAYS[stage];
  return text && !state.poll ? <p class="cw-card cw-caption cw-welcome">{text}</p> : null;
}

const fromTheTop = (sheet: unknown) => void (sheet && scrollTo(0, 0));

function AtTable({ state, ask, game, banners }: Shown) {
  const { snapshot, name } = useTable();
  const [sheet, setSheet] = useState<Sheet>();
  const { viewer, outcome } = snapshot;
  const mine = viewer !== null && snapshot.waiting.includes(viewer);
  useLayoutEffect(() => {
    document.title = `${mine ? "Your move · " : ""}${snapshot.title}`;
  }, [mine]);
  useLayoutEffect(() => void scrollTo(0, 0), []); // The lobby may have been scrolled.
  const seat = name(viewer ?? "");
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepClearOf(bar.current));
  // A board is taller than a phone, so the place for a new kind of move may be out of sight.
  const moves = snapshot.prompts.map(({ move }) => move).join();
  useLayoutEffect(() => {
    if (mine && !state.poll) document.querySelector("[data-focus]")?.scrollIntoView({ block: "nearest" });
  }, [mine, moves]);
  return (
    <div class="cw-stack" data-step={snapshot.step} data-viewer={viewer ?? ""}>
      {state.held && <h1>Hello, {state.name}</h1>}
      <div ref={bar} class="cw-top">
        {banners}
        {viewer && (
          <div class="cw-me">
            <div class="cw-fits">
              <small class="cw-soft">
                {state.table && `Table ${state.table} · `}
                {snapshot.title}
              </small>
              <b>
                <Fit text={seat.includes(state.name ?? "") ? seat : `${seat} · ${state.name}`} />
              </b>
            </div>
            {mine && <span class="cw-chip cw-waiting">Your move</span>}
            {outcome?.winners.includes(viewer) && <span class="cw-chip cw-good">You win</span>}
            <button
              type="button"
              class="cw-quiet"
              aria-expanded={!!sheet}
              onClick={async () => setSheet(sheet ? undefined : await ask("sheet", {}))}
            >
              Rules
            </button>
          </div>
        )}
        <Header />
      </div>
      {sheet && (
        <div class="cw-card" ref={fromTheTop}>
          <RuleSheet sheet={sheet} />
        </div>
      )}
      <Stage game={game} />
      {!game.ownSeats && <Seats />}
      <Log lines={snapshot.log} />
    </div>
  );
}

function Banners({ state: { note, request, paused, appeal, held, sharers = [] }, ask }: Part) {
  const button = (text: string, act: () => unknown) => (
    <button type="button" onClick={act}>
      {text}
    </button>
  );
  return (
    <>
      {paused && (
        <p class="cw-notice cw-warn" role="status">
          The teacher has paused the game.
        </p>
      )}
      {held && (
        <p class="cw-notice" role="status">
          You have your seat. Its secrets show once the teacher has checked who sits where.
        </p>
      )}
      {note && (
        <p class="cw-notice cw-warn" role="status">
          {note}
        </p>
      )}
      {request && request.kind !== "join" && (
        <div class="cw-notice" role="status">
          <span>
            {request.kind === "seat"
              ? "You have asked for that seat. Whoever holds it, or the teacher, can say yes."
              : `“${request.text}” is waiting for the teacher.`}
          </span>
          {button("Take it back", () => ask("withdraw", {}))}
        </div>
      )}
      {appeal && (
        <div class="cw-notice">
          <span>Is the referee wrong about “{appeal}”?</span>
          {button("Ask the teacher", () => ask("appeal", {}))}
        </div>
      )}
      {sharers.slice(0, 1).map(({ request, name }) => (
        <div key={request} class="cw-notice" role="alert">
          <span>{name} asks to share your seat, and will see its secrets.</span>
          {button("Share", () => ask("share", { request, allow: true }))}
          {button("No", () => ask("share", { request, allow: false }))}
        </div>
      ))}
    </>
  );
}
