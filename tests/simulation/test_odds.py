"""Trying choices in a random order must give the odds of a pick from the whole list of prompts."""

import string
from collections import Counter
from random import Random

import pytest

import crosswidgets as cw
from crosswidgets.core.engine import Engine
from crosswidgets.core.offers import Offers
from crosswidgets.games.crosscheck import routes
from crosswidgets.games.crosscheck.layout import Layout
from crosswidgets.games.crosscheck.maps import STEPS, map_of
from crosswidgets.simulation.table import Table
from tools.simulation.written import LiarsDice, Race, TicTacToe

from ..examples import Nim


def moments(rules, players, every, most):
    engine = Engine(rules, tuple(f"P{n}" for n in range(players)), 1)
    last = engine.playout(engine.begin(), Random(1), most)
    return engine, [one for one in last.path() if one.waiting and cw.CHANCE not in one.waiting][::every]


@pytest.mark.parametrize(
    ("rules", "players", "every"),
    [
        (TicTacToe(), 2, 3),
        (LiarsDice(), 2, 7),
        (Race(), 2, 25),
        (cw.Crosscurrent(), 5, 7),
        (cw.Crosscheck(), 2, 5),
    ],
    ids=lambda value: getattr(value, "title", ""),
)
def test_each_listed_choice_is_picked_as_often_as_the_next_and_no_other_is(rules, players, every):
    engine, some = moments(rules, players, every, 50)
    rng = Random(0)
    for moment in some:
        seat = moment.waiting[0]
        prompts = [prompt for prompt in engine.prompts(moment, seat) if not prompt.optional]
        listed = Counter((prompt.move, *choice.values()) for prompt in prompts for choice in prompt.choices)
        sizes = {prompt.move: len(prompt.choices[0]) for prompt in prompts}
        picks = [engine.random_step(moment, seat, rng)[1] for _ in range(400)]
        picked = Counter((move.name, *[*move.args.values()][: sizes[move.name]]) for move in picks)
        assert picked.keys() <= listed.keys()
        expected = {choice: 400 * count / listed.total() for choice, count in listed.items()}
        chi_squared = sum((picked[choice] - mean) ** 2 / mean for choice, mean in expected.items())
        assert chi_squared <= len(listed) + 6 * (2 * len(listed)) ** 0.5


def accepted(engine, moment, move, choices):
    def works(args):
        try:
            return engine.step(moment, "P", move, args)
        except cw.IllegalMove:
            return False

    return [args for args in choices if works(args)]


def test_crosschecks_quick_lists_and_grown_layouts_agree_with_trying_everything():
    rules = cw.Crosscheck(board="  a  \n.....\n.#...\n.....\n..#..\n.....\n 111 ", book="children")
    squares = [{"row": row, "col": col} for row, col in map_of(rules.board).open]
    others = {"place": ("direction", STEPS), "letter": ("letter", string.ascii_uppercase)}
    seen = Counter()
    for seed in range(25):
        engine = Engine(rules, ("P",), seed)
        for moment in engine.playout(engine.begin(), Random(seed), 200).path():
            state, grown = moment.state, rules._layout(moment.state)
            fresh = Layout(rules.board, state.players, state.sides).grown(state.words, state.blocks)
            assert (grown.cells, grown.gaps, grown.backwards) == (fresh.cells, fresh.gaps, fresh.backwards)
            if state.phase == "block" and moment.waiting:
                free = [square for square in fresh.map.open if routes.can_hold_block(fresh, square)]
                closing = {square for square in free if not routes.way_home(fresh, "P", {square})}
                assert {square for square in free if routes.cut_off_by(grown, square)} == closing
                seen["closing"] += len(closing)
            if state.phase in others and moment.waiting:
                argument, values = others[state.phase]
                legal = accepted(
                    engine, moment, state.phase, [at | {argument: v} for at in squares for v in values]
                )
                quick = engine.moves[state.phase].marks["among"](rules, state, "P")
                assert quick.in_order() == legal
                assert sorted(map(str, filter(None, quick))) == sorted(map(str, legal))
                seen[state.phase] += len(legal)
    assert seen["closing"] and seen["place"] and seen["letter"]


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (cw.Crosscheck(), 2),
        (cw.Crosscheck(victory="time"), 2),
        (cw.Crosscurrent(), 7),
        (cw.CrossClues(), 3),
        (LiarsDice(), 3),
    ],
    ids=lambda value: getattr(value, "title", ""),
)
def test_a_game_that_keeps_no_past_is_the_game_whose_every_move_is_checked(rules, players):
    table = Table(rules, players, 0, "random", 300)
    for number in range(3):
        (_, quick, moves), (_, checked, same) = table.play(number), table.play(number, [])
        assert (moves, quick.outcome, quick.state) == (same, checked.outcome, checked.state)


