"""Crosscurrent's beliefs and bots."""

import itertools
import json
from collections import Counter

import pytest

import crosswidgets as cw
from crosswidgets.games.crosscurrent.beliefs import SLIP, beliefs
from crosswidgets.games.crosscurrent.rules import SIDE, roles_for
from tools.games.measure_crosscurrent_bots import gain, winning_sides

from .crosscurrent_table import NAMES, A, M, hand_on, pass_plan, staged, vote


def ways(state, seat, name, args):
    """Each way that a move could have gone, with its chance under the model."""
    if name == "deal":
        deals = set(itertools.permutations(roles_for(len(state.players))))
        return [({**args, "roles": roles}, 1 / len(deals)) for roles in sorted(deals)]
    if name == "shuffle":
        plans = args["plans"]
        orders = list(itertools.combinations(range(len(plans)), plans.count(A)))
        return [
            ({"plans": [A if n in order else M for n in range(len(plans))]}, 1 / len(orders))
            for order in orders
        ]
    if name in ("discard", "pass_plan"):
        hand, side = state.hand, SIDE[state.roles[seat]]
        wanted = next((plan for plan in hand if (plan == side) == (name == "pass_plan")), hand[0])
        chances = {plan: (1 - SLIP) * (plan == wanted) + SLIP * hand.count(plan) / len(hand) for plan in hand}
        return [({"plan": plan}, chance) for plan, chance in chances.items()]
    return [(args, 1.0)]


def by_brute_force(played, viewer, path):
    """Play every possible deal, shuffle and discard by the real rules, and keep those that look the same."""
    played.save(path)
    rules, saved = played.rules, json.loads(path.read_text(encoding="utf-8"))
    game = rules.start(played.players, chance="manual", position=saved["position"])
    worlds = [(game.state._replace(staged={}), 1.0)]
    for move in saved["moves"]:
        seat, name = move["seat"], move["move"]
        game.play(seat, name, **move.get("args", {}))
        seen, kept = rules.view(game.state, viewer), {}
        for state, weight in worlds:
            for args, chance in ways(state, seat, name, move.get("args", {})):
                after = getattr(rules, name)(state, seat, **args)
                if rules.view(after, viewer) == seen:
                    key = (tuple(after.roles.values()), after.pile, after.hand)
                    kept[key] = (after, kept.get(key, (None, 0))[1] + weight * chance)
        worlds = list(kept.values())
        if game.state.phase != "vote" and name != "deal":
            total, roles = sum(weight for _, weight in worlds), Counter()
            for state, weight in worlds:
                for player, role in state.roles.items():
                    roles[player, role] += weight / total
            yield game.view(viewer), roles


def tour():
    """A small deck's game with a reshuffle, a Preview, deadlock plans, a cleared Partner and an Expel."""
    game = staged(5, cw.Crosscurrent(deck=(3, 6), tracks=(3, 5), deadlock=1), mole=1, pile=[M, A, M, M, M, A])
    game.chance = "manual"
    pass_plan(game, M, "Dee")
    pass_plan(game, M, "Cy")
    game.play(cw.CHANCE, "shuffle", plans=[A, M, M, A, M, A])
    game.play("Ben", "preview")
    vote(game, "Ada", ayes=0)
    pass_plan(game, M, "Ada")
    game.play(cw.CHANCE, "shuffle", plans=[M, A, M, A])
    game.play("Dee", "expel", target="Cy")
    return game


def checked():
    game = staged(7, cw.Crosscurrent(deck=(2, 4), tracks=(2, 3)), mole=1, pile=[M, A, M])
    pass_plan(game, M, "Gus")
    game.play("Ada", "check", target="Ben")
    return game


@pytest.mark.parametrize(
    ("play", "seat"),
    [(tour, None), (tour, "Ada"), (tour, "Ben"), (tour, "Dee"), (checked, "Ada"), (checked, "Gus")],
)
def test_beliefs_are_exact(play, seat, tmp_path):
    compared = 0
    for view, roles in by_brute_force(play(), seat, tmp_path / "game.json"):
        believed = beliefs(view)
        for player in view.players:
            assert believed.mastermind[player] == pytest.approx(roles[player, "mastermind"])
            assert believed.mole[player] == pytest.approx(1 - roles[player, A])
        compared += 1
    assert compared >= 5


def test_the_panel_follows_the_game_round_by_round():
    game = staged(mole=3, pile=[M, M, M])
    pass_plan(game, M, "Cy")
    game.play("Ada", "expel", target="Dee")
    vote(game, "Gus")
    panel = json.loads(json.dumps(game.rules.front_end.panel(game.view())))
    start, after_plan, at_end = zip(*panel["mole"].values(), strict=True)
    assert set(start) == {round(3 / 7, 3)}
    assert after_plan[0] > after_plan[1]
    assert (at_end[6], panel["mastermind"]["Gus"]) == (1, 1)
    earlier = game.rules.front_end.panel(game.fork(game.step - 7).view())
    assert [trail[-1] for trail in earlier["mole"].values()] == list(after_plan)
    assert (earlier["mastermind"]["Cy"], earlier["mastermind"]["Dee"]) == (0, 0)


@pytest.mark.parametrize("bot", ["selfish", "smart"])
@pytest.mark.parametrize(("captain", "partner", "passed"), [("Ada", "Ben", A), ("Gus", "Fay", M)])
def test_bots_keep_their_own_sides_plans(bot, captain, partner, passed):
    for pile in ([A, A, M], [A, M, M]):
        game = staged(captain=captain, pile=pile)
        vote(game, partner)
        game.set_bot(captain, bot)
        game.set_bot(partner, bot)
        assert game.view().table.rounds[0].plan == passed


def test_smart_allies_table_a_hand_that_would_lose():
    game = staged(mole=5, pile=[M, M, M])
    hand_on(game, "Cy")
    for seat in ("Ada", "Cy"):
        game.set_bot(seat, "smart")
    assert game.view().table.rounds[0].tabling == "agreed"


def test_a_smart_mole_nominates_the_mastermind_when_that_wins():
    move = staged(mole=3, captain="Eli").suggest("Eli")
    assert move.args == {"partner": "Gus"}
    assert "100% to be the Mastermind" in move.why


@pytest.mark.parametrize("count", range(5, 11))
def test_smart_bots_finish_games_with_no_refused_move(count):
    for options in ({}, {"deck": (4, 8), "tracks": (3, 8), "deadlock": 1}):
        assert cw.Crosscurrent(**options).start(NAMES[:count], seed=count, bots="smart").outcome


@pytest.mark.parametrize("side", [A, M])
def test_a_smart_side_beats_a_selfish_one(side):
    _, low, _ = gain(winning_sides(7, None, 100), winning_sides(7, side, 100), side)
    assert low > 0.05
