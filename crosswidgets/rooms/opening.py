"""Open a room, find the same one again when a cell or a kernel starts over, and close it."""

import threading
from collections.abc import Sequence
from functools import partial

from .. import _bridge
from ..classbook import following
from ..classbook.store import Store
from ..lessons import Lesson
from ..lessons.script import link, links_of, versions_of
from ..play.game import Game, session_of
from . import keeping, overview, polls, recording, records, restoring, sockets
from .keeping import RoomFile
from .tables import Table, reopened
from .venue import Venue

Origin = tuple[str | None, object]
"""A cell's id, and an id of one run of it."""

live: dict[Venue, Origin] = {}
_opening = threading.RLock()


def venue_for(given: Game | Sequence[Game] | Lesson, origin: Origin) -> Venue:
    """The room that has this game, or its autosave, or came from an earlier run of this cell; or a new one.

    One game stands for its whole room. A list says what the tables are.
    """
    if isinstance(given, Lesson):
        versions_of(given)
    with _opening:
        venue = _for_lesson(given, origin) if isinstance(given, Lesson) else _for_games(given, origin)
        live[venue] = origin if live.get(venue, origin)[0] in (None, origin[0]) else live[venue]
        return venue


def reopen(game: Game, origin: Origin) -> Venue | None:
    """The room that a resumed game was played in, with all its tables. Nobody sits in a closed one."""
    with _opening:
        save = session_of(game).autosave
        if not (file := keeping.of_save(save, even_closed=True) if save else None):
            return None
        if file.kept.closed and len(file.kept.tables) < 2:
            return None
        if file.kept.closed:
            file.kept.closed, file.kept.current, file.kept.players = False, "", []
            file.write()
        return venue_for(game, origin)


def _for_games(given: Game | Sequence[Game], origin: Origin) -> Venue:
    games = [given] if isinstance(given, Game) else list(given)
    venue = next((one for one in live if any(table.game is games[0] for table in one.tables)), None)
    if venue and isinstance(given, Game):
        return venue
    save = session_of(games[0]).autosave
    file = keeping.of_save(save, even_closed=False) if save and not venue else None
    venue = venue or next((one for one in live if file and one.id == file.kept.id), None)
    if found := venue or (None if file else _of_cell(origin)):
        found.thread.call(lambda: _change_over(found, games, None))
        return found
    saved = list(zip(file.saves, file.kept.tables, strict=False)) if file else []
    if isinstance(given, Game):
        tables = reopened(saved, given) or [Table(given)]
    else:
        added = [pair for pair in saved[len(given) :] if pair[1].added]
        halted = {save for save, table in saved if table.halted}
        tables = [Table(game, halted=session_of(game).autosave in halted) for game in given]
        tables += reopened(added, given[0], len(given) + 1)
    return _open(file or RoomFile(), tables)


def _for_lesson(lesson: Lesson, origin: Origin) -> Venue:
    game, wanted = polls.stand_in(lesson), keeping.fingerprint(lesson)
    alike = (one for one in live if one.questions_only and one.file.kept.lesson == wanted)
    if not (venue := _of_cell(origin) or next(alike, None)):
        file = keeping.of_lesson(lesson)
        session_of(game).posting.group = file.kept.group
        if file.kept.group:
            following.resume(session_of(game))
        venue = _open(file, [Table(game)])
    found = venue
    found.thread.call(lambda: _change_over(found, [game], lesson))
    return found


def _of_cell(origin: Origin) -> Venue | None:
    return next(
        (one for one, (cell, run) in live.items() if cell and cell == origin[0] and run != origin[1]), None
    )


def _change_over(venue: Venue, games: Sequence[Game], lesson: Lesson | None) -> None:
    if lesson and venue.store:
        following.follow(session_of(games[0]), venue.store)
    if lesson or venue.questions_only:
        venue.questions_only, venue.file.kept.lesson = (
            bool(lesson),
            keeping.fingerprint(lesson) if lesson else "",
        )
        follow(venue, lesson)
    if lesson:
        venue.set_tables([Table(games[0])] if venue.tables[0].game is not games[0] else venue.tables)
    else:
        venue.play_instead(games)
    if lesson and (store := links_of(lesson).book):
        recording.record_in(venue, store)


def follow(venue: Venue, lesson: Lesson | None) -> None:
    """Put a lesson's questions on the phones, and their answers on the lesson."""
    if (old := venue.questions.lesson) and old is not lesson and links_of(old).room is venue:
        link(old, room=None)
    venue.questions.follow(lesson)
    if lesson:
        link(lesson, room=venue)
        if (store := links_of(lesson).book) and not venue.store:
            recording.record_in(venue, store)


def _open(file: RoomFile, tables: Sequence[Table]) -> Venue:
    record = next((one for one in records.sweep() if one.get("room") == file.kept.id), {})
    venue = Venue(file, record, sockets.listen, overview.of, restoring.write, _bridge.keep_awake())

    def bring_back() -> None:
        restoring.restore(venue, tables, record.get("tokens", {}))
        venue.open(tables)
        if file.kept.people or file.kept.tables:
            recording.catch_up(venue)

    try:
        venue.thread.call(bring_back)
    except BaseException:
        venue.thread.stop()
        raise
    return venue


def close(venue: Venue) -> None:
    """Close a room, if it is open."""
    with _opening:
        if live.pop(venue, None):
            venue.thread.call(lambda: follow(venue, None))
            venue.thread.call(venue.close)
            venue.thread.stop()


def _list_changed(store: Store, old: str, new: str) -> None:
    def mend(venue: Venue) -> None:
        for who in venue.people.called(old):
            recording.rename(venue, who, new)
        venue.changed()

    for venue in list(live):
        if venue.store is store:
            venue.thread.call(partial(mend, venue))


following.listeners.append(_list_changed)