def test_why_not_is_asked_only_for_a_refusal():
    asked = []

    class Polite(Nim):
        def wait(self, state, seat):
            asked.append(seat)
            cw.require(False, "Wait for your turn, please.")

        @cw.move(why_not=wait)
        def take(self, state, seat, count):
            return super().take(state, seat, count)

    cw.simulate(Polite(), 2, games=2)
    game = Polite().start(["Ada", "Ben"])
    game.play("Ada", "take", count=1)
    assert game.prompts("Ben") and not game.prompts("Ada") and not asked
    with pytest.raises(cw.IllegalMove, match="Wait for your turn"):
        game.play("Ada", "take", count=1)


@pytest.mark.parametrize("bot", [cw.search, lambda view: None, Random])
def test_what_cannot_be_a_bot_is_refused_before_it_sits_down(bot):
    for seat_it in (lambda: cw.simulate(Nim(), 2, bots=bot), lambda: Nim().start(2, bots=bot)):
        with pytest.raises(TypeError, match=r"function of \(view, prompts, rng\)"):
            seat_it()


def test_a_bots_prompts_are_a_list_that_is_made_when_it_looks(monkeypatch):
    listings, listed = [], Engine.prompts
    monkeypatch.setattr(Engine, "prompts", lambda *args: listings.append(1) or listed(*args))
    cw.simulate(Nim(), 2, games=3, bots=lambda view, prompts, rng: cw.random_bot(view, prompts, rng))
    assert not listings

    def fussy(view, prompts, rng):
        assert type(prompts) is Offers and isinstance(prompts, list)
        assert prompts[:1] + [] == list(prompts) == prompts and isinstance(prompts[:1], list)  # noqa: RUF005
        prompts[0] = prompts[0]._replace(choices=prompts[0].choices[:1])
        return cw.random_bot(view, prompts, rng)

    assert [row["moves"] for row in cw.simulate(Nim(), 2, games=2, bots=fussy).rows] == [15, 15]


def test_a_states_quicker_replace_is_the_usual_one():
    state = TicTacToe().start(2).state
    assert state._replace(turn=3) == (*state[:2], 3) and type(state._replace()) is type(state)
    with pytest.raises((TypeError, ValueError), match="trun"):
        state._replace(trun=3)


FULL = [1, 2, 3]


class Tidy(cw.Rules):
    seats = (2, 2)

    def spoil(self, state):
        pass

    def setup(self, players):
        return {"order": [*players], "pile": FULL, "taken": []}

    def waiting(self, state):
        return state["order"]

    def allowed(self, state, seat):
        self.spoil(state)
        return ["take"]

    def clock(self, state):
        self.spoil(state)

    @cw.move
    def take(self, state, seat, card: range(1, 5)):
        state["taken"].append(card)
        cw.require(card in state["pile"], "It has gone.")
        state["pile"].remove(card)
        state["order"].reverse()
        return state | {"pile": state["pile"] or FULL}

    def view(self, state, seat):
        known = {"taken": [*state["taken"]], "pile": state["pile"]}
        self.spoil(state)
        return known

    def outcome(self, state):
        if len(state["taken"]) >= 7:
            return cw.Outcome(str(state["taken"]), state["order"][:1])
        return self.spoil(state)


class Messy(Tidy):
    def spoil(self, state):
        state["taken"].append(0)


def vandal(view, prompts, rng):
    view.pile.clear()
    return cw.random_bot(view, prompts, rng)


@pytest.mark.parametrize("bots", ["random", vandal])
def test_a_copy_is_used_again_only_if_no_hook_refusal_or_bot_has_changed_it(bots):
    rows = cw.simulate(Messy(), 2, games=10, seed=1, bots=bots).rows
    assert rows == cw.simulate(Tidy(), 2, games=10, seed=1).rows
    assert all(row["moves"] == 7 and "4" not in row["reason"] for row in rows) and FULL == [1, 2, 3]
    engine = Engine(Messy(), ("A", "B"), 0)
    waits = [[*moment.waiting] for moment in engine.playout(engine.begin(), Random(0), 2).path()]
    assert waits == [["A", "B"], ["B", "A"], ["A", "B"]]


def test_a_long_random_game_keeps_no_past_unless_a_view_could_ask_for_it():
    def kept(**given):
        return len(Table(Nim(), 2, 0, max_moves=100, **{"bots": "random"} | given).play(0)[1].path())

    assert kept() == 1
    assert kept(measure=lambda view: {}) == kept(bots=lambda *given: cw.random_bot(*given)) > 5


def test_a_moves_thousands_of_choices_are_read_once_and_not_for_each_game():
    one, other = (Engine(Race(), ("A", "B"), seed) for seed in range(2))
    (name,) = one.needed(one.begin(), "A")
    first, again = (engine.moves[name].unchanging(engine.players) for engine in (one, other))
    assert len(first) == 64 * 64 and first[0][1] is again[0][1]
