"""`cw.wordplay`, for word games: word lists as options, and the referee's verdicts as refusals."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from ..core.moves import IllegalMove, Rule
from ..core.options import Option
from ..words import decks, referee
from ..words.entries import Entry, fold
from ..words.lexicon import Dictionary, pieces
from ..words.lists import as_entries
from ..words.referee import Verdict
from ..words.roots import related

__all__ = [
    "Dictionary",
    "DictionaryOption",
    "Entry",
    "RefereeOption",
    "Words",
    "decks",
    "dictionary_of",
    "enforce",
    "fold",
    "pieces",
    "referee",
    "related",
    "word_list",
]

Words = tuple[Entry, ...]


def word_list(*built_in: str | None) -> Any:
    """An option's `read`: one of the built-in names as it stands, or anything that `read_words` takes."""
    return lambda value: value if isinstance(value, str | None) and value in built_in else as_entries(value)


DictionaryOption = Annotated[
    Words | None,
    Option(
        "Dictionary",
        "The words that the referee accepts. Your own list's words always count.",
        kind="words",
        choices={None: "English (US and UK)"},
        read=word_list(None),
        public=False,
    ),
]
RefereeOption = Annotated[
    bool,
    Option(
        "Referee", "Checks words as they are typed. Switch it off to play in another language.", public=True
    ),
]


def dictionary_of(own: Words | None, class_words: Iterable[str]) -> Dictionary:
    """The table's dictionary, with the class's own words added."""
    return Dictionary(None if own is None else [entry.word for entry in own], class_words)


def enforce(verdict: Verdict, rules: Mapping[str, Rule]) -> None:
    """Turn a verdict into a refusal. Its reason may give a secret away, so it goes in the detail."""
    if verdict.kind == "doubtful":
        message = "The referee doubts this word. Choose another, or overrule the referee."
        raise IllegalMove(rules[verdict.ground], message, verdict.reason, doubtful=True)
    if verdict.kind == "illegal":
        message = "The referee refuses this word. Choose another, or ask the host to overrule."
        raise IllegalMove(rules[verdict.ground], message, verdict.reason)
