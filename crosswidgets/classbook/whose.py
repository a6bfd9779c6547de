"""Which student a handed-in file is from, by the name that she typed or the one in the file's name."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..core.moves import listed
from ..core.players import name_key, seat_name
from ..words.letters import unaccented


class WhoseAnswers(ValueError):
    """It is not clear whose answers a file holds. The `doubt` is for a screen, which can ask."""

    def __init__(self, called: str, doubt: str = "does not say whose answers it holds") -> None:
        super().__init__(f'{called} {doubt}. Say whose it is, as in student="Ada".')
        self.doubt = f"It {doubt}."


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name_key(unaccented(name.casefold())))


def named_in(called: str, roster: Sequence[str]) -> str:
    """The one student whose name is in a file's name."""

    def spaced(text: str) -> str:
        return " ".join(["", *_parts(text), ""])

    found = [name for name in roster if spaced(name) in spaced(Path(called).stem)]
    longest = [
        name for name in found if not any(name != other and spaced(name) in spaced(other) for other in found)
    ]
    if len(longest) != 1:
        raise WhoseAnswers(called)
    return longest[0]


def meant_by(typed: str, called: str, roster: Sequence[str]) -> str:
    """The name on the list that a student means, or if none fits, the name as she typed it.

    >>> [meant_by(typed, "", ["José Ruiz", "Ada L"]) for typed in ("ruiz, jose", "Ada Lovelace", "Ada K")]
    ['José Ruiz', 'Ada L', 'Ada K']
    """
    try:
        typed = seat_name(typed)
    except ValueError:
        return named_in(called, roster)
    mine = _parts(typed)
    fitting = (
        [name for name in roster if name_key(name) == name_key(typed)]
        or [name for name in roster if mine and "".join(sorted(_parts(name))) == "".join(sorted(mine))]
        or [name for name in roster if _fits(mine, _parts(name))]
    )
    if len(fitting) < 2:
        return fitting[0] if fitting else typed
    raise WhoseAnswers(called, f"is signed {typed}, who could be {listed(fitting, 'or')}")


def _fits(one: list[str], other: list[str]) -> bool:
    """Whether two names share a part, and the rest of the shorter one has its initials in the other."""
    shared = {part for part in one if part in other and len(part) > 1}
    short, long = sorted(([part for part in name if part not in shared] for name in (one, other)), key=len)
    return bool(shared) and all(any(a[0] == b or b[0] == a for b in long) for a in short)
