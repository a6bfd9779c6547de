"""What `read_words` returns, and the entries that go into it."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from ..detecting import detect_language
from ..entries import Entries, Entry, entry_key, same_entry
from .tables import Doubt, Refusal, Row, share

_LONGEST_WORD, _SHOWN = 100, 50


@dataclass(frozen=True, repr=False)
class WordList(Sequence[Entry]):
    """The entries that were read. `notes` says what was dropped, merged, changed or guessed.

    `sheets`, `layouts` and `columns` are what `sheet=`, `layout=`, `word=` and `definition=` could have been;
    `sheet`, `layout`, `header`, `word_column` and `definition_column` say what was used.
    """

    entries: Entries
    notes: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    layouts: tuple[str, ...] = ()
    layout: str | None = None
    header: bool | None = None
    columns: tuple[str, ...] = ()
    word_column: str | None = None
    definition_column: str | None = None

    @property
    def language(self) -> str:
        """The code of the words' language: as given, as their heading names it, or worked out from them."""
        return self.entries.language or detect_language(self.entries)

    @property
    def doubts(self) -> tuple[str, ...]:
        """The notes which say that the list could as well be read in another way."""
        return tuple(note for note in self.notes if isinstance(note, Doubt))

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Entry, ...]: ...
    def __getitem__(self, index: int | slice) -> Entry | tuple[Entry, ...]:
        return self.entries[index]

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        words = ", ".join(entry.word for entry in self[:5]) + (", ..." if len(self) > 5 else "")
        return f"<WordList of {self._summary()}: {words}{'; see .notes' if self.notes else ''}>"

    def _repr_html_(self) -> str:
        rows = "".join(f"<tr>{_tag('td', word)}{_tag('td', meaning)}</tr>" for word, meaning in self[:_SHOWN])
        caption = self._summary() + (f"; the first {_SHOWN} are shown" if len(self) > _SHOWN else "")
        advice = f"To choose, give word=, header= or layout= (one of {', '.join(self.layouts)})."
        doubts = _tag("p", " ".join([*self.doubts, advice])) if self.doubts else ""
        notes = "".join(_tag("li", note) for note in self.notes[:_SHOWN])
        folded = f"<details><summary>{len(self.notes):,} in .notes</summary><ul>{notes}</ul></details>"
        # The classes keep Jupyter from typesetting whatever stands between two dollar signs.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore">{_tag("p", caption)}{doubts}<table>'
            f"<tr>{_tag('th', 'Word')}{_tag('th', 'Definition')}</tr>{rows}</table>{notes and folded}</div>"
        )

    def _summary(self) -> str:
        defined = sum(bool(entry.definition) for entry in self.entries)
        return f"{len(self):,} word{'' if len(self) == 1 else 's'}, {defined:,} defined"


def _tag(name: str, text: str) -> str:
    return f'<{name} style="text-align: left">{html.escape(text)}</{name}>'


def some(rows: list[Row], notes: list[str]) -> list[Row]:
    """The rows, if there are any."""
    if not rows:
        raise Refusal(" ".join(["No words were found. Put one word on each line or row.", *notes[:3]]))
    return rows


def entries_of(rows: list[Row], given: str | None, notes: list[str]) -> Entries:
    """The rows' entries, each once, with notes on any that may not be what their writer meant."""
    language = given
    kept: dict[int, Entry] = {}
    alike: dict[str, list[int]] = {}
    for place, row in enumerate(rows):
        entry = Entry(row.cell(0), row.cell(1))
        if not 0 < len(entry.word) <= _LONGEST_WORD:
            notes.append(f"{row} {'is too long for a' if entry.word else 'has no'} word, so it was left out.")
            continue
        others = alike.setdefault(entry_key(entry.word), [])
        if not language and any(kept[other].word != entry.word for other in others[-20:]):
            language = detect_language([row.cell(0)[:_LONGEST_WORD] for row in rows])
        first = next(
            (other for other in others[-20:] if same_entry(kept[other], entry, language or "en")), None
        )
        if first is None:
            kept[place] = entry
            others.append(place)
        else:
            kept[first] = Entry(kept[first].word, kept[first].definition or entry.definition)
            notes.append(f"{row} repeats row {rows[first].number}, so the two were merged.")
    some([rows[place] for place in kept], notes)
    mostly_defined = share(entry.definition for entry in kept.values()) > 0.5
    for place, (text, meaning) in kept.items():
        if re.search("\ufffd|Ã[©±¤¼]|â€", text + meaning):
            trouble = "has damaged characters. Retype them, or save the original as CSV UTF-8"
        elif not meaning and mostly_defined:
            trouble = "has no definition"
        elif text.count(" ") > 4 or (not meaning and re.search("[,;] ?[^-¨ ]", text)):
            trouble = "was read as one word, though it looks like several"
        else:
            continue
        notes.append(f"{Row(rows[place].number, (text,))} {trouble}.")
    return Entries(kept.values(), given)
