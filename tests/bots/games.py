"""Small games, each with another kind of secret."""
# ruff: noqa: RET503

import hashlib
from typing import Annotated, Literal, NamedTuple

import crosswidgets as cw


class Prizes(cw.Rules):
    """Both bid a card at once for a prize that is turned up. Unlike in Auction, the order matters."""

    seats = (2, 2)

    def setup(self, players):
        hands, points = dict.fromkeys(players, (1, 2, 3, 4, 5)), dict.fromkeys(players, 0)
        return {"hands": hands, "points": points, "bids": {}, "left": (1, 2, 3, 4, 5), "prize": None}

    def waiting(self, state):
        return (
            [seat for seat in state["hands"] if seat not in state["bids"]] if state["prize"] else [cw.CHANCE]
        )

    def chance(self, state, rng):
        return cw.Move("turn", {"prize": rng.choice(state["left"])})

    @cw.move(by=cw.CHANCE, public=True)
    def turn(self, state, seat, prize: range(1, 6)):
        return state | {"prize": prize, "left": tuple(each for each in state["left"] if each != prize)}

    @cw.move
    def bid(self, state, seat, card: range(1, 6)):
        cw.require(card in state["hands"][seat], "Bid a card from your hand.")
        bids = state["bids"] | {seat: card}
        if len(bids) < 2:
            return state | {"bids": bids}
        won = {who: state["prize"] * (bid > min(bids.values())) for who, bid in bids.items()}
        hands = {who: tuple(c for c in hand if c != bids[who]) for who, hand in state["hands"].items()}
        points = {who: had + won[who] for who, had in state["points"].items()}
        return state | {"hands": hands, "points": points, "bids": {}, "prize": None}

    def view(self, state, seat):
        return {name: state[name] for name in ("hands", "points", "prize", "left")}

    def outcome(self, state):
        if not (state["left"] or state["prize"]):
            points = state["points"]
            return cw.Outcome("points", [who for who in points if points[who] == max(points.values())])


class Code(NamedTuple):
    players: tuple
    code: tuple = ()
    guess: tuple = ()


class Mastermind(cw.Rules):
    """What a guess scores is told only in the log."""

    def setup(self, players):
        return Code(players)

    def waiting(self, state):
        return state.players[:1] if state.code else [cw.CHANCE]

    def chance(self, state, rng):
        return cw.Move("hide", {"code": rng.choices(range(4), k=3)})

    @cw.move(by=cw.CHANCE)
    def hide(self, state, seat, code: tuple[int, ...]):
        return state._replace(code=code)

    @cw.move(public=True)
    def guess(self, state, seat, a: range(4), b: range(4), c: range(4)):
        cw.say(f"{sum(x == y for x, y in zip(state.code, (a, b, c), strict=True))} in place.")
        return state._replace(guess=(a, b, c))

    def view(self, state, seat):
        return {"code": state.code if seat == "Referee" else None}

    def outcome(self, state):
        if state.code and state.guess == state.code:
            return cw.Outcome("cracked", state.players[:1])


class Flop(cw.Rules):
    """A card is turned up from those that nobody holds, by a move that would take any."""

    def setup(self, players):
        return {"players": players, "hands": {}, "up": None}

    def waiting(self, state):
        return state["players"][:1] if state["up"] else [cw.CHANCE]

    def allowed(self, state, seat):
        return ["rest"] if seat != cw.CHANCE else ["turn"] if state["hands"] else ["deal"]

    def chance(self, state, rng):
        deck = [card for card in "JQKA" if card not in state["hands"].values()]
        if state["hands"]:
            return cw.Move("turn", {"card": rng.choice(deck)})
        rng.shuffle(deck)
        return cw.Move("deal", {"hands": dict(zip(state["players"], deck, strict=False))})

    @cw.move
    def deal(self, state, seat, hands: dict):
        return state | {"hands": hands}

    @cw.move(public=True)
    def turn(self, state, seat, card: str):
        return state | {"up": card}

    @cw.move(public=True)
    def rest(self, state, seat):
        return state

    def view(self, state, seat):
        return {"card": state["hands"].get(seat), "up": state["up"]}


class GuessNumber(cw.Rules):
    """The secret is an option."""

    answer: int = 3

    def setup(self, players):
        return players, ()

    def waiting(self, state):
        return [state[0][len(state[1]) % len(state[0])]]

    @cw.move(public=True)
    def guess(self, state, seat, number: range(10)):
        cw.require(number not in state[1], "That has been tried.")
        return state[0], (*state[1], number)

    def view(self, state, seat):
        return {"tried": {number: number < self.answer for number in state[1]}}

    def outcome(self, state):
        if self.answer in state[1]:
            return cw.Outcome("found", [state[0][(len(state[1]) - 1) % len(state[0])]])


class Doors(cw.Rules):
    """The secret is an option that views are denied."""

    prize: Annotated[Literal["left", "middle", "right"], cw.Option("Prize", public=False)] = "left"

    def setup(self, players):
        return players, None

    def waiting(self, state):
        return state[0][:1]

    @cw.move(public=True)
    def open(self, state, seat, door: Literal["left", "middle", "right"]):
        return state[0], door

    def outcome(self, state):
        return state[1] and cw.Outcome("opened", state[0][:1] if state[1] == self.prize else state[0][1:])


