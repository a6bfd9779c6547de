"""Twin games that differ only in what a seat cannot know must look the same to that seat."""

import itertools

import pytest

import crosswidgets as cw
from crosswidgets.screens.snapshot import snapshot

from .crosscurrent_table import NAMES, A, M, pass_plan, staged, vote

TRIES = [
    *[("nominate", {"partner": seat}) for seat in NAMES[:7]],
    *[(power, {"target": seat}) for power in ("check", "appoint", "expel") for seat in NAMES[:7]],
    *[(name, {"plan": plan}) for name in ("discard", "pass_plan") for plan in (A, M)],
    *[("vote", {"approve": True}), ("answer_table", {"agree": True}), ("preview", {}), ("propose_table", {})],
]
USUAL = [A, A, A, A, M, M, "mastermind"]


def told(game, seat):
    """Everything that reaches a seat, or with None the shared screen, at every step."""
    steps = []
    for step in range(game.step + 1):
        then = game.fork(step)
        then._session.epoch = "twin"
        refusals = []
        for name, args in TRIES if seat else ():
            try:
                then.fork().play(seat, name, **args)
            except cw.IllegalMove as refusal:
                refusals.append((name, refusal.rule, str(refusal), refusal.detail))
        steps.append((snapshot(then, seat, host=seat is None), refusals, repr(then)))
    return steps, dict(game.view(seat))


def can_tell(twins):
    """Who can tell two games apart."""
    first, second = twins
    return {seat for seat in (None, *first.players) if told(first, seat) != told(second, seat)}


def role_twins(rules=None):
    twins = [
        staged(7, rules, roles=roles, pile=[M] * 3) for roles in (USUAL, [A, A, A, M, A, M, "mastermind"])
    ]
    for game in twins:
        pass_plan(game, M)
    return twins


def test_swapped_roles_show_only_to_those_seats_and_the_moles():
    assert can_tell(role_twins()) == {"Dee", "Eli", "Fay"}


def test_a_planted_leak_is_caught():
    class Leaky(cw.Crosscurrent):
        def view(self, state, seat):
            return {**super().view(state, seat), "oops": state.roles.get("Dee")}

    assert None in can_tell(role_twins(Leaky()))


@pytest.mark.parametrize(
    ("piles", "discards", "who"),
    [
        (([M, A, M], [M, M, A]), (M, M), set()),
        (([M, A, M], [A, A, M]), (M, A), {"Ada"}),
        (([M, A, M], [M, A, M]), (M, A), {"Ada", "Cy"}),
    ],
)
def test_a_hand_shows_only_to_those_who_held_it(piles, discards, who):
    twins = [staged(5, pile=pile, seed=seed) for seed, pile in enumerate(piles)]
    for game, plan in zip(twins, discards, strict=True):
        vote(game, "Cy")
        game.play("Ada", "discard", plan=plan)
        game.play("Cy", "pass_plan", plan=M)
    assert can_tell(twins) == who


def test_an_early_ballot_shows_only_to_its_voter():
    twins = [staged(5), staged(5)]
    for game, approve in zip(twins, (True, False), strict=True):
        game.play("Ada", "nominate", partner="Ben")
        for seat in ("Dee", "Ada", "Ben", "Cy"):
            game.play(seat, "vote", approve=approve or seat != "Dee")
    assert can_tell(twins) == {"Dee"}


@pytest.mark.parametrize(("mole", "power", "learns"), [(1, "check", {"Ada"}), (3, "expel", set())])
def test_a_targets_role_shows_only_to_a_checker(mole, power, learns):
    deals = (USUAL, [A, A, A, M, A, M, "mastermind"])
    twins = [staged(roles=roles, mole=mole, pile=[M] * 3) for roles in deals]
    for game in twins:
        pass_plan(game, M)
        game.play("Ada", power, target="Dee")
    assert can_tell(twins) == {"Dee", "Eli", "Fay", *learns}


def test_a_check_cannot_tell_the_mastermind_from_a_mole():
    twins = [staged(roles=[A] * 4 + team, mole=1, pile=[M] * 3) for team in (USUAL[4:], USUAL[:3:-1])]
    for game in twins:
        pass_plan(game, M)
        game.play("Ada", "check", target="Gus")
    assert can_tell(twins) == {"Eli", "Fay", "Gus"}


def test_a_preview_shows_only_to_the_captain():
    twins = [staged(5, mole=2, pile=[M, M, M, *top]) for top in itertools.permutations([A, M])]
    for game in twins:
        pass_plan(game, M)
        game.play("Ada", "preview")
    assert can_tell(twins) == {"Ada"}
