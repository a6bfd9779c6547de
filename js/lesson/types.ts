// What Python sends of a lesson. crosswidgets/screens/slides.py is the other half of this file.
import type { Rule, Snapshot } from "../kit/types";

export interface Outline {
  title: string;
  /** The number of the last step. */
  steps: number;
  chapters: { step: number; title: string }[];
}

export interface Feedback {
  verdict: "right" | "wrong" | "shown";
  /** The engine's own words, where it refused the move. */
  refusal: string;
  text: string;
}

export interface Question {
  kind: "choice" | "legal" | "move";
  options: string[];
  open: boolean;
  /** The wrong answers given so far. */
  wrong: string[];
  right: string | null;
  feedback: Feedback | null;
}

export interface Slide {
  step: number;
  text: string;
  rule: Rule | null;
  question: Question | null;
  board: Snapshot;
}

export interface LessonState {
  outline: Outline;
  slide: Slide;
  /** How many questions were tried, and how many were right at the first try. */
  score: { right: number; asked: number };
}
