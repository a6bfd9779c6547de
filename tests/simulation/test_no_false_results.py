"""A question that is mistyped, or that the games cannot answer, gets no figure."""

import pytest

import crosswidgets as cw

from ..class_games.in_place import Noughts
from ..examples import Nim

CURRENT = cw.Crosscurrent()


@pytest.mark.parametrize("reason", ["mole plans", "mole", "Mole_plans"])
def test_a_reason_that_the_game_never_gives_is_refused(reason):
    for results in cw.simulate(CURRENT, 5, games=1), cw.compare(CURRENT, CURRENT, 5, games=1):
        with pytest.raises(ValueError, match="'mole_plans'"):
            results.share(reason)


def test_a_reason_that_is_only_rare_has_a_share():
    current, noughts = cw.simulate(CURRENT, 5, games=1), cw.simulate(Noughts(), 2, games=1)
    assert sorted(current.share(reason).value for reason in CURRENT.outcome_reasons) == [0, 0, 0, 1]
    assert sorted(noughts.share(reason).value for reason in ("line", "draw", "unfinished")) == [0, 0, 1]


def test_a_game_that_is_cut_off_is_not_a_loss():
    results = cw.simulate(Nim(), ["Ada", "Ben"], games=40, max_moves=8)
    cut = sum(row["reason"] == "unfinished" for row in results.rows)
    with pytest.warns(UserWarning, match=f"{cut} of 40 games were cut off"):
        ada, ben = results.wins("Ada").value, results.wins("Ben").value
    assert 0 < cut < 40 and ada + ben == pytest.approx(1)
    assert f"{ada:.1%}" in repr(results) and "finished games only" in repr(results)


def test_with_no_finished_game_there_are_no_wins_to_count():
    for results in cw.simulate(Nim(), 2, 3, max_moves=2), cw.compare(Nim(2), Nim(99), 2, 3, max_moves=2):
        assert "Player 1 wins" not in repr(results) + results._repr_html_()
        with pytest.raises(ValueError, match="Raise max_moves"):
            results.wins("Player 1")


def test_winners_that_are_never_seats_are_not_counted_as_losses():
    class Marks(Nim):
        def outcome(self, state):
            return super().outcome(state) and cw.Outcome("line", "X")

    with pytest.raises(ValueError, match="the winner 'X', never a seat"):
        cw.simulate(Marks(), 2, games=2).wins("Player 1")


@pytest.mark.parametrize("bots", ["smart", ["smart"] * 5, {"alliance": "smart", "mole": "smart"}])
@pytest.mark.parametrize("other", [{"alliance": "smart"}, {"Player 2": "smart"}])
def test_whoever_the_other_bots_leave_out_plays_as_before(bots, other):
    comparison = cw.compare(CURRENT, CURRENT, 5, games=3, bots=bots, other_bots=other)
    assert comparison.a.rows == comparison.b.rows and "random" not in repr(comparison)


@pytest.mark.parametrize(("rules", "players"), [(cw.CrossTalk(points=2), 4), (cw.Crosscheck(), 2)])
def test_by_default_a_word_game_is_played_to_its_end_and_the_table_says_by_whom(rules, players):
    results = cw.simulate(rules, players, games=2)
    assert all(row["winners"] for row in results.rows) and f"{players} smart bots" in repr(results)
    assert cw.compare(rules, rules, players, games=1).b.rows == results.rows[:1]
    at_random = repr(cw.simulate(rules, players, games=2, bots="random", max_moves=10))
    assert "2 of 2 were cut off after 10 moves" in at_random and 'try bots="smart"' in at_random


def test_only_a_games_own_bots_play_fewer_games_by_default():
    class Slow(Nim):
        simulated_by = "smart"

    runs = cw.simulate(Nim(1), 2), cw.simulate(Slow(1), 2), cw.simulate(Slow(1), 2, bots="random")
    assert [len(results.rows) for results in runs] == [1000, 100, 1000]
