"""Pacing with threads and without them, and stopping a bot that will not stop."""

import asyncio
import signal
import sys
import threading
import time

import pytest

import crosswidgets as cw
from crosswidgets.play import pacing, scheduler
from crosswidgets.play.game import pacing_of
from crosswidgets.widgets import rollcall

from ..core_games import TimedNim, take, take_one
from ..examples import Nim
from ..widgets.test_widgets import opened


@pytest.fixture
def no_threads(monkeypatch):
    """As in Pyodide."""

    def refuse(self):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    scheduler.has_threads.cache_clear()
    yield
    scheduler.has_threads.cache_clear()


@pytest.fixture(params=["threads", "no threads"])
def either_way(request):
    if request.param == "no threads":
        request.getfixturevalue("no_threads")


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


def test_with_no_threads_and_no_board_bots_play_at_once(no_threads):
    assert Nim().start(2, bots=take_one).outcome


def test_with_no_threads_a_board_paces_its_bots(no_threads):
    async def lesson():
        game = Nim().start(2, bots={"Player 2": take_one})
        pacing_of(game).pace = 0.01
        sent, _ = opened(game.board())
        assert take(game, 1).step == 1
        await until(lambda: sent[-1]["state"]["board"]["step"] == 2)

    asyncio.run(lesson())


def test_with_no_threads_the_clock_runs_out_by_itself(no_threads):
    class Brief(TimedNim):
        def clock(self, state):
            return super().clock(state)._replace(seconds=0.05)

    async def lesson():
        game = Brief().start(2)
        game.board()
        assert game.step == 0
        await until(lambda: game.step)  # Unlike `outcome`, reading this does not look at the clock.
        assert game.outcome.reason == "time_up"

    asyncio.run(lesson())


def test_with_no_threads_the_roll_is_called(no_threads, monkeypatch):
    monkeypatch.setattr(rollcall, "CALM", 0.01)
    monkeypatch.setattr(rollcall._cells, "running", False)

    async def lesson():
        board = Nim().start(2).board()
        sent, _ = opened(board)
        await until(lambda: not board._roll.windows)
        assert any(message.get("roll") for message in sent)

    asyncio.run(lesson())


def test_with_no_threads_a_room_says_why_it_cannot_open(no_threads, monkeypatch, tmp_path):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    with pytest.raises(ValueError, match="no threads"):
        cw.Room(Nim().start(2))


def looping(view, prompts, rng):
    while True:
        pass


def looping_on_one_line(view, prompts, rng):
    while True: pass  # noqa: E701  # fmt: skip


def swallowing(view, prompts, rng):
    while True:
        try:
            try:
                looping(view, prompts, rng)
            except BaseException:
                looping(view, prompts, rng)
        except BaseException:
            continue


def napping(view, prompts, rng):
    while True:
        time.sleep(0.2)


def all_ended(threads):
    for thread in threads:
        thread.join(60)
    return not any(thread.is_alive() for thread in threads)


@pytest.mark.parametrize("bot", [looping, looping_on_one_line, swallowing, napping])
def test_a_hanging_bot_is_reported_and_stopped(either_way, monkeypatch, bot):
    monkeypatch.setattr(pacing, "PATIENCE", 0.01)
    threads, tracer = set(), sys.gettrace()

    def noted(*given):
        threads.add(threading.current_thread())
        return bot(*given)

    with pytest.warns(UserWarning, match="has stopped"):
        game = Nim().start(2, bots={"Player 1": noted})
    assert "thought for more than" in game.faults["Player 1"]
    assert all_ended(threads - {threading.current_thread()}) and sys.gettrace() is tracer
    assert take(game, 1).step == 1


def test_a_bot_that_only_tracing_makes_late_is_not_stopped(either_way, monkeypatch):
    monkeypatch.setattr(pacing, "PATIENCE", 1)

    def slowed(*given):
        done = time.monotonic() + 1.2 * pacing.PATIENCE
        while time.monotonic() < done:
            pass
        return take_one(*given)

    game = Nim().start(2, bots={"Player 1": slowed})
    assert (game.step, game.faults) == (1, {})


@pytest.mark.skipif(sys.platform == "win32", reason="It has no pthread_kill.")
def test_an_interrupt_stops_a_bot_and_the_game_goes_on(either_way, request):
    # A shell starts its background jobs with interrupts ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    threads = set()

    def interrupted(*given):
        threads.add(threading.current_thread())
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        looping(*given)

    game = Nim().start(2)
    with pytest.raises(KeyboardInterrupt):
        game.set_bot("Player 1", interrupted)
    assert all_ended(threads - {threading.current_thread()})
    game.set_bot("Player 1", take_one)
    assert game.step == 1
