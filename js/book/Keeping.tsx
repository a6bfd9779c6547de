// What goes into a class book and comes out of it as files, and erasing it.
import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { FileButton, saveFile, upload } from "../kit/files";
import type { Link, Send } from "../kit/link";
import { Menu } from "../kit/Menu";
import { Switch } from "../kit/Switch";
import type { Report, Requests } from "../protocol";

interface Props {
  book: Report;
  link: Link;
  send: Send;
}

/** A file that was handed in, and what became of it. With no `said`, it waits to be told whose it is. */
interface Added {
  file: File;
  said: string;
  bad: boolean;
}

export function Keeping({ book, link, send }: Props) {
  const confirm = useConfirm();
  const [names, setNames] = useState(true);
  const [added, setAdded] = useState<Added[]>([]);
  const [roster, setRoster] = useState<string[]>([]);
  const add = async (file: File, student?: string) => {
    const { result, problem } = await upload(link, file, "book_add", { file: file.name, student });
    const said = problem?.message ?? (result ? `Recorded: ${result}.` : "");
    if (!said) setRoster((await send("book_private", {}))?.students?.map(({ name }) => name) ?? []);
    setAdded((all) => [...all.filter((one) => one.file !== file), { file, said, bad: !!problem }]);
  };
  const download = (text: string, what: Requests["book_export"]["what"]) => (
    <button type="button" onClick={async () => saveFile(await send("book_export", { what, names }))}>
      {text}
    </button>
  );
  const erase = async () => {
    const why = "Its record, its list of names and its saved games are deleted for good.";
    if (await confirm(why, `Erase ${book.name}`)) send("book_erase", { name: book.name });
  };
  return (
    <details class="cw-card cw-book-wide" open={book.temporary || undefined}>
      <summary>Export, hand in, back up or erase</summary>
      <div class="cw-stack">
        <div class="cw-row">
          {download("Export to Excel", "xlsx")}
          {download("Export as CSV", "csv")}
          <Switch text="With names" on={names} set={setNames} />
        </div>
        <div class="cw-row">
          <FileButton label="Add answers or saved games" onFile={add} many />
          {download("Download a copy of the book", "copy")}
          <button type="button" onClick={erase}>
            Erase this class
          </button>
        </div>
        {added.map(({ file, said, bad }) => (
          <div class={bad ? "cw-notice cw-bad" : "cw-notice"} role="status">
            <span>
              <b>{file.name}</b> {said || (roster.length ? "" : "Add the class’s names first.")}
            </span>
            {!said && (
              <Menu
                label={`Whose is ${file.name}`}
                value=""
                none="Whose answers are these?"
                of={[...roster].sort()}
                pick={(student) => add(file, student)}
              />
            )}
          </div>
        ))}
        <small class="cw-soft">
          {book.temporary
            ? "Binder forgets everything when it stops. Download a copy now, and next time choose Restore a class on the form."
            : "The book stays on this computer, in the folder saved-games. A copy holds every name."}
        </small>
      </div>
    </details>
  );
}
