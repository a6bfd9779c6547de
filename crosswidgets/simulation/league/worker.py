"""The process in which entries run. Pickled orders come in on stdin, and lines of JSON go out on stdout."""

import json
import os
import pickle
import queue
import random
import signal
import sys
import threading
from typing import Any, BinaryIO

from ..packing import unpack
from .matches import Ground
from .umpire import Umpire, line_here


def serve() -> None:
    """Follow orders until the keeper goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # An interrupt is the keeper's to deal with.
    source, sink = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    speaking = threading.Lock()

    def tell(*message: Any) -> None:
        with speaking:
            sink.write(f"\n{json.dumps(message)}\n".encode())
            sink.flush()

    tell("hello", os.getpid())
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nowhere, stream)
    ground = Ground(unpack(pickle.load(source)), Umpire(tell, has_keeper=True))
    os.dup2(nowhere, 2)  # Until now it was for saying why this process could not start.
    orders: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(source, orders, tell), daemon=True).start()
    tell("ready")
    threads = threading.active_count()
    # A thread that a bot has left running would slow the others, so then the keeper starts afresh.
    while threading.active_count() <= threads:
        order, *data = orders.get()
        random.seed(f"{ground.setting.pitch.seed}/{data[0]}")  # For the bots that forget their rng.
        getattr(ground, order)(*data)
    os._exit(0)


def _listen(source: BinaryIO, orders: "queue.SimpleQueue[tuple[Any, ...]]", tell: Any) -> None:
    """On a thread, so that a bot in a loop can be asked for its line, and does not outlive its keeper."""
    try:
        while True:
            order = pickle.load(source)
            if order[0] == "where":
                tell("line", line_here(sys._current_frames()[threading.main_thread().ident or 0]))
            else:
                orders.put(order)
    finally:
        os._exit(0)
