"""What changes from one step to the next, so that a long game is not converted, or put in a page, twice.

A game's list of words or rounds grows with every move. Its old part is the same objects as before, which is
quick to see, so only the new part is converted, compared and written. `js/lesson/changes.ts` reads it.
"""

import contextlib
import itertools
import operator
from collections.abc import Sequence
from typing import Any

from ..core.shapes import plain


def _in_common(old: Sequence[Any], new: Sequence[Any]) -> int:
    """How many items at the front have stayed as they were."""
    # A list that has only grown is the usual case, and == tells that ten times as fast as a loop can.
    if 0 < len(old) < len(new) and old[0] is new[0] and old[-1] is new[len(old) - 1]:
        with contextlib.suppress(ValueError):  # numpy's arrays refuse to be compared.
            if new[: len(old)] == old:
                return len(old)
    differ = itertools.compress(itertools.count(), map(operator.is_not, old, new))
    return next(differ, min(len(old), len(new)))


class Converter:
    """`plain` for a value that comes again and again. What has not changed comes back as the same object."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[Any, Any]] = {}

    def __call__(self, name: str, value: Any) -> Any:
        self._last[name] = value, _again(value, *self._last.get(name, (None, None)))
        return self._last[name][1]


def _again(new: Any, old: Any, was: Any) -> Any:
    """`plain(new)`, given that `plain(old)` is `was`."""
    if new is old:
        return was
    if type(new) is not type(old):
        return plain(new)
    if hasattr(new, "_asdict"):
        new, old = new._asdict(), old._asdict()
    if type(new) is dict and len(was) == len(old):
        return {
            str(key): _again(item, old[key], was[str(key)]) if key in old and str(key) in was else plain(item)
            for key, item in new.items()
        }
    if type(new) in (tuple, list):
        same = _in_common(old, new)
        tail = _in_common(old[same:][::-1], new[same:][::-1])
        middle = [
            _again(new[n], old[n], was[n]) if n < len(old) else plain(new[n])
            for n in range(same, len(new) - tail)
        ]
        return was + middle if same == len(was) else was[:same] + middle + was[len(was) - tail :]
    return plain(new)


def change(old: Any, new: Any) -> Any:
    """How to make one JSON value of another, or None if they are the same.

    A dict has the changes inside a dict or a list, by key or place. `[value]` sets, `[]` deletes, and
    `[start, count, items]` replaces part of a list. A text is added to the end of a text.

    >>> change({"words": ["cat"], "turn": 1, "die": 6}, {"words": ["cat", "dog"], "turn": 2})
    {'words': [1, 0, ['dog']], 'turn': [2], 'die': []}
    """
    if old is new:
        return None
    if isinstance(old, dict) and isinstance(new, dict):
        if [*(key for key in old if key in new), *(key for key in new if key not in old)] != [*new]:
            return [new]  # The order of its keys may show.
        inside = {key: change(old[key], item) if key in old else [item] for key, item in new.items()}
        return _only_changed(inside | {key: [] for key in old if key not in new})
    if isinstance(old, list) and isinstance(new, list):
        return _list_change(old, new)
    if isinstance(old, str) and isinstance(new, str) and new.startswith(old):
        return new[len(old) :] or None
    return None if type(old) is type(new) and old == new else [new]


def _list_change(old: list[Any], new: list[Any]) -> Any:
    shorter = min(len(old), len(new))
    start = _in_common(old, new)
    tail = 0
    if len(old) != len(new):
        # Its items are equal but not the same objects if the game makes them afresh, as for a picture.
        while start < shorter and change(old[start], new[start]) is None:
            start += 1
        while tail < shorter - start and change(old[~tail], new[~tail]) is None:
            tail += 1
    if tail or start == shorter < max(len(old), len(new)):
        return [start, len(old) - start - tail, new[start : len(new) - tail]]
    inside = {str(n): change(old[n], new[n]) if n < shorter else [new[n]] for n in range(start, len(new))}
    return _only_changed(inside | ({"length": [len(new)]} if len(new) < len(old) else {}))


def _only_changed(inside: dict[str, Any]) -> dict[str, Any] | None:
    return {key: each for key, each in inside.items() if each is not None} or None
