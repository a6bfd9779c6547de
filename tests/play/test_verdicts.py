"""A saved game opens as it was played, although the rulings or the word data have changed since."""

import json
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.lessons.script import steps_of
from crosswidgets.words.matching import Matcher

KEPT = Path(__file__).parents[1] / "data/kept"


@pytest.fixture(params=["as released", "saved again"])
def opened(request, tmp_path):
    def load(name, reader=cw.load):
        if request.param == "as released":
            return reader(KEPT / name)
        reader(KEPT / name).save(tmp_path / name)
        assert json.loads((tmp_path / name).read_text(encoding="utf-8"))["version"] == 2
        return reader(tmp_path / name)

    return load


def test_a_guess_without_its_article_stays_wrong_but_is_right_from_now_on(opened):
    game = opened("crosstalk-1-spanish.json")
    assert game.view().guesses == {"black": ("El Gato",), "blue": ("gato",)}
    assert game.view().scores == {"black": 1, "blue": 0}
    game.undo()
    game.play("Cy", "guess", text="gato")
    assert game.view().scorer == "black"


def test_old_votes_squares_and_draws_stay(opened):
    game = opened("crosscheck-1-spellings.json")
    assert [card[3:] for card in game.state.cards] == [
        ("ÁRBOL", "ARBOL", "wrong"),
        ("STRASSE", "STRASSE", "right"),
        ("IYI", "IYI", "right"),
        ("IYI", "", "passed"),
    ]
    assert [row.rstrip(".") for row in game.view().grid if row[0] != "."] == ["STRASSE", "IYI", "N", "FUSS"]
    assert (game.view().scores, game.view().blocks) == ({"Ada": 9, "Ben": 14}, ((5, 5),))


def test_an_old_stalemate_stays_one(opened):
    game = opened("crosscheck-1-stalemate.json")
    assert (game.outcome.reason, game.step) == ("stalemate", 51)


def test_names_that_are_now_refused_stay(opened):
    game = opened("crossclues-1-names.json")
    assert list(game.names.values()) == ["Zoë", "Zoe\u0308", "\u200b"]
    assert game.replay(game.rules).players == game.players


def test_an_old_lesson_keeps_its_answers(opened):
    lesson = opened("lesson-1-spellings.json", cw.Lesson.load)
    lesson.step = 1
    assert lesson.question.right == "Not legal"
    assert [laid.word for laid in steps_of(lesson)[-1].moment.state.words] == ["ARBOL", "STRASSE"]


def test_a_new_save_holds_its_verdicts(tmp_path, monkeypatch):
    game = cw.Crosscheck("points", book=[("el árbol", "tree")]).start(["Ada"], position={"rolls": [5]})
    game.play("Ada", "throw")
    game.play("Ada", "answer", word="el arbol")
    game.save(tmp_path / "game.json")
    monkeypatch.setattr(Matcher, "form", lambda *args: None)
    assert cw.load(tmp_path / "game.json").state == game.state
    assert game.replay(game.rules).view().card.result != "right"


def test_damaged_verdicts_are_named(tmp_path):
    cw.load(KEPT / "crosstalk-1-spanish.json").save(tmp_path / "game.json")
    data = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))
    data["moves"][-1]["verdicts"] = {"is_right": True}
    with pytest.raises(ValueError, match=r"damaged.*verdicts"):
        cw.load(json.dumps(data).encode())
