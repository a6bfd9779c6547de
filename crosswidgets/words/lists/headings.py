"""Telling headers and titles from words."""

import re
import unicodedata
from collections.abc import Sequence

from ..lexicon import word_table
from .tables import Row, length

PART_OF_SPEECH = r"(?i:n|v[bti]?|adj|adv|prep|conj|pron|n?[mf]|noun|verb|adjective|adverb|preposition)\.?"
_PART = r"""(week|unit|lesson|chapter|year|grade|list|set|group|part|level|day|module|topic|section|semaine
    |unité|leçon|chapitre|semana|unidad|lección|tema|woche|lektion|kapitel|урок)\ ?\#?(\d+|(?-i:[A-F]))\b"""
_TITLE = re.compile(
    rf"""(?ix) (.*\b)?{_PART} | .*\s(vocabulary|vocab|words|word\ list|spellings)$ | \#+\ \w | .*\w:$
    | (word|vocabulary|spelling)\ list\b | terms\ in\ this\ set
    | (name|date|class)\b.*___ | ([-=*]{{2}}).*[-=*]{{2}}$"""
)
_GROUP = re.compile(rf"(?ix){_PART}|nouns|verbs|adjectives|adverbs|easy|medium|hard")


def heading_key(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


def heading(cell: str) -> str:
    """What a column with this heading would hold, from data/headings.txt.gz. It is empty for a mere word.

    >>> [heading(cell) for cell in ("Key Words", "Définition (simple)", "日本語", "Mercredi", "cat")]
    ['word', 'definition', 'language ja', 'group day2', '']
    """
    if cell in ("#", "№") or len(cell) > 40:
        return "other" if len(cell) == 1 else ""
    keys = [heading_key(part) for part in re.split(r"[\s_/]+", re.sub(r"\(.*", "", cell).strip())]
    table, whole = word_table("headings"), "".join(keys)
    found = table.get(whole) or table.get(whole.removesuffix("s"), "")
    if not found and len(keys) in (2, 3) and keys[0] not in ("a", "an", "the"):
        last = table.get(keys[-1].removesuffix("s"), "")  # as in "Target word" or "Simple definition"
        found = last if last in ("word", "definition") else ""
    return f"group {cell}" if found in ("", "other") and _GROUP.fullmatch(cell) else found


def kind_of(cell: str) -> str:
    return heading(cell).partition(" ")[0]


def is_plain_header(cells: Sequence[str]) -> bool:
    """Whether the cells name both a word column and a definition column."""
    return {"word", "definition"} <= set(map(kind_of, cells[:99]))


def looks_like_title(text: str) -> bool:
    return len(text) < 200 and bool(_TITLE.match(text))


def find_header(rows: Sequence[Row]) -> int | None:
    """The position of a header of familiar headings."""
    top = [row.filled[:99] for row in rows[:30]]
    wide = [position for position, cells in enumerate(top) if len(cells) > 1]
    sure = [n for n in wide[:6] if is_plain_header(top[n])]
    sure += [
        n for n in wide[:6] if {*map(kind_of, top[n])} == {"language"} and _are_headings(*top[n : n + 2])
    ]
    if sure:
        return sure[0]
    for position in wide if len(wide) * 2 >= len(top) else range(len(top)):
        if _are_headings(*top[position : position + 2]):
            return position
        if not looks_like_title(top[position][0]):
            break
    return None


def _are_headings(cells: list[str], below: Sequence[str] = ()) -> bool:
    cells = list(dict.fromkeys(cells))
    kinds = [kind for kind in map(kind_of, cells) if kind]
    if len(cells) == 1:
        return kinds == ["word"] and length(cells[0]) <= 2 and not re.search(r"\d|:", cells[0])
    # "lunes, Monday" is a word with its meaning, and so is "France, French" above "Spain, Spanish".
    names = [name for name in map(heading, cells) if " " in name]
    if len(set(names)) < len(names) or (names and sum(" " in heading(cell) for cell in below) >= len(names)):
        return False
    if len({*map(heading, cells)} - {""}) > 1:
        return len(kinds) * 2 >= len(cells)
    # One heading may be a word's meaning, as in "Wort, word". A header's cells are all written alike.
    alike = all(length(cell) <= 3 and cell[0].islower() == cells[0][0].islower() for cell in cells)
    sure = set(kinds) in ({"word"}, {"definition"}) or (kinds == ["language"] and not cells[0].islower())
    return alike and sure and all(len(heading_key(cell)) > 1 for cell in cells)
