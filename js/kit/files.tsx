// Files to and from Python.
import { FORMULA } from "../protocol";
import type { Answer, Kind, Link } from "./link";
import type { Download, Replies, Requests } from "./types";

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
): Promise<Answer<Replies[K]>> {
  if (file.size > LARGEST)
    return { problem: { message: `${file.name} is over 20 MB. Choose a smaller file.` } };
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE) {
    const piece = await file
      .slice(offset, offset + PIECE)
      .arrayBuffer()
      .catch(() => null);
    if (!piece)
      return {
        problem: { message: `${file.name} cannot be read. If it is a folder, choose the files in it.` },
      };
    const bytes = new Uint8Array(piece);
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const { problem } = await link.ask("piece", { offset, data });
    if (problem) return { problem };
  }
  return link.ask(type, fields);
}

interface FileProps {
  label: string;
  onFile?(file: File): unknown;
  /** With this, several can be chosen. */
  onFiles?(files: File[]): unknown;
}

export function FileButton({ label, onFile, onFiles }: FileProps) {
  return (
    <label class="cw-button cw-file">
      {label}
      <input
        type="file"
        multiple={!!onFiles}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = "";
          onFiles?.(files);
          if (files.length) onFile?.(files[0]);
        }}
      />
    </label>
  );
}
