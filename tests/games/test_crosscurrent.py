"""The rules of Crosscurrent, each with the move that it forbids."""

import itertools
import json
import math
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import crosswidgets as cw
from crosswidgets.games.crosscurrent import rules as laws

from .crosscurrent_table import (
    NAMES,
    A,
    M,
    choices,
    hand_on,
    pass_plan,
    reject,
    staged,
    table,
    table_hand,
    vote,
)

ODDS = json.loads((Path(__file__).parents[1] / "data" / "crosscurrent_odds.json").read_text(encoding="utf-8"))
POWERS = {
    5: [None, None, "preview", "expel", "expel"],
    6: [None, None, "preview", "expel", "expel"],
    7: [None, "check", "appoint", "expel", "expel"],
    8: [None, "check", "appoint", "expel", "expel"],
    9: ["check", "check", "appoint", "expel", "expel"],
    10: ["check", "check", "appoint", "expel", "expel"],
}


def refused(game, rule, seat, name, **args):
    """Try a move that must be refused by `rule` and change nothing, and return the message."""
    before = game.state
    with pytest.raises(cw.IllegalMove) as refusal:
        game.play(seat, name, **args)
    assert rule in (refusal.value.rule, refusal.value.rule.id)
    assert game.state is before
    return str(refusal.value)


# Setting up.


@pytest.mark.parametrize(
    ("count", "alliance", "moles"), [(5, 3, 1), (6, 4, 1), (7, 4, 2), (8, 5, 2), (9, 5, 3), (10, 6, 3)]
)
def test_roles_and_allies_go_by_the_player_count(count, alliance, moles):
    game = cw.Crosscurrent().start(count, seed=count)
    roles = {seat: game.view(seat).role for seat in game.players}
    assert Counter(roles.values()) == {A: alliance, M: moles, "mastermind": 1}
    for seat, role in roles.items():
        team = {other: roles[other] for other in roles if roles[other] != A and other != seat}
        knows = role == M or (role == "mastermind" and count <= 6)
        assert dict(game.view(seat).allies) == (team if knows else {})
    assert list(table(game).powers) == [*POWERS[count], None]


@pytest.mark.parametrize("count", [4, 11])
def test_five_to_ten_play(count):
    with pytest.raises(ValueError, match="5 to 10"):
        cw.Crosscurrent().start(count)


@pytest.mark.parametrize("by_name", [False, True])
def test_manual_chance_is_checked(by_name):
    game = cw.Crosscurrent().start(NAMES[:5], chance="manual")

    def given(*roles):
        return dict(zip(NAMES, roles, strict=False)) if by_name else list(roles)

    good = given(A, M, A, "mastermind", A)
    for bad in (
        given(A, M, M, "mastermind", A),
        given(A, M, A, "mastermind"),
        given(A, M, A, "mastermind", A, A),
    ):
        refused(game, laws.SIDES, cw.CHANCE, "deal", roles=bad, captain="Ada")
    refused(game, "well-formed", cw.CHANCE, "deal", roles=good, captain="Zed")
    game.play(cw.CHANCE, "deal", roles=good, captain="Cy")
    for bad in ([A] * 6 + [M] * 10, [A] * 7 + [M] * 10):
        assert "6 alliance and 11 mole" in refused(game, laws.SHUFFLE, cw.CHANCE, "shuffle", plans=bad)
    game.play(cw.CHANCE, "shuffle", plans=[M, A] * 6 + [M] * 5)
    vote(game, "Ada")
    assert game.view("Cy").hand == (A, M, M)
    assert game.view("Ben").role == M


# Electing.


def test_only_the_captain_nominates_and_never_themselves():
    game = staged()
    assert "Choose Ben, Cy" in refused(game, laws.NOMINATE, "Ada", "nominate", partner="Ada")
    refused(game, "well-formed", "Ada", "nominate", partner="Zed")
    refused(game, laws.NOMINATE, "Ben", "nominate", partner="Cy")
    refused(game, laws.BALLOTS, "Ben", "vote", approve=True)


