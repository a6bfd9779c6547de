"""Games as newcomers write them either work, or say what to write."""
# ruff: noqa: RET503, RUF012

import random
import re
import traceback
from collections import defaultdict, deque
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

import numpy as np
import pytest

import crosswidgets as cw
from crosswidgets.core.states import copied, frozen
from crosswidgets.play.mistakes import describe
from crosswidgets.screens.messages import problem
from crosswidgets.screens.snapshot import snapshot

from ..class_games.connect_four import ConnectFour
from ..class_games.in_place import Noughts
from ..class_games.liars_dice import LiarsDice
from ..class_games.word_chain import WordChain
from ..examples import Nim

PAIR = ["Ada", "Ben"]


class Pig(cw.Rules):
    """A dict changed in place, no `return`, no `allowed`, and one seat where a list is due."""

    seats = 2

    def setup(self, players):
        return {"players": list(players), "points": defaultdict(int), "pot": 0, "thrown": False}

    def waiting(self, state):
        return cw.CHANCE if state["thrown"] else state["players"][0]

    def chance(self, state, rng):
        return cw.Move("roll", {"value": rng.randint(1, 6)})

    @cw.move(public=True)
    def throw(self, state, seat):
        state["thrown"] = True

    @cw.move(public=True)
    def roll(self, state, seat, value: range(1, 7)):
        state["thrown"] = False
        state["pot"] = 0 if value == 1 else state["pot"] + value
        if value == 1:
            cw.say(f"{state['players'][0]} rolls a one, and loses the pot.")
            state["players"].reverse()

    @cw.move(public=True)
    def hold(self, state, seat):
        state["points"][seat] += state["pot"]
        state["pot"] = 0
        state["players"].reverse()

    def view(self, state, seat):
        del state["thrown"]
        return state

    def outcome(self, state):
        for seat in state["players"]:
            if state["points"][seat] >= 15:
                return cw.Outcome("fifteen", seat)


class Player:
    def __init__(self, name):
        self.name, self.hand, self.tricks = name, [], 0


class Room:
    def __init__(self, names):
        self.people = deque(Player(name) for name in names)
        self.current = self.people[0]
        self.deck = list(range(8))
        self.names = dict.fromkeys(names).keys()  # Not even deepcopy can copy this.


class HighCard(cw.Rules):
    """Plain objects that point at each other, and a deal that changes the deck and its own argument."""

    def setup(self, players):
        return Room(players)

    def waiting(self, state):
        return [cw.CHANCE] if state.deck else [state.current.name]

    def chance(self, state, rng):
        rng.shuffle(state.deck)
        return cw.Move("deal", {"deck": state.deck})

    @cw.move
    def deal(self, state, seat, deck: list[int]):
        while deck:
            state.people[len(deck) % len(state.people)].hand.append(deck.pop())
        state.deck = []
        return state

    @cw.move(public=True)
    def lay(self, state, seat, card: Literal[range(8)]):
        cw.require(card in state.current.hand, "Lay a card that you hold.")
        state.current.hand.remove(card)
        state.current.tricks += card
        state.people.rotate()
        state.current = state.people[0]
        return state

    def view(self, state, seat):
        return {"hand": next((one.hand for one in state.people if one.name == seat), None)}

    def outcome(self, state):
        if not state.deck and not state.current.hand:
            return cw.Outcome("out", [max(state.people, key=lambda one: one.tricks).name])


class Lights(NamedTuple):
    players: tuple
    lit: np.ndarray


class LightsOut(cw.Rules):
    """An array that belongs to the class, inside a NamedTuple."""

    START = np.ones((2, 2), dtype=int)

    def setup(self, players):
        return Lights(players, self.START)

    def waiting(self, state):
        return state.players[:1]

    @cw.move
    def press(self, state, seat, row: [0, 1], col: (0, 1)):
        state.lit[row, col] ^= 1
        return state._replace(players=state.players[::-1])

    def view(self, state, seat):
        return {"lit": state.lit}

    def outcome(self, state):
        return None if state.lit.any() else cw.Outcome("dark", state.players[-1:])


GAMES = [ConnectFour, Noughts, LiarsDice, WordChain, Pig, HighCard, LightsOut]


def texts(game, viewer=None):
    return [line["text"] for line in snapshot(game, viewer)["log"]]


