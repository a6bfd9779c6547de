"""The rules of Cross Clues: what they say, the pieces, and then a game from the deal to the end.

This file is a whole game. Paste it into a cell, add `CrossCluesRules()`, and it plays.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from random import Random
from typing import Annotated, Literal, NamedTuple, TypedDict

import crosswidgets as cw
from crosswidgets import CHANCE, HOST, Seat, listed, move, require, wordplay

GRID = cw.Rule(
    "grid", "A code word heads each lettered column and each numbered row, so every cell crosses two words."
)
HANDS = cw.Rule(
    "hands",
    "Each cell has a card. Players hold cards in secret: two each if two or three play, otherwise one.",
)
CLUE = cw.Rule(
    "clue", "There are no turns. Whoever is ready gives a clue that joins the two words of a card they hold."
)
ONE_WORD = cw.Rule("one-word", "A clue is a single word, and never the name of a cell.")
SAME_ROOT = cw.Rule(
    "same-root",
    "A clue may not share its root with any code word on the board, or be its translation from your list.",
)
NO_REUSE = cw.Rule("no-reuse", "A clue is used only once, in any form, even if it was guessed wrongly.")
ONE_AT_A_TIME = cw.Rule("one-at-a-time", "A clue must be guessed before the next one is given.", ruling=True)
GUESS = cw.Rule(
    "guess", "The others talk it over, without hinting at their own cards, and make one guess together."
)
OPEN_CELL = cw.Rule(
    "open-cell", "A guess names an empty cell of the grid. Any other is refused at no cost.", ruling=True
)
RIGHT = cw.Rule("right", "A right guess puts the card on its cell, for one point.")
WRONG = cw.Rule("wrong", "A wrong guess puts the card aside, and its cell stays secret until the end.")
REFILL = cw.Rule("refill", "After each guess the giver draws a new card, while the pile lasts.")
CLOCK = cw.Rule(
    "clock", "A timed game lasts five minutes, or ten on the largest grid, from when the table is ready."
)
TIME_UP = cw.Rule(
    "time-up", "A clue that is still waiting for its guess when time runs out scores nothing.", ruling=True
)
THE_END = cw.Rule("the-end", "The game ends when every card has been played, or when time runs out.")
RATING = cw.Rule(
    "rating", "The number of cards on the grid rates the whole team: failed, average, good or awesome."
)

SHEET = (
    *(GRID, HANDS, CLUE, ONE_WORD, SAME_ROOT, NO_REUSE, ONE_AT_A_TIME),
    *(GUESS, OPEN_CELL, RIGHT, WRONG, REFILL, CLOCK, TIME_UP, THE_END, RATING),
)

LETTERS = "ABCDE"
LONGEST_WORD = 45
CELL_NAME = re.compile(r"\W*([a-e]\W?[1-5]|[1-5]\W?[a-e])\W*")
# Public words for the random bot to say. They are too abstract to be anybody's code words.
SAMPLES = tuple(
    """ancient balance between careful common curious distant eager early either familiar gentle
    hidden humble instead lonely modern mostly narrow nearby ordinary perhaps plenty rapid rarely seldom
    similar simple sudden typical unusual useful various wonder worthy""".split()  # noqa: SIM905
)


@cache
def cells_of(side: int) -> tuple[str, ...]:
    """
    >>> cells_of(2)
    ('A1', 'B1', 'A2', 'B2')
    """
    return tuple(f"{letter}{row + 1}" for row in range(side) for letter in LETTERS[:side])


class Grid(NamedTuple):
    """A grid's side, its clock, and the scores at which the three better ratings begin."""

    side: int
    minutes: int
    average: int
    good: int
    awesome: int

    @property
    def cells(self) -> tuple[str, ...]:
        """Every cell, row by row."""
        return cells_of(self.side)

    def rating(self, score: int) -> str:
        """What a score is called."""
        steps = (score >= self.average) + (score >= self.good) + (score >= self.awesome)
        return ("failed", "average", "good", "awesome")[steps]


GRIDS = {"express": Grid(3, 5, 4, 6, 8), "classic": Grid(4, 5, 8, 12, 15), "expert": Grid(5, 10, 12, 17, 23)}


