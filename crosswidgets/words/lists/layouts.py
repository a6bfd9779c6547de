"""The ways in which a list can be laid out, and turning each into a word on every row."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, pairwise, zip_longest

from .. import vectors
from ..articles import LITTLE_WORDS
from ..detecting import detect_language
from ..languages import LANGUAGES, little_words
from ..lemmas import listings
from .headings import find_header, heading_key, is_plain_header, kind_of, looks_like_title
from .sections import stands_above
from .splitting import FIRM, OTHER_SCRIPT
from .tables import SAMPLE, Row, length, quote, share, tidy

LAYOUTS = {
    "rows": "Meanings beside their words",
    "pairs": "Meanings under their words",
    "blocks": "Lists side by side",
    "across": "Words across the top",
    "words": "Only words, several in a row",
    "lines": "Only words, one on each line",
}
STRANGERS = 0.3
"""How often another row's word is closer than a word's own neighbour: half the time, by chance."""
_SPACED = re.compile(r"[^ ,;.!?()]+( [^ ,;.!?()]+)+")
_NUMBER = re.compile(r"^\d+[.)] ")


def offered(rows: list[Row]) -> list[str]:
    """The layouts that these rows could have."""
    widths = [len(row.filled) for row in rows[:SAMPLE]]
    lone, width = widths.count(1) * 3 > len(widths), max(widths)
    fits = (
        True,
        lone,
        width > 3,
        width > 2 and len(rows) < 6,
        width > 1 or _is_grid(rows),
        width > 1 and rows[0].line,
    )
    return [name for name, fit in zip(LAYOUTS, fits, strict=True) if fit]


def guess_layout(rows: list[Row], sign: str) -> tuple[str, str]:
    """The likeliest layout of rows that were split at a sign, and what else it could be if it is in doubt."""
    rows, position = rows[:SAMPLE], find_header(rows)
    kinds = [] if position is None else [kind_of(cell) for cell in rows[position].filled[:99]]
    wide = [row for row in rows if len(row.filled) > 1]
    if len(rows) == 1 and wide and sign and len(kinds) < len(rows[0].filled):
        return "words" if len(rows[0].filled) > 2 or sign != "\t" else "rows", ""
    if kinds.count("group") * 2 > len(kinds):
        return "words", "Every column was read as words. One of them could hold meanings."
    if _blocks(rows):
        return "blocks", ""
    if len(rows) < 6 and len(rows[0].filled) > 2 and is_plain_header([row.cell(0) for row in rows]):
        return "across", ""
    if len(kinds) > 1:
        return "rows", ""
    if share(row.lead and _NUMBER.match(row.cell(1)) for row in wide) > 0.7:
        return "words", ""
    runs = {row: items for row in rows if re.search("[,;] ", row.line) and (items := _items(row, sign))[2:]}
    short = share(length(item) <= 2 for items in runs.values() for item in items[:99]) >= 0.85
    if short and len(runs) * 2 >= len(rows):
        labels = [row.filled[0] for row in runs if not sign and row.filled[1:]]
        if sign != "\t" and (all(map(looks_like_title, labels)) or len(rows) == 1 < len(runs[rows[0]]) - 2):
            return "words", "Each line was read as several words. It could be one word and its meanings."
        return "rows", "Each line was read as one word and its meanings. It could be several words."
    if cards := _cards(rows):
        clear = share(length(card[-1].whole) > 2 for card in cards) > 0.7
        return "pairs", "" if clear else "Every other line was read as a meaning. All could be words."
    if sign in ("-", "/", " / ", "&", " & ", "_", "+", "・"):
        two_sides = share(row.cell(0)[3:] for row in wide) > 0.5 and _differ([row.filled for row in wide])
        hyphens = sign == "-" and not two_sides and not any(" " in row.whole for row in wide)
        if hyphens or "&" in sign or share(row.cell(1)[2:] for row in wide) < 0.5:
            return "lines", f"The “{sign}” was kept in each word. What follows it could be a meaning."
        return "rows", f"What follows the “{sign}” was read as a meaning. It could be part of the word."
    if position is None and _are_alike(wide, sign):
        return "rows", "The second column was read as meanings. It could be more words."
    if _is_grid(rows):
        return "rows", "Each line was read as one phrase. It could be several words."
    return "rows", ""


def arrange(rows: list[Row], sign: str, layout: str, headed: bool | None, notes: list[str]) -> list[Row]:
    """The rows with one word in each."""
    position = find_header(rows) if len(rows) > 1 and headed is not False else None
    headed = stands_above(rows[0], rows[1:SAMPLE]) if headed is None else headed
    start = int(headed) if position is None else position + 1
    header, body = rows[start - 1 : start] if start else [], rows[start:]
    match layout:
        case "words" if header:
            notes += (f"{row} heads the columns, so it was left out." for row in rows[:start])
            cells = sorted((n, row.number, cell) for row in body for n, cell in enumerate(row.cells) if cell)
            cells = [cell for cell in cells if header[0].cell(cell[0]) or not cell[2].isdigit()]
            return [Row(header[0].number, ("Words",)), *(Row(number, (cell,)) for _, number, cell in cells)]
        case "words":
            return list(_every_word(rows, sign, notes))
        case "lines":
            return [row._replace(cells=(row.whole,)) for row in rows]
        case "across":
            columns = zip_longest(*(row.cells for row in rows[:9]), fillvalue="")
            return [Row(number, cells) for number, cells in enumerate(columns, 1) if any(cells)]
        case "blocks":
            blocks = enumerate(pairwise(_blocks(rows) or range(0, 101, 2)))
            parts = (Row(row.number, row.cells[a:b]) for n, (a, b) in blocks for row in (body if n else rows))
            return [row for row in parts if row.filled]
        case "pairs":
            cards = _cards(rows) or [rows[start : start + 2] for start in range(0, len(rows), 2)]
            texts = [[row.whole.rstrip(": ") or row.whole for row in card] for card in cards]
            if not all(map(kind_of, texts[0])):
                texts = [[word, " ".join(rest)] for word, *rest in texts]
            return [Row(card[0].number, tuple(cells)) for card, cells in zip(cards, texts, strict=True)]
    return rows


def _items(row: Row, sign: str) -> list[str]:
    """The words of a row that has several. Those of "Pets: cat, dog, owl" leave its label out."""
    if sign not in ",;" or (sign and '"' in row.line):
        return row.filled
    cells = row.filled[1:] if not sign and "," in row.cell(1) else row.filled
    items = re.split(rf"[{sign or ',;'}](?! [-¨]|[^()]{{0,50}}\))", (sign or ",").join(cells))
    return [item for item in map(tidy, items) if item] or row.filled


def _every_word(rows: list[Row], sign: str, notes: list[str]) -> Iterator[Row]:
    notes[:] = [note for note in notes if " too many, " not in note]
    is_spaced = _is_spaced(rows[:SAMPLE])
    for row in rows:
        items = " ".join(row.filled).split() if is_spaced else _items(row, sign)
        if not row.filled[0].startswith(items[0]):
            notes.append(f"{quote(row.filled[0])} looks like a title, so it was left out.")
        for n, item in enumerate(items):
            yield Row(row.number, (_NUMBER.sub("", item),), apart=row.apart and not n)


def _blocks(rows: list[Row]) -> list[int]:
    """The edges of lists that stand side by side, under the same headings or parted by empty columns."""
    header = Row(0, ()) if (position := find_header(rows)) is None else rows[position]
    keys = {n: heading_key(cell) for n, cell in enumerate(header.cells[:99]) if cell}
    starts = [n for n in keys if keys[n] == keys[min(keys)]]
    if starts[1:] and keys.get(starts[0] + 1) in (keys.get(starts[1] + 1), keys[starts[0]]):
        return [*starts, 100]
    used = groupby(range(99), lambda column: any(row.cell(column) for row in rows[:SAMPLE]))
    groups = [list(columns) for filled, columns in used if filled]
    alike = len(groups) > 1 and all(len(group) == len(groups[0]) > 1 for group in groups)
    led = not keys or all(kind_of(header.cell(group[0])) in ("word", "language") for group in groups)
    return [*(group[0] for group in groups), 100] if alike and led else []


def _cards(rows: list[Row]) -> list[list[Row]]:
    """The lines in groups of a word and its meaning, if bullets, blank lines or their own looks show any."""
    titled = len(rows) > 4 and (looks_like_title(rows[0].whole.rstrip(":")) or rows[1].apart > rows[2].apart)
    above, rows = [rows[:1]] * titled, rows[titled:]
    # A table that is saved as text has one cell on each line, beginning with its headings.
    width = next((n for n, row in enumerate(rows[:9]) if not kind_of(row.whole)), 0)
    headed = width > 1 and find_header([Row(0, tuple(row.whole for row in rows[:width]))]) == 0
    by_lead = [n for n, row in enumerate(rows) if row.lead == rows[0].lead]
    by_gap = [n for n, row in enumerate(rows) if row.apart or not n]
    by_turns = range(0, len(rows), width if headed else 2)
    for starts in (by_lead, by_gap, by_turns):
        cards = [rows[start:end] for start, end in pairwise([*starts, len(rows)])]
        pairs = [[row.whole for row in card] for card in cards[:SAMPLE] if _is_card(card, headed)]
        if len(pairs) >= max(2, 0.7 * len(cards[:SAMPLE])):
            even = starts is by_turns and len(rows) % by_turns.step == 0 and not rows[-1].lead.strip()
            if starts is not by_turns or (even and (headed or (len(pairs) > 2 and _differ(pairs)))):
                return above + cards
    return []


def _is_card(rows: list[Row], headed: bool) -> bool:
    if len(rows) < 2 or rows[0].filled[1:] or FIRM.search(rows[1].line.strip()[:300]):
        return False
    if rows[1].filled[1:] and not re.search("[,;] ", rows[1].line):
        return False
    return length(rows[0].whole) < 6 and (
        len(rows) == 2 or headed or any(_is_prose(row.whole) for row in rows[1:3])
    )


def _are_alike(rows: list[Row], sign: str) -> bool:
    """Whether two columns are both single words, of one language, with nothing to show that they pair off."""
    pairs = [row.filled for row in rows]
    if len(pairs) < 4 or any(len(pair) != 2 for pair in pairs):
        return False
    unparted = all(row.whole == " ".join(pair) for row, pair in zip(rows, pairs, strict=True))
    single = share(length(cell) == 1 for pair in pairs for cell in pair) >= 0.8
    if not single or not (unparted or sign in (",", ";", "|")) or _differ(pairs):
        return False
    return unparted or _are_strangers(pairs)


def _are_strangers(pairs: list[list[str]]) -> bool:
    """Whether English words are hardly closer in meaning to their own neighbours than to other rows'."""
    words = [cell.casefold() for pair in pairs for cell in pair]
    if share(word.isascii() and word.isalpha() for word in words) < 0.9 or len({*words}) < 0.9 * len(words):
        return False
    table = vectors.table()
    if share(word in table.rows for word in words) < 0.9:
        return False
    closeness = table.vectors(words[::2]) @ table.vectors(words[1::2]).T
    closer = int((closeness > closeness.diagonal()[:, None]).sum())
    return closer / (len(pairs) * (len(pairs) - 1)) > STRANGERS


