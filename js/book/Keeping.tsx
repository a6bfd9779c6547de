// What comes out of a class book as files, and erasing it.
import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import { saveFile } from "../kit/files";
import type { Send } from "../kit/link";
import { Switch } from "../kit/Switch";
import type { Report, Requests } from "../protocol";

export function Keeping({ book, send }: { book: Report; send: Send }) {
  const confirm = useConfirm();
  const [names, setNames] = useState(true);
  const download = (text: string, what: Requests["book_export"]["what"]) => (
    <button type="button" onClick={async () => saveFile(await send("book_export", { what, names }))}>
      {text}
    </button>
  );
  const erase = async () => {
    const why = "Its record, its list of names and its saved games are deleted for good.";
    const left =
      (await confirm(why, `Erase ${book.name}`)) && (await send("book_erase", { name: book.name }));
    // The report has gone by now, so this cannot be a notice in it.
    if (left) confirm(left, `${book.name} is erased`, true);
  };
  return (
    <details class="cw-card cw-book-wide" open={book.temporary || undefined}>
      <summary>Export, back up or erase</summary>
      <div class="cw-stack">
        <div class="cw-row">
          {download("Export to Excel", "xlsx")}
          {download("Export as CSV", "csv")}
          <Switch text="With names" on={names} set={setNames} />
        </div>
        <div class="cw-row">
          {download("Download a copy of the book", "copy")}
          <button type="button" onClick={erase}>
            Erase this class
          </button>
        </div>
        <small class="cw-soft">
          {book.temporary
            ? "Binder forgets everything when it stops. Download a copy now, and next time choose Restore a class on the form."
            : "The book stays on this computer, in the folder saved-games. A copy holds every name."}
        </small>
      </div>
    </details>
  );
}
