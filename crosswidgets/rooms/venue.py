"""The live side of a `Room`: its tables, its people, its file, and keeping every screen up to date.

Only the room's own thread may call these methods, except where one says otherwise.
"""

import contextlib
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..classbook import following
from ..classbook.store import Store
from ..core.moves import IllegalMove, listed
from ..play.game import Game
from ..play.results import Results
from ..play.session import Session
from ..protocol.shown import Overview
from ..screens.tickets import redeem
from . import network, records, server
from .keeping import RoomFile
from .people import People, Phone, Place, Player, Request
from .polls import Questions
from .tables import Table, another, check_count

BEAT = 0.15
"""Seconds between updates of what shows the whole room, for every ten tables."""
PULSE = 30.0


class Venue:
    """It outlives the `Room` objects and boards that show it, so running a cell again loses nothing."""

    def __init__(
        self,
        file: RoomFile,
        record: records.Record,
        listen: Callable[["Venue", str, int], server.Listener],
        describe: Callable[["Venue"], Overview | None],
        write: Callable[["Venue"], None],
        keep_awake: Callable[[], None],
    ) -> None:
        self.file, self.id, kept = file, file.kept.id, file.kept
        self.code: str = record.get("code") or records.new_code()
        self.key, self.proof = secrets.token_hex(16), secrets.token_hex(16)
        self.tables: list[Table] = []
        self.played: dict[str, Results] = {}
        """The results of every game that has been at a table, by its id."""
        self.people = People(kept.people)
        """The name of each player, and of each who has left a move or an answer behind, by id."""
        self.players: dict[str, Player] = {}
        """By id, in the order in which they joined."""
        self.expired: list[Player] = []
        """Those who came back from the room's file with no token, and have not been let go."""
        self.seated: defaultdict[int, list[Player]] = defaultdict(list)
        """Those at each table, by its number. Any who share a seat are in the order in which they joined."""
        self.requests: dict[Player, Request] = {}
        self.phones: dict[Phone, None] = {}  # A set that keeps its order.
        self.locked, self.approve, self.check_seats = kept.locked, kept.approve, kept.check_seats
        self.wary: bool = record.get("wary", False)
        """Someone has been removed, and could come back under any name. So newcomers wait at the door."""
        self.lan_chosen: str | None = record.get("lan")
        """The address that the teacher switched on by its button."""
        self.relay: str | None = None
        """Jupyter's base URL, once a browser has found that the relay there reaches this room."""
        self.addresses: list[str] = []
        self.thread = server.RoomThread()
        self.questions = Questions(self.thread, self.changed, self._with_tokens)
        self.questions_only = bool(kept.lesson)
        """A lesson's room has no seats."""
        self.troubles: dict[str, str] = {}
        self.closed = False
        self.overview: Overview | None = None
        """What the teacher's boards show. It is replaced whole, so any thread may read it."""
        self.observers: list[Callable[[], object]] = []
        self.hosts: set[object] = set()
        """The teacher's boards that are open in a browser."""
        self.local: server.Listener | None = None
        self.lan: server.Listener | None = None
        self._ports: dict[str, int] = {name: record.get(name, 0) for name in ("port", "lan_port")}
        self._address: records.Record = {}
        self._listen, self._describe, self._write, self._keep_awake = listen, describe, write, keep_awake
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
        self._address = {}
        self.save()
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
        self.file.kept.closed = True
        self.save()
        self.closed = True
        self.file.release()
        records.remove(self.code)
        for phone in list(self.phones):
            phone.dismiss()
        for listener in filter(None, (self.local, self.lan)):
            self._stop_listening(listener)
        for table in self.tables:
            table.close()
        self.tell_observers()

    def call(self, job: Callable[[], server.Result]) -> server.Result:
        """From any thread: do something that a closed room can do too, such as giving its results."""
        return job() if self.closed else self.thread.call(job)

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

    @property
    def store(self) -> Store | None:
        """The book of the class that is in the room."""
        return following.store_of(self.tables[0].session)

    # Tables.

    def set_tables(self, tables: Sequence[Table]) -> None:
        """Everyone keeps their place, if the table of that number still has their seat."""
        for table in self.tables:
            if table not in tables:
                table.close()
        new = [table for table in tables if table not in self.tables]
        halted = bool(self.tables) and all(table.paused for table in self.tables)
        self.tables = list(tables)
        for number, table in enumerate(self.tables, 1):
            if table in new or table.number != number:
                table.open(self.id, number, self.played, partial(self._game_changed, table))
            if table in new and (table.halted or halted):
                table.halt(True)
        self.seated.clear()
        for player in self.players.values():
            if player.place and self.exists(player.place):
                self.seated[player.place.table].append(player)
            else:
                player.place = None
        for table in self.tables:
            self._seat_at(table)
        self.changed()

    def play_instead(self, games: Sequence[Game]) -> None:
        """Take new games. Added tables follow the first, but one that is like it plays on to its end."""
        tables = [next((old for old in self.tables if old.game is game), Table(game)) for game in games]
        for old in self.tables[len(games) :]:
            if old.added and old not in tables:
                keep = old.is_like(games[0]) and not old.session.now.outcome
                tables.append(old if keep else another(games[0], len(tables) + 1))
        self.set_tables(tables)

    def set_count(self, count: int, insist: bool = True) -> None:
        """Add tables like the first, or take the last ones away. One in play stays, and the panel says so."""
        check_count(count)
        playing = [table.number for table in self.tables[count:] if table.in_play]
        self.troubles.pop("count", None)
        if playing:
            are = f"Tables {listed(playing)} are" if playing[1:] else f"Table {playing[0]} is"
            if insist:
                raise ValueError(f"{are} still playing. End each game first.")
            count = playing[-1]
            self.troubles["count"] = f"{are} still playing, so the room keeps {count} tables for now."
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
        return [player for player in self.seated.get(place.table, ()) if player.place == place]

    def called(self, name: str) -> Player | None:
        """The player with this name, or one that looks like it."""
        return next((self.players[who] for who in self.people.called(name) if who in self.players), None)

    def is_trusted(self, player: Player) -> bool:
        """Whether a player is shown the secrets of their seat."""
        return player.seen or not self.check_seats

    def is_held_back(self, player: Player) -> bool:
        """Whether a player sits where there are secrets, and must wait for the teacher to see that."""
        return bool(player.place and not self.is_trusted(player) and self.table(player.place).has_secrets)

    def seat(self, player: Player, place: Place | None, seen: bool = False) -> None:
        """Put a player in a seat, beside anyone who is there and in place of a bot; or with None in none."""
        left, player.place = player.place, place
        if left:
            self.seated[left.table].remove(player)
        if place:
            self.seated[place.table].append(player)
            if self.holders(place)[1:]:
                self.seated[place.table].sort(key=list(self.players.values()).index)
        player.former = None if place else left if self.is_trusted(player) else player.former
        player.seen = seen if place else player.seen
        player.note, player.refused = "", None
        self.requests.pop(player, None)
        for table in dict.fromkeys(
            self.table(one) for one in (left, place) if one and one.table <= len(self.tables)
        ):
            with table.session.lock:
                if place and table is self.table(place) and place.seat in table.session.bots:
                    table.game.set_bot(place.seat, None)
                self._seat_at(table)

    def _seat_at(self, table: Table) -> None:
        holders: dict[str, list[Player]] = {}
        for one in () if self.questions_only else self.seated[table.number]:
            # Yesterday's players may be back for their game, but are not dealt into a new one.
            if one.place and (one.token_hash or table.in_play):
                holders.setdefault(one.place.seat, []).append(one)
        table.seat(holders, self.people)

    def remove(self, player: Player, note: str) -> None:
        """Take away a player's seat and token. What they have done stays in the results."""
        self.seat(player, None)
        del self.players[player.id]
        for phone in player.phones:
            phone.player, phone.note = None, note
        games = [game.people for game in list(self.played.values())]
        games += [table.session.register.people for table in self.tables]
        voted = any(player.id in poll.votes for poll in self.questions.polls)
        if not (voted or any(player.id in people for people in games)):
            self.people.pop(player.id, None)

    def clear_out(self) -> None:
        """Let go of those whose tokens have expired, unless a game in play is waiting for them."""
        expired, self.expired = self.expired, []
        for player in expired:
            if player.token_hash or self.players.get(player.id) is not player:
                continue
            if player.place and self.table(player.place).in_play:
                self.expired.append(player)
            else:
                self.remove(player, "")

    def _with_tokens(self) -> set[str]:
        return {player.id for player in self.players.values() if player.token_hash}

    # Keeping up.

    def changed(self) -> None:
        """Call this after a change to the room itself, as against one of its games."""
        self.save()
        self._everyone_due = True
        for table in self.tables:
            table.listing = None
        self.refresh_soon()

    def save(self) -> None:
        """Write the room's address if that has changed, and its file once there is anything to keep."""
        if self.closed or not self.tables:
            return
        self._save_address()
        with self.minding("file", "A restart would lose the room's seats and answers"):
            if self.file.path or self.players or self.tables[0].save:
                self._write(self)

    def save_player(self, player: Player) -> None:
        """Keep one who has joined or sat down, at a cost that does not grow with the room."""
        if self.file.path and not self.troubles.keys() & {"address", "file"}:
            with contextlib.suppress(OSError):  # Writing it all mends a lost file, or says why it cannot.
                if self._address["tokens"].get(player.id) != player.token_hash:
                    records.add_token(self.code, player.id, player.token_hash)
                    self._address["tokens"][player.id] = player.token_hash
                self.file.add(player, self.requests.get(player))
                return
        self.save()

    def _save_address(self) -> None:
        address = {
            **{name: getattr(self, name) for name in ("code", "key", "proof", "kind", "wary")},
            **self._ports,
            "room": self.id,
            "lan": self.lan_chosen,
            "tokens": {who: player.token_hash for who, player in self.players.items()},
        }
        with self.minding("address", "A restart would lose the room's address"):
            if address != self._address:
                records.write(address)
                self._address = address

    @contextlib.contextmanager
    def minding(self, key: str, cost: str) -> Iterator[None]:
        """Around writing a file. A failure stops no game, and is shown on the panel until it is mended."""
        try:
            yield
        except (OSError, ValueError) as error:
            self.troubles[key] = f"{cost}: {error}"
        else:
            self.troubles.pop(key, None)

    def _game_changed(self, table: Table) -> None:
        """Called on whichever thread moved."""
        self.thread.soon(lambda: self._publish(table))

    def _publish(self, table: Table) -> None:
        if self.closed or table not in self.tables:
            return
        table.listing = None
        resumed = table.halted and not table.game.paused and not table.session.now.outcome
        if resumed or table.seated_for != (table.session.register.id, bool(table.session.now.outcome)):
            table.halted &= not resumed
            self._seat_at(table)
            self.save()
        for player in list(self.seated[table.number]):
            if player.place:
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
            self.save()

    def refresh_soon(self) -> None:
        """Bring the lobby, the second screens and the teacher's boards up to date, at most once a BEAT."""
        if not (self._refresh_due or self.closed):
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
        seated = {player.place.table for player in self.players.values() if player.place and player.phones}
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
