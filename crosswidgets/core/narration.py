"""What the log says of a move: what the move says itself, or else a sentence of ours."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from typing import Any

from .moves import Line, Move, Outcome, listed, spoken
from .naming import SeatId, marking, named

VERBS = frozenset(
    """accept add answer ask attack bank bet bid block build bury buy call capture cast catch challenge check
    choose claim collect cross cut deal declare defend dig discard draw drop exchange feed fill fire flip fold
    give go guess hide hit hold hop jump keep knock lay lead mark move offer open pass pay pick place plant
    play pull push put raise refuse remove reroll rest reveal roll say score sell shake shoot show shuffle
    skip slide sow spell spin split stand stay steal step stick stop swap take throw toss trade turn twist
    vote wait walk write""".split()  # noqa: SIM905
)
"""A move whose name begins with one of these reads as a sentence."""
AMOUNTS = frozenset(("amount", "card", "count", "n", "number", "value"))
"""Arguments whose numbers need no name: "Ada takes 3."."""
MOST_CHANGES = 4

_said: ContextVar[list[Line] | None] = ContextVar("said", default=None)


def say(text: object, to: str | Iterable[str] = ()) -> None:
    """In a move: tell the log what happened. With `to`, only that seat, or those seats, read it."""
    if (lines := _said.get()) is not None:
        seats = (to,) if isinstance(to, str) else tuple(to)
        lines.append(Line("", None, str(text), seats) if to != () else Line(str(text)))


def said_by(move: Callable[[], object]) -> list[Line]:
    """What a move says as it is made, with the seats' places marked if that changes nothing else."""
    with marking(False):
        plain = _overheard(move)
    with contextlib.suppress(Exception):  # A move that builds keys from seats is thrown by the marks.
        marked = _overheard(move) if plain else []
        if [line._replace(text=named(line.text), secret=named(line.secret)) for line in marked] == plain:
            return marked
    return plain


def _overheard(move: Callable[[], object]) -> list[Line]:
    lines: list[Line] = []
    token = _said.set(lines)
    try:
        move()
    finally:
        _said.reset(token)
    return lines


def sentence(seat: str, move: Move, instead: str | None = None) -> str:
    """A move in words. Some may stand `instead` of its arguments.

    >>> sentence("Ada", Move("bid", {"count": 3, "face": 4})), sentence("Ben", Move("liar"))
    ('Ada bids: count 3, face 4.', 'Ben plays “liar”.')
    """
    who = spoken(seat).capitalize() if seat.startswith("<") else seat
    verb, *rest = move.name.strip("_").split("_")
    ending = "es" if verb.endswith(("s", "sh", "ch", "o")) else "s"
    does = " ".join(["buries" if verb == "bury" else verb + ending, *rest])
    told = f"{who} {does}" if verb in VERBS else f"{who} plays “{' '.join([verb, *rest])}”"
    if instead is not None or not move.args:
        return f"{told} {instead}." if instead and move.args else f"{told}."
    (name, value), *others = move.args.items()
    if not others and verb in VERBS and isinstance(value, tuple | list) and len(value) > 2:
        return f"{told} {', '.join(map(_worded, value))}."
    if not others and (name in AMOUNTS or isinstance(value, str)):
        return f"{told}{'' if verb in VERBS else ':'} {_worded(value)}."
    return f"{told}: {', '.join(f'{_label(name)} {_worded(value)}' for name, value in move.args.items())}."


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> Iterator[str]:
    """How the numbers of the public view have changed.

    >>> list(changes({"dice": {"Ada": 5, "Ben": 5}}, {"dice": {"Ada": 5, "Ben": 4}}))
    ['Dice: Ben 5 → 4.']
    """
    for name, new in after.items():
        old, title = before.get(name), _label(str(name)).capitalize()
        if _has_moved(old, new) and "turn" not in str(name):
            yield f"{title}: {old} → {new}."
        elif isinstance(old, Mapping) and isinstance(new, Mapping):
            moved = [f"{key} {old[key]} → {new[key]}" for key in new if _has_moved(old.get(key), new[key])]
            if 0 < len(moved) <= MOST_CHANGES:
                yield f"{title}: {', '.join(moved)}."


def ending(outcome: Outcome, ids: Mapping[str, str]) -> str:
    """How a game ended. `ids` finds the seats that can be renamed."""
    winners, reason = [ids.get(seat, seat) for seat in outcome.winners], str(outcome.reason)
    text = f"{listed(winners)} {'win' if len(winners) > 1 else 'wins'}" if winners else "Game over"
    return f"{text}." if reason == "ended" else f"{text} ({_label(reason)})."


def _has_moved(old: Any, new: Any) -> bool:
    return type(old) in (int, float) and type(new) in (int, float) and old != new


def _label(name: str) -> str:
    return name.replace("_", " ")


def _worded(value: Any) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{key} {_worded(item)}" for key, item in value.items())
    if isinstance(value, tuple | list):
        return f"({', '.join(map(_worded, value))})"
    if isinstance(value, bool | None):
        return {True: "yes", False: "no", None: "none"}[value]
    return format(value if isinstance(value, SeatId) else getattr(value, "value", value))
