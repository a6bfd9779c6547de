"""From a source to a word list, step by step."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from numbers import Number
from typing import IO, Any

from ..entries import Entries, fold
from ..languages import LANGUAGES, language_code
from . import sources, workbooks
from .columns import Column, choose_columns
from .headings import heading
from .layouts import LAYOUTS, arrange, guess_layout, offered
from .marks import mended, without_leads
from .results import words_of_results
from .sections import take_header, without_headings
from .splitting import split_text, split_typed
from .tables import MAX_BYTES, Doubt, Refusal, Row, check, tidy_rows
from .wordlist import WordList, entries_of, some

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | IO[str] | IO[bytes] | Iterable[object]


def read_words(
    source: Source,
    *,
    sheet: str | int | None = None,
    word: Column = None,
    definition: Column = None,
    layout: str | None = None,
    header: bool | None = None,
    language: str | None = None,
) -> WordList:
    """Read words, and any definitions, from a path, an open file, bytes, pasted text, a list or a dict.

    If a guess is wrong, give the `sheet` by name or number, one of the list's `layouts`, whether it has a
    `header`, its `language`, or the `word` and `definition` columns by heading, letter or number, counting
    from 1. `definition=""` reads no definitions. What cannot be read raises a ValueError that says why.

    >>> read_words("cat - a small pet\\ndog - it barks")[1]
    Entry(word='dog', definition='it barks')
    """
    choices = {"word": word, "definition": definition, "layout": layout, "header": header}
    return read_pasted(sources.content_of(source), sheet, language, **choices)


def as_entries(value: Source) -> Entries:
    """The entries for a game's `words=` option. Entries saved as pairs come back exactly as they were."""
    if isinstance(value, list | tuple) and not value:
        return Entries()
    words = read_words(value)
    if words.doubts and not isinstance(value, WordList):  # Whoever has a WordList has been shown them.
        advice = "To see how the list was read, or to choose another way, use cw.read_words."
        warnings.warn(" ".join([*words.doubts, advice]), stacklevel=2)
    return words.entries


def read_pasted(
    source: object, sheet: Column = None, language: str | None = None, **choices: Any
) -> WordList:
    """Like `read_words`, but text is never taken for a path, so it may come from a browser."""
    notes: list[str] = []
    language = None if language is None else language_code(language)
    if isinstance(source, bytes | bytearray | memoryview):
        check(len(data := bytes(source)), MAX_BYTES, "bytes")
        if data.startswith(workbooks.SIGNATURES):
            rows, sheet, sheets = workbooks.read_workbook(data, sheet, notes)
            words = _read_rows(*_pasted_in_one_column(rows, notes), notes, language, **choices)
            return replace(words, sheets=tuple(sheets), sheet=sheet)
        source = sources.decode(data, notes)
    if sheet is not None:
        raise Refusal(f"Only a workbook has sheets. Leave out sheet={sheet!r}.")
    if isinstance(source, str):
        check(len(source), MAX_BYTES, "bytes")
        sources.refuse_other_formats(source[:1024].encode(errors="replace"))
        return _read_rows(*split_text(source, notes), notes, language, **choices)
    if any(choice is not None for choice in choices.values()):
        return _read_rows(tidy_rows(_listed(source, notes)), "\t", notes, language, **choices)
    if isinstance(source, WordList):
        return replace(source, entries=Entries(source, language)) if language else source
    language = language or (source.language if isinstance(source, Entries) else None)
    return WordList(entries_of(tidy_rows(_listed(source, notes)), language, notes), tuple(notes))


def _pasted_in_one_column(rows: list[Row], notes: list[str]) -> tuple[list[Row], str]:
    """A sheet's rows, split as text if a typed list or a CSV file was pasted into one column."""
    if len(rows) < 2 or any(row.filled != [row.cell(rows[0].cells.index(rows[0].filled[0]))] for row in rows):
        return rows, "\t"
    lines = {row.number: row.filled[0] for row in rows}
    return split_text("\n".join(lines.get(n + 1, "") for n in range(max(lines))), notes)


def _read_rows(
    rows: list[Row],
    sign: str,
    notes: list[str],
    language: str | None,
    word: Column = None,
    definition: Column = None,
    layout: str | None = None,
    header: bool | None = None,
) -> WordList:
    names = {fold(str(name)) for name in (word, definition) if name}
    rows = some([row for row in (mended(row, notes) for row in rows) if any(row.cells)], notes)
    if names <= {"word", "meaning"}:
        rows = words_of_results(rows, notes)
    layouts = offered(rows)
    if layout is None:
        layout, doubt = guess_layout(rows, sign)
        if layout in ("words", "lines") and names - {"a", "words"}:  # a column was named, so there are some
            layout = "rows"
        notes += [Doubt(doubt)] * bool(doubt and not names)
    elif layout not in LAYOUTS:
        raise Refusal(f"There is no layout {layout!r}. Choose from {', '.join(LAYOUTS)}.")
    rows = some(arrange(rows, sign, layout, header, notes), notes)
    head, *rows = take_header(
        rows, header, {name for name in names if not re.fullmatch(r".|\d+", name)}, notes
    )
    rows = some(without_headings(some(rows, notes), notes), notes)
    labels, word_at, definition_at = choose_columns(head, rows, word, definition, notes)
    rows = [Row(row.number, (row.cell(word_at), row.cell(definition_at)), row.cell(word_at)) for row in rows]
    rows = [Row(row.number, (row.line, row.cells[1])) for row in without_leads(rows, notes, least=0.8)]
    code = heading(head.cell(word_at)).removeprefix("language ")
    language = language or (code if code in LANGUAGES else None)
    return WordList(
        entries_of(rows, language, notes),
        tuple(notes),
        layouts=tuple(dict.fromkeys([*layouts, layout])),
        layout=layout,
        header=bool(head.cells),
        columns=tuple(labels.values()),
        word_column=labels[word_at],
        definition_column=None if definition_at is None else labels[definition_at],
    )


def _listed(items: object, notes: list[str]) -> Iterator[Row]:
    """The rows of a Python list, set or dict."""
    if not isinstance(items, Iterable):
        raise Refusal(f"{items!r} is not a word list. Give a file's name, pasted text or a list of words.")
    if isinstance(items, set | frozenset):
        items = sorted(items, key=str)  # a set's order changes between runs, and a seeded game must not
    size = 0
    for number, item in enumerate(items.items() if isinstance(items, Mapping) else items, 1):
        if isinstance(item, Mapping) and "word" in item:
            item = (item["word"], item.get("definition") or item.get("meaning"))
        elif isinstance(item, str) and not item.isalpha():
            item = split_typed(without_leads([Row(number, (), item)], notes)[0].line)
        cells = tuple(_text(cell, number) for cell in (item if isinstance(item, list | tuple) else [item]))
        if any(cells[2:]):
            notes.append(f"Row {number} has more than a word and a definition; the rest was not used.")
        check(size := size + sum(map(len, cells)), MAX_BYTES, "bytes")
        yield Row(number, cells)


def _text(value: object, number: int) -> str:
    if value is not None and not isinstance(value, str | Number):
        raise Refusal(
            f"Item {number} holds a {type(value).__name__}. Give a word, or a word and its meaning."
        )
    return "" if value is None or value != value else str(value)  # pandas marks a gap with NaN
