"""Taking off what is no part of a word: numbers, bullets, formatting and a spreadsheet's errors."""

import html
import re
from collections import Counter
from collections.abc import Iterator

from ..export import unguard
from .tables import SAMPLE, Row, letter

_LEAD = re.compile(
    r"""(?x) (\s*) (?: (?P<number> \(?\d{1,4} ([.):]\s+ | \s[-–]\s(?=.*\s[-–]\s) | [.)](?=[^\W\d]) | [．、]))
    | (?P<letter> \(?(([a-z]|[ivx]+)[.)]|[A-Z]\))\s+) | (?P<picture> [①-⑳] | [🌀-🫿]\ufe0f?\ (?=\w))
    | [-*+–—>]\s+(\[[ xX]?\]\s)? | o\t | [•◦▪●○■□☐·‣➢➤►✓❖\uf000-\uf0ff]\s*
    | (Word|Term|Front|Q|Definition|Meaning|Back|A):\s* | )"""
)
_COUNT = re.compile(r"(\s*)(?P<number>\d{1,6} +(?=[^\W\d]))?")
_MARKDOWN = re.compile(r"(?<![\w*])(\*{1,3}|`|_)([^\W_][^*`_\n]{0,200}(?<! ))\1(?![\w*])( (?=\w))?")
_CLOZE = re.compile(r"\{\{c\d+::((?:[^{}:]|:(?!:))*)(?:::[^{}]*)?\}\}")
_ERROR = re.compile(r"#([¿¡]?[^\W\d][\w/]+[!?]|N/[AD]|NV)|Err:\d{3}")


def without_leads(rows: list[Row], notes: list[str], least: float = 0.3) -> list[Row]:
    """Take numbers and bullets off the lines, if enough have them to show that they are no part of a word."""
    top = rows[:SAMPLE]
    # A number with no full stop may belong to its word ("3 wise men"), unless the numbers count up.
    counts = [int(found[2]) for row in top if (found := _COUNT.match(row.line)) and found[2]]
    pattern = _COUNT if len(counts) > 2 and counts == list(range(1, len(counts) + 1)) else _LEAD

    def lead(row: Row) -> tuple[str, str, int]:
        found = pattern.match(row.line[:300])
        assert found
        return " " * (found[1] not in ("", " ")), found.lastgroup or found[0].strip(), found.end()

    # In "+ plus" and "- minus", each sign stands only once.
    usual = Counter(kind for _, kind, _ in map(lead, top) if kind)
    usual = Counter({kind: times for kind, times in usual.items() if times >= min(2, len(rows))})
    usual = usual if usual.total() >= least * len(top) else Counter()
    if not usual and not any(row.line[:1].isspace() for row in rows):
        return rows
    plain, marked = [], []
    for row, (indent, kind, end) in zip(rows, map(lead, rows), strict=True):
        if kind in usual:
            marked.append(row.number)
            row = row._replace(line=row.line[end:], lead=indent + kind)
        plain.append(row._replace(lead=indent) if indent and not row.lead else row)
    if marked:
        notes.append(f"Numbers or bullets were taken off rows {marked[0]} to {marked[-1]}.")
    return plain


def without_markdown(text: str, notes: list[str]) -> str:
    """Text without stars and backticks. A wide gap is left after a bold word, to part it from its meaning."""
    plain, count = _MARKDOWN.subn(lambda found: found[2] + (found[3] or "") * len(found[1]) ** 2, text)
    notes += ["Formatting was taken out of the text."] * bool(count)
    return plain


def without_markup(rows: list[Row], is_html: bool, notes: list[str]) -> Iterator[Row]:
    """Cells without Anki's formatting. A sentence with a cloze gives the words that it hides."""
    changed = []
    for row in rows:
        cells = tuple(map(_without_html, row.cells)) if is_html else row.cells
        cloze = next(filter(_CLOZE.search, cells), "")
        changed += [row.number] * bool(cloze or cells != row.cells)
        if _CLOZE.sub("", cloze).strip():
            parts = _CLOZE.split(cloze)
            for word in parts[1:40:2]:
                yield Row(row.number, (word, "".join("___" if part == word else part for part in parts)))
        elif cloze or cells != row.cells:
            yield Row(row.number, tuple(_CLOZE.sub(r"\1", cell) for cell in cells))
        else:
            yield row
    if changed:
        notes.append(f"Formatting, pictures and sounds were taken out of rows {changed[0]} to {changed[-1]}.")


def _without_html(text: str) -> str:
    text = re.sub(r"(?i)</?(br|div|p|li|tr|td)\b[^<>]*>", " ", text)
    return html.unescape(re.sub(r"<r[tp]>[^<>]*|</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]", "", text))


def mended(row: Row, notes: list[str]) -> Row:
    """A row without a spreadsheet's errors, or the apostrophes that kept its text from being formulas."""
    for column, cell in enumerate(row.cells):
        if cell[:1] in "#E'" and (text := "" if _ERROR.fullmatch(cell) else unguard(cell)) != cell:
            row = row._replace(cells=(*row.cells[:column], text, *row.cells[column + 1 :]))
            change = f"shows the error {cell}, so it was read as empty"
            change = "lost the apostrophe that kept its text from being a formula" if text else change
            notes.append(f"Row {row.number} (column {letter(column)}) {change}.")
    return row
