"""A simulation does not hang on a bot that never returns."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import crosswidgets as cw
from crosswidgets.play import watchdog

from ..core_games import take_one
from ..examples import Nim
from ..play.test_scheduler import either_way, no_threads  # noqa: F401


@pytest.fixture(autouse=True)
def short_ticks(monkeypatch):
    monkeypatch.setattr(watchdog, "TICK", 0.02)


def loops(view, prompts, rng):
    while True:
        pass


def stubborn(view, prompts, rng):
    while True:
        try:  # noqa: SIM105
            loops(view, prompts, rng)
        except:  # noqa: E722
            pass


def asks_again(view, prompts, rng):
    while cw.random_bot(view, prompts, rng).args["count"] != 4:
        pass


def sleeps(view, prompts, rng):
    time.sleep(3600)


@pytest.mark.parametrize("bot", [loops, stubborn, asks_again])
def test_a_bot_that_loops_is_stopped_with_its_line_and_game(bot, either_way):  # noqa: F811
    tracer = sys.gettrace()
    with pytest.raises(
        TimeoutError, match=rf"(?s){bot.__name__}\(\) did not return.*Line \d+.*simulated game 0"
    ):
        cw.simulate(Nim(), 2, bots=["random", bot], seconds=0.1)
    assert sys.gettrace() is tracer and len(cw.simulate(Nim(), 2, 5).rows) == 5


def test_so_is_one_that_sleeps_or_loops_late_or_in_a_comparison_or_on_an_executor():
    with pytest.raises(TimeoutError, match="sleep"):
        cw.simulate(Nim(), 2, bots=sleeps, seconds=0.1)
    bots = iter([take_one] * 40)
    with pytest.raises(TimeoutError, match="game 40"):
        cw.simulate(Nim(stones=1), 2, bots=lambda *given: next(bots, loops)(*given), seconds=1)
    with pytest.raises(TimeoutError):
        cw.compare(Nim(), Nim(), 2, other_bots=loops, seconds=0.1)
    with ThreadPoolExecutor(1) as pool, pytest.raises(TimeoutError):
        cw.simulate(Nim(), 2, 1, bots=stubborn, seconds=0.1, executor=pool)


def test_a_sleeper_is_stopped_in_a_job_that_ignores_interrupts():
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with pytest.raises(TimeoutError, match="sleep"):
            cw.simulate(Nim(), 2, bots=sleeps, seconds=0.1)
        assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, before)


def test_the_limit_is_for_one_move_and_not_for_a_game():
    def slow(view, prompts, rng):
        time.sleep(0.02)
        return take_one(view, prompts, rng)

    assert cw.simulate(Nim(stones=100), 2, 1, bots=slow, seconds=1).rows[0]["moves"] == 100
