"""`cw.wordplay`, for word games: word lists as options, and the referee's verdicts as refusals."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from ..core.moves import IllegalMove, Rule
from ..core.options import Option
from ..core.rules import fields_of
from ..core.verdicts import recorded
from ..words import decks, referee
from ..words.detecting import alphabet, language_of
from ..words.entries import Entries, Entry, fold
from ..words.headwords import headword, right_forms
from ..words.languages import LANGUAGES, language_code, language_name
from ..words.lemmas import has_dictionary
from ..words.letters import displayed, letters, lower, tidy, upper
from ..words.lexicon import Dictionary, pieces
from ..words.lists import as_entries
from ..words.matching import Matcher, bare, matches
from ..words.meanings import Translations, blank_out, definitions_of, is_translated
from ..words.referee import Verdict
from ..words.roots import related
from ..words.synonyms import is_synonym

__all__ = [
    "Dictionary",
    "DictionaryOption",
    "Entry",
    "LanguageOption",
    "Matcher",
    "RefereeOption",
    "ReviseOption",
    "StrictOption",
    "Words",
    "alphabet",
    "bare",
    "blank_out",
    "decks",
    "definitions_of",
    "dictionary_of",
    "displayed",
    "enforce",
    "fold",
    "headword",
    "is_synonym",
    "is_translated",
    "language_name",
    "language_notes",
    "letters",
    "lower",
    "matches",
    "pieces",
    "recorded",
    "referee",
    "related",
    "right_forms",
    "tidy",
    "to_revise",
    "upper",
    "word_list",
]

Words = tuple[Entry, ...]


def word_list(*built_in: str | None) -> Any:
    """An option's `read`: one of the built-in names as it stands, or anything that `read_words` takes."""

    def read(value: Any) -> Any:
        if isinstance(value, Entries) or (isinstance(value, str | None) and value in built_in):
            return value
        return as_entries(value)

    return read


def _language_of(rules: Any) -> str:
    """The language of a game's first word list. The built-in ones are English."""
    lists = (name for name, field in fields_of(rules).items() if field.option.kind == "words")
    words = getattr(rules, next(lists, ""), None)
    if not isinstance(words, tuple):
        return "en"
    return language_of(words)


LanguageOption = Annotated[
    Any,
    Option(
        "Language",
        "The referee, the marking and the bots work in this language.",
        kind="language",
        choices={None: "As the list"} | {code: each.name for code, each in LANGUAGES.items()},
        read=lambda value: None if value is None else language_code(value),
        follows=_language_of,
        public=True,
    ),
]
"""Declare it after the word list. Given as None, it becomes the code of the list's language."""


DictionaryOption = Annotated[
    Words | None,
    Option(
        "Dictionary",
        "The words that the referee accepts. Your own list's words always count.",
        kind="words",
        choices={None: "The language's own"},
        read=word_list(None),
        public=False,
        played=lambda rules, entry, language: "",
        advanced=True,
    ),
]
StrictOption = Annotated[
    bool, Option("Strict spelling", "An answer without its accents is wrong.", public=True, advanced=True)
]
ReviseOption = Annotated[
    int,
    Option(
        "Words to revise",
        "So many words at the top of your list are sure to be dealt.",
        kind="hidden",
        public=True,
    ),
]
RefereeOption = Annotated[
    bool,
    Option("Referee", "Checks words as they are typed.", public=True, advanced=True),
]


def dictionary_of(own: Words | None, class_words: Iterable[Entry | str], language: str = "en") -> Dictionary:
    """The table's dictionary, with the class's own words added. From entries it learns their translations."""
    entries = [Entry(word) if isinstance(word, str) else word for word in class_words]
    extra = (form for entry in entries for form in (entry.word, *right_forms(entry.word, language)))
    words = None if own is None else [entry.word for entry in own]
    return Dictionary(words, extra, language, Translations(entries, language))


def to_revise(words: object, count: int) -> list[str]:
    """The words that a `ReviseOption` puts first."""
    return [entry.word for entry in words[: max(0, count)]] if isinstance(words, tuple) else []


def language_notes(language: str, own: Words | None) -> list[str]:
    """What a table should know about the referee in its language."""
    if own is not None or has_dictionary(language):
        return []
    return [
        f"The referee has no dictionary for {language_name(language)}, so it checks spelling rules alone."
    ]


def enforce(verdict: Verdict, rules: Mapping[str, Rule]) -> None:
    """Turn a verdict into a refusal. Its reason may give a secret away, so it goes in the detail."""
    if verdict.kind == "doubtful":
        message = "The referee doubts this word. Choose another, or overrule the referee."
        raise IllegalMove(rules[verdict.ground], message, verdict.reason, doubtful=True)
    if verdict.kind == "illegal":
        message = "The referee refuses this word. Choose another, or ask the host to overrule."
        raise IllegalMove(rules[verdict.ground], message, verdict.reason)
