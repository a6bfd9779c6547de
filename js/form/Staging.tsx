// "Stage a position": a game's own editor, and the buttons that keep and fetch positions.
import type { ComponentType } from "preact";
import { FileButton } from "../kit/files";
import { reveal } from "../kit/reveal";
import { tidied } from "../kit/staging";
import type { Args, EditorProps, Entrant, FormState, Requests } from "../kit/types";

interface Props {
  Editor: ComponentType<EditorProps>;
  form: FormState;
  players: Entrant[];
  position: Args;
  view: unknown;
  setPosition(position: Args): void;
  setOption(name: string, value: unknown): void;
  open: boolean;
  setOpen(open: boolean): void;
  savePuzzle(): void;
  restage(how: Requests["restage"]["do"], file?: File): void;
}

export function Staging({ Editor, form, players, position, view, open, restage, ...on }: Props) {
  const staged = form.staged || Object.keys(position).length > 0;
  return (
    <details
      class="cw-card cw-form-wide"
      onToggle={(event) => {
        on.setOpen(event.currentTarget.open);
        reveal(event);
      }}
    >
      <summary>
        Stage a position{staged ? " (in use)" : form.aside && " (the last one can be brought back)"}
      </summary>
      {open && (
        <div class="cw-stack">
          <Editor
            key={form.filled}
            options={form.options}
            setOption={on.setOption}
            players={players.map(({ name, seat }, at) => [seat as string, name.trim() || `Player ${at + 1}`])}
            position={position}
            view={view}
            stage={(key, value) => on.setPosition(tidied({ ...position, [key]: value }))}
          />
          <div class="cw-row">
            <button type="button" onClick={on.savePuzzle}>
              Save as a puzzle
            </button>
            <FileButton label="Edit a saved puzzle" onFile={(file) => restage("open", file)} />
            <button type="button" disabled={!staged} onClick={() => restage("clear")}>
              Clear the position
            </button>
            {form.aside && (
              <button type="button" onClick={() => restage("back")}>
                Bring the last position back
              </button>
            )}
          </div>
        </div>
      )}
    </details>
  );
}
