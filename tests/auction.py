from typing import Literal, NamedTuple

import crosswidgets as cw


class Table(NamedTuple):
    points: dict
    hands: dict
    bids: dict
    shown: dict


class Auction(cw.Rules):
    """Everyone bids a card in secret. The highest bid that nobody matches scores the lowest bid."""

    seats = (2, 4)

    def setup(self, players):
        return Table(dict.fromkeys(players, 0), hands={}, bids={}, shown={})

    def waiting(self, state):
        return [seat for seat in state.points if seat not in state.bids] if state.hands else [cw.CHANCE]

    def allowed(self, state, seat):
        return ["deal"] if seat == cw.CHANCE else ["bid"]

    def chance(self, state, rng):
        hands = {seat: sorted(rng.sample(range(1, 10), 3)) for seat in state.points}
        return cw.Move("deal", {"hands": hands})

    @cw.move
    def deal(self, state, seat, hands: dict[str, tuple[int, ...]]):
        cw.require(hands.keys() == state.points.keys(), "Everyone is dealt a hand.")
        return state._replace(hands=hands)

    @cw.move
    def bid(self, state, seat, card: Literal[*range(1, 10)]):
        cw.require(card in state.hands[seat], "Bid a card from your hand.")
        bids = state.bids | {seat: card}
        if len(bids) < len(state.points):
            return state._replace(bids=bids)
        cards = list(bids.values())
        best = max([bid for bid in cards if cards.count(bid) == 1], default=None)
        points = {who: had + min(cards) * (bids[who] == best) for who, had in state.points.items()}
        hands = {who: tuple(kept for kept in hand if kept != bids[who]) for who, hand in state.hands.items()}
        return Table(points, hands, bids={}, shown=bids)

    def view(self, state, seat):
        return {"hand": state.hands.get(seat), "points": state.points, "shown": state.shown}

    def picture(self, view):
        return [
            cw.parts.Score(view.points, label="Points"),
            view.shown and cw.parts.Score(view.shown, label="Last bids"),
            view.hand and cw.parts.Hand(view.hand, move="bid"),
        ]

    def outcome(self, state):
        best = [seat for seat, points in state.points.items() if points == max(state.points.values())]
        return cw.Outcome("most_points", best, state.points) if () in state.hands.values() else None
