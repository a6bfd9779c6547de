import { useState } from "preact/hooks";
import { useConfirm } from "../kit/Confirm";
import type { Send } from "../kit/link";
import { counted, dated } from "../kit/text";
import type { SavedLesson } from "../protocol";

const RECENT = 2;

/** The lessons about this game that have been edited in this folder. */
export function SavedLessons({ lessons, send }: { lessons: SavedLesson[]; send: Send }) {
  const [all, showAll] = useState(false);
  const confirm = useConfirm();
  const remove = async (file: string) => {
    if (await confirm("This cannot be undone.", "Delete this lesson")) send("delete_lesson", { file });
  };
  if (!lessons.length) return null;
  return (
    <section class="cw-card cw-stack cw-form-wide" aria-label="Saved lessons">
      <div class="cw-row">
        <h3 class="cw-label">Saved lessons</h3>
        {lessons.length > RECENT && (
          <button type="button" class="cw-quiet" aria-expanded={all} onClick={() => showAll(!all)}>
            {all ? "Show the latest" : `Show all ${lessons.length}`}
          </button>
        )}
      </div>
      <div class="cw-saved">
        {(all ? lessons : lessons.slice(0, RECENT)).map(({ file, title, steps, when }) => (
          <div class="cw-row" key={file}>
            <span>
              <b>{title}</b> {counted(steps, "step")}, edited {dated(when)}
            </span>
            <button type="button" onClick={() => send("teach", { file })}>
              Open the lesson
            </button>
            <button
              type="button"
              class="cw-quiet"
              aria-label={`Delete ${title}`}
              onClick={() => remove(file)}
            >
              Delete
            </button>
          </div>
        ))}
      </div>
    </section>
  );
}
