// One step of a lesson: its caption, the board, and the question or the rule. Notebooks and pages share it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FullScreen } from "../kit/FullScreen";
import { useFitting } from "../kit/fitting";
import { focusOn } from "../kit/gesture";
import { Log } from "../kit/Log";
import type { Link } from "../kit/link";
import { Menu } from "../kit/Menu";
import { ProblemNote } from "../kit/ProblemNote";
import { Clock, Icon, IconButton } from "../kit/pieces";
import { classes } from "../kit/Root";
import { Seats, Stage } from "../kit/Stage";
import { TableProvider, useTable } from "../kit/table";
import { hasFocus } from "../kit/tree";
import type { GameUI } from "../kit/types";
import type { LessonState } from "../protocol";
import { Asking, Scored } from "./Asking";
import { canSpeak, useAutoplay, useInSight, useKeys, useVoice } from "./presenting";
import "./lesson.css";

const LOG_LINES = 7;
const NEEDS = {
  wide: 64,
  middle: ".cw-lesson-middle",
  columns: ".cw-stage, .cw-lesson-aside",
  stacked: ".cw-lesson-middle",
};

interface Props {
  game: GameUI;
  link: Link;
  state: LessonState;
  /** More buttons for the bar. */
  buttons?: ComponentChildren;
  /** More entries for the menu. */
  menu?: ComponentChildren;
  /** What a room's phones have answered, or how they join. */
  phones?: ComponentChildren;
  /** Takes the place of the question and the rule. */
  editor?: ComponentChildren;
  /** Shown above the caption. */
  notice?: ComponentChildren;
}

export function Player({ link, ...rest }: Props) {
  const { game } = rest;
  return (
    <TableProvider game={game} link={link} snapshot={rest.state.slide.board}>
      <Inside {...rest} />
    </TableProvider>
  );
}

function Inside({ game, state, buttons, menu, phones, editor, notice }: Omit<Props, "link">) {
  const { link } = useTable();
  const { slide, outline } = state;
  const root = useFitting(NEEDS);
  const next = useRef<HTMLButtonElement>(null);
  const go = (by: number) => void link.ask("go", { by });
  useKeys(root, go);
  useInSight(root, slide);

  // Once a move is made or shown, or its step is left, the board has no more use for the keys.
  const moving = slide.question?.kind === "move" && slide.question.open;
  const onBoard = hasFocus(root.current?.querySelector(".cw-stage"));
  useLayoutEffect(() => {
    if (!moving && onBoard) focusOn(next.current);
  }, [moving, slide.step]);

  return (
    <div ref={root} class={classes("cw-lesson", !!editor && "cw-lesson-editing")} data-step={slide.step}>
      <div class="cw-row cw-lesson-bar">
        <Chapters state={state} />
        <div class="cw-row cw-lesson-steps">
          <button type="button" data-again="" aria-disabled={slide.step === 0} onClick={() => go(-1)}>
            <Icon name="back" /> Back
          </button>
          <span class="cw-soft">
            {slide.step} of {outline.steps}
          </span>
          <button
            type="button"
            ref={next}
            class={slide.question?.open ? undefined : "cw-primary"}
            aria-disabled={slide.step === outline.steps}
            data-again=""
            data-focus=""
            onClick={() => go(1)}
          >
            Next <Icon name="next" />
          </button>
        </div>
        <Tools state={state} menu={menu}>
          {buttons}
        </Tools>
      </div>
      {notice}
      <p class="cw-lesson-caption" aria-live="polite">
        {slide.text}
      </p>
      <div class="cw-lesson-middle">
        <div class="cw-lesson-board">
          {/* What was picked or typed for one step's move must not linger in the next. */}
          <Stage key={moving && slide.step} game={game} />
        </div>
        <div class="cw-lesson-side">
          <div class={classes("cw-lesson-aside", !!editor && "cw-scrolls")}>
            {editor || <Side game={game} state={state} phones={phones} />}
          </div>
          {/* Beside a question the moves would crowd it, and might answer it. */}
          {!editor && !slide.question && slide.board.log.length > 0 && (
            <div class="cw-lesson-log">
              <Log lines={slide.board.log.slice(-LOG_LINES)} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

function Chapters({ state: { outline, slide } }: { state: LessonState }) {
  const { link } = useTable();
  const current = outline.chapters.filter(({ step }) => step <= slide.step).pop();
  return (
    <div class="cw-row cw-lesson-title">
      <h2>{outline.title}</h2>
      {outline.chapters.length > 1 ? (
        <Menu
          label="Chapter"
          value={current?.step}
          of={outline.chapters.map(({ step, title }) => [step, title])}
          pick={(step) => link.ask("go", { step: Number(step) })}
        />
      ) : (
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={outline.steps}
          value={slide.step}
          onInput={(event) => link.ask("go", { step: Number(event.currentTarget.value) })}
        />
      )}
    </div>
  );
}

function Tools({ state, menu, children }: Pick<Props, "state" | "menu"> & { children: ComponentChildren }) {
  const { link } = useTable();
  const { slide, outline } = state;
  const [playing, setPlaying] = useState(false);
  const [aloud, setAloud] = useState(false);
  const [open, setOpen] = useState(false);
  const more = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    focusOn(more.current);
  };
  useVoice(slide, aloud);
  useAutoplay(slide, playing, () =>
    slide.step < outline.steps ? link.ask("go", { step: slide.step + 1 }) : setPlaying(false),
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape closes the menu from any button inside
    <div class="cw-row cw-lesson-tools" onKeyDown={(event) => open && event.key === "Escape" && close()}>
      {children}
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Stop autoplay" : "Autoplay"}
        onClick={() => setPlaying(!playing)}
      />
      <FullScreen />
      <button type="button" ref={more} class="cw-quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
        More
      </button>
      {open && (
        // biome-ignore lint/a11y: a click on any of the buttons inside, by key too, also closes the menu
        <div class="cw-card cw-stack cw-lesson-menu" onClick={close}>
          {canSpeak && (
            <button type="button" onClick={() => setAloud(!aloud)}>
              {aloud ? "Stop reading aloud" : "Read aloud"}
            </button>
          )}
          {menu}
          <small class="cw-soft">Step with ← and →, or with Page Up and Page Down.</small>
        </div>
      )}
    </div>
  );
}

function Side({ game, state: { slide, outline, score }, phones }: Pick<Props, "game" | "state" | "phones">) {
  const { snapshot, name, spot, problem, dismiss } = useTable();
  const { viewer, everything, clock } = snapshot;
  const { question, rule, step } = slide;
  const whose = viewer
    ? `What ${name(viewer)} sees`
    : everything
      ? "All secrets shown"
      : "What everyone sees";
  return (
    <>
      <div class={classes("cw-row cw-lesson-viewer", (viewer || everything) && "cw-lesson-private")}>
        <b>
          <Icon name="eye" /> {whose}
        </b>
        {clock && (
          <span {...spot("clock")}>
            <Clock clock={clock} />
          </span>
        )}
      </div>
      {question && <Asking key={step} question={question} step={step} />}
      {phones}
      {problem && !question?.feedback && <ProblemNote problem={problem} onDismiss={dismiss} />}
      {rule && (
        <div class="cw-card cw-lesson-rule">
          <h3 class="cw-label">{rule.ruling ? "Our ruling" : "The rule"}</h3>
          {rule.text}
        </div>
      )}
      {step === outline.steps && <Scored {...score} />}
      {!game.ownSeats && <Seats />}
    </>
  );
}
