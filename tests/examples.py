"""Three games as a class would write them: a plain one, one with a secret, and a house rule."""
# ruff: noqa: RET503

from typing import Literal, NamedTuple

import crosswidgets as cw


class Pile(NamedTuple):
    players: tuple[str, ...]
    stones: int
    turn: int = 0


class Nim(cw.Rules):
    stones: int = 15  # an option: Nim(stones=21)

    def setup(self, players):
        return Pile(players, self.stones)

    def waiting(self, state):
        return [state.players[state.turn % len(state.players)]]

    @cw.move
    def take(self, state, seat, count: Literal[1, 2, 3]):
        """Take one, two or three stones."""
        cw.require(count <= state.stones, "There are not that many stones left.")
        return state._replace(stones=state.stones - count, turn=state.turn + 1)

    def view(self, state, seat):
        return {"stones": state.stones}

    def outcome(self, state):
        if state.stones == 0:
            last = state.players[(state.turn - 1) % len(state.players)]
            return cw.Outcome("last_stone", winners=[last])


class Hunt(NamedTuple):
    players: tuple[str, ...]
    treasure: int | None = None
    dug: tuple[int, ...] = ()


Square = Literal[0, 1, 2, 3, 4, 5, 6, 7, 8]
FRESH_GROUND = cw.Rule("fresh-ground", "Dig where nobody has dug.")


class Treasure(cw.Rules):  # chance, a secret, phases and a drawn board
    seats = (2, 4)  # fewest and most players

    def setup(self, players):
        return Hunt(players)

    def waiting(self, state):
        if state.treasure is None:
            return [cw.CHANCE]
        return [state.players[len(state.dug) % len(state.players)]]

    def allowed(self, state, seat):  # which moves a waiting seat has now; by default, all
        return ["bury"] if seat == cw.CHANCE else ["dig"]

    def chance(self, state, rng):
        return cw.Move("bury", {"square": rng.choice(range(9))})

    @cw.move
    def bury(self, state, seat, square: Square):
        return state._replace(treasure=square)

    @cw.move(public=True)  # otherwise only the mover sees its arguments in the log
    def dig(self, state, seat, square: Square):
        cw.require(square not in state.dug, FRESH_GROUND)
        return state._replace(dug=(*state.dug, square))

    def view(self, state, seat):
        return {"dug": state.dug}

    def picture(self, view):  # sees a view, so it cannot leak
        return cw.parts.Grid(["X" if n in view.dug else "" for n in range(9)], columns=3, move="dig")

    def outcome(self, state):
        if state.treasure in state.dug:
            return cw.Outcome("found", winners=[state.players[(len(state.dug) - 1) % len(state.players)]])


class LongClues(cw.CrossClues):  # a house rule is a subclass
    @cw.move
    def clue(self, state, seat, card, word):
        cw.require(word is None or len(word) >= 5, "Clues need five letters or more.")
        return super().clue(state, seat, card, word)
