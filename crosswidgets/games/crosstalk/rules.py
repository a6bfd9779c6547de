"""The rules of CrossTalk."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from ...core.bots import Bot, random_bot
from ...core.moves import Line, Move, Outcome, Seat, Timer, listed, require
from ...core.options import Option
from ...core.rules import Rules, Sides
from ...core.signatures import move
from ...words import referee
from ...words.entries import fold
from ...words.lexicon import Dictionary
from ..wordplay import DictionaryOption, RefereeOption, Words, dictionary_of, enforce, word_list
from . import laws, narration, position, prompts, turns, views
from .bots import gentle, smart
from .hints import read_marks
from .keywords import bare, card_from_deck, card_from_list
from .state import CLUES, FACES, GUESSES, OTHER, TEAMS, Note, Phase, State
from .teams import Teams, line_up, next_givers, read_teams

SAND_SECONDS = 30
LONGEST_WORD = 45
LONGEST_NOTE = 200
NOTES_KEPT = 30


class CrossTalkRules(Rules):
    """CrossTalk with no board or paper kit of its own."""

    seats = (4, 40)
    sheet = laws.SHEET
    team_play = Sides(TEAMS, State.team_of)

    keywords: Annotated[
        Words | None,
        Option(
            "Keywords",
            "Words or phrases. A list of any length works.",
            kind="words",
            choices={None: "Built-in"},
            read=word_list(None),
            public=False,
        ),
    ] = None
    points: Annotated[int, Option("Points to win", public=True)] = 5
    hints: Annotated[
        bool, Option("Hint Boards", "New players may like to leave them out at first.", public=True)
    ] = True
    teams: Annotated[Teams | None, Option("Teams", kind="hidden", read=read_teams, public=True)] = None
    dictionary: DictionaryOption = None
    referee: RefereeOption = True

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return {entry.word: entry.definition for entry in self.keywords or () if entry.definition}

    @cached_property
    def _dictionary(self) -> Dictionary:
        return dictionary_of(self.dictionary, (entry.word for entry in self.keywords or ()))

    @cached_property
    def _clue_words(self) -> tuple[str, ...]:
        own = [entry.word for entry in self.dictionary or () if referee.is_one_word(entry.word)]
        return tuple(own[:50]) or prompts.WORDS

    def check_options(self) -> list[str]:
        if self.points < 1:
            raise ValueError(f"points must be 1 or more, not {self.points}.")
        if self.keywords == ():
            raise ValueError("The list of keywords is empty. Add a word, or use the built-in cards.")
        notes = [] if self.teams else ["Players join Black and Blue by turns, in the order of the list."]
        if self.keywords and len(self.keywords) < 2 * self.points - 1:
            notes.append(
                f"A close game takes {2 * self.points - 1} rounds or more and the list has only "
                f"{len(self.keywords)}, so keywords may come round again."
            )
        return notes

    def _is_revealed(self, then: State, now: State) -> bool:
        """A bot's reason may name the keyword or a private clue, so it waits for its round's reveal."""
        return now.phase is Phase.REVEAL or len(now.past) > len(then.past)

    # Setting up a round.

    def setup(self, players: tuple[str, ...]) -> State:
        teams = line_up(players, self.teams)
        return State(players, teams, {team: teams[team][0] for team in TEAMS}, dict.fromkeys(TEAMS, 0))

    def from_position(self, state: State, staged: Mapping[str, Any]) -> State:
        return position.stage(state, self.points, staged)

    def chance(self, state: State, rng: Random) -> Move:
        if state.phase is not Phase.DRAW:
            return Move("roll", {"value": rng.randint(1, FACES)})
        if self.keywords is None:
            return Move("draw", {"keywords": card_from_deck(state, rng)})
        return Move("draw", {"keywords": card_from_list([e.word for e in self.keywords], state, rng)})

    @move(rule=laws.CARD)
    def draw(self, state: State, seat: Seat, keywords: Sequence[str]) -> State:
        """Draw a card of six keywords, one for each face of the die."""
        require(len(keywords) == FACES and all(keywords), laws.CARD, "Give six keywords, none of them empty.")
        return state.on_to(Phase.CHOOSE, card=tuple(keywords))

    @move(
        rule=laws.KEYWORD,
        when=turns.in_time("choose"),
        choices=lambda self, state, seat: {"keyword": dict.fromkeys(state.card)},
        curtain=True,
        bots="last",
        explains=_is_revealed,
        exact=True,
    )
    def choose(self, state: State, seat: Seat, keyword: str) -> State:
        """Choose a keyword from the card."""
        on_card = [word for word in state.card if fold(word) == fold(keyword)]
        require(on_card, laws.KEYWORD, "Choose a keyword on the card.", f"It has {listed(state.card)}.")
        picks = {**state.picks, state.team_of(seat): on_card[0]}
        if len(picks) < 2:
            return state._replace(picks=picks)
        if picks["black"] == picks["blue"]:
            return state.on_to(Phase.PRIVATE, picks=picks, keyword=on_card[0])
        return state.on_to(Phase.ROLL_KEYWORD, picks=picks)

    @move(
        public=True,
        rule=laws.KEYWORD,
        when=turns.in_time("call_die"),
        curtain=False,
        explains=_is_revealed,
        exact=True,
    )
    def call_die(self, state: State, seat: Seat) -> State:
        """Let the die choose the keyword."""
        return state.on_to(Phase.ROLL_KEYWORD)

    # Not public: to someone who knows the cards, the face that picks the keyword says something.
    @move(rule=laws.KEYWORD, exact=True)
    def roll(self, state: State, seat: Seat, value: Literal[1, 2, 3, 4, 5, 6]) -> State:
        """Roll the die, for the keyword or for who starts."""
        if state.phase is Phase.ROLL_KEYWORD:
            return state.on_to(Phase.PRIVATE, keyword=state.card[value - 1])
        first = "black" if value <= 3 else "blue"
        return state.on_to(Phase.CLUE, die=value, first=first, turn=first)

    # Clues.

    def _clue_samples(self, state: State, seat: Seat) -> dict[str, Sequence[str]]:
        return {"word": self._clue_words}

    def _judge(self, state: State, seat: Seat, word: str) -> None:
        if self.referee and state.keyword:
            enforce(referee.judge_crosstalk(word, state.keyword, self._dictionary), laws.VERDICTS)

    @move(
        rule=laws.PRIVATE_CLUE,
        when=turns.in_time("private_clue"),
        samples=_clue_samples,
        referee=_judge,
        curtain=True,
        explains=_is_revealed,
        exact=True,
    )
    def private_clue(self, state: State, seat: Seat, word: str) -> State:
        """Give your own team one word in secret."""
        _require_one_word(word)
        state = state._replace(private_clues={**state.private_clues, state.team_of(seat): word})
        if len(state.private_clues) < 2:
            return state
        if state.last_scorer:
            return state.on_to(Phase.PICK_FIRST, turn=OTHER[state.last_scorer])
        return state.on_to(Phase.ROLL_FIRST)

    @move(
        public=True,
        rule=laws.WHO_STARTS,
        when=turns.in_time("pick_first"),
        curtain=False,
        explains=_is_revealed,
        exact=True,
    )
    def pick_first(self, state: State, seat: Seat, team: Literal["black", "blue"]) -> State:
        """Pick the team that gives the first public clue."""
        return state.on_to(Phase.CLUE, first=team, turn=team)

    # It is typed behind the curtain: the referee's verdict on it would give the keyword away.
    @move(
        public=True,
        rule=laws.PUBLIC_CLUE,
        when=turns.in_time("clue"),
        samples=_clue_samples,
        referee=_judge,
        curtain=True,
        explains=_is_revealed,
        exact=True,
    )
    def clue(self, state: State, seat: Seat, word: str) -> State:
        """Give one word to everyone. The other team guesses next."""
        _require_one_word(word)
        team = state.turn
        clues = {**state.clues, team: (*state.clues[team], word)}
        return state.on_to(Phase.GUESS, clues=clues, turn=OTHER[team], may_hint=None)

    # Guesses.

    @move(
        public=True,
        rule=laws.GUESS,
        when=turns.in_time("guess"),
        samples=prompts.guesses,
        curtain=False,
        bots="last",
        explains=_is_revealed,
        exact=True,
    )
    def guess(self, state: State, seat: Seat, text: str) -> State:
        """Enter your team's one guess."""
        require(text, laws.GUESS, "Type a guess, or pass.")
        if bare(text) == bare(state.keyword or ""):
            return _score(_write_guess(state, text), state.turn)
        return self._after_miss(_write_guess(state, text))

    @move(
        public=True,
        rule=laws.PASS,
        when=turns.in_time("pass_guess"),
        curtain=False,
        explains=_is_revealed,
        exact=True,
    )
    def pass_guess(self, state: State, seat: Seat) -> State:
        """Give up this guess."""
        return self._after_miss(_write_guess(state, None))

    def _after_miss(self, state: State) -> State:
        team, other = state.turn, OTHER[state.turn]
        if len(state.guesses[other]) == GUESSES:
            return state.on_to(Phase.REVEAL, may_hint=None)
        may_hint = team if self.hints and team not in state.hint_boards else None
        if len(state.clues[team]) < CLUES:
            return state.on_to(Phase.CLUE, may_hint=may_hint)
        # Elsewhere a giver hints before their own clue. Here no clue comes, so the game has to ask.
        if may_hint and len(state.guesses[team]) < GUESSES:
            return state.on_to(Phase.LAST_HINT, may_hint=may_hint)
        return state.on_to(Phase.GUESS, turn=other, may_hint=may_hint)

    # The sand timer.

    @move(
        public=True,
        rule=laws.SAND_TIMER,
        when=turns.in_time("flip_timer"),
        optional=True,
        curtain=False,
        exact=True,
    )
    def flip_timer(self, state: State, seat: Seat) -> State:
        """Flip the sand timer."""
        return state._replace(flips=state.flips + 1)

    def clock(self, state: State) -> Timer | None:
        return Timer(state.flips, SAND_SECONDS) if state.flips else None

    # Chat.

    @move(
        rule=laws.CHAT,
        when=turns.in_time("chat"),
        optional=True,
        samples={"text": ["Any ideas?"]},
        curtain=True,
        exact=True,
    )
    def chat(self, state: State, seat: Seat, text: str) -> State:
        """Write to your team's other guessers."""
        require(0 < len(text) <= LONGEST_NOTE, laws.CHAT, f"A note has from 1 to {LONGEST_NOTE} characters.")
        team = state.team_of(seat)
        return state._replace(chat={**state.chat, team: (*state.chat[team], Note(seat, text))[-NOTES_KEPT:]})

    # The Hint Board.

    @move(
        rule=laws.HINT,
        when=turns.in_time("hint"),
        optional=True,
        samples={"marks": prompts.MARKS},
        curtain=True,
        explains=_is_revealed,
        exact=True,
    )
    def hint(self, state: State, seat: Seat, marks: Sequence[Mapping[str, Any]]) -> State:
        """Pass your team the Hint Board."""
        boards = {**state.hint_boards, state.team_of(seat): read_marks(marks)}
        state = state._replace(hint_boards=boards, may_hint=None)
        return state.on_to(Phase.GUESS, turn=OTHER[state.turn]) if state.phase is Phase.LAST_HINT else state

    @move(
        public=True,
        rule=laws.LAST_HINT,
        when=turns.in_time("skip_hint"),
        curtain=False,
        explains=_is_revealed,
        exact=True,
    )
    def skip_hint(self, state: State, seat: Seat) -> State:
        """Go on to the fifth guesses without a hint."""
        return state.on_to(Phase.GUESS, turn=OTHER[state.turn], may_hint=None)

    # Ending a round, and the game.

    @move(
        public=True,
        rule=laws.NEAR_MISS,
        asks="This ends the round, and shows everyone the keyword.",
        when=turns.in_time("accept_guess"),
        optional=True,
        exact=True,
    )
    def accept_guess(self, state: State, seat: Seat) -> State:
        """Accept the latest guess as near enough."""
        assert state.last_guesser
        return _score(state, state.last_guesser)

    @move(
        public=True,
        rule=laws.VOID,
        asks="Nobody scores this round, and everyone sees the keyword.",
        when=turns.in_time("void_round"),
        optional=True,
        exact=True,
    )
    def void_round(self, state: State, seat: Seat) -> State:
        """Void this round."""
        scores = {team: score - (team == state.scorer) for team, score in state.scores.items()}
        return state.on_to(Phase.REVEAL, scores=scores, scorer=None, void=True, may_hint=None)

    @move(
        public=True,
        rule=laws.NEW_KEYWORD,
        redeals=True,
        asks="This round starts again with a new keyword. The scores stay.",
        when=turns.in_time("new_keyword"),
        optional=True,
        exact=True,
    )
    def new_keyword(self, state: State, seat: Seat) -> State:
        """Start this round again with a new card."""
        seen = (state.keyword,) if state.keyword else state.card
        return state.wiped(spoilt=(*state.spoilt, *seen))

    @move(
        public=True,
        rule=laws.GIVERS,
        when=turns.in_time("next_round"),
        curtain=False,
        bots="last",
        explains=_is_revealed,
        exact=True,
    )
    def next_round(self, state: State, seat: Seat) -> State:
        """Wipe the boards and change givers."""
        givers = next_givers(state.teams, state.givers)
        return state.wiped(givers=givers, past=(*state.past, state.result), last_scorer=state.scorer)

    def end(self, state: State, seat: Seat) -> State:
        return state._replace(ended=True)

    def outcome(self, state: State) -> Outcome | None:
        if state.ended:
            return _result(state, "ended")
        return (
            _result(state, "points") if state.scorer and state.scores[state.scorer] >= self.points else None
        )

    # Who may do what.

    def waiting(self, state: State) -> Sequence[str]:
        return turns.waiting(state)

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        return turns.MOVES[state.phase]

    # What is seen and said.

    def view(self, state: State, seat: str | None) -> dict[str, Any]:
        return views.view(state, seat, self._definitions)

    def secrets(self, state: State) -> dict[str, Any]:
        return views.secrets(state)

    def narrate(self, before: State, seat: Seat, move: Move, after: State) -> Iterable[Line]:
        return narration.narrate(before, seat, move, after, self.points)

    def caption(self, view: Any) -> str:
        return narration.caption(view)

    def results_table(self, view: Any) -> Sequence[Sequence[object]]:
        return views.results_table(view)

    def picture(self, view: Any) -> Any:
        return views.picture(view)

    # Bots.

    def bots(self) -> Mapping[str, Bot]:
        return {"random": random_bot, "gentle": gentle, "smart": smart}


def _require_one_word(word: str) -> None:
    require(referee.is_one_word(word), laws.ONE_WORD, "A clue is one word, made only of letters.")
    require(len(word) <= LONGEST_WORD, laws.ONE_WORD, "That is too long to be one word.")


def _write_guess(state: State, text: str | None) -> State:
    return state._replace(guesses={**state.guesses, state.turn: (*state.guesses[state.turn], text)})


def _score(state: State, team: str) -> State:
    scores = {**state.scores, team: state.scores[team] + 1}
    return state.on_to(Phase.REVEAL, scores=scores, scorer=team, may_hint=None)


def _result(state: State, reason: str) -> Outcome:
    """The team in the lead wins, and every seat has its team's score."""
    scores = {seat: state.scores[state.team_of(seat)] for seat in state.players}
    return Outcome(reason, [seat for seat in scores if scores[seat] > min(scores.values())], scores)
