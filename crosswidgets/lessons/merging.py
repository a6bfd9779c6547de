"""Lay the edits that were made to a lesson over what its code makes now.

Three lessons take part, each as its file has it: the `base` that the code made when it was edited,
the edited one, and the one that is `written` now.
"""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from ..core.engine import Moment
from ..core.moves import CHANCE
from . import storage
from .steps import Step, moves_of

Data = Mapping[str, Any]
Place = tuple[int | None, int]
"""The step of the base that an edited step began as, if any, and the one on whose board it stands."""
FIELDS = {
    "text": "caption",
    "chapter": "chapter",
    "viewer": "viewer",
    "highlight": "highlight",
    "rule": "rule",
    "question": "question",
    "unfinished": "question",
}


class Version(NamedTuple):
    """A lesson's title and steps, and how they relate to the lesson that they were edited from."""

    title: str
    steps: list[Step]
    base: Data
    origins: Mapping[object, int | None]
    """For a step's key, its number in the base."""
    boards: Mapping[Moment, int]
    """For a moment, the first step of the base that shows it."""
    apart: bool = False
    """Whether its editor has chosen it over what the code makes now."""

    @classmethod
    def unedited(cls, title: str, steps: Sequence[Step]) -> "Version":
        """A lesson as its code has written it."""
        origins = {step.key: number for number, step in enumerate(steps)}
        boards = {step.moment: number for number, step in reversed([*enumerate(steps)])}
        return cls(title, [*steps], storage.to_data(title, steps), origins, boards)

    @classmethod
    def as_kept(cls, edited: Data, base: Data, places: Sequence[Place], rules: storage.OwnRules) -> "Version":
        """An edited lesson just as it was, whatever has become of its code."""
        title, steps = storage.from_data(edited, rules)
        pairs = [*zip(steps, places, strict=True)]
        origins = {step.key: origin for step, (origin, _) in pairs}
        return cls(title, steps, base, origins, {step.moment: board for step, (_, board) in pairs})

    @property
    def places(self) -> list[Place]:
        """Where each step comes from."""
        return [(self.origins.get(step.key), self.boards[step.moment]) for step in self.steps]


def merged(written: Version, edited: Data, base: Data, places: Sequence[Place]) -> tuple[Version, list[str]]:
    """Both sets of changes, and a sentence for each place where they clash. There the edit is shown."""
    old, new, clashes = base["steps"], written.base["steps"], list[str]()
    now = _aligned(old, new)
    taken = {origin for origin, _ in places}
    # The code's own new steps. One that was deleted comes back if the code has reworded it since.
    known = {now[n] for n in now if n in taken or _said(old[n]) == _said(new[now[n]])}
    rows: list[tuple[int, int | None, Data]] = []
    board = 0
    for hers, (origin, stands) in zip(edited["steps"], places, strict=True):
        unmoved = (
            origin is not None and origin >= stands and not any(map(_acts, old[stands + 1 : origin + 1]))
        )
        board = max(board, now.get(origin if unmoved and origin is not None else stands, 0))
        if origin is None:
            rows.append((board, None, _said(hers)))
        elif origin in now:
            rows.append((board, now[origin], _both(old[origin], hers, new[now[origin]], clashes)))
        elif _said(hers) != _said(old[origin]):
            clashes.append(f"{_called(hers)} is left out, since the cell no longer has that step.")
    rows += [(number, number, _said(each)) for number, each in enumerate(new) if number not in known]

    steps: list[Step] = []
    for board, origin, said in sorted(rows, key=lambda row: row[0]):
        key = None if origin is None else written.steps[origin].key
        steps.append(Step(written.steps[board].table, written.steps[board].moment, key=key))
        try:
            steps[-1] = storage.worded(steps[-1], said, moves_of(steps, len(steps) - 1))
        except ValueError as error:
            clashes.append(f"{_called(said)} no longer fits its board. {error}")
            steps[-1] = storage.worded(steps[-1], {"text": said.get("text", "")}, [])
    title = written.title if edited["title"] == base["title"] else edited["title"]
    if written.title not in (base["title"], title):
        clashes.append(f"Your title is shown. The cell’s is now “{written.title}”.")
    return written._replace(title=title, steps=steps), clashes


def _both(old: Data, hers: Data, new: Data, clashes: list[str]) -> Data:
    """One step's wording, with what either side has changed."""
    edits = {name: hers.get(name) for name in FIELDS if hers.get(name) != old.get(name)}
    for name, value in edits.items():
        if new.get(name) not in (old.get(name), value):
            now = f"now “{new[name]}”" if isinstance(new.get(name), str) else "now another."
            clashes.append(f"{_called(hers)} has your {FIELDS[name]}. The cell’s is {now}")
    if edits and _played(old) != _played(new):
        clashes.append(f"{_called(hers)} has your edits, but the cell has changed its move.")
    return _said({**new, **edits})


def _aligned(old: Sequence[Data], new: Sequence[Data]) -> dict[int, int]:
    """For each old step that the code still has, its new number. Each likeness fills the last one's gaps."""
    found = {0: 0}
    likenesses: list[Callable[[Data], object]] = [
        lambda step: (_played(step), step.get("text")),
        lambda step: step.get("text") or id(step),
        _played,
        lambda step: [move[:2] for move in _played(step)],
    ]
    for likeness in likenesses:
        pairs = [*sorted(found.items()), (len(old), len(new))]
        for (start, other_start), (end, other_end) in pairwise(pairs):
            one = [repr(likeness(step)) for step in old[start + 1 : end]]
            other = [repr(likeness(step)) for step in new[other_start + 1 : other_end]]
            for here, there, size in SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks():
                found |= {start + 1 + here + n: other_start + 1 + there + n for n in range(size)}
    return found


def start_of(lesson: Data) -> list[Any]:
    """How a lesson's first game is set up."""
    table = lesson["steps"][0]["table"]
    return [table[part] for part in ("game", "options", "players", "position", "seed")]


def is_another_game(one: Data, other: Data) -> bool:
    """Whether two lessons begin differently and then part ways, by a move or by chance."""
    moves = (
        [_bare(move) for step in each["steps"] for move in step.get("moves", ())] for each in (one, other)
    )
    return start_of(one) != start_of(other) and any(a != b for a, b in zip(*moves, strict=False))


def is_stump(old: Data, new: Data) -> bool:
    """Whether a lesson is only the beginning of an earlier one, or has lost most of its steps."""
    before, now = old["steps"], new["steps"]
    return (len(now) < len(before) and before[: len(now)] == now) or 2 * len(_aligned(before, now)) <= len(
        before
    )


def _bare(move: Data) -> tuple[Any, ...]:
    return move["seat"], move["move"], move["args"]


def _played(step: Data) -> list[tuple[Any, ...]]:
    return [_bare(move) for move in step.get("moves", ()) if move["seat"] != CHANCE]


def _acts(step: Data) -> bool:
    return "moves" in step or "table" in step


def _said(step: Data) -> Data:
    return {name: step[name] for name in FIELDS if step.get(name)}


def _called(step: Data) -> str:
    return f"The step “{step['text']}”" if step.get("text") else "A step"
