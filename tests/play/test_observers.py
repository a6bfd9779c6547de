"""Observers hear of changes in order and without the lock, and nothing is lost by their hearing late."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import crosswidgets as cw
from crosswidgets.play import starting
from crosswidgets.play.game import session_of
from crosswidgets.play.results import results_of
from crosswidgets.screens.host import HostScreen

from ..core_games import take
from ..examples import Nim
from ..widgets.test_widgets import opened


def test_observers_of_a_game_and_of_its_board_run_without_the_lock():
    game, forked = Nim().start(2), []
    board = game.board()
    sent, send = opened(board)
    with ThreadPoolExecutor(1) as other:

        def observer(change):
            forked.append(other.submit(game.fork).result(10).step)

        game.observe(observer)
        board.observe(observer, "steps")
        send("move", prompt=sent[0]["state"]["board"]["prompts"][0]["id"], args={"count": 1})
    assert forked == [1, 1]


def test_everyone_hears_of_a_move_before_anyone_hears_of_the_next():
    game, heard = Nim().start(2), []
    game.observe(lambda game: (heard.append("first"), game.step == 1 and take(game, 1)))
    game.observe(lambda game: heard.append("second"))
    take(game, 1)
    assert heard == ["first", "second", "first", "second"]


@pytest.mark.parametrize("change", [starting.rematch, cw.Game.undo, lambda game: (game.undo(), game.redo())])
def test_the_curtain_falls_before_any_observer_has_heard(change):
    game = cw.CrossClues().start(["Ada", "Ben"], seed=1)
    game.play("Ada", "clue", card=game.view("Ada").hand[0], word="gentle")
    screen = HostScreen(game)
    screen.handle("w", {"type": "viewer", "seat": "Ada"})
    screen.handle("w", {"type": "lift", "seat": "Ada"})
    assert screen.state("w")["viewer"] == "Ada"
    with session_of(game).lock:
        change(game)
        assert screen.state("w")["viewer"] is None and not screen.private_windows


def test_an_ending_is_kept_even_if_a_rematch_overtakes_it():
    game, kept = Nim().start(2), []
    session_of(game).keepers.append(lambda: kept.append(results_of(session_of(game)).ending))
    with session_of(game).lock:
        game.end()
        starting.rematch(game)
    assert (kept[0], kept[-1]) == ("ended", "")


def test_a_board_paints_once_and_before_the_game_is_saved(tmp_path):
    path = tmp_path / "game.json"
    board = Nim().start(2, autosave=path).board()
    sent, _ = opened(board)
    prompt, painted = sent[0]["state"]["board"]["prompts"][0]["id"], []
    board.send = lambda message: painted.append((message["state"]["board"]["step"], cw.load(path, Nim).step))
    board._receive({"window": "w", "id": 2, "type": "move", "prompt": prompt, "args": {"count": 1}})
    board.close()
    assert (painted, cw.load(path, Nim).step) == ([(1, 0)], 1)
