"""The rules of Cross Clues."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Annotated, Any, Literal

from ...core.bots import Bot, random_bot
from ...core.moves import CHANCE, HOST, Input, Line, Move, Outcome, Prompt, Seat, Timer, listed, pick, require
from ...core.options import Option
from ...core.rules import Rules
from ...core.signatures import move
from ...words import decks, referee
from ...words.entries import fold
from ...words.lexicon import Dictionary
from ..wordplay import DictionaryOption, RefereeOption, Words, dictionary_of, enforce, word_list
from . import laws, narration, position, views
from .bots import smart
from .state import SIZES, Clue, Size, State

# Public words for the random bot to say. They are too abstract to be anybody's code words.
SAMPLES = tuple(
    """ancient balance between careful common curious distant eager early either familiar gentle
    hidden humble instead lonely modern mostly narrow nearby ordinary perhaps plenty rapid rarely seldom
    similar simple sudden typical unusual useful various wonder worthy""".split()  # noqa: SIM905
)
VERDICTS = {"same-root": laws.SAME_ROOT, "reused": laws.NO_REUSE}


class CrossClues(Rules):
    """Work together to fill a grid: give one word that joins the two code words of your secret cell."""

    _kind = "crossclues"
    seats = (2, 40)
    sheet = laws.SHEET
    _revealing = ((laws.RIGHT.id, "which card a clue was for"),)

    size: Annotated[
        Literal["express", "classic", "expert"],
        Option(
            "Grid",
            choices={"express": "Express, 3 × 3", "classic": "Classic, 4 × 4", "expert": "Expert, 5 × 5"},
            public=True,
        ),
    ] = "classic"
    words: Annotated[
        Words | str | None,
        Option(
            "Code words",
            kind="words",
            choices={None: "Built-in", "easy": "Easy, for learners"},
            read=word_list(None, "easy"),
            public=False,
        ),
    ] = None
    timer: Annotated[
        bool, Option("Play against the clock", "Five minutes, or ten on the Expert grid.", public=True)
    ] = False
    dictionary: DictionaryOption = None
    referee: RefereeOption = True

    @property
    def _size(self) -> Size:
        return SIZES[self.size]

    @cached_property
    def _deck(self) -> Words:
        return self.words if isinstance(self.words, tuple) else decks.code_words(easy=self.words == "easy")

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return {fold(entry.word): entry.definition for entry in self._deck if entry.definition}

    @cached_property
    def _dictionary(self) -> Dictionary:
        return dictionary_of(self.dictionary, (entry.word for entry in self._deck))

    def check_options(self) -> None:
        needed = 2 * self._size.side
        if (
            isinstance(self.words, tuple)
            and (given := len({fold(entry.word) for entry in self.words})) < needed
        ):
            smaller = ", or choose a smaller grid" if self.size != "express" and given >= 6 else ""
            raise ValueError(
                f"The {self.size} grid needs {needed} words, and the list has {given}. "
                f"Add {needed - given} more{smaller}."
            )

    # Setting up.

    def setup(self, players: tuple[str, ...]) -> State:
        return State(players, hands=dict.fromkeys(players, ()), started=not self.timer)

    def from_position(self, state: State, staged: Mapping[str, Any]) -> State:
        return position.stage(state, self._size, staged)

    def chance(self, state: State, rng: Random) -> Move:
        side, staged = self._size.side, state.staged
        taken = {fold(word) for word in (*staged.get("columns", ()), *staged.get("rows", ()))}
        words = rng.sample(
            [entry.word for entry in self._deck if fold(entry.word) not in taken], 2 * side - len(taken)
        )
        top = staged.get("pile", ())
        cards = [cell for cell in self._size.cells if cell not in (*top, *state.filled)]
        columns, rows = staged.get("columns") or words[:side], staged.get("rows") or words[-side:]
        return Move(
            "deal", {"columns": columns, "rows": rows, "pile": [*top, *rng.sample(cards, len(cards))]}
        )

    @move(rule=laws.GRID)
    def deal(
        self, state: State, seat: Seat, columns: Sequence[str], rows: Sequence[str], pile: Sequence[str]
    ) -> State:
        """Lay out the code words, and deal the cards one at a time in seat order."""
        side, cards = self._size.side, tuple(card.upper() for card in pile)
        different = {fold(word) for word in (*columns, *rows) if word}
        right_words = len(columns) == len(rows) == side and len(different) == 2 * side
        require(
            right_words,
            laws.GRID,
            f"Give {side} words for the columns and {side} for the rows, all different.",
        )
        unplayed = [cell for cell in self._size.cells if cell not in state.filled]
        require(
            sorted(cards) == sorted(unplayed),
            laws.HANDS,
            f"The pile holds each of these once: {listed(unplayed)}.",
        )
        count = len(state.players)
        dealt = count * (2 if count <= 3 else 1)
        hands = {player: cards[place:dealt:count] for place, player in enumerate(state.players)}
        return state._replace(
            columns=tuple(columns), rows=tuple(rows), hands=hands, pile=cards[dealt:], staged={}
        )

    @move(public=True, rule=laws.CLOCK)
    def ready(self, state: State, seat: Seat) -> State:
        """Start the clock."""
        return state._replace(started=True)

    # Playing.

    @move(rule=laws.CLUE)
    def clue(self, state: State, seat: Seat, card: str, word: str | None) -> State:
        """Give a clue for a card in your hand. With no word, it was said aloud."""
        card, hand = card.upper(), state.hands[seat]
        require(
            card in hand, laws.CLUE, "Give a clue for a card in your own hand.", f"You hold {listed(hand)}."
        )
        if word is not None:
            require(len(word.split()) == 1, laws.ONE_WORD, "A clue is one word, with no spaces.")
            require(len(word) <= 45, laws.ONE_WORD, "That is too long to be one word.")
            is_cell = re.fullmatch(r"\W*([a-e]\W?[1-5]|[1-5]\W?[a-e])\W*", fold(word))
            require(not is_cell, laws.ONE_WORD, "A clue may not name a cell. Give a word instead.")
        return state._replace(pending=Clue(seat, card, word))

    def judge(self, state: State, seat: Seat, move: Move) -> None:
        if self.referee and move.name == "clue" and move.args["word"]:
            earlier = [clue.word for clue in state.played if clue.word]
            code_words = (*state.columns, *state.rows)
            enforce(
                referee.judge_crossclue(move.args["word"], code_words, earlier, self._dictionary), VERDICTS
            )

    @move(public=True, rule=laws.GUESS)
    def guess(self, state: State, seat: Seat, cell: str) -> State:
        """Enter the team's one guess."""
        cell, cells = cell.upper(), self._size.cells
        require(cell in cells, laws.OPEN_CELL, f"Name a cell from A1 to {cells[-1]}.")
        # A cell that is secretly held or put aside stays a legal guess: refusing it would give that away.
        require(cell not in state.filled, laws.OPEN_CELL, f"{cell} is filled already. Choose an empty cell.")
        assert state.pending
        clue = state.pending._replace(guess=cell)
        kept = tuple(card for card in state.hands[clue.giver] if card != clue.card)
        hands = {**state.hands, clue.giver: kept + state.pile[:1]}
        return state._replace(hands=hands, pile=state.pile[1:], pending=None, played=(*state.played, clue))

    # Ending.

    def clock(self, state: State) -> Timer | None:
        running = self.timer and state.started and state.columns
        return Timer("game", 60 * self._size.minutes, expires="time_up") if running else None

    @move(public=True, rule=laws.CLOCK)
    def time_up(self, state: State, seat: Seat) -> State:
        """Call time."""
        return state._replace(out_of_time=True)

    def outcome(self, state: State) -> Outcome | None:
        if state.out_of_time:
            return self._result(state, "time_up")
        return self._result(state, "cards_out") if len(state.played) == self._size.side**2 else None

    def ended_early(self, state: State) -> Outcome:
        return self._result(state, "ended")

    def _result(self, state: State, reason: str) -> Outcome:
        score = len(state.filled)
        winners = () if self._size.rating(score) == "failed" else state.players
        return Outcome(reason, winners, dict.fromkeys(state.players, score))

    # Who may do what.

    def waiting(self, state: State) -> Sequence[str]:
        if not state.columns:
            return (CHANCE,)
        if not state.started:
            return (HOST,)
        if state.pending:
            return [player for player in state.players if player != state.pending.giver]
        return [player for player in state.players if state.hands[player]]

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        if seat in (CHANCE, HOST):
            return ("deal",) if seat == CHANCE else ("ready",)
        return ("guess",) if state.pending else ("clue",)

    def optional(self, state: State, seat: Seat) -> Sequence[str]:
        return ("time_up",) if seat == HOST and self.clock(state) else ()

    def prompt(self, state: State, seat: Seat, name: str) -> Prompt | None:
        if name == "guess":
            filled = state.filled
            return pick(name, "cell", (cell for cell in self._size.cells if cell not in filled))
        if name == "clue":
            used = {fold(clue.word or "") for clue in state.played}
            fresh = tuple(word for word in SAMPLES if word not in used)
            return pick(name, "card", state.hands[seat])._replace(inputs=(Input("word", fresh),))
        return None

    def why_not(self, state: State, seat: Seat, name: str) -> None:
        if seat not in state.players or not state.columns or name not in ("clue", "guess"):
            return
        require(
            state.started, laws.CLOCK, "The clock has not started. The host starts it when all are ready."
        )
        if name == "clue":
            require(not state.pending, laws.ONE_AT_A_TIME, "A clue is waiting for its guess. Guess first.")
            require(state.hands[seat], laws.HANDS, f"{seat} holds no card, and only guesses.")
        else:
            require(state.pending, laws.GUESS, "There is no clue to guess yet. Someone must give one first.")
            require(False, laws.GUESS, f"{seat} gave this clue, so someone else must guess.")

    def in_the_open(self, state: State, seat: Seat, name: str) -> bool | None:
        return {"guess": True, "clue": False}.get(name)

    # What is seen and said.

    def view(self, state: State, seat: str | None) -> dict[str, Any]:
        return views.view(state, seat, self._size, self._definitions)

    def secrets(self, state: State) -> dict[str, Any]:
        return views.secrets(state)

    def narrate(self, before: State, seat: Seat, move: Move, after: State) -> Iterable[Line]:
        return narration.narrate(before, seat, move.name, after, self._size)

    def caption(self, view: Any) -> str:
        return narration.caption(view)

    def results_table(self, view: Any) -> Sequence[Sequence[object]]:
        return views.results_table(view)

    def picture(self, view: Any) -> Any:
        return views.picture(view)

    # Bots.

    def bots(self) -> Mapping[str, Bot]:
        return {"random": random_bot, "smart": smart}

    def next_bot(self, state: State, bots: Collection[str]) -> str | None:
        """Bots take turns with the people: a person guesses if one can, and clues go round the table."""
        waiting = [seat for seat in self.waiting(state) if seat in state.players]
        if state.pending:
            return waiting[0] if waiting and all(seat in bots for seat in waiting) else None
        after = (
            state.players.index(state.played[-1].giver) + 1 if state.played and state.played[-1].giver else 0
        )
        turn = next((seat for seat in state.players[after:] + state.players[:after] if seat in waiting), None)
        return turn if turn in bots else None

    def can_explain(self, then: State, now: State) -> bool:
        """A guess is explained at once. A clue's reason names its card, so it waits until that is placed."""
        clue = now.played[len(then.played) :][:1]
        return bool(then.pending or (clue and clue[0].guess == clue[0].card))
