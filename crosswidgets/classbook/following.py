"""Keep a class's book up to date with the games that are being played."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from ..play.files import FOLDER
from ..play.results import results_of
from ..play.session import Session
from .store import Store, path_of, store_at

KEY = "not recorded"

listeners: list[Callable[[Store, str, str], object]] = []
"""Told when a class's list changes: of an old name and its new one, of which either may be empty."""


class _Recorder:
    """Writes one game's results to one book, whenever they change."""

    def __init__(self, session: Session, store: Store) -> None:
        self.session, self.store = session, store
        self._written: object = None

    def __call__(self) -> None:
        with self.session.lock:
            results = results_of(self.session)
            parts = [(part.who, part.stayed, part.won, part.score) for part in results.parts]
            gist = results.id, results.ending and results.last, results.table, results.people, results.marks
            news = gist, parts if results.moves else None, self.session.autosave
            if news == self._written:
                return
            try:
                if results.moves or self.store.has(results.id):
                    self.store.write([results], self.session.autosave, live=True)
            except ValueError as error:
                self.session.notify(KEY, f"Not in the class book yet: {error}", "unsaved")
            else:
                self._written = news
                self.session.notify(KEY, None)


_followed: WeakKeyDictionary[Session, list[Store]] = WeakKeyDictionary()


def follow(session: Session, store: Store) -> None:
    """Record a game in a book from now on, and every game that a rematch puts in its place."""
    with session.lock:
        if store not in _followed.setdefault(session, []):
            _followed[session].append(store)
            # Before the save: after a crash between the two, resuming the save puts the book right.
            session.keepers.insert(0, _Recorder(session, store))
        session.posting.group, session.posting.roster = store.name, store.roster
        session.touch()


def unfollow(session: Session, store: Store) -> None:
    """Stop recording a game in a book."""
    with session.lock:
        _followed[session].remove(store)
        session.keepers[:] = [keep for keep in session.keepers if getattr(keep, "store", None) is not store]
        session.posting.group, session.posting.roster = "", ()
        session.touch()


def resume(session: Session) -> None:
    """Go on recording a game that has come back from its autosave."""
    folders = [FOLDER, *([session.autosave.parent] if session.autosave else [])]
    paths = [path_of(session.posting.group, folder) for folder in folders]
    try:
        follow(session, store_of(session) or store_at(next(filter(lambda p: p.exists(), paths), paths[0])))
    except ValueError as error:
        session.notify(KEY, f"Not in the class book: {error}", "unsaved")


def store_of(session: Session) -> Store | None:
    """The book of the class that plays a game."""
    return next(reversed(_followed.get(session, [])), None)


def sessions_of(store: Store) -> list[Session]:
    """The games in this kernel that a book records."""
    return [session for session, stores in list(_followed.items()) if store in stores]


def announce(store: Store, old: str = "", new: str = "") -> None:
    """Tell the open rooms that a class's list has changed."""
    for listener in list(listeners):
        listener(store, old, new)
