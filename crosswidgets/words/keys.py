"""Answer keys, for pages that have no Python. The matcher marks every likely answer beforehand.

js/lesson/marking.ts looks an answer up in them, and knows nothing of any language.
"""

import functools
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from typing import TypedDict

from .languages import little_words
from .letters import letters, lower, tidy, unaccented, upper
from .matching import Matcher, bare, spellings

MOST_SPELLINGS = 256
"""Enough for every way to leave out some of eight accents."""


class Key(TypedDict):
    """Every right answer to one question."""

    right: list[tuple[list[str], list[str]]]
    """Some articles, where "" is none, and the `bare` texts that are right after any of them."""
    exceptions: dict[str, bool]
    """The very texts that are marked otherwise, such as another entry that differs only in its capitals.

    One that ends in a full stop stands for that text with any idle punctuation after it.
    """


def key_of(matcher: Matcher, entries: Sequence[str]) -> Key:
    """The key to a question that any of these entries answers.

    >>> key_of(Matcher(["el árbol"], "es"), ["el árbol"])["right"]
    [(['', 'el', 'un'], ['arbol', 'elarbol', 'elárbol', 'árbol'])]
    """
    language = matcher.language
    own = [text for entry in entries for text in spellings(entry, language)]
    rivals = {other for text in own for other in matcher.alike(text)} - {*entries}
    theirs = [text for other in rivals for text in spellings(other, language)]
    texts = sorted({*_variants(own + theirs, language)})

    def is_right(typed: str) -> bool:
        return any(matcher.matches(typed, entry) for entry in entries)

    articles: dict[tuple[str, ...], list[str]] = {}
    exceptions: dict[str, bool] = {}
    for article in "", *sorted(little_words(language)):
        start = article + " " * (article[-1:] not in ("", "'"))
        if article and not any(is_right(start + typed) for text in own for typed in _cases(text, language)):
            continue
        # With a full stop, a text stands for all that differ from it in capitals, spaces and punctuation.
        loosely = {f"{text}.": is_right(f"{start}{text}.") for text in texts}
        if right := {bare(text, language) for text in loosely if loosely[text]}:
            articles.setdefault(tuple(sorted(right)), []).append(article)
        marked = loosely | {text: is_right(start + text) for text in texts}
        odd = {text: got for text, got in marked.items() if got != (bare(text, language) in right)}
        ways = dict.fromkeys((start, start.capitalize(), start.upper()))
        exceptions |= {way + text: is_right(way + text) for text in odd for way in ways}
    return {"right": [(some, list(texts)) for texts, some in articles.items()], "exceptions": exceptions}


def _variants(texts: Iterable[str], language: str) -> Iterator[str]:
    """Ways in which a learner might type these."""
    for text in texts:
        small = lower(tidy(text), language)
        ways = [dict.fromkeys((each, unaccented(each))) for each in letters(small)]
        yield from _cases(tidy(text), language)
        yield from map("".join, islice(product(*ways), MOST_SPELLINGS))
        for typed in small, unaccented(small), small.casefold():
            yield from _cases(typed, language)


def _cases(text: str, language: str) -> list[str]:
    """A text as it is, in small letters, in capitals, and with one for its first word or for each."""
    words = lower(text, language).split(" ")
    titled = [upper(word[:1], language) + word[1:] for word in words]
    return [text, upper(text, language), *map(" ".join, (words, titled, titled[:1] + words[1:]))]


def signs_of(keys: Iterable[Key], language: str, more: str = "") -> dict[str, str]:
    """What each character counts as, if it can be part of these keys' answers or of `more` bare text."""
    own = {*more}.union(*(text for key in keys for _, texts in key["right"] for text in texts))
    counts_as = {sign: bare(sign, language) for sign in _cased()} | {sign: sign for sign in own}
    kept = {sign: each for sign, each in counts_as.items() if {*each} <= own and bare(f"a{sign}a") != "aa"}
    thousands = {",000": "000"} if bare("1,000", language) == "1000" else {}
    return dict(sorted(kept.items())) | thousands


@functools.cache
def _cased() -> list[str]:
    return [sign for sign in map(chr, range(0x20000)) if sign.casefold() != sign or sign == "œ"]
