// Before the game: a name, a seat, and any question for the class.
import { useState } from "preact/hooks";
import { classes } from "../kit/Root";
import { remember } from "./socket";
import type { Part } from "./types";

export function Name({ state: { title, names = [], taken }, ask }: Part) {
  const [name, setName] = useState("");
  const [typing, setTyping] = useState(false);
  const join = async (name: string, again = false) => {
    const token = await ask("join", { name, again });
    if (!token) return scrollTo(0, 0);
    remember(token);
    ask("ping", {}); // So the room knows that the token has arrived.
  };
  const picking = names.length > 0 && !typing;
  return (
    <form
      class={classes("cw-card cw-word-input cw-welcome", picking && "cw-picking")}
      onSubmit={(event) => {
        event.preventDefault();
        join(name);
      }}
    >
      <h1>{title}</h1>
      {taken && (
        <div class="cw-notice cw-warn" role="alert">
          <span>
            {taken} has joined already. If you are somebody else,{" "}
            {picking ? "pick your own name" : "add an initial"}.
          </span>
          <button type="button" onClick={() => join(taken, true)}>
            That’s me
          </button>
        </div>
      )}
      {picking ? (
        <fieldset class="cw-lobby">
          <legend>Who are you?</legend>
          {names.map((name) => (
            <button type="button" onClick={() => join(name)}>
              {name}
            </button>
          ))}
        </fieldset>
      ) : (
        <>
          <label>
            Your name
            <input
              value={name}
              maxLength={40}
              required
              autocomplete="given-name"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="cw-primary">
            Join
          </button>
        </>
      )}
      {names.length > 0 && (
        <button type="button" class="cw-quiet" onClick={() => setTyping(!typing)}>
          {typing ? "Pick from the list" : "My name is not here"}
        </button>
      )}
    </form>
  );
}

export function Lobby({ state: { name, tables = [], pages = [] }, ask }: Part) {
  return (
    <>
      <h1>Hello, {name}</h1>
      <p>Take a seat, or wait for the teacher to give you one.</p>
      {pages.length > 1 && (
        <nav class="cw-row" aria-label="Tables">
          {pages.map(([first, last], page) => (
            <button
              type="button"
              aria-pressed={first === tables[0].number}
              onClick={() => ask("browse", { page })}
            >
              {first < last ? `Tables ${first}–${last}` : `Table ${first}`}
            </button>
          ))}
        </nav>
      )}
      {tables.map(({ number, title, seats }) => (
        <section key={number} class="cw-card cw-lobby" aria-label={`Table ${number}`}>
          <h2 class="cw-label">
            {tables.length > 1 || pages.length > 1 ? `Table ${number} · ${title}` : title}
          </h2>
          {seats.map(({ id, name, bot, holders }) => (
            <button
              type="button"
              key={id}
              class={classes(!bot && !holders.length && "cw-primary")}
              data-seat={id}
              onClick={() => ask("sit", { table: number, seat: id })}
            >
              {name}
              <small>{bot ? "bot: ask for it" : holders.length ? "taken: ask to share" : "free"}</small>
            </button>
          ))}
        </section>
      ))}
    </>
  );
}

export function Question({ state: { poll }, ask }: Part) {
  if (!poll) return null;
  return (
    <section class="cw-card cw-stack cw-question" aria-label="Question">
      <p class="cw-caption" role="status">
        {poll.question}
      </p>
      {poll.choices.map((text, choice) => (
        <button
          type="button"
          aria-pressed={poll.picked === choice}
          disabled={poll.closed}
          onClick={() => ask("vote", { poll: poll.id, choice })}
        >
          {poll.picked === choice && <span aria-hidden>● </span>}
          {text}
        </button>
      ))}
      <small class="cw-soft" role="status">
        {poll.closed
          ? "Voting is closed."
          : poll.picked === null
            ? "Tap your answer."
            : "Your answer is in. Tap another to change it."}
      </small>
    </section>
  );
}
