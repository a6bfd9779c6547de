"""The rule sheet: a game's rules, with house rules and changed options marked."""

import inspect
import os
from collections.abc import Mapping

from ..core.options import Field
from ..core.rules import Rules, fields_of, values_of
from ..protocol.shown import Sheet


def sheet(rules: Rules) -> Sheet:
    """What the form, the board and the paper kit show of the rules."""
    own = {rule.id for rule in rules.sheet}
    about = next((cls.__doc__ for cls in type(rules).__mro__[:-2] if cls.__doc__), "")
    changed = values_of(rules, changed=True)
    return {
        "title": rules.title,
        "about": inspect.cleandoc(about).split("\n\n")[0].replace("\n", " "),
        "seats": rules.seats,
        "rules": [
            {
                "id": rule.id,
                "text": rule.text,
                "ruling": rule.ruling,
                "house": bool(own) and rule.id not in own,
            }
            for rule in rules.rulebook
        ],
        "changes": [
            f"{fields_of(rules)[name].option.label}: {_said(rules, fields_of(rules)[name])}"
            for name in changed
        ],
        "notes": rules.setup_notes(),
    }


def _said(rules: Rules, field: Field) -> str:
    value = getattr(rules, field.name)
    if not field.option.public and field.option.kind != "words":
        return "set for this game"
    for choice, label in (field.option.choices or {}).items():
        if choice == value:
            return label
    if field.option.kind == "words":
        return f"your own list of {len(value)}"
    if field.option.kind == "map" or len(str(value)) > 60:
        return "your own"
    return _in_words(value)


def _in_words(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {True: "yes", False: "no", None: "none"}[value]
    if isinstance(value, Mapping):
        return "; ".join(f"{key} {_in_words(item)}" for key, item in value.items())
    return ", ".join(map(_in_words, value)) if isinstance(value, tuple | list) else str(value)


def what_it_takes(rules: Rules, field: Field) -> str:
    """What the form says of a field that is empty, or holds the wrong kind of thing."""
    usual = getattr(type(rules), field.name, None)
    if field.shape.kind == "number":
        takes = field.shape.wording.removesuffix(" or None")
    else:
        takes = "something else" if usual is None else f"something like {_in_words(usual)}"
    return f"“{field.option.label}” needs {takes}."


def on_binder() -> bool:
    """Whether this machine's files go when it stops."""
    return "BINDER_SERVICE_HOST" in os.environ or "BINDER_REQUEST" in os.environ


def file_stem(rules: Rules) -> str:
    """A file name for something about this game."""
    return stem_of(rules.title).lower()


def stem_of(title: str) -> str:
    """A title as the start of a file's name.

    >>> stem_of("7B: words to revise!")
    '7B-words-to-revise'
    """
    return "-".join("".join(sign if sign.isalnum() else " " for sign in title).split())[:60] or "untitled"