@pytest.mark.parametrize(
    ("count", "ayes", "elected"), [(5, 3, True), (5, 2, False), (6, 3, False), (6, 4, True)]
)
def test_it_takes_more_than_half(count, ayes, elected):
    game = staged(count)
    vote(game, "Cy", ayes)
    assert (table(game).phase, table(game).deadlock) == (("discard", 0) if elected else ("nominate", 1))
    assert table(game).rounds[0].ayes == tuple(NAMES[:ayes])


def test_everyone_votes_once_in_any_order():
    game = staged(5)
    game.play("Ada", "nominate", partner="Ben")
    game.play("Dee", "vote", approve=False)
    assert game.waiting == ["Ada", "Ben", "Cy", "Eli"]
    assert (game.view("Dee").ballot, game.view("Ada").ballot, game.view().ballot) == (False, None, None)
    assert "has voted" in refused(game, laws.BALLOTS, "Dee", "vote", approve=True)


def test_term_limits_bind_the_last_elected_pair_through_a_rejection():
    game = staged(pile=[A, A, A])
    pass_plan(game, A, "Dee")
    vote(game, "Eli", ayes=0)
    assert choices(game) == ["Ben", "Eli", "Fay", "Gus"]
    assert "last elected Partner" in refused(game, laws.TERM_LIMITS, "Cy", "nominate", partner="Dee")
    assert "last elected Captain" in refused(game, laws.TERM_LIMITS, "Cy", "nominate", partner="Ada")


@pytest.mark.parametrize(("count", "captain_is_free"), [(6, True), (7, False)])
def test_term_limits_as_the_sixth_player_leaves(count, captain_is_free):
    game = staged(count, mole=3, pile=[M, M, M])
    pass_plan(game, M, "Cy")
    game.play("Ada", "expel", target="Dee")
    assert ("Ada" in choices(game)) == captain_is_free
    refused(game, laws.TERM_LIMITS, "Ben", "nominate", partner="Cy")


# Passing plans.


def test_three_plans_then_two_then_one():
    game = staged(pile=[M, A, M])
    vote(game, "Cy")
    assert choices(game) == [A, M, M]
    refused(game, laws.PASS, "Cy", "pass_plan", plan=M)
    game.play("Ada", "discard", plan=A)
    assert (game.view("Ada").hand, game.view("Cy").hand) == ((), (M, M))
    assert "Mole" not in refused(game, laws.PASS, "Cy", "pass_plan", plan=A)
    refused(game, laws.PASS, "Ada", "pass_plan", plan=M)
    game.play("Cy", "pass_plan", plan=M)
    now = table(game)
    assert (now.mole, now.alliance, now.pile_size, now.discard_size, now.captain) == (1, 0, 14, 2, "Ben")


def test_a_captain_discards_only_a_plan_that_they_hold():
    game = staged(pile=[M, M, M])
    vote(game)
    refused(game, laws.DISCARD, "Ada", "discard", plan=A)


def test_the_deadlock_resets_on_a_plan_and_not_on_an_election():
    game = staged(deadlock=2, pile=[A, A, A])
    hand_on(game)
    assert table(game).deadlock == 2
    game.play("Ben", "pass_plan", plan=A)
    assert table(game).deadlock == 0


@pytest.mark.parametrize(("count", "slot"), list(itertools.product(POWERS, range(5))))
def test_a_pair_gets_each_power_and_a_deadlock_plan_gets_none(count, slot):
    game = staged(count, mole=slot, pile=[M, M, M])
    pass_plan(game, M)
    assert table(game).phase == (POWERS[count][slot] or "nominate")

    game = staged(count, mole=slot, deadlock=2, pile=[M], last_pair=["Cy", "Dee"])
    reject(game)
    now = table(game)
    assert (now.phase, now.captain, now.mole, now.deadlock) == ("nominate", "Ben", slot + 1, 0)
    assert {"Cy", "Dee"} <= set(choices(game))
    refused(game, laws.POWERS, "Ada", "expel", target="Ben")


def test_an_alliance_plan_unlocks_nothing():
    game = staged(mole=3, pile=[A, A, A])
    pass_plan(game, A)
    assert table(game).phase == "nominate"


@pytest.mark.parametrize(("discards", "pile"), [(10, 4), (11, 3), (12, 16), (14, 16)])
def test_a_reshuffle_comes_when_fewer_than_three_are_left(discards, pile):
    game = staged(pile=[A, A, A], discards=([M] * 11 + [A] * 3)[:discards])
    pass_plan(game, A)
    assert table(game).pile_size == pile