def crossing(columns: Sequence[str], rows: Sequence[str], cell: str) -> tuple[str, str]:
    """The two code words of a cell."""
    return columns[LETTERS.index(cell[0])], rows[int(cell[1:]) - 1]


class Clue(NamedTuple):
    """A clue for a card. `word` is None if it was said aloud, and `guess` until the team has guessed."""

    giver: str
    card: str
    word: str | None
    guess: str | None = None

    def heard_by(self, seat: str | None) -> "Heard":
        """Only its giver knows its card, unless that was guessed."""
        right = self.guess == self.card
        return Heard(
            self.giver, self.word, self.guess, self.card if right or seat == self.giver else None, right
        )


class Heard(NamedTuple):
    """A clue as one seat knows it."""

    giver: str
    word: str | None
    guess: str | None
    card: str | None
    right: bool


class State(NamedTuple):
    """Everything about a game, secrets included."""

    players: tuple[str, ...]
    hands: Mapping[str, tuple[str, ...]]
    started: bool
    columns: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    pending: Clue | None = None
    played: tuple[Clue, ...] = ()
    ending: Literal["cards_out", "time_up", "ended"] | None = None
    staged: Mapping[str, tuple[str, ...]] = {}
    """The parts of the deal that a position has fixed."""

    @property
    def filled(self) -> tuple[str, ...]:
        """The cells whose cards lie on the grid."""
        return tuple(clue.card for clue in self.played if clue.guess == clue.card)


class View(TypedDict):
    """What one seat may know."""

    columns: tuple[str, ...]
    rows: tuple[str, ...]
    definitions: dict[str, str]
    hand: tuple[str, ...]
    hand_sizes: dict[str, int]
    pile_size: int
    started: bool
    pending: Heard | None
    clues: tuple[Heard, ...]
    filled: tuple[str, ...]
    score: int
    rating: str
    targets: dict[str, int]


class Secrets(TypedDict):
    """What the end of the game shows."""

    hands: dict[str, tuple[str, ...]]
    pile: tuple[str, ...]
    clues: tuple[Clue, ...]
    pending: Clue | None


