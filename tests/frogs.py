from typing import Literal, NamedTuple

import crosswidgets as cw

Pad = Literal[*range(16)]


class Pond(NamedTuple):
    players: tuple[str, ...]  # whoever moves next comes first
    frogs: dict
    thrown: bool = False
    die: int | None = None


class Frogs(cw.Rules):
    """Throw the die and hop that far. Land on two of the other player's frogs to win."""

    seats = (2, 2)

    def setup(self, players):
        return Pond(players, dict.fromkeys((0, 1, 2), players[0]) | dict.fromkeys((13, 14, 15), players[1]))

    def waiting(self, state):
        return [cw.CHANCE] if state.thrown and not state.die else [state.players[0]]

    def allowed(self, state, seat):
        return ["roll"] if seat == cw.CHANCE else ["hop"] if state.die else ["throw"]

    @cw.move(public=True)
    def throw(self, state, seat):
        """Throw the die."""
        return state._replace(thrown=True)

    @cw.move(public=True)
    def roll(self, state, seat, value: Literal[1, 2, 3]):
        return state._replace(die=value)

    @cw.move(public=True)
    def hop(self, state, seat, frog: Pad, pad: Pad):
        """Hop with a frog."""
        distance = abs(frog // 4 - pad // 4) + abs(frog % 4 - pad % 4)
        cw.require(state.frogs.get(frog) == seat, "Only your own frogs hop for you.")
        cw.require(distance == state.die, "Count the die's steps along rows and columns.")
        cw.require(state.frogs.get(pad) != seat, "Two of your frogs cannot share a pad.")
        others = {place: owner for place, owner in state.frogs.items() if place != frog}
        return Pond(state.players[::-1], others | {pad: seat})

    def view(self, state, seat):
        return {"pads": [state.frogs.get(pad, "") for pad in range(16)], "die": state.die}

    def picture(self, view):
        return [
            cw.parts.Grid(view.pads, columns=4, move="hop", arg=("frog", "pad")),
            cw.parts.Die(view.die, move="throw"),
            cw.parts.Track(3, {seat: view.pads.count(seat) - 1 for seat in view.players}, label="Lives"),
        ]

    def outcome(self, state):
        caught = list(state.frogs.values()).count(state.players[0]) < 2
        return cw.Outcome("two_caught", winners=[state.players[1]]) if caught else None
