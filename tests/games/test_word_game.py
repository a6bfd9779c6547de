"""A word game of one's own has the class's list, its dictionary and a referee."""

import pytest

import crosswidgets as cw
from crosswidgets.screens.setup import SetupScreen

from ..gallery import rules_of

LastLetter = rules_of("LastLetter")
PAIR = ["Ada", "Ben"]
SPANISH = ["el perro", "la oveja", "el árbol", "la luna", "el agua", "el oso", "la abeja", "el gato"]


def test_the_list_scores_double_and_its_language_judges_the_rest(tmp_path):
    game = LastLetter(words=SPANISH).start(PAIR)
    game.play("Ada", "say", word="Perro")
    with pytest.raises(cw.IllegalMove, match="does not know that word") as refused:
        game.play("Ben", "say", word="orange")
    game.play("Ben", "say", word="otoño")
    game.play("Ada", "say", word="ozzz", overrule=True)
    assert refused.value.by_referee and game.view().points == {"Ada": 14, "Ben": 5}
    game.save(tmp_path / "game.json")
    assert cw.load(tmp_path / "game.json", rules=LastLetter).state == game.state


def test_the_referee_refuses_a_form_of_an_earlier_word_unless_it_is_off():
    strict, lax = (LastLetter(referee=on).start(PAIR) for on in (True, False))
    for game in strict, lax:
        game.play("Ada", "say", word="tent")
    with pytest.raises(cw.IllegalMove, match="a form of it, has been used"):
        strict.play("Ben", "say", word="tents")
    lax.play("Ben", "say", word="tents")
    assert lax.step == 2


@pytest.mark.parametrize("words", [None, SPANISH])
@pytest.mark.parametrize("bot", ["random", "smart"])
def test_bots_and_the_checks_can_play_it(words, bot):
    rules = LastLetter(words=words, rounds=3)
    game = rules.start(PAIR, seed=2, bots=bot)
    assert game.outcome and game.view().said and all(word in rules.dictionary for word in game.view().said)
    assert cw.check_game(rules, games=1)


def test_its_form_asks_for_a_list():
    fields = SetupScreen(LastLetter()).state()["fields"]
    assert [field["name"] for field in fields if field["kind"] == "words"] == ["words"]
