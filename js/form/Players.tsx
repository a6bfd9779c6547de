import { useState } from "preact/hooks";
import { Menu } from "../kit/Menu";
import { label } from "../kit/text";
import type { Entrant } from "../protocol";

interface Props {
  players: Entrant[];
  set(players: Entrant[]): void;
  seats: [number, number];
  bots: string[];
  /** The class's names, to pick from. */
  roster?: string[];
}

const newcomer = (): Entrant => ({ name: "", bot: null, seat: String(Math.random()) });

export function Players({ players, set, seats: [fewest, most], bots, roster }: Props) {
  const [names] = useState(() => `cw-${Math.random()}`); // Each widget is a Preact root of its own.
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const change = (place: number, part: Partial<Entrant>) =>
    set(players.map((player, at) => (at === place ? { ...player, ...part } : player)));
  /** A column or a row of names, as from a spreadsheet, fills the seats from here on. */
  const paste = (place: number, event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    const pasted = text
      .split(text.includes("\n") ? "\n" : "\t")
      .flatMap((line) => line.replace(/\s+/g, " ").trim() || []);
    if (pasted.length < 2) return;
    event.preventDefault();
    const seated = pasted
      .slice(0, most - place)
      .map((name, at) => ({ ...(players[place + at] ?? newcomer()), name }));
    set([...players.slice(0, place), ...seated, ...players.slice(place + seated.length)]);
    setLeftOut(pasted.slice(seated.length));
  };
  return (
    <div class="cw-card cw-stack">
      <h3 class="cw-label">Players or teams ({fewest === most ? fewest : `${fewest} to ${most}`})</h3>
      {players.map(({ name, bot }, place) => (
        <div class="cw-seat-tools cw-form-seat">
          <input
            aria-label={`Player ${place + 1}`}
            placeholder={`Player ${place + 1}`}
            value={name}
            maxLength={40}
            list={roster && names}
            onPaste={(event) => paste(place, event)}
            onInput={(event) => change(place, { name: event.currentTarget.value })}
          />
          <Menu
            label={`Who plays seat ${place + 1}`}
            value={bot}
            none="Person"
            of={bots.map((kind) => [kind, `${label(kind)} bot`])}
            pick={(kind) => change(place, { bot: kind || null })}
          />
          <button
            type="button"
            class="cw-quiet"
            aria-label={`Move seat ${place + 1} up`}
            title="Swap with the seat above"
            disabled={!place}
            onClick={() =>
              set([
                ...players.slice(0, place - 1),
                players[place],
                players[place - 1],
                ...players.slice(place + 1),
              ])
            }
          >
            ↑
          </button>
          <button
            type="button"
            class="cw-quiet"
            aria-label={`Remove seat ${place + 1}`}
            disabled={players.length <= fewest}
            onClick={() => set(players.filter((_, at) => at !== place))}
          >
            ✕
          </button>
        </div>
      ))}
      {leftOut.length > 0 && players.length === most && (
        <p class="cw-notice cw-warn" role="status">
          There is no seat for {leftOut.join(", ")}. Play in teams, or at several tables on phones.
        </p>
      )}
      <datalist id={names}>
        {roster?.map((name) => (
          <option value={name} />
        ))}
      </datalist>
      <div class="cw-row">
        <button
          type="button"
          data-again=""
          disabled={players.length >= most}
          onClick={() => set([...players, newcomer()])}
        >
          Add a player
        </button>
      </div>
    </div>
  );
}
