"""Play many games, here or on an executor, with a progress bar. An interrupt keeps what is done."""

import contextlib
import functools
import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import Any
from weakref import WeakValueDictionary

from ..core.rules import announcing
from .table import Row, Table

LARGEST_BATCH = 200

Round = tuple[Row, ...]
"""The game with one number, at each table."""


def run(tables: Sequence[Table], games: int, executor: Executor | None) -> list[Round]:
    """The rows of games 0 to `games` - 1, in order."""
    from tqdm.auto import tqdm

    if not (executor is None or hasattr(executor, "submit")) or isinstance(executor, type):
        raise TypeError("executor takes a concurrent.futures.Executor, such as ProcessPoolExecutor().")
    job = Job(tables)
    done: list[Round] = []
    with contextlib.suppress(KeyboardInterrupt), tqdm(total=games, unit="game", delay=1, leave=False) as bar:
        if executor is None:
            for number in range(games):
                done += _play(job, number, number + 1)
                bar.update()
        else:
            _share_out(job, games, executor, done, bar.update)
    return done


def _share_out(
    job: "Job", games: int, executor: Executor, done: list[Round], progress: Callable[[int], object]
) -> None:
    size = max(1, min(LARGEST_BATCH, games // 50))
    futures: list[Future[list[Round]]] = []
    try:
        for first in range(0, games, size):
            futures.append(executor.submit(_play, job, first, min(first + size, games)))
        for future in futures:
            progress(len(future.result()))
    finally:
        for future in futures:
            if not future.done():
                future.cancel()
            elif not future.cancelled() and future.exception() is None:
                done += future.result()


def _play(job: "Job", first: int, stop: int) -> list[Round]:
    return [tuple(table.row(n, *table.play(n)) for table in job.tables) for n in range(first, stop)]


class Job:
    """Tables on their way to workers.

    Plain pickle sends only the name of a bot or a class, and a worker has no such name if it was defined
    in a notebook. So a job packs itself with cloudpickle, which sends the code.
    """

    def __init__(self, tables: Sequence[Table]) -> None:
        self.tables = tables
        self.key = secrets.token_hex(8)
        _here[self.key] = self

    @functools.cached_property
    def _packed(self) -> bytes:
        import cloudpickle

        return bytes(cloudpickle.dumps(self.tables))

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrive, (self.key, self._packed)


_here: WeakValueDictionary[str, Job] = WeakValueDictionary()


def _arrive(key: str, packed: bytes) -> Job:
    # Unpacking a class where it came from would replace its methods with copies.
    return _here.get(key) or _unpack(packed)


@functools.lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Job:
    import cloudpickle

    earlier = announcing.set(False)
    try:
        return Job(cloudpickle.loads(packed))
    finally:
        announcing.reset(earlier)
