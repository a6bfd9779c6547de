import { Menu } from "../kit/Menu";
import { parsed } from "../kit/PromptForm";
import { asText } from "../kit/Typed";
import type { Field } from "../protocol";

/** One option of the game, other than a word list. */
export function OptionField({ field, set }: { field: Field; set(name: string, value: unknown): void }) {
  const { name, label, help, kind, value, choices } = field;
  const caption = (
    <span>
      <b>{label}</b> {help && <small class="cw-soft">{help}</small>}
    </span>
  );
  if (kind === "switch") {
    return (
      <label class="cw-switch">
        <input
          type="checkbox"
          defaultChecked={value === true}
          onChange={(event) => set(name, event.currentTarget.checked)}
        />
        {caption}
      </label>
    );
  }
  if (kind === "choice") {
    const place = choices.findIndex((choice) => JSON.stringify(choice.value) === JSON.stringify(value));
    return (
      <Menu
        caption={caption}
        value={place < 0 ? "" : place}
        none={place < 0 && String(value)}
        of={choices.map((choice, index) => [index, choice.label])}
        pick={(index) => index && set(name, choices[Number(index)].value)}
      />
    );
  }
  const reading = { pair: "json", map: "text", seat: "text" }[kind] ?? kind;
  const Typed = kind === "map" ? "textarea" : "input";
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Typed is an input or a textarea
    <label class="cw-field">
      {caption}
      <Typed
        defaultValue={asText(value)}
        onInput={(event: Event) => {
          const typed = (event.currentTarget as HTMLInputElement).value;
          set(name, typed.trim() ? parsed(typed, reading) : null);
        }}
      />
    </label>
  );
}
