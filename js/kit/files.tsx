// Files to and from Python.
import type { Answer, Kind, Link } from "./link";
import type { Download, Requests } from "./types";

const PIECE = 500_000;
const LARGEST = 20_000_000;

/** Have the browser save what `messages.download` sent. */
export function saveFile(file: Download | undefined): void {
  if (!file) return;
  const bytes = Uint8Array.from(atob(file.data), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Send a file in pieces, and then the message that uses it. */
export async function upload<K extends Kind>(
  link: Link,
  file: File,
  type: K,
  fields: Requests[K],
): Promise<Answer> {
  if (file.size > LARGEST)
    return { problem: { message: `${file.name} is over 20 MB. Choose a smaller file.` } };
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE) {
    const bytes = new Uint8Array(await file.slice(offset, offset + PIECE).arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const answer = await link.ask("piece", { offset, data });
    if (answer.problem) return answer;
  }
  return link.ask(type, fields);
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  return (
    <label class="cw-button cw-file">
      {label}
      <input
        type="file"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}