def test_a_reshuffle_follows_a_deadlock_plan():
    game = staged(deadlock=2, discards=[M] * 11 + [A] * 3)
    reject(game)
    assert (table(game).alliance, table(game).pile_size, table(game).discard_size) == (1, 16, 0)


# Tabling.


def test_tabling_is_locked_before_five_mole_plans():
    game = staged(mole=4)
    hand_on(game)
    assert [prompt.move for prompt in game.prompts("Ben")] == ["pass_plan"]
    assert "has 4" in refused(game, laws.TABLE, "Ben", "propose_table")


def test_a_fifth_plan_by_deadlock_unlocks_tabling():
    game = staged(mole=4, deadlock=2, pile=[M])
    reject(game)
    hand_on(game)
    refused(game, laws.TABLE, "Ben", "propose_table")
    assert [prompt.move for prompt in game.prompts("Ada")] == ["pass_plan", "propose_table"]


def test_two_tables_in_a_row():
    game = staged(mole=5)
    table_hand(game, "Cy")
    assert table(game).deadlock == 1
    refused(game, laws.TERM_LIMITS, "Ben", "nominate", partner="Cy")
    table_hand(game, "Dee")
    now = table(game)
    assert (now.deadlock, now.mole, now.alliance, now.discard_size, now.captain) == (2, 5, 0, 6, "Cy")


def test_a_refused_table_cannot_be_proposed_again_in_that_hand():
    game = staged(mole=5, pile=[A, A, A])
    table_hand(game, "Cy", agree=False)
    refused(game, laws.ONE_PROPOSAL, "Cy", "propose_table")
    assert [prompt.move for prompt in game.prompts("Cy")] == ["pass_plan"]
    game.play("Cy", "pass_plan", plan=A)
    table_hand(game, "Dee")
    assert table(game).deadlock == 1


def test_only_the_captain_answers_a_table():
    game = staged(mole=5)
    hand_on(game, "Cy")
    game.play("Cy", "propose_table")
    refused(game, laws.TABLE, "Cy", "answer_table", agree=True)
    refused(game, laws.PASS, "Cy", "pass_plan", plan=game.view("Cy").hand[0])


def test_an_agreed_table_at_deadlock_two_passes_the_top_plan():
    game = staged(mole=5, deadlock=2, pile=[M, M, M, A])
    table_hand(game, "Cy")
    now = table(game)
    assert (now.alliance, now.deadlock, now.term_limited, now.captain) == (1, 0, (), "Ben")


@pytest.mark.parametrize("top", [A, M])
def test_an_agreed_table_at_deadlock_two_with_two_cards_left_reshuffles_first(top):
    game = staged(mole=5, deadlock=2, pile=[M, M, M, M, M], discards=[M] + [A] * 6)
    game.chance = "manual"
    table_hand(game, "Cy")
    assert (game.waiting, table(game).pile_size, table(game).mole) == ([cw.CHANCE], 2, 5)
    refused(game, laws.SHUFFLE, cw.CHANCE, "shuffle", plans=[M] * 4 + [A] * 6)
    game.play(cw.CHANCE, "shuffle", plans=sorted([M] * 6 + [A] * 6, key=lambda plan: plan != top))
    if top == M:
        assert game.outcome.reason == "mole_plans"
    else:
        assert (table(game).alliance, table(game).pile_size, game.waiting) == (1, 11, ["Ben"])


# Powers.


def test_check_shows_a_side_once_and_only_to_the_captain():
    game = staged(9, pile=[M] * 6)
    pass_plan(game, M, "Cy")
    refused(game, laws.POWERS, "Ada", "check", target="Ada")
    assert "must use Check" in refused(game, laws.POWERS, "Ben", "nominate", partner="Dee")
    assert "They can check" in refused(game, laws.EXPEL, "Ada", "expel", target="Ben")
    game.play("Ada", "check", target="Ivy")
    assert game.view("Ada").notes[-1] == (1, "checked", (M,), "Ivy")
    assert (game.view("Ivy").role, game.view("Ivy").notes, table(game).checked) == (
        "mastermind",
        (),
        ("Ivy",),
    )
    pass_plan(game, M, "Dee")
    refused(game, laws.CHECK, "Ben", "check", target="Ivy")
    assert "Ivy" not in choices(game)