class CrossCluesRules(cw.Rules):
    """Cross Clues with no board, narration or bots of its own."""

    seats = (2, 40)
    sheet = SHEET

    size: Annotated[
        Literal["express", "classic", "expert"],
        cw.Option(
            "Grid",
            choices={"express": "Express, 3 × 3", "classic": "Classic, 4 × 4", "expert": "Expert, 5 × 5"},
            fallback="express",
            public=True,
        ),
    ] = "classic"
    words: Annotated[
        wordplay.Words | str | None,
        cw.Option(
            "Code words",
            kind="words",
            choices={None: "Built-in", "easy": "Easy, for learners"},
            read=wordplay.word_list(None, "easy"),
            public=False,
        ),
    ] = None
    timer: Annotated[
        bool, cw.Option("Play against the clock", "Five minutes, or ten on the Expert grid.", public=True)
    ] = False
    dictionary: wordplay.DictionaryOption = None
    referee: wordplay.RefereeOption = True
    language: wordplay.LanguageOption = None

    @property
    def _grid(self) -> Grid:
        """The grid of the chosen size."""
        return GRIDS[self.size]

    @cached_property
    def _deck(self) -> wordplay.Words:
        """The words that code words are drawn from."""
        if isinstance(self.words, tuple):
            return self.words
        return wordplay.decks.code_words(easy=self.words == "easy")

    @cached_property
    def _definitions(self) -> dict[str, str]:
        return wordplay.definitions_of(self._deck)

    @cached_property
    def _listed(self) -> dict[str, str]:
        """The deck's words, by their own spelling and by their folded one."""
        words = [entry.word for entry in self._deck]
        return {wordplay.fold(word): word for word in words} | {word: word for word in words}

    def _as_listed(self, word: str) -> str:
        """One name for a code word, however it was typed. A list may hold both "essen" and "Essen"."""
        return self._listed.get(word) or self._listed.get(wordplay.fold(word), wordplay.fold(word))

    @cached_property
    def _dictionary(self) -> wordplay.Dictionary:
        return wordplay.dictionary_of(self.dictionary, self._deck, self.language)

    def check_options(self) -> list[str]:
        if not isinstance(self.words, tuple):
            return []
        needed, given = 2 * self._grid.side, len({entry.word for entry in self.words})
        if given < needed:
            smaller = ", or choose a smaller grid" if given >= 2 * GRIDS["express"].side else ""
            raise ValueError(
                f"The {self.size} grid needs {needed} words, and the list has {given}. "
                f"Add {needed - given} more{smaller}."
            )
        return wordplay.language_notes(self.language, self.dictionary)

    # Setting up.

    def setup(self, players: tuple[str, ...]) -> State:
        return State(players, hands=dict.fromkeys(players, ()), started=not self.timer)

    def chance(self, state: State, rng: Random) -> cw.Move:
        side = self._grid.side
        columns, rows, top = (state.staged.get(part, ()) for part in ("columns", "rows", "pile"))
        taken = {self._as_listed(word) for word in columns + rows}
        unused = list(dict.fromkeys(entry.word for entry in self._deck if entry.word not in taken))
        words = rng.sample(unused, 2 * side - len(taken))
        cards = [cell for cell in self._grid.cells if cell not in top + state.filled]
        pile = [*top, *rng.sample(cards, len(cards))]
        return cw.Move(
            "deal", {"columns": columns or words[:side], "rows": rows or words[-side:], "pile": pile}
        )

    @move(rule=GRID, by=CHANCE)
    def deal(
        self, state: State, seat: Seat, columns: tuple[str, ...], rows: tuple[str, ...], pile: tuple[str, ...]
    ) -> State:
        """Lay out the code words, and deal the cards one at a time in seat order."""
        side, cards = self._grid.side, tuple(card.upper() for card in pile)
        different = {self._as_listed(word) for word in columns + rows if word}
        unplayed = [cell for cell in self._grid.cells if cell not in state.filled]
        require(
            len(columns) == len(rows) == side and len(different) == 2 * side,
            GRID,
            f"Give {side} words for the columns and {side} for the rows, all different.",
        )
        require(
            sorted(cards) == sorted(unplayed),
            HANDS,
            f"The pile holds each of these once: {listed(unplayed)}.",
        )
        count = len(state.players)
        dealt = count * (2 if count <= 3 else 1)
        hands = {player: cards[place:dealt:count] for place, player in enumerate(state.players)}
        return state._replace(columns=columns, rows=rows, hands=hands, pile=cards[dealt:], staged={})

    @move(rule=CLOCK, by=HOST, public=True)
    def ready(self, state: State, seat: Seat) -> State:
        """Start the clock."""
        return state._replace(started=True)

    # Who moves. There are no turns: the game waits for everyone who may give a clue, or guess one.

    def waiting(self, state: State) -> Sequence[str]:
        if not state.columns:
            return [CHANCE]
        if not state.started:
            return [HOST]
        return [seat for seat in state.players if {"clue", "guess"} & {*self.allowed(state, seat)}]

    def require_play(self, state: State) -> None:
        require(state.columns, GRID, "The cards have not been dealt. Deal them first.")
        require(state.started, CLOCK, "The clock has not started. The host starts it when all are ready.")

    # Giving a clue.

    def may_clue(self, state: State, seat: Seat) -> bool:
        self.require_play(state)
        require(not state.pending, ONE_AT_A_TIME, "A clue is waiting for its guess. Guess first.")
        require(state.hands[seat], HANDS, f"{seat} holds no card, and only guesses.")
        return True

    def judge_clue(self, state: State, seat: Seat, word: str | None) -> None:
        if self.referee and word:
            earlier = [clue.word for clue in state.played if clue.word]
            code_words = [self._as_listed(each) for each in state.columns + state.rows]
            verdict = wordplay.referee.judge_crossclue(word, code_words, earlier, self._dictionary)
            wordplay.enforce(verdict, {"same-root": SAME_ROOT, "translation": SAME_ROOT, "reused": NO_REUSE})

    def fresh_words(self, state: State, seat: Seat) -> dict[str, list[str]]:
        used = {wordplay.fold(clue.word) for clue in state.played if clue.word}
        return {"word": [word for word in SAMPLES if word not in used]}

    def card_is_placed(self, then: State, now: State) -> bool:
        """A bot's reason for a clue names its card, so it is a secret until that is on the grid."""
        since = now.played[len(then.played) :]
        return bool(since) and since[0].card in now.filled

    @move(
        rule=CLUE,
        when=may_clue,
        choices=lambda self, state, seat: {"card": state.hands[seat]},
        samples=fresh_words,
        exact=True,
        referee=judge_clue,
        curtain=True,
        bots="in turn",
        explains=card_is_placed,
    )
    def clue(self, state: State, seat: Seat, card: str, word: str | None) -> State:
        """Give a clue for a card in your hand. With no word, it was said aloud."""
        card, hand = card.upper(), state.hands[seat]
        require(card in hand, CLUE, "Give a clue for a card in your own hand.", f"You hold {listed(hand)}.")
        if word is not None:
            require(len(word.split()) == 1, ONE_WORD, "A clue is one word, with no spaces.")
            require(len(word) <= LONGEST_WORD, ONE_WORD, "That is too long to be one word.")
            names_a_cell = CELL_NAME.fullmatch(wordplay.fold(word))
            require(not names_a_cell, ONE_WORD, "A clue may not name a cell. Give a word instead.")
        return state._replace(pending=Clue(seat, card, word))

    # Guessing.

    def may_guess(self, state: State, seat: Seat) -> bool:
        self.require_play(state)
        giver = state.pending and state.pending.giver
        require(giver, GUESS, "There is no clue to guess yet. Someone must give one first.")
        require(seat != giver, GUESS, f"{seat} gave this clue, so someone else must guess.")
        return True

    @move(
        rule=GUESS,
        when=may_guess,
        choices=lambda self, state, seat: {"cell": self._grid.cells},
        public=True,
        curtain=False,
        bots="last",
        explains=True,
    )
    def guess(self, state: State, seat: Seat, cell: str) -> State:
        """Enter the team's one guess."""
        cell, cells = cell.upper(), self._grid.cells
        require(cell in cells, OPEN_CELL, f"Name a cell from A1 to {cells[-1]}.")
        # A cell that is secretly held or put aside stays a legal guess: refusing it would give that away.
        require(cell not in state.filled, OPEN_CELL, f"{cell} is filled already. Choose an empty cell.")
        assert state.pending
        clue = state.pending._replace(guess=cell)
        kept = tuple(card for card in state.hands[clue.giver] if card != clue.card)
        played = (*state.played, clue)
        return state._replace(
            hands={**state.hands, clue.giver: kept + state.pile[:1]},
            pile=state.pile[1:],
            pending=None,
            played=played,
            ending="cards_out" if len(played) == len(cells) else None,
        )

    # The clock, and the end.

    def clock(self, state: State) -> cw.Timer | None:
        running = self.timer and state.started and state.columns
        return cw.Timer("game", 60 * self._grid.minutes, expires="time_up") if running else None

    @move(rule=CLOCK, by=HOST, when=lambda self, state, seat: self.clock(state), optional=True, public=True)
    def time_up(self, state: State, seat: Seat) -> State:
        """Call time."""
        return state._replace(ending="time_up")

    def end(self, state: State, seat: Seat) -> State:
        return state._replace(ending="ended")

    def outcome(self, state: State) -> cw.Outcome | None:
        if not state.ending:
            return None
        score = len(state.filled)
        winners = () if self._grid.rating(score) == "failed" else state.players
        return cw.Outcome(state.ending, winners, dict.fromkeys(state.players, score))

    # Who knows what.

    def view(self, state: State, seat: str | None) -> View:
        grid, score = self._grid, len(state.filled)
        return {
            "columns": state.columns,
            "rows": state.rows,
            "definitions": {
                word: self._definitions.get(self._as_listed(word), "") for word in state.columns + state.rows
            },
            "hand": state.hands.get(seat or "", ()),
            "hand_sizes": {player: len(hand) for player, hand in state.hands.items()},
            "pile_size": len(state.pile),
            "started": state.started,
            "pending": state.pending and state.pending.heard_by(seat),
            "clues": tuple(clue.heard_by(seat) for clue in state.played),
            "filled": state.filled,
            "score": score,
            "rating": grid.rating(score),
            "targets": {
                "average": grid.average,
                "good": grid.good,
                "awesome": grid.awesome,
                "perfect": grid.side**2,
            },
        }

    def secrets(self, state: State) -> Secrets:
        return {
            "hands": dict(state.hands),
            "pile": state.pile,
            "clues": state.played,
            "pending": state.pending,
        }
