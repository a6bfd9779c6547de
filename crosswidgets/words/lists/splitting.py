"""Splitting text into rows and cells: CSV and its relatives, flashcard exports and typed lists."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from .aligning import with_tabs
from .headings import PART_OF_SPEECH, is_plain_header, kind_of
from .marks import without_leads, without_markdown, without_markup
from .tables import MAX_BARE_WORDS, MAX_CELLS, MAX_LINE, MAX_ROWS, SAMPLE, Row, check, share, tidy_rows

_TYPED = re.compile(
    r"\t| [-–—−=]{1,2}>? |[-–] |[—→：]|:(?!\d|//)|(?<=\w)=(?=\w)|(?<=\w)–(?=[^\W\d])"
    r"|(?<=[^\s,;])   (?! *[-–—−=→:]{1,2}>? )"
)
# A comma or semicolon before a space is more often prose, so it separates only when nothing else does.
FIRM = re.compile(rf"[,;](?! )|\||{_TYPED.pattern}")
_SIGN = r"[-~=#@*<>/\\_^+&$:|·«»¦§±×÷…•＝～／・，、；،‐-―←-⯿🌀-🫿\ufe0f]"
_RUN = re.compile(rf"(?<=\S)(?: [^\w\s,]+ | ?(?:{_SIGN}+|\.{{3,}}|[!?%]{{2,}}) ?)(?=\S)")
_ASIDE = re.compile(r'"[^"]*"|\([^()]*\)|\[[^\[\]]*\]|(?<=\d)(,(?=\d{3}\b)|[:/](?=\d))|, [-¨]')
_BRACKET = r"(?<![,;]) \((?=[^()]+\)$)"
OTHER_SCRIPT = "[\u0370-\u1dff\u2e80-\ud7ff]"
# Where a word ends in lists that have no sign for it.
_SIGNLESS = (
    r"(?<=\S)  (?=\S)",
    r"(?<=\S[)\]]) (?=\w)|(?<=\w) (?=/\S+/ )|(?<=\w{3})\. (?=\S+ \S)",
    rf" (?={PART_OF_SPEECH}(?<=\.) )",
    rf"(?<={OTHER_SCRIPT}) (?=[A-Za-z])|(?<=[a-z]) (?={OTHER_SCRIPT})",
    rf"{_BRACKET}(?!({PART_OF_SPEECH}|.{{1,2}}|\S*\.)\))",
)
_SETTING = re.compile(
    r'#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)|"?sep=(.)"?[,;]*'
)
_RULE = re.compile(r'\s*```\w*\s*|(?=[-=_*|:+,;"\s]*$).*[-=_*]{3}.*')  # parts a list as a blank line does
_HTML = re.compile(r"</(b|i|u|div|span|font|strong|em)>|\w<br ?/?>\w|&nbsp;|\[sound:|<img ")
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def split_text(text: str, notes: list[str]) -> tuple[list[Row], str]:
    """The rows of a text, and the sign that split them unless it is a typed list's usual one."""
    lines = _lines(text, notes)
    settings: dict[str, str] = {}
    # Anki begins with lines such as "#separator:tab", and Excel with "sep=;".
    while lines and len(settings) < 20 and (found := _SETTING.fullmatch(lines[0].line)):
        settings[found[1] or "separator"] = found[2] or found[3] or ""
        del lines[0]
    named = settings.get("separator", "")
    named = _NAMED.get(named.strip().lower(), named)
    if not settings:
        lines = with_tabs(lines, FIRM)
        lines = _cards(lines[0]) if len(lines) == 1 else lines
    top = [row.line[:300] for row in lines[:10]]
    headed = (sign for line in top for sign in "\t;,|" if is_plain_header(line.split(sign)))
    sign, typed = named if len(named) == 1 and named != '"' else next(headed, ""), None
    if not sign:
        lines = without_leads(lines, notes)
        sign, typed = _find_separator([row.line[:300] for row in lines[:SAMPLE]])
    if len(lines) == 1 and not settings and (between := _between_words(lines[0].line, notes)):
        sign, typed = between, None
    if sign or share(FIRM.search(row.line[:300]) for row in lines[:SAMPLE]) > 0.5:
        check(len(lines), MAX_ROWS)
    if typed:
        rows = [Row(row.number, split_typed(row.line, typed), *row[2:]) for row in lines]
    else:
        check(text.count(sign), MAX_CELLS, "cells")
        rows = list(_rejoined(list(_read_csv(lines, sign, notes)), sign, notes))
    if own := {value.strip() for name, value in settings.items() if name.endswith(" column")}:  # ids and tags
        kept = ([cell for n, cell in enumerate(row.cells, 1) if str(n) not in own] for row in rows)
        rows = [Row(row.number, tuple(cells)) for row, cells in zip(rows, kept, strict=True)]
    is_html = settings.get("html") == "true" or "</ruby>" in text or (sign == "\t" and _HTML.search(text))
    return tidy_rows(without_markup(rows, bool(is_html), notes)), sign


