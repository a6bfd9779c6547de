"""The judge of Crosscheck's synonyms. A wrong yes tells a student that a wrong answer is right."""

import pytest

import crosswidgets as cw
from crosswidgets.words.synonyms import is_synonym
from tools.games.measure_guesser import CLUES, read_rows


def test_no_opposite_or_sibling_passes_either_way():
    pairs = [(row["given"], row["answer"]) for row in read_rows("synonyms") if row["kind"] != "synonym"]
    assert len(pairs) == 200
    assert [pair for pair in pairs if is_synonym(*pair) or is_synonym(*reversed(pair))] == []


@pytest.mark.parametrize("given", ["barrel", "HUSTLE", "scurry"])
def test_the_rulebooks_examples_pass(given):
    assert is_synonym(given, "CANTER", "Slower than a gallop")


@pytest.mark.parametrize(
    ("given", "answer", "clue"),
    [
        ("gallop", "canter", "Slower than a gallop"),
        ("glum", "blue", "Like the sky on a clear day"),
        ("bound", "vault", "Bank's strongroom"),
        ("rapid", "quick", "Rapid"),
        ("store", "shops", ""),
        ("zzzzz", "zxqva", ""),
    ],
)
def test_other_senses_other_forms_and_words_of_the_clue_do_not(given, answer, clue):
    assert not is_synonym(given, answer, clue)


def verdict(book, answer, given):
    clue = dict(book)[answer]
    position = {"rolls": [len(answer)], "clues": [{"clue": clue, "answer": answer}]}
    game = cw.Crosscheck(book=list(book)).start(["Ada"], position=position)
    game.play("Ada", "throw")
    game.play("Ada", "answer", word=given)
    return game.view().card.result


def test_words_that_a_class_holds_apart_do_not_score_for_each_other():
    force, power = ("force", "Strength that pushes or pulls"), ("power", "Work done each second")
    assert verdict([force], "force", "power") == "synonym"
    assert verdict([force, power], "force", "power") == "wrong"


def test_an_old_solo_game_opens_as_its_host_judged_it():
    """The host refused HUSTLE, accepted WINTER for SUMMER, and had yet to judge a third word."""
    game = cw.load(CLUES / "crosscheck-alone-1.json")
    assert (game.waiting, game.view().scores, game.view().turns) == ([cw.HOST], {"Ada": 11}, 2)
