"""Small games that each show one thing about the core, and a clock that the tests wind by hand."""

from typing import Literal, NamedTuple

import crosswidgets as cw
from crosswidgets.play import clock

from .examples import Nim


class FakeTime:
    def __init__(self, monkeypatch):
        self.seconds = 1000.0
        monkeypatch.setattr(clock, "now", lambda: self.seconds)

    def passes(self, seconds):
        self.seconds += seconds


class Rolls(NamedTuple):
    players: tuple[str, ...]
    rolls: tuple[int, ...] = ()
    thrown: bool = False


class Dicing(cw.Rules):
    """Take turns to throw a die."""

    throws: int = 6

    def setup(self, players):
        return Rolls(players)

    def waiting(self, state):
        return [cw.CHANCE if state.thrown else state.players[len(state.rolls) % len(state.players)]]

    def allowed(self, state, seat):
        return ["roll" if seat == cw.CHANCE else "throw"]

    def chance(self, state, rng):
        return cw.Move("roll", {"value": rng.randint(1, 6)})

    @cw.move(public=True)
    def throw(self, state, seat):
        return state._replace(thrown=True)

    @cw.move(public=True)
    def roll(self, state, seat, value: Literal[1, 2, 3, 4, 5, 6]):
        return state._replace(thrown=False, rolls=(*state.rolls, value))

    def view(self, state, seat):
        return {"rolls": state.rolls}

    def outcome(self, state):
        return (
            cw.Outcome("done", scores={"all": sum(state.rolls)}) if len(state.rolls) == self.throws else None
        )


class TimedNim(Nim):
    """One minute for the whole game."""

    def clock(self, state):
        return cw.Timer("game", 60, expires="time_up")

    @cw.move(by=cw.HOST, optional=True)
    def time_up(self, state, seat):
        return state._replace(stones=-1)

    def outcome(self, state):
        return cw.Outcome("time_up") if state.stones < 0 else super().outcome(state)


class Said(NamedTuple):
    players: tuple[str, ...]
    words: tuple[str, ...] = ()


SPELLING = cw.Rule("spelling", "Say real words.")


class Saying(cw.Rules):
    """Anyone says any word, under a referee that dislikes x and doubts q."""

    def setup(self, players):
        return Said(players)

    def waiting(self, state):
        return state.players

    def judge(self, state, seat, word):
        if "x" in word or "q" in word:
            raise cw.IllegalMove(
                SPELLING, "The referee objects.", f"{word} looks wrong.", doubtful="q" in word
            )

    @cw.move(public=True, referee=judge)
    def say(self, state, seat, word: str):
        cw.require(word not in state.words, "Say a new word.")
        return state._replace(words=(*state.words, word))

    def view(self, state, seat):
        return {"words": state.words}


def take(game, *counts):
    for count in counts:
        game.play(game.waiting[0], "take", count=count)
    return game


def throw(game, times=1):
    for _ in range(times):
        game.play(game.waiting[0], "throw")
    return game


def take_one(view, prompts, rng):
    return cw.Move("take", {"count": 1}, why="One is enough.")


def run_cell(game):
    """The game that a game's own Python makes."""
    names = {type(game.rules).__name__: type(game.rules)}
    exec(game.to_python(), names)
    return names["game"]
