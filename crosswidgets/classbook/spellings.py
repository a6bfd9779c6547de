"""Which of a book's words are one word, although two lists wrote it differently."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ..words.articles import without_article
from ..words.detecting import detect_language
from ..words.entries import Entry, entry_key, same_entry
from ..words.headwords import forms_of, headword
from ..words.languages import LANGUAGES
from ..words.matching import articles_agree, bare
from ..words.notes import BRACKETS


def fullest(meanings: Mapping[str, str]) -> dict[str, str]:
    """For each word, the fullest way in which it was written. `meanings` has their definitions, or "".

    >>> fullest({"perro": "a dog", "el perro": "dog", "mañana": "tomorrow", "la mañana": "morning"})
    {'el perro': 'el perro', 'perro': 'el perro', 'la mañana': 'la mañana', 'mañana': 'mañana'}
    """
    alike: dict[str, list[Entry]] = {}
    for word, meaning in meanings.items():
        alike.setdefault(entry_key(_stem(word)), []).append(Entry(word, meaning))
    everything = list(meanings)
    return dict(pair for entries in alike.values() for pair in _joined(entries, everything))


def _with_article(text: str) -> list[str]:
    """The languages in which a text begins with an article."""
    return [] if text.isalpha() else [code for code in LANGUAGES if without_article(text, code).article]


def _stem(text: str) -> str:
    return headword(text, [*_with_article(text), "en"][0])


def _joined(entries: list[Entry], everything: Sequence[str]) -> Iterator[tuple[str, str]]:
    kept: list[Entry] = []
    for entry in sorted(entries, key=lambda entry: (-len(entry.word), not entry.definition, entry.word)):
        same = [other for other in kept if _same(entry, other, everything)]
        # A bare "capital" could be "el capital" or "la capital".
        kept += [entry] * (len(same) != 1)
        yield entry.word, (same[0] if len(same) == 1 else entry).word


def _same(one: Entry, other: Entry, everything: Sequence[str]) -> bool:
    """Without definitions to go by, only the language tells that the "de" of "de nada" is no article."""
    if defined := one.definition and other.definition:
        languages = ["en", *_with_article(other.word)] if _senses(one) & _senses(other) else []
    else:
        languages = [detect_language([one, other]), detect_language(everything)]
    pairs = ((forms_of(one.word, code)[0], forms_of(other.word, code)[0], code) for code in languages)
    return any(
        articles_agree(a.article, b.article, code)
        and same_entry(Entry(a.word, defined), Entry(b.word, defined), code)
        for a, b, code in pairs
    )


def _senses(entry: Entry) -> set[str]:
    """ "dog", "the dog" and "a dog, a hound" share one. "to fly" and "a fly" do not."""
    parts = [part.strip() for part in re.split("[,;/]", BRACKETS.sub("", entry.definition)) if part.strip()]
    return {
        bare(part if part.lower().startswith("to ") else _stem(part)) for part in parts or [entry.definition]
    }