def test_a_preview_just_after_a_reshuffle_shows_the_new_pile_and_keeps_it():
    game = staged(5, mole=2, pile=[M, M, M], discards=[M] * 6 + [A] * 4)
    game.chance = "manual"
    pass_plan(game, M)
    refused(game, laws.PREVIEW, "Ada", "preview")
    plans = [M, A, M] + [A] * 5 + [M] * 6
    game.play(cw.CHANCE, "shuffle", plans=plans)
    game.play("Ada", "preview")
    assert game.view("Ada").notes[-1].seen == (M, A, M)
    assert game.state.pile == tuple(plans)


def test_every_appointer_and_appointee_with_expelled_neighbours():
    # Appoint comes before Expel on the track, so only a state made by hand has the expelled already there.
    rules, start = cw.Crosscurrent(), staged(8, mole=2, pile=[M, M, M])
    pass_plan(start, M)
    players = tuple(NAMES[:8])
    for appointer, appointee in itertools.permutations(range(8), 2):
        neighbours = {(seat + side) % 8 for seat in (appointer, appointee) for side in (1, -1)}
        for count in (0, 1, 2):
            for out in itertools.combinations(sorted(neighbours - {appointer, appointee}), count):
                still_in = tuple(name for seat, name in enumerate(players) if seat not in out)
                state = start.state._replace(captain=players[appointer], still_in=still_in)
                state = rules.appoint(state, players[appointer], players[appointee])
                captains = []
                for _ in range(3):
                    captains.append(state.captain)
                    free = set(still_in) - {state.captain, *state.last_pair}
                    state = rules.nominate(state, state.captain, min(free))
                    for seat in still_in:
                        state = rules.vote(state, seat, False)
                in_turn = [name for name in (players * 2)[appointer + 1 :] if name in still_in]
                assert captains == [players[appointee], *in_turn[:2]]


@pytest.mark.parametrize(("target", "next_captain"), [("Ada", "Ben"), ("Ben", "Cy"), ("Fay", "Ben")])
def test_an_appointed_captain_may_expel_the_appointer_or_the_next_in_turn(target, next_captain):
    game = staged(mole=2, pile=[M] * 6)
    pass_plan(game, M, "Cy")
    refused(game, laws.POWERS, "Ada", "appoint", target="Ada")
    game.play("Ada", "appoint", target="Eli")
    pass_plan(game, M, "Dee")
    game.play("Eli", "expel", target=target)
    assert table(game).captain == next_captain


def test_the_expelled_only_watch_and_win_with_their_side():
    game = staged(mole=3, pile=[M] * 6)
    pass_plan(game, M, "Cy")
    refused(game, laws.POWERS, "Ada", "expel", target="Ada")
    game.play("Ada", "expel", target="Ben")
    refused(game, laws.EXPEL, "Cy", "nominate", partner="Ben")
    game.play("Cy", "nominate", partner="Dee")
    assert "Ben" not in game.waiting
    assert game.prompts("Ben") == []
    refused(game, laws.EXPEL, "Ben", "vote", approve=True)
    game.undo()
    pass_plan(game, M, "Dee")
    refused(game, laws.EXPEL, "Cy", "expel", target="Ben")
    game.play("Cy", "expel", target="Gus")
    assert (game.outcome.reason, game.outcome.winners) == ("mastermind_expelled", NAMES[:4])


# Winning.


@pytest.mark.parametrize("by_deadlock", [False, True])
@pytest.mark.parametrize(("plan", "winners"), [(A, NAMES[:4]), (M, NAMES[4:7])])
def test_a_full_track_wins_with_no_reshuffle(plan, winners, by_deadlock):
    left = [A] * 2 + [M] * 6
    left.remove(plan)
    game = staged(alliance=4, mole=5, deadlock=2, pile=[plan, *left[-2:]], discards=left[:-2])
    if by_deadlock:
        reject(game)
    else:
        vote(game)
        game.play("Ada", "discard", plan=M)
        game.play("Ben", "pass_plan", plan=plan)
    assert (game.outcome.reason, game.outcome.winners) == (f"{plan}_plans", winners)
    assert table(game).pile_size < 3


