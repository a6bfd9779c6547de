"""Telling whether a file names students. A doubt counts as a yes, since a site is public."""

import contextlib
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..classbook import roster
from ..classbook.cells import cells_in, records
from ..classbook.handins import ANSWERS
from ..classbook.store import store_at
from ..core.moves import listed
from ..play import shelf
from ..play.files import FOLDER
from ..play.register import is_placeholder
from ..words.detecting import detect_language
from ..words.lemmas import NOUNS_TAKE_CAPITALS, declines, is_word
from ..words.lexicon import english, pieces, word_set
from ..words.lists import read_words, workbooks

ADDRESS = re.compile(r"\w@\w[\w-]*\.\w")
CLASS_LIST = re.compile(r"""(Classbook\([^()]*|\b(students|pupils|roster)\s*=\s*)[\[(]\s*["']""")
NAME = re.compile(r"[^\W\d_]+([ ,.'’-]+[^\W\d_]+){0,4}\.?")
PARTICLES = {"al", "bin", "d", "da", "de", "del", "der", "di", "la", "le", "van", "von"}
SAMPLE = 200
RESULTS = (ANSWERS, ("student", "word", "result"))
"""Headings of a lesson's answers; and of homework, and a class book's export."""


class Students:
    """The people whom a folder's class books, rooms and saved games know of.

    `examples` are lines in which a name is nobody's, such as those of our own notebooks.
    """

    def __init__(self, folder: Path, examples: Iterable[str] = ()) -> None:
        names = {name for saved in folder.rglob(FOLDER.name) for name in _people_in(saved)}
        self.known = {name: pieces(name) for name in sorted(names) if not is_placeholder(name)}
        self.examples = set(examples)

    def refuse_name(self, name: str) -> None:
        """Raise ValueError if a file is named after somebody, as work that is handed in is."""
        self._refuse(self._named_in(name))

    def refuse_text(self, text: str) -> None:
        """Raise ValueError if a notebook's cells, a module or a lesson name students."""
        text = "\n".join(line for line in text.splitlines() if line not in self.examples)
        if CLASS_LIST.search(text):
            raise ValueError("it spells out a class's list")
        self._refuse(self._named_in(text))

    def refuse_table(self, content: bytes) -> None:
        """Raise ValueError unless a text or a workbook is a word list, with no people on any sheet."""
        sheets = list(_sheets(content))
        if any(records(rows, headings) is not None for rows in sheets for headings in RESULTS):
            raise ValueError("it holds students' answers")
        text = "\n".join(cell for rows in sheets for row in rows for cell in row)
        if ADDRESS.search(text):
            raise ValueError("it holds an e-mail address")
        self._refuse(self._named_in(text))
        for rows in sheets:
            for column in rows if len(rows) == 1 else itertools.zip_longest(*rows[:SAMPLE], fillvalue=""):
                self._refuse(_names_among(column))
        self._refuse(_names_among([entry.word for entry in read_words(content).entries[:SAMPLE]]))

    def _named_in(self, text: str) -> list[str]:
        """A name that is also a word, such as Rose, counts only with its capital and among others."""
        words = f" {' '.join(pieces(text.replace('_', ' ')))} "
        found = [name for name, parts in self.known.items() if parts and f" {' '.join(parts)} " in words]
        sure = [name for name in found if not _is_everyday(" ".join(self.known[name]), "en")]
        likely = [name for name in found if name in text and not name.islower()]
        return sure or (likely if len(likely) > 2 else [])

    def _refuse(self, names: Sequence[str]) -> None:
        if names:
            raise ValueError(f"it seems to name people, such as {listed(names[:2])}")


def _people_in(saved: Path) -> Iterator[str]:
    for path in saved.glob("class-*.sqlite"):
        with contextlib.suppress(ValueError), store_at(path).open() as book:
            yield from [name for (name,) in book.execute("SELECT name FROM students")]
    for room in shelf.rooms_in(saved).values():
        yield from room["people"].values()
    for game in shelf.games_in(saved):
        yield from game.results.people.values()


def _sheets(content: bytes) -> Iterator[list[list[str]]]:
    if not content.startswith(workbooks.SIGNATURES):
        yield cells_in(content)
        return
    for name in workbooks.read_workbook(content, None, [])[2]:
        with contextlib.suppress(ValueError):  # It is empty.
            yield [list(row.cells) for row in workbooks.read_workbook(content, name, [])[0]]


def _names_among(column: Sequence[str]) -> list[str]:
    """The names in a column that is headed as names are, or is mostly names."""
    cells = [roster.NUMBERED.sub("", cell) for cell in column if cell]
    headings = (roster.FIRST, roster.LAST, roster.WHOLE)
    labels = (cell.casefold().replace("_", " ").rstrip(":") for cell in cells[:5])
    top = next((at + 1 for at, label in enumerate(labels) if any(h.fullmatch(label) for h in headings)), 0)
    below = cells[top:]
    shaped = [cell for cell in below if NAME.fullmatch(cell) and (top or _has_capitals(cell))]
    if len(shaped) * 2 < len(below) or not shaped:
        return []
    language = detect_language(shaped)
    names = [cell for cell in shaped if _is_a_name(cell, language)]
    # Among so many languages, one is likely to have most of any few names as words.
    share = 1 / 4 if top or language != "en" else 1 / 2
    return names if len(names) >= share * len(below) else []


def _has_capitals(cell: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_]+", cell) if word not in PARTICLES]
    return bool(words) and all(word[0].isupper() for word in words)


def _is_a_name(cell: str, language: str) -> bool:
    words = [word.lower() for word in re.findall(r"[^\W\d_]+", cell)]
    if sum(len(word) > 3 for word in words) > 1 and _has_capitals(cell):
        return True  # Rose Baker, but not Der Hund.
    return not all(_is_everyday(word, language) for word in words)


def _is_everyday(word: str, language: str) -> bool:
    if word in english():
        return word not in word_set("mostly-names")
    if language == "en" or not is_word(word, language):
        return False
    return declines(word, language) if language in NOUNS_TAKE_CAPITALS else word not in word_set("names")
