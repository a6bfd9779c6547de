"""Splitting text into rows and cells: CSV and its relatives, flashcard exports and typed lists."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterable

from crosswidgets.words.export import unguard
from crosswidgets.words.headings import is_plain_header, kind_of
from crosswidgets.words.tables import Row, Table, check_rows, tidy, tidy_rows

Lines = list[tuple[int, str]]
Records = list[tuple[int, list[str]]]

_MARKER = re.compile(
    r"^\s*(\(?\d{1,4}([.):]|\s[-–](?=.*\s[-–]\s))\s+|\d{1,4}[.)](?=[^\W\d])|\(?[a-z][.)]\s+"
    r"|[-*+–—]\s+|[•◦▪●○■□☐·‣\uf0b7\uf0a7]\s*)"
)
_TYPED = (
    r"\t| [-–—−=]{1,2}>? |[-–] | ?— ?| ?→ ?|:(?!\d|//)|："
    r"|(?<=\w)=(?=\w)|(?<=\w)–(?=[^\W\d])|(?<=\S) {3,}(?=\S)"
)
_BRACKETS = re.compile(r"([^(),;]+) \(([^()]+ [^()]+)\)")
_COUNT = re.compile(r"^\s*(\d{1,6}) +(?=[^\W\d])")
_TYPED_SEPARATOR = re.compile(_TYPED)
# A comma or semicolon before a space is more often prose, so it separates only when nothing else does.
_FIRM_SEPARATOR = re.compile(rf"[,;](?! )|\||{_TYPED}")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_FENCE = re.compile(r"\s*```\w*\s*")  # around a list copied from a chat
_QUOTED = re.compile(r'"[^"]*"')
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MARKUP = re.compile(r"</(b|i|u|div|span|font)>|\w<br ?/?>\w|&nbsp;|\[sound:")


def split_text(text: str, *, as_columns: bool = False) -> Table:
    """The rows of a text. With `as_columns`, a line is never taken for a run of separate words."""
    text = _ODD_SPACE.sub(" ", text)
    lines = list(enumerate(re.sub("\r\r?\n|[\r\u2028\u2029]", "\n", text).lstrip("\ufeff").split("\n"), 1))
    lines = [line for line in lines if line[1].strip() and not _FENCE.fullmatch(line[1])]
    check_rows(len(lines))
    settings, lines = _take_settings(lines)
    notes: list[str] = []
    if len(lines) == 1 and not settings and not as_columns:
        return _split_one_line(lines[0][1])
    if not settings and _are_stacked_cards(lines):
        notes.append("The lines were read in pairs: a word, then its definition.")
        pairs = zip(_without_markers(lines[::2], notes), lines[1::2], strict=True)
        return Table(tidy_rows((number, (word, below)) for (number, word), (_, below) in pairs), notes)
    separator = settings.get("separator") or _find_separator([line[:2000] for _, line in lines[:200]])
    if separator:
        records = _split_delimited(lines, separator, notes, as_columns or bool(settings))
    else:
        records = split_typed(lines, notes)
    tagged = not settings and separator == "\t" and _MARKUP.search(text)
    if settings.get("html") == "true" or tagged:
        records = _without_markup(records, notes)
    return Table(_apply_anki_columns(tidy_rows(records), settings), notes)


def split_typed(lines: Lines, notes: list[str]) -> Records:
    """Lines such as "1. cat - a pet", each split at its first separator."""
    records = []
    for number, line in _without_markers(lines, notes):
        line = line.strip()
        if _QUOTED.fullmatch(line):
            line = line[1:-1]
        is_title = line.endswith(":") and len(line.split()) > 1
        cells = [line] if is_title else _TYPED_SEPARATOR.split(line, maxsplit=1)
        if len(cells) == 1 and (found := _BRACKETS.fullmatch(line)):
            cells = list(found.groups())
        cells[0] = re.sub(r"^\*\*(.+)\*\*$|^([^,;]+)[,;]$", r"\1\2", cells[0].strip())
        records.append((number, cells))
    return records


def _are_stacked_cards(lines: Lines) -> bool:
    """Whether short and long lines take turns, as they do when copied from a flashcard page."""
    if len(lines) < 6 or len(lines) % 2:
        return False
    words = [_MARKER.sub("", line) for _, line in lines[::2]]
    if any(_first_separator(word) or len(word.split()) > 3 for word in words):
        return False
    return sum(len(line.split()) >= 3 for _, line in lines[1::2]) >= 0.8 * len(words)


def _take_settings(lines: Lines) -> tuple[dict[str, str], Lines]:
    """Anki's "#separator:tab" lines and Excel's "sep=;" line, and the lines after them."""
    settings = {}
    start = 0
    for _, line in lines:
        if found := re.fullmatch(r'"?sep=(.)"?[,;]*', line):
            settings["separator"] = found[1]
        elif found := _ANKI_SETTING.match(line):
            settings[found[1]] = found[2]
        else:
            break
        start += 1
    named = settings.pop("separator", "")
    separator = _ANKI_SEPARATORS.get(named.strip().lower(), named)
    if len(separator) == 1 and separator != '"':
        settings["separator"] = separator
    return settings, lines[start:]


def _apply_anki_columns(rows: list[Row], settings: dict[str, str]) -> list[Row]:
    """Blank the columns in which Anki keeps its own ids, deck names and tags."""
    own = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    if not own:
        return rows
    return tidy_rows(
        (row.number, ["" if str(n) in own else cell for n, cell in enumerate(row.cells, 1)]) for row in rows
    )


def _find_separator(lines: list[str]) -> str | None:
    """The character between columns, or None for a typed list."""
    for line in lines[:10]:
        for separator in "\t;,|":
            cells = line.split(separator)
            if is_plain_header(cells) and not any("\t" in cell for cell in cells):
                return separator
    bare = [_QUOTED.sub("x", _MARKER.sub("", line)).strip(" ") for line in lines]
    if sum("\t" in line for line in bare) * 2 > len(bare):
        return "\t"
    votes = Counter(map(_first_separator, bare))
    del votes[None]
    if not votes:
        return None
    winner, count = votes.most_common(1)[0]
    # One "Paris, France" among single words does not make a table.
    if winner == "typed" or (winner in (", ", "; ") and count * 2 < len(bare)):
        return None
    return winner and winner[0]


def _first_separator(line: str) -> str | None:
    if found := _FIRM_SEPARATOR.search(re.sub(r"(?<=\d),(?=\d{3}\b)", "", line)):
        return found[0] if found[0] in "\t,;|" else "typed"
    found = re.search("[,;] ", line)
    return found[0] if found else None


def _split_delimited(lines: Lines, separator: str, notes: list[str], as_columns: bool) -> Records:
    if separator == "|":  # a Markdown table has a rule under its header
        lines = [line for line in lines if not re.fullmatch(r"[\s|:-]+", line[1])]
    headed = any(is_plain_header(line.split(separator)) for _, line in lines[:30])
    if not headed:
        lines = _without_markers(lines, notes)
    records = _read_csv(lines, separator, notes)
    if separator in ",;":
        if not headed and not as_columns and _are_runs_of_words(records):
            notes.append("Each line was read as several words. For columns, name the definition column.")
            return _one_word_a_row(cell for _, cells in records for cell in cells)
        records = _rejoin(records, separator, notes)
    return [(number, _mend(number, cells, notes)) for number, cells in records]


def _read_csv(lines: Lines, separator: str, notes: list[str]) -> Records:
    """Rows as a spreadsheet would read them, except that a stray quote never swallows other rows."""
    records = []
    position = 0
    spaced = re.compile(re.escape(separator) + ' +(?="[^"]*"\\s*(' + re.escape(separator) + "|$))")
    while position < len(lines):
        number, line = lines[position]
        cells, used = line.split(separator), 1
        if '"' in line:
            ahead = (
                spaced.sub(separator, text).rstrip(" ") + "\n" for _, text in lines[position : position + 50]
            )
            reader = csv.reader(ahead, delimiter=separator, strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                if line.count('"') % 2:
                    notes.append(f"Row {number} has a quotation mark that is never closed; it was kept.")
        if used > 1:
            notes.append(f"Row {number} has a quoted cell that runs over {used} lines; they were joined.")
        records.append((number, cells))
        position += used
    return records


def _are_runs_of_words(records: Records) -> bool:
    """Whether the lines are like "cat, dog, ice cream", wrapped wherever the writer pleased."""
    rows = [[cell for cell in cells if cell.strip()] for _, cells in records[:200]]
    later = [cell for cells in rows for cell in cells[1:]]
    if not later or sum(len(cells) >= 3 for cells in rows) * 2 < len(rows):
        return False
    if sum(kind_of(cell.strip()) is not None for cell in rows[0]) >= 2:
        return False
    spaced = all(cell.startswith(" ") for cell in later)
    return spaced and sum(len(cell.split()) for cell in later) <= 1.4 * len(later)


def _rejoin(records: Records, separator: str, notes: list[str]) -> Records:
    """Put back together the definitions that an unquoted comma or semicolon cut up."""
    headers = [cells for _, cells in records[:30] if sum(bool(kind_of(c.strip())) for c in cells) >= 2]
    widths = Counter(1 + sum(not cell.startswith(" ") for cell in cells[1:]) for _, cells in records)
    width = len(headers[0]) if headers else max(2, widths.most_common(1)[0][0])
    joined = []
    for number, cells in records:
        # Prose has a space after its commas. Anything else is a further column, and is noted as one.
        while len(cells) > width and (cut := _first_cut(cells)):
            cells = [*cells[: cut - 1], cells[cut - 1] + separator + cells[cut], *cells[cut + 1 :]]
            note = f"Row {number} has a “{separator}” too many, which was kept as part of its text."
            if note not in notes[-1:]:
                notes.append(note)
        joined.append((number, cells))
    return joined


def _first_cut(cells: list[str]) -> int | None:
    if len(cells) > 100:
        return None
    first = 2 if all(cell.startswith(" ") for cell in cells[1:]) else 1
    return next((n for n in range(first, len(cells)) if cells[n].startswith(" ") and cells[n].strip()), None)


def _mend(number: int, cells: list[str], notes: list[str]) -> list[str]:
    plain = [unguard(cell) for cell in cells]
    if plain != cells:
        notes.append(f"Row {number} lost the apostrophe that kept its text from being a formula.")
    return plain


def _split_one_line(line: str) -> Table:
    notes: list[str] = []
    cards = [card for card in line.split(";") if card.strip()]
    if len(cards) > 1 and all(_FIRM_SEPARATOR.search(card.strip()) for card in cards):
        return split_text("\n".join(cards))  # Quizlet can put semicolons between its cards
    label = re.match(r"([^,;:\t]+): (?=([^,;]{1,25}[,;]){3})", line)
    if label:
        notes.append(f"“{label[1]}” looks like a title, so it was left out.")
        line = line[label.end() :]
    separator = "\t" if "\t" in line else max(",;|、，", key=line.count)
    typed = _TYPED_SEPARATOR.search(line.split(separator)[0]) or line.strip().count("\t") == 1
    if separator in line and not typed:
        words = _read_csv([(1, line)], separator, notes)[0][1]
        if is_plain_header(words) and all(kind_of(word) for word in words if word):
            return Table([], notes)
    elif not typed and len(line.split()) > 3:
        notes.append("The line was split at its spaces. To keep phrases together, put commas between them.")
        words = line.split()
    else:
        return Table(tidy_rows(split_typed([(1, line)], notes)), notes)
    unmarked = _without_markers(list(enumerate(words, 1)), notes)
    return Table(tidy_rows(_one_word_a_row(word for _, word in unmarked)), notes)


def _one_word_a_row(words: Iterable[str]) -> Records:
    return [(number, [word]) for number, word in enumerate(filter(tidy, words), 1)]


def _without_markers(lines: Lines, notes: list[str]) -> Lines:
    """Take off numbers and bullets, if enough lines have them to show that they are not part of a word."""
    # A number with no full stop may belong to its word ("3 wise men"), unless the numbers count up.
    counts = [int(found[1]) for _, line in lines if (found := _COUNT.match(line))]
    marker = _COUNT if len(counts) > 2 and counts == list(range(1, len(counts) + 1)) else _MARKER
    marked = [number for number, line in lines if marker.match(line)]
    if not marked or len(marked) * 3 < len(lines):
        return lines
    notes.append(f"Numbers or bullets were taken off rows {marked[0]} to {marked[-1]}.")
    # What stands above the first number is the list's title.
    above = [line for line in lines if line[0] < marked[0]]
    if len(above) <= 3 and len(above) + len(marked) == len(lines) and len(marked) > 2:
        notes.extend(
            f"{Row(number, (tidy(line),))} is above the list, so it was left out." for number, line in above
        )
        lines = lines[len(above) :]
    return [(number, marker.sub("", line)) for number, line in lines]


def _without_markup(records: Records, notes: list[str]) -> Records:
    plain = [(number, [_plain_text(cell) for cell in cells]) for number, cells in records]
    changed = [before[0] for before, after in zip(records, plain, strict=True) if before != after]
    if changed:
        notes.append(f"Formatting, pictures and sounds were taken out of rows {changed[0]} to {changed[-1]}.")
    return plain


def _plain_text(cell: str) -> str:
    cell = re.sub(r"(?i)</?(br|div|p|li|tr|td)\b[^<>]*>", " ", cell)
    cell = re.sub(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]", "", cell)
    return html.unescape(re.sub(r"\{\{c\d+::([^{}:]*)(::[^{}]*)?\}\}", r"\1", cell))
