import { parsed } from "../../kit/PromptForm";
import type { Args, EditorProps } from "../../kit/types";
import { TEAMS, type Team, TITLE } from "./view";

/** Whatever is left empty is left to chance, or as in a new game. */
export function Editor({ options, players, position, setPosition }: EditorProps) {
  const changed = (entries: Args, key: string, value: unknown) => {
    const { [key]: _, ...others } = entries;
    return value === "" ? others : { ...others, [key]: value };
  };
  const set = (key: string, value: unknown) => setPosition(changed(position, key, value));
  const part = (key: string) => (position[key] ?? {}) as Partial<Record<Team, string | number>>;
  const setFor = (team: Team, key: string, value: unknown) => {
    const entries = changed(part(key), team, value);
    set(key, Object.keys(entries).length ? entries : "");
  };
  const members = (team: Team) =>
    (options.teams as Record<Team, string[]> | null)?.[team] ??
    players.filter((_, place) => TEAMS[place % 2] === team);
  const typed = (key: string, label: string, kind: string) => (
    <label class="cw-field">
      {label}
      <input
        value={key in position ? undefined : ""}
        onInput={({ currentTarget: { value } }) => set(key, value.trim() && parsed(value, kind))}
      />
    </label>
  );
  return (
    <>
      {TEAMS.map((team) => (
        <div class="cw-row">
          <label class="cw-field">
            {TITLE[team]}’s score
            <input
              type="number"
              min={0}
              max={Number(options.points) - 1}
              placeholder="0"
              value={part("scores")[team] ?? ""}
              onInput={({ currentTarget: { value } }) => setFor(team, "scores", value && Number(value))}
            />
          </label>
          <label class="cw-field">
            {TITLE[team]}’s giver
            <select
              value={part("givers")[team] ?? ""}
              onChange={(event) => setFor(team, "givers", event.currentTarget.value)}
            >
              <option value="">The first in the team</option>
              {members(team).map((seat) => (
                <option value={seat}>{seat}</option>
              ))}
            </select>
          </label>
        </div>
      ))}
      <label class="cw-field">
        Who scored the last round
        <select
          value={String(position.last_scorer ?? "")}
          onChange={(event) => set("last_scorer", event.currentTarget.value)}
        >
          <option value="">Nobody</option>
          {TEAMS.map((team) => (
            <option value={team}>{TITLE[team]}</option>
          ))}
        </select>
      </label>
      {typed("card", "The next card: six keywords, with commas between", "list")}
      {typed("keyword", "The keyword, to skip the choosing", "text")}
    </>
  );
}
