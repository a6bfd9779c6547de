// A practice lesson's widget: what its page shows, under the button that downloads the page.
import { HomeworkButton } from "../homework/Button";
import { rowsOf } from "../homework/HandIn";
import { Homework } from "../homework/Homework";
import { csv } from "../kit/files";
import { widget } from "../kit/widget";
import type { PracticeState } from "../protocol";

export default widget<PracticeState>(
  ({ link, state: { deck, notes } }) =>
    deck && (
      <div>
        <div class="cw-stack cw-hw-teacher">
          <HomeworkButton link={link} kind="homework" label="Download as a homework page" />
          {notes?.map((note) => (
            <p class="cw-notice">{note}</p>
          ))}
        </div>
        <Homework
          deck={deck}
          onWork={(work) => link.ask("practised", { text: csv(rowsOf(deck, work)) }, true)}
        />
      </div>
    ),
);
