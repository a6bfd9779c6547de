"""`cw.Frozen` must do wherever a NamedTuple does."""

import subprocess
import sys
from inspect import getsource
from typing import Literal

import pandas as pd
import pytest

import crosswidgets as cw
from crosswidgets.core.shapes import plain
from crosswidgets.simulation.packing import pack


class Pile(cw.Frozen):
    players: tuple[str, ...]
    taken: list[int] = []  # noqa: RUF012
    stones: int = 5

    @property
    def player(self):
        return self.players[len(self.taken) % 2]


class Nim(cw.Rules):
    seats = (2, 2)

    def setup(self, players):
        return Pile(players)

    def waiting(self, state):
        return [state.player]

    @cw.move(public=True)
    def take(self, state, seat, count: Literal[1, 2]):
        state.taken.append(count)
        cw.require(count <= state.stones, "There are not so many.")
        return state._replace(stones=state.stones - count)

    def view(self, state, seat):
        return state

    def outcome(self, state):
        return None if state.stones else cw.Outcome(f"{sum(state.taken)} taken", [state.player])


def test_it_reads_as_a_named_tuple():
    pile = Pile(("Ada",))
    players, taken, stones = pile
    assert (players, taken, stones) == pile == pile[:] and pile != pile._replace(stones=4)
    assert plain([pile]) == [{"players": ["Ada"], "taken": [], "stones": 5}]
    assert pd.DataFrame([pile, pile._replace(stones=1)])["stones"].tolist() == [5, 1]
    assert {Pile((), ()): 1}[(), (), 5] == 1
    with pytest.raises(TypeError, match="stone"):
        pile._replace(stone=4)
    with pytest.raises(AttributeError):
        pile.stones = 4


def test_a_list_inside_is_copied_for_each_move_and_a_position_can_be_staged():
    game = Nim().start(["Ada", "Ben"], position={"stones": 3})
    game.play("Ada", "take", count=2)
    with pytest.raises(cw.IllegalMove):
        game.play("Ben", "take", count=2)
    assert (game.view().taken, game.view().stones) == ([2], 1)
    game.undo()
    assert game.view().taken == []
    assert cw.check_game(Nim(), 2, games=3)
    assert {row["reason"] for row in cw.simulate(Nim(), 2, games=20).rows} == {"5 taken"}


def test_one_from_a_notebook_reaches_another_process():
    cell = {"__name__": "a_cell", "cw": cw, "Literal": Literal}
    exec(getsource(Pile) + getsource(Nim), cell)
    play = "print(cw.simulate(unpack(sys.stdin.buffer.read()), 2, games=5).rows)"
    code = f"import sys, crosswidgets as cw; from crosswidgets.simulation.packing import unpack; {play}"
    there = subprocess.run([sys.executable, "-c", code], input=pack(cell["Nim"]()), capture_output=True)
    assert there.stdout.decode().strip() == str(cw.simulate(Nim(), 2, games=5).rows), there.stderr
