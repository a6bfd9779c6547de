"""The live side of a `Room`: its tables, its people, its file, and keeping every screen up to date.

Only the room's own thread may call these methods, except where one says otherwise.
"""

import contextlib
import secrets
import time
from collections.abc import Callable, Sequence

from ..core.engine import Engine
from ..core.moves import IllegalMove
from ..play.game import Game, session_of
from ..play.session import Change, Session
from ..protocol.shown import Overview, RoomTable
from ..screens.tickets import redeem
from . import network, records, server
from .people import Phone, Place, Player, Request
from .polls import Questions
from .protocol import Refused, player_name
from .results import Played
from .tables import Table, another, check_count

BEAT = 0.15
"""Seconds between updates of what shows the whole room, for every ten tables."""
PULSE = 30.0


class Venue:
    """It outlives the `Room` objects and boards that show it, so running a cell again loses nothing."""

    def __init__(
        self,
        record: records.Record,
        listen: Callable[["Venue", str, int], server.Listener],
        describe: Callable[["Venue"], Overview | None],
        keep_awake: Callable[[], None],
    ) -> None:
        self.code: str = record.get("code") or records.new_code()
        self.key, self.proof = secrets.token_hex(16), secrets.token_hex(16)
        self.tables: list[Table] = []
        self.players = [
            Player(name, token_hash, admitted, place and Place(*place))
            for name, token_hash, admitted, place in record.get("players", ())
        ]
        self.requests = {one: Request("join", one.name) for one in self.players if not one.admitted}
        self.phones: dict[Phone, None] = {}  # A set that keeps its order.
        self.locked: bool = record.get("locked", False)
        self.approve: bool = record.get("approve", False)
        self.paused: bool = record.get("paused", False)
        self.lan_chosen: str | None = record.get("lan")
        """The address that the teacher switched on by its button."""
        self.relay: str | None = None
        """Jupyter's base URL, once a browser has found that the relay there reaches this room."""
        self.addresses: list[str] = []
        self.thread = server.RoomThread()
        self.questions = Questions(self.thread, self.changed)
        self.questions_only = False
        """A lesson's room has no seats."""
        self.finished: dict[Engine, Played] = {}
        self.trouble = ""
        self.closed = False
        self.overview: Overview | None = None
        """What the teacher's boards show. It is replaced whole, so any thread may read it."""
        self.observers: list[Callable[[], object]] = []
        self.hosts: set[object] = set()
        """The teacher's boards that are open in a browser."""
        self.lobby: list[RoomTable] | None = None
        self.local: server.Listener | None = None
        self.lan: server.Listener | None = None
        self._ports: dict[str, int] = {name: record.get(name, 0) for name in ("port", "lan_port")}
        self._listen, self._describe, self._keep_awake = listen, describe, keep_awake
        self._pulsed_at = self._refreshed_at = -PULSE
        self._refresh_due = self._everyone_due = False

    # Opening and closing.

    def open(self, tables: Sequence[Table]) -> None:
        """Listen on loopback, and on the network only if the teacher had switched that on."""
        self.local = self._listen(self, server.LOOPBACK, self._ports["port"])
        self._ports["port"] = self.local.port
        self.set_tables(tables)
        if self.lan_chosen:
            with contextlib.suppress(ValueError):  # Off the network now: the panel offers the button again.
                self.set_lan(True)
        self._renew()

    def _renew(self) -> None:
        self._save()
        self.thread.loop.call_later(records.LIFETIME / 12, self._renew)

    def set_lan(self, wanted: bool | str) -> None:
        """Listen on the local network too: at the likeliest address or a given one. False stops it."""
        address = (
            network.choose(wanted, self.lan.address if self.lan else self.lan_chosen) if wanted else None
        )
        self.addresses = network.lan_addresses() if address else []
        if self.lan and self.lan.address != address:
            self._stop_listening(self.lan)
            self.lan = None
        if address and not self.lan:
            try:
                self.lan = self._listen(self, address, self._ports["lan_port"])
            except OSError as error:
                raise ValueError(f"The room cannot listen on {address}: {error.strerror}.") from None
            self._ports["lan_port"] = self.lan.port
        self.changed()

    def _stop_listening(self, listener: server.Listener) -> None:
        listener.shut()
        for phone in [phone for phone in self.phones if phone.address == listener.address]:
            phone.drop(server.BUSY)

    def close(self) -> None:
        """Send everyone away, and forget the code and the tokens."""
        self.closed = True
        records.remove(self.code)
        self.questions.follow(None)
        for phone in list(self.phones):
            phone.dismiss()
        for listener in filter(None, (self.local, self.lan)):
            self._stop_listening(listener)
        for table in self.tables:
            table.close()
        self.tell_observers()

    @property
    def url(self) -> str:
        """The best address that is known. Any thread may read it."""
        listener = self.lan or self.local
        assert listener
        if self.relay and not self.lan:
            return f"{self.relay}crosswidgets/{self.code}"
        return f"http://{listener.address}:{listener.port}/{self.code}"

    @property
    def kind(self) -> str:
        """The game whose board a phone loads first."""
        return self.tables[0].kind

    # Tables.

    def set_tables(self, tables: Sequence[Table]) -> None:
        """Everyone keeps their place, if the table of that number still has their seat."""
        for table in self.tables:
            if table not in tables:
                table.close()
        new = [table for table in tables if table not in self.tables]
        self.tables = list(tables)
        for number, table in enumerate(self.tables, 1):
            if table in new or table.number != number:
                table.open(number, self._game_changed)
            if table in new and self.paused:
                table.game.pause()
        for player in self.players:
            if player.place and not self.exists(player.place):
                player.place = None
            elif (
                player.place and (table := self.table(player.place)) in new and not table.session.now.outcome
            ):
                self.label(player.place)
        self.changed()

    def play_instead(self, games: Sequence[Game]) -> None:
        """Take new games. Added tables follow the first, but one that is like it plays on to its end."""
        tables = [next((old for old in self.tables if old.game is game), Table(game)) for game in games]
        for old in self.tables[len(games) :]:
            if old.added and old not in tables:
                keep = old.is_like(games[0]) and not old.session.now.outcome
                tables.append(old if keep else another(games[0], len(tables) + 1))
        self.set_tables(tables)

    def set_count(self, count: int) -> None:
        """Add tables like the first, or take the last ones away."""
        check_count(count)
        for table in self.tables[count:]:
            if not table.session.now.outcome and table.session.played_by_people:
                raise ValueError(f"Table {table.number} is still playing. End its game first.")
        more = [another(self.tables[0].game, number) for number in range(len(self.tables) + 1, count + 1)]
        self.set_tables([*self.tables[:count], *more])

    def table(self, place: Place) -> Table:
        """The table of a place."""
        return self.tables[place.table - 1]

    def exists(self, place: Place) -> bool:
        """Whether there is such a seat."""
        return 1 <= place.table <= len(self.tables) and place.seat in self.table(place).game.players

    # People.

    def holders(self, place: Place) -> list[Player]:
        """Those who share a seat."""
        return [player for player in self.players if player.place == place]

    def free_name(self, typed: str, owner: Player | None = None) -> str:
        """Check a name that is to be somebody's."""
        name = player_name(typed)
        if any(other.name.casefold() == name.casefold() for other in self.players if other is not owner):
            raise Refused("Someone has that name already. Add an initial.")
        return name

    def seat(self, player: Player, place: Place | None) -> None:
        """Put a player in a seat, beside anyone who is there and in place of a bot; or with None in none."""
        left, player.place = player.place, place
        player.note, player.refused = "", None
        self.requests.pop(player, None)
        for changed in filter(None, (left, place)):
            self.label(changed)
        if place and place.seat in self.table(place).game.bots:
            self.table(place).game.set_bot(place.seat, None)

    def label(self, place: Place) -> None:
        """Call a seat after those who hold it."""
        if self.exists(place):
            self.table(place).label(place.seat, [player.name for player in self.holders(place)])

    def remove(self, player: Player, note: str) -> None:
        """Take away a player's seat and token."""
        self.seat(player, None)
        self.players.remove(player)
        if poll := self.questions.current:
            poll.votes.pop(player, None)
        for phone in player.phones:
            phone.player, phone.note = None, note

    # Keeping up.

    def changed(self) -> None:
        """Call this after a change to the room itself, as against one of its games."""
        self._save()
        self._everyone_due = True
        self.refresh_soon()

    def _save(self) -> None:
        if self.closed:
            return
        tables = [
            {"save": table.save, "added": table.added, "class": type(table.game.rules).__name__}
            for table in self.tables
        ]
        record = {
            **{name: getattr(self, name) for name in ("code", "key", "proof", "kind", "locked", "approve")},
            **self._ports,
            "paused": self.paused,
            "lan": self.lan_chosen,
            "tables": tables,
            "players": [(one.name, one.token_hash, one.admitted, one.place) for one in self.players],
        }
        try:
            records.write(record)
            self.trouble = ""
        except OSError as error:
            self.trouble = (
                f"The room's file cannot be written ({error.strerror}), so a restart loses the seats."
            )

    def _game_changed(self, table: Table, change: Change) -> None:
        """Called on whichever thread moved."""
        played = self.finished.get(change.engine)
        if not change.ended:
            self.finished.pop(change.engine, None)
        elif not played or session_of(played.game).now is not change.ended.now:
            self.finished[change.engine] = Played.at(table, list(self.players), Game(change.ended))
        self.thread.soon(lambda: self._publish(table))

    def _publish(self, table: Table) -> None:
        for player in self.players:
            if player.place and player.place.table == table.number:
                if self.exists(player.place):
                    self._drop_stale(player, self.table(player.place).session)
                else:  # A save with other seats was opened at this table.
                    self.seat(player, None)
                    self.changed()
                for phone in list(player.phones):
                    phone.push()
        self.refresh_soon()

    def _drop_stale(self, player: Player, session: Session) -> None:
        """Take back a word that waits for the teacher, once its move is no longer on offer."""

        def stale(request: Request | None) -> bool:
            try:
                with session.lock:
                    return bool(request and request.move and not redeem(session, request.move.prompt))
            except IllegalMove:
                return True

        if stale(player.refused):
            player.refused = None
        if stale(self.requests.get(player)):
            player.note = f"The game moved on, so “{self.requests.pop(player).text}” was not played."

    def refresh_soon(self) -> None:
        """Bring the lobby, the second screens and the teacher's boards up to date, at most once a BEAT."""
        self.lobby = None
        if not self._refresh_due:
            self._refresh_due = True
            beat = BEAT * max(1, len(self.tables) / 10)
            wait = max(0, self._refreshed_at + beat - time.monotonic())
            self.thread.loop.call_later(wait, self._draw_ahead)

    def _draw_ahead(self, done: int = 0) -> None:
        """Draw the public boards one to a turn of the loop, so that a move never waits for all of them."""
        if done < len(self.tables) and (self.observers or any(phone.watching for phone in self.phones)):
            self.tables[done].draw_ahead()
            self.thread.loop.call_soon(self._draw_ahead, done + 1)
        else:
            self._refresh()

    def _refresh(self) -> None:
        everyone, self._everyone_due, self._refresh_due = self._everyone_due, False, False
        self._refreshed_at = time.monotonic()
        self._take_attendance()
        for phone in list(self.phones):
            if everyone or not (phone.player and phone.player.place):
                phone.push()
        if self.observers:
            self.tell_observers()

    def host(self, board: object, present: bool) -> None:
        """One of the teacher's boards has opened or closed."""
        if present != (board in self.hosts):
            self.hosts ^= {board}
            self.refresh_soon()

    def _take_attendance(self) -> None:
        all_shown = bool(self.hosts) or any(phone.watching for phone in self.phones)
        seated = {player.place.table for player in self.players if player.place and player.phones}
        for table in () if self.closed else self.tables:
            table.attend(all_shown or table.number in seated)

    def tell_observers(self) -> None:
        """Hand the teacher's boards a fresh overview."""
        self.overview = self._describe(self)
        for observer in list(self.observers):
            observer()

    def pulse(self) -> None:
        """Binder stops a kernel that sends nothing to Jupyter, and phones' moves do not pass through it."""
        if time.monotonic() - self._pulsed_at > PULSE:
            self._pulsed_at = time.monotonic()
            self._keep_awake()