def split_typed(line: str, usual: re.Pattern[str] = _TYPED) -> tuple[str, ...]:
    """A line such as "cat - a pet", split at the list's usual separator, or else at its first."""
    if (line := line.strip()).isalnum() or (line.endswith(":") and line.count(":") == 1):
        return (line,)
    line = line[1:-1] if re.fullmatch('"[^"]*"', line) else line
    masked = _masked(line[:300])
    found = usual.search(masked) or _TYPED.search(masked) or re.search(rf"{_BRACKET}(?=.* )", masked)
    if not found:
        return (line.rstrip(",;"),)
    rest = line[found.end() :]
    return line[: found.start()], rest[:-1] if found[0] == " (" else rest


def _masked(line: str) -> str:
    """The line with nothing in its quotes, brackets and numbers that could pass for a separator."""
    return _ASIDE.sub(lambda aside: re.sub(f"[,;]|{_SIGN}", "x", aside[0]), line)


def _lines(text: str, notes: list[str]) -> list[Row]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").lstrip("\ufeff")
    for odd in "\r\u2028\u2029":
        text = text.replace(odd, "\n")
    # A spreadsheet may write a million empty rows under the list.
    text = text[: (text + "\n").index("\n", len(text.rstrip(',;\t\n "')))]
    check(text.count("\n"), MAX_BARE_WORDS)
    check(max(map(len, text.split("\n"))), MAX_LINE, "characters on one line")
    text = without_markdown(re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text), notes)
    rows: list[Row] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and not _RULE.fullmatch(line[:300]):
            rows.append(Row(number, (), line, "", bool(rows) and number > rows[-1].number + 1))
    return rows


def _cards(row: Row) -> list[Row]:
    """A line such as "cat,a pet;dog,it barks", which Quizlet can write, as a line for each card."""
    for sign in (*dict.fromkeys(_RUN.findall(row.line[:300])[1:2]), ";", ","):
        cards = [card for card in row.line.split(sign) if card.strip()]
        starts = [_masked(card.strip()[:300]) for card in cards[:SAMPLE]]
        if cards[1:] and all(FIRM.search(card) or (_RUN.search(card) and " " in card) for card in starts):
            return [Row(number, (), card) for number, card in enumerate(cards, 1)]
    return [row]


def _between_words(line: str, notes: list[str]) -> str:
    """What parts the words of a list that is all on one line. It is nothing if the line is one entry."""
    sign = "\t" if "\t" in line else max((*",;|、，،•·", " / "), key=line.count).strip()
    if _TYPED.search(line[:300].split(sign)[0]):
        return ""
    if sign not in line and len(line.split(maxsplit=3)) > 3:
        notes.append("The line was split at its spaces. To keep phrases together, put commas between them.")
        sign = " "
    return sign if sign in line else ""


