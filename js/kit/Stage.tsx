// The middle of every screen: the game's own board, the moves it does not know, and any refusal.
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { ProblemNote } from "./ProblemNote";
import { PromptForm } from "./PromptForm";
import { Clock } from "./pieces";
import { classes } from "./Root";
import { useTable } from "./table";
import { CHANCE, type GameUI, HOST } from "./types";

export function Stage({ game }: { game: GameUI }) {
  const { snapshot, eyes, problem, dismiss } = useTable();
  const [error, retry] = useErrorBoundary();
  useLayoutEffect(() => void (error && retry()), [snapshot.at, snapshot.step]);
  const offered = snapshot.prompts.filter(({ seat, move, extra, optional }) => {
    if (seat === HOST) return !optional && !game.hostMoves?.includes(move);
    return seat !== CHANCE && extra && snapshot.game !== "generic";
  });
  // A refusal is about what the controls held. Once they change, so that it could mislead, it goes.
  const edited = (event: Event) => {
    const looksAround = ["Tab", "Shift", "Enter"].includes((event as KeyboardEvent).key);
    // A field is heard only once it has changed, since drawing it any sooner would put its old value back.
    const others = event.type === "input" ? ".cw-problem" : ".cw-problem, input, select, label";
    if (!looksAround && !(event.target as Element).closest(others)) dismiss();
  };
  // The key gives each viewer a board of their own, so that nothing picked or opened passes to the next.
  return (
    <div key={eyes} class="cw-stage" onInput={edited} onClickCapture={edited} onKeyDownCapture={edited}>
      {error ? (
        <ProblemNote problem={{ message: "The board cannot be drawn.", code: String(error) }} />
      ) : (
        <game.Board />
      )}
      {offered.map((prompt) => (
        <PromptForm
          key={prompt.seat + prompt.move}
          prompt={prompt}
          named={!snapshot.viewer && prompt.seat !== HOST}
        />
      ))}
      {problem && <ProblemNote problem={problem} onDismiss={dismiss} />}
    </div>
  );
}

/** The game's name, who does what next, and the clock. It is also what a screen reader announces. */
export function Header({ children }: { children?: ComponentChildren }) {
  const { snapshot, link } = useTable();
  const latest = snapshot.log.filter(({ step }) => step === snapshot.step);
  return (
    <div class="cw-header">
      <div class="cw-status">
        <h2>{snapshot.title}</h2>
        <div role="status">
          <span class="cw-unseen">{latest.map(({ text }) => text).join(" ")}</span>
          <p class="cw-caption">{snapshot.caption}</p>
        </div>
      </div>
      {snapshot.clock && (
        <Clock clock={snapshot.clock} stopped={link.down} onZero={() => link.ask("ping", {}, true)} />
      )}
      {children}
    </div>
  );
}

/** Everyone at the table, with those that the game waits for marked. */
export function Seats() {
  const { snapshot, spot } = useTable();
  return (
    <ul class="cw-seats" aria-label="Players">
      {snapshot.seats.map(({ id, name, bot, waiting }) => (
        <li class={classes("cw-chip", waiting && "cw-waiting")} {...spot(`seat:${id}`)}>
          {snapshot.outcome?.winners.includes(id) && "★ "}
          {name}
          {bot && <small> bot</small>}
          {waiting && <span class="cw-unseen"> to move</span>}
        </li>
      ))}
    </ul>
  );
}
