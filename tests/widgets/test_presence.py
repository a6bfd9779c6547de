"""Boards that open, reload, close and are forgotten, with the time driven by hand."""

import pytest

from crosswidgets.play import clock, scheduler
from crosswidgets.widgets import rollcall

from ..core_games import FakeTime, TimedNim, take
from ..examples import Nim


@pytest.fixture
def time(monkeypatch):
    time = FakeTime(monkeypatch)
    jobs = []

    def later(seconds, job):
        jobs.append((clock.now() + seconds, job))

    def run(seconds):
        for _ in range(seconds):
            time.passes(1)
            for due in [one for one in jobs if one[0] <= clock.now()]:
                jobs.remove(due)
                due[1]()

    monkeypatch.setattr(scheduler, "later", later)
    monkeypatch.setattr(rollcall._cells, "running", False)
    time.run = run
    return time


class Window:
    """A page that answers the roll for as long as it is `alive`."""

    def __init__(self, board, name="w", age=1000):
        self.board, self.name, self.alive, self.calls = board, name, True, 0
        board.send = self.hear
        self.say("hello", age=age)

    def say(self, kind, **fields):
        self.alive = kind != "bye"
        self.board._receive({"window": self.name, "id": 1, "type": kind, **fields})

    def hear(self, message):
        self.calls += 1
        self.promised = message["next"]
        if message.get("roll") and self.alive:
            self.say("here")


def test_the_clock_waits_from_the_moment_that_the_last_board_closes(time):
    game = TimedNim().start(2)
    one, other = Window(game.board()), Window(game.board())
    time.run(10)
    one.say("bye")
    time.run(10)
    other.say("bye")
    time.run(30)
    Window(other.board, "again", age=2)
    time.run(100)
    assert (game.paused, game.time_left, game.outcome) == (True, 40, None)


def test_a_reload_does_not_stop_the_clock_or_undo_a_pause(time):
    game = TimedNim().start(2)
    window = Window(game.board())
    window.say("bye")
    time.run(8)
    window = Window(window.board, "reloaded", age=8)
    assert (game.paused, game.time_left) == (False, 52)
    game.pause()
    window.say("bye")
    Window(window.board, "again", age=0)
    assert game.paused


def test_running_the_cell_again_does_not_stop_the_clock(time):
    game = TimedNim().start(2)
    old = Window(game.board()).board
    new = game.board()
    old.close()
    time.run(10)
    Window(new)
    assert (game.paused, game.time_left) == (False, 50)


def test_a_page_that_dies_without_a_word_costs_no_time(time):
    game = TimedNim().start(2)
    window = Window(game.board())
    time.run(10)
    window.alive = False
    time.run(100)
    assert (game.paused, game.time_left, game.outcome) == (True, 50, None)


def test_a_busy_cell_is_not_taken_for_a_closed_page(time):
    game = TimedNim().start(2)
    Window(game.board()).alive = False
    rollcall._cells.running = True
    time.run(61)
    assert game.outcome


@pytest.mark.parametrize("show", [lambda game: game.board(), lambda game: game.rules.form()])
def test_the_keep_alive_lasts_45_minutes_and_then_ends(time, show):
    window = Window(show(Nim().start(2)))
    time.run(44 * 60)
    before = window.calls
    time.run(50)
    assert window.calls > before
    time.run(60)
    before = window.calls
    time.run(3600)
    assert window.calls == before and window.promised is None


def test_a_persons_move_renews_the_keep_alive(time):
    game = Nim().start(2)
    window = Window(game.board())
    time.run(50 * 60)
    take(game, 1)
    time.run(40 * 60)
    assert window.promised


def test_bots_that_never_finish_are_paused_in_a_forgotten_tab(time, monkeypatch):
    monkeypatch.setattr(scheduler, "aside", lambda job: job())
    game = Nim(stones=10**6).start(2)
    window = Window(game.board())
    game._pacing.pace = 60
    for seat in game.players:
        game.set_bot(seat, "random")
    time.run(47 * 60)
    assert game.paused and game.step > 40 and window.promised is None
