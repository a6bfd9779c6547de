// A question's count and chart: on the teacher's panel, on the lesson, and on a second screen.
import type { Send } from "../kit/link";
import { classes } from "../kit/Root";
import type { Poll as Asked, Requests } from "../protocol";
import "./poll.css";

interface Props {
  poll: Asked;
  /** The teacher's screens can act. */
  act?: Send;
  /** The screen shows the question already. */
  bare?: boolean;
}

/** The answers stay hidden until the teacher shows them, so that nobody follows the crowd. */
export function Poll({ poll, act, bare }: Props) {
  const { id, question, choices, counts, right, answered = 0, voters, closed } = poll;
  const button = (text: string, action: Requests["room_poll"]["do"], look?: string) => (
    <button type="button" class={look} onClick={() => act?.("room_poll", { poll: id, do: action })}>
      {text}
    </button>
  );
  return (
    <section class="cw-card cw-stack cw-chart" aria-label="The class’s answers">
      {!bare && <p class="cw-caption">{question}</p>}
      {(counts || !act) &&
        choices.map((choice, place) => (
          <p
            class={classes("cw-chart-row", place === right && "cw-chart-right")}
            style={{ "--cw-share": `${(100 * (counts?.[place] ?? 0)) / (answered || 1)}%` }}
          >
            <span>
              {choice} {place === right && "✓"}
            </span>
            <b>{counts?.[place]}</b>
          </p>
        ))}
      <div class="cw-row">
        <span role="status">
          <b>
            {answered} of {voters}
          </b>{" "}
          have answered.{closed && " Voting is closed."}
        </span>
        {act && (counts ? button("Hide the votes", "hide") : button("Show the votes", "show", "cw-primary"))}
        {act && closed && button("Ask again", "again")}
        {act && !bare && button("End the question", "end")}
      </div>
    </section>
  );
}
