"""Bots in a game: seating them, pacing them, and surviving those that go wrong."""

import functools
import re

import pytest

import crosswidgets as cw
from crosswidgets.core.bots import TRIES
from crosswidgets.play import pacing, scheduler
from crosswidgets.screens.snapshot import snapshot

from ..core_games import Dicing, Saying, take, take_one, throw
from ..examples import Nim, Treasure

PAIR = ["Ada", "Ben"]


@pytest.fixture
def planned(monkeypatch):
    """The jobs that a watched game plans, for the test to run."""
    jobs = []
    monkeypatch.setattr(scheduler, "later", lambda seconds, job: jobs.append(job))
    monkeypatch.setattr(scheduler, "aside", lambda job: job())
    return jobs


def test_with_no_board_a_bot_moves_at_once():
    game = take(Nim().start(PAIR, bots={"Ben": take_one}), 3)
    assert (game.state.stones, game.waiting) == (11, ["Ada"])


@pytest.mark.parametrize("bots", ["random", take_one, ["random", functools.partial(take_one)]])
def test_bots_in_every_seat_finish_the_game(bots):
    assert Nim().start(PAIR, bots=bots).outcome.reason == "last_stone"


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ("randon", "Did you mean 'random'"),
        ({"Benn": "random"}, "Did you mean 'Ben'"),
        (["random"], "2 in a list"),
    ],
)
def test_bad_bots_are_refused(bots, message):
    with pytest.raises(ValueError, match=message):
        Nim().start(PAIR, bots=bots)


def test_a_seat_goes_to_a_bot_and_back():
    game = Nim().start(PAIR)
    game.set_bot("Ada", take_one)
    game.set_bot("Ada", None)
    assert (take(game, 1).waiting, game.bots, game.step) == (["Ada"], {}, 2)


def test_a_bot_is_given_its_own_view_and_prompts():
    given = []

    def watcher(view, prompts, rng):
        given.append((view, prompts))
        return cw.Move("dig", prompts[0].choices[0])

    game = Treasure().start(PAIR, position={"treasure": 8})
    expected = game.view("Ada"), game.prompts("Ada")
    game.set_bot("Ada", watcher)
    assert given == [expected]


def test_bots_do_not_disturb_the_dice():
    def fidget(view, prompts, rng):
        rng.random()
        return cw.Move("throw")

    assert Dicing().start(PAIR, seed=3, bots=fidget).state == throw(Dicing().start(PAIR, seed=3), 6).state


def test_suggest_asks_the_smart_bot_and_plays_nothing():
    class Clever(Nim):
        def bots(self):
            return {"smart": take_one}

    game = Clever().start(PAIR)
    move = game.suggest("Ada")
    assert (move, move.why, game.step) == (cw.Move("take", {"count": 1}), "One is enough.", 0)
    with pytest.raises(ValueError, match="waits for Ada"):
        game.suggest("Ben")


def test_undo_goes_back_to_a_persons_move_and_pauses_the_bots():
    game = take(Nim().start(PAIR, bots={"Ben": take_one}), 2, 3)
    game.undo()
    assert (game.step, game.paused) == (2, True)
    game.redo()
    assert (game.step, game.state.stones) == (4, 8)
    assert take(game, 1).step == 6


def test_a_refused_bot_gets_more_tries():
    counts = iter([9, 9, 2])
    game = Nim().start(PAIR, bots={"Ada": lambda *_: cw.Move("take", {"count": next(counts)})})
    assert game.state.stones == 13


def test_a_bot_that_fills_in_a_choice_harms_no_other_game():
    def filler(view, prompts, rng):
        prompts[0].choices[0]["approve"] = "spoilt"
        return cw.Move("vote", {"approve": True})

    game = cw.Crosscurrent().start(5, seed=1)
    game.play(game.waiting[0], "nominate", **game.prompts(game.waiting[0])[0].choices[0])
    game.set_bot("Player 1", filler)
    assert game.prompts("Player 2")[0].choices[0] == {"approve": True}


def crashing(view, prompts, rng):
    return 1 / 0


def exiting(view, prompts, rng):
    raise SystemExit


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (crashing, r"in crashing: return 1 / 0"),
        (exiting, "tried to exit"),
        (lambda *_: None, "must return cw.Move"),
        (
            lambda *_: cw.Move("take", {"count": 9}),
            "in Ben's seat, chose .* is refused. For take, count must be",
        ),
        (lambda *_: cw.Move("take", 2), "must be a dict"),
        (lambda *_: cw.Move("end"), "Only the host"),
    ],
)
def test_a_faulty_bot_is_reported_and_the_game_stands(bot, message):
    game = Nim().start(PAIR, bots={"Ben": bot})
    with pytest.warns(UserWarning, match="has stopped, and the game stands") as warned:
        take(game, 1)
    assert re.search(message, game.faults["Ben"]) and not re.search(message, str(warned[0].message))
    for viewer, everything, told in (
        (None, False, False),
        ("Ada", False, False),
        ("Ben", False, True),
        (None, True, True),
    ):
        (notice,) = snapshot(game, viewer, everything=everything, host=True)["notices"]
        assert bool(re.search(message, str(notice))) == told
    assert (game.step, game._session.notices["bot Ben"].kind) == (1, "error")
    game.set_bot("Ben", take_one)
    assert (game.step, game._session.notices) == (2, {})


def test_an_illegal_bot_is_not_asked_for_ever():
    asked = []
    with pytest.warns(UserWarning):
        Nim().start(PAIR, bots={"Ada": lambda *_: asked.append(1) or cw.Move("fly")})
    assert len(asked) == TRIES


def test_a_bot_thinks_outside_the_lock_and_a_stale_move_is_dropped(monkeypatch):
    def slow(view, prompts, rng):
        game.play("Ada", "take", count=3)  # On another thread than the one that asked the bot.
        return take_one(view, prompts, rng)

    monkeypatch.setattr(pacing, "PATIENCE", 120)
    game = Nim().start(PAIR)
    game.set_bot("Ada", slow)
    assert (game.step, game.state.stones) == (1, 12)


def test_bots_stop_in_a_game_that_cannot_end(monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_RUN", 5)
    game = Saying().start(PAIR, seed=1, bots="random")
    assert (game.step, game.paused) == (5, True)
    assert "Can this game end?" in game._session.notices["bots"].text


def test_on_a_board_bots_move_one_at_a_time_and_not_after_undo(planned):
    game = Nim().start(3)
    game._pacing.watch("a board")
    for seat in game.players[1:]:
        game.set_bot(seat, "random")
    assert take(game, 1).step == 1
    planned.pop()()
    assert game.step == 2
    game.undo()
    planned.pop()()
    assert game.step == 0
