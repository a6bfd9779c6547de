"""A room's tables: a game each, and more of them with the same words and a deal of their own."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from ..classbook import following
from ..core.players import name_key
from ..play import autosave, resuming, starting
from ..play.files import free_name
from ..play.game import Game, pacing_of, session_of
from ..play.register import is_placeholder, label_of, names_in, placeholder
from ..play.results import Results, results_of
from ..protocol.shown import RoomTable, Snapshot
from ..screens.curtain import has_secrets
from ..screens.sheet import file_stem
from ..screens.snapshot import snapshot
from . import limits
from .keeping import KeptTable
from .people import People, Player


class Table:
    """One game in a room. An `added` table is one that the room dealt itself."""

    def __init__(self, game: Game, added: bool = False, halted: bool = False) -> None:
        self.game, self.session, self.added = game, session_of(game), added
        self.number = 0
        self.attended = False
        self.halted = halted
        """Whether Pause all has stopped it. That ends when its game is resumed, however that is done."""
        self.seated_for: object = None
        """The game that its players were last seated in, and whether that was over."""
        self.listing: RoomTable | None = None
        """Its seats as the lobby shows them, until they may have changed."""
        self._save = self.session.autosave
        self._public: tuple[int, Snapshot] | None = None
        self._secrets: tuple[str, int, bool] = "", 0, False
        self._played: dict[str, Results] = {}
        self._stop_observing: Callable[[], None] = lambda: None

    def open(self, room: str, number: int, played: dict[str, Results], changed: Callable[[], object]) -> None:
        """Follow the game, note its results in `played`, and give its bots and its clock a human pace."""
        self.number, self._played, session = number, played, self.session
        self._stop_observing()
        with session.changing():
            session.posting.room, session.posting.table, session.posting.open = room, number, True
            if self._note not in session.keepers:
                session.keepers.append(self._note)
            self._stop_observing = session.observe(changed)
        pacing_of(self.game).watch(self)

    def _note(self) -> None:
        results = results_of(self.session)
        self._played[results.id] = results

    def close(self) -> None:
        """Let the game go on without the room."""
        self._stop_observing()
        with self.session.changing():
            self.session.posting.open = False
            self.session.keepers[:] = [keep for keep in self.session.keepers if keep != self._note]
        self.attend(False)
        pacing_of(self.game).watch(self, False)

    def halt(self, halted: bool) -> None:
        """Stop every move, clock and bot, or let them go on."""
        self.halted = halted
        if not self.session.now.outcome:
            (self.game.pause if halted else self.game.resume)()

    @property
    def paused(self) -> bool:
        """Whether its phones must wait."""
        return self.halted and self.game.paused

    @property
    def in_play(self) -> bool:
        """Whether people have begun its game, and not finished it."""
        return not self.session.now.outcome and self.session.played_by_people

    def attend(self, attended: bool) -> None:
        """Say whether any of the room's screens shows this table."""
        if attended != self.attended:
            self.attended = attended
            (pacing_of(self.game).arrive if attended else pacing_of(self.game).leave)(self)

    @property
    def kind(self) -> str:
        """Which board draws this table."""
        return self.game.rules.front_end.name

    @property
    def save(self) -> Path | None:
        """Where the game autosaves, or did until another took the file."""
        self._save = self.session.autosave or self._save
        return self._save

    def keep(self) -> None:
        """Have the game autosave, if it does not."""
        if not self.save:
            resuming.keep(self.game, file_stem(self.game.rules))

    @property
    def has_secrets(self) -> bool:
        """Whether a seat in this game has had anything to hide from the others."""
        session = self.session
        with session.lock:
            game, version, found = self._secrets
            if game != session.register.id or not (found or version == session.version):
                try:
                    found = has_secrets(session)
                except Exception:  # A game's own code has failed, so there is no telling.
                    found = True
                self._secrets = session.register.id, session.version, found
            return found and not session.now.outcome

    def board(self, seat: str | None) -> Snapshot | None:
        """What a seat, or the public, sees. None if the game's own code fails to draw it."""
        if seat is None and self._public and self._public[0] == self.session.version:
            return self._public[1]
        version = self.session.version
        try:
            shown = snapshot(self.game, seat)
        except Exception:  # The teacher sees why on opening the table.
            return None
        if seat is None and not shown["clock"]:
            shown["log"] = []
            self._public = version, shown
        return shown

    def draw_ahead(self) -> None:
        """Have the public board ready. One with a clock is not kept, since its time would be wrong."""
        if self.game.time_left is None:
            self.board(None)

    def is_open(self, seat: str) -> bool:
        """Whether nobody has played a seat yet, so that its secrets are nobody else's."""
        return seat not in self.session.bots and all(past.seat != seat for past in self.session.now.path())

    def seat(self, holders: Mapping[str, Sequence[Player]], known: People) -> None:
        """Tell the game who holds its seats from now on. `known` are all who have joined the room."""
        session, self.listing = self.session, None
        with session.lock:
            register = session.register
            self.seated_for = register.id, bool(session.now.outcome)
            before = dict(register.people), dict(register.seated), dict(session.names)
            credits = [step.credit for step in (*session.steps, *session.undone)]
            on_screen = {who for credit in credits for who in credit.by if who not in known}
            for seat in session.names:
                stay = tuple(who for who in register.seated.get(seat, ()) if who in on_screen)
                register.seated[seat] = tuple(one.id for one in holders.get(seat, ())) or stay
                register.people |= {one.id: one.name for one in holders.get(seat, ())}
            seatings = [register.seated, *{id(one.seating): one.seating for one in credits}.values()]
            mentioned = {who for seating in seatings for ids in seating.values() for who in ids}
            register.people = {who: name for who, name in register.people.items() if who in mentioned}
            if not session.now.outcome:  # A finished game goes on showing who played it.
                self._label(holders, known)
            if before != (register.people, register.seated, session.names):
                session.touch()

    def _label(self, holders: Mapping[str, Sequence[Player]], known: People) -> None:
        """Call each seat after those who hold it, unless the teacher gave it a name such as "Red team"."""
        labels = self.session.names
        ours = [seat for seat in labels if self.added or is_placeholder(seat)]
        for seat in ours:
            if (
                seat in holders
                or known.called(labels[seat])
                or all(map(known.called, names_in(labels[seat])))
            ):
                labels[seat] = placeholder(labels, seat) if self.added else str(seat)
        for seat in filter(holders.__contains__, ours):
            label = label_of([one.name for one in holders[seat]])
            if name_key(label) not in map(name_key, labels.values()):
                labels[seat] = label

    def is_like(self, game: Game) -> bool:
        """Whether this table has a game's rules, words and seats."""
        return self.game.rules == game.rules and self.game.players == game.players


