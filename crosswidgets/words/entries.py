"""A word with its definition, and how words are compared."""

import unicodedata
from typing import NamedTuple


class Entry(NamedTuple):
    """One row of a word list. A word with no definition has an empty one."""

    word: str
    definition: str = ""


def fold(text: str) -> str:
    """The form in which text is compared: trimmed, normalised and case-folded, with accents kept.

    >>> fold("  CAFÉ ") == fold("café") != fold("cafe")
    True
    """
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()
