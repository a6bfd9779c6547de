"""The log goes by turns or rounds, and moves that are made together share a line."""

import itertools

import pytest

import crosswidgets as cw
from crosswidgets.screens.snapshot import log, snapshot

from ..examples import Nim

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli"]


class Bids(cw.Rules):
    """Everyone bids at once and in secret, three times."""

    def setup(self, players):
        return {"players": players, "bids": {}, "rounds": []}

    def waiting(self, state):
        return [seat for seat in state["players"] if seat not in state["bids"]]

    @cw.move
    def bid(self, state, seat, amount: int):
        state["bids"][seat] = amount
        if len(state["bids"]) == len(state["players"]):
            state["rounds"].append(state["bids"])
            state["bids"] = {}
        return state

    def view(self, state, seat):
        return {"rounds": state["rounds"]}

    def outcome(self, state):
        return cw.Outcome("done") if len(state["rounds"]) == 3 else None


def grouped(game, viewer=None, everything=False):
    lines = log(game, viewer, 0, game.step, everything)
    groups = itertools.groupby(lines, lambda line: line["heading"])
    return [(heading, [line["text"] for line in some]) for heading, some in groups]


def test_a_written_game_is_logged_by_turns_with_no_code_for_it():
    game = Nim().start(NAMES[:2])
    for seat in "Ada", "Ben", "Ada":
        game.play(seat, "take", count=1)
    assert [heading for heading, _ in grouped(game)] == ["Turn 1", "Turn 2", "Turn 3"]
    game.undo()
    game.play("Ada", "take", count=2)
    assert [heading for heading, _ in grouped(game)] == ["Turn 1", "Turn 2", "Turn 3"]


def test_moves_made_together_are_one_turn_and_one_line():
    game = Bids().start(NAMES[:3])
    for seat, amount in ("Ben", 1), ("Ada", 2), ("Cy", 1), ("Cy", 3), ("Ada", 3):
        game.play(seat, "bid", amount=amount)
    assert grouped(game) == [
        ("Turn 1", ["Ben bids in secret. So do Ada and Cy."]),
        ("Turn 2", ["Cy bids in secret. So does Ada."]),
    ]
    assert grouped(game, everything=True)[0][1] == ["Ben bids 1. So does Cy. Ada bids 2."]
    own = log(game, "Ada", 0, 3)[0]
    assert own["text"] == "Ben bids in secret. So does Cy. Ada bids 2."
    assert own["aloud"] == "Ben bids in secret. So do Ada and Cy."


@pytest.mark.parametrize("timer", [False, True])
def test_cross_clues_is_dealt_before_its_first_clue(timer):
    game = cw.CrossClues(timer=timer).start(NAMES[:2], seed=1)
    assert [heading for heading, _ in grouped(game)] == ["Set-up"]


def test_votes_take_one_line_and_do_not_push_their_round_out_of_a_snapshot():
    game = cw.Crosscurrent().start(NAMES, seed=1)
    for _ in range(2):
        captain = game.waiting[0]
        game.play(captain, "nominate", **game.prompts(captain)[0].choices[0])
        for seat in NAMES:
            game.play(seat, "vote", approve=False)
    assert [heading for heading, _ in grouped(game)] == ["Set-up", "Round 1", "Round 2"]
    assert grouped(game)[1][1][1] == "Ada votes. So do Ben, Cy, Dee and Eli."
    assert grouped(game)[1][1][2].startswith("Approve: nobody.")
    assert snapshot(game)["log"] == log(game, None, 0, game.step)


@pytest.mark.parametrize(
    "rules, players, second",
    [
        (cw.CrossClues("express"), 2, "Clue 2"),
        (cw.CrossTalk(points=2), 4, "Round 2"),
        (cw.Crosscheck("points", points=20), 2, "Turn 2 · Ben"),
    ],
)
def test_each_game_heads_its_log_in_its_own_words(rules, players, second):
    game = rules.start(NAMES[:players], seed=1, bots="smart")
    headings = [heading for heading, _ in grouped(game)]
    assert second in headings and len(set(headings)) == len(headings)