@pytest.mark.parametrize("rules", GAMES)
def test_drawing_undoing_and_saving_leave_the_game_as_it_was_played(rules, tmp_path):
    game = rules().start(PAIR, seed=3)
    states = []
    for _ in range(3):
        states.append(frozen(game.state))
        for viewer in None, *PAIR:
            snapshot(game, viewer, host=True)
        seat = game.waiting[0]
        move = cw.search(playouts=3)(game.view(seat), game.prompts(seat), Random(game.step))
        assert frozen(game.state) == states[-1]
        game.play(seat, move.name, **move.args)
    game.save(tmp_path / "game.json")
    assert frozen(cw.load(tmp_path / "game.json", rules=rules).state) == frozen(game.state) != states[0]
    while states:
        game.undo()
        assert frozen(game.state) == states.pop()
    assert frozen(rules().start(PAIR, seed=3).state) == frozen(game.state)


@pytest.mark.parametrize("rules", GAMES)
def test_it_simulates_and_passes_the_checks(rules):
    report = cw.check_game(rules(), PAIR, games=2)
    assert report, report
    assert "unfinished" not in {row["reason"] for row in cw.simulate(rules(), PAIR, games=4).rows}


def test_a_state_that_cannot_change_is_never_copied():
    @dataclass(frozen=True)
    class Fixed:
        cards: frozenset

    state = (Fixed(frozenset({(1, "a")})), range(3))
    game = ConnectFour().start(PAIR)
    assert copied(state) is state and game.state is game.state


def test_a_house_rule_may_change_a_bundled_games_state_in_place():
    class Bonus(cw.Crosscheck):
        @cw.move
        def throw(self, state, seat):
            state.scores[seat] += 1
            return super().throw(state, seat)

    game = Bonus().start(PAIR, seed=1)
    snapshot(game, host=True)
    game.play(seat := game.waiting[0], "throw")
    assert game.view().scores[seat] == 1
    game.undo()
    assert game.view().scores[seat] == 0


def test_the_checks_hold_the_bundled_games_to_leaving_states_alone(monkeypatch):
    view = cw.Crosscheck.view
    monkeypatch.setattr(cw.Crosscheck, "view", lambda *a: a[1].scores.update(x=len(a[1].scores)) or view(*a))
    assert [problem.kind for problem in cw.check_game(cw.Crosscheck(), 2, games=1).problems] == ["changed"]


def wreck(value):
    if isinstance(value, dict | list | tuple):
        for inner in list(value.values() if isinstance(value, dict) else value):
            wreck(inner)
        getattr(value, "clear", list)()


@pytest.mark.parametrize(
    ("rules", "players"), [(Noughts(), 2), (LiarsDice(dice=1), 2), (cw.Crosscurrent(), 5)]
)
def test_a_bot_that_changes_its_view_changes_nothing(rules, players):
    def vandal(view, prompts, rng):
        wreck([view[name] for name in view])
        return cw.random_bot(view, prompts, rng)

    wrecked, usual = (rules.start(players, seed=1, bots=bot) for bot in (vandal, "random"))
    wreck(list(vars(wrecked.view()).values()))
    assert usual.outcome and (wrecked.state, wrecked.view().history) == (usual.state, usual.view().history)


def test_a_position_fits_a_dataclass_and_keeps_its_lists():
    game = Noughts().start(PAIR, position={"board": [["Ada", "Ada", ""], [""] * 3, [""] * 3]})
    game.play("Ada", "mark", row=0, col=2)
    assert game.outcome.winners == ["Ada"]


@pytest.mark.parametrize("count", [7, -1, True, 2.0, "2"])
def test_a_range_refuses_what_is_not_in_it(count):
    class Ranged(Nim):
        def take(self, state, seat, count: range(1, 4)):
            return super().take(state, seat, count)

    with pytest.raises(cw.IllegalMove, match="count must be a whole number from 1 to 3"):
        Ranged().start(PAIR).play("Ada", "take", count=count)


def test_a_long_range_is_typed_and_bots_can_play_it():
    class Huge(Nim):
        def take(self, state, seat, count: range(5000, 10**12)):
            return state._replace(stones=0)

    assert Huge().start(PAIR).prompts("Ada")[0].inputs[0].kind == "number"
    assert Huge().start(PAIR, bots="random").outcome


def test_players_cannot_make_chances_move():
    game = Pig().start(PAIR)
    assert [prompt.move for prompt in game.prompts("Ada")] == ["throw", "hold"]
    with pytest.raises(cw.IllegalMove, match="Only chance can do that"):
        game.play("Ada", "roll", value=6)


def test_where_nothing_tells_which_move_is_chances_the_message_spells_out_the_change():
    class Unsaid(Pig):
        chance = cw.Rules.chance

    class Said(Unsaid):
        roll = cw.move(by=cw.CHANCE)(lambda self, state, seat, value: Pig.roll(self, state, seat, value))

    for _ in range(2):
        with pytest.raises(TypeError, match=r"write @cw.move\(by=cw.CHANCE\) above def roll\."):
            Unsaid().start(PAIR)
    assert "above def roll" in repr(cw.check_game(Unsaid()))
    assert Said().start(PAIR, bots="random").outcome


