"""Deciding which rows of a table hold words, and which columns hold the words and the definitions."""

import re
from statistics import fmean
from typing import NamedTuple

from crosswidgets.words.entries import fold
from crosswidgets.words.headings import find_header, is_plain_header, kind_of, looks_like_title
from crosswidgets.words.tables import Row, quote

Column = str | int | None

_PART_OF_SPEECH = re.compile(r"(?i)\(?(n|v|adj|adv|prep|noun|verb|adjective|adverb|preposition|phrase)\.?\)?")
_NUMBER = re.compile(r"#?\d[\d.,/:-]*\)?")


class Layout(NamedTuple):
    rows: list[Row]
    labels: dict[int, str]
    word: int
    definition: int | None
    notes: list[str]


def find_layout(rows: list[Row], word: Column, definition: Column) -> Layout:
    notes: list[str] = []
    header, body = _take_header(rows, [word, definition], notes)
    if not body:
        return Layout([], {}, 0, None, notes)
    samples = _samples(body)
    labels = _labels(header, samples)
    word_at = None if word is None else _named(word, labels)
    definition_at = None if definition in (None, "") else _named(definition, labels)
    if word_at is None:
        word_at = _guess_word(header, {n: s for n, s in samples.items() if n != definition_at}, notes)
    if definition is None:
        definition_at = _guess_definition(header, samples, word_at)
    if word_at == definition_at:
        raise ValueError("The words and the definitions cannot be the same column. Choose two columns.")
    for column in sorted(samples.keys() - {word_at, definition_at}):
        notes.append(_unused(column, labels[column], body))
    return Layout(body, labels, word_at, definition_at, notes)


def letter(column: int) -> str:
    """A column's name in a spreadsheet: A, B, ..., Z, AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _take_header(rows: list[Row], names: list[Column], notes: list[str]) -> tuple[Row, list[Row]]:
    position = find_header(rows)
    if position is None:
        # A heading that the caller names shows where an unfamiliar header is.
        wanted = {fold(n) for n in names if isinstance(n, str) and not re.fullmatch(r"[A-Za-z]?|\d+", n)}
        position = next((n for n, row in enumerate(rows[:30]) if wanted & set(map(fold, row.cells))), None)
    if position is None:
        return Row(0, ()), _without_titles(rows, notes)
    header = rows[position]
    notes.extend(f"{row} is above the header, so it was left out." for row in rows[:position])
    if not is_plain_header(header.cells):
        notes.append(f"{header} was taken for the header.")
    body = []
    for row in rows[position + 1 :]:
        if row.cells == header.cells and len(header.filled) > 1:
            notes.append(f"{row} repeats the header, so it was left out.")
        else:
            body.append(row)
    return header, body


def _without_titles(rows: list[Row], notes: list[str]) -> list[Row]:
    defined = sum(len(row.filled) > 1 for row in rows) * 2 > len(rows)
    unbroken = len(rows) > 3 and rows[-1].number - rows[1].number < 1.5 * len(rows)
    # A list of "week 1", "week 2" and so on is about those very words.
    few_titles = sum(looks_like_title(row.filled[0]) for row in rows) * 2 < len(rows)
    body: list[Row] = []
    for position, row in enumerate(rows):
        text, alone = row.filled[0], len(row.filled) == 1
        set_apart = position == 0 and unbroken and rows[1].number > row.number + 1
        wordy = (set_apart and " " in text) or (defined and len(text.split()) > 3)
        stands_out = alone and not body and wordy
        titled = few_titles and (alone or (not body and any(map(str.isdigit, text))))
        if stands_out or (titled and looks_like_title(text)):
            notes.append(f"{row} looks like a title, so it was left out.")
        else:
            body.append(row)
    return body


def _samples(rows: list[Row]) -> dict[int, list[str]]:
    """The first cells of each column that holds anything, from left to right."""
    samples: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and len(samples.setdefault(column, [])) < 200:
                samples[column].append(cell)
    return dict(sorted(samples.items()))


def _labels(header: Row, samples: dict[int, list[str]]) -> dict[int, str]:
    """Each column's heading, or its letter if it has no heading of its own."""
    columns = sorted({*samples, *(n for n, cell in enumerate(header.cells) if cell)})
    taken = [*map(fold, header.cells), *(letter(n).lower() for n in columns)]
    return {
        n: header.cell(n) if header.cell(n) and taken.count(fold(header.cell(n))) == 1 else letter(n)
        for n in columns
    }


