// The strip above the board: whose secrets are showing, or who takes the device next.
import { useState } from "preact/hooks";
import { saveFile } from "../kit/files";
import { PromptForm } from "../kit/PromptForm";
import { Icon } from "../kit/pieces";
import { Seats } from "../kit/Stage";
import { useTable } from "../kit/table";
import { CHANCE, type GameUI } from "../kit/types";

/** About how many letters of names fit on the strip's one line, and how many each name's border takes. */
const LINE = 54;
const BORDER = 3;

export function Turn({ game, covered }: { game: GameUI; covered: boolean }) {
  const { snapshot, name, showSeat, send, tool } = useTable();
  const { viewer, curtained, everything, outcome } = snapshot;
  const chance = snapshot.prompts.filter(({ seat }) => seat === CHANCE);
  const download = async () => saveFile(await send("download", { what: "results" }));
  if (everything || (viewer && !outcome)) {
    return (
      <div class="cw-row cw-turn cw-private">
        <b>
          <Icon name="eye" />{" "}
          {viewer ? `For ${name(viewer)}’s eyes only` : "Showing everything: all secrets are on screen"}
        </b>
        <button type="button" data-spot="hide" onClick={() => showSeat(null)}>
          Hide
        </button>
      </div>
    );
  }
  if (covered) return null;
  const open = !curtained.length && !outcome;
  return (
    <div class="cw-row cw-turn">
      {curtained.length > 0 && <Pass />}
      {open && !game.ownSeats && <Seats />}
      {open && game.curtains && !chance.length && <Waiting />}
      {chance.map((prompt) => (
        <PromptForm key={prompt.move} prompt={prompt} />
      ))}
      {chance.length > 0 && (
        <button type="button" onClick={() => tool("draw")}>
          Leave it to chance
        </button>
      )}
      {outcome && (
        <div class="cw-row cw-after">
          <button type="button" onClick={download}>
            Download results
          </button>
          <button type="button" class="cw-primary" onClick={() => tool("rematch")}>
            Play again
          </button>
        </div>
      )}
    </div>
  );
}

/** A button for each person who must go behind the curtain. */
function Pass() {
  const { snapshot, name, showSeat } = useTable();
  const [all, showAll] = useState(false);
  const { curtained } = snapshot;
  const shown = all ? curtained : oneLine(curtained, name);
  return (
    <>
      <b>Pass the device to</b>
      {shown.map((seat) => (
        <button type="button" key={seat} class="cw-waiting" data-pass={seat} onClick={() => showSeat(seat)}>
          {name(seat)}
        </button>
      ))}
      {(all || shown.length < curtained.length) && (
        <button type="button" class="cw-quiet" aria-expanded={all} onClick={() => showAll(!all)}>
          {all ? "Fewer" : `${curtained.length - shown.length} more`}
        </button>
      )}
    </>
  );
}

function Waiting() {
  const { snapshot, name } = useTable();
  const waiting = snapshot.waiting.filter(
    (seat) => snapshot.seats.find(({ id }) => id === seat)?.waiting ?? true,
  );
  const shown = oneLine(waiting, name);
  const more = waiting.length - shown.length;
  return (
    <span class="cw-soft">
      Waiting for <b>{shown.map(name).join(", ")}</b>
      {more > 0 && ` and ${more} more`}
    </span>
  );
}

/** The first seats, as many as fit on one line. A second line would push the board down. */
function oneLine(seats: string[], name: (seat: string) => string): string[] {
  let letters = 0;
  return seats.filter((seat, place) => {
    letters += name(seat).length + BORDER;
    return place === 0 || letters <= LINE;
  });
}
