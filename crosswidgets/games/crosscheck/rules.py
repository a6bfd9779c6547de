"""The rules of Crosscheck: what they say, the pieces, and then a turn from the throw to the board.

With the board's geometry beside it (maps.py, layout.py, placing.py, routes.py, bits.py, diamond.json) and
the clue book (book.py), this is a whole game.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from random import Random
from typing import Annotated, Any, Literal, TypedDict

import crosswidgets as cw
from crosswidgets import CHANCE, HOST, Rule, Seat, listed, move, require, wordplay

from . import placing, routes
from .bits import Moves, Square
from .book import (
    LENGTHS,
    NO_CARD,
    Book,
    Card,
    Discards,
    answer_of,
    book_of,
    card_for,
    length_of,
    played_as,
    room_on,
    spell,
)
from .layout import Laid, Layout, backwards, grid_of, layout_of
from .maps import HOMES, Direction, in_text, map_of, named, read_map

THROW = Rule("throw", "Players take turns in seat order. A turn begins with a throw of the ten-sided die.")
BLOCK = Rule("block", "A 1 lets you block a square for the rest of the game, for one point.")
FAIR_BLOCK = Rule(
    "fair-block",
    "A block takes an empty square. It never covers a bar or a home, or closes a player's last way home.",
    ruling=True,
)
FREE_LETTER = Rule(
    "free-letter",
    "A 2 lets you add any one letter beside another, so that it makes a word, for two points.",
)
CLUE = Rule("clue", "A 3 to 10 draws a clue whose answer has that many letters.")
ROLL_AGAIN = Rule(
    "roll-again",
    "No clue comes again until the book is used up. "
    "If no fresh clue has that length, the die is rolled until it gives a length that has one.",
    ruling=True,
)
LENGTH = Rule(
    "length",
    "An answer of the wrong length is refused at no cost. Its article and spaces do not count.",
    ruling=True,
)
RIGHT = Rule("right", "A right answer may go on the board, and scores five points plus one for each letter.")
SYNONYM = Rule(
    "synonym", "Another word of that length is right too, if the others agree that it is a synonym."
)
JUDGE = Rule(
    "judge",
    "Playing alone, you have the referee as your judge. It accepts only a synonym that it is sure of. "
    "The host may overrule any no until the next throw.",
    ruling=True,
)
WRONG = Rule("wrong", "A wrong answer or a pass shows the book's answer and ends the turn.", ruling=True)
PLACE = Rule(
    "place",
    "A word runs across or down over open squares, forwards or backwards. It need not touch another.",
)
FIRST_WORD = Rule("first-word", "Your first word begins on your own Start Bar.")
OWN_BAR = Rule("own-bar", "Nobody else writes on your Start Bar until your first word is there.", ruling=True)
SHARED = Rule(
    "shared-letters",
    "A word may use letters that are on the board if they match, but it must add at least one.",
    ruling=True,
)
CROSS_WORDS = Rule(
    "cross-words",
    "Wherever new letters touch others, side by side or end to end, the whole run must be a word.",
)
READING = Rule(
    "reading",
    "A run reads left to right or downward, unless it extends a word that was written backwards.",
    ruling=True,
)
SKIP = Rule(
    "skip",
    "You may leave the board as it is. A right answer keeps its points, but a skipped 1 or 2 scores nothing.",
    ruling=True,
)
CHAIN = Rule(
    "chain",
    "The first player whose first word is joined to their Home Base, by anyone's letters, gains 100 points.",
)
HOME_GAME = Rule("home-game", "The Home Base game has no points: the first finished chain wins it.")
POINTS_GAME = Rule("points-game", "The Points Limit game is won by the first player to reach the limit.")
TIME_GAME = Rule("time-game", "The Time Limit game is won by whoever has the most points when time is up.")
STALEMATE = Rule(
    "stalemate",
    "A Home Base game ends with no winner once no answer in the book and no free letter fits anywhere.",
    ruling=True,
)

SHEET = (
    *(THROW, BLOCK, FAIR_BLOCK, FREE_LETTER, CLUE, ROLL_AGAIN, LENGTH, RIGHT, SYNONYM, WRONG),
    *(JUDGE, PLACE, FIRST_WORD, OWN_BAR, SHARED, CROSS_WORDS, READING, SKIP),
    *(CHAIN, HOME_GAME, POINTS_GAME, TIME_GAME, STALEMATE),
)

CHAIN_POINTS = 100
VICTORIES = {"home": "Home Base", "points": "Points Limit", "time": "Time Limit"}
BOOKS = {"adults": "For adults", "children": "For children"}
FILLS = {None: "Roll again", "adults": "Adults' book", "children": "Children's book"}
# Public words for the random bot to try, whatever the clue.
SAMPLES = {
    3: ["sun", "tea", "red"],
    4: ["star", "note", "rain"],
    5: ["stone", "train", "least"],
    6: ["garden", "listen", "orange"],
    7: ["teacher", "station", "morning"],
    8: ["elephant", "mountain", "notebook"],
    9: ["adventure", "telephone", "newspaper"],
    10: ["strawberry", "playground", "television"],
}

Bar = Literal[1, 2, 3, 4]
Homes = tuple[Bar, ...] | tuple[tuple[str, Bar], ...]
"""A number for each seat in order, or pairs of a name and a number."""


def read_homes(value: object) -> Homes | None:
    """Check a `homes` option: a list in seat order, a dict by name, or text such as "1, 3" from the form."""
    if isinstance(value, str):
        value = [int(part) if part in tuple("1234") else part for part in value.replace(",", " ").split()]
    given = list(value.items()) if isinstance(value, Mapping) else value
    try:
        homes = cw.read_as(Homes | None, given, "homes") or ()
    except ValueError:
        told = "For the homes, give each player a number from 1 to 4, in seat order, such as 1, 3."
        raise ValueError(told) from None
    if len({home[1] if isinstance(home, tuple) else home for home in homes}) < len(homes):
        raise ValueError("Two players have chosen the same home. Give each a number of their own.")
    return homes or None


def laid_by(seat: str, word: str, args: Mapping[str, Any], language: str = "en") -> Laid:
    """What a `place` of this word would write, or with no word a `letter`."""
    word = word or spell(args["letter"], language)
    return Laid(seat, word, args["row"], args["col"], args.get("direction", "right"))


class State(cw.Frozen):
    """Everything about a game. The open clue's answer is its one secret, unless a position adds more."""

    players: tuple[str, ...]
    sides: tuple[int, ...]
    """The number of each player's bar and home. A practice board has none."""
    scores: Mapping[str, int]
    turns: int = 0
    opener: int = 0
    """The place of the player who threw first. Each round begins with them."""
    phase: Literal["throw", "roll", "draw", "answer", "agree", "place", "block", "letter"] = "throw"
    """The move that the turn waits for."""
    roll: int | None = None
    roll_again: bool = False
    """Whether the book has no fresh clue for the roll."""
    card: Card = NO_CARD
    """The last that was drawn."""
    entry: str = ""
    """Its answer as its list has it, such as "el árbol"."""
    discards: Discards = Discards()
    agreed: tuple[str, ...] = ()
    words: tuple[Laid, ...] = ()
    blocks: tuple[Square, ...] = ()
    latest: tuple[Square, ...] = ()
    """The squares of the last word, letter or block."""
    learnt: frozenset[str] = frozenset()
    """Answers and agreed synonyms that the dictionary lacks. They count as words from then on."""
    first_home: str | None = None
    out_of_time: bool = False
    last_round_over: bool = False
    ended: bool = False
    stuck: bool = False
    next_rolls: tuple[int, ...] = ()
    next_clues: tuple[tuple[str, str], ...] = ()

    @property
    def player(self) -> str:
        """Whose turn it is."""
        return self.players[self.turns % len(self.players)]

    @property
    def cards(self) -> tuple[Card, ...]:
        """All that have been drawn."""
        return self.discards.plus(self.card).cards

    @property
    def word(self) -> str:
        """The word that is waiting to be placed, if any."""
        return self.card.given if self.phase == "place" else ""

    @property
    def undecided(self) -> "State | None":
        """The state before a verdict that the host may still overrule: any no, or the referee's yes."""
        result = self.card.result if (self.roll or 0) > 2 else None
        if (self.phase, result) == ("throw", "wrong"):
            return self._replace(turns=self.turns - 1, phase="agree", stuck=False)
        if (self.phase, result) == ("place", "synonym") and not self.agreed:
            return self.scoring(self.player, -5 - self.card.length)._replace(phase="agree")
        return None

    def scoring(self, seat: str, points: int) -> "State":
        """The state with points added to one score."""
        return self._replace(scores={**self.scores, seat: self.scores[seat] + points})

    def marking(self, **changes: Any) -> "State":
        """The state with the last card changed."""
        return self._replace(card=self.card._replace(**changes))


