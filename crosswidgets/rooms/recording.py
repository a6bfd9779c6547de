"""A room's results: every game that has been at its tables, and every answer to its questions."""

import copy
from collections.abc import Mapping

from ..classbook import following
from ..classbook.store import Store
from ..play import results, shelf
from ..play.results import Results, Rows
from .people import Player
from .polls import Poll
from .venue import Venue


def rows(venue: Venue, names: bool = True, details: bool = False, questions: bool = False) -> Rows:
    """What `Room.results` returns."""
    if questions or venue.questions_only:
        return results.of_questions(_answers(venue), names)
    return results.of_tables(_games(venue), names, details)


def _games(venue: Venue) -> list[Results]:
    now = {game.id: game for game in (results.results_of(table.session) for table in venue.tables)}
    return [
        *(game for game in list(venue.played.values()) if game.moves and game.id not in now),
        *now.values(),
    ]


def _answers(venue: Venue) -> list[Results]:
    return [poll.results(venue.people) for poll in venue.questions.polls if poll.votes]


def record_in(venue: Venue, store: Store) -> None:
    """Put all that a room has done in a class's book, and all that it goes on to do."""
    store.write([*(game for game in _games(venue) if game.moves), *_answers(venue)])
    for table in venue.tables:
        following.follow(table.session, store)
    venue.changed()


def record_vote(venue: Venue, poll: Poll) -> None:
    """Keep a vote in the room's file, and in its class's book."""
    if venue.store:  # First, since `catch_up` mends a book from the room's file, and not the other way.
        with venue.minding("answers", "The answers are not in the class book yet"):
            venue.store.write([poll.results(venue.people)], venue.file.path, live=True)
    venue.save()


def rename(venue: Venue, who: str, name: str) -> None:
    """Mend a name in all that the room has recorded. An empty one erases."""
    venue.people[who] = name
    for player in [player for player in venue.players.values() if who in (player.id, player.claims)]:
        _rename_player(venue, player, name)
    for poll in () if name else venue.questions.polls:
        poll.votes.pop(who, None)
    venue.save()  # First, so that `catch_up` can finish the job after a crash.
    _mend(venue, {who: name})
    venue.changed()


def _rename_player(venue: Venue, player: Player, name: str) -> None:
    player.name = name
    if not name:
        venue.remove(player, "The teacher has removed you from the room.")


def catch_up(venue: Venue) -> None:
    """Find a reopened room's earlier games, and bring their names and its class's book up to date."""
    for saved in _saves(venue):
        if saved.results.changed >= venue.played.get(saved.results.id, saved.results).changed:
            venue.played[saved.results.id] = copy.copy(saved.results)
    _mend(venue, venue.people)


def _saves(venue: Venue) -> list[shelf.Saved]:
    folders = {path.parent for path in (venue.file.path, *(table.save for table in venue.tables)) if path}
    return [saved for folder in folders for saved in shelf.games_in(folder) if saved.results.room == venue.id]


def _mend(venue: Venue, names: Mapping[str, str]) -> None:
    def differs(game: Results) -> bool:
        return any(names.get(who, name) != name for who, name in game.people.items())

    for table in venue.tables:
        table.session.rename_people(names)
    stale = [game for game in list(venue.played.values()) if differs(game)]
    for game in stale:
        game.people = {who: names.get(who, name) for who, name in game.people.items()}
    with venue.minding("names", "A name is not mended everywhere yet"):
        if store := venue.store:
            ours = [game for game in stale if store.has(game.id)]
            store.write([*ours, *(poll for poll in _answers(venue) if store.has(poll.id))])
        for saved in _saves(venue):
            if differs(saved.results):
                shelf.rename_people(saved.path, names)
