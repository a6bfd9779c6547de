"""Run a tournament, from its arguments to its standings."""

import contextlib
import functools
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from ...core.blame import without_our_frames
from ...core.rules import Rules
from ..running import check_executor, play_all, time_limit
from ..table import counted
from .entries import left_out, read_entries
from .matches import Ground, Pitch, Setting, opening
from .records import Fault, Record
from .schedule import Fixture, fixtures
from .scoring import Played
from .standings import Standings
from .umpire import Umpire

BATCHES = 24
"""For an executor. Each batch starts a process of its own, so they are few."""

FIRST_GAMES = 5

CarryOut = Callable[..., None]


@without_our_frames
def tournament(
    rules: Rules,
    entries: object,
    players: int | Iterable[str],
    games: int = 100,
    seconds: float = 1,
    seed: int | str = 0,
    max_moves: int = 2000,
    *,
    position: Mapping[str, Any] | None = None,
    executor: Executor | None = None,
) -> Standings:
    """Let bots play each other, each about `games` times, with balanced seats and deals.

    `entries` is a dict by name, a list or a folder. An entry is a function, the name of one of the game's
    bots, or a .py file with a function `bot`. One that crashes, exits, prints, moves illegally or takes more
    than `seconds` for a move forfeits that game. An interrupt keeps the games that are done.

    This is no sandbox: an entry can do anything that you can do on this computer.
    """
    check_executor(executor)
    pitch = Pitch(rules, players, seed, "random", max_moves, position)
    setting = Setting(pitch, read_entries(rules, entries), time_limit(seconds))
    plan = fixtures(len(setting.entries), len(pitch.players), counted("games", games), pitch.seed)
    with _ground(setting) as carry_out:
        unfit = _unfit(setting, carry_out)
        if executor is None:
            played = play_all(functools.partial(_play, setting, plan, unfit, carry_out), len(plan), None, 1)
    if executor is not None:
        work = functools.partial(_play_elsewhere, setting, plan, unfit)
        played = play_all(work, len(plan), executor, batch=max(8, len(plan) // BATCHES))
    return Standings(setting, played, len(plan), has_processes(), left_out(entries))


def has_processes() -> bool:
    """Python in a browser has none."""
    return sys.platform not in ("emscripten", "wasi")


def _unfit(setting: Setting, carry_out: CarryOut) -> dict[int, Fault]:
    """The entries that cannot be loaded. They are found first, so that none is waited for in every game."""
    unfit = {}
    for number in range(len(setting.entries)):
        carry_out(record := Record(), "try_out", number)
        for fault in record.faults.values():
            unfit[number] = fault._replace(reason=f"It could not be loaded. {fault.reason}")
    return unfit


def _play(
    setting: Setting,
    plan: Sequence[Fixture],
    unfit: Mapping[int, Fault],
    carry_out: CarryOut,
    numbers: range,
    keep: Callable[[Played], object],
) -> None:
    failures = 0
    for number in numbers:
        record = opening(setting, plan[number], unfit)
        carry_out(record, "play", number, plan[number], record)
        keep(Played(number, plan[number], record))
        # A rare fault in the rules costs only its game. Rules that fail from the start end it all.
        failures += bool(error := record.ending and record.ending.error)
        if failures == number + 1 == min(FIRST_GAMES, len(plan)):
            raise RuntimeError(f"The rules fail in every game. cw.check_game looks into that.\n{error}")


def _play_elsewhere(
    setting: Setting, plan: Sequence[Fixture], unfit: Mapping[int, Fault], *batch: Any
) -> None:
    with _ground(setting) as carry_out:
        _play(setting, plan, unfit, carry_out, *batch)


@contextlib.contextmanager
def _ground(setting: Setting) -> Iterator[CarryOut]:
    """A function that has a `Ground` carry out an order, and writes what happens in a record."""
    if has_processes():
        from ..packing import pack
        from .keeper import Keeper

        with contextlib.closing(Keeper(pack(setting))) as keeper:
            yield keeper.carry_out
        return
    current = Record()
    ground = Ground(setting, Umpire(lambda *message: current.note(*message), has_keeper=False))

    def carry_out(record: Record, order: str, *data: Any) -> None:
        nonlocal current
        current = record
        getattr(ground, order)(*data)

    yield carry_out
