"""Crosscheck in sentences: what each move did, and what happens next."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...core.moves import HOST, Line, Move, listed
from . import laws
from .maps import named
from .state import CHAIN_POINTS, State

if TYPE_CHECKING:
    from .rules import CrosscheckRules

ANSWER = "a clue's answer"

WAYS = {"right": "to the right", "left": "to the left", "down": "downward", "up": "upward"}


def narrate(rules: "CrosscheckRules", before: State, seat: str, move: Move, after: State) -> Iterator[Line]:
    """Say what a move did, and then whether it ended the game."""
    player = before.player
    gain = after.scores[player] - before.scores[player]
    gain -= CHAIN_POINTS if after.first_home == player != before.first_home else 0
    points = "" if rules.victory == "home" else f", for {gain} point{'' if gain == 1 else 's'}"
    if move.name in ("throw", "roll"):
        yield from _die(before, move.name, after)
    elif move.name in ("draw", "answer", "agree", "pass_clue"):
        yield from _clue(seat, move.name, after, points)
    elif move.name in ("place", "letter") and after.words != before.words:
        yield from _writing(rules, before, after, points)
    elif move.name == "block" and after.blocks:
        yield Line(f"{player} blocks {named(after.blocks[-1])}{points}.", laws.BLOCK)
    elif move.name == "skip":
        yield Line(f"{player} leaves the board as it is.", laws.SKIP)
    elif move.name == "time_up":
        last_round = "" if rules.outcome(after) else " The round is played to its end."
        yield Line(f"Time is up.{last_round}", laws.TIME_GAME)
    else:
        return
    if outcome := rules.outcome(after):
        rule = {"home": laws.HOME_GAME, "points": laws.POINTS_GAME, "time_up": laws.TIME_GAME}
        yield Line(_result(outcome), rule.get(outcome.reason, laws.STALEMATE))


def _die(before: State, name: str, after: State) -> Iterator[Line]:
    if name == "throw":
        yield Line(f"{before.player} throws the die.", laws.THROW)
        return
    if before.phase == "draw":
        yield Line(
            f"The book has no answer of {before.roll} letters, so the die rolls again.", laws.ROLL_AGAIN
        )
    if after.roll == 1:
        yield Line("The die shows 1: a block.", laws.BLOCK)
    elif after.roll == 2:
        yield Line("The die shows 2: a free letter.", laws.FREE_LETTER)
    else:
        yield Line(f"The die shows {after.roll}.", laws.CLUE)


def _clue(seat: str, name: str, after: State, points: str) -> Iterator[Line]:
    player, clue, length, answer, given, result = after.cards[-1]
    judge = "The host" if seat == HOST else seat
    if name == "draw":
        yield Line(f"The clue, for {length} letters: “{clue}”", laws.CLUE)
    elif result == "passed":
        yield Line(f"{player} passes. The answer was {answer}.", laws.WRONG, reveals=ANSWER)
    elif result == "right":
        yield Line(f"{player} answers {given}. Right{points}!", laws.RIGHT, reveals=ANSWER)
    elif name == "answer":
        yield Line(
            f"{player} answers {given}, but the book says {answer}. Is it a synonym?",
            laws.SYNONYM,
            reveals=ANSWER,
        )
    elif result == "wrong":
        yield Line(
            f"{judge} does not accept {given} for {answer}, so the turn ends.", laws.WRONG, reveals=ANSWER
        )
    else:
        yield Line(f"{judge} accepts {given} for {answer}.", laws.SYNONYM, reveals=ANSWER)
        if result == "synonym":
            yield Line(f"{given} counts as right{points}.", laws.RIGHT, reveals=ANSWER)


def _writing(rules: "CrosscheckRules", before: State, after: State, points: str) -> Iterator[Line]:
    laid, layout = after.words[-1], rules._layout(before)
    where = named((laid.row, laid.col))
    if len(laid.word) == 1:
        yield Line(f"{laid.seat} adds the letter {laid.word} at {where}{points}.", laws.FREE_LETTER)
    else:
        rule = laws.FIRST_WORD if layout.must_open(laid.seat) else laws.PLACE
        yield Line(f"{laid.seat} writes {laid.word} {WAYS[laid.direction]} from {where}.", rule)
        if shared := [layout.letters[square] for square in laid.span.squares if square in layout.letters]:
            yield Line(f"It shares {listed(shared)}.", laws.SHARED)
    if made := [run.word for run in layout.runs(laid.span, laid.word) if run.squares != laid.span.squares]:
        yield Line(f"That makes {listed(made)}.", laws.CROSS_WORDS)
    if after.first_home != before.first_home:
        bonus = "" if rules.victory == "home" else f", for {CHAIN_POINTS} points"
        yield Line(f"{after.first_home} has an unbroken chain from bar to base{bonus}!", laws.CHAIN)


def _result(outcome: Any) -> str:
    if outcome.reason == "stalemate":
        return "Nothing more fits on the board, so nobody gets home."
    if not outcome.winners:
        return "Nobody got home."
    who = f"{listed(outcome.winners)} {'share the win' if len(outcome.winners) > 1 else 'wins'}"
    if not outcome.scores:
        return f"{who} the race home!"
    best = max(outcome.scores.values())
    return f"{who} with {best} point{'' if best == 1 else 's'}."


def caption(view: Any) -> str:
    """Who does what next, or how it ended."""
    if view.outcome:
        opening = {"time_up": "Time is up. ", "ended": "Ended early. "}.get(view.outcome.reason, "")
        return opening + _result(view.outcome)
    return ("Last round. " if view.out_of_time else "") + _next(view)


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
        "roll": f"Enter the roll for {player}.",
        "draw": f"Enter a clue for an answer of {view.roll} letters.",
        "answer": f"{player}: answer the clue in {view.roll} letters.",
        "block": f"{player}: block a square.",
        "letter": f"{player}: add a free letter that makes a word.",
    }[view.phase]
