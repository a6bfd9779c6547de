"""Keep a worker process, end it when an entry will not stop, and carry the game on in a new one.

An entry is charged for the processor's time that it uses and for the time that it sleeps. It is never charged
for a slow start, or for waiting its turn on a busy machine.
"""

import contextlib
import json
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from typing import Any

import psutil

from .records import Record
from .umpire import too_slow

TICK = 0.05
STARTING = 300.0
RULES = 30.0
"""Seconds for the rules to make one move."""
MEMORY = 1_000_000_000
"""Bytes that one call of an entry may add."""
CLOCK_SLACK = 0.03
"""The system counts another process's time in steps of up to 16 ms."""
BOOT = (
    "import json, sys; sys.path[:] = json.loads(sys.argv.pop()); "
    "from crosswidgets.simulation.league.worker import serve; serve()"
)
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""numpy's idle threads spin, and a bot would pay for them."""


@dataclass
class Call:
    """What the worker is doing: a call of the entry in a `seat`, or with None, the rules' work."""

    seat: str | None
    seconds: float
    began: float | None = None
    """The processor's time at the start."""
    waited: float = 0.0
    slept: float = 0.0
    memory: int | None = None
    line: str | None = None
    """Where the worker says that it is."""


class Keeper:
    """Has orders carried out, in as many processes as it takes."""

    def __init__(self, setting: bytes) -> None:
        self._setting = setting
        self._worker: Worker | None = None

    def carry_out(self, record: Record, *order: Any) -> None:
        """Fill a record in, to its ending. An order that holds the record goes on from where that stands."""
        mishaps = 0
        while record.ending is None:
            self._worker = self._worker or Worker()
            self._worker.start(self._setting)
            known = len(record.moves), len(record.faults)
            self._worker.follow(order, record)
            if self._worker.gone:
                self.close()
            mishaps = mishaps + 1 if known == (len(record.moves), len(record.faults)) else 0
            if record.ending is None and (mishaps == 3 or (order[0] == "try_out" and record.faults)):
                record.note("end", "error", [], {}, "The process ended outside any bot's turn.")

    def close(self) -> None:
        """End the process."""
        if self._worker:
            self._worker.close()
        self._worker = None


class Worker:
    """One process."""

    def __init__(self) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115  (`close` does.)
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", BOOT, json.dumps([os.path.abspath(each) for each in sys.path])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            # One order for sets, so that a seed gives the same games in every process.
            env={**os.environ, **ONE_THREAD, "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._process: psutil.Process | None = None
        self._messages: queue.SimpleQueue[list[Any]] = queue.SimpleQueue()
        self._call = Call(None, RULES)
        self.gone = False
        threading.Thread(target=self._read, name="crosswidgets", daemon=True).start()

    def _read(self) -> None:
        assert self._child.stdout
        with self._child.stdout as lines:
            for line in lines:
                if line.startswith(b'["'):  # Whatever Python says as it starts is not for us.
                    with contextlib.suppress(ValueError):
                        self._messages.put(json.loads(line))
        self._messages.put(["gone"])

    def _send(self, order: object) -> None:
        assert self._child.stdin
        with contextlib.suppress(OSError):  # It has gone, and `_read` says so.
            self._child.stdin.write(pickle.dumps(order))
            self._child.stdin.flush()

    def start(self, setting: bytes) -> None:
        """Wait until it is ready, unless it has been already."""
        if self._process:
            return
        with contextlib.suppress(queue.Empty, psutil.Error):
            if (hello := self._messages.get(timeout=STARTING))[0] == "hello":
                # In a virtual environment on Windows, the child is only a launcher.
                self._process = psutil.Process(hello[1])
                self._send(setting)
                if self._messages.get(timeout=STARTING) == ["ready"]:
                    return
        self._kill()
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        raise RuntimeError(f"The process that plays the games could not start with these rules. {said}")

    def follow(self, order: object, record: Record) -> None:
        """Give an order, and write down what happens until the record ends or the process does."""
        self._send(order)
        self._call = Call(None, RULES)
        while not (record.ending or self.gone):
            if not self._hear(record, TICK) and (verdict := self._judge(self._call)):
                self._end(record, *verdict)
            elif self.gone and self._call.seat is not None:
                self._kill()
                self._blame(
                    record, "exited", f"It ended its process, with the code {self._child.returncode}."
                )

    def _hear(self, record: Record, seconds: float) -> bool:
        try:
            kind, *data = self._messages.get(timeout=seconds)
        except queue.Empty:
            return False
        match kind:
            case "gone":
                self.gone = True
            case "line":
                self._call.line = data[0]
            case "watch":
                self._call = Call(*data)
            case "allow":
                self._call.seconds = data[0]
            case "blame":
                self._call = Call(data[0], RULES / 3)
            case _:
                self._call = Call(None, RULES)
                record.note(kind, *data)
        return True

    def _judge(self, call: Call) -> tuple[str, str] | None:
        """After a tick of silence: the kind of fault and its reason, if the call has gone too far."""
        assert self._process
        try:
            with self._process.oneshot():
                used, memory = sum(self._process.cpu_times()[:2]), self._process.memory_info().rss
                asleep = self._process.status() in (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED)
        except psutil.Error:
            return "exited", "It ended its process."
        call.began = used if call.began is None else call.began
        call.memory = call.memory or memory
        # The first tick is free: the worker may only have been waiting for us.
        call.slept += TICK * (asleep and call.waited > 0)
        call.waited += TICK
        if memory - call.memory > MEMORY:
            return "too large", f"It took more than {MEMORY / 1e9:g} GB of memory."
        # Windows and macOS may call a process running while it sleeps, so there the clock decides.
        idle = (
            not psutil.LINUX and call.waited > 2 * call.seconds + 5 and used - call.began < call.waited / 100
        )
        if used - call.began + call.slept > call.seconds + CLOCK_SLACK or idle:
            return "too slow", too_slow(call.seconds)
        return None

    def _end(self, record: Record, kind: str, reason: str) -> None:
        """End the process, and blame the call unless its last words show that it was over in time."""
        accused, allowed = self._call, self._call.seconds

        def stands() -> bool:
            return self._call is accused and accused.seconds == allowed

        accused.line = None
        self._send(("where",))
        deadline = time.monotonic() + 5  # A call that is deep inside a library cannot answer.
        while stands() and accused.line is None and not self.gone and time.monotonic() < deadline:
            self._hear(record, TICK)
        if not stands():
            return
        self._kill()
        while not self.gone and self._hear(record, 5):
            pass
        self.gone = True
        if stands():
            self._blame(record, kind, reason)

    def _blame(self, record: Record, kind: str, reason: str) -> None:
        if self._call.seat is None:
            record.note("end", "error", [], {}, f"A move of the rules was stopped. {reason}")
        else:
            record.note("fault", self._call.seat, kind, reason, self._call.line or "")

    def _kill(self) -> None:
        """End the process, with any that a bot has started."""
        if self._child.poll() is None:
            with contextlib.suppress(psutil.Error):
                for process in psutil.Process(self._child.pid).children(recursive=True):
                    with contextlib.suppress(psutil.Error):
                        process.kill()
            self._child.kill()
        self._child.wait()

    def close(self) -> None:
        """End the process, and free what it held."""
        self._kill()
        assert self._child.stdin
        with contextlib.suppress(OSError):
            self._child.stdin.close()
        self._errors.close()
