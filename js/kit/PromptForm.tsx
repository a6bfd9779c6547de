// Any prompt as plain controls: for games written in class, house rules' moves, the host and chance.

import { useState } from "preact/hooks";
import { Menu } from "./Menu";
import { useDraft, useTable } from "./table";
import { label, said } from "./text";
import type { Args, Prompt } from "./types";

const MOST_BUTTONS = 16;
const MOST_PAIRS = 4;

/** `given` holds the arguments that have been chosen on the board already. */
export function PromptForm({ prompt, named, given }: { prompt: Prompt; named?: boolean; given?: Args }) {
  const { play, name } = useTable();
  const { choices, inputs, move } = prompt;
  // Values are kept, not places, since another move may change the lists.
  const [chosen, choose] = useState<Record<string, string>>({});
  const { menus, picked } = narrowed(choices, chosen);
  const title = `${named ? `${name(prompt.seat)}: ` : ""}${label(move)}`;
  const word = (arg: string, value: unknown) =>
    prompt.seat_args.includes(arg) ? name(String(value)) : said(value);
  const words = (choice: Args) =>
    Object.entries(choice)
      .map(([arg, value]) => word(arg, value))
      .join(", ");
  if (!inputs.length && choices.length <= (menus.length > 1 ? MOST_PAIRS : MOST_BUTTONS)) {
    return (
      <div class="cw-row cw-prompt">
        {choices.map((choice, place) => (
          <button
            type="button"
            class={prompt.optional ? undefined : "cw-primary"}
            title={prompt.help}
            data-focus={place || prompt.optional ? undefined : ""}
            onClick={() => play(prompt, { ...given, ...choice })}
          >
            {`${title} ${words(choice)}`.trim()}
          </button>
        ))}
      </div>
    );
  }
  const send = (event: Event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const typed = inputs.map(({ name, kind }) => [name, parsed(String(form.get(name)), kind)]);
    play(prompt, { ...given, ...picked, ...Object.fromEntries(typed) });
  };
  return (
    <form class="cw-row cw-prompt" onSubmit={send}>
      {choices.length > 1 &&
        menus.map(({ arg, values }) => (
          <Menu
            key={arg}
            caption={label(arg)}
            value={JSON.stringify(picked[arg])}
            of={values.map((value) => [value, word(arg, JSON.parse(value))])}
            pick={(value) => choose({ ...chosen, [arg]: value })}
          />
        ))}
      {inputs.map((input) => (
        <Typed prompt={prompt} {...input} />
      ))}
      <button type="submit" class="cw-primary" title={prompt.help}>
        {title}
      </button>
    </form>
  );
}

/** A menu for each argument, of the values that go with those before it, and the choice that they make. */
function narrowed(choices: Args[], chosen: Record<string, string>) {
  let left = choices;
  const menus = Object.keys(choices[0] ?? {}).map((arg) => {
    const values = [...new Set(left.map((choice) => JSON.stringify(choice[arg])))];
    const value = values.includes(chosen[arg]) ? chosen[arg] : values[0];
    left = left.filter((choice) => JSON.stringify(choice[arg]) === value);
    return { arg, values };
  });
  return { menus, picked: left[0] };
}

function Typed({ prompt, name, kind }: { prompt: Prompt; name: string; kind: string }) {
  const [text, setText] = useDraft(prompt, name);
  return (
    <label>
      {label(name)}
      {{ list: ", with commas between", json: ", as JSON or name: value, …" }[kind]}
      <input
        name={name}
        value={text}
        autocomplete="off"
        inputMode={kind === "number" ? "decimal" : undefined}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </label>
  );
}

/** Typed text as a value. What cannot be read goes as it is, and Python says what it wanted. */
export function parsed(text: string, kind: string): unknown {
  const items = text.split(/[,\n]/).flatMap((item) => item.trim() || []);
  if (kind === "list") return items;
  if (kind === "text") return text;
  if (kind === "number" && /^\s*-?\d+,\d\d?\s*$/.test(text)) return Number(text.replace(",", "."));
  try {
    return JSON.parse(text);
  } catch {
    if (kind !== "json") return text;
    if (text.includes(":"))
      return Object.fromEntries(items.map((item) => item.split(":").map((s) => s.trim())));
    return items.map((item) => (Number.isNaN(Number(item)) ? item : Number(item)));
  }
}
