"""Reading a teacher's word list, in whatever form it comes."""

import html
import locale
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Number
from typing import IO, Any, overload

from crosswidgets.words import sources, workbooks
from crosswidgets.words.columns import Column, find_layout
from crosswidgets.words.decoding import decode
from crosswidgets.words.entries import Entry, fold
from crosswidgets.words.splitting import split_text, split_typed
from crosswidgets.words.tables import MAX_BYTES, Row, Table, check_rows, check_size, quote, tidy_rows

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[str] | IO[bytes] | Iterable[object]

_LONGEST_WORD = 100
_SHOWN = 50


@dataclass(frozen=True, repr=False)
class WordList(Sequence[Entry]):
    """The entries that were read. `notes` says what was dropped, merged, changed or guessed.

    `sheets` and `columns` are what `sheet=`, `word=` and `definition=` could have been;
    `sheet`, `word_column` and `definition_column` are the ones that were used.
    """

    entries: tuple[Entry, ...]
    notes: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    columns: tuple[str, ...] = ()
    word_column: str | None = None
    definition_column: str | None = None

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
        notes = list(self.notes[:_SHOWN])
        if len(self.notes) > _SHOWN:
            notes.append(f"The other {len(self.notes) - _SHOWN:,} notes are in .notes.")
        caption = self._summary() + (f"; the first {_SHOWN} are shown" if len(self) > _SHOWN else "")
        # The classes keep Jupyter from typesetting whatever stands between two dollar signs.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore">{_tag("p", caption)}'
            f"<ul>{''.join(_tag('li', note) for note in notes)}</ul>"
            f"<table><tr>{_tag('th', 'Word')}{_tag('th', 'Definition')}</tr>{rows}</table></div>"
        )

    def _summary(self) -> str:
        defined = sum(bool(entry.definition) for entry in self.entries)
        return f"{len(self):,} word{'' if len(self) == 1 else 's'}, {defined:,} defined"


def read_words(
    source: Source, *, sheet: str | int | None = None, word: Column = None, definition: Column = None
) -> WordList:
    """Read words, and any definitions, from a path, an open file, bytes, pasted text, a list or a dict.

    If the guess is wrong, give the `sheet` by name or number, and the `word` and `definition` columns by
    heading, letter or number, counting from 1. `definition=""` reads no definitions.
    What cannot be read raises a ValueError that says why.

    >>> read_words("cat - a small pet\\ndog - it barks")[1]
    Entry(word='dog', definition='it barks')
    """
    if isinstance(source, WordList) and (sheet, word, definition) == (None, None, None):
        return source
    if isinstance(source, os.PathLike) or (isinstance(source, str) and sources.names_a_file(source)):
        source = sources.read_file(source)
    elif hasattr(source, "read"):
        source = _read_open_file(source)
    if isinstance(source, str):
        return read_pasted(source, sheet=sheet, word=word, definition=definition)
    if isinstance(source, bytes | bytearray | memoryview):
        return _read_bytes(bytes(source), sheet, word, definition)
    _refuse_sheet(sheet)
    if hasattr(source, "columns") and hasattr(source, "to_csv"):  # iterating a data frame gives its header
        return read_pasted(source.to_csv(index=False), word=word, definition=definition)
    table = _list_table(source)
    if word is None and definition is None:
        return _word_list(table.rows, 0, 1, table.notes)
    return _read_table(table, word, definition)


def read_pasted(
    text: str, *, sheet: str | int | None = None, word: Column = None, definition: Column = None
) -> WordList:
    """Like `read_words`, but the text is never taken for a path, so it may come from a browser."""
    if not isinstance(text, str):
        raise ValueError(f"Pasted words must be text, not {type(text).__name__}.")
    check_size(len(text))
    _refuse_sheet(sheet)
    sources.refuse_other_formats(text[:1024].encode("utf-8", errors="replace"))
    if text.lstrip().startswith(("http://", "https://")) and len(text.split()) == 1:
        raise sources.not_a_word_list("a link", sources.COPY_THE_WORDS)
    return _read_table(
        split_text(text, as_columns=word not in (None, "A") or bool(definition)), word, definition
    )


def as_entries(value: Source) -> tuple[Entry, ...]:
    """The entries for a game's `words=` option. Entries saved as pairs come back exactly as they were."""
    if isinstance(value, list | tuple) and not value:
        return ()
    return read_words(value).entries


def _read_open_file(file: Any) -> str | bytes:
    try:
        # open() falls back on the system's encoding, which is often wrong, so the bytes are safer.
        untouched = hasattr(file, "buffer") and file.seekable() and file.buffer.tell() == 0
        if untouched and file.encoding.lower() in ("utf-8", locale.getencoding().lower()):
            file = file.buffer
        content: str | bytes = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise ValueError(f"The open file cannot be read ({error}). Give its path instead.") from error
    return content


def _read_bytes(data: bytes, sheet: str | int | None, word: Column, definition: Column) -> WordList:
    check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_workbook(data, sheet, word, definition)
    sources.refuse_other_formats(data)
    text, notes = decode(data)
    words = read_pasted(text, sheet=sheet, word=word, definition=definition)
    return replace(words, notes=(*notes, *words.notes))


