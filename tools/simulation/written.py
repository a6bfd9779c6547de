"""Games as the guide has a class write them, for the benchmarks. The engine knows nothing of any of them."""

from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

import crosswidgets as cw

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def result_of(cells: Sequence[str]) -> cw.Outcome | None:
    for a, b, c in LINES:
        if cells[a] and cells[a] == cells[b] == cells[c]:
            return cw.Outcome("three_in_a_row", winners=[cells[a]])
    return cw.Outcome("draw") if all(cells) else None


class Squares(NamedTuple):
    players: tuple[str, ...]
    cells: tuple[str, ...] = ("",) * 9
    turn: int = 0


class TicTacToe(cw.Rules):
    seats = (2, 2)

    def setup(self, players: tuple[str, ...]) -> Squares:
        return Squares(players)

    def waiting(self, state: Squares) -> list[str]:
        return [state.players[state.turn % 2]]

    @cw.move(public=True)
    def mark(self, state: Squares, seat: str, square: Literal[0, 1, 2, 3, 4, 5, 6, 7, 8]) -> Squares:
        cw.require(not state.cells[square], "That square is taken.")
        cells = (*state.cells[:square], seat, *state.cells[square + 1 :])
        return state._replace(cells=cells, turn=state.turn + 1)

    def view(self, state: Squares, seat: str | None) -> dict[str, Any]:
        return {"cells": state.cells}

    def outcome(self, state: Squares) -> cw.Outcome | None:
        return result_of(state.cells)


class InPlace(cw.Rules):
    """The same game as a beginner writes it: a dict that holds a list, both changed in place."""

    seats = (2, 2)

    def setup(self, players: tuple[str, ...]) -> dict[str, Any]:
        return {"players": players, "cells": [""] * 9, "turn": 0}

    def waiting(self, state: dict[str, Any]) -> list[str]:
        return [state["players"][state["turn"] % 2]]

    @cw.move(public=True)
    def mark(self, state: dict[str, Any], seat: str, square: Literal[0, 1, 2, 3, 4, 5, 6, 7, 8]) -> Any:
        cw.require(not state["cells"][square], "That square is taken.")
        state["cells"][square] = seat
        state["turn"] += 1
        return state

    def view(self, state: dict[str, Any], seat: str | None) -> dict[str, Any]:
        return {"cells": state["cells"]}

    def outcome(self, state: dict[str, Any]) -> cw.Outcome | None:
        return result_of(state["cells"])


class Cups(NamedTuple):
    order: tuple[str, ...]
    counts: dict[str, int]
    cups: dict[str, Any]
    bid: tuple[int, int] | None = None


class LiarsDice(cw.Rules):
    """A bid is one of 180 pairs, and the state holds dicts."""

    seats = (2, 6)

    def setup(self, players: tuple[str, ...]) -> Cups:
        return Cups(players, dict.fromkeys(players, 5), {})

    def waiting(self, state: Cups) -> list[str]:
        return [state.order[0]] if state.cups else [cw.CHANCE]

    def allowed(self, state: Cups, seat: str) -> list[str]:
        return ["shake"] if seat == cw.CHANCE else ["bid", "liar"]

    def chance(self, state: Cups, rng: Random) -> cw.Move:
        cups = {who: [rng.randint(1, 6) for _ in range(state.counts[who])] for who in state.order}
        return cw.Move("shake", {"cups": cups})

    @cw.move
    def shake(self, state: Cups, seat: str, cups: dict[str, Any]) -> Cups:
        return state._replace(cups=cups)

    @cw.move(public=True)
    def bid(self, state: Cups, seat: str, count: Literal[*range(1, 31)], face: Literal[*range(1, 7)]) -> Cups:  # type: ignore[valid-type]
        cw.require(count <= sum(state.counts.values()), "There are not that many dice.")
        cw.require(not state.bid or (count, face) > state.bid, "Raise the count, or the face.")
        return state._replace(bid=(count, face), order=state.order[1:] + state.order[:1])

    @cw.move(public=True)
    def liar(self, state: Cups, seat: str) -> Cups:
        cw.require(state.bid, "Nobody has bid yet.")
        count, face = state.bid or (0, 0)
        loser = seat if sum(cup.count(face) for cup in state.cups.values()) >= count else state.order[-1]
        counts, at = state.counts | {loser: state.counts[loser] - 1}, state.order.index(loser)
        return Cups(tuple(who for who in state.order[at:] + state.order[:at] if counts[who]), counts, {})

    def view(self, state: Cups, seat: str | None) -> dict[str, Any]:
        return {"cup": state.cups.get(seat or ""), "counts": state.counts, "bid": state.bid}

    def outcome(self, state: Cups) -> cw.Outcome | None:
        return cw.Outcome("last_standing", winners=state.order) if len(state.order) == 1 else None


