"""The class's results, as rows for a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..play.game import Game, session_of
from ..screens import host
from .people import Place, Player
from .tables import Table

Rows = list[list[object]]


class Played(NamedTuple):
    """A game and who sat at it. It is a copy, so a rematch or a change of seats cannot alter it."""

    table: int
    game: Game
    holders: dict[str, list[str]]

    @classmethod
    def at(cls, table: Table, players: Sequence[Player], game: Game) -> "Played":
        """A copy of a table's game, with those who sit there now."""
        holders = {
            seat: [player.name for player in players if player.place == Place(table.number, seat)]
            for seat in game.players
        }
        return cls(table.number, game, holders)


def rows(games: Iterable[Played], names: bool, details: bool) -> Rows:
    """A row for each student in each game, or with `details` each finished game's own table."""
    result: Rows = []
    headings: list[object] = []
    counts: dict[int, int] = {}
    for played in sorted(games, key=lambda played: played.table):
        counts[played.table] = counts.get(played.table, 0) + 1
        if details and not played.game.outcome:
            continue
        played = played if names else _nameless(played)
        first, *rest = host.results(played.game) if details else _scores(played)
        if first != headings:  # Different games have different columns.
            result.append(["Table", "Game", *(headings := first)])
        result += [[played.table, counts[played.table], *row] for row in rest]
    if not result:
        raise ValueError("No table has finished. The details show secrets, so end the games first.")
    return result


def _nameless(played: Played) -> Played:
    labels = {seat: f"Player {number}" for number, seat in enumerate(played.game.players, 1)}
    game = Game(session_of(played.game).fork(names=labels))
    return Played(played.table, game, {seat: [""] * len(names) for seat, names in played.holders.items()})


def _scores(played: Played) -> Rows:
    game, outcome = played.game, played.game.outcome
    result: Rows = [["Seat", "Name", "Played by", "Ending", "Won", "Score", "Moves"]]
    made = [session_of(game).moments(step)[0].seat for step in range(1, game.step + 1)]
    for number, (seat, label) in enumerate(game.names.items(), 1):
        ending: list[object] = ["unfinished", "", ""]
        if outcome:
            won = "yes" if seat in outcome.winners else "no"
            ending = [outcome.reason.replace("_", " "), won, outcome.scores.get(seat, "")]
        who = "bot" if seat in game.bots else "person"
        result += [
            [number, name or label, who, *ending, made.count(seat)] for name in played.holders[seat] or [""]
        ]
    return result
