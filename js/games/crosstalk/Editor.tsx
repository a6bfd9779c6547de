import { Fragment } from "preact";
import { Menu } from "../../kit/Menu";
import { tidied, typed } from "../../kit/staging";
import type { EditorProps } from "../../kit/types";
import { TEAMS, type Team, TITLE } from "./view";

/** Whatever is left empty is left to chance, or as in a new game. */
export function Editor(editor: EditorProps) {
  const { options, players, position, stage } = editor;
  const part = (key: string) => (position[key] ?? {}) as Partial<Record<Team, string | number>>;
  const setFor = (team: Team, key: string, value: unknown) =>
    stage(key, tidied({ ...part(key), [team]: value }));
  const teams = options.teams as Record<Team, string[]> | null;
  /** A giver stays chosen when a change of players puts them on the other team, and the menu says so. */
  const members = (team: Team) =>
    players.flatMap(([seat, name], place) => {
      if (teams ? teams[team].includes(name) : TEAMS[place % 2] === team) return [[seat, name]];
      return seat === part("givers")[team] ? [[seat, `${name}, now on the other team`]] : [];
    });
  const giver = (team: Team) => players.find(([seat]) => seat === part("givers")[team])?.[0];
  return (
    <div class="cw-staged">
      {TEAMS.map((team) => (
        <Fragment key={team}>
          <label class="cw-field">
            {TITLE[team]}’s score
            <input
              type="number"
              min={0}
              max={Number(options.points) - 1}
              placeholder="0"
              value={part("scores")[team] ?? ""}
              onInput={(event) => setFor(team, "scores", Number(event.currentTarget.value))}
            />
          </label>
          <Menu
            caption={`${TITLE[team]}’s giver`}
            value={giver(team)}
            none="The first in the team"
            of={members(team)}
            pick={(seat) => setFor(team, "givers", seat)}
          />
        </Fragment>
      ))}
      <Menu
        caption="Who scored the last round"
        value={position.last_scorer}
        none="Nobody"
        of={Object.entries(TITLE)}
        pick={(team) => stage("last_scorer", team)}
      />
      {typed(editor, "card", "The next card: six keywords, with commas between")}
      {typed(editor, "keyword", "The keyword, to skip the choosing", "text")}
    </div>
  );
}
