"""`check_game` finds the usual mistakes, and passes sound games."""

import random

import pytest

import crosswidgets as cw

from ..core_games import Dicing
from ..examples import LongClues, Nim, Treasure


class Stuck(Nim):
    def take(self, state, seat, count):
        cw.require(state.stones != 11, "Nobody takes from eleven.")
        return super().take(state, seat, count)


class Endless(Nim):
    def take(self, state, seat, count):
        return state._replace(turn=state.turn + 1)


class InPlace(Treasure):
    def setup(self, players):
        return super().setup(players)._replace(dug=[])

    def dig(self, state, seat, square):
        if state.treasure is not None:
            state.dug.append(square)
        return state


class HiddenRandom(Nim):
    def setup(self, players):
        return super().setup(players)._replace(stones=random.randint(15, 15))


class OwnDice(Dicing):
    def chance(self, state, rng, dice=random.Random(1)):  # noqa: B008
        return super().chance(state, dice)


class Crashing(Nim):
    def take(self, state, seat, count):
        return super().take(state, seat, count)._replace(turn=state.turn + 1 + 0 // (state.stones - 12))


class CrashingOnTyped(Nim):
    def take(self, state, seat, count: int):
        return super().take(state, seat, (1, 2, 3)[count])


class CrashingPicture(Nim):
    def picture(self, view):
        return view.pebbles


class Leaking(Treasure):
    def dig(self, state, seat, square):
        cw.require(state.dug or square != state.treasure, "Nobody finds it at once.")
        return super().dig(state, seat, square)


class Overpromising(Nim):
    @cw.move(choices=lambda self, state, seat: {"count": [1, 3]}, exact=True)
    def take(self, state, seat, count):
        return super().take(state, seat, count)


class ByNumber(Nim):
    def waiting(self, state):
        return [state.turn % 2]


class Misspelt(Nim):
    def picture(self, view):
        return cw.parts.Grid("abc", move="tkae")


class OneName(Nim):
    def waiting(self, state):
        return super().waiting(state)[0]


@pytest.mark.parametrize(
    "rules", [Nim(), Treasure(), Dicing(), InPlace(), OneName(), LongClues(size="express")], ids=repr
)
def test_a_sound_game_passes(rules):
    report = cw.check_game(rules, 2, games=15 if rules.front_end.is_generic else 3)
    assert report and repr(report).startswith("✓")


@pytest.mark.parametrize(
    ("rules", "kind", "words", "moves"),
    [
        (Stuck(), "stuck", "has no legal move", 2),
        (Endless(), "endless", "never ends", 0),
        (HiddenRandom(), "random", "hidden random call", 0),
        (OwnDice(), "random", "chance() has a hidden random call", 1),
        (Crashing(), "crash", "in take: return super()", 2),
        (CrashingOnTyped(), "crash", "IndexError", 1),
        (CrashingPicture(), "crash", "no 'pebbles'", 0),
        (Leaking(), "leak", "leaks through the moves on offer", 1),
        (Overpromising(stones=5), "refused", "offered, then refused", 2),
        (ByNumber(), "crash", "list of seats, not int", 0),
        (Misspelt(), "crash", "Did you mean 'take'", 0),
    ],
    ids=lambda value: type(value).__name__ if isinstance(value, cw.Rules) else "",
)
def test_a_mistake_is_named_with_the_shortest_way_there(rules, kind, words, moves):
    report = cw.check_game(rules, 2, games=15, max_moves=50)
    assert not report and words in repr(report)
    assert [(problem.kind, len(problem.moves)) for problem in report.problems] == [(kind, moves)]


def test_the_listed_calls_lead_to_the_problem():
    game = Stuck().start(["<b>", "Ben"])
    report = cw.check_game(Stuck(), game.players, games=15)
    for line in repr(report).splitlines():
        if line.strip().startswith("game.play"):
            exec(line.strip(), {"game": game, "cw": cw})
    assert game.prompts(game.waiting[0]) == [] and "<b>" not in report._repr_html_()
