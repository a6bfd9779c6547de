"""How strongly a clue calls a word to a bot's mind, and which words a bot may say.

Vectors alone take "piece of cake" for food. So each bundled word also has a written list of what it
brings to mind, and a class's own word has the words of its definition.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from ..core.bots import UNABLE
from .entries import Entry, fold
from .folder import DATA
from .glossary import SPOKEN, heard, in_english, translations, words_of
from .glossary import allowed_words as allowed_words
from .headwords import headword, right_forms
from .languages import language_name
from .lemmas import is_word
from .vectors import parts, table, unit

if TYPE_CHECKING:
    from .vectors import Vector

ASSOCIATIONS = 2.0
"""How much a word's associations count together, beside the word itself."""
NEAREST = 0.25
"""How much the one association nearest the clue counts on top. It lets BAT be an animal or a club."""
AGREEMENT = 0.1
"""A definition less like its word than this means another word: the Spanish PAN is bread."""
SHORT = 3
"""A definition of so few words may be a translation with its article: "to eat", "der Hund"."""
FAINT = 0.15
"""A link below this is no more than unrelated words often have."""
MOSTLY_ENOUGH = 100
"""So many of the best words are put in order, and the others only if a bot reads on."""
BAFFLED = Entry("unsure", "unknown, confused, mystery, puzzle")
"""What a bot gives clues for when it must speak and knows nothing."""


def cannot_play(language: str) -> str:
    """What a bot says in a language that it does not know. Empty in one that it knows."""
    if language in SPOKEN:
        return ""
    known = "I know English, Spanish, French and German"
    return f"{UNABLE} in {language_name(language)}, so my moves are by chance. {known}."


@cache
def written() -> dict[str, tuple[str, ...]]:
    """What each bundled code word and keyword brings to mind, the most obvious first."""
    lines = (DATA / "bot-associations.txt").read_text(encoding="utf-8").splitlines()
    return {word: tuple(rest.split()) for word, rest in (line.split(":") for line in lines)}


@lru_cache(maxsize=128)
def ideas(entry: Entry, language: str = "en") -> tuple[str, Sequence[str]]:
    """What an entry means, as an English text, and the English words that go with it, the plainest first.

    >>> ideas(Entry("el banco", "bench"), "es")
    ('bench', ['bench'])
    """
    if language not in SPOKEN:
        return "", ()
    senses = _senses(entry.word, language)
    associations = [word for sense in senses for word in written().get(sense, ())]
    meaning = " ".join(senses)
    if not entry.definition:
        return meaning, associations
    agreement, defined, is_translation = _definition(
        entry.definition, " ".join([meaning, *associations]), language
    )
    defining = [part for part in parts(defined) if table().is_telling(part)]
    if is_translation and language != "en" and defined not in parts(meaning):
        return defined, written().get(defined) or defining
    if defined and agreement < AGREEMENT:
        return defined, written().get(defined) or defining
    return meaning, associations or defining


def _senses(word: str, language: str) -> Sequence[str]:
    """An entry's headword in English. "The" in a bundled keyword is part of it."""
    if language == "en" and (word.isalpha() or fold(word) in written()):
        return [fold(word)]
    if language != "en" and word in translations(language):
        return in_english(word, language)
    meanings = (in_english(form, language) for form in right_forms(word, language))
    return [fold(sense) for sense in next(filter(None, meanings), ())]


def _definition(text: str, meaning: str, language: str) -> tuple[float, str, bool]:
    """How well a definition agrees with a meaning, its English, and whether it is a bare translation.

    It may be in the list's language or in the class's own. The reading that leaves fewest words unknown
    is taken, and of those the one that agrees best.
    """
    readings = []
    for tongue in dict.fromkeys(("en", language, *SPOKEN)):
        plain = headword(text, tongue) if len(text.split()) <= SHORT else text
        words = words_of(plain, tongue)
        if tongue not in ("en", language) and not any(word.lower() in translations(tongue) for word in words):
            continue
        known = [word for word in words if _is_plain(word, tongue, language)]
        if defined := fold(
            " ".join(in_english(plain if tongue in ("en", language) else " ".join(known), tongue))
        ):
            usual, read = table().vectors([meaning, defined])
            is_translation = tongue != language and len(words) == 1
            readings.append((len(known) / len(words), float(usual @ read), defined, is_translation))
    return max(readings, key=lambda reading: reading[:2], default=(0, 0.0, "", False))[1:]


def _is_plain(word: str, tongue: str, language: str) -> bool:
    """Whether a word surely belongs to a language. Only the everyday words of a third one are loaded."""
    if tongue == "en":
        return word in table().rows or len(table().find(word)) == 1
    return word.lower() in translations(tongue) or (tongue == language and is_word(word, tongue))


