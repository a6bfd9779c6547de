// Python's stand-in on an exported page. It turns leaves that were drawn beforehand, and knows no rules.
import { Link } from "../kit/link";
import type { Args } from "../kit/types";
import {
  type Book,
  type Feedback,
  FORMULA,
  type Folded,
  type Leaf,
  type LessonState,
  type Question,
  type Slide,
  type Wanted,
} from "../protocol";
import { unfolding } from "./changes";

export interface Reader {
  link: Link<LessonState>;
  /** Every try at a question, as rows of a table. */
  answers: [step: number, question: string, answer: string, right: boolean][];
  hasSecrets: boolean;
}

const SHOWN = "(answer shown)";

/** Text without its capitals, spaces and idle punctuation, by Python's account of each character. */
function bare(text: string, spelling: Wanted["spelling"]): string {
  const counted = (sign: string) => spelling[sign] ?? (/[\p{L}\p{M}\p{N}\p{S}#%&@]/u.test(sign) ? "?" : "");
  // A sign between digits, or before one, means something.
  const whole = text.normalize();
  return whole.replace(/./gsu, (sign, at: number) => {
    const [before, after] = [whole[at - 1] ?? " ", whole[at + 1] ?? " "];
    const signs = /\d/.test(before) ? "-/.,: " : /[\p{L}_]/u.test(before) ? "" : "-.";
    return /\d/.test(after) && signs.includes(sign) ? sign : counted(sign);
  });
}

function same(given: unknown, wanted: unknown, spelling: Wanted["spelling"]): boolean {
  if (typeof given === "string" && /\p{L}/u.test(given)) return bare(given, spelling) === wanted;
  if (!given || !wanted || typeof given !== "object" || typeof wanted !== "object") return given === wanted;
  const parts = Object.entries(wanted);
  const alike = ([key, part]: [string, unknown]) => same((given as Args)[key], part, spelling);
  return parts.length === Object.keys(given).length && parts.every(alike);
}

/** Whether a move's arguments are the wanted ones. A typed word may be any of its right spellings. */
function matches(given: Args, { args, right, wrong, spelling }: Wanted): boolean {
  const fits = ([name, value]: [string, unknown]) =>
    name in right && typeof value === "string"
      ? right[name].includes(bare(value, spelling)) && !wrong[name].includes(value.trim().normalize())
      : same(value, args[name], spelling);
  return Object.keys(given).length === Object.keys(args).length && Object.entries(given).every(fits);
}

export function read({ outline, leaves, questions }: Book): Reader {
  const unfold = unfolding<Folded>(leaves);
  const leafAt = (step: number) => {
    const folded = unfold(step);
    return Object.fromEntries(Object.entries(folded).filter(([key]) => folded.parts.includes(key))) as Leaf;
  };
  const answers: Reader["answers"] = [];
  let step = 0;
  let leaf = leafAt(step);
  let secrets = false;
  let wrong: string[] = [];
  let verdict: Feedback["verdict"] | null = null;

  function slide(): Slide {
    if (!verdict || !leaf.solved) return (secrets && leaf.secrets) || leaf.first;
    const shown = verdict === "wrong" ? leaf.first : leaf.solved;
    const question = shown.question as Question;
    const feedback = { refusal: "", text: leaf.move?.hint ?? "", ...question.feedback, verdict };
    return { ...shown, question: { ...question, wrong, feedback } };
  }

  function state(): LessonState {
    const firsts = [...new Map([...answers].reverse().map((row) => [row[0], row])).values()];
    return {
      outline,
      slide: slide(),
      score: {
        asked: questions,
        right: firsts.filter((row) => row[3]).length,
        shown: firsts.filter((row) => row[2] === SHOWN).length,
        skipped: questions - firsts.length,
      },
    };
  }

  function record(given: string | null, right: boolean): void {
    if (!slide().question?.open) return;
    verdict = right ? "right" : given === null ? "shown" : "wrong";
    if (given !== null && !right) wrong = [...wrong, given];
    answers.push([step, leaf.first.text, given ?? SHOWN, right]);
  }

  /** Returns whether the message went as its sender hoped. */
  function handle(message: Args): boolean {
    const { first, solved, move } = leaf;
    if (message.type === "go") {
      const wanted = "by" in message ? step + Number(message.by) : Number(message.step);
      const to = Math.max(0, Math.min(outline.steps, wanted));
      if (to !== step) [step, leaf, wrong, verdict] = [to, leafAt(to), [], null];
    } else if (message.type === "secrets") {
      secrets = !!message.on;
    } else if (message.type === "answer") {
      record(message.option as string | null, message.option === solved?.question?.right);
    } else if (message.type === "move" && move) {
      const name = first.board.prompts.find(({ id }) => id === message.prompt)?.move ?? "";
      const right = name === move.name && matches(message.args as Args, move);
      record(`${name.replaceAll("_", " ")}: ${Object.values(message.args as Args).join(", ")}`, right);
      return right;
    }
    return true;
  }

  const link: Link<LessonState> = new Link((message) => {
    const fine = handle(message);
    link.show(state());
    link.answer(
      message.id as number,
      fine ? {} : { problem: { message: "That is not the move. Try again." } },
    );
  }, state());
  return { link, answers, hasSecrets: !!leaf.secrets };
}

/** Have the browser save the answers as a spreadsheet in which no text becomes a formula. */
export function saveAnswers({ answers }: Reader): void {
  const cell = (text: string) =>
    `"${text.replace(new RegExp(`^(?=${FORMULA})`), "'").replaceAll('"', '""')}"`;
  const rows = answers.map(([step, asked, given, right]) => [
    step,
    cell(asked),
    cell(given),
    right ? "yes" : "no",
  ]);
  const table = `\ufeff${["Step,Question,Answer,Right", ...rows].join("\r\n")}\r\n`;
  const href = URL.createObjectURL(new Blob([table], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "answers.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
