"""The rules of Crosscheck."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from ...core.bots import Bot, random_bot
from ...core.moves import CHANCE, HOST, Line, Move, Outcome, Seat, Timer, require
from ...core.options import Option
from ...core.rules import Rules
from ...core.signatures import move
from ...words.lexicon import Dictionary
from ..wordplay import DictionaryOption, RefereeOption, Words, dictionary_of, word_list
from . import laws, narration, placing, position, prompts, routes, seating, views
from .books import Book, Spelling, book_of, spell, spelling_of
from .layout import Layout, layout_of
from .maps import Direction, read_map
from .state import CHAIN_POINTS, Card, Laid, Phase, State, answer_points

Face = Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
VICTORIES = {"home": "Home Base", "points": "Points Limit", "time": "Time Limit"}
BOOKS = {"adults": "For adults", "children": "For children"}
FILLS = {None: "Roll again", "adults": "Adults' book", "children": "Children's book"}
SKILLS = {"beginner": 0.4, "smart": 0.75, "expert": 1.0}


class CrosscheckRules(Rules):
    """Crosscheck with no board or paper kit of its own."""

    seats = (1, 4)
    sheet = laws.SHEET

    victory: Annotated[Literal["home", "points", "time"], Option("Game", choices=VICTORIES, public=True)] = (
        "home"
    )
    points: Annotated[int, Option("Points to win", "For the Points Limit game.", public=True)] = 150
    minutes: Annotated[float, Option("Minutes", "For the Time Limit game.", public=True)] = 15
    book: Annotated[
        Words | str,
        Option(
            "Clue book",
            "Your own list needs definitions: they are the clues.",
            kind="words",
            choices=BOOKS,
            read=word_list(*BOOKS),
            public=False,
        ),
    ] = "adults"
    board: Annotated[str | None, Option("Map", kind="map", read=read_map, public=True)] = None
    homes: Annotated[
        seating.Homes | None,
        Option(
            "Homes",
            "The number of each player's bar, such as 1, 3.",
            kind="text",
            read=seating.read_homes,
            public=True,
        ),
    ] = None
    finish_round: Annotated[
        bool,
        Option("Finish the round", "When time is up, play on until all have had as many turns.", public=True),
    ] = False
    fill: Annotated[
        Literal["adults", "children"] | None,
        Option(
            "Missing lengths",
            "What to do when your own list has no answer of a length.",
            choices=FILLS,
            public=True,
        ),
    ] = None
    dictionary: DictionaryOption = None
    referee: RefereeOption = True

    @cached_property
    def _book(self) -> Book:
        return book_of(self.book, self.fill)

    @cached_property
    def _dictionary(self) -> Dictionary:
        own = [entry.word for entry in self.book] if isinstance(self.book, tuple) else []
        return dictionary_of(self.dictionary, [*own, *self._book.answers])

    @cached_property
    def _letters(self) -> str:
        words = [*self._book.answers, *(spell(entry.word) for entry in self.dictionary or ())]
        return "".join(sorted(filter(str.isalpha, set("".join(words)))))

    def _spelling(self, learnt: frozenset[str]) -> Spelling:
        return spelling_of(self._dictionary if self.referee else None, self._letters, learnt)

    def _layout(self, state: State) -> Layout:
        return layout_of(self.board, state.players, state.sides, state.words, state.blocks)

    # Setting up.

    def check_options(self) -> list[str]:
        if self.points < 1:
            raise ValueError(f"points must be 1 or more, not {self.points}.")
        if not 0 < self.minutes <= 24 * 60:
            raise ValueError(f"minutes must be more than 0 and at most a day, not {self.minutes}.")
        if self.victory == "home" and self.board:
            seating.check_race(self.board)
        if isinstance(self.book, tuple) and not self._book.clues:
            why = " ".join(self._book.notes()[:-1])
            raise ValueError(
                f"The list has no usable clue. Give words of 3 to 10 letters, with definitions. {why}"
            )
        return self._book.notes() if isinstance(self.book, tuple) else []

    def setup(self, players: tuple[str, ...]) -> State:
        return State(players, seating.sides_for(players, self.homes, self.board), dict.fromkeys(players, 0))

    def from_position(self, state: State, staged: Mapping[str, Any]) -> State:
        return position.stage(self, state, staged)

    # The referee, and the board's preview, of a word or a free letter.

    def _judge(self, state: State, seat: Seat, **args: Any) -> None:
        if laid := views.written(state, seat, args):
            placing.check_runs(self._layout(state), laid, self._spelling(state.learnt))

    def _runs(self, state: State, seat: Seat, **args: Any) -> dict[str, Any]:
        return views.preview(
            self._layout(state), views.written(state, seat, args), self._spelling(state.learnt)
        )

    # The die.

    @move(
        public=True, rule=laws.THROW, when=prompts.in_time("throw"), exact=True, curtain=False, explains=True
    )
    def throw(self, state: State, seat: Seat) -> State:
        """Throw the die."""
        return state._replace(phase="roll", roll=None)

    def chance(self, state: State, rng: Random) -> Move:
        staged = [pair for pair in state.next_clues if len(pair[1]) == state.roll]
        if state.phase == "draw" and staged:
            return Move("draw", {"clue": staged[0][0], "answer": staged[0][1]})
        if state.phase == "draw" and (entries := self._book.clues.get(state.roll or 0)):
            # No clue comes round again until the others of its length have.
            asked = Counter(card.answer for card in state.cards if card.length == state.roll)
            fewest = min(asked.get(entry.word, 0) for entry in entries)
            entry = rng.choice([entry for entry in entries if asked.get(entry.word, 0) == fewest])
            return Move("draw", {"clue": entry.definition, "answer": entry.word})
        return Move("roll", {"value": state.next_rolls[0] if state.next_rolls else rng.randint(1, 10)})

    @move(public=True, rule=laws.THROW, exact=True)
    def roll(self, state: State, seat: Seat, value: Face) -> State:
        """Enter the number on the die."""
        phase: Phase = "block" if value == 1 else "letter" if value == 2 else "draw"
        return state._replace(phase=phase, roll=value, next_rolls=state.next_rolls[1:])

    @move(
        public=True,
        rule=laws.BLOCK,
        when=prompts.in_time("block"),
        choices=prompts.blocks,
        exact=True,
        curtain=False,
        explains=True,
    )
    def block(self, state: State, seat: Seat, row: int, col: int) -> State:
        """Block an empty square."""
        placing.check_block(self._layout(state), (row, col))
        state = state._replace(blocks=(*state.blocks, (row, col)), latest=((row, col),))
        return self._next_turn(state.scoring(seat, 1))

    @move(
        public=True,
        rule=laws.FREE_LETTER,
        when=prompts.in_time("letter"),
        choices=prompts.letters,
        referee=_judge,
        preview=_runs,
        exact=True,
        curtain=False,
        explains=True,
    )
    def letter(self, state: State, seat: Seat, row: int, col: int, letter: str) -> State:
        """Add one letter of your choice."""
        laid = Laid(seat, spell(letter), row, col)
        require(len(laid.word) == 1 and laid.word.isalpha(), laws.FREE_LETTER, "Choose a single letter.")
        placing.check_letter(self._layout(state), laid)
        return self._write(state.scoring(seat, 2), laid)

    # Clues.

    @move(rule=laws.CLUE, samples=prompts.clues, exact=True)
    def draw(self, state: State, seat: Seat, clue: str, answer: str) -> State:
        """Enter a clue and its answer."""
        answer = spell(answer)
        require(clue, laws.CLUE, "Give a clue for the answer.")
        require(answer.isalpha() and len(answer) == state.roll, laws.CLUE, _wrong_length(state))
        later = tuple(pair for pair in state.next_clues if pair != (clue, answer))
        card = Card(state.player, clue, len(answer), answer)
        return state._replace(phase="answer", cards=(*state.cards, card), next_clues=later)

    @move(
        public=True,
        rule=laws.RIGHT,
        when=prompts.in_time("answer"),
        samples=prompts.answers,
        exact=True,
        curtain=False,
        explains=True,
    )
    def answer(self, state: State, seat: Seat, word: str) -> State:
        """Answer the clue."""
        word = spell(word)
        require(word.isalpha() and len(word) == state.roll, laws.LENGTH, _wrong_length(state))
        if word == state.cards[-1].answer:
            return self._accept(state.marking(given=word, result="right"))
        return state.marking(given=word, result="offered")._replace(phase="agree")

    @move(
        public=True,
        rule=laws.SYNONYM,
        when=prompts.in_time("agree"),
        optional=True,
        exact=True,
        curtain=False,
        explains=True,
    )
    def agree(self, state: State, seat: Seat, synonym: bool) -> State:
        """Say whether the word is a synonym of the book's answer."""
        if not synonym:
            return self._next_turn(state.marking(result="wrong"))
        state = state._replace(agreed=(*state.agreed, seat))
        if seat == HOST or len(state.agreed) == len(state.players) - 1:
            return self._accept(state.marking(result="synonym"))
        return state

    def _accept(self, state: State) -> State:
        card = state.cards[-1]
        new = {word for word in (card.answer, card.given) if word not in self._dictionary}
        scored = state.scoring(card.seat, answer_points(card.given))
        return scored._replace(phase="place", learnt=state.learnt | new)

    @move(
        public=True,
        rule=laws.WRONG,
        when=prompts.in_time("pass_clue"),
        exact=True,
        curtain=False,
        explains=True,
    )
    def pass_clue(self, state: State, seat: Seat) -> State:
        """Give up on the clue."""
        return self._next_turn(state.marking(result="passed"))

    # Writing on the board.

    @move(
        public=True,
        rule=laws.PLACE,
        when=prompts.in_time("place"),
        choices=prompts.places,
        referee=_judge,
        preview=_runs,
        exact=True,
        curtain=False,
        explains=True,
    )
    def place(self, state: State, seat: Seat, row: int, col: int, direction: Direction) -> State:
        """Write your answer on the board, from the square of its first letter."""
        laid = Laid(seat, state.word, row, col, direction)
        placing.check_word(self._layout(state), laid)
        return self._write(state, laid)

    def _write(self, state: State, laid: Laid) -> State:
        state = state._replace(words=(*state.words, laid), latest=laid.span.squares)
        if not state.first_home and (seat := self._first_home(state)):
            state = state.scoring(seat, CHAIN_POINTS)._replace(first_home=seat)
        return self._next_turn(state)

    def _first_home(self, state: State) -> str | None:
        """One word may finish several chains. The mover's counts first, then those of the next seats."""
        mover, layout = state.players.index(state.player), self._layout(state)
        in_turn = state.players[mover:] + state.players[:mover]
        return next((seat for seat in in_turn if routes.is_home(layout, seat)), None)

    @move(public=True, rule=laws.SKIP, when=prompts.in_time("skip"), exact=True, curtain=False, explains=True)
    def skip(self, state: State, seat: Seat) -> State:
        """Leave the board as it is."""
        return self._next_turn(state)

    def _next_turn(self, state: State) -> State:
        return state._replace(turns=state.turns + 1, phase="throw", agreed=(), stuck=self._is_stuck(state))

    # Ending.

    def _is_stuck(self, state: State) -> bool:
        """Only the Home Base game can stall: in the others a right answer scores even on a full board."""
        if self.victory != "home" or state.next_clues:
            return False
        layout, spelling = self._layout(state), self._spelling(state.learnt)
        return not any(placing.can_write(layout, seat, self._book, spelling) for seat in state.players)

    def clock(self, state: State) -> Timer | None:
        running = self.victory == "time" and not state.out_of_time
        return Timer("game", 60 * self.minutes, expires="time_up") if running else None

    @move(
        public=True,
        rule=laws.TIME_GAME,
        by=HOST,
        when=lambda self, state, seat: self.clock(state),
        optional=True,
    )
    def time_up(self, state: State, seat: Seat) -> State:
        """Call time."""
        return state._replace(out_of_time=True)

    def end(self, state: State, seat: Seat) -> State:
        return state._replace(ended=True)

    def outcome(self, state: State) -> Outcome | None:
        if state.ended:
            return Outcome("ended") if self.victory == "home" else _by_points(state, "ended")
        if self.victory == "home":
            if state.first_home:
                return Outcome("home", [state.first_home])
            return Outcome("stalemate") if state.stuck else None
        if self.victory == "points" and max(state.scores.values()) >= self.points:
            return _by_points(state, "points")
        round_is_over = state.phase == "throw" and state.player == state.players[0]
        if state.out_of_time and (round_is_over or not self.finish_round):
            return _by_points(state, "time_up")
        return None

    # Who may do what.

    def waiting(self, state: State) -> Sequence[str]:
        if state.phase in ("roll", "draw"):
            return (CHANCE,)
        if state.phase == "agree":
            return [seat for seat in state.players if seat not in (state.player, *state.agreed)] or [HOST]
        return (state.player,)

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        if state.phase == "draw" and state.roll not in self._book.clues:
            return ("draw", "roll")
        if state.phase in ("place", "block", "letter"):
            return (state.phase, "skip")
        return ("answer", "pass_clue") if state.phase == "answer" else (state.phase,)

    # What is seen and said.

    def view(self, state: State, seat: str | None) -> dict[str, Any]:
        return views.view(state, self._layout(state))

    def secrets(self, state: State) -> dict[str, Any]:
        answer = state.cards[-1].answer if state.phase == "answer" else None
        return {
            "answer": answer,
            "cards": state.cards,
            "next_rolls": state.next_rolls,
            "next_clues": state.next_clues,
        }

    def narrate(self, before: State, seat: Seat, move: Move, after: State) -> Iterable[Line]:
        return narration.narrate(self, before, seat, move, after)

    def caption(self, view: Any) -> str:
        return narration.caption(view)

    def results_table(self, view: Any) -> Sequence[Sequence[object]]:
        return views.results_table(view)

    def picture(self, view: Any) -> Any:
        return views.picture(view)

    # Bots.

    def bots(self) -> Mapping[str, Bot]:
        return {"random": random_bot} | {name: self.smart_bot(skill) for name, skill in SKILLS.items()}

    def smart_bot(self, skill: float) -> Bot:
        """A bot that has read the clue book, and recalls an answer with the chance `skill`, from 0 to 1."""
        from .bots import SmartBot

        return SmartBot(self, skill)


def _wrong_length(state: State) -> str:
    return f"The answer is one word of {state.roll} letters, with no spaces, digits or signs."


def _by_points(state: State, reason: str) -> Outcome:
    best = max(state.scores.values())
    return Outcome(reason, [seat for seat in state.players if state.scores[seat] == best], state.scores)
