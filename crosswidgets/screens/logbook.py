"""How the log is arranged: under a heading for each turn or round, with moves made together on one line."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, HOST, listed
from ..core.naming import marking, named
from ..core.rules import defines
from ..core.shapes import plain
from ..core.telling import Told
from ..protocol.shown import LogLine

SOMEBODY = "\0"
"""Stands for the mover's name, so that the sentences of different seats can be compared."""


class Turn(NamedTuple):
    """The turn that is under way after a move, and the seats that have yet to move in it."""

    number: int = 0
    seats: frozenset[str] = frozenset()


_turns: WeakKeyDictionary[Moment, Turn] = WeakKeyDictionary()


def entry(step: int, told: Told, why: str = "") -> LogLine:
    """One sentence as a line of the log, before the log is arranged."""
    line = LogLine(step=step, heading="", text=told.text, rule=plain(told.rule), why=why)
    if told.aloud is not None:
        line["aloud"] = told.aloud
    return line


def arranged(
    engine: Engine,
    lines: Iterable[tuple[Moment, LogLine]],
    viewer: str | None,
    everything: bool,
    names: Mapping[str, str],
) -> list[LogLine]:
    """A viewer's lines, each given with the move that it tells of, as the log shows them."""
    runs: list[list[tuple[Moment, LogLine]]] = []
    last = None
    heading = ""
    for moment, line in lines:
        if moment is not last:
            heading = _heading(engine, moment, names)
        line["heading"] = heading
        # A run is made of each move's first line. Any further line, such as a vote's result, ends it.
        opened = runs and runs[-1][-1][0] is moment.before and runs[-1][-1][1]["heading"] == heading
        if opened and joins(moment) and (len(runs) < 2 or runs[-2][-1][0] is not moment.before):
            runs[-1].append((moment, line))
        else:
            runs.append([(moment, line)])
        last = moment
    return [_one_line(engine, run, viewer, everything, names) if run[1:] else run[0][1] for run in runs]


def joins(moment: Moment) -> bool:
    """Whether a move is the same as the one before, by another seat that was awaited at the same time."""
    last = moment.before
    if not last or not last.before:
        return False
    return last.name == moment.name and last.seat != moment.seat and moment.seat in last.before.waiting


def _heading(engine: Engine, moment: Moment, names: Mapping[str, str]) -> str:
    if moment.before and defines(engine.rules, "log_heading"):
        with marking():
            return str(named(engine.rules.log_heading(moment.before.state) or "", names))
    number = _turn(moment, alone=len(engine.players) == 1).number
    return f"Turn {number}" if number else "Set-up"


def _turn(moment: Moment, alone: bool) -> Turn:
    """A turn lasts while the same seat is awaited, or until all who were awaited together have moved.

    It goes by who is awaited, which is public, so a move that is kept from the room changes no number.
    """
    unknown = []
    while moment.before and moment not in _turns:
        unknown.append((moment, moment.before.waiting))
        moment = moment.before
    turn = _turns.get(moment, Turn())
    for moment, waiting in reversed(unknown):
        if moment.seat in waiting and moment.seat not in (CHANCE, HOST):
            awaited = frozenset(waiting)
            together = len(awaited) > 1 or joins(moment)
            number = turn.number + (awaited != turn.seats or alone)
            turn = Turn(number, awaited - {moment.seat} if together else awaited)
        _turns[moment] = turn
    return turn


def _one_line(
    engine: Engine,
    run: Sequence[tuple[Moment, LogLine]],
    viewer: str | None,
    everything: bool,
    names: Mapping[str, str],
) -> LogLine:
    movers = [names.get(moment.seat, moment.seat) for moment, _ in run]
    told = [engine.narration(m, viewer, everything, {**names, m.seat: SOMEBODY})[0] for m, _ in run]
    whys = [f"{name}: {line['why']}" for name, (_, line) in zip(movers, run, strict=True) if line["why"]]
    whole = run[-1][1].copy()
    whole["text"], whole["why"] = _shortened(movers, [line.text for line in told]), "\n".join(whys)
    if any(line.aloud is not None for line in told):
        whole["aloud"] = _shortened(
            movers, [line.text if line.aloud is None else line.aloud for line in told]
        )
    return whole


def _shortened(movers: Sequence[str], sentences: Sequence[str]) -> str:
    """Several seats' sentences, with each that they share said once.

    >>> _shortened(["Ada", "Ben", "Cy"], [f"{SOMEBODY} votes."] * 3)
    'Ada votes. So do Ben and Cy.'
    """
    alike: dict[str, list[str]] = {}
    for name, sentence in zip(movers, sentences, strict=True):
        own = sentence if sentence.startswith(SOMEBODY) else sentence.replace(SOMEBODY, name)
        alike.setdefault(own, []).append(name)
    parts = []
    for sentence, (first, *others) in alike.items():
        parts.append(sentence.replace(SOMEBODY, first))
        if others and sentence.startswith(SOMEBODY):
            parts.append(f"So {'do' if others[1:] else 'does'} {listed(others)}.")
    return " ".join(filter(None, parts))
