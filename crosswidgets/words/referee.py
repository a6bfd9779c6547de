"""Judges clues for Cross Clues and CrossTalk. It can be wrong, so it has three verdicts."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from crosswidgets.words.articles import LITTLE_WORDS as LITTLE_WORDS
from crosswidgets.words.families import is_compound
from crosswidgets.words.headwords import headword, main_words, right_forms
from crosswidgets.words.lemmas import declines, is_word, lemmas_of, listings
from crosswidgets.words.letters import fold, lower, unaccented, upper
from crosswidgets.words.lexicon import Dictionary, pieces, word_set
from crosswidgets.words.matching import bare
from crosswidgets.words.roots import Relation, related
from crosswidgets.words.sounds import sound_alike

Kind = Literal["legal", "doubtful", "illegal"]
Ground = Literal[
    "",
    "same-root",
    "reused",
    "real-word",
    "name",
    "acronym",
    "inside-keyword",
    "contains-keyword",
    "homophone",
    "near-homophone",
    "translation",
]


class Verdict(NamedTuple):
    """A ruling on a clue. The reason may name the keyword, so it is for the giver alone."""

    kind: Kind
    ground: Ground
    reason: str


LEGAL = Verdict("legal", "", "The referee sees nothing wrong with this clue.")

# Here the same word is often written without its accents or vowel marks.
MARKS_ARE_OPTIONAL = ("el", "grc", "ar", "fa", "he", "la", "ru")

# A bot tries hundreds of clues against the same few words.
_pieces = lru_cache(maxsize=16384)(pieces)


def is_one_word(clue: str) -> bool:
    """Whether a clue is letters only, in any alphabet: no spaces, hyphens, digits or symbols.

    >>> is_one_word("café"), is_one_word("high-tech")
    (True, False)
    """
    # Many scripts write vowels as marks, and Persian and Sinhala put joiners inside words.
    word = clue.strip().replace("\u200c", "").replace("\u200d", "")
    return word[:1].isalpha() and all(unicodedata.category(letter)[0] in "LM" for letter in word)


def judge_crossclue(
    clue: str, code_words: Iterable[str], earlier_clues: Iterable[str | None], dictionary: Dictionary
) -> Verdict:
    """Judge a Cross Clues clue against every code word and earlier clue (None if it was said aloud).

    >>> judge_crossclue("mice", ["mouse", "moon"], [], Dictionary()).reason
    'MICE is a form of the code word MOUSE. Choose a different word.'
    """
    objections = [
        objection
        for word in code_words
        for form in (*right_forms(word, dictionary.language), *[word] * (fold(clue) == fold(word)))
        for objection in (_same_root(clue, form, dictionary), _translated(clue, word, dictionary))
    ]
    objections += [_reused(clue, earlier, dictionary) for earlier in earlier_clues if earlier]
    return _gravest(objections)


def _same_root(clue: str, code_word: str, dictionary: Dictionary) -> Verdict:
    relation, language = _relation(clue, code_word, dictionary), dictionary.language
    parts = main_words(code_word, language)
    repeats = parts and any(_relation(clue, part, dictionary) in ("same", "inflection") for part in parts)
    if not (relation or repeats):
        return LEGAL
    mine, theirs = _show(clue, language), _show(code_word, language)
    if relation == "same":
        return _refuse("same-root", f"{mine} is a code word on the board.")
    if relation == "inflection":
        return _refuse("same-root", f"{mine} is a form of the code word {theirs}.")
    if repeats:
        return _refuse("same-root", f"{mine} repeats part of the code word {theirs}.")
    return _doubt("same-root", f"{mine} may come from the same word as {theirs}.")


def _reused(clue: str, earlier: str, dictionary: Dictionary) -> Verdict:
    if not (relation := _relation(clue, earlier, dictionary)):
        return LEGAL
    mine, theirs = _show(clue, dictionary.language), _show(earlier, dictionary.language)
    if relation == "same":
        return _refuse("reused", f"{mine} has been a clue already.")
    if relation == "inflection":
        return _refuse("reused", f"{mine} is a form of the earlier clue {theirs}.")
    return _doubt("reused", f"{mine} may be a form of the earlier clue {theirs}.")


def _relation(clue: str, word: str, dictionary: Dictionary) -> Relation | None:
    language = dictionary.language
    if bare(clue, language) == bare(word, language):
        return "same"
    if _lacks_accents(clue, word, dictionary):
        return "inflection"
    if language == "en" and not dictionary.is_english:
        return None
    relation = related(clue, word, language)
    return "derivation" if relation == "same" else relation  # C# for C


def _lacks_accents(clue: str, word: str, dictionary: Dictionary) -> bool:
    """Whether a clue is a word without its accents, and no other word: ARBOL, but not PAPA for PAPÁ."""
    if word.isascii() and clue.isascii():
        return False
    language = dictionary.language
    alike = unaccented(bare(clue, language)) == unaccented(bare(word, language))
    if language in MARKS_ARE_OPTIONAL:
        return alike
    return alike and (dictionary.is_english or (language not in ("en", "vi") and clue not in dictionary))


def _translated(clue: str, word: str, dictionary: Dictionary) -> Verdict:
    """A translation from the class's own list would let a team play without the language."""
    objections = []
    for meaning in dictionary.translations(word):
        mine, theirs = (
            _show(clue, dictionary.language),
            _show(headword(word, dictionary.language), dictionary.language),
        )
        if unaccented(bare(clue)) == unaccented(bare(meaning)):
            objections.append(_refuse("translation", f"{mine} is the list's translation of {theirs}."))
        elif clue not in dictionary and related(clue, meaning) == "inflection":
            objections.append(_refuse("translation", f"{mine} is a form of the translation of {theirs}."))
        elif clue not in dictionary and fold(clue) in main_words(meaning, "en"):
            objections.append(_doubt("translation", f"{mine} is part of the translation of {theirs}."))
    return _gravest(objections)


