"""Taking out the rows that are no words: the header, titles, headings of sections and second lines."""

import re
from collections.abc import Iterable
from statistics import mode

from ..entries import fold
from .headings import find_header, is_plain_header, kind_of, looks_like_title
from .tables import SAMPLE, Doubt, Row, length, share

_UNFINISHED = re.compile(r"(?i)([,;:]|\b(a|an|the|of|and|or|that|which))$")


def take_header(rows: list[Row], headed: bool | None, names: set[str], notes: list[str]) -> list[Row]:
    """The header, which may be empty, and the rows under it. A heading in `names` shows where it is."""
    found = [find_header(rows), *(n for n, row in enumerate(rows[:30]) if names & set(map(fold, row.cells)))]
    first = next((n for n, row in enumerate(rows[:5]) if len(row.filled) > 1), 0)
    position = next((n for n in found if n is not None), first)
    header, body = rows[position], rows[position + 1 :]
    doubtful = found == [None] and not headed
    if headed is False or (doubtful and not stands_above(header, body[:SAMPLE])):
        return [Row(0, ()), *rows]
    notes += (f"{row} is above the header, so it was left out." for row in rows[:position])
    if not is_plain_header(header.cells) and header.cells != ("Words",):
        note = f"{header} was taken for the header."
        notes.append(Doubt(f"{note} It could be a word.") if doubtful else note)
    repeats = {row: None for row in body if row.cells == header.cells and row.filled[1:]}
    notes += (f"{row} repeats the header, so it was left out." for row in repeats)
    return [header, *(row for row in body if row not in repeats)]


def stands_above(first: Row, body: list[Row]) -> bool:
    """Whether a row's short cells all have more capitals than the columns under them."""
    cells = [(cell, [row.cell(n) for row in body]) for n, cell in enumerate(first.cells[:9]) if cell]
    louder = all(length(cell) <= 2 and _capitals([cell]) > _capitals(column) for cell, column in cells)
    return len(body) > 2 and louder and (len(cells) > 1 or kind_of(cells[0][0]) == "language")


def _capitals(texts: Iterable[str]) -> int:
    """How texts are mostly written: 0 in small letters, 1 with a capital, 2 all in capitals."""
    levels = sorted(text[0].isupper() + (text.isupper() and len(text) > 3) for text in texts if text)
    return levels[len(levels) * 2 // 3] if levels else 2


def without_headings(rows: list[Row], notes: list[str]) -> list[Row]:
    """The rows without titles and headings, and with each definition's second line joined to its first."""
    top = rows[:SAMPLE]
    if all(
        row.line.startswith('"') and row.cells[1:] for row in top
    ):  # a program wrote every row as an entry
        return rows
    full = [row for row in top if row.filled[1:]]
    defined = len(full) >= max(2, len(top) * 0.4)
    usual = full if defined else [row for row in top[1:] if not row.apart] or top
    lead, longest = mode(row.lead for row in usual), max(length(row.filled[0]) for row in usual)
    capitals = _capitals(row.filled[0] for row in usual if row.lead == lead)
    spaced = share(row.apart for row in top[1:]) > 0.6
    # A list of "week 1", "week 2" and so on is about those very words.
    few_titles = share(looks_like_title(row.filled[0].rstrip(":")) for row in top) < 0.5

    def signs(n: int) -> int:
        """How many things mark a row as the heading of the rows below it."""
        row, below = rows[n], rows[n + 1]
        opens = not n or (row.apart and not spaced)
        if not (opens or defined or lead) or row.filled[1:] or (row.lead.strip() and row.lead == lead):
            return 0
        louder, size = _capitals(row.filled) > capitals, length(row.filled[0])
        if defined and not opens:
            return 2 * (louder and size < 4 and not row.lead and len(below.filled) > 1)
        alone = opens and below.apart and not spaced and len(rows) > 3
        outdented = bool(lead) and not row.lead and (below.lead == lead or n < 3)
        unlike = louder or (size > max(3, longest) and defined) or (size > 1 and alone)
        return opens + alone + unlike + 2 * outdented + (defined and (alone or len(below.filled) > 1))

    # One heading must be plain to see. Several, from the top down, bear each other out.
    likely = {n: score for n in range(len(rows) - 1) if (score := signs(n)) >= 2}
    headings = {n for n in likely if likely[n] > 2 or (len(likely) > 1 and 0 in likely)}
    kept: list[Row] = []
    for n, row in enumerate(rows):
        text = row.whole if not kept and re.search(r"\d|___", row.line or row.filled[0]) else row.filled[0]
        could_be = few_titles and not text.isalpha() and (len(row.filled) == 1 or text != row.filled[0])
        if n in headings or (could_be and looks_like_title(text if "___" in text else row.filled[0])):
            notes.append(f"{row} looks like a title, so it was left out.")
        elif defined and kept and (spaced or not row.apart) and _goes_on(row, kept[-1], lead, longest):
            last = max(column for column, cell in enumerate(kept[-1].cells) if cell)
            meaning = f"{kept[-1].cells[last]} {row.whole}"
            kept[-1] = kept[-1]._replace(cells=(*kept[-1].cells[:last], meaning))
            notes.append(f"{row} was joined to the meaning above it.")
        elif defined and len(row.filled) == 1 and length(text) > longest + 4:
            notes.append(f"{row} looks like a remark, so it was left out.")
        else:
            kept.append(row)
    return kept


def _goes_on(row: Row, above: Row, lead: str, longest: float) -> bool:
    """Whether a line of text is more of the definition above it."""
    text, inset = row.filled[0], row.lead != lead or row.line[:1] == "\t" != above.line[:1]
    if not row.line or len(above.filled) < 2 or len(above.filled[-1]) > 5000:
        return False
    if row.filled[1:]:  # as in "Example: The tide is in."
        return f"{text}:" in row.line and kind_of(text) == "other" and (inset or ":" not in above.line)
    prose = length(text) > longest + ("\t" not in above.line) or re.match(
        r"\(|e\.g\.|\d[.)] |.* .*\.$", text[:300]
    )
    return bool(inset or (len(row.cells) == 1 and (prose or _UNFINISHED.search(above.filled[-1][-20:]))))
