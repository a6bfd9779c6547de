"""The clock, driven by hand."""

import threading

import pytest

import crosswidgets as cw
from crosswidgets.play import scheduler

from ..core_games import FakeTime, TimedNim, take, take_one
from ..examples import Nim


@pytest.fixture
def time(monkeypatch):
    return FakeTime(monkeypatch)


@pytest.fixture
def game(time):
    return TimedNim().start(["Ada", "Ben"])


class Reminded(Nim):
    def clock(self, state):
        return cw.Timer(state.turn, 20)


def test_it_runs_across_moves_and_stops_for_a_pause(game, time):
    time.passes(10)
    take(game, 1).pause()
    time.passes(500)
    assert (game.time_left, game.outcome) == (50, None)
    game.resume()
    time.passes(5)
    assert game.time_left == 45
    assert Nim().start(2).time_left is None


def test_time_up_is_the_hosts_move_and_a_late_move_is_refused(game, time):
    time.passes(61)
    with pytest.raises(cw.IllegalMove, match="over"):
        game.play("Ada", "take", count=1)
    assert (game.outcome.reason, game.time_left) == ("time_up", None)
    assert [(event.seat, event.move) for event in game.view().history] == [(cw.HOST, "time_up")]


def test_a_reminder_restarts_with_its_key_and_decides_nothing(time):
    game = Reminded().start(2)
    time.passes(100)
    assert (game.time_left, game.outcome) == (0, None)
    assert take(game, 1).time_left == 20
    game.undo()
    assert game.time_left == 0


def test_undo_restores_the_time_and_pauses_until_the_next_move(game, time):
    time.passes(10)
    take(game, 1)
    time.passes(30)
    game.undo()
    time.passes(100)
    assert (game.time_left, game.paused) == (50, True)
    take(game, 2)
    time.passes(1)
    assert (game.time_left, game.paused) == (49, False)


def test_undo_and_redo_win_no_time(game, time):
    for _ in range(2):
        time.passes(10)
        take(game, 1)
    time.passes(10)
    seen = []
    for change in (game.undo, game.undo, game.redo, game.redo):
        change()
        seen.append(game.time_left)
    assert seen == [40, 50, 40, 30]


def test_undoing_a_time_up_leaves_time_to_move(game, time):
    time.passes(60)
    assert game.outcome
    game.undo()
    assert (game.outcome, game.time_left) == (None, 30)


def test_forks_and_saves_keep_the_time_and_come_paused(game, time, tmp_path):
    time.passes(10)
    take(game, 1)
    time.passes(15)
    game.save(tmp_path / "game.json")
    others = [game.fork(0), game.fork(), cw.load(tmp_path / "game.json", rules=TimedNim)]
    time.passes(100)
    assert [other.time_left for other in others] == [50, 35, 35]


def test_the_move_that_starts_the_clock_ends_a_pause(time):
    game = cw.CrossClues(timer=True).start(2)
    game.pause()
    game.play(cw.HOST, "ready")
    time.passes(1)
    assert game.time_left == 299


def test_a_watched_game_calls_time_by_itself(game, time, monkeypatch):
    planned = []
    monkeypatch.setattr(scheduler, "later", lambda seconds, job: planned.append((seconds, job)))
    game._pacing.watch("a board")
    time.passes(20)
    take(game, 1)
    time.passes(41)
    (_, stale), (seconds, current) = planned
    stale()
    assert (round(seconds), game.step) == (40, 1)
    current()
    assert game.step == 2


def test_jobs_run_in_the_background_and_survive_a_failure():
    threads, done = [], threading.Event()
    scheduler.later(0, lambda: 1 / 0)
    for _ in range(20):
        scheduler.later(0, lambda: threads.append(threading.current_thread()))
    scheduler.later(0, done.set)
    assert done.wait(120)
    assert len(threads) == 20 and threading.current_thread() not in threads


class Hurried(TimedNim):
    """Time-up costs a turn, and the game goes on."""

    def time_up(self, state, seat):
        return state._replace(turn=state.turn + 1)


def test_a_clock_that_outlives_its_time_up_starts_afresh_and_bots_play_on(time):
    game = Hurried().start(["Ada", "Ben"], bots={"Ben": take_one})
    time.passes(60)
    assert (game.waiting, game.waiting, game.step, game.time_left) == (["Ada"], ["Ada"], 2, 60)
    assert cw.simulate(Hurried(), 2, games=1, bots=take_one).rows[0]["moves"] == 15 + 2