class Sealed(NamedTuple):
    players: tuple
    seal: str = ""
    picked: int = 0


class Digest(cw.Rules):
    """All see a digest of chance's number, which no change of a draw can be steered towards."""

    def setup(self, players):
        return Sealed(players)

    def waiting(self, state):
        return state.players[:1] if state.seal else [cw.CHANCE]

    def chance(self, state, rng):
        return cw.Move("seal", {"number": rng.randrange(10**9)})

    @cw.move(by=cw.CHANCE)
    def seal(self, state, seat, number: int):
        return state._replace(seal=hashlib.sha1(str(number).encode()).hexdigest())

    @cw.move(public=True)
    def pick(self, state, seat, box: Literal[1, 2, 3]):
        return state._replace(picked=box)

    def view(self, state, seat):
        return {"seal": state.seal}

    def outcome(self, state):
        if state.picked:
            return cw.Outcome("picked", state.players[:1] if state.picked == 2 else state.players[1:])


class HelpedDigest(Digest):
    def imagine_state(self, view, rng):
        return Sealed(view.players, view.seal)


class Mines(cw.Rules):
    """Chance hides boats on a large sea, and each shot is told only "hit" or "miss"."""

    def setup(self, players):
        return {"players": players, "boats": (), "shots": {}}

    def waiting(self, state):
        return [state["players"][len(state["shots"]) % 2]] if state["boats"] else [cw.CHANCE]

    def chance(self, state, rng):
        return cw.Move("hide", {"boats": rng.sample([(r, c) for r in range(8) for c in range(8)], 16)})

    @cw.move(by=cw.CHANCE)
    def hide(self, state, seat, boats: tuple[tuple[int, int], ...]):
        return state | {"boats": boats}

    @cw.move(public=True)
    def shoot(self, state, seat, row: range(8), col: range(8)):
        cw.require(8 * row + col not in state["shots"], "Shoot somewhere new.")
        state["shots"][8 * row + col] = "hit" if (row, col) in state["boats"] else "miss"
        return state

    def view(self, state, seat):
        return {"shots": state["shots"]}

    def outcome(self, state):
        if list(state["shots"].values()).count("hit") == 16:
            return cw.Outcome("sunk", [state["players"][1 - len(state["shots"]) % 2]])


class Memory(cw.Rules):
    """A shuffle with pairs in it, of which only the last two cards that were turned can be seen."""

    def setup(self, players):
        return {"players": players, "cards": [], "up": [], "turns": 0}

    def waiting(self, state):
        return [state["players"][state["turns"] // 2 % 2]] if state["cards"] else [cw.CHANCE]

    def chance(self, state, rng):
        cards = [*range(1, 9)] * 2
        rng.shuffle(cards)
        return cw.Move("lay", {"cards": cards})

    @cw.move(by=cw.CHANCE)
    def lay(self, state, seat, cards: list[int]):
        return state | {"cards": cards}

    @cw.move(public=True)
    def turn(self, state, seat, place: range(16)):
        return state | {"up": [*state["up"][-1:], place], "turns": state["turns"] + 1}

    def view(self, state, seat):
        return {"cards": [card if n in state["up"] else None for n, card in enumerate(state["cards"])]}

    def outcome(self, state):
        return cw.Outcome("tired") if state["turns"] == 30 else None


class GoFish(cw.Rules):
    """Hands of cards that are pairs of values, sorted, and passed between the players."""

    def setup(self, players):
        return {"players": list(players), "hands": {}, "pond": []}

    def waiting(self, state):
        return state["players"][:1] if state["hands"] else [cw.CHANCE]

    def chance(self, state, rng):
        return cw.Move("deal", {"deck": rng.sample([(n, suit) for n in range(1, 10) for suit in "CDHS"], 36)})

    @cw.move(by=cw.CHANCE)
    def deal(self, state, seat, deck: list[tuple[int, str]]):
        return state | {
            "hands": {who: [deck.pop() for _ in range(5)] for who in state["players"]},
            "pond": deck,
        }

    @cw.move(public=True)
    def ask(self, state, seat, rank: range(1, 10)):
        mine, theirs = (state["hands"][who] for who in state["players"][:2])
        cw.require(any(card[0] == rank for card in mine), "Ask for a rank that you hold.")
        given = [card for card in theirs if card[0] == rank]
        theirs[:] = [card for card in theirs if card not in given]
        mine += given or [state["pond"].pop()]
        return state | {"players": [*state["players"][1:], seat]}

    def view(self, state, seat):
        return {"hand": sorted(state["hands"].get(seat, ())), "pond": len(state["pond"])}

    def outcome(self, state):
        if state["hands"] and not (state["pond"] and all(state["hands"].values())):
            return cw.Outcome("most", [max(state["hands"], key=lambda who: len(state["hands"][who]))])
