// Paint a map, lay words on it, and choose what comes next. Python checks each change and explains.

import { useRef, useState } from "preact/hooks";
import diamond from "../../../crosswidgets/games/crosscheck/diamond.json";
import { Menu } from "../../kit/Menu";
import { parsed } from "../../kit/PromptForm";
import { Typed } from "../../kit/Typed";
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

/** Python drops the blank lines above a map, so rows are counted without them here too. */
const rowsOf = (text: string) => text.replace(/^(\s*\n)+/, "").split("\n");

export function Editor({ options, setOption, players, position, view, stage }: EditorProps) {
  const [text, setText] = useState(() => (options.board as string | null) ?? diamond.join("\n"));
  const [brush, setBrush] = useState(WORD);
  const [cursor, setCursor] = useState<Square | null>(null);
  const [zoomed, zoom] = useState(false);
  const [draft, setDraft] = useState({ word: "", seat: "", direction: "right" as Direction });
  const [past, setPast] = useState<string[]>([]);
  // A drag may paint again before the last squares are drawn.
  const latest = useRef({ text, stroke: false }).current;
  const rows = rowsOf(text);
  const words = (position.words ?? []) as Laid[];
  // Python leaves out spaces and articles.
  const spelled = (view as { words: Laid[] } | undefined)?.words ?? [];
  const drawn = words.map((laid) => {
    const same = spelled.find(
      ({ row, col, direction }) => row === laid.row && col === laid.col && direction === laid.direction,
    );
    return { ...laid, word: same?.word ?? laid.word };
  });
  const blocks = (position.blocks ?? []) as Square[];

  const show = (map: string) => {
    latest.text = map;
    setText(map);
    setOption("board", map === diamond.join("\n") ? null : map);
  };
  /** One undo takes back a whole stroke, so only its `first` change is noted. */
  const setMap = (lines: string[], first = true) => {
    const [before, map] = [latest.text, lines.join("\n")];
    latest.stroke &&= !first;
    if (map === before) return;
    if (!latest.stroke) setPast((past) => [...past, before]);
    latest.stroke = true;
    show(map);
  };
  const undo = () => {
    setPast(past.slice(0, -1));
    show(past[past.length - 1]);
  };
  const paint = (squares: Square[], first = true) => {
    const marks = rowsOf(latest.text).map((line) => [...line]);
    for (const [row, col] of squares) {
      while (marks[row]?.length < col) marks[row].push(" ");
      marks[row]?.splice(col, 1, brush);
    }
    setMap(
      marks.map((line) => line.join("")),
      first,
    );
  };
  const apply = ([row, col]: Square) => {
    setCursor([row, col]);
    if (brush !== WORD) paint([[row, col]]);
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
          onDrag={brush === WORD ? undefined : paint}
          onKey={(key) => {
            const used = key === "Enter" || key === " ";
            if (used && cursor) apply(cursor);
            return used;
          }}
        >
          <Printed map={rows} />
          <Tiles map={rows} words={drawn} side={side} />
          <Marks words={drawn} side={side} />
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
          {blocks.map((block) => (
            <button
              type="button"
              onClick={() =>
                stage(
                  "blocks",
                  blocks.filter((other) => other !== block),
                )
              }
            >
              Block at row {block[0]}, column {block[1]} ✕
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
          <button type="button" data-again="" disabled={!past.length} onClick={undo}>
            Undo on the map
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
  const [card = { clue: "", answer: "" }, ...later] = (position.clues ?? []) as Record<string, string>[];
  const scores = (position.scores ?? {}) as Record<string, number>;
  const setCard = (changed: Record<string, string>) =>
    stage("clues", changed.clue || changed.answer ? [changed, ...later] : later);
  const rolls = (text: string) =>
    (parsed(text.replaceAll(" ", ","), "list") as string[]).map((roll) => Number(roll) || 0);
  return (
    <div class="cw-ck-fields">
      <Menu
        caption="First to throw"
        value={(players.find(([seat]) => seat === position.turn) ?? players[0])[0]}
        of={players}
        pick={(seat) => stage("turn", seat)}
      />
      <Typed
        label="Next rolls"
        placeholder="6, 1"
        kind={rolls}
        value={position.rolls}
        set={(next) => stage("rolls", next)}
      />
      {["clue", "answer"].map((part) => (
        <label class="cw-field">
          Next {part}
          <input
            value={card[part]}
            onInput={(event) => setCard({ ...card, [part]: event.currentTarget.value })}
          />
        </label>
      ))}
      {card.answer && (
        <small class="cw-soft cw-ck-wide">It is asked when its number of letters is thrown.</small>
      )}
      {scored &&
        players.map(([player, name]) => (
          <label class="cw-field">
            {name}’s score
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
