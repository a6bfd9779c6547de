"""Judges clues for Cross Clues and CrossTalk. It can be wrong, so it has three verdicts."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from crosswidgets.words.entries import fold
from crosswidgets.words.lexicon import Dictionary, pieces, word_set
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
]


class Verdict(NamedTuple):
    """A ruling on a clue. The reason may name the keyword, so it is for the giver alone."""

    kind: Kind
    ground: Ground
    reason: str


LEGAL = Verdict("legal", "", "The referee sees nothing wrong with this clue.")

# These give nothing of a phrase away: FOUR is a fair clue for "Food for Thought".
LITTLE_WORDS = frozenset({"a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to"})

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
    objections = [_same_root(clue, word, dictionary) for word in code_words]
    objections += [_reused(clue, earlier, dictionary) for earlier in earlier_clues if earlier]
    return _gravest(objections)


def _same_root(clue: str, code_word: str, dictionary: Dictionary) -> Verdict:
    relation = _relation(clue, code_word, dictionary)
    if relation == "same":
        return _refuse("same-root", f"{_show(clue)} is a code word on the board.")
    if relation == "inflection":
        return _refuse("same-root", f"{_show(clue)} is a form of the code word {_show(code_word)}.")
    if any(_relation(clue, word, dictionary) in ("same", "inflection") for word in _main_words(code_word)):
        return _refuse("same-root", f"{_show(clue)} repeats part of the code word {_show(code_word)}.")
    if relation == "derivation":
        return _doubt("same-root", f"{_show(clue)} may come from the same word as {_show(code_word)}.")
    return LEGAL


def _reused(clue: str, earlier: str, dictionary: Dictionary) -> Verdict:
    relation = _relation(clue, earlier, dictionary)
    if relation == "same":
        return _refuse("reused", f"{_show(clue)} has been a clue already.")
    if relation == "inflection":
        return _refuse("reused", f"{_show(clue)} is a form of the earlier clue {_show(earlier)}.")
    if relation == "derivation":
        return _doubt("reused", f"{_show(clue)} may be a form of the earlier clue {_show(earlier)}.")
    return LEGAL


def _relation(clue: str, word: str, dictionary: Dictionary) -> Relation | None:
    if (_letters(clue) or fold(clue)) == (_letters(word) or fold(word)):
        return "same"
    return related(clue, word) if dictionary.is_english else None


def judge_crosstalk(clue: str, keyword: str, dictionary: Dictionary) -> Verdict:
    """Judge a CrossTalk clue, public or private. Typed capitals make no difference.

    >>> judge_crosstalk("trap", "Mousetrap", Dictionary()).reason
    'TRAP is inside the keyword MOUSETRAP. Choose a different word.'
    """
    if not is_one_word(clue):
        return _refuse("real-word", "A clue is one word, made only of letters.")
    return _gravest(_crosstalk_objections(clue, keyword, dictionary))


def _crosstalk_objections(clue: str, keyword: str, dictionary: Dictionary) -> Iterator[Verdict]:
    yield _spelled_alike(clue, keyword)
    if dictionary.is_english:
        yield _said_alike(clue, keyword)
    if dictionary.is_english and not dictionary.is_extra(clue):
        yield _capitalised(clue)
    if clue not in dictionary:
        yield _doubt(
            "real-word", f"{_show(clue)} is not in the dictionary. Is it a real word, spelled right?"
        )


def _spelled_alike(clue: str, keyword: str) -> Verdict:
    word, whole, words = _letters(clue), _letters(keyword), _pieces(keyword)
    if word == whole:
        return _refuse("inside-keyword", f"{_show(clue)} is the keyword itself.")
    if word in whole:
        inside = f"{_show(clue)} is inside the keyword {_show(keyword)}"
        from_a_start = any("".join(words[start:]).startswith(word) for start in range(len(words)))
        if from_a_start or any(word in piece for piece in words):
            return _refuse("inside-keyword", f"{inside}.")
        # PEN is in "Deep End" only by accident.
        return _doubt("inside-keyword", f"{inside}, if you run its words together.")
    if whole and whole in word:
        return _doubt("contains-keyword", f"{_show(clue)} has the keyword {_show(keyword)} inside it.")
    return LEGAL


def _said_alike(clue: str, keyword: str) -> Verdict:
    likeness = sound_alike(clue, keyword)
    if likeness == "same":
        return _refuse("homophone", f"{_show(clue)} sounds the same as the keyword {_show(keyword)}.")
    if likeness == "near":
        return _doubt("near-homophone", f"{_show(clue)} sounds very like the keyword {_show(keyword)}.")
    if any(sound_alike(clue, word) for word in _main_words(keyword)):
        return _doubt("near-homophone", f"{_show(clue)} sounds like part of the keyword {_show(keyword)}.")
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


def _gravest(verdicts: Iterable[Verdict]) -> Verdict:
    """The first refusal, or else the first doubt."""
    return min(
        verdicts, key=lambda verdict: ("illegal", "doubtful", "legal").index(verdict.kind), default=LEGAL
    )


def _refuse(ground: Ground, reason: str) -> Verdict:
    return Verdict("illegal", ground, f"{reason} Choose a different word.")


def _doubt(ground: Ground, reason: str) -> Verdict:
    return Verdict("doubtful", ground, reason)


def _letters(text: str) -> str:
    return "".join(_pieces(text))


def _main_words(phrase: str) -> list[str]:
    """The words that carry a phrase's meaning. A single word has none."""
    words = _pieces(phrase)
    return [word for word in words if word not in LITTLE_WORDS] if len(words) > 1 else []


def _show(text: str) -> str:
    return text.strip().upper()
