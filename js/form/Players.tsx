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

export function Players({ players, set, seats: [fewest, most], bots, roster }: Props) {
  const [names] = useState(() => `cw-${Math.random()}`); // Each widget is a Preact root of its own.
  const change = (place: number, part: Partial<Entrant>) =>
    set(players.map((player, at) => (at === place ? { ...player, ...part } : player)));
  return (
    <div class="cw-card cw-stack">
      <h3 class="cw-label">Players or teams ({fewest === most ? fewest : `${fewest} to ${most}`})</h3>
      {players.map(({ name, bot }, place) => (
        <div class="cw-seat-tools">
          <input
            aria-label={`Player ${place + 1}`}
            placeholder={`Player ${place + 1}`}
            value={name}
            maxLength={40}
            list={roster && names}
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
            aria-label={`Remove seat ${place + 1}`}
            disabled={players.length <= fewest}
            onClick={() => set(players.filter((_, at) => at !== place))}
          >
            ✕
          </button>
        </div>
      ))}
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
          onClick={() => set([...players, { name: "", bot: null, seat: String(Math.random()) }])}
        >
          Add a player
        </button>
      </div>
    </div>
  );
}
