"""A class's names, as a teacher pastes them or a school's register exports them."""

import os
import re
from collections.abc import Iterable

from ..core.moves import listed
from ..core.players import name_key, seat_name
from ..play.register import is_placeholder
from .cells import cells_in

MOST = 400
FIRST = re.compile(
    r"(first|given|preferred) ?names?|forenames?|first|prénoms?|vornamen?|nombres?|voornaam|nome"
)
LAST = re.compile(
    r"(last|family) ?names?|surnames?|last|nom( de famille)?|nachnamen?|apellidos?|achternaam|cognome"
)
WHOLE = re.compile(
    r"((full|student|pupil)(’s|'s)? ?)?names?|students?|pupils?|élèves?|schüler(in)?|alumn[oa]s?|naam"
)
NUMBERED = re.compile(r"^(\d+[.)]?\s+|\d+[.)]|[-•*]\s*)")


def read_roster(source: Iterable[str] | str | os.PathLike[str] | bytes) -> list[str]:
    """The names in a list, some pasted text or a file. Two students with one name are refused."""
    if isinstance(source, str | os.PathLike | bytes):
        given = _names_in(cells_in(source))
        if not given:
            raise ValueError("There are no names in that. Put one name on each line.")
    elif isinstance(source, Iterable):
        given = list(source)
    else:
        raise ValueError(f'Give the students as a list of names, such as ["Ada", "Ben"], not {source!r:.40}.')
    if len(given) > MOST:
        raise ValueError(f"A class has at most {MOST} students, and that list has {len(given)}.")
    names = [seat_name(name) for name in given]
    keys = list(map(name_key, names))
    if twice := dict.fromkeys(name for place, name in enumerate(names) if keys[place] in keys[:place]):
        raise ValueError(f"More than one student is called {listed(twice)}. Add an initial to each.")
    if reserved := [name for name in names if is_placeholder(name)]:
        raise ValueError(f"{reserved[0]} is what an unnamed seat is called. Give the student's own name.")
    return names


def _names_in(rows: list[list[str]]) -> list[str]:
    for place, row in enumerate(rows[:5]):  # A title may stand above the headings.
        headings = [cell.casefold().replace("_", " ").rstrip(":") for cell in row]
        first, last, whole = (
            [column for column, heading in enumerate(headings) if kind.fullmatch(heading)][:1]
            for kind in (FIRST, LAST, WHOLE)
        )
        if columns := first + (last or whole) if first else whole or last:
            joined = (" ".join(row[c] for c in columns if c < len(row)).strip() for row in rows[place + 1 :])
            return [name for name in joined if name]
    everyones = (
        set.intersection(*map(set, rows)) if len(rows) > 2 and len(rows[0]) > 1 else ()
    )  # Their class.
    cells = [[NUMBERED.sub("", cell) for cell in row if cell not in everyones] for row in rows]
    cells = [[cell for cell in row if _is_a_name(cell)] for row in cells]
    cells = [row for row in cells if row]
    if len(cells) > 1 and all(len(row) == 2 for row in cells):  # A first name and a surname, in either order.
        return [" ".join(row) for row in cells]
    return [name for row in cells for name in row]


def _is_a_name(cell: str) -> bool:
    """It is no number, date, code or address."""
    return any(map(str.isalpha, cell)) and not re.search(r"@|^\S*\d", cell)
