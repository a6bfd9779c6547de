"""The form's word-list field: a list that was typed or uploaded, and the choices of how to read it."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..core.options import stored
from ..protocol import asked, shown
from ..words.entries import Entries, Entry
from ..words.export import to_csv
from ..words.lists import LAYOUTS, WordList, read_pasted

PREVIEW = 60
# A choice is about what the ones before it gave, so changing one starts the later ones afresh.
_STAGES = (("sheet",), ("layout",), ("header",), ("word", "definition"))


@dataclass(frozen=True)
class Reading:
    """A list that could be read. One that cannot be raises an error, so the last one stays whole."""

    source: str | bytes
    picks: dict[str, Any]
    words: WordList

    @classmethod
    def of(cls, source: str | bytes, **picks: Any) -> "Reading":
        return cls(source, picks, read_pasted(source, **picks))

    def chosen(self, message: asked.Words) -> "Reading":
        """The same source, read with the message's choices."""
        picks: dict[str, Any] = {}
        for stage in _STAGES:
            new = {key: pick for key in stage if (pick := getattr(message, key)) is not None}
            picks |= {key: self.picks[key] for key in stage if key in self.picks} | new
            if new:
                break
        word, definition = self.words.word_column, self.words.definition_column
        if definition and (message.word == definition or message.definition == word):
            picks |= {"word": definition, "definition": word}
        elif message.definition is not None and message.definition != word:
            picks.setdefault("word", word)
        return self.of(self.source, **picks)


def preview(
    words: tuple[Any, ...], reading: Reading | None, played: Callable[[Entry], str]
) -> shown.WordList:
    """What the field shows of an option's words, which may have been given in Python."""
    read = reading.words if reading and reading.words.entries == words else WordList(Entries(words))
    doubts = read.doubts
    return {
        "count": len(words),
        "entries": stored(words[:PREVIEW]),
        "played": [played(entry) for entry in words[:PREVIEW]],
        "notes": [note for note in read.notes[:200] if note not in doubts],
        "doubts": list(doubts),
        "layouts": [(name, LAYOUTS[name]) for name in read.layouts],
        "layout": read.layout,
        "header": read.header,
        "sheets": list(read.sheets),
        "sheet": read.sheet,
        "columns": list(read.columns),
        "word_column": read.word_column,
        "definition_column": read.definition_column,
    }


def as_csv(words: tuple[Entry, ...]) -> bytes:
    """A list for a spreadsheet."""
    return to_csv([("word", "definition"), *words])


def as_typed(words: tuple[Entry, ...]) -> str:
    """A list as text to edit: a word and its meaning on each line, unless that would be read otherwise."""
    text = "".join(" - ".join(filter(None, entry)) + "\n" for entry in words)
    with contextlib.suppress(ValueError):
        if read_pasted(text).entries == words:
            return text
    return as_csv(words).decode("utf-8-sig")