def _read_workbook(data: bytes, sheet: str | int | None, word: Column, definition: Column) -> WordList:
    tables, hidden = workbooks.read_workbook(data)
    name = workbooks.choose_sheet(tables, hidden, sheet)
    rows, notes = tables[name]
    others = [other for other, table in tables.items() if other != name and table.rows]
    if not rows and others:
        raise ValueError(f"The sheet {quote(name)} is empty. Choose from {', '.join(map(quote, others))}.")
    if others and sheet is None:
        notes.append(f"Only the sheet {quote(name)} was read, not {', '.join(map(quote, others))}.")
    if len(rows) == 1 and len(rows[0].filled) > 2 and word is None:
        rows = [Row(rows[0].number, (cell,)) for cell in rows[0].filled]  # words typed across the sheet
    return replace(_read_table(Table(rows, notes), word, definition), sheets=tuple(tables), sheet=name)


def _refuse_sheet(sheet: str | int | None) -> None:
    if sheet is not None:
        raise ValueError(f"Only an .xlsx workbook has sheets. Leave out sheet={sheet!r}.")


def _read_table(table: Table, word: Column, definition: Column) -> WordList:
    layout = find_layout(table.rows, word, definition)
    return replace(
        _word_list(layout.rows, layout.word, layout.definition, table.notes + layout.notes),
        columns=tuple(layout.labels.values()),
        word_column=layout.labels[layout.word],
        definition_column=None if layout.definition is None else layout.labels[layout.definition],
    )


def _list_table(items: object) -> Table:
    if isinstance(items, Mapping):
        items = items.items()
    if not isinstance(items, Iterable):
        raise ValueError(f"{items!r} is not a word list. Give a file's name, pasted text or a list of words.")
    if isinstance(items, set | frozenset):
        items = sorted(items, key=str)  # a set's order changes between runs, and a seeded game must not
    notes: list[str] = []
    return Table(tidy_rows(_list_records(items, notes)), notes)


def _list_records(items: Iterable[object], notes: list[str]) -> Iterator[tuple[int, list[str]]]:
    size = 0
    for number, item in enumerate(items, 1):
        check_rows(number)
        if isinstance(item, Mapping) and "word" in item:
            item = (item["word"], item.get("definition"))
        if isinstance(item, str):
            cells = split_typed([(number, item)], notes)[0][1]
        else:
            cells = [
                _cell_text(cell, number) for cell in (item if isinstance(item, list | tuple) else [item])
            ]
        if any(cells[2:]):
            notes.append(f"Row {number} has more than a word and a definition; the rest was not used.")
        size += sum(map(len, cells))
        check_size(size)
        yield number, cells


def _cell_text(value: object, number: int) -> str:
    if value is None or (isinstance(value, float) and value != value):  # pandas marks a gap with NaN
        return ""
    if isinstance(value, str | Number):
        return str(value)
    raise ValueError(
        f"Item {number} holds a {type(value).__name__}. Give a word or a (word, definition) pair."
    )


def _word_list(rows: list[Row], word: int, definition: int | None, notes: list[str]) -> WordList:
    kept: dict[str, tuple[int, Entry]] = {}
    for row in rows:
        entry = Entry(row.cell(word), row.cell(definition))
        key = fold(entry.word)
        if not key:
            notes.append(f"{row} has no word, so it was left out.")
        elif len(entry.word) > _LONGEST_WORD:
            notes.append(f"{row} is too long for a word, so it was left out.")
        elif key in kept:
            number, first = kept[key]
            kept[key] = number, Entry(first.word, first.definition or entry.definition)
            notes.append(_merge_note(row.number, entry, *kept[key]))
        else:
            kept[key] = row.number, entry
    if not kept:
        raise ValueError(" ".join(["No words were found. Put one word on each line or row.", *notes[:3]]))
    notes.extend(_doubts(list(kept.values())))
    return WordList(tuple(entry for _, entry in kept.values()), tuple(notes))


def _merge_note(number: int, entry: Entry, first_number: int, merged: Entry) -> str:
    note = f"Row {number} ({quote(entry.word)}) repeats row {first_number}, so the two were merged."
    if entry.definition and fold(entry.definition) != fold(merged.definition):
        note += f" Its other definition, {quote(entry.definition)}, was left out."
    return note


def _doubts(kept: list[tuple[int, Entry]]) -> Iterator[str]:
    """Notes on the entries that were kept, but may not be what their writer meant."""
    mostly_defined = sum(bool(entry.definition) for _, entry in kept) * 2 > len(kept)
    for number, (word, definition) in kept:
        row = Row(number, (word,))
        if any(sign in word + definition for sign in ("\ufffd", "Ã©", "Ã±", "Ã¤", "Ã¼", "â€")):
            yield f"{row} has damaged characters. Retype them, or save the original as CSV UTF-8."
        if not definition and mostly_defined:
            yield f"{row} has no definition."
        elif len(word.split()) > 5 or (not definition and word.count(",") + word.count(";")):
            yield f"{row} was read as one word, though it looks like several."


def _tag(name: str, text: str) -> str:
    return f'<{name} style="text-align: left">{html.escape(text)}</{name}>'