class Pawns(NamedTuple):
    players: tuple[str, ...]
    cells: tuple[int, ...] = (1,) * 8 + (0,) * 48 + (-1,) * 8
    side: int = 1


class Race(cw.Rules):
    """Pawns on a chessboard. A move is one of 64 x 64 pairs of squares, of which about twenty are legal."""

    seats = (2, 2)

    def setup(self, players: tuple[str, ...]) -> Pawns:
        return Pawns(players)

    def waiting(self, state: Pawns) -> list[str]:
        return [state.players[state.side < 0]]

    @cw.move(public=True)
    def advance(self, state: Pawns, seat: str, start: Literal[*range(64)], end: Literal[*range(64)]) -> Pawns:  # type: ignore[valid-type]
        cw.require(state.cells[start] == state.side, "Move one of your own pawns.")
        cw.require(end // 8 - start // 8 == state.side and abs(end % 8 - start % 8) <= 1, "Go one row on.")
        cw.require(state.cells[end] != state.side, "One of your own pawns is there.")
        cells = list(state.cells)
        cells[start], cells[end] = 0, state.side
        return state._replace(cells=tuple(cells), side=-state.side)

    def view(self, state: Pawns, seat: str | None) -> dict[str, Any]:
        return {"cells": state.cells}

    def outcome(self, state: Pawns) -> cw.Outcome | None:
        if 1 in state.cells[56:] or -1 in state.cells[:8] or state.side not in state.cells:
            return cw.Outcome("across", winners=[state.players[state.side > 0]])
        return None


class Pits(NamedTuple):
    players: tuple[str, ...]
    pits: tuple[int, ...] = ((4,) * 6 + (0,)) * 2
    side: int = 0


class Kalah(cw.Rules):
    """The game that was written last, and that nothing was tuned to."""

    seats = (2, 2)

    def setup(self, players: tuple[str, ...]) -> Pits:
        return Pits(players)

    def waiting(self, state: Pits) -> list[str]:
        return [state.players[state.side]]

    @cw.move(public=True)
    def sow(self, state: Pits, seat: str, pit: Literal[0, 1, 2, 3, 4, 5]) -> Pits:
        pits, place, store = list(state.pits), 7 * state.side + pit, 7 * state.side + 6
        cw.require(pits[place], "That pit is empty.")
        seeds, pits[place] = pits[place], 0
        while seeds:
            place = (place + 1) % 14
            if place != (store + 7) % 14:
                pits[place], seeds = pits[place] + 1, seeds - 1
        return state._replace(pits=tuple(pits), side=state.side if place == store else 1 - state.side)

    def view(self, state: Pits, seat: str | None) -> dict[str, Any]:
        return {"pits": state.pits}

    def outcome(self, state: Pits) -> cw.Outcome | None:
        if any(state.pits[:6]) and any(state.pits[7:13]):
            return None
        scores = dict(zip(state.players, (sum(state.pits[:7]), sum(state.pits[7:])), strict=True))
        return cw.Outcome("empty_side", [who for who in scores if scores[who] > 24], scores)
