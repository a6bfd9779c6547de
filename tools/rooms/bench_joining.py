"""What it costs a room when 300 phones join and sit down at 60 tables, against 30 at 6. On loopback.

    python -m tools.rooms.bench_joining [--rounds 5]

The figure is the CPU time of the room's process, with autosave, a class book and the teacher's overview.
The phones come one after another, and each waits for its board. It fails above 11 times.
"""

import argparse
import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from .bench_rooms import SEATS, child, sit


def host(pipe: Any, folder: str) -> None:
    """The kernel's side: open a room of each size that is asked for, and time it until the phones are in."""
    import crosswidgets as cw

    os.chdir(folder)
    while tables := pipe.recv():
        game = cw.Crosscurrent().start(SEATS, autosave=f"{time.monotonic_ns()}/class.json")
        cw.Classbook("7B").add(game)
        with cw.Room(game, tables=tables, check_seats=False) as room:
            venue = room._venue
            venue.observers.append(lambda venue=venue: json.dumps(venue.overview))  # type: ignore[misc]
            venue.thread.call(venue.tell_observers)
            pipe.send(room.url)
            start = time.process_time()
            pipe.recv()
            venue.thread.call(venue.tell_observers)
            pipe.send(time.process_time() - start)


async def joining(room: Any, tables: int) -> float:
    """The seconds that one room took."""
    room.send(tables)
    url = room.recv()
    phones = [await sit(url, table + 1, seat + 1) for table in range(tables) for seat in range(SEATS)]
    room.send("in")
    seconds: float = room.recv()
    for phone in phones:
        phone.socket.close()
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    ratios = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["JUPYTER_RUNTIME_DIR"] = str(Path(folder) / "runtime")
        with child(host, folder) as room:
            asyncio.run(joining(room, 2))  # This pays for the imports.
            for _ in range(parser.parse_args().rounds):
                before, large, after = (asyncio.run(joining(room, tables)) for tables in (6, 60, 6))
                ratios.append(2 * large / (before + after))
                print(f"30 phones: {before:.2f} s and {after:.2f} s. 300 phones: {large:.2f} s.")
    print(f"x{statistics.median(ratios):.1f} (from {min(ratios):.1f} to {max(ratios):.1f}; at most 11)")
    return int(statistics.median(ratios) > 11)


if __name__ == "__main__":
    sys.exit(main())
