// What a presenter needs: keys and a clicker, each step in sight, reading aloud, and autoplay.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { keepClearOf } from "../kit/fitting";
import { hasFocus } from "../kit/tree";
import type { Slide } from "../protocol";

const PAGE_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };
const ARROW_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const MS_A_LETTER = 70;
const MS_TO_LOOK = 2500;

/** A clicker's keys always step. Arrows do so unless a grid or a field has a use for them. */
export function useKeys(inside: RefObject<HTMLElement | null>, go: (by: number) => void): void {
  useLayoutEffect(() => {
    // The focus may rest on the root itself, which is outside the player.
    const root = inside.current?.closest<HTMLElement>(".cw-board");
    const listener = (keys: Record<string, number>, unless: string) => (event: KeyboardEvent) => {
      const by = keys[event.key];
      if (!by || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).closest(unless)) return;
      event.preventDefault();
      event.stopPropagation();
      go(by);
    };
    const clicker = listener(PAGE_KEYS, ".cw-lesson-editor");
    const arrows = listener(ARROW_KEYS, "input:not([type=checkbox]), select, textarea, .cw-lesson-editor");
    root?.addEventListener("keydown", clicker, true);
    root?.addEventListener("keydown", arrows);
    return () => {
      root?.removeEventListener("keydown", clicker, true);
      root?.removeEventListener("keydown", arrows);
    };
  }, []);
}

/** Each step brings its caption into sight, with its question or else what it points at. */
export function useInSight(inside: RefObject<HTMLElement | null>, { step, question }: Slide): void {
  const shown = useRef(step);
  useLayoutEffect(() => {
    const lesson = inside.current as HTMLElement;
    const part = (name: string) => lesson.querySelector(`.cw-lesson-${name}`) as HTMLElement;
    const root = lesson.closest(".cw-board") as HTMLElement;
    const page = root.matches(".cw-page");
    const stepped = shown.current !== step;
    shown.current = step;
    // Neither a new lesson nor one that Python steps may scroll a notebook away from where somebody is working.
    if (!stepped || !(page || hasFocus(root))) return;
    root.scrollIntoView({ block: page ? "start" : "nearest" });
    part("middle").scrollTop = 0;
    if (question && !lesson.matches("[data-beside]")) return;
    if (page) keepClearOf(part("caption"), part("steps"));
    // A map scrolls to its own lit squares.
    for (const lit of [...lesson.querySelectorAll("[data-lit]")].reverse())
      (lit.closest("svg")?.parentElement ?? lit).scrollIntoView({ block: "nearest" });
  }, [step]);
}

/** What there is to read just now: the caption, or the reply to an answer. */
function script({ text, question }: Slide): string {
  if (!question?.feedback)
    return [text, ...(question?.options ?? []).map((option) => `${option}?`)].join(" ");
  const { verdict, refusal, text: more } = question.feedback;
  const opening = { right: "Right.", wrong: "Not quite.", shown: `The answer: ${question.right}.` }[verdict];
  return `${opening} ${refusal} ${more}`;
}

export const canSpeak = "speechSynthesis" in globalThis;

export function useVoice(slide: Slide, on: boolean): void {
  // In capitals, some voices would spell a word out.
  const text = script(slide).replace(/\b[A-Z]{2,}\b/g, (word) => word.toLowerCase());
  useEffect(() => {
    if (!on) return;
    speechSynthesis.speak(new SpeechSynthesisUtterance(text));
    return () => speechSynthesis.cancel();
  }, [on, slide.step, text]);
}

/** Go on once there has been time to read. An open question waits for its answer. */
export function useAutoplay(slide: Slide, on: boolean, next: () => void): void {
  const waits = !on || !!slide.question?.open;
  useEffect(() => {
    if (waits) return;
    const attempt = () => {
      if (canSpeak && speechSynthesis.speaking) timer = setTimeout(attempt, 500);
      else next();
    };
    let timer = setTimeout(attempt, MS_TO_LOOK + MS_A_LETTER * script(slide).length);
    return () => clearTimeout(timer);
  }, [waits, slide.step]);
}
