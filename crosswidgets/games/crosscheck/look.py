"""How Crosscheck reads and looks: narration, captions, pictures and the table of results."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypedDict

import crosswidgets as cw
from crosswidgets import HOST, Line, Move, listed, parts, wordplay

from . import routes, rules
from .book import LENGTHS
from .layout import Laid, Layout
from .maps import map_of, named
from .rules import CHAIN_POINTS, CrosscheckRules, State

FACES = {"block": (": a block", rules.BLOCK), "letter": (": a free letter", rules.FREE_LETTER)}
WAYS = {"right": "to the right", "left": "to the left", "down": "downward", "up": "upward"}
ENDINGS = {"home": rules.HOME_GAME, "points": rules.POINTS_GAME, "time_up": rules.TIME_GAME}


class Look(CrosscheckRules):
    """Crosscheck in sentences, parts and tables."""

    def narrate(self, before: State, seat: str, move: Move, after: State) -> Iterator[Line]:
        player = before.player
        gain = after.scores[player] - before.scores[player]
        gain -= CHAIN_POINTS if after.first_home == player != before.first_home else 0
        points = "" if self.victory == "home" else f", for {gain} point{'' if gain == 1 else 's'}"
        if move.name == "throw":
            yield Line(f"{player} throws the die.", rules.THROW)
        elif move.name == "roll":
            if before.phase == "draw":
                fresh = "fresh " if self._book.by_roll.get(before.roll or 0) else ""
                told = f"The book has no {fresh}answer of {before.roll} letters, so the die rolls again."
                yield Line(told if before.roll in LENGTHS else "The die rolls again.", rules.ROLL_AGAIN)
            gives, rule = FACES.get(after.phase, ("", rules.CLUE))
            yield Line(f"The die shows {after.roll}{gives}.", rule)
        elif move.name in ("draw", "answer", "agree", "pass_clue"):
            yield from _clue(seat, move, after, points)
        elif move.name in ("place", "letter") and after.words != before.words:
            yield from _writing(self._layout(before), after.words[-1], points)
            if after.first_home != before.first_home:
                bonus = "" if self.victory == "home" else f", for {CHAIN_POINTS} points"
                yield Line(f"{after.first_home} has an unbroken chain from bar to base{bonus}!", rules.CHAIN)
        elif move.name == "block" and after.blocks:
            yield Line(f"{player} blocks {named(after.blocks[-1])}{points}.", rules.BLOCK)
        elif move.name == "skip":
            yield Line(f"{player} leaves the board as it is.", rules.SKIP)
        elif move.name == "time_up":
            last_round = "" if self.outcome(after) else " The round is played to its end."
            yield Line(f"Time is up.{last_round}", rules.TIME_GAME)
        else:
            return
        if outcome := self.outcome(after):
            yield Line(_result(outcome), ENDINGS.get(outcome.reason, rules.STALEMATE))

    def log_heading(self, state: State) -> str:
        """The log goes by turns."""
        return f"Turn {state.turns - state.opener + 1} · {state.player}"

    def caption(self, view: Any) -> str:
        """Who does what next, or how it ended."""
        if view.outcome:
            opening = {"time_up": "Time is up. ", "ended": "Ended early. "}.get(view.outcome.reason, "")
            return f"{opening}{_result(view.outcome)}"
        return f"Last round. {_next(view)}" if view.out_of_time else _next(view)

    def picture(self, view: Any) -> list[Any]:
        """The board in parts, for places where the board cannot run."""
        cells = [
            {" ": None, ".": "", "#": "■"}.get(mark, mark)
            for row in view.grid
            for mark in wordplay.letters(row)
        ]
        scores = [] if view.victory == "home" else [parts.Score(view.scores)]
        return [parts.Grid(cells, len(cells) // len(view.grid)), *scores]

    def results_table(self, view: Any) -> list[tuple[object, ...]]:
        """Each clue of a finished game, and how it was answered."""
        rows: list[tuple[object, ...]] = [("Player", "Clue", "Answer", "Given", "Result")]
        for seat, clue, _, answer, given, result in view.revealed.cards:
            rows.append(
                (seat, clue, answer, given, "unfinished" if result in ("open", "offered") else result)
            )
        return rows


def _clue(seat: str, move: Move, after: State, points: str) -> Iterator[Line]:
    player, clue, length, answer, given, result = after.card
    name = move.name
    judge = "The host" if seat == HOST else seat
    if name == "draw":
        yield Line(f"The clue, for {length} letters: “{clue}”", rules.CLUE)
        return
    if result == "passed":
        told, rule = f"{player} passes. The answer was {answer}.", rules.WRONG
    elif result == "right":
        told, rule = f"{player} answers {given}. Right{points}!", rules.RIGHT
    elif name == "answer" and given == answer:
        other = f"“{move.args['word']}”, which is another word of the list"
        told, rule = f"{player} answers {other}. The book says “{after.entry}”.", rules.WRONG
    elif name == "answer" and result == "wrong":
        told, rule = f"{player} answers {given}, but the book says {answer}.", rules.JUDGE
    elif name == "answer" and result == "synonym":
        told, rule = f"{player} answers {given}, a synonym of the book's {answer}.", rules.JUDGE
    elif name == "answer":
        told, rule = f"{player} answers {given}, but the book says {answer}. Is it a synonym?", rules.SYNONYM
    elif result == "wrong":
        told, rule = f"{judge} does not accept {given} for {answer}, so the turn ends.", rules.WRONG
    else:
        told, rule = f"{judge} accepts {given} for {answer}.", rules.SYNONYM
    yield Line(told, rule, reveals="a clue's answer")
    if result == "synonym":
        yield Line(f"{given} counts as right{points}.", rules.RIGHT)


def _writing(layout: Layout, laid: Laid, points: str) -> Iterator[Line]:
    where = named((laid.row, laid.col))
    if len(laid.letters) == 1:
        yield Line(f"{laid.seat} adds the letter {laid.word} at {where}{points}.", rules.FREE_LETTER)
    else:
        rule = rules.FIRST_WORD if layout.must_open(laid.seat) else rules.PLACE
        yield Line(f"{laid.seat} writes {laid.word} {WAYS[laid.direction]} from {where}.", rule)
        if shared := [layout.letters[square] for square in laid.span.squares if square in layout.letters]:
            yield Line(f"It shares {listed(shared)}.", rules.SHARED)
    if made := [run.word for run in layout.runs(laid) if run.squares != laid.span.squares]:
        yield Line(f"That makes {listed(made)}.", rules.CROSS_WORDS)


def _result(outcome: cw.Outcome) -> str:
    if outcome.reason == "stalemate":
        return "Nothing more fits on the board, so nobody gets home."
    if not outcome.winners:
        return "Nobody got home."
    who = f"{listed(outcome.winners)} {'share the win' if len(outcome.winners) > 1 else 'wins'}"
    if not outcome.scores:
        return f"{who} the race home!"
    best = max(outcome.scores.values())
    return f"{who} with {best} point{'' if best == 1 else 's'}."


def _next(view: Any) -> str:
    player = view.player
    if view.phase == "agree":
        judges = listed("Host" if seat == HOST else seat for seat in view.waiting)
        return f"{judges}: is {view.card.given} a synonym of {view.card.answer}?"
    if view.phase == "place":
        first = player in view.bars and player not in view.first_words
        return f"{player}: write {view.word} {'from your Start Bar' if first else 'on the board'}."
    return {
        "throw": f"{player}: throw the die.",
        "roll": f"Host: enter the roll for {player}.",
        "draw": f"Host: enter a clue for an answer of {view.roll} letters."
        if view.roll in LENGTHS
        else "Host: roll again.",
        "answer": f"{player}: answer the clue in {view.card and view.card.length} letters.",
        "block": f"{player}: block a square.",
        "letter": f"{player}: add a free letter that makes a word.",
    }[view.phase]


class Panel(TypedDict):
    """Squares go as single numbers, counted along the rows, which keeps each snapshot small."""

    map: list[str]
    chains: dict[str, list[int]]
    gaps: dict[str, list[int] | None]


@lru_cache(maxsize=8)
def panel(layout: Layout) -> Panel:
    """The printed map, and for each player their chain and the empty squares on their shortest way home."""
    width = len(layout.map.rows[0])
    chains, gaps = {}, {}
    for seat in layout.bars:
        route = routes.way_home(layout, seat)
        chains[seat] = [row * width + col for row, col in routes.chain(layout, seat)]
        empty = [row * width + col for row, col in route or () if (row, col) not in layout.letters]
        gaps[seat] = empty if route else None
    return {"map": list(layout.map.rows), "chains": chains, "gaps": gaps}


def packed(game: CrosscheckRules, prompt: cw.Prompt) -> Sequence[Mapping[str, Any]]:
    """A prompt's choices, with those that differ only in their square as one. There may be a thousand."""
    if prompt.move not in ("place", "letter", "block"):
        return prompt.choices
    width = len(map_of(game.board).rows[0])
    other = "direction" if prompt.move == "place" else "letter"
    squares: dict[str | None, list[int]] = {}
    for choice in prompt.choices:
        squares.setdefault(choice.get(other), []).append(choice["row"] * width + choice["col"])
    return [{other: value, "squares": some} for value, some in squares.items()]


def spots(view: Any) -> Iterator[str]:
    """What a highlight can name on the board."""
    yield from ("map", "scores", "die", "clue", "answer")
    yield from (f"{kind}:{seat}" for kind in ("bar", "home", "chain") for seat in view.players)
    yield from (f"square:{row},{col}" for row, line in enumerate(view.grid) for col in range(len(line)))


PHRASES: dict[str, Callable[..., str]] = {
    "throw": lambda: "throw the die",
    "block": lambda row, col: f"block row {row}, column {col}",
    "letter": lambda row, col, letter: f"write {letter.upper()} at row {row}, column {col}",
    "answer": lambda word: f"answer {word.upper()}",
    "agree": lambda synonym: "accept the synonym" if synonym == "yes" else "refuse the synonym",
    "pass_clue": lambda: "pass",
    "place": lambda row, col, direction: f"write the word from row {row}, column {col}, going {direction}",
    "skip": lambda: "leave the board as it is",
}
"""How a lesson words a move that has not been made."""