def judge_crosstalk(clue: str, keyword: str, dictionary: Dictionary) -> Verdict:
    """Judge a CrossTalk clue, public or private. Typed capitals make no difference.

    >>> judge_crosstalk("trap", "Mousetrap", Dictionary()).reason
    'TRAP is inside the keyword MOUSETRAP. Choose a different word.'
    """
    if not is_one_word(clue):
        return _refuse("real-word", "A clue is one word, made only of letters.")
    return _gravest(_crosstalk_objections(clue, keyword, dictionary))


def _crosstalk_objections(clue: str, keyword: str, dictionary: Dictionary) -> Iterator[Verdict]:
    language = dictionary.language
    for form in right_forms(keyword, language):
        yield _spelled_alike(clue, form, dictionary)
        if dictionary.is_english or language != "en":
            yield _said_alike(clue, form, language)
    yield _translated(clue, keyword, dictionary)
    if not dictionary.is_own and not dictionary.is_extra(clue):
        yield _capitalised(clue) if language == "en" else _capitalised_abroad(clue, language)
    if dictionary.has_words and clue not in dictionary and not _is_built(clue, dictionary):
        told = f"{_show(clue, language)} is not in the dictionary. Is it a real word, spelled right?"
        yield _doubt("real-word", told)


def _is_built(clue: str, dictionary: Dictionary) -> bool:
    """Whether a word is one that speakers make freely: an adverb, a compound, a verb with pronouns."""
    language = dictionary.language
    if dictionary.is_own or language == "en" or listings(clue, language):
        return False
    small = lower(clue, language)
    is_adverb = (stem := re.sub("mente?$", "", small)) != small and len(stem) > 3 and is_word(stem, language)
    return is_adverb or len(lemmas_of(clue, language)) > 1 or is_compound(clue, language)


def _spelled_alike(clue: str, keyword: str, dictionary: Dictionary) -> Verdict:
    language = dictionary.language
    word, words = bare(clue, language), _pieces(lower(keyword, language))
    if language in MARKS_ARE_OPTIONAL:
        word, words = unaccented(word), tuple(map(unaccented, words))
    whole, mine, theirs = "".join(words).replace("œ", "oe"), _show(clue, language), _show(keyword, language)
    if word == whole or _lacks_accents(clue, keyword, dictionary):
        return _refuse("inside-keyword", f"{mine} is the keyword itself.")
    if word in whole:
        inside = f"{mine} is inside the keyword {theirs}"
        from_a_start = any("".join(words[start:]).startswith(word) for start in range(len(words)))
        if from_a_start or any(word in piece for piece in words):
            return _refuse("inside-keyword", f"{inside}.")
        # PEN is in "Deep End" only by accident.
        return _doubt("inside-keyword", f"{inside}, if you run its words together.")
    if whole and whole in word:
        return _doubt("contains-keyword", f"{mine} has the keyword {theirs} inside it.")
    return LEGAL


def _said_alike(clue: str, keyword: str, language: str) -> Verdict:
    likeness, mine, theirs = sound_alike(clue, keyword, language), _show(clue), _show(keyword)
    if likeness == "same":
        return _refuse("homophone", f"{mine} sounds the same as the keyword {theirs}.")
    if likeness == "near":
        return _doubt("near-homophone", f"{mine} sounds very like the keyword {theirs}.")
    if any(sound_alike(clue, word, language) for word in main_words(keyword, language)):
        return _doubt("near-homophone", f"{mine} sounds like part of the keyword {theirs}.")
    return LEGAL


def _capitalised(clue: str) -> Verdict:
    word = fold(clue)
    if word in word_set("acronyms"):
        return _refuse("acronym", f"{_show(clue)} is an acronym or abbreviation: it is short for something.")
    if word in word_set("names"):
        return _refuse("name", f"{_show(clue)} is a name: it always starts with a capital letter.")
    if word in word_set("mostly-names"):
        return _doubt("name", f"{_show(clue)} is usually a name, and a clue cannot be a name.")
    return LEGAL


def _capitalised_abroad(clue: str, language: str) -> Verdict:
    """One dictionary's word for it is only a doubt, since it may just lack the everyday word."""
    ways, shown = listings(clue, language), _show(clue, language)
    maybe = _doubt("name", f"{shown} may be a name, and a clue cannot be a name.")
    if is_word(clue, language):
        return maybe if language == "de" and not declines(clue, language) else LEGAL
    if ways and all(lemma.isupper() for lemma in ways.values()):
        return _refuse("acronym", f"{shown} is an acronym or abbreviation: it is short for something.")
    if ways and all(lemma[0].isupper() for lemma in ways.values()):
        return _capitalised(clue) if fold(clue) in word_set("names") else maybe
    return LEGAL


def _gravest(verdicts: Iterable[Verdict]) -> Verdict:
    """The first refusal, or else the first doubt."""
    gravest = LEGAL
    for verdict in verdicts:
        if verdict.kind == "illegal":
            return verdict
        if gravest is LEGAL:
            gravest = verdict
    return gravest


def _refuse(ground: Ground, reason: str) -> Verdict:
    return Verdict("illegal", ground, f"{reason} Choose a different word.")


def _doubt(ground: Ground, reason: str) -> Verdict:
    return Verdict("doubtful", ground, reason)


def _show(text: str, language: str = "en") -> str:
    return upper(text.strip(), language)