def test_moves_that_tell_chance_apart_by_themselves_need_no_mark():
    class Phased(Pig):
        chance = cw.Rules.chance

        def throw(self, state, seat):
            cw.require(not state["thrown"], "Wait for the die.")
            return super().throw(state, seat)

        def hold(self, state, seat):
            cw.require(not state["thrown"], "Wait for the die.")
            return super().hold(state, seat)

    assert [prompt.move for prompt in Phased().start(PAIR).prompts("Ada")] == ["throw", "hold"]


def test_the_default_log_says_who_lost_and_who_won():
    game = LiarsDice(dice=1).start(PAIR, chance="manual")
    game.play(cw.CHANCE, "shake", cups={"Ada": [2], "Ben": [3]})
    game.play("Ada", "bid", count=2, face=6)
    game.play("Ben", "liar")
    game.rename("Ada", "Zoe")
    assert texts(game) == [
        "Chance shakes in secret.",
        "Zoe bids: count 2, face 6.",
        "Ben plays “liar”. Counts: Zoe 1 → 0.",
        "Ben wins (last standing).",
    ]


def test_a_move_says_what_happened_to_everyone_or_to_one_seat():
    class Chatty(Nim):
        def take(self, state, seat, count):
            if count > 1:
                cw.say(f"{seat} is greedy.")
            cw.say("Only you know.", to=seat)
            return super().take(state, seat, count)

    game = Chatty().start(PAIR)
    game.play("Ada", "take", count=2)
    game.play("Ben", "take", count=1)
    game.rename("Ada", "Zoe")
    assert texts(game) == ["Zoe is greedy.", "Ben takes. Stones: 13 → 12."]
    assert texts(game, "Ben") == ["Zoe is greedy.", "Ben takes 1. Stones: 13 → 12.", "Only you know."]


@dataclass
class Bag:
    players: tuple
    things: list = field(default_factory=list)


@pytest.mark.parametrize(
    ("hooks", "advice"),
    [
        ({"setup": lambda self, players: None}, "setup returned nothing"),
        ({"waiting": lambda self, state: [0]}, "list of seats, not int"),
        ({"waiting": lambda self, state: ["X"]}, "a name that is no player's"),
        ({"outcome": lambda self, state: "Ada"}, r"return cw.Outcome\("),
        ({"allowed": lambda self, state, seat: ["tak"]}, "Did you mean 'take'"),
        ({"take": lambda self, state, seat, count: None}, r"return state\._replace"),
        ({"take": lambda self, state, seat, count: setattr(self, "pile", 1)}, "Keep pile in the state"),
        ({"take": lambda self, state, seat, count: state.players.append(1)}, r"keep it as list\(\.\.\.\)"),
        ({"take": lambda self, state, seat, count: setattr(state, "turn", 1)}, "make it a @dataclass"),
        ({"waiting": lambda self, state: cw.CHANCE, "chance": lambda *a: 6}, "chance.. must return a move"),
        ({"seats": PAIR}, r"seats = \(2, 4\)"),
    ],
)
def test_a_slip_is_told_what_to_write(hooks, advice):
    with pytest.raises((TypeError, AttributeError)) as slip:
        type("Slip", (Nim,), hooks)().start(PAIR).play("Ada", "take", count=1)
    assert re.search(advice, describe(slip.value))


LOG = []


@pytest.mark.parametrize(
    ("hooks", "doubt"),
    [
        ({}, ""),
        (
            {"take": lambda self, state, seat, count: state._replace(stones=random.randint(1, 6))},
            "A move draws",
        ),
        ({"setup": lambda self, players: Nim(random.randint(9, 20)).setup(players)}, "setup draws"),
        ({"take": lambda self, state, seat, count: LOG.append(count) or state}, "A move changes LOG"),
        (
            {"seen": [], "take": lambda self, state, seat, count: self.seen.append(1) or state},
            "changes self.seen",
        ),
        ({"pictrue": lambda self, view: "Hello"}, "none called picture"),
    ],
)
def test_a_board_points_out_a_mistake_that_raises_no_error(hooks, doubt):
    notices = snapshot(type("Slip", (Nim,), hooks)().start(PAIR), host=True)["notices"]
    assert [doubt in notice["text"] for notice in notices] == [True] * bool(doubt)


def test_a_move_with_no_annotation_is_told_to_have_one():
    class Unannotated(Noughts):
        @cw.move
        def swap(self, state, seat, line):
            state.board[line].reverse()

    assert "write line: range(7)" in repr(cw.check_game(Unannotated(), games=1))


