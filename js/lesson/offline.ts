// Python's stand-in on an exported page. It turns leaves that were drawn beforehand, and knows no rules.
import { csvFile, save } from "../kit/files";
import { Link } from "../kit/link";
import type { Args } from "../kit/types";
import type { Book, Feedback, Folded, Leaf, LessonState, Question, Slide, Wanted } from "../protocol";
import { unfolding } from "./changes";
import { bare, isRight, type Signs } from "./marking";

export interface Reader {
  link: Link<LessonState>;
  /** Every try at a question, as rows of a table. */
  answers: [step: number, question: string, answer: string, right: boolean][];
  hasSecrets: boolean;
}

const SHOWN = "(answer shown)";

function same(given: unknown, wanted: unknown, signs: Signs): boolean {
  if (typeof given === "string" && /\p{L}/u.test(given)) return bare(given, signs) === wanted;
  if (!given || !wanted || typeof given !== "object" || typeof wanted !== "object") return given === wanted;
  const parts = Object.entries(wanted);
  const alike = ([key, part]: [string, unknown]) => same((given as Args)[key], part, signs);
  return parts.length === Object.keys(given).length && parts.every(alike);
}

/** Whether a move's arguments are the wanted ones. A typed word may be any of its right spellings. */
function matches(given: Args, { args, typed, signs }: Wanted): boolean {
  const fits = ([name, value]: [string, unknown]) =>
    name in typed && typeof value === "string"
      ? isRight(value, typed[name], signs)
      : same(value, args[name], signs);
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
    const feedback = { refusal: "", text: leaf.moves?.[0].hint ?? "", ...question.feedback, verdict };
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
    const { first, solved, moves } = leaf;
    if (message.type === "go") {
      const wanted = "by" in message ? step + Number(message.by) : Number(message.step);
      const to = Math.max(0, Math.min(outline.steps, wanted));
      if (to !== step) [step, leaf, wrong, verdict] = [to, leafAt(to), [], null];
    } else if (message.type === "secrets") {
      secrets = !!message.on;
    } else if (message.type === "answer") {
      record(message.option as string | null, message.option === solved?.question?.right);
    } else if (message.type === "move" && moves) {
      const name = first.board.prompts.find(({ id }) => id === message.prompt)?.move ?? "";
      const right = moves.some((move) => name === move.name && matches(message.args as Args, move));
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
  const rows = answers.map(([step, asked, given, right]) => [step, asked, given, right ? "yes" : "no"]);
  save(csvFile("answers.csv", [["Step", "Question", "Answer", "Right"], ...rows]));
}
