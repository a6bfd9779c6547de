// The smart bot's move for whoever is to play. Python says when it must be asked for behind the curtain.
import { useContext, useState } from "preact/hooks";
import { useTable } from "../../kit/table";
import { label, said } from "../../kit/text";
import type { HostSnapshot } from "../../kit/types";
import { ClicksContext } from "./clicks";
import { partsFor } from "./picture";

export function Hint() {
  const { snapshot, send, showSeat, play, name } = useTable();
  const { prompts, clicker, hint, setHint } = useContext(ClicksContext);
  const [thinking, setThinking] = useState(false);
  const awaited = prompts.filter(({ optional }) => !optional);
  const asking = awaited.find(({ seat }) => seat === clicker) ?? awaited[0];
  if (!asking || !(snapshot as Partial<HostSnapshot>).hints) return null;

  async function ask() {
    if (thinking) return;
    setThinking(true);
    const answer = await send("hint", { prompt: asking.id });
    setThinking(false);
    if (answer === null) showSeat(asking.seat);
    else if (answer) setHint({ ...answer, seat: asking.seat, at: snapshot.at });
  }

  const prompt = prompts.find(({ seat, move }) => seat === hint?.seat && move === hint.move);
  const clicks = partsFor(hint?.move ?? "", snapshot.picture ?? []).flatMap((part) => part.clicks.flat());
  const unlit = Object.entries(hint?.args ?? {})
    .filter(([arg]) => !clicks.some((click) => arg in click))
    .map(([arg, value]) => {
      const word = prompt?.seat_args.includes(arg) ? name(String(value)) : said(value);
      return prompt?.args.length === 1 ? word : `${label(arg).toLowerCase()} ${word}`;
    });
  const several = awaited.some(({ seat }) => seat !== asking.seat);
  return (
    <div class="cw-row cw-gn-hint">
      <span role="status">
        {hint && (
          <>
            <b>
              {`${label(hint.move)} ${unlit.join(", ")}`.trim()}
              {clicks.length ? " where it glows." : "."}
            </b>{" "}
            {hint.why}
          </>
        )}
      </span>
      {hint && prompt ? (
        <button type="button" onClick={() => play(prompt, hint.args)}>
          Play it
        </button>
      ) : (
        <button type="button" aria-disabled={thinking} onClick={ask}>
          {thinking ? "Thinking…" : several ? `Hint for ${name(asking.seat)}` : "Hint"}
        </button>
      )}
    </div>
  );
}
