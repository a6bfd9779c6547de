"""Play many games, here or on an executor, with a progress bar. An interrupt keeps what is done."""

import contextlib
import functools
import secrets
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from importlib import import_module
from numbers import Real
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from ..play.scheduler import has_threads
from ..play.watchdog import watched
from .table import Row, Table

LARGEST_BATCH = 200
PATIENCE = 20
"""Seconds after which a simulation gives up on one call of a bot."""
TRACED_GAMES = 3
"""Where there are no threads, looking for a loop is slow, so only the first games are watched."""

Played = TypeVar("Played")
Work = Callable[[range, Callable[[Played], object]], None]
"""Plays the games with some numbers, and hands each to a function when it is over."""
Round = tuple[Row, ...]
"""The game with one number, at each table."""


def run(tables: Sequence[Table], games: int, executor: Executor | None, seconds: float) -> list[Round]:
    """The rows of games 0 to `games` - 1, in order."""
    work = functools.partial(_simulate, tables, time_limit(seconds))
    return play_all(work, games, executor, batch=games // 50)


def _simulate(
    tables: Sequence[Table], seconds: float, numbers: range, keep: Callable[[Round], object]
) -> None:
    number = numbers.start

    def play(some: range) -> None:
        nonlocal number
        for number in some:
            keep(tuple([table.row(number, *table.play(number)) for table in tables]))

    first = max(0, TRACED_GAMES - numbers.start)
    try:
        watched(seconds, lambda: play(numbers[:first]))
        watched(seconds, lambda: play(numbers[first:]), trace=False)
    except TimeoutError as error:
        if not hasattr(error, "__notes__"):  # A bot's own has its note already.
            error.add_note(f"This happened in simulated game {number}. If it is only slow, raise seconds=.")
        raise


def time_limit(seconds: object) -> float:
    """Check a `seconds` argument."""
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) > 0:
        raise ValueError(f"seconds must be a number above 0, not {seconds!r:.60}.")
    return float(seconds)


def check_executor(executor: object) -> None:
    """Check an `executor` argument."""
    if not (executor is None or hasattr(executor, "submit")) or isinstance(executor, type):
        raise TypeError("executor takes a concurrent.futures.Executor, such as ProcessPoolExecutor().")
    if executor is not None and not has_threads():
        raise ValueError(
            "An executor needs threads or processes, and Python in a browser has neither. Leave it out."
        )


def play_all(work: Work[Played], games: int, executor: Executor | None, batch: int) -> list[Played]:
    """Games 0 to `games` - 1, in order. An executor is given about `batch` at a time."""
    check_executor(executor)
    done: list[Played] = []
    with contextlib.suppress(KeyboardInterrupt), _progress_bar(games) as bar:

        def keep(played: Played) -> None:
            done.append(played)
            bar.update()

        if executor is None:
            work(range(games), keep)
        else:
            size = max(1, min(LARGEST_BATCH, batch))
            batches = [range(games)[first : first + size] for first in range(0, games, size)]
            _share_out(Job(work), batches, executor, done, bar.update)
    return done


def _progress_bar(games: int) -> Any:
    # tqdm does not know JupyterLite's kernel for a notebook's.
    tqdm = import_module("tqdm.notebook" if "pyodide_kernel" in sys.modules else "tqdm.auto").tqdm
    if not has_threads():
        tqdm.monitor_interval = 0  # Or it warns that its own thread cannot start.
    return tqdm(total=games, unit="game", delay=1, leave=False)


def _share_out(
    job: "Job[Played]",
    batches: Sequence[range],
    executor: Executor,
    done: list[Played],
    progress: Callable[[int], object],
) -> None:
    futures: list[Future[list[Played]]] = []
    try:
        for numbers in batches:
            futures.append(executor.submit(_play, job, numbers))
        for future in futures:
            progress(len(future.result()))
    finally:
        for future in futures:
            if not future.done():
                future.cancel()
            elif not future.cancelled() and future.exception() is None:
                done += future.result()


def _play(job: "Job[Played]", numbers: range) -> list[Played]:
    done: list[Played] = []
    job.work(numbers, done.append)
    return done


class Job(Generic[Played]):
    """Work on its way to an executor, whose own pickling would leave a notebook's code behind."""

    def __init__(self, work: Work[Played]) -> None:
        self.work = work
        self.key = secrets.token_hex(8)
        _here[self.key] = self

    @functools.cached_property
    def _packed(self) -> bytes:
        from .packing import pack

        return pack(self.work)

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrive, (self.key, self._packed)


_here: WeakValueDictionary[str, Job[Any]] = WeakValueDictionary()


def _arrive(key: str, packed: bytes) -> Job[Any]:
    # Unpacking a class where it came from would replace its methods with copies.
    return _here.get(key) or _unpack(packed)


@functools.lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Job[Any]:
    from .packing import unpack

    return Job(unpack(packed))