def check_count(count: object) -> None:
    """Check a number of tables."""
    if type(count) is not int or not 1 <= count <= limits.TABLES:
        raise ValueError(f"A room has from 1 to {limits.TABLES} tables, not {count!r:.20}.")


def another(like: Game, number: int) -> Table:
    """A table with a game's rules and seats, and a fresh seed. It autosaves if that game does."""
    names = {seat: f"Player {place}" for place, seat in enumerate(like.players, 1)}
    game = starting.dealt_again(like, like.rules, chance="auto", names=names)
    if path := session_of(like).autosave:
        path = free_name(path.with_stem(f"{path.stem}-table-{number}"), autosave.held)
        game = resuming.resume_or_keep(game, path, any_seed=False)
    if store := following.store_of(session_of(like)):
        following.follow(session_of(game), store)
    return Table(game, added=True)


def reopened(saved: Sequence[tuple[Path | None, KeptTable]], given: Game, first: int = 1) -> list[Table]:
    """The tables in a room's file, of which `given` may be one. A table whose save is lost is dealt again."""
    tables = []
    for number, (save, entry) in enumerate(saved, first):
        if save and save == session_of(given).autosave:
            tables.append(Table(given, entry.added, entry.halted))
            continue
        try:
            if not (save and save.exists()):
                raise ValueError("Its save has gone.")
            rules = type(given.rules) if entry.rules == type(given.rules).__name__ else None
            table = Table(resuming.resume(save, rules), entry.added, entry.halted)
        except ValueError as error:
            table = another(given, number)
            session_of(given).notify(f"table {number}", f"Table {number} has a new deal. {error}", "error")
        if table.added and not table.is_like(given):  # The cell has been given other words since.
            table.close()
            table = another(given, number)
        tables.append(table)
    return tables
