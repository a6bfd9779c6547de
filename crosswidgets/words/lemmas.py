"""The words of other languages, and what each is a form of, from simplemma's dictionaries."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from crosswidgets.words.letters import lower, tidy, upper


@cache
def _factory() -> Any:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    # A dictionary takes up to 30 MB, so few are kept.
    return StreamDictionaryFactory(cache_max_size=4)


@cache
def _lookup() -> Any:
    from simplemma.strategies import DictionaryLookupStrategy

    return DictionaryLookupStrategy(_factory())


def has_dictionary(language: str) -> bool:
    """Whether the referee knows a language's words."""
    if language == "en":
        return True
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return language in SUPPORTED_LANGUAGES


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
    if not word or not has_dictionary(language):
        return {}
    small = lower(tidy(word), language)
    ways = dict.fromkeys((small, upper(small[:1], language) + small[1:], upper(small, language)))
    return {way: lemma for way in ways if (lemma := _lookup().exact_lemma(way, language))}
