// Paint a map, lay words on it, and choose what comes next. Python checks each change and explains.

import { useState } from "preact/hooks";
import diamond from "../../../crosswidgets/games/crosscheck/diamond.json";
import { Menu } from "../../kit/Menu";
import { parsed } from "../../kit/PromptForm";
import { capitals } from "../../kit/text";
import type { EditorProps } from "../../kit/types";
import { Marks, Printed, Tiles } from "./Plan";
import { described, Surface } from "./Surface";
import { ARROWS, DIRECTIONS, type Direction, type Laid, type Square } from "./squares";

const WORD = "word";
const BRUSHES: [mark: string, label: string][] = [
  [WORD, "Word"],
  [".", "Open"],
  ["#", "Blocked"],
  [" ", "Outside"],
  ...[1, 2, 3, 4].flatMap((side): [string, string][] => [
    [String(side), `Bar ${side}`],
    [" abcd"[side], `Home ${side}`],
  ]),
];
const SMALL = [
  "...aaa...",
  ...Array(3).fill("........."),
  "111.#.222",
  ...Array(3).fill("........."),
  "...bbb...",
];

export function Editor({ options, setOption, players, position, stage }: EditorProps) {
  const [text, setText] = useState(() => (options.board as string | null) ?? diamond.join("\n"));
  const [brush, setBrush] = useState(WORD);
  const [cursor, setCursor] = useState<Square | null>(null);
  const [zoomed, zoom] = useState(false);
  const [draft, setDraft] = useState({ word: "", seat: "", direction: "right" as Direction });
  // Python drops the blank lines above a map, so rows are counted without them here too.
  const rows = text.replace(/^(\s*\n)+/, "").split("\n");
  const words = (position.words ?? []) as Laid[];

  const setMap = (lines: string[]) => {
    const map = lines.join("\n");
    if (map === text) return;
    setText(map);
    setOption("board", map === diamond.join("\n") ? null : map);
  };
  const paint = ([row, col]: Square) => {
    const marks = [...rows[row].padEnd(col + 1)];
    marks[col] = brush;
    if (brush !== WORD) setMap(rows.map((line, place) => (place === row ? marks.join("") : line)));
  };
  const apply = ([row, col]: Square) => {
    setCursor([row, col]);
    paint([row, col]);
    const word = capitals(draft.word.normalize().trim(), options.language);
    if (brush !== WORD || !word) return;
    stage("words", [...words, { seat: draft.seat || null, word, row, col, direction: draft.direction }]);
    setDraft({ ...draft, word: "" });
  };
  /** A player's colour is that of the bar on which their first word begins. */
  const side = (seat: string | null) => {
    const first = words.find((laid) => seat && laid.seat === seat);
    return (first && Number(rows[first.row]?.[first.col])) || 0;
  };
  return (
    <div class="cw-ck-editor">
      <div class="cw-felt cw-ck-table">
        <Surface
          rows={rows}
          label="The map. Arrow keys move, and Enter paints or lays the word."
          zoomed={zoomed}
          action={[]}
          cursor={cursor}
          start={[rows.length >> 1, rows[rows.length >> 1].length >> 1]}
          onMove={setCursor}
          onPick={apply}
          onDrag={paint}
          onKey={(key) => {
            const used = key === "Enter" || key === " ";
            if (used && cursor) apply(cursor);
            return used;
          }}
        >
          <Printed map={rows} />
          <Tiles map={rows} words={words} side={side} />
          <Marks words={words} side={side} />
        </Surface>
        <p class="cw-ck-where" role="status">
          {cursor && described(rows, cursor)}
        </p>
        <button type="button" class="cw-ck-zoom" onClick={() => zoom(!zoomed)}>
          {zoomed ? "Whole board" : "Zoom in"}
        </button>
      </div>
      <div class="cw-stack">
        <div class="cw-ck-brushes">
          {BRUSHES.map(([mark, label]) => (
            <button type="button" aria-pressed={mark === brush} onClick={() => setBrush(mark)}>
              {label}
            </button>
          ))}
        </div>
        {brush === WORD && (
          <div class="cw-ck-fields">
            <label class="cw-field cw-ck-wide">
              Type a word, then pick its first square
              <input
                value={draft.word}
                onInput={(event) => setDraft({ ...draft, word: event.currentTarget.value })}
              />
            </label>
            <Menu
              caption="Whose"
              value={draft.seat}
              none="Nobody’s"
              of={players}
              pick={(seat) => setDraft({ ...draft, seat })}
            />
            <Menu
              caption="Direction"
              value={draft.direction}
              of={DIRECTIONS.map((way) => [way, `${ARROWS[way]} ${way}`])}
              pick={(way) => setDraft({ ...draft, direction: way as Direction })}
            />
          </div>
        )}
        <div class="cw-row">
          {words.map((laid) => (
            <button
              type="button"
              aria-label={`Take away ${laid.word}`}
              onClick={() =>
                stage(
                  "words",
                  words.filter((other) => other !== laid),
                )
              }
            >
              {laid.word} ✕
            </button>
          ))}
        </div>
        <Next players={players} position={position} stage={stage} scored={options.victory !== "home"} />
        <div class="cw-row">
          <button type="button" onClick={() => setMap(diamond)}>
            The diamond
          </button>
          <button type="button" onClick={() => setMap(SMALL)}>
            A small map
          </button>
        </div>
        <details>
          <summary>The map as text</summary>
          <textarea
            aria-label="The map as text"
            value={text}
            rows={12}
            wrap="off"
            spellcheck={false}
            onInput={(event) => setMap([event.currentTarget.value])}
          />
        </details>
      </div>
    </div>
  );
}

type NextProps = Pick<EditorProps, "players" | "position" | "stage"> & { scored: boolean };

/** Whose turn it is, the rolls and the clue to come, and the scores. What is left empty is left to chance. */
function Next({ players, position, scored, stage }: NextProps) {
  const [card = { clue: "", answer: "" }] = (position.clues ?? []) as Record<string, string>[];
  const scores = (position.scores ?? {}) as Record<string, number>;
  const setCard = (changed: Record<string, string>) =>
    stage("clues", changed.clue || changed.answer ? [changed] : []);
  const setRolls = (text: string) =>
    stage(
      "rolls",
      (parsed(text.replaceAll(" ", ","), "list") as string[]).map((roll) => Number(roll) || 0),
    );
  return (
    <div class="cw-ck-fields">
      <Menu
        caption="First to throw"
        value={position.turn ?? players[0]}
        of={players}
        pick={(seat) => stage("turn", seat)}
      />
      <label class="cw-field">
        Next rolls
        <input
          placeholder="6, 1"
          value={"rolls" in position ? undefined : ""}
          onInput={(event) => setRolls(event.currentTarget.value)}
        />
      </label>
      {["clue", "answer"].map((part) => (
        <label class="cw-field">
          Next {part}
          <input
            value={card[part]}
            onInput={(event) => setCard({ ...card, [part]: event.currentTarget.value })}
          />
        </label>
      ))}
      {scored &&
        players.map((player) => (
          <label class="cw-field">
            {player}’s score
            <input
              type="number"
              min={0}
              value={scores[player] || ""}
              onInput={(event) => stage("scores", { ...scores, [player]: Number(event.currentTarget.value) })}
            />
          </label>
        ))}
    </div>
  );
}
