"""Deciding which column holds the words, and which the definitions."""

import re
from statistics import fmean

from ..detecting import detect_language
from ..entries import fold
from ..languages import LANGUAGES, little_words
from .headings import PART_OF_SPEECH, heading, kind_of
from .tables import MAX_COLUMNS, SAMPLE, Doubt, Refusal, Row, check, length, letter, quote, share

Column = str | int | None
Samples = dict[int, list[str]]


def choose_columns(
    header: Row, rows: list[Row], word: Column, definition: Column, notes: list[str]
) -> tuple[dict[int, str], int, int | None]:
    """Each column's heading or letter, and the columns of the words and of the definitions."""
    check(max(len(row.cells) for row in (header, *rows)), MAX_COLUMNS, "columns")
    samples: Samples = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and len(samples.setdefault(column, [])) < SAMPLE:
                samples[column].append(cell)
    samples = dict(sorted(samples.items()))
    columns = sorted({*samples, *(n for n, cell in enumerate(header.cells) if cell)})
    taken = [*map(fold, header.cells), *(letter(n).lower() for n in columns)]
    labels = {
        n: cell if (cell := header.cell(n)) and taken.count(fold(cell)) == 1 else letter(n) for n in columns
    }
    kinds = {n: kind_of(header.cell(n)) for n in columns}
    definition_at = None if definition in (None, "") else _named(definition, labels)
    others = {n: cells for n, cells in samples.items() if n != definition_at}
    word_at = _guess_word(kinds, others or samples, notes) if word is None else _named(word, labels)
    if definition is None:
        definition_at = _guess_definition(kinds, samples, word_at)
    if word_at == definition_at:
        raise Refusal("The words and the definitions cannot be the same column. Choose two columns.")
    unused = sorted(samples.keys() - {word_at, definition_at})
    for n in unused:
        name = labels[n] if labels[n] == letter(n) else quote(labels[n])
        notes.append(f"Column {name} was not used; it begins with {quote(samples[n][0])}.")
    if word is None and definition is None and kinds[word_at] != "word":
        spare = (samples[n] for n in unused if not kinds[n] and len(samples[n]) * 3 > len(samples[word_at]))
        if any(_length(cells) < 3 and not _is_label(cells) and not _is_numbering(cells) for cells in spare):
            notes.append(
                Doubt(f"Only column {letter(word_at)} was read as words. Others could be words too.")
            )
        elif heading(header.cell(word_at)) == "language en" and list(kinds.values()).count("language") > 1:
            notes.append(Doubt("The English column was read as the words. Another language could be."))
    return labels, word_at, definition_at


def _named(name: Column, labels: dict[int, str]) -> int:
    choices = {str(column + 1): column for column in labels}
    if isinstance(name, str):
        choices |= {letter(column).lower(): column for column in labels}
        choices |= {fold(label): column for column, label in labels.items()}
    if fold(str(name)) not in choices:
        raise Refusal(
            f"There is no column {quote(str(name))}. Choose from {', '.join(map(quote, labels.values()))}, "
            "or give a column's letter or its number, counting from 1."
        )
    return choices[fold(str(name))]


def _guess_word(kinds: dict[int, str], samples: Samples, notes: list[str]) -> int:
    # Beside a clue, the answer is the word. Beside a question, it is the meaning.
    for kind in ("word", "answer") if "back" in kinds.values() else ("word",):
        if headed := [n for n in samples if kinds[n] == kind]:
            return headed[0]
    fullest = max(map(len, samples.values()))
    columns = [
        n
        for n, cells in samples.items()
        if kinds[n] not in ("other", "definition", "back")
        and len(cells) * 2 > fullest
        and (kinds[n] or not (_is_label(cells) or _is_numbering(cells, len(samples))))
    ] or list(samples)
    first, shortest = columns[0], min(columns, key=lambda n: _length(samples[n]))
    if kinds[first] == "language" or _length(samples[first]) <= max(2.5, 2 * _length(samples[shortest])):
        return first
    # Phrases beside words of another language are as likely to be what is taught.
    if _length(samples[first]) > 5 or detect_language(samples[first]) == detect_language(samples[shortest]):
        first, shortest = shortest, first
    notes.append(Doubt(f"Column {letter(first)} was read as the words. They could be {letter(shortest)}."))
    return first


def _guess_definition(kinds: dict[int, str], samples: Samples, word: int) -> int | None:
    others = sorted(samples.keys() - {word}, key=lambda n: (n < word, n))
    if headed := [n for kind in ("definition", "back", "language") for n in others if kinds[n] == kind]:
        return headed[0]
    if "definition" in kinds.values():
        return None
    columns = [
        n
        for n in others
        if kinds[n] not in ("other", "word", "group")
        and not _is_label(samples[n])
        and not (n < word and _is_numbering(samples[n], len(samples)))
    ]
    fullest = max((len(samples[n]) for n in columns), default=0)
    columns = [n for n in columns if len(samples[n]) * 2 > fullest]
    return next(iter([n for n in columns if _length(samples[n]) > 2] or columns), None)


def _length(cells: list[str]) -> float:
    return fmean(map(length, cells))


def _is_label(cells: list[str]) -> bool:
    """Whether a column sorts the words into a few groups, as "noun", "der" or "Unit 4" does."""
    repetitive = len(cells) >= 6 and len(set(cells)) * 3 <= len(cells) and _length(cells) <= 2
    articles = len(cells) > len(set(cells)) and any({*cells} <= little_words(code) for code in LANGUAGES)
    return repetitive or articles or all(re.fullmatch(rf"\(?{PART_OF_SPEECH}\)?", cell) for cell in cells)


def _is_numbering(cells: list[str], width: int = 3) -> bool:
    """Whether a column numbers the rows. Beside one other column, years are words but 1, 2, 3 are not."""
    if len(set(cells)) == 1 < len(cells) and not cells[0].isalnum():
        return len(cells[0]) == 1  # bullets
    numbers = [cell.strip("#.)") for cell in cells]
    if width == 2:
        return numbers[:2] in (["0", "1"], ["1", "2"]) and all(map(str.isdigit, numbers))
    return share(re.fullmatch(r"\d+([.,]\d+)*|\d+[-/.]\d+[-/.]\d+.*", number) for number in numbers) >= 0.8
