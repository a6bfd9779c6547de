"""The part of a save that says which game it is, who made each move, and what came of it."""

import hashlib
import itertools
import json
import time
from collections.abc import Mapping
from typing import Any

import msgspec

from ..core.shapes import plain
from .register import BOT, Credit, Posting, Register, is_placeholder, new_id
from .results import Results, results_of
from .session import Session

Seats = dict[str, tuple[str, ...]]


class Entry(msgspec.Struct, array_like=True, omit_defaults=True):
    """The credit for one move. `seating` is left out where it is as it was for the move before."""

    id: str
    at: float
    by: tuple[str, ...]
    seating: Seats | None = None


class Record(Results, kw_only=True):
    """A game's results, and all that is needed to go on recording them."""

    open: bool = False
    fictional: bool = False
    private: bool = False
    seated: Seats = msgspec.field(default_factory=dict)
    credits: list[Entry] = msgspec.field(default_factory=list)


def to_data(session: Session) -> Any:
    """The record as JSON. The caller holds the game's lock."""
    results, register, credits = results_of(session), session.register, [s.credit for s in session.steps]
    entries = [
        Entry(now.id, round(now.at, 1), now.by, None if now.seating == before.seating else dict(now.seating))
        for before, now in itertools.pairwise(credits)
    ]
    record = Record(**msgspec.structs.asdict(results), open=session.posting.open, credits=entries)
    record.fictional, record.seated, record.private = register.fictional, register.seated, session.is_private
    return msgspec.to_builtins(record, enc_hook=str)  # A SeatId is plain text in a file.


def read(data: Mapping[str, Any]) -> Record:
    """The record in a save of version 2 or later."""
    record = msgspec.convert(data["record"], Record)
    seatings = [record.seated, *(entry.seating or {} for entry in record.credits)]
    mentioned = {who for seating in seatings for ids in seating.values() for who in ids}
    mentioned |= {who for entry in record.credits for who in entry.by}
    mentioned |= {who for mark in record.marks for who in mark.who} | {part.who for part in record.parts}
    if not mentioned <= {*record.people, BOT, ""} or not record.seated.keys() <= {*data["players"]}:
        raise ValueError("its record names somebody who is not in it.")
    return record


def posting(data: Mapping[str, Any]) -> Posting:
    """Where a saved game was played."""
    if data["version"] == 1:
        return Posting()
    record = read(data)
    return Posting(record.group, record.room, record.table, record.open)


def restore(session: Session, data: Mapping[str, Any]) -> None:
    """Give a game that has been played again its register, and each of its moves its credit."""
    record = _of_version_1(session, data) if data["version"] == 1 else read(data)
    session.register = Register(record.id, record.began, record.people, record.seated, "", record.fictional)
    session.from_private = bool(record.private or record.group or record.room)
    credit = Credit()
    for number in range(1, len(session.steps)):
        # A move that somebody has added to the file is nobody's.
        entry = (
            record.credits[number - 1]
            if number <= len(record.credits)
            else Entry(new_id(), record.changed, ())
        )
        credit = Credit(
            entry.id, entry.at, entry.by, credit.seating if entry.seating is None else entry.seating
        )
        session.steps[number] = session.steps[number]._replace(credit=credit)


def _of_version_1(session: Session, data: Mapping[str, Any]) -> Record:
    """That format knew only each seat's last name and its file's time. Ids come from the moves."""
    digest = hashlib.sha256(json.dumps([data["game"], data["seed"], data["names"]]).encode())
    when = data.get("modified") or time.time()
    labels = {seat: name for seat, name in session.names.items() if not is_placeholder(name)}
    record = Record(id=digest.hexdigest()[:12], title="", began=when, changed=when)
    record.seated = {seat: (str(number),) for number, seat in enumerate(labels)}
    record.people = {str(number): name for number, name in enumerate(labels.values())}
    seating = record.seated | dict.fromkeys(data["bots"], (BOT,))
    for number, step in enumerate(session.steps[1:], 1):
        made = session.moments(number)[0]
        digest.update(json.dumps([made.seat, made.name, plain(made.args)]).encode())
        by = (BOT,) if step.by_bot else record.seated.get(made.seat, ())
        record.credits.append(Entry(digest.hexdigest()[:12], when, by, seating))
    record.id = digest.hexdigest()[:12]
    return record
