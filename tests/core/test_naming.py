"""A seat's name goes where the seat was, and nowhere else."""

import json

import pytest

import crosswidgets as cw
from crosswidgets.play.results import details, results_of
from crosswidgets.screens import messages
from crosswidgets.screens.snapshot import log, snapshot

from ..examples import Nim


def story(game, viewer=None):
    return " ".join(f"{line['text']} {line['why']}" for line in log(game, viewer, 0, game.step, True))


def refusal(game, seat, name, **args):
    with pytest.raises(cw.IllegalMove) as refused:
        game.play(seat, name, **args)
    return messages.problem(refused.value, game)["message"]


def test_a_clue_keeps_a_word_that_is_also_a_seat():
    position = {"rolls": [5], "clues": [{"clue": "Red fruit on a tree", "answer": "apple"}]}
    game = cw.Crosscheck().start(["Red", "Blue"], position=position)
    game.rename("Red", "Ada")
    game.play("Red", "throw")
    game.play("Red", "pass_clue")
    game.end()
    for told in story(game), str(details(results_of(game._session))):
        assert (
            "Red fruit on a tree" in told and "Ada" in told and told.count("Red") == told.count("Red fruit")
        )


def test_a_refusal_keeps_a_word_that_is_also_a_seat():
    game = cw.CrossClues().start(["A", "B"])
    game.rename("A", "Tigers")
    card = game.view("A").hand[0]
    assert refusal(game, "A", "clue", card=card, word="two words").startswith("A clue is one word")
    game.play("A", "clue", card=card, word=None)
    assert refusal(game, "A", "guess", cell="A1").startswith("Tigers gave this clue")


class Chatty(Nim):
    @cw.move(public=True)
    def take(self, state, seat, count, rival: cw.Seat, shout: str):
        cw.require(rival != seat, "Name somebody else.", f"Red alert: {seat} cannot name {rival}.")
        return super().take(state, seat, count)

    def caption(self, view):
        return "Red alert for " + view.waiting[0]


def test_a_written_game_needs_only_ordinary_f_strings():
    def bot(view, prompts, rng):
        rival = view.players[0]
        return cw.Move("take", {"count": 1, "rival": f"{rival}", "shout": "Blue"}, f"{rival} sees Red.")

    game = Chatty().start(["Red", "Blue"], bots={"Blue": bot})
    game.play("Red", "take", count=1, rival="Blue", shout="Red")
    game.rename("Red", "Ada")
    game.rename("Blue", "Ben")
    assert story(game) == (
        "Ada takes: count 1, rival Ben, shout Red. Stones: 15 → 14.  "
        "Ben takes: count 1, rival Ada, shout Blue. Stones: 14 → 13. Ada sees Red."
    )
    assert snapshot(game)["caption"] == "Red alert for Ada"
    assert refusal(game, "Red", "take", count=1, rival="Red", shout="") == "Red alert: Ada cannot name Ada."
    assert game.view().history[0].text == "Red takes: count 1, rival Blue, shout Red. Stones: 15 → 14."


SEATS = [f"Seat{number}x" for number in range(7)]
TABLES = {
    "crossclues": (cw.CrossClues("express"), 3, None),
    "crosstalk": (cw.CrossTalk(points=2), 4, None),
    "crosstalk staged": (
        cw.CrossTalk(points=2, teams={"black": SEATS[:2], "blue": SEATS[2:4]}),
        4,
        {"givers": {"blue": SEATS[3]}},
    ),
    "crosscheck": (cw.Crosscheck("points", 40), 3, None),
    "crosscheck staged": (
        cw.Crosscheck(),
        2,
        {
            "words": [{"seat": SEATS[0], "word": "canter", "row": 11, "col": 14, "direction": "up"}],
            "turn": SEATS[1],
        },
    ),
    "crosscurrent": (cw.Crosscurrent(), 7, None),
    "crosscurrent staged": (
        cw.Crosscurrent(),
        7,
        {
            "roles": {SEATS[0]: "mole"},
            "captain": SEATS[1],
            "last_pair": SEATS[2:4],
            "mole": 3,
            "checked": SEATS[4:5],
        },
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_no_screen_of_the_four_games_shows_a_renamed_seats_id(name, tmp_path):
    rules, count, position = TABLES[name]
    played = rules.start(SEATS[:count], seed=1, bots="smart", position=position)
    played.save(tmp_path / "game.json")
    for game in played, cw.load(tmp_path / "game.json"):
        for seat in game.players:
            game.rename(seat, seat.replace("Seat", "Name"))
        told = [story(game), details(results_of(game._session))]
        for step in range(min(game.step, 30)):
            then = game.fork(step)
            told.append(snapshot(then)["caption"])
            made = next(
                move for move in game.fork(step + 1).view(then.waiting[0]).history[::-1] if move.seat in SEATS
            )
            for seat in set(game.players) - set(then.waiting):
                try:
                    then.fork().play(seat, made.move, **made.args)
                except cw.IllegalMove as refused:
                    told.append(messages.problem(refused, then))
        assert "Name0x" in str(told)
        assert [text for text in told if "seat0x" in json.dumps(text).lower() or "Seat" in str(text)] == []
        assert "\u2068" not in json.dumps(told, ensure_ascii=False)