@pytest.mark.parametrize(("mole", "ayes", "wins"), [(2, 7, False), (3, 7, True), (5, 4, True), (3, 3, False)])
def test_electing_the_mastermind_wins_after_three_mole_plans(mole, ayes, wins):
    game = staged(mole=mole)
    vote(game, "Gus", ayes)
    assert (game.outcome and game.outcome.reason) == ("mastermind_elected" if wins else None)
    assert table(game).cleared == ()
    assert not wins or table(game).pile_size == 17 - mole


def test_another_partner_is_cleared_and_a_captain_is_not():
    game = staged(mole=3, captain="Gus")
    vote(game, "Fay")
    assert (game.outcome, table(game).cleared) == (None, ("Fay",))


def test_the_debrief_has_the_roles_and_every_hand():
    game = staged(pile=[M, A, M])
    pass_plan(game, M, "Cy")
    assert not game.view().revealed
    game.end()
    revealed = game.view().revealed
    assert revealed.roles["Gus"] == "mastermind"
    assert (revealed.rounds[0].drew, revealed.rounds[0].gave) == ((A, M, M), (M, M))
    row = dict(zip(*game.rules.results_table(game.view()), strict=True))
    assert (row["Drawn"], row["Handed on"], row["Passed"]) == ("alliance, mole, mole", "mole, mole", M)


def test_the_reminder_starts_afresh_for_each_decision_and_never_decides():
    game = staged(rules=cw.Crosscurrent(reminder=60))
    timers = [game.rules.clock(game.state)]
    game.play("Ada", "nominate", partner="Ben")
    for seat in game.waiting:
        timers.append(game.rules.clock(game.state))
        game.play(seat, "vote", approve=False)
    timers.append(game.rules.clock(game.state))
    assert len({timer.key for timer in timers}) == 3
    assert {(timer.seconds, timer.expires) for timer in timers} == {(60, None)}
    assert staged().time_left is None


# Whole games.


@pytest.mark.parametrize("count", range(5, 11))
def test_random_play_agrees_with_the_exact_odds(count):
    games, exact = 500, ODDS["players"][str(count)]

    def measure(view):
        return {"plans": view.table.alliance + view.table.mole, "rounds": len(view.table.rounds)}

    rows = cw.simulate(cw.Crosscurrent(), count, games=games, measure=measure).rows
    endings = Counter(row["reason"] for row in rows)
    for reason, chance in exact["endings"].items():
        assert abs(endings[reason] / games - chance) < 3.5 * math.sqrt(chance * (1 - chance) / games)
    for name in ("plans", "rounds"):
        values = [row[name] for row in rows]
        mean = sum(values) / games
        error = math.sqrt(sum((value - mean) ** 2 for value in values)) / games
        assert abs(mean - exact[f"mean_{name}"]) < 3.5 * error


@pytest.mark.parametrize(
    "options", [{}, {"deck": (2, 7), "tracks": (3, 5), "deadlock": 1}, {"deck": (9, 12), "tracks": (7, 9)}]
)
def test_every_plan_exists_after_every_move_and_every_move_is_told(options):
    rules, cited = cw.Crosscurrent(**options), set()
    for seed in range(60):
        game, rng = rules.start(5 + seed % 6, seed=seed, chance="manual"), Random(seed)
        while not game.outcome:
            before, seat = game.state, game.waiting[0]
            if seat == cw.CHANCE:
                move = rules.chance(before, rng)
            else:
                move = cw.random_bot(None, game.prompts(seat), rng)
            game.play(seat, move.name, **move.args)
            state = game.state
            plans = Counter(state.pile + state.discards + state.hand)
            assert (plans[A] + state.alliance, plans[M] + state.mole) == rules.deck
            lines = [line for line in rules.narrate(before, seat, move, state) if line.text]
            assert lines and rules.caption(game.view())
            cited |= {line.rule for line in lines}
    assert cited <= set(rules.sheet) if options else cited == set(rules.sheet)


# Options, positions and house rules.


