"""The words of other languages, and what each is a form of, from simplemma's dictionaries."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from crosswidgets.words.folder import DATA
from crosswidgets.words.letters import lower, tidy, unaccented, upper

NOUNS_TAKE_CAPITALS = ("de", "lb")
_REGION = re.compile("(?:Nord|Süd|Ost|West|Mittel|Zentral|Ober|Unter|Nieder|Alt|Neu|Groß|Klein)(?:ost|west)?")

MOST_DICTIONARIES = 4
"""Each takes up to 30 MB, so few are kept."""


@cache
def _factory() -> Any:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory(cache_max_size=MOST_DICTIONARIES)


@cache
def _lookup() -> Any:
    from simplemma.strategies import DictionaryLookupStrategy

    return DictionaryLookupStrategy(_factory())


@cache
def _clitics() -> Any:
    from simplemma.strategies import CliticDecompositionStrategy

    return CliticDecompositionStrategy(_lookup())


@cache
def has_dictionary(language: str) -> bool:
    """Whether the referee knows a language's words."""
    if language == "en":
        return True
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return language in SUPPORTED_LANGUAGES


def _corrections(language: str) -> list[str]:
    lines = map(str.split, (DATA / "everyday-words.txt").read_text(encoding="utf-8").splitlines())
    return [word for code, *words in lines if code == language for word in words]


@cache
def _everyday(language: str) -> Mapping[str, str]:
    """Common words, by their small letters, that simplemma lacks or has no second form of: "bras", "Efeu"."""
    return {lower(word, language): word for word in _corrections(language) if len(word) > 2}


@cache
def two_letter_words(language: str) -> frozenset[str]:
    """Every one that counts, in a language for which they are listed."""
    return frozenset(word for word in _corrections(language) if len(word) == 2)


def all_forms(language: str) -> Mapping[str, str]:
    """A whole dictionary, from each form to its lemma."""
    forms: Mapping[str, str] = _factory().get_dictionary(language)
    return forms


@lru_cache(maxsize=32768)
def listings(word: str, language: str) -> Mapping[str, str]:
    """Each way that the dictionary writes a word, whatever capitals it was typed in, with its lemma.

    >>> listings("HÄUSER", "de")
    {'Häuser': 'Haus'}
    """
    if not 0 < len(word) <= 100 or not has_dictionary(language):
        return {}
    found: dict[str, str] = {}
    for small in _respellings(lower(tidy(word), language), language):
        ways = dict.fromkeys((small, upper(small[:1], language) + small[1:], upper(small, language)))
        found |= {way: lemma for way in ways if (lemma := _lookup().exact_lemma(way, language))}
        if everyday := _everyday(language).get(small):
            found[everyday] = everyday
        if found:
            break
    return found


def _respellings(small: str, language: str) -> Iterator[str]:
    """A word, and then the letters that its capitals may have hidden."""
    yield small
    if language == "la":  # Textbooks mark the long vowels.
        yield unaccented(small)
    if language == "fr":
        yield from (small.replace("œ", "oe"), small.replace("oe", "œ"))
    if language in ("de", "lb"):
        yield from (f"{small[: at.start()]}ß{small[at.end() :]}" for at in re.finditer("ss", small))
    if language == "el" and small == unaccented(small):
        yield from (
            tidy(f"{small[: at.end()]}\u0301{small[at.end() :]}") for at in re.finditer("[αεηιουω]", small)
        )


@lru_cache(maxsize=32768)
def lemmas_of(word: str, language: str) -> frozenset[str]:
    """A word and those that it is a form of, in small letters.

    >>> sorted(lemmas_of("fui", "es"))
    ['fui', 'ser']
    """
    small = lower(tidy(word), language)
    found = set(listings(small, language).values())
    if not found and has_dictionary(language) and (verb := _clitics().get_lemma(small, language)):
        found = {verb}  # dámelo
    return frozenset({small, *(lower(lemma, language) for lemma in found)})


@lru_cache(maxsize=65536)
def is_word(word: str, language: str) -> bool:
    """Whether the dictionary has this as an everyday word, and not only as a name or an abbreviation."""
    small = lower(word, language)
    if len(small) == 2 and two_letter_words(language):
        return small in two_letter_words(language)
    if re.fullmatch("[b-df-hj-np-tv-xz]{2}|[b-df-hjkmnpqstvxz]+", small):  # cm, kg, pdf
        return False
    if language in NOUNS_TAKE_CAPITALS:
        return any(
            not lemma.isupper() for way, lemma in listings(small, language).items() if not way.isupper()
        )
    return any(lemma == lower(lemma) for way, lemma in listings(small, language).items() if way == lower(way))


def declines(noun: str, language: str) -> bool:
    """Whether a German word with a capital behaves as a noun: names have no plural, and end few compounds."""
    small = lower(noun, language)
    if small in _everyday(language):
        return True
    if small not in {lower(lemma) for lemma in listings(small, language).values()}:
        return not small.endswith("s") or declines(small[:-1], language)
    if any(way.islower() for way in listings(small, language)):
        return True
    umlauted = re.sub(
        "(au|[aou])(?=[^aou]*$)", lambda vowel: tidy(f"{vowel[0][0]}\u0308{vowel[0][1:]}"), small
    )
    plurals = {stem + end for stem in (small, umlauted) for end in ("", "e", "n", "en", "er", "nen", "se")}
    if any(small in lemmas_of(plural, language) for plural in plurals - {small}):
        return True
    nouns = _nouns(language)
    ends = (found.start() for found in re.finditer(f"{re.escape(small)}\n", nouns))
    starts = (nouns[nouns.rfind("\n", 0, end) + 1 : end] for end in ends)
    return sum(start.isalpha() and len(start) > 2 and not _REGION.fullmatch(start) for start in starts) >= 2


@cache
def _nouns(language: str) -> str:
    return "".join(f"{form}\n" for form in all_forms(language) if form[0].isupper())
