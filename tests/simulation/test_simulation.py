"""Simulating and comparing games."""

import base64
import json
import math
import multiprocessing
import random
import re
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

import crosswidgets as cw
from crosswidgets.simulation import intervals

from ..core_games import Dicing, TimedNim, take_one
from ..examples import Nim, Treasure

PAIR = ["Ada", "Ben"]


def perfect(view, prompts, rng):
    return cw.Move("take", {"count": view.stones % 4 or 1})


def interrupted_after(calls):
    left = iter(range(calls))

    def bot(view, prompts, rng):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return take_one(view, prompts, rng)

    return bot


def test_rows_depend_on_the_seed_alone():
    rows = cw.simulate(Treasure(), PAIR, games=30).rows
    assert [row["game"] for row in rows] == list(range(30))
    assert all(row["reason"] == "found" and row["winners"] == [PAIR[1 - row["moves"] % 2]] for row in rows)
    assert cw.simulate(Treasure(), PAIR, games=10).rows == rows[:10]
    assert cw.simulate(Treasure(), PAIR, games=30, seed=1).rows != rows


def test_random_crosscurrent_has_its_exact_odds():
    odds = json.loads((Path(__file__).parents[1] / "data/crosscurrent_odds.json").read_text(encoding="utf-8"))
    results = cw.simulate(cw.Crosscurrent(), 5, games=400)
    for reason, chance in odds["players"]["5"]["endings"].items():
        assert abs(results.share(reason).value - chance) < 3.5 * math.sqrt(chance * (1 - chance) / 400)
    assert results.wins("mole") == results.share(
        lambda row: row["reason"] in ("mole_plans", "mastermind_elected")
    )


@pytest.mark.parametrize("bots", [perfect, [perfect, "random"], {"Ada": perfect}])
def test_bots_are_given_for_all_in_order_or_by_seat(bots):
    assert cw.simulate(Nim(), PAIR, games=20, bots=bots).wins("Ada").value == 1


def test_bots_by_side_follow_each_deal():
    roles = set()

    def mole(view, prompts, rng):
        roles.add(view.role)
        return cw.Move(prompts[0].move, prompts[0].choices[0])

    cw.simulate(cw.Crosscurrent(), 7, games=4, bots={"mole": mole})
    assert roles == {"mole", "mastermind"}


def test_a_game_that_is_cut_off_is_unfinished():
    reasons = [cw.simulate(Nim(), 2, 1, bots=take_one, max_moves=n).rows[0]["reason"] for n in (14, 15)]
    assert reasons == ["unfinished", "last_stone"]


def test_a_move_costs_ten_seconds_and_the_host_only_answers():
    assert cw.simulate(TimedNim(stones=6), 2, 1, bots=take_one).rows[0]["reason"] == "last_stone"
    assert cw.simulate(TimedNim(stones=7), 2, 1, bots=take_one).rows[0]["reason"] == "time_up"
    assert cw.simulate(cw.CrossClues(size="express", timer=True), 2, 5).share("cards_out").value == 1