def _named(name: Column, labels: dict[int, str]) -> int:
    choices = {str(column + 1): column for column in labels}
    if isinstance(name, str):
        choices |= {letter(column).lower(): column for column in labels}
        choices |= {fold(label): column for column, label in labels.items()}
    if fold(str(name)) not in choices:
        raise ValueError(
            f"There is no column {quote(str(name))}. Choose from {', '.join(map(quote, labels.values()))}, "
            "or give a column's letter or its number, counting from 1."
        )
    return choices[fold(str(name))]


def _headed(header: Row, columns: list[int], *kinds: str) -> int | None:
    return next((n for kind in kinds for n in columns if kind_of(header.cell(n)) == kind), None)


def _guess_word(header: Row, samples: dict[int, list[str]], notes: list[str]) -> int:
    if not samples:
        raise ValueError("The only column holds the words, so it cannot hold the definitions as well.")
    if (named := _headed(header, list(samples), "word")) is not None:
        return named
    fullest = max(map(len, samples.values()))
    columns = [
        column
        for column, cells in samples.items()
        if kind_of(header.cell(column)) not in ("other", "definition", "back")
        and len(cells) * 2 > fullest
        and not _is_label(cells)
        and not _is_numbering(cells, len(samples))
    ] or list(samples)
    first, shortest = columns[0], min(columns, key=lambda column: _length(samples[column]))
    if _length(samples[first]) > max(2.5, 2 * _length(samples[shortest])):
        notes.append(f"The words were taken from column {letter(shortest)}, whose cells are the shortest.")
        return shortest
    return first


def _guess_definition(header: Row, samples: dict[int, list[str]], word: int) -> int | None:
    # Columns to the right of the words come first, in case two lists stand side by side.
    others = sorted(samples.keys() - {word}, key=lambda column: (column < word, column))
    if (named := _headed(header, others, "definition", "back")) is not None:
        return named
    if "definition" in map(kind_of, header.cells):
        return None
    columns = [
        column
        for column in others
        if kind_of(header.cell(column)) != "other"
        and not header.cell(column) == header.cell(word) != ""
        and not _is_label(samples[column])
        and not (column < word and _is_numbering(samples[column], len(samples)))
    ]
    fullest = max((len(samples[column]) for column in columns), default=0)
    columns = [column for column in columns if len(samples[column]) * 2 > fullest]
    phrases = [column for column in columns if _length(samples[column]) > 2]
    return next(iter(phrases or columns), None)


def _length(cells: list[str]) -> float:
    """The mean length in words, judged by characters too for scripts that have no spaces."""
    return fmean(max(len(cell.split()), sum(char >= "\u2e80" for char in cell) / 3) for cell in cells)


def _is_label(cells: list[str]) -> bool:
    """Whether a column sorts the words into a few groups, as "noun" or "Unit 4" does."""
    repetitive = len(cells) >= 6 and len(set(cells)) * 3 <= len(cells) and _length(cells) <= 2
    return repetitive or all(_PART_OF_SPEECH.fullmatch(cell) for cell in cells)


def _is_numbering(cells: list[str], width: int) -> bool:
    """Whether a column numbers the rows. Beside one other column, years are words but 1, 2, 3 are not."""
    if not any(char.isalnum() for cell in cells for char in cell):
        return len(set(cells)) == 1  # bullets
    if sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) < 0.8 * len(cells):
        return False
    return width > 2 or [cell.strip("#.)") for cell in cells[:2]] in (["0", "1"], ["1", "2"])


def _unused(column: int, label: str, rows: list[Row]) -> str:
    used = [row for row in rows if row.cell(column)]
    name = label if label == letter(column) else quote(label)
    return (
        f"Column {name} was not used; it begins with {quote(used[0].cell(column))} in row {used[0].number}."
    )