def _is_spaced(rows: list[Row]) -> bool:
    """Whether most lines have several words, with nothing but spaces between them."""
    return share(len(row.filled) == 1 and _SPACED.fullmatch(row.filled[0][:300]) for row in rows) > 0.6


def _is_grid(rows: list[Row]) -> bool:
    """Whether such lines are unlike phrases, which vary in length, repeat words and have little ones."""
    if len(rows := rows[:SAMPLE]) < 2 or not _is_spaced(rows):
        return False
    lines = [row.filled[0][:300].casefold().split() for row in rows]
    words, little = (
        [word for line in lines for word in line],
        LITTLE_WORDS.union(*map(little_words, LANGUAGES)),
    )
    # A title may stand above a grid, and its last row may be short.
    [(width, even)] = Counter(map(len, lines)).most_common(1)
    if width < 3 or len({*words}) < 0.9 * len(words):
        return False
    if share(any(len(word) < 3 or word in little for word in line) for line in lines) > 0.4:
        return width > 3 and even >= max(4, len(lines) - 2)
    return even >= max(2, len(lines) - 2, len(lines) * 0.6) or share(line[3:] for line in lines) > 0.6


def _is_prose(text: str) -> bool:
    return length(text) > 3 or text.endswith(".")


def _differ(pairs: list[list[str]]) -> bool:
    """Whether the first of each pair is unlike the second, in length, script, capitals or language."""
    sides = [pair[0][:100] for pair in pairs], [pair[1][:100] for pair in pairs]

    def gap(trait: Callable[[str], object]) -> float:
        return abs(share(map(trait, sides[0])) - share(map(trait, sides[1])))

    longer = share(length(word) < length(meaning) >= 3 for word, meaning, *_ in pairs)
    if max(longer, gap(re.compile(OTHER_SCRIPT).search), gap(lambda text: text[0].isupper())) >= 0.8:
        return True
    codes = set(map(detect_language, sides)) if len(pairs) > 3 else set()
    return len(codes) == 2 and sum(gap(partial(_is_in, code)) for code in codes) >= 1


def _is_in(language: str, text: str) -> bool:
    return all(listings(word, language) for word in text.split())