class Targets:
    """Words that clues may point at.

    >>> targets = Targets([Entry("bear"), Entry("doctor"), Entry("ziggle", "a small boat")])
    >>> targets.links(["nurse", "canoe"]).argmax(axis=1).tolist()
    [1, 2]
    """

    def __init__(self, entries: Iterable[Entry], language: str = "en") -> None:
        import numpy as np

        self._language = language
        meanings = [ideas(entry, language) for entry in entries]
        groups = [[word, *associations] for word, associations in meanings]
        texts = list(dict.fromkeys(text for group in groups for text in group))
        rows = {text: row for row, text in enumerate(texts)}
        self._vectors = table().vectors(texts)
        self._members = np.array([rows[text] for group in groups for text in group])
        self._starts = np.cumsum([0, *map(len, groups[:-1])])
        centres = self._vectors[[rows[word] for word, _ in meanings]]
        for centre, (_, associations) in zip(centres, meanings, strict=True):
            if associations:
                centre += ASSOCIATIONS * self._vectors[[rows[text] for text in associations]].mean(axis=0)
        self._centres = unit(centres)
        self.known = [bool(size) for size in abs(self._centres).sum(axis=1)]
        """Whether each target means anything to a bot."""

    def links(self, clues: Sequence[str]) -> Vector:
        """A row for each clue and a column for each target: about 0 for no link, over 0.6 for a close one."""
        return self._links(table().vectors(heard(clue, self._language) for clue in clues))

    def _links(self, clues: Vector) -> Vector:
        import numpy as np

        members = _likeness(clues, self._vectors).take(self._members, axis=1)
        nearest = np.maximum.reduceat(members, self._starts, axis=1)
        links = _likeness(clues, self._centres)
        links += NEAREST * nearest
        return links


def _likeness(some: Vector, others: Vector) -> Vector:
    """`some @ others.T`, a row at a time. For one large product numpy starts threads, which mostly wait."""
    if len(some) < len(others):
        return _likeness(others, some).T.copy()
    product: Vector = some[:, None, :] @ others.T
    return product[:, 0]


@cache
def _allowed_meanings(language: str) -> list[tuple[str, ...]]:
    words = allowed_words(language)
    return [(word,) if language == "en" else translations(language)[word] for word in words]


@lru_cache(maxsize=2)
def _allowed_places(language: str) -> dict[str, list[int]]:
    """The places in `allowed_words(language)`, by the first meaning of each."""
    places: dict[str, list[int]] = {}
    for place, senses in enumerate(_allowed_meanings(language)):
        places.setdefault(senses[0], []).append(place)
    return places


@lru_cache(maxsize=2)
def _allowed_vectors(language: str) -> Vector:
    return table().vectors(map(" ".join, _allowed_meanings(language)))


@lru_cache(maxsize=512)
def allowed_links(entry: Entry, language: str = "en") -> Vector:
    """The link from each of `allowed_words(language)` to one entry. All zeros if the entry is unknown."""
    return Targets([entry], language)._links(_allowed_vectors(language))[:, 0]


@lru_cache(maxsize=2)
def baffled_links(language: str) -> Vector:
    """The link from each of `allowed_words(language)` to BAFFLED."""
    return Targets([BAFFLED])._links(_allowed_vectors(language))[:, 0]


@lru_cache(maxsize=128)
def written_ranks(entry: Entry, language: str = "en") -> Vector:
    """For each of `allowed_words(language)`, its place from 1 among an entry's associations, or else 0."""
    import numpy as np

    ranks = np.zeros(len(allowed_words(language)), np.float32)
    for rank, word in reversed([*enumerate(ideas(entry, language)[1], 1)]):
        ranks[_allowed_places(language).get(word, [])] = rank
    return ranks


def is_written(entry: Entry, language: str = "en") -> Vector:
    """For each of `allowed_words(language)`, 1 if it is written down as going with an entry, or else 0."""
    return written_ranks(entry, language).clip(max=1)


def gives_away(clue: str, entry: Entry, language: str) -> bool:
    """Whether a clue is the list's translation of an entry, as DOCTOR can be for "el médico"."""
    meanings = map(parts, re.split("[,;/(]", entry.definition))
    return language != "en" and any(
        len(words) <= SHORT and set(words) >= {*parts(clue)} for words in meanings
    )


def best_first(scores: Vector) -> list[int]:
    """Places in order of score. Rounding keeps a tie from going differently on another processor."""
    order: list[int] = (-scores.round(4)).argsort(kind="stable").tolist()
    return order


def one_by_one(scores: Vector) -> Iterator[int]:
    """The same order, for a reader who mostly stops early."""
    import numpy as np

    rounded, last = scores.round(4), max(0, len(scores) - MOSTLY_ENOUGH)
    leading = rounded >= np.partition(rounded, last)[last]
    for places in map(np.flatnonzero, (leading, ~leading)):
        yield from places[best_first(scores[places])].tolist()


_asked: WeakKeyDictionary[Random, tuple[object, int]] = WeakKeyDictionary()


def refusals(view: object, rng: Random) -> int:
    """How often this move has been refused already, as by a house rule that the bot cannot know.

    A refused bot is asked again with the very same view and `rng`, and should not say the same word again.
    """
    last_view, count = _asked.get(rng, (None, 0))
    count = count + 1 if last_view is view else 0
    _asked[rng] = (view, count)
    return count


def sayable(scores: Vector, is_fair: Callable[[str], bool], count: int, language: str = "en") -> list[int]:
    """The places in `allowed_words(language)` of the best few words that are fair to say."""
    words = allowed_words(language)
    return list(islice((place for place in one_by_one(scores) if is_fair(words[place])), count))