class View(TypedDict):
    """What one seat may know."""

    grid: tuple[str, ...]
    words: tuple[Laid, ...]
    blocks: tuple[Square, ...]
    latest: tuple[Square, ...]
    sides: tuple[int, ...]
    bars: dict[str, tuple[Square, ...]]
    bases: dict[str, tuple[Square, ...]]
    first_words: dict[str, tuple[Square, ...]]
    scores: dict[str, int]
    player: str
    turns: int
    phase: str
    roll: int | None
    card: Card | None
    agreed: tuple[str, ...]
    word: str
    first_home: str | None
    out_of_time: bool


class Secrets(TypedDict):
    """What the end of the game shows."""

    answer: str | None
    cards: tuple[Card, ...]
    next_rolls: tuple[int, ...]
    next_clues: tuple[tuple[str, str], ...]


class CrosscheckRules(cw.Rules):
    """Crosscheck with no board, narration or bots of its own."""

    seats = (1, 4)
    sheet = SHEET

    victory: Annotated[
        Literal["home", "points", "time"], cw.Option("Game", choices=VICTORIES, public=True)
    ] = "home"
    points: Annotated[
        int, cw.Option("Points to win", "For the Points Limit game.", public=True, when={"victory": "points"})
    ] = 150
    minutes: Annotated[
        float, cw.Option("Minutes", "For the Time Limit game.", public=True, when={"victory": "time"})
    ] = 15
    book: Annotated[
        wordplay.Words | str,
        cw.Option(
            "Clue book",
            "Your own list needs definitions: they are the clues.",
            kind="words",
            choices=BOOKS,
            read=wordplay.word_list(*BOOKS),
            played=lambda self, entry, language: played_as(entry, language, room_on(self.board)),
            public=False,
        ),
    ] = "adults"
    board: Annotated[str | None, cw.Option("Map", kind="map", read=read_map, public=True, advanced=True)] = (
        None
    )
    homes: Annotated[
        Homes | None,
        cw.Option(
            "Homes",
            "The number of each player's bar, such as 1, 3.",
            kind="text",
            read=read_homes,
            advanced=True,
            public=True,
        ),
    ] = None
    finish_round: Annotated[
        bool,
        cw.Option(
            "Finish the round",
            "When time is up, play on until all have had as many turns.",
            public=True,
            advanced=True,
        ),
    ] = False
    fill: Annotated[
        Literal["adults", "children"] | None,
        cw.Option(
            "Missing lengths",
            "What to do when your own list has no answer of a length.",
            choices=FILLS,
            public=True,
        ),
    ] = None
    dictionary: wordplay.DictionaryOption = None
    referee: wordplay.RefereeOption = True
    language: wordplay.LanguageOption = None
    strict_spelling: wordplay.StrictOption = False

    @cached_property
    def _longest(self) -> int:
        """The most letters that an answer may have. A class's own list may have long ones."""
        return room_on(self.board) if isinstance(self.book, tuple) else LENGTHS[-1]

    @cached_property
    def _book(self) -> Book:
        if isinstance(self.book, str):
            return book_of(self.book)
        return book_of(self.book, self.fill, self.language, self._longest)

    @cached_property
    def _matcher(self) -> wordplay.Matcher:
        return wordplay.Matcher(self._book.written.values(), self.language, self.strict_spelling)

    @cached_property
    def _dictionary(self) -> wordplay.Dictionary:
        own = self.book if isinstance(self.book, tuple) else ()
        return wordplay.dictionary_of(self.dictionary, [*own, *self._book.answers], self.language)

    @cached_property
    def _letters(self) -> tuple[str, ...]:
        """What a free letter is likely to be."""
        listed = {*"".join(entry.word for entry in self.dictionary or ())}
        usual = wordplay.upper("".join(listed) or wordplay.alphabet(self.language), self.language)
        found = {letter for word in (usual, *self._book.answers) for letter in wordplay.letters(word)}
        return tuple(sorted(letter for letter in found if letter[0].isalpha()))

    @cached_property
    def _spelling(self) -> Callable[[frozenset[str]], placing.Spelling]:
        """What counts as a word, given those that have been learnt."""
        judge = self._dictionary if self.referee and self._dictionary.has_words else None
        return lru_cache(maxsize=8)(partial(placing.spelling_of, judge, self._letters))

    @wordplay.recorded
    def _spell(self, text: str) -> str:
        return spell(text, self.language)

    def _layout(self, state: State) -> Layout:
        return layout_of(self.board, state)

    # Setting up.

    def check_options(self) -> list[str]:
        if self.points < 1:
            raise ValueError(f"The points to win must be 1 or more, not {self.points}.")
        if not 0 < self.minutes <= 24 * 60:
            raise ValueError(f"The minutes must be more than 0 and at most a day, not {self.minutes}.")
        if self.victory == "home" and self.board:
            self._check_race()
        if isinstance(self.book, tuple) and not self._book.clues:
            why = " ".join(self._book.notes[:-1])
            raise ValueError(
                f"The list has no usable clue. Give words of 3 letters or more, with definitions. {why}"
            )
        return self._book.notes + wordplay.language_notes(self.language, self.dictionary)

    def _check_race(self) -> None:
        """Refuse a map on which a Home Base game cannot be played."""
        printed = map_of(self.board)
        if not printed.bars:
            raise ValueError(
                "A map with no Start Bar is a practice board, which has no Home Base game. "
                "Add a bar and its home, or play for points or against the clock."
            )
        for number, squares in printed.bars.items():
            bar = f"Start Bar {number}, at {in_text(squares[0])} of the map,"
            if number not in printed.homes:
                raise ValueError(f"{bar} has no Home Base. Mark one with {HOMES[number - 1]}.")
            if not routes.way_home(Layout(self.board, ("anyone",), (number,)), "anyone"):
                raise ValueError(f"{bar} is cut off from its Home Base. Open a way between them.")

    def setup(self, players: tuple[str, ...]) -> State:
        bars = list(map_of(self.board).bars)
        if not self.homes and 0 < len(bars) < len(players):
            raise ValueError(f"{len(players)} players need a Start Bar each, and the map has {len(bars)}.")
        sides = bars[::2] if len(players) == 2 and len(bars) == 4 else bars[: len(players)]
        if self.homes:
            pairs = zip(players, self.homes, strict=False)
            chosen = dict(home if isinstance(home, tuple) else (seat, home) for seat, home in pairs)
            if len(self.homes) != len(players) or chosen.keys() != set(players):
                raise ValueError(f"The homes must give one number each to {listed(players)}, and no more.")
            sides = [chosen[seat] for seat in players]
        if absent := [number for number in sides if number not in bars]:
            raise ValueError(f"The map has no Start Bar {listed(absent, 'or')}. Add it, or change the homes.")
        return State(players, tuple(sides), dict.fromkeys(players, 0))

    # Who moves.

    def waiting(self, state: State) -> Sequence[str]:
        if state.phase in ("roll", "draw"):
            return (CHANCE,)
        if state.phase == "agree":
            heard = (state.player, *state.agreed)
            return [seat for seat in state.players if seat not in heard] or [HOST]
        return (state.player,)

    def allowed(self, state: State, seat: Seat) -> Sequence[str]:
        if state.phase == "draw" and state.roll_again:
            return ("draw", "roll") if state.roll in LENGTHS else ("roll",)
        if state.phase in ("place", "block", "letter"):
            return (state.phase, "skip")
        return ("answer", "pass_clue") if state.phase == "answer" else (state.phase,)

    def require_turn(self, state: State, seat: Seat) -> None:
        require(seat == state.player, THROW, f"The turn belongs to {state.player}, so {seat} must wait.")

    def require_throw(self, state: State, seat: Seat) -> None:
        self.require_turn(state, seat)
        require(state.phase != "throw", THROW, f"{seat} must throw the die first.")

    # The die.

    @move(rule=THROW, why_not=require_turn, public=True, curtain=False, explains=True)
    def throw(self, state: State, seat: Seat) -> State:
        """Throw the die."""
        return state._replace(phase="roll", roll=None)

    def _fresh(self, state: State, roll: int) -> Collection[wordplay.Entry]:
        """The clues that a roll can draw: a position's, or else the book's that have not been asked."""
        for clue, answer in state.next_clues:
            if min(length_of(answer_of(answer, self.language)), 10) == roll:
                return [wordplay.Entry(answer, clue)]
        return self._book.fresh(roll, state.card, state.discards)

    def chance(self, state: State, rng: Random) -> cw.Move:
        if state.phase == "draw" and (entries := self._fresh(state, state.roll or 0)):
            entry = rng.choice([*entries])
            return cw.Move(
                "draw", {"clue": entry.definition, "answer": self._book.written.get(entry, entry.word)}
            )
        if state.next_rolls:
            return cw.Move("roll", {"value": state.next_rolls[0]})
        if state.phase == "draw":  # One roll stands for all those that it would take.
            return cw.Move("roll", {"value": rng.choice([n for n in LENGTHS if self._fresh(state, n)])})
        return cw.Move("roll", {"value": rng.randrange(1, 11)})

    @wordplay.recorded
    def _after_roll(self, state: State, value: int) -> str:
        if value in (1, 2) and state.phase == "roll":
            return "block" if value == 1 else "letter"
        return "draw" if self._fresh(state, value) else "again"

    @move(rule=THROW, by=CHANCE, public=True)
    def roll(self, state: State, seat: Seat, value: Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) -> State:
        """Enter the number on the die."""
        then: Any = self._after_roll(state, value)
        again, later = then == "again", state.next_rolls[1:]
        return state._replace(phase="draw" if again else then, roll=value, roll_again=again, next_rolls=later)

    # A 1: a block.

    def require_fair_block(self, layout: Layout, square: Square) -> None:
        free = routes.can_hold_block(layout, square)
        require(free, FAIR_BLOCK, "Choose an empty square that is not part of a bar or a home.")
        victim = routes.cut_off_by(layout, square)
        require(not victim, FAIR_BLOCK, f"That would close the last way home for {victim}. Block elsewhere.")

    def fair_blocks(self, state: State, seat: Seat) -> list[dict[str, int]]:
        layout = self._layout(state)
        free = [square for square in layout.map.open if routes.can_hold_block(layout, square)]
        unfair = routes.bottlenecks(layout)
        return [{"row": row, "col": col} for row, col in free if (row, col) not in unfair]

    @move(
        rule=BLOCK,
        why_not=require_throw,
        choices=fair_blocks,
        among=lambda self, state, seat: Moves(
            map_of(self.board), {None: routes.blockable(self._layout(state))}
        ),
        exact=True,
        public=True,
        curtain=False,
        explains=True,
    )
    def block(self, state: State, seat: Seat, row: int, col: int) -> State:
        """Block an empty square."""
        self.require_fair_block(self._layout(state), (row, col))
        state = state._replace(blocks=(*state.blocks, (row, col)), latest=((row, col),))
        return self._next_turn(state.scoring(seat, 1))

    # What holds for any letter that is written. Whether runs are words is for the referee.

    def require_square(self, layout: Layout, seat: str | None, square: Square, letter: str) -> None:
        is_open = square in layout.map.open and square not in layout.blocks
        require(is_open, PLACE, "That runs into a block or off the board. Keep to the open squares.")
        there, owner = layout.letter_on(square) or letter, layout.reserved.get(square, seat)
        if there != letter:
            clash = f"{letter} would land on the {there} at {named(square)}."
            raise cw.IllegalMove(SHARED, f"{clash} Shared letters must match.")
        if owner != seat:
            raise cw.IllegalMove(
                OWN_BAR, f"That Start Bar is kept for {owner} until their first word is on it."
            )

    @wordplay.recorded
    def _bad_runs(self, state: State, laid: Laid) -> list[str]:
        spelling = self._spelling(state.learnt)
        return list(dict.fromkeys(placing.bad_runs(self._layout(state), laid, spelling)))

    def require_words(self, state: State, laid: Laid) -> None:
        if not (bad := self._bad_runs(state, laid)):
            return
        told = f"{listed(bad)} {'is not a word' if len(bad) == 1 else 'are not words'}."
        reversible = all(backwards(word) in self._spelling(state.learnt) for word in bad)
        require(reversible, CROSS_WORDS, f"{told} Letters that touch must make words, so try elsewhere.")
        way = "A run reads left to right or downward, or the way of a backwards word that it extends."
        raise cw.IllegalMove(READING, f"{told} {way}")

    def judge_runs(self, state: State, seat: Seat, **args: Any) -> None:
        self.require_words(state, laid_by(seat, state.word, args, self.language))

    def show_runs(self, state: State, seat: Seat, **args: Any) -> placing.Preview:
        """The squares that a move cannot take, or else each run that it would make."""
        layout, laid = self._layout(state), laid_by(seat, state.word, args, self.language)
        if not state.word and len(laid.letters) != 1:
            return {"bad": [], "runs": []}
        bad = []
        for square, letter in zip(laid.span.squares, laid.letters, strict=True):
            try:
                self.require_square(layout, seat, square, letter)
            except cw.IllegalMove:
                bad.append(square)
        runs = [] if bad else placing.judged_runs(layout, laid, self._spelling(state.learnt))
        return {"bad": bad, "runs": runs}

    # A 2: a free letter.

    def free_letters(self, state: State, seat: Seat) -> Moves:
        return placing.free_letters(self._layout(state), seat, self._spelling(state.learnt))

    @move(
        rule=FREE_LETTER,
        why_not=require_throw,
        choices=lambda self, state, seat: self.free_letters(state, seat).in_order(),
        among=free_letters,
        exact=True,
        referee=judge_runs,
        preview=show_runs,
        public=True,
        curtain=False,
        explains=True,
    )
    def letter(self, state: State, seat: Seat, row: int, col: int, letter: str) -> State:
        """Add one letter of your choice."""
        layout, letter = self._layout(state), self._spell(letter)
        require(length_of(letter) == 1, FREE_LETTER, "Choose a single letter.")
        require(layout.touches((row, col)), FREE_LETTER, "Choose an empty square beside a letter.")
        self.require_square(layout, seat, (row, col), letter)
        return self._write(state.scoring(seat, 2), Laid(seat, letter, row, col))

    # A 3 to 10: a clue.

    def any_clue(self, state: State, seat: Seat) -> dict[str, list[str]]:
        return {"clue": ["Any word"], "answer": self.any_answer(state, seat)["word"]}

    @wordplay.recorded
    def _card_for(self, clue: str, answer: str) -> Sequence[str]:
        return card_for(clue, answer, self.language)

    @move(rule=CLUE, by=CHANCE, samples=any_clue)
    def draw(self, state: State, seat: Seat, clue: str, answer: str) -> State:
        """Enter a clue and its answer."""
        require(clue, CLUE, "Give a clue for the answer.")
        read_out, spelled = self._card_for(clue, answer)
        length = length_of(spelled)
        fits = min(length, 10) == state.roll and LENGTHS[0] <= length <= self._longest
        require(fits, CLUE, f"The answer has {state.roll} letters, and no digits or signs.")
        if state.next_clues:
            later = (pair for pair in state.next_clues if pair not in ((clue, answer), (clue, spelled)))
            state = state._replace(next_clues=tuple(later))
        card = Card(state.player, read_out, length, spelled)
        return state._replace(
            phase="answer", card=card, entry=answer, discards=state.discards.plus(state.card)
        )

    def any_answer(self, state: State, seat: Seat) -> dict[str, list[str]]:
        length = state.card.length if state.phase == "answer" else state.roll or 0
        return {"word": SAMPLES.get(length, ["a" * length])}

    @wordplay.recorded
    def _mark(self, state: State, word: str) -> list[Any]:
        """What an answer would put on the board, and whether it is the book's."""
        card, given = state.card, spell(word, self.language)
        if form := self._matcher.form(word, state.entry):
            form = spell(form, self.language)
            return [form if length_of(form) == card.length else card.answer, True]
        given = given if length_of(given) == card.length else answer_of(word, self.language)
        return [given, given == card.answer and not self._matcher.entries(word)]

    def _is_synonym(self, card: Card) -> bool:
        """Whether the word given surely means the answer. Words that a class's list holds apart do not."""
        if self.language != "en" or (isinstance(self.book, tuple) and card.given in self._book.answers):
            return False
        return wordplay.is_synonym(card.given, card.answer, card.clue)

    @wordplay.recorded
    def _judge_alone(self, card: Card) -> bool | None:
        """The referee's verdict in a game of one. None would leave it to the host."""
        return self._is_synonym(card)

    @move(rule=RIGHT, why_not=require_throw, samples=any_answer, public=True, curtain=False, explains=True)
    def answer(self, state: State, seat: Seat, word: str) -> State:
        """Answer the clue."""
        (given, right), length = self._mark(state, word), state.card.length
        require(
            length_of(given) == length, LENGTH, f"The answer has {length} letters, and no digits or signs."
        )
        if right:
            return self._accept(state.marking(given=given, result="right"))
        if given == state.card.answer:  # Another entry with the same letters: "essen" for "Essen".
            return self._decide(state.marking(given=given), synonym=False)
        state = state.marking(given=given, result="offered")._replace(phase="agree")
        verdict = self._judge_alone(state.card) if len(state.players) == 1 else None
        return state if verdict is None else self._decide(state, verdict)

    def may_agree(self, state: State, seat: Seat) -> bool:
        """The game waits for the other players. The host may decide in their place, or overrule."""
        if state.phase != "agree":
            return seat == HOST and state.undecided is not None
        require(seat != state.player, SYNONYM, f"{seat} gave that answer, so the others decide.")
        require(seat not in state.agreed, SYNONYM, f"{seat} has agreed already. The others must agree too.")
        return True

    @move(rule=SYNONYM, when=may_agree, optional=True, exact=True, public=True, curtain=False, explains=True)
    def agree(self, state: State, seat: Seat, synonym: bool) -> State:
        """Say whether the word is a synonym of the book's answer."""
        state = state.undecided or state
        state = state._replace(agreed=(*state.agreed, seat))
        if not synonym or seat == HOST or len(state.agreed) == len(state.players) - 1:
            return self._decide(state, synonym)
        return state

    def _decide(self, state: State, synonym: bool) -> State:
        if synonym:
            return self._accept(state.marking(result="synonym"))
        return self._next_turn(state.marking(result="wrong"))

    def _accept(self, state: State) -> State:
        card = state.card
        new = {word for word in (card.answer, card.given) if word not in self._dictionary}
        scored = state.scoring(card.seat, 5 + card.length)
        return scored._replace(phase="place", learnt=state.learnt | new)

    @move(rule=WRONG, why_not=require_throw, exact=True, public=True, curtain=False, explains=True)
    def pass_clue(self, state: State, seat: Seat) -> State:
        """Give up on the clue."""
        return self._next_turn(state.marking(result="passed"))

    # Writing the answer on the board.

    def require_fit(self, layout: Layout, laid: Laid) -> None:
        seat, word, squares = laid.seat, laid.word, laid.span.squares
        if seat and layout.must_open(seat):
            bar = layout.bars[seat]
            where = f"Put its {laid.letters[0]} on the bar, from {named(bar[0])} to {named(bar[-1])}."
            require(squares[0] in bar, FIRST_WORD, f"{seat} must begin on their own Start Bar. {where}")
        for square, letter in zip(squares, laid.letters, strict=True):
            self.require_square(layout, seat, square, letter)
        adds = not all(map(layout.letter_on, squares))
        require(adds, SHARED, f"{word} is there already. A word must add at least one letter.")

    def places(self, state: State, seat: Seat) -> Moves:
        return placing.Places(self._layout(state), seat, state.word, self._spelling(state.learnt))

    @move(
        rule=PLACE,
        why_not=require_throw,
        choices=lambda self, state, seat: self.places(state, seat).in_order(),
        among=places,
        exact=True,
        referee=judge_runs,
        preview=show_runs,
        public=True,
        curtain=False,
        explains=True,
    )
    def place(self, state: State, seat: Seat, row: int, col: int, direction: Direction) -> State:
        """Write your answer on the board, from the square of its first letter."""
        laid = Laid(seat, state.word, row, col, direction)
        self.require_fit(self._layout(state), laid)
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

    @move(rule=SKIP, why_not=require_throw, exact=True, public=True, curtain=False, explains=True)
    def skip(self, state: State, seat: Seat) -> State:
        """Leave the board as it is."""
        return self._next_turn(state)

    def _next_turn(self, state: State) -> State:
        state = state._replace(turns=state.turns + 1, phase="throw", agreed=(), stuck=self._is_stuck(state))
        return state._replace(last_round_over=self._is_level(state)) if state.out_of_time else state

    # The clock, and the end.

    @wordplay.recorded
    def _is_stuck(self, state: State) -> bool:
        """Only the Home Base game can stall: in the others a right answer scores even on a full board."""
        if self.victory != "home" or state.next_clues:
            return False
        return placing.is_dead(self._layout(state), state.players, self._book, self._spelling(state.learnt))

    @wordplay.recorded
    def _is_level(self, state: State) -> bool:
        """Whether all have had as many turns."""
        return state.phase == "throw" and state.player == state.players[state.opener]

    def clock(self, state: State) -> cw.Timer | None:
        running = self.victory == "time" and not state.out_of_time
        return cw.Timer("game", 60 * self.minutes, expires="time_up") if running else None

    @move(
        rule=TIME_GAME, by=HOST, when=lambda self, state, seat: self.clock(state), optional=True, public=True
    )
    def time_up(self, state: State, seat: Seat) -> State:
        """Call time."""
        return state._replace(out_of_time=True, last_round_over=self._is_level(state))

    def end(self, state: State, seat: Seat) -> State:
        return state._replace(ended=True)

    def outcome(self, state: State) -> cw.Outcome | None:
        if state.ended:
            return cw.Outcome("ended") if self.victory == "home" else _by_points(state, "ended")
        if self.victory == "home":
            if state.first_home:
                return cw.Outcome("home", [state.first_home])
            return cw.Outcome("stalemate") if state.stuck else None
        if self.victory == "points" and max(state.scores.values()) >= self.points:
            return _by_points(state, "points")
        if state.out_of_time and (state.last_round_over or not self.finish_round):
            return _by_points(state, "time_up")
        return None

    # Every seat sees the same, and nobody sees an open clue's answer.

    def view(self, state: State, seat: str | None) -> View:
        layout, card = self._layout(state), state.card
        if card.result == "open":
            card = card._replace(answer="")
        # A card stays up after its turn, so that a missed answer can be read, until the next throw.
        showing = state.phase not in ("roll", "draw") and (state.roll or 0) > 2
        return {
            "grid": grid_of(layout),
            "words": state.words,
            "blocks": state.blocks,
            "latest": state.latest,
            "sides": state.sides,
            "bars": dict(layout.bars),
            "bases": dict(layout.homes),
            "first_words": dict(layout.first_words),
            "scores": dict(state.scores),
            "player": state.player,
            "turns": state.turns,
            "phase": state.phase,
            "roll": state.roll,
            "card": card if showing and card.length else None,
            "agreed": state.agreed,
            "word": state.word,
            "first_home": state.first_home,
            "out_of_time": state.out_of_time,
        }

    def secrets(self, state: State) -> Secrets:
        answer = state.card.answer if state.phase == "answer" else None
        return Secrets(
            answer=answer,
            cards=state.cards,
            next_rolls=state.next_rolls,
            next_clues=state.next_clues,
        )


def _by_points(state: State, reason: str) -> cw.Outcome:
    best = max(state.scores.values())
    return cw.Outcome(reason, [seat for seat in state.players if state.scores[seat] == best], state.scores)
