// Spots: team:black, score:black, private:black, clues:black, guesses:black, hint:black (and the same for blue),
// slot:black.clue.1 to slot:blue.guess.5, card, keyword, die, symbol:combine, chat, timer, seat:<id>.

import { Fit } from "../../kit/Fit";
import { classes } from "../../kit/Root";
import { capitals, displayed } from "../../kit/text";
import type { Prompt } from "../../kit/types";
import { WordInput } from "../../kit/WordInput";
import { Chat } from "./Chat";
import { GivenHints, HintEditor, useSketch } from "./Hints";
import { TeamBoard } from "./TeamBoard";
import { OTHER, TEAMS, TITLE, useCrossTalk } from "./view";

/** One with more letters than this may scroll. */
const LONG_MEANING = 200;

export function Board() {
  const { view } = useCrossTalk();
  // A half-drawn hint must not outlast its keyword.
  return <Round key={`${view.round} ${view.card}`} />;
}

function Round() {
  const { view, over, prompt, play, spot } = useCrossTalk();
  const sketch = useSketch();
  const timer = prompt("flip_timer");
  return (
    <div class="cw-ct">
      <div class="cw-stack cw-ct-side">
        {view.card.length > 0 && !view.keyword && !over ? <Card /> : <Keyword small={sketch.open} />}
        {sketch.open ? (
          <HintEditor sketch={sketch} />
        ) : (
          <>
            <Heard />
            <Moves startHint={sketch.start} />
            <GivenHints />
            <Chat />
            {timer && (
              <button type="button" class="cw-quiet" onClick={() => play(timer)} {...spot("timer")}>
                <svg class="cw-icon" viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M6 3h12v3l-6 6 6 6v3H6v-3l6-6-6-6z" />
                </svg>{" "}
                Flip the sand timer
              </button>
            )}
          </>
        )}
      </div>
      <div class={classes("cw-felt cw-ct-boards", sketch.open && "cw-ct-drawing")}>
        {TEAMS.map((team) => (
          <TeamBoard key={team} team={team} sketch={sketch} />
        ))}
      </div>
    </div>
  );
}

/** The six keywords, by die face, while the givers choose. */
function Card() {
  const { view, prompt, play, name, spot } = useCrossTalk();
  const choose = prompt("choose");
  return (
    <div class="cw-card cw-ct-card" {...spot("card")}>
      <h3 class="cw-label">Round {view.round} · Keyword card</h3>
      {view.card.map((keyword, face) => {
        const pickers = TEAMS.filter((team) => view.picks[team] === keyword);
        return (
          <button
            type="button"
            class={classes(pickers.length > 0 && "cw-ct-picked")}
            title={view.definitions[keyword]}
            aria-disabled={!choose}
            data-focus={choose && !face ? "" : undefined}
            onClick={() => choose && play(choose, { keyword })}
          >
            <i aria-hidden="true">{face + 1}</i>
            <span class="cw-fits">
              <Fit text={keyword} />
              {pickers.map((team) => (
                <small> {name(view.givers[team])}’s pick</small>
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** The keyword for those who know it. A guesser has their private clue there, and the room the card's back. */
function Keyword({ small }: { small: boolean }) {
  const { view, snapshot, mine, over, spot } = useCrossTalk();
  const { keyword, scorer } = view;
  const secret = mine && view.private_clues[mine];
  if (secret && !keyword) {
    return (
      <div class="cw-card cw-ct-keyword cw-ct-back" {...spot("keyword")}>
        <h3 class="cw-label">{TITLE[mine]}’s private clue</h3>
        <b class="cw-fits">
          <Fit text={displayed(secret, snapshot.options.language)} />
        </b>
      </div>
    );
  }
  const meaning = keyword && !small && view.definitions[keyword];
  const result = view.void ? "Void round" : scorer ? `${TITLE[scorer]} scores` : "Nobody scores";
  return (
    <div
      class={classes("cw-card cw-ct-keyword", over && "cw-ct-revealed", !keyword && "cw-ct-back")}
      {...spot("keyword")}
    >
      <h3 class="cw-label">
        Round {view.round} · {over && keyword ? "It was" : "Keyword"}
      </h3>
      <b class={classes("cw-fits", over && "cw-arrives")}>
        {keyword ? (
          <Fit text={displayed(keyword, snapshot.options.language)} />
        ) : over ? (
          "None chosen"
        ) : (
          "? ? ?"
        )}
      </b>
      {meaning && <small tabIndex={meaning.length > LONG_MEANING ? 0 : undefined}>{meaning}</small>}
      {view.phase === "reveal" && (
        <strong class={`cw-tag cw-ct-${scorer ?? "nobody"}`}>
          {snapshot.outcome && scorer ? `★ ${TITLE[scorer]} wins` : result}
        </strong>
      )}
    </div>
  );
}

/** The clue that is being guessed at, large enough for the back row. */
function Heard() {
  const { view, snapshot, over } = useCrossTalk();
  const { turn } = view;
  if (!turn || view.phase !== "guess" || over || snapshot.viewer || view.keyword) return null;
  const clue = view.clues[OTHER[turn]][view.guesses[turn].length];
  return (
    <div class="cw-card cw-ct-keyword cw-ct-heard cw-arrives" key={turn}>
      <h3 class="cw-label">{clue ? `${TITLE[OTHER[turn]]} says` : "No clues left"}</h3>
      <b class="cw-fits">
        <Fit text={clue ? capitals(clue, snapshot.options.language) : "Last guess"} />
      </b>
    </div>
  );
}

/** Whatever the game is waiting for, if it can be done from this screen. */
function Moves({ startHint }: { startHint(): void }) {
  const { view, prompt, play } = useCrossTalk();
  const button = (offer: Prompt | undefined, text: string, main = false, args = {}) =>
    offer && (
      <button
        type="button"
        class={classes(main && "cw-primary")}
        data-focus={main ? "" : undefined}
        onClick={() => play(offer, args)}
      >
        {text}
      </button>
    );
  const [secret, clue, guess, hint] = ["private_clue", "clue", "guess", "hint"].map((move) => prompt(move));
  const turn = view.turn ?? "black";
  return (
    <div class="cw-stack cw-ct-moves">
      {button(prompt("call_die"), "Let the die choose")}
      {secret && (
        <WordInput
          prompt={secret}
          field="word"
          label="Your private clue"
          submit="Give private clue"
          verdict
        />
      )}
      {TEAMS.map((team) => button(prompt("pick_first"), `${TITLE[team]} clues first`, true, { team }))}
      {hint && (
        <button type="button" class="cw-ct-offer" data-focus={clue ? undefined : ""} onClick={startHint}>
          {clue ? "Use the Hint Board first?" : "Use the Hint Board"}
        </button>
      )}
      {button(prompt("skip_hint"), "Skip the hint")}
      {clue && <WordInput prompt={clue} field="word" label="Your public clue" submit="Give clue" verdict />}
      {guess && (
        <WordInput key={turn} prompt={guess} field="text" label={`${TITLE[turn]}’s guess`} submit="Guess">
          {button(prompt("pass_guess"), "Pass")}
        </WordInput>
      )}
      {button(prompt("next_round"), "Next round", true)}
    </div>
  );
}