def _find_separator(lines: list[str]) -> tuple[str, re.Pattern[str] | None]:
    """The sign between the cells, and for a typed list the pattern to split each line at once."""
    if share("\t" in line.strip() or line.endswith("\t") for line in lines) >= 0.4:
        return "\t", None
    masked = [_masked(line).strip() for line in lines]
    if share(re.search(r';[\w"(¿¡]', line) for line in masked) >= 0.9:
        return ";", None
    firsts = (FIRM.search(line) or re.search("[,;] ", line) for line in masked)
    votes = Counter(first[0] if first[0][0] in ",;|" else "typed" for first in firsts if first)
    known, count = max(votes.items(), key=lambda vote: vote[1], default=("typed", 0))
    # Any run of signs that stands once on nearly every line may be the list's own separator.
    runs = Counter(run for line in masked for run, times in Counter(_runs(line)).items() if times == 1)
    rivals = [(times, _strength(run), re.escape(run), run) for run, times in runs.items()]
    rivals += [(sum(bool(re.search(way, line)) for line in masked), 0, way, "") for way in _SIGNLESS]
    times, strength, own, run = max(rivals, key=lambda rival: rival[:2])
    to_beat = {"typed": 1, ", ": 0, "; ": 0}.get(known, 2)
    if times >= max(2, 0.6 * len(lines)) and (times, strength) > (count, to_beat):
        return "" if _TYPED.fullmatch(run) or run.strip() == ":" else run, re.compile(own)
    # One "Paris, France" among single words does not make a table.
    is_table = known != "typed" and (known not in (", ", "; ") or count * 2 >= len(lines))
    return (known[0], None) if is_table else ("", _TYPED)


def _runs(line: str) -> Iterator[str]:
    for run in _RUN.findall(line) if re.search(r"[^\W\d]", line) else ():
        if run.strip(" |;") and run not in (" /", "/ "):
            yield run if len(run.strip()) == 1 else run.strip()


def _strength(run: str) -> int:
    """How unlikely a run of signs is to be part of a word or of a definition."""
    if len(run.strip()) > 1 and run.strip("_.…!?"):
        return 3
    return 2 if _TYPED.search(run) else int(len(run) == 3)


def _read_csv(lines: list[Row], separator: str, notes: list[str]) -> Iterator[Row]:
    """Rows as a spreadsheet would read them, except that a stray quote never swallows other rows."""
    spaced = re.compile(re.escape(separator) + ' +(?="[^"]*"\\s*(' + re.escape(separator) + "|$))")
    position = 0
    while position < len(lines):
        row = lines[position]
        cells, used = row.line.split(separator), 1
        if '"' in row.line:
            ahead = (
                spaced.sub(separator, one.line).rstrip(" ") + "\n" for one in lines[position : position + 50]
            )
            reader = csv.reader(ahead, delimiter=separator, strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                if row.line.count('"') % 2:
                    notes.append(f"Row {row.number} has a quotation mark that is never closed; it was kept.")
        if used > 1:
            notes.append(f"Row {row.number} has a quoted cell that runs over {used} lines; they were joined.")
        yield row._replace(cells=tuple(cells))
        position += used


def _rejoined(rows: list[Row], separator: str, notes: list[str]) -> Iterator[Row]:
    """Put back together the definitions that an unquoted comma or semicolon cut up."""
    headers = [
        row.cells for row in rows[:30] if sum(bool(kind_of(cell.strip())) for cell in row.cells[:99]) > 1
    ]
    widths = Counter(1 + sum(cell[:1] != " " for cell in row.cells[1:]) for row in rows[:SAMPLE])
    width = len(headers[0]) if headers else max(2, *widths, 0, key=lambda width: widths[width] * (width > 1))
    for row in rows:
        cells = list(row.cells)
        # Prose has a space after its commas. Anything else is a further column, and is noted as one.
        if separator in ",;" and width < len(cells) < 100 and len(rows) > 1:
            cut = 2 if all(cell[:1] == " " for cell in cells[1:]) else 1
            while cut < len(cells) > width:
                if cells[cut][:1] == " " and cells[cut].strip():
                    cells[cut - 1] += separator + cells.pop(cut)
                else:
                    cut += 1
        if len(cells) < len(row.cells):
            notes.append(
                f"Row {row.number} has a “{separator}” too many, which was kept as part of its text."
            )
        yield row._replace(cells=tuple(cells))
