"""A phone without a browser, for the tests of rooms. Everything stays on loopback."""

import itertools
import json
import time

import pytest
import websocket

import crosswidgets as cw
from crosswidgets.play import autosave
from crosswidgets.protocol import asked
from crosswidgets.rooms import limits, opening, records, server, teacher

PATIENCE = 60


@pytest.fixture(autouse=True)
def tidy(tmp_path, monkeypatch):
    """Folders of its own for each test, and no room or phone left open after it."""
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "runtime"))
    monkeypatch.chdir(tmp_path)
    # However busy the machine, no test's phone is dropped for being quiet.
    monkeypatch.setattr(limits, "GREETING", 600)
    monkeypatch.setattr(limits, "SILENCE", 600)
    yield
    for venue in list(opening.live):
        opening.close(venue)
    while Phone.opened:
        Phone.opened.pop().socket.shutdown()


def restart(days_later=False):
    """Lose all that a kernel holds, as a restart does. Nothing is closed, and no file is touched."""
    for venue in list(opening.live):

        def stop(venue=venue):
            venue.closed = True
            venue.questions.follow(None)
            venue.local.shut()
            venue.file.release()
            for phone in list(venue.phones):
                phone.drop(server.BUSY)

        venue.thread.call(stop)
        venue.thread.stop()
    opening.live.clear()
    for held in list(autosave.held.values()):
        held.session.keepers.clear()
        held.session.keepers.append(held.write)
        held.follow(None)
    for record in records.sweep() if days_later else ():
        records.remove(record["code"])


def dial(url, **options):
    address = f"{url.replace('http', 'ws', 1)}/socket"
    return websocket.create_connection(address, timeout=PATIENCE, http_no_proxy=["127.0.0.1"], **options)


class Phone:
    opened = []  # noqa: RUF012

    def __init__(self, room, name=None, seat=None, table=1, token="", greeting="hello", seen=True):
        self.socket = dial(room.url if isinstance(room, cw.Room) else room)
        self.opened.append(self)
        self.state, self.heard, self.token = None, [], token
        self._ids = itertools.count(1)
        if greeting:
            self.do(greeting, token=token)
        if name:
            self.token = self.do("join", name=name)
        if seat:
            self.do("sit", table=table, seat=seat)
        if seat and seen and isinstance(room, cw.Room):
            room.confirm_seats()
            self.now()

    def read(self):
        text = self.socket.recv()
        if not text:
            raise ConnectionError("The room closed the socket.")
        self.heard.append(text)
        update = json.loads(text)
        self.state = update.get("state", self.state)
        return update.get("answer")

    def ask(self, kind, **fields):
        number = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": number, **fields}))
        while True:
            if (answer := self.read()) and answer["id"] == number:
                return answer

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert "problem" not in answer, answer
        return answer["result"]

    def now(self):
        """The state as it stands: an answer always comes with any change."""
        self.do("ping")
        return self.state

    def until(self, condition):
        """Wait for a state that the room sends unasked."""
        while not condition(self.state):
            self.read()
        return self.state

    def prompt(self, move):
        return next(prompt["id"] for prompt in self.now()["board"]["prompts"] if prompt["move"] == move)

    def move(self, move, overrule=False, prompt=None, **args):
        """Try a move, and return its problem if it has one."""
        return self.ask("move", prompt=prompt or self.prompt(move), args=args, overrule=overrule).get(
            "problem"
        )

    def close_code(self):
        """Read on until the room closes the socket, and return its reason."""
        while True:
            frame = self.socket.recv_frame()
            if frame.opcode == websocket.ABNF.OPCODE_CLOSE:
                return int.from_bytes(frame.data[:2])


def act(room, message):
    """Press one of the teacher's buttons."""
    return room._venue.thread.call(lambda: teacher.act(room._venue, message))


def panel(room):
    """What the teacher's panel shows."""
    room._venue.thread.call(room._venue.tell_observers)
    return room._venue.overview


def player(room, name):
    return next(one["id"] for one in panel(room)["players"] if one["name"] == name)


def decide(room, allow=True):
    act(room, asked.RoomDecide(requests=[request["id"] for request in panel(room)["requests"]], allow=allow))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
