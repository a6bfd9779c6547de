"""From a live room to its file, and back after a restart."""

from collections.abc import Sequence
from dataclasses import replace

from ..protocol import asked
from ..screens.tickets import reissued
from .keeping import KeptPlayer, KeptTable
from .people import Player, Request
from .tables import Table
from .venue import Venue


def write(venue: Venue) -> None:
    """Write a room's file. From now on each of its tables autosaves."""
    kept, questions = venue.file.kept, venue.questions
    for table in () if venue.questions_only else venue.tables:
        table.keep()
    if not venue.file.path:
        venue.file.place(venue.tables[0].save)
    kept.group = venue.tables[0].session.posting.group
    kept.locked, kept.approve, kept.check_seats = venue.locked, venue.approve, venue.check_seats
    kept.tables = [
        KeptTable(table.added, type(table.game.rules).__name__, table.session.register.id, table.paused)
        for table in venue.tables
    ]
    kept.polls, kept.current = questions.polls, questions.current.id if questions.current else ""
    kept.answers = [poll.results({}) for poll in questions.polls if poll.votes]
    venue.file.note_saves([table.save for table in venue.tables])
    kept.people = dict(venue.people)
    kept.players = [KeptPlayer.of(one, venue.requests.get(one)) for one in venue.players.values()]
    venue.file.write()


def restore(venue: Venue, tables: Sequence[Table], tokens: dict[str, str]) -> None:
    """Bring back a room's players, what they were waiting for, and its questions."""
    kept, questions = venue.file.kept, venue.questions

    def still(request: Request | None, player: Player) -> Request | None:
        if not (request and request.move):
            return request
        number = player.place.table if player.place else 0
        if not 0 < number <= min(len(tables), len(kept.tables)):
            return None
        session, move = tables[number - 1].session, request.move
        with session.lock:
            prompt = (
                reissued(session, move.prompt)
                if session.register.id == kept.tables[number - 1].game
                else None
            )
        return replace(request, move=asked.Move(prompt, move.args, move.overrule)) if prompt else None

    for one in {one.id: one for one in kept.players}.values():
        name, token = kept.people.get(one.claims or one.id), tokens.get(one.id, "")
        if name and (one.admitted or token):
            player = Player(name, token, one.admitted, one.place, one.seen, one.former, one.claims, id=one.id)
            venue.players[player.id] = player
            player.refused = still(one.refused, player)
            if request := still(one.request, player):
                venue.requests[player] = request
    venue.expired = [player for player in venue.players.values() if not player.token_hash]
    for poll in kept.polls:
        poll.votes = {who: vote for who, vote in poll.votes.items() if kept.people.get(who)}
    questions.polls, questions.restored = kept.polls, list(kept.polls)
    questions.current = next((poll for poll in kept.polls if poll.id == kept.current), None)
