"""The form's language field, and what it says of how each entry will be played.

All of it goes by the values that have been filled in, since a list may still be too short for the rules.
"""

from collections.abc import Mapping
from typing import Any

from ..core.options import Field
from ..core.rules import Rules, fields_of
from ..words.detecting import language_of
from ..words.entries import Entry
from ..words.headwords import right_forms
from ..words.languages import LANGUAGES

Values = Mapping[str, Any]


def _first(rules: Rules, kind: str) -> str:
    return next((name for name, one in fields_of(rules).items() if one.option.kind == kind), "")


def _of_list(rules: Rules, values: Values) -> str:
    words = values.get(_first(rules, "words"))
    return language_of(words) if isinstance(words, tuple) else "en"


def in_order(rules: Rules) -> list[Field]:
    """A game's options, with the language under the list that it belongs to."""
    fields, words, language = dict(fields_of(rules)), _first(rules, "words"), _first(rules, "language")
    moved = [fields.pop(language)] if words and language else []
    return [one for field in fields.values() for one in (field, *moved * (field.name == words))]


def usual_label(rules: Rules, values: Values) -> str:
    """What the menu calls the choice of leaving the language to the list."""
    return f"{LANGUAGES[_of_list(rules, values)].name}, as the list is"


def following(rules: Rules, values: Values, changes: Values) -> Values:
    """Changes to the form. A new list brings its own language, unless she had to correct the last one's."""
    words, language = _first(rules, "words"), _first(rules, "language")
    if language and words in changes and language not in changes:
        built_in = not isinstance(changes[words], tuple)
        if built_in or values[language] == _of_list(rules, values):
            return {**changes, language: None}
    return changes


def played(rules: Rules, values: Values, field: Field, entry: Entry) -> str:
    """What will count in the game, for one entry of a list."""
    chosen = values.get(_first(rules, "language"))
    language = chosen if isinstance(chosen, str) and chosen in LANGUAGES else _of_list(rules, values)
    if field.option.played:
        return field.option.played(rules, entry, language)
    return " or ".join(right_forms(entry.word, language))
