"""Check the names that a game is started with."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from .moves import listed, spoken
from .naming import SeatId
from .rules import Rules

# Fillers and the empty Braille cell draw a gap. Variation selectors and the like draw nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\ufffc\U000e0000-\U000e0fff]")
# The Cyrillic and Greek letters that pass for Latin ones, small or as capitals.
_LATIN_TWINS = str.maketrans("авеіјкмнорѕстухαβεζηικμνορτυχ’", "abeijkmhopsctyxabezhikmnoptyx'")


def seat_names(rules: Rules, players: int | Iterable[str]) -> tuple[str, ...]:
    """Check the players that a game is started with."""
    if isinstance(players, str | bool) or not isinstance(players, int | Iterable):
        raise ValueError('Give the players as a list of names, such as ["Ada", "Ben"], or as a number.')
    if isinstance(players, set | frozenset):
        players = sorted(players, key=str)  # A set's own order changes from one run to the next.
    names = None if isinstance(players, int) else tuple(map(seat_name, players))
    count = players if isinstance(players, int) else len(names or ())
    fewest, most = rules.seats
    if not fewest <= count <= most:
        wanted = fewest if fewest == most else f"{fewest} to {most}"
        raise ValueError(f"{rules.title} is for {wanted} players, not {count}.")
    if names is None:
        return tuple([f"Player {number}" for number in range(1, count + 1)])
    folded = [name.casefold() if isinstance(name, SeatId) else name_key(name) for name in names]
    if twice := [name for place, name in enumerate(names) if folded[place] in folded[:place]]:
        raise ValueError(f"Two players are called {listed(twice)}. Give each a name of their own.")
    return names


def seat_ids(rules: Rules, players: int | Iterable[str]) -> tuple[str, ...]:
    """The same for a game that is played live, whose seats can be renamed."""
    return tuple(map(SeatId, seat_names(rules, players)))


def saved_name(name: object) -> str:
    """Check a name from a file. It may be one that a new player would not be given."""
    return seat_name(SeatId(name) if isinstance(name, str) else name)


@lru_cache(maxsize=2048)
def name_key(name: str) -> str:
    """What a name looks like. Two names are the same name if their keys are equal.

    >>> name_key("Zoe\\N{COMBINING DIAERESIS}\\N{ZERO WIDTH SPACE}") == name_key(" ZOË") != name_key("Zoe")
    True
    """
    parts = unicodedata.normalize("NFKD", _BLANK.sub(" ", name))
    seen = "".join(sign for sign in _UNSEEN.sub("", parts) if unicodedata.category(sign) not in ("Cc", "Cf"))
    return unicodedata.normalize("NFC", " ".join(seen.split()).casefold().translate(_LATIN_TWINS))


def same_name(one: str, other: str) -> bool:
    """Whether two names would look alike on a board, whatever their capitals."""
    return name_key(one) == name_key(other)


def seat_name(name: object) -> str:
    """Check one player's name."""
    if (
        not isinstance(name, str)
        or not 0 < len(name.strip()) <= 40
        or re.search("[\0-\x1f\ud800-\udfff]", name)
    ):
        raise ValueError(f"A name is one line of 1 to 40 characters, not {name!r:.60}.")
    if spoken(name.strip()) != name.strip():
        raise ValueError(f"The name {name.strip()} is reserved. Choose another.")
    # A seat of a saved game keeps the name that it was once allowed.
    if isinstance(name, SeatId):
        return SeatId(name.strip())
    if not any(unicodedata.category(sign)[0] in "LNPS" for sign in name_key(name)):
        raise ValueError("That name cannot be seen. Type at least one letter.")
    return name.strip()
