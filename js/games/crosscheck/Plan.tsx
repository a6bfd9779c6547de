// A map with its bars, homes, blocks and letters, as SVG. The board and the editor both draw it.
import { useSteady } from "../../kit/steady";
import { arrowhead, boxes, covered, isLetter, type Laid, letters, marked, type Square } from "./squares";

const SIDES = [1, 2, 3, 4];
const HOUSE = "l.3 .28h-.08v.3h-.44v-.3h-.08z";
const DISC = "a.19 .19 0 1 0 .38 0a.19 .19 0 1 0-.38 0z";

/** What is printed on the board. It has a dozen elements, however many squares there are. */
export function Printed({ map }: { map: string[] }) {
  return useSteady([map], () => {
    const blocked = marked(map, (mark) => mark === "#");
    return (
      <g>
        <path class="cw-ck-open" d={boxes(marked(map, (mark) => mark !== " "))} />
        <path class="cw-ck-blocked" d={boxes(blocked)} />
        {SIDES.map((side) => {
          const bar = marked(map, (mark) => mark === String(side));
          const home = marked(map, (mark) => mark === " abcd"[side]);
          return (
            <g class={`cw-ck-side${side}`}>
              <path class="cw-ck-owned" d={boxes([...bar, ...home])} />
              <path
                class="cw-ck-sign"
                d={home.map(([row, col]) => `M${col + 0.5} ${row + 0.2}${HOUSE}`).join("")}
              />
              <Letters squares={bar} text={bar.map(() => String(side))} class="cw-ck-sign" />
            </g>
          );
        })}
      </g>
    );
  });
}

/** Each letter in the middle of its square. Plain ones share one text element. */
export function Letters({ squares, text, ...rest }: { squares: Square[]; text: string[]; class?: string }) {
  if (!squares.length) return null;
  // Marks, joined scripts and those that run leftward would be shaped as one word.
  if (/[\u0300-\u036f\u0530-\u1cff\u2000-\u{10ffff}]/u.test(text.join("")))
    return (
      <>
        {squares.map(([row, col], place) => (
          <text x={col + 0.5} y={row + 0.74} {...rest}>
            {text[place]}
          </text>
        ))}
      </>
    );
  return (
    <text
      x={squares.map(([, col]) => col + 0.5).join(" ")}
      y={squares.map(([row]) => row + 0.74).join(" ")}
      {...rest}
    >
      {text.join("")}
    </text>
  );
}

interface WordsProps {
  words: Laid[];
  side(seat: string | null): number;
}

interface TilesProps extends WordsProps {
  map: string[];
}

const owners = ({ words, side }: WordsProps) => words.map(({ seat }) => side(seat));

/** Letter tiles in the colour of whoever laid them first. */
export function Tiles(props: TilesProps) {
  return useSteady([props.map, props.words, owners(props)], () => drawTiles(props));
}

function drawTiles({ map, words, side }: TilesProps) {
  const tiles = new Map<string, { square: Square; letter: string; owner: number }>();
  const lay = (square: Square, letter: string, owner: number) =>
    tiles.has(String(square)) || tiles.set(String(square), { square, letter, owner });
  for (const [row, col] of marked(map, isLetter)) lay([row, col], [...map[row]][col], 0);
  for (const laid of words) {
    for (const [place, square] of covered(laid).entries())
      lay(square, letters(laid.word)[place], side(laid.seat));
  }
  const all = [...tiles.values()];
  const squaresOf = (some: typeof all) => some.map(({ square }) => square);
  return (
    <>
      {[0, ...SIDES].map((owner) => (
        <path
          class={`cw-ck-tile cw-ck-side${owner}`}
          d={boxes(squaresOf(all.filter((tile) => tile.owner === owner)), 0.12)}
        />
      ))}
      <Letters class="cw-ck-letters" squares={squaresOf(all)} text={all.map(({ letter }) => letter)} />
    </>
  );
}

/** On each word's first tile, its owner's number and an arrowhead for its direction. */
export function Marks(props: WordsProps) {
  return useSteady([props.words, owners(props)], () => drawMarks(props));
}

function drawMarks({ words, side }: WordsProps) {
  const heads = words.map(({ word, row, col, direction }) =>
    letters(word).length > 1 ? arrowhead([row, col], direction, 0.63, 0.22) : "",
  );
  // Where two words start on one square, the later one's number shows.
  const owned = [
    ...new Map(words.filter(({ seat }) => seat).map((laid) => [`${laid.row},${laid.col}`, laid])).values(),
  ];
  return (
    <g class="cw-ck-mark">
      <path d={heads.join("")} />
      <path d={owned.map(({ row, col }) => `M${col - 0.09} ${row + 0.1}${DISC}`).join("")} />
      <Letters
        squares={owned.map(({ row, col }) => [row - 0.53, col - 0.4])} // Shifted to the tile's corner.
        text={owned.map(({ seat }) => String(side(seat)))}
      />
    </g>
  );
}
