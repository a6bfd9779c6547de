"""How the first save format's games were judged. Their files hold no verdicts, so these stand in.

Then an answer was an entry just as it was written, ß took two squares, and cross-words were English.
"""

import string
import unicodedata
from functools import lru_cache
from typing import Any

from crosswidgets import wordplay

from . import placing
from .book import LENGTHS, book_of
from .layout import Laid, layout_of


def spell(rules: Any, text: str) -> str:
    return unicodedata.normalize("NFC", wordplay.fold(text).upper())


@lru_cache(maxsize=1)
def _table(rules: Any) -> tuple[placing.Clues, wordplay.Dictionary, str]:
    """The clues by length, the dictionary and the alphabet."""
    own = rules.book if isinstance(rules.book, tuple) else ()
    clues = {} if own else dict(book_of(rules.book).clues)
    for entry in own:
        answer = spell(rules, entry.word)
        if answer.isalpha() and len(answer) in LENGTHS and entry.definition.strip():
            clues.setdefault(len(answer), []).append(entry._replace(word=answer))
    clues = (book_of(rules.fill).clues if rules.fill else {}) | clues
    answers = [entry.word for entries in clues.values() for entry in entries]
    letters = "".join([*answers, *(spell(rules, entry.word) for entry in rules.dictionary or ())])
    dictionary = wordplay.dictionary_of(rules.dictionary, [*(entry.word for entry in own), *answers])
    return clues, dictionary, string.ascii_uppercase + "".join(sorted(filter(str.isalpha, set(letters))))


def staged(rules: Any, answer: str) -> str:
    return spell(rules, answer)


def after_roll(rules: Any, state: Any, value: int) -> str:
    return (
        "block"
        if value == 1
        else "letter"
        if value == 2
        else "draw"
        if value in _table(rules)[0]
        else "again"
    )


def card_for(rules: Any, clue: str, answer: str) -> list[str]:
    return [clue, spell(rules, answer)]


def mark(rules: Any, state: Any, word: str) -> list[Any]:
    return [spell(rules, word), spell(rules, word) == state.card.answer]


def judge_alone(rules: Any, card: Any) -> None:
    return None  # The host decided.


def _spelling(rules: Any, state: Any) -> placing.Spelling:
    _, dictionary, letters = _table(rules)
    accepted = (card for card in state.cards if card.result in ("right", "synonym"))
    learnt = {word for card in accepted for word in (card.answer, card.given)}
    learnt |= {laid.word for laid in state.words if len(laid.word) > 1}
    new = frozenset(word for word in learnt if word not in dictionary)
    return placing.spelling_of(dictionary if rules.referee else None, tuple(letters), new)


def bad_runs(rules: Any, state: Any, laid: Laid) -> list[str]:
    return []  # A position that was saved had been checked.


def is_stuck(rules: Any, state: Any) -> bool:
    if rules.victory != "home" or state.next_clues:
        return False
    layout = layout_of(rules.board, state)
    clues, spelling = _table(rules)[0], _spelling(rules, state)
    return not any(placing.can_write(layout, seat, clues, spelling) for seat in state.players)


def is_level(rules: Any, state: Any) -> bool:
    return bool(state.phase == "throw" and state.player == state.players[0])  # Whoever had thrown first.


JUDGES = (spell, staged, after_roll, card_for, mark, judge_alone, bad_runs, is_stuck, is_level)
