/** A tick box with its text. */
export function Switch({ text, on, set }: { text: string; on: boolean; set(on: boolean): void }) {
  return (
    <label class="cw-row cw-switch">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      {text}
    </label>
  );
}