def test_options_change_the_game():
    game = staged(rules=cw.Crosscurrent(deck=(10, 0), tracks=(2, 4), deadlock=1))
    assert table(game).powers == (None, "check", "appoint", None)
    assert "too few Mole plans" in game.rules.setup_notes()[0]
    reject(game)
    reject(game)
    assert game.outcome.reason == "alliance_plans"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deck": (5, 6)}, "fewer than 3 plans"),
        ({"deck": (-1, 11)}, "0 to 60"),
        ({"deck": (6,)}, "a list of 2"),
        ({"tracks": (0, 6)}, "1 to 12"),
        ({"deadlock": 0}, "from 1"),
        ({"reminder": 30}, "60 or 90"),
    ],
)
def test_bad_options_are_explained(options, cause):
    with pytest.raises(ValueError, match=cause):
        cw.Crosscurrent(**options)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"pyle": []}, "Did you mean 'pile'"),
        ({"alliance": 5}, "already won"),
        ({"mole": True}, "whole number"),
        ({"deadlock": 3}, "already passed"),
        ({"pile": [A] * 5, "alliance": 2}, "has 6 Alliance plans.*need 7"),
        ({"pile": "mole"}, "pile must be a list"),
        ({"discards": [M] * 11 + [A] * 4}, "fewer than 3"),
        ({"roles": {"Ada": "mastermind", "Ben": "mastermind"}}, "goes to 1, not 2"),
        ({"roles": {"Ada": "moel"}}, "Did you mean 'mole'"),
        ({"roles": {"Ada": ["mole"]}}, "no role"),
        ({"roles": {"Adda": M}}, "Did you mean 'Ada'"),
        ({"roles": [M]}, "a list of 7"),
        ({"captain": 3}, "not a player"),
        ({"expelled": ["Ben"]}, "too few times"),
        ({"expelled": ["Gus"], "mole": 4}, "Mastermind would be expelled"),
        ({"expelled": ["Ada"], "mole": 4}, "cannot be Captain"),
        ({"checked": ["Ben", "Cy"], "mole": 2}, "too few times"),
        ({"last_pair": ["Ben", "Ben"]}, "twice"),
        ({"last_pair": ["Ben"]}, "two players"),
    ],
)
def test_an_impossible_position_is_explained(position, cause):
    with pytest.raises(ValueError, match=cause):
        staged(**position)


def test_what_a_position_leaves_out_is_left_to_chance():
    position = {"roles": {"Ada": M}, "pile": [A], "mole": 4, "expelled": ["Ben"]}
    games = [cw.Crosscurrent().start(NAMES[:5], seed=seed, position=position) for seed in range(30)]
    assert {(game.view("Ada").role, game.state.pile[0]) for game in games} == {(M, A)}
    assert {game.view("Ada").allies[0][0] for game in games} == {"Cy", "Dee", "Eli"}
    assert {table(game).captain for game in games} == {"Ada", "Cy", "Dee", "Eli"}
    assert {game.state.pile[1] for game in games} == {A, M}


def test_manual_chance_keeps_to_the_position():
    position = {"roles": {"Ada": M}, "pile": [M]}
    game = cw.Crosscurrent().start(NAMES[:5], chance="manual", position=position)
    refused(game, laws.SIDES, cw.CHANCE, "deal", roles=[A, A, A, M, "mastermind"], captain="Ada")
    game.play(cw.CHANCE, "deal", roles=[M, A, A, A, "mastermind"], captain="Ada")
    refused(game, laws.SHUFFLE, cw.CHANCE, "shuffle", plans=[A] * 6 + [M] * 11)


def test_a_staged_game_survives_a_save(tmp_path):
    game = staged(rules=cw.Crosscurrent(deck=(7, 11)), mole=5, deadlock=2, discards=[M, A])
    table_hand(game)
    game.save(tmp_path / "game.json")
    assert cw.load(tmp_path / "game.json").state == game.state


def test_a_house_rule_narrows_the_prompts():
    class NoNeighbours(cw.Crosscurrent):
        @cw.move
        def nominate(self, state, seat, partner):
            cw.require(partner != state.table.next_after(seat), "Never nominate the next Captain.")
            return super().nominate(state, seat, partner)

    assert choices(staged(5, NoNeighbours())) == ["Cy", "Dee", "Eli"]
