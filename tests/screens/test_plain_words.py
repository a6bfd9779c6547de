"""What a teacher or a student reads on a screen is English, is meant for them, and is there when promised."""

import re

import pytest

import crosswidgets as cw
from crosswidgets.screens.setup import SetupScreen
from crosswidgets.screens.sheet import sheet
from crosswidgets.screens.snapshot import snapshot

from ..examples import Nim

GAMES = {cw.CrossClues: 2, cw.CrossTalk: 4, cw.Crosscheck: 2, cw.Crosscurrent: 5}
PYTHON = re.compile(r"None|True|False|\w=|\w_\w|[\[\]{}]|\(\d+, \d+\)|^[a-z]")
SLIPS = (None, "abc", 0, -1, 2.5, [1], [0, 0], [1, 1], [9, 99], "1, 9", ["a", 2])


class Heaps(Nim):
    pile_size: int = 3
    limit: int | None = None
    heap_sizes: tuple[int, ...] = (1, 2)


@pytest.mark.parametrize("kind", [*GAMES, Heaps])
def test_a_form_answers_a_slip_without_python(kind):
    errors = set()
    for field in SetupScreen(kind()).state()["fields"]:
        for value in () if field["kind"] in ("switch", "choice", "words") else SLIPS:
            form = SetupScreen(kind())
            form.handle({"type": "option", "name": field["name"], "value": value})
            errors.add(form.choices.error)
    assert [error for error in errors if PYTHON.search(error)] == []
    if kind is Heaps:
        assert {"“Pile size” needs a whole number.", "“Heap sizes” needs something like 1, 2."} <= errors


def test_a_rule_sheet_has_no_python():
    teams = sheet(cw.CrossTalk(teams={"black": ["Ada", "Cy"], "blue": ["Ben", "Dee"]}))
    assert teams["changes"] == ["Teams: black Ada, Cy; blue Ben, Dee"]
    (note,) = sheet(cw.Crosscheck(book=[("cat", "A pet that purrs")]))["notes"]
    assert "missing lengths" in note and not PYTHON.search(note)


@pytest.mark.parametrize("kind", GAMES)
def test_a_phone_is_not_told_to_do_what_only_the_host_can(kind):
    game = kind().start(GAMES[kind], seed=1, chance="manual")
    while cw.CHANCE not in game.waiting:
        game.play(game.waiting[0], game.suggest(game.waiting[0]).name)
    assert snapshot(game, "Player 1")["caption"].startswith("Host: ")


def test_a_phone_is_told_who_starts_the_clock():
    assert "The host starts" in snapshot(cw.CrossClues(timer=True).start(2), "Player 1")["caption"]


def test_a_bots_reasons_show_at_every_step_of_a_finished_game_and_at_none_before():
    game = cw.Crosscurrent().start(5, seed=1)

    def reasons():
        return [why for line in snapshot(game, step=6, host=True)["log"] for why in line["why"].splitlines()]

    for seat in game.players[1:]:
        game.set_bot(seat, "smart")
    assert not game.outcome and not reasons()
    game.set_bot("Player 1", "smart")
    assert game.outcome and len(reasons()) >= 4