def test_a_position_and_a_measure():
    results = cw.simulate(
        Treasure(), 2, 5, position={"treasure": 4}, measure=lambda view: {"last": view.dug[-1]}
    )
    assert results.mean("last") == (4, 4, 4)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"games": 0}, "games must be"),
        ({"max_moves": 1.5}, "max_moves must be"),
        ({"bots": "clever"}, "no bot"),
        ({"bots": {"mole": "random"}}, "no seat"),
        ({"executor": ThreadPoolExecutor}, "executor takes"),
        ({"measure": lambda view: {"reason": 1}}, "new columns"),
        ({"rules": Nim}, "brackets"),
    ],
)
def test_bad_arguments_are_explained(settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        cw.simulate(**{"rules": Nim(), "players": 2} | settings)


def test_an_illegal_bot_is_an_error_that_names_the_game():
    with pytest.raises(cw.IllegalMove, match="simulated game 0"):
        cw.simulate(Nim(), 2, bots=lambda *_: cw.Move("take", {"count": 4}))


def test_an_interrupt_keeps_what_is_done():
    results = cw.simulate(Nim(stones=2), 2, bots=interrupted_after(7))
    assert len(results.rows) == 3 and "3 of 1,000 games (interrupted)" in repr(results)
    with ThreadPoolExecutor(1) as pool:
        assert len(cw.simulate(Nim(stones=2), 2, 50, bots=interrupted_after(7), executor=pool).rows) == 3
    pairs = cw.compare(Nim(stones=2), Nim(stones=2), 2, bots=interrupted_after(7))
    assert len(pairs.a.rows) == len(pairs.b.rows) == 1
    assert "No game" in cw.simulate(Nim(), 2, bots=interrupted_after(0))._repr_html_()


def test_any_game_opens_again_and_can_be_saved(tmp_path):
    results = cw.simulate(Dicing(), 2, games=5)
    game = results.game(3)
    assert (game.outcome.scores, game.step) == (results.rows[3]["scores"], results.rows[3]["moves"])
    game.save(tmp_path / "game.json")
    assert cw.load(tmp_path / "game.json", rules=Dicing).state == game.state
    with pytest.raises(ValueError, match="no game 5"):
        results.game(5)


def test_reopening_warns_of_a_bot_that_does_not_repeat_itself():
    counts = iter([3, 1, 1, 1])
    results = cw.simulate(Nim(stones=3), 2, 1, bots=lambda *_: cw.Move("take", {"count": next(counts)}))
    with pytest.warns(UserWarning, match="went differently"):
        results.game(0)


def test_names_stay_text_in_the_table_the_chart_and_the_csv(tmp_path):
    results = cw.simulate(Nim(), ["=1+1", "<script>&"], games=8)
    html = results._repr_html_()
    assert "<script>" not in html and "&lt;script&gt;&amp; wins" in html
    chart = ElementTree.fromstring(base64.b64decode(re.search('base64,([^"]+)', html)[1]))
    assert "<script>& wins" in [element.text for element in chart.iter()]
    results.to_csv(tmp_path / "rows.csv")
    assert (tmp_path / "rows.csv").read_bytes().decode("utf-8-sig") == results.to_csv()
    assert '"\'=1+1"' in results.to_csv() and '"=1+1"' not in results.to_csv()


def test_scores_become_columns():
    results = cw.simulate(Dicing(), 2, games=6)
    assert results.to_pandas()["score all"].mean() == pytest.approx(results.mean("score all").value)


def test_compare_pairs_the_seeds():
    same = cw.compare(Treasure(), Treasure(), 2, games=40)
    assert same.a.rows == same.b.rows and same.wins("Player 1").low < 0 < same.wins("Player 1").high
    longer = cw.compare(Dicing(throws=6), Dicing(throws=7), 2, games=40)
    assert longer.share(lambda row: row["moves"] == 7).value == 1
    assert {
        b["scores"]["all"] - a["scores"]["all"] for a, b in zip(longer.a.rows, longer.b.rows, strict=True)
    } <= {*range(1, 7)}


def test_compare_finds_the_better_bot():
    change = cw.compare(Nim(), Nim(), PAIR, games=60, other_bots={"Ada": perfect})
    assert change.wins("Ada").low > 0.2 and change.wins("Ben").high < -0.2
    assert "Ada: perfect" in repr(change) and "Ada wins (B)" not in repr(change)
    assert "<img" in change._repr_html_() and len(change.to_pandas()) == 120


def test_intervals_hold_the_truth_95_times_in_100():
    rng, held = random.Random(1), [0, 0, 0]
    for _ in range(1000):
        draws = [rng.random() for _ in range(80)]
        before, after = [x < 0.3 for x in draws], [0.05 < x < 0.5 for x in draws]
        estimates = (
            intervals.share(before),
            intervals.change_in_share(before, after),
            intervals.mean(draws[:9]),
        )
        for place, truth in enumerate((0.3, 0.15, 0.5)):
            held[place] += estimates[place].low <= truth <= estimates[place].high
    assert all(925 <= count <= 975 for count in held), held


def test_workers_give_the_same_rows_even_for_a_class_they_cannot_import():
    class Short(Treasure):
        def dig(self, state, seat, square):
            cw.require(square != 8 or state.dug, "Do not start in the corner.")
            return super().dig(state, seat, square)

    def first(view, prompts, rng):
        return cw.Move("dig", prompts[0].choices[-1])

    def rows(executor):
        return cw.simulate(Short(), 2, games=103, bots=[first, "random"], executor=executor).rows

    for workers in (1, 2):
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
            assert rows(pool) == rows(None)


DASK_CELL = """
import crosswidgets as cw
from distributed import Client, LocalCluster

def agreeable(view, prompts, rng):
    return cw.Move(prompts[0].move, prompts[0].choices[0])

def rows(executor):
    return cw.simulate(cw.Crosscurrent(), 5, games=12, bots={"mole": agreeable}, executor=executor).rows

# With no dashboard, the scheduler would still open its status page on every interface.
quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
loopback = dict(scheduler_kwargs=quiet, host="127.0.0.1", dashboard_address=None)
cluster = LocalCluster(n_workers=2, threads_per_worker=1, **loopback)
with cluster, Client(cluster, timeout=120) as client:
    same = rows(client.get_executor()) == rows(None)
agreeable.__module__, same
"""


def test_a_dask_cluster_runs_a_bot_defined_in_a_notebook(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(DASK_CELL)])
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    [result] = [output for output in notebook.cells[0].outputs if output.output_type == "execute_result"]
    assert result.data["text/plain"] == "('__main__', True)"
