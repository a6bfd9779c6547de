"""Autosave: resuming, setting aside, and the lock that keeps a second kernel out."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.play import autosave, starting

from ..core_games import take, take_one
from ..examples import Nim, Treasure

PAIR = ["Ada", "Ben"]
OTHER_KERNEL = """
import sys
from tests.examples import Nim
game = Nim().start(["Ada", "Ben"], autosave=sys.argv[1])
game.play("Ada", "take", count=3)
print("ready", flush=True)
sys.stdin.read()
"""


def restart_kernel(path):
    if held := autosave.held.get(path):
        held.follow(None)


@pytest.fixture
def path(tmp_path):
    path = tmp_path.resolve() / "period3.json"
    yield path
    restart_kernel(path)


def saves(path):
    return sorted(file.name for file in path.parent.glob("*.json"))


def test_running_the_cell_again_gives_the_same_game(path):
    game = take(Nim().start(PAIR, autosave=path), 2)
    assert Nim().start(PAIR, autosave=str(path.parent / "." / path.name)) is game
    assert saves(path) == ["period3.json"]


@pytest.mark.parametrize("seed", [None, 7])
def test_a_restart_resumes_and_says_so_until_the_next_move(path, seed):
    take(Nim().start(PAIR, seed=7, autosave=path), 2, 3).undo()
    restart_kernel(path)
    game = Nim().start(PAIR, seed=seed, autosave=path)
    assert (game.state.stones, game.seed) == (13, 7)
    assert game._session.notices["resumed"].text.startswith("Resumed from ")
    game.undo()
    assert take(game, 1)._session.notices == {}
    assert (cw.load(path, rules=Nim).state.stones, saves(path)) == (14, ["period3.json"])


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("rules", "players", "settings"),
    [
        (Nim(stones=9), PAIR, {}),
        (Treasure(), PAIR, {}),
        (Nim(), ["Ada", "Cy"], {}),
        (Nim(), PAIR, {"seed": 8}),
        (Nim(), PAIR, {"position": {"turn": 1}}),
    ],
)
def test_a_different_game_sets_the_old_one_aside(path, restart, rules, players, settings):
    old = take(Nim().start(PAIR, seed=7, autosave=path), 2)
    if restart:
        restart_kernel(path)
    game = rules.start(players, autosave=path, **settings)
    take(old, 1)
    assert "period3-2.json" in game._session.notices["set aside"].text
    assert cw.load(path.with_name("period3-2.json"), rules=Nim).state.stones == 13
    assert cw.load(path, rules=type(rules)).step == game.step == 0


def test_finished_games_are_all_kept(path):
    for _ in range(3):
        assert Nim().start(PAIR, autosave=path, bots="random").outcome
    assert saves(path) == ["period3-2.json", "period3-3.json", "period3.json"]


def test_a_damaged_file_is_kept(path):
    path.write_bytes(b"{half")
    assert "set aside" in Nim().start(PAIR, autosave=path)._session.notices
    assert path.with_name("period3-2.json").read_bytes() == b"{half"


def test_a_file_that_is_put_there_midway_is_kept(path):
    game = Nim().start(PAIR, autosave=path)
    path.write_bytes(b"homework")
    take(game, 1)
    assert path.with_name("period3-2.json").read_bytes() == b"homework"


def test_a_rematch_has_a_fresh_seed_and_keeps_the_last_game(path):
    game = take(Nim().start(PAIR, seed=7, autosave=path), 2)
    starting.rematch(game)
    assert (game.step, saves(path)) == (0, ["period3-2.json", "period3.json"])
    assert cw.load(path, rules=Nim).seed == game.seed != 7


def test_a_class_that_is_defined_again_carries_on(path):
    def defined():
        return type("Mine", (Nim,), {})

    game, edited = take(defined()().start(PAIR, autosave=path), 2), defined()
    assert edited().start(PAIR, autosave=path) is game
    assert (type(game.rules), game.step) == (edited, 1)


def test_a_mended_bot_takes_over_when_the_cell_runs_again(path):
    with pytest.warns(UserWarning):
        Nim().start(PAIR, autosave=path, bots={"Ada": lambda *_: None})
    assert Nim().start(PAIR, autosave=path, bots={"Ada": take_one}).step == 1


def test_a_fork_does_not_autosave_and_cannot_take_the_path(path):
    fork = take(Nim().start(PAIR, autosave=path).fork(), 1)
    with pytest.raises(ValueError, match="Another game is autosaving"):
        fork.save(path)
    assert cw.load(path, rules=Nim).step == 0


def test_a_failed_autosave_never_fails_the_move(path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    game = take(Nim().start(PAIR, autosave=path), 1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        take(game, 1)
    assert game._session.notices["not saved"].text.startswith(
        "Not saved: period3.json cannot be written: No space left"
    )
    assert (game.step, cw.load(path, rules=Nim).step) == (2, 1)
    assert take(game, 1)._session.notices == {}
    assert cw.load(path, rules=Nim).step == 3


def test_a_folder_is_refused(path):
    with pytest.raises(ValueError, match="is a folder"):
        Nim().start(PAIR, autosave=path.parent)


def test_a_second_kernel_is_refused_until_the_first_dies(path):
    command = [sys.executable, "-c", OTHER_KERNEL, str(path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as other:
        try:
            assert other.stdout.readline().strip() == b"ready"
            with pytest.raises(ValueError, match="another kernel"):
                Nim().start(PAIR, autosave=path)
            with pytest.raises(ValueError, match="another kernel"):
                Nim().start(PAIR).save(path)
        finally:
            other.kill()
    assert Nim().start(PAIR, autosave=path).state.stones == 12
