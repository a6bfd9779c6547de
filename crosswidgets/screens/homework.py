"""A practice lesson as a browser draws it, and the buttons that make one."""

import random
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

import msgspec

from ..classbook.homework import id_of
from ..lessons import Lesson
from ..lessons.crossings import Crossing
from ..lessons.practice import Card, Practice
from ..play.register import id_for
from ..protocol import shown
from ..words import decks
from ..words.entries import Entry
from ..words.headwords import headword
from ..words.keys import key_of, signs_of
from ..words.languages import little_words
from ..words.letters import letters, lower
from ..words.matching import Matcher
from . import messages, pages
from .bundles import loading
from .sheet import stem_of

BUILT_IN_WORDS = 20
MOST_ACCENTS = 14


def deck_of(practice: Practice) -> shown.Deck:
    """All that a page needs to ask and to mark."""
    language = practice.language
    matcher = Matcher((entry.word for entry in practice.words), language, practice.strict_spelling)
    cards = [_card(number, card, matcher) for number, card in enumerate(practice.cards, 1)]
    written = {sign for entry in practice.words for sign in lower(headword(entry.word, language), language)}
    accents = sorted(sign for sign in written if "ß" <= sign <= "ɏ" and sign.isalpha())
    asked = [practice.title, practice.strict_spelling, language, practice.cards]
    return {
        "id": id_for(asked),
        "title": practice.title,
        "language": language,
        "articles": sorted(little_words(language), key=lambda word: (-len(word), word)),
        "accents": accents if len(accents) <= MOST_ACCENTS else [],
        "signs": signs_of((card["key"] for card in cards if "key" in card), language),
        "cards": cards,
    }


def _card(number: int, card: Card, matcher: Matcher) -> shown.Flashcard:
    def asked(*entries: Entry) -> list[shown.Asked]:
        return [{"id": id_of(number, word), "word": word, "meaning": meaning} for word, meaning in entries]

    if isinstance(card, Crossing):
        columns, rows = ([entry.word for entry in line] for line in (card.columns, card.rows))
        return {"clue": card.clue, "words": asked(card.column, card.row), "grid": (columns, rows)}
    return {
        "clue": card.clue,
        "words": asked(card.entry),
        "squares": [list(letters(word)) for word in headword(card.entry.word, matcher.language).split()],
        "key": key_of(matcher, [card.entry.word]),
    }


def practice_page(practice: Practice, path: str | Path | None) -> str:
    """What `Practice.to_html` does."""
    data = msgspec.json.encode(deck_of(practice))
    return pages.web_page("homework", practice.title, data, path, _unscripted(practice), practice.notes)


def _unscripted(practice: Practice) -> str:
    """Cards to turn over, for the previews of mail apps, which run no script."""
    cards = "".join(
        f"<details><summary>{escape(card.clue)}</summary>{escape(card.entry.word)}</details>"
        if card.clue
        else f"<p>{escape(card.entry.word)}</p>"
        for card in practice.cards
        if not isinstance(card, Crossing)
    )
    return (
        f'<div class="cw-hw-unscripted"><h1>{escape(practice.title)}</h1>{loading("practice")}'
        f"<p>You need that to hand in. Meanwhile, think of each word, and tap its clue to check.</p>"
        f"{cards}</div>"
    )


def download(practice: Practice) -> shown.Download:
    """The page, for a browser to save."""
    return messages.download(f"{stem_of(practice.title).lower()}.html", practice.to_html())


def of_a_form(values: Mapping[str, Any], option: str, group: str) -> Practice:
    """Practice of the words in a form's `option`, or of some from the built-in list that it names."""
    words = values[option]
    if not isinstance(words, tuple):
        words = random.SystemRandom().sample(decks.named(words), BUILT_IN_WORDS)
    return Lesson.from_words(
        words,
        group and f"{group}: word practice",
        language=values.get("language"),
        strict_spelling=values.get("strict_spelling") is True,
    )
