// Files to and from Python.
import { FORMULA } from "../protocol";
import type { Answer, Kind, Link } from "./link";
import type { Download, Requests } from "./types";

const PIECE = 500_000;
const LARGEST = 20_000_000;

/** Have the browser save what `messages.download` sent. */
export function saveFile(file: Download | undefined): void {
  if (!file) return;
  const bytes = Uint8Array.from(atob(file.data), (letter) => letter.charCodeAt(0));
  save(new File([bytes], file.name));
}

/** Have the browser save a file. */
export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export type Rows = (string | number)[][];

/** A table in which no text becomes a formula, as Python's `to_csv` writes it. */
export function csv(rows: Rows): string {
  const cell = (value: string | number) =>
    typeof value === "number"
      ? value
      : `"${value.replace(new RegExp(`^(?=${FORMULA})`), "'").replaceAll('"', '""')}"`;
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

export const csvFile = (name: string, rows: Rows) =>
  new File(["\ufeff", csv(rows)], name, { type: "text/csv" });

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

interface FileProps {
  label: string;
  onFile(file: File): unknown;
  /** Several can be chosen. They are handed over one at a time, since Python takes one upload at a time. */
  many?: boolean;
}

export function FileButton({ label, onFile, many }: FileProps) {
  return (
    <label class="cw-button cw-file">
      {label}
      <input
        type="file"
        multiple={many}
        onChange={async ({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = "";
          for (const file of files) await onFile(file);
        }}
      />
    </label>
  );
}
