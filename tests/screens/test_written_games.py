"""Games written in class get everything that the four games have, and their pictures are checked."""

import json
from random import Random

import pytest

import crosswidgets as cw
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.snapshot import snapshot

from ..auction import Auction
from ..examples import Nim, Treasure
from ..frogs import Frogs

PLAYERS = ["Ada", "Ben"]
both = pytest.mark.parametrize("rules", [Auction, Frogs])


def play_some(game, moves):
    for _ in range(moves):
        seat = game.waiting[0]
        move = cw.search(playouts=3)(game.view(seat), game.prompts(seat), Random(game.step))
        game.play(seat, move.name, **move.args)
    return game


@both
def test_it_passes_the_checks_and_bots_finish_it(rules):
    report = cw.check_game(rules(), 2, games=1)
    assert report, report
    results = cw.simulate(rules(), PLAYERS, games=6)
    assert {row["reason"] for row in results.rows} <= {"most_points", "two_caught"}
    assert {seat for row in results.rows for seat in row["winners"]} == {*PLAYERS}
    assert rules().start(PLAYERS, seed=1, bots="random").outcome


@both
def test_undo_and_saves_come_back_to_the_same_state(rules, tmp_path):
    game = play_some(rules().start(PLAYERS, seed=1), 2)
    before = game.state
    after = play_some(game, 1).state
    game.save(tmp_path / "game.json")
    game.undo()
    assert game.state == before != after
    assert play_some(game, 1).state == after == cw.load(tmp_path / "game.json", rules=rules).state


@both
def test_a_played_game_becomes_a_lesson(rules, tmp_path):
    lesson = cw.Lesson.from_game(play_some(rules().start(PLAYERS, seed=1), 4))
    lesson.save(tmp_path / "lesson.json")
    assert cw.Lesson.load(tmp_path / "lesson.json", rules=rules).steps == 4


def test_a_lesson_asks_the_engine_about_a_written_game():
    lesson = cw.Lesson(Frogs(), PLAYERS, position={"thrown": True, "die": 1})
    lesson.ask_legal("May Ada hop onto her own frog?", "Ada", "hop", frog=0, pad=1, highlight="grid:1")
    lesson.step = 1
    assert lesson.question.right == "Not legal"


def test_a_matched_bid_scores_nothing():
    game = Auction().start(3, position={"hands": {f"Player {n}": [n, 9] for n in (1, 2, 3)}})
    for seat, card in ("Player 1", 9), ("Player 2", 9), ("Player 3", 3):
        game.play(seat, "bid", card=card)
    assert game.view().points == {"Player 1": 0, "Player 2": 0, "Player 3": 3}


def test_the_curtain_keeps_a_hand_and_a_bid_from_everyone_else():
    def shown(hand, bid, viewer):
        game = Auction().start(PLAYERS, position={"hands": {"Ada": hand, "Ben": [4, 5]}})
        game.play("Ada", "bid", card=bid)
        screen = HostScreen(game)
        screen.look_as(viewer)
        if viewer:
            screen.handle("window", {"type": "lift", "seat": viewer})
        return json.dumps(screen.state("window")).replace(game._session.epoch, "")

    for viewer in None, "Ben":
        assert shown([1, 2], 1, viewer) == shown([8, 9], 9, viewer)
    assert shown([1, 2], 1, "Ada") != shown([8, 9], 9, "Ada")


def test_only_moves_with_secrets_need_the_curtain():
    assert snapshot(Auction().start(PLAYERS), host=True)["curtained"] == PLAYERS
    for rules in Nim, Treasure, Frogs:
        assert snapshot(rules().start(PLAYERS), host=True)["curtained"] == []


def drawn(picture):
    class Drawn(Nim):
        def picture(self, view):
            return picture

        @cw.move(public=True)
        def put(self, state, seat, row: int, col: int):
            cw.require(row != col, "Keep off the diagonal.")
            return state

    return snapshot(Drawn().start(PLAYERS), "Ada")


def test_clicks_give_places_cards_or_values():
    parts = cw.parts
    picture = [
        parts.Track(2, move="take"),
        parts.Row([parts.Hand((3, 1), move="take"), None, parts.Hand("ab", move="take", values=range(1, 3))]),
    ]
    track, row = drawn(picture)["picture"]
    clicks = {
        part["spot"]: [click["count"] for click in part["clicks"][0]] for part in (track, *row["parts"])
    }
    assert clicks == {"track": [0, 1], "hand": [3, 1], "hand 2": [1, 2]}


def test_a_drawn_argument_that_would_be_typed_gets_its_legal_choices():
    put = drawn(cw.parts.Grid([""] * 4, columns=2, move="put"))["prompts"][1]
    assert (put["choices"], put["inputs"]) == ([{"row": 0, "col": 1}, {"row": 1, "col": 0}], [])
    assert len(drawn("Nothing to click.")["prompts"][1]["inputs"]) == 2


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        (7, "must return cw.parts"),
        (cw.parts.Grid(9), "cells must be a list"),
        (cw.parts.Grid("ab", columns=0), "at least one column"),
        (cw.parts.Grid("ab", move="tak"), "Did you mean 'take'"),
        (cw.parts.Hand("ab", move="take", arg="cont"), "Did you mean 'count'"),
        (cw.parts.Cards("ab", move="take", values=[1]), "2 things, but has 1 values"),
        (cw.parts.Track(10**9), "at most 2500 spaces"),
        (cw.parts.Score([3, 4]), "takes a dict"),
    ],
)
def test_a_faulty_picture_is_explained(picture, message):
    with pytest.raises((TypeError, ValueError), match=message):
        drawn(picture)