def test_a_move_that_raises_to_refuse_is_shown_require():
    class Raising(Nim):
        def take(self, state, seat, count):
            if count == 3:
                raise ValueError("Not three.")
            return super().take(state, seat, count)

    with pytest.raises(ValueError, match="Not three") as raised:
        snapshot(Raising().start(PAIR), host=True)
    for said in problem(raised.value)["code"], repr(cw.check_game(Raising(), games=1)):
        assert "write cw.require(" in said and 'raise ValueError("Not three.")' in said


def test_a_game_with_no_marked_move_says_so():
    class Bare(cw.Rules):
        def setup(self, players):
            return Bag(players)

    with pytest.raises(TypeError, match=r"Write @cw\.move above"):
        Bare().start(PAIR)


def test_advice_for_a_word_is_about_words():
    class Welsh(WordChain):
        dictionary = {"tywydd"}

    with pytest.raises(cw.IllegalMove) as stopped:
        cw.simulate(Welsh(), 2)
    for said in repr(cw.check_game(Welsh(), games=1)), stopped.value:
        assert 'samples={"word": [' in str(said) and "Literal" not in str(said)


def test_an_illegal_move_is_blamed_on_the_bot_and_its_seat():
    def greedy(view, prompts, rng):
        return cw.Move("take", {"count": 9})

    with pytest.raises(cw.IllegalMove) as refused:
        cw.simulate(Nim(), PAIR, bots={"Ben": greedy})
    shown = "".join(traceback.format_exception(refused.value))
    assert "The bot greedy, in Ben's seat, chose cw.Move('take', {'count': 9})" in shown
    assert "check_game" not in shown


def test_a_traceback_has_the_learners_lines_and_none_of_ours():
    def crashing(view, prompts, rng):
        return 1 / 0

    with pytest.raises(ZeroDivisionError) as crash:
        cw.simulate(Nim(), PAIR, bots={"Ben": crashing})
    assert [frame.filename for frame in traceback.extract_tb(crash.tb)] == [__file__] * 2
    assert "the bot crashing, in Ben's seat" in crash.value.__notes__[0]
    assert describe(crash.value).splitlines()[0].endswith("in crashing: return 1 / 0")


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda: cw.CrossClues.start(["Ada", "Ben"]), "Put brackets after the game"),
        (lambda: cw.CrossClues().start("Ada", "Ben"), "the names in one list"),
        (lambda: cw.CrossClues().start(2).play("Player 1", "guess", "A1"), "each argument by name"),
        (lambda: cw.Crosscheck(words=["cat"]), "Did you mean 'book'"),
        (lambda: cw.CrossClues(book=["cat"]), "Did you mean 'words'"),
    ],
)
def test_a_call_that_is_written_wrongly_says_how_to_write_it(slip, told):
    with pytest.raises(TypeError, match=told):
        slip()


class Dealt(Nim):
    """Its hands are lists when chance deals them, and tuples by the time that a move changes one."""

    def setup(self, players):
        return {"players": players, "hands": None}

    def waiting(self, state):
        return state["players"][:1] if state["hands"] else [cw.CHANCE]

    def chance(self, state, rng):
        return cw.Move("deal", {"hands": {seat: [1, 2, 3] for seat in state["players"]}})

    @cw.move(by=cw.CHANCE)
    def deal(self, state, seat, hands: dict):
        state["hands"] = hands

    def take(self, state, seat, count):
        state["hands"][seat].remove(count)

    def view(self, state, seat):
        return {}

    def outcome(self, state):
        return None


@pytest.mark.parametrize(
    "use",
    [
        lambda: cw.simulate(Dealt(), 2, games=1),
        lambda: Dealt().start(PAIR).play("Ada", "take", count=1),
        lambda: Dealt().start(PAIR).prompts("Ada"),
    ],
)
def test_a_cell_gives_the_advice_that_a_board_gives_and_only_once(use):
    with pytest.raises(Exception, match="no attribute 'remove'") as raised:
        use()
    assert "".join(traceback.format_exception_only(raised.value)).count("keep it as list(...)") == 1


def test_a_narration_reads_its_states_whole_after_the_default_has_had_them():
    class Wordy(Pig):
        def narrate(self, before, seat, move, after):
            yield from super().narrate(before, seat, move, after)  # Pig's view deletes "thrown".
            yield cw.Line(f"Thrown: {before['thrown']}, then {after['thrown']}.")

    game = Wordy().start(PAIR, seed=1)
    game.play("Ada", "throw")
    assert "Thrown: False, then True." in game.view().history[0].text
