"""The bundled cards and clue books are complete, well formed and fair."""

import re
from collections import Counter
from itertools import combinations

import pytest

from crosswidgets.words.decks import clue_book, code_words, keyword_cards
from crosswidgets.words.lexicon import english
from crosswidgets.words.roots import related

BOOKS = ["adults", "children"]


def words_in(text):
    return re.findall("[a-z]+", text.lower())


def repeats(items):
    return [item for item, count in Counter(items).items() if count > 1]


def keywords():
    return [keyword for card in keyword_cards() for keyword in card]


def test_there_are_enough_different_code_words():
    words = [entry.word for entry in code_words()]
    assert len(words) >= 420
    assert {"bear", "doctor"} <= set(words)
    assert repeats(words) == []


def test_the_easy_code_words_are_part_of_the_deck():
    assert len(code_words(easy=True)) >= 150
    assert set(code_words(easy=True)) < set(code_words())


def test_code_words_have_short_definitions():
    for word, definition in code_words():
        assert 0 < len(definition) <= 60, word
        assert word not in words_in(definition)


def test_no_two_code_words_share_a_root():
    pairs = combinations([entry.word for entry in code_words()], 2)
    assert [pair for pair in pairs if related(*pair)] == []


def test_there_are_162_cards_of_six_different_keywords():
    assert [len(card) for card in keyword_cards()] == [6] * 162
    # Guesses ignore spaces and punctuation, so keywords must differ in their letters.
    assert repeats("".join(words_in(keyword)) for keyword in keywords()) == []


def test_every_card_mixes_words_and_phrases():
    for card in keyword_cards():
        assert 1 <= sum(" " in keyword for keyword in card) <= 2, card
    assert sum(" " in keyword for keyword in keywords()) == 972 // 4


def test_keywords_are_tidy():
    for keyword in keywords():
        assert re.fullmatch("[a-z]+([ '-][a-z]+)*", keyword)


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_has_sixty_clues_for_every_length(name):
    lengths = Counter(len(entry.word) for entry in clue_book(name))
    assert set(lengths) == set(range(3, 11))
    assert min(lengths.values()) >= 60


def test_no_answer_or_clue_repeats_within_or_across_the_books():
    entries = clue_book("adults") + clue_book("children")
    assert repeats(entry.word for entry in entries) == []
    assert repeats(entry.definition for entry in entries) == []


@pytest.mark.parametrize("name", BOOKS)
def test_clues_are_short_and_do_not_give_the_answer_away(name):
    for answer, clue in clue_book(name):
        assert 0 < len(clue) <= 70, answer
        assert answer not in clue.lower()
        assert [word for word in words_in(clue) if related(answer, word)] == [], answer


def test_answers_code_words_and_single_keywords_are_in_the_dictionary():
    words = [entry.word for entry in code_words() + clue_book("adults") + clue_book("children")]
    words += [keyword for keyword in keywords() if " " not in keyword]
    dictionary = english()
    assert [word for word in words if not re.fullmatch("[a-z]+", word)] == []
    assert [word for word in words if word not in dictionary] == []


def test_the_adults_book_has_canter():
    assert "canter" in dict(clue_book("adults"))


def test_an_unknown_book_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'teens'.*'adults' or 'children'"):
        clue_book("teens")
