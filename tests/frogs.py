from typing import Literal, NamedTuple

import crosswidgets as cw

Pad = Literal[*range(16)]


class Pond(NamedTuple):
    players: tuple[str, ...]  # whoever moves next comes first
    pads: tuple[str, ...]  # whose frog sits on each, if any
    thrown: bool = False
    die: int | None = None


class Frogs(cw.Rules):
    """Throw the die and hop that far. Land on two of the other player's frogs to win."""

    seats = (2, 2)

    def setup(self, players):
        return Pond(players, (players[0],) * 3 + ("",) * 10 + (players[1],) * 3)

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
        cw.require(state.pads[frog] == seat, "Only your own frogs hop for you.")
        cw.require(distance == state.die, "Count the die's steps along rows and columns.")
        cw.require(state.pads[pad] != seat, "Two of your frogs cannot share a pad.")
        pads = tuple({frog: "", pad: seat}.get(place, owner) for place, owner in enumerate(state.pads))
        return Pond(state.players[::-1], pads)

    def view(self, state, seat):
        return {"pads": state.pads, "die": state.die}

    def picture(self, view):
        return [
            cw.parts.Grid(view.pads, columns=4, move="hop", arg=("frog", "pad")),
            cw.parts.Die(view.die, move="throw"),
            cw.parts.Track(3, {seat: view.pads.count(seat) - 1 for seat in view.players}, label="Lives"),
        ]

    def outcome(self, state):
        caught = state.pads.count(state.players[0]) < 2
        return cw.Outcome("two_caught", winners=[state.players[1]]) if caught else None
