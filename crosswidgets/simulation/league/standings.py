"""What a tournament returns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from statistics import fmean
from typing import Any

from ...core.engine import Engine, Moment
from ...core.moves import Move, listed
from ...core.rules import call_of
from ...play.game import Game
from ...play.session import Session, Step
from .. import charts
from ..intervals import Estimate
from ..results import NO_GAMES, Exportable
from ..table import UNFINISHED, Row
from . import scoring, showing
from .matches import Setting, Stop, repeat
from .ratings import ratings
from .records import Fault
from .scoring import DRAW, FORFEIT, LOSS, POINTS, WIN, Played

NO_SANDBOX = "Entries ran with all your rights on this computer: this is no sandbox."
NO_PROCESSES = "This Python has no processes, so the entries shared yours, and were timed loosely."
LONGEST_NAME = 36


class Standings(Exportable):
    """A tournament's result. In a cell it shows the standings, a cross table and each entry's first fault.

    `rows` has a dict for each entry, the best first, and `games` has one for each game.
    `cross[a][b]` is the share of the points that a took from b.
    """

    def __init__(
        self, setting: Setting, played: Sequence[Played], planned: int, apart: bool, left_out: Sequence[str]
    ) -> None:
        self._setting, self._planned, self._apart, self._left_out = setting, planned, apart, left_out
        self._played = {game.number: game for game in played}
        self._seats, self._names = setting.pitch.players, [entry.name for entry in setting.entries]
        self._shared = scoring.is_shared(self._seats, played)
        self._faults: dict[str, tuple[int, Fault]] = {}
        self._counts: dict[str, Counter[str]] = {name: Counter() for name in self._names}
        self.games = [self._count(game) for game in played]
        bouts = list(scoring.bouts(self._seats, played, self._shared))
        points: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for _, first, second, won in bouts:
            points[self._names[first]][self._names[second]].append(won)
            points[self._names[second]][self._names[first]].append(1 - won)
        rated = zip(self._names, ratings(len(self._names), bouts), strict=True)
        rows = [self._row(name, rating, points[name].values()) for name, rating in rated if played]
        rows.sort(key=lambda row: (-row["rating"], row["forfeits"]))
        order, names = [row["rating"] for row in rows], [row["name"] for row in rows]
        self.rows = [{"rank": order.index(row["rating"]) + 1, **row} for row in rows]
        self.cross = {a: {b: fmean(points[a][b]) for b in names if b in points[a]} for a in names}

    def _count(self, game: Played) -> Row:
        """Add a game to its entries' counts, and return its row."""
        record, names = game.record, [self._names[entry] for entry in game.fixture.entries]
        assert record.ending
        results = scoring.results(self._seats, game, self._shared)
        for name, result in zip(names, results, strict=False):
            self._counts[name][result] += 1
        faults = {names[self._seats.index(seat)]: fault for seat, fault in record.faults.items()}
        for name, fault in faults.items():
            self._faults.setdefault(name, (game.number, fault))
        return {
            "game": game.number,
            "deal": game.fixture.deal,
            "seats": names,
            "reason": "forfeit" if self._decided_at(game) is not None else record.ending.reason,
            "winners": [name for name, result in zip(names, results, strict=False) if result == WIN],
            "forfeits": {name: str(fault) for name, fault in faults.items()},
        }

    def _row(self, name: str, rating: Estimate, bouts: Iterable[list[float]]) -> Row:
        count, (game, fault) = self._counts[name], self._faults.get(name, (None, Fault("", "")))
        # Seats that play together may never win, so their points come from comparing the tables.
        points = list(chain(*bouts)) if self._shared else [POINTS[result] for result in count.elements()]
        return {
            "name": name,
            "rating": round(rating.value),
            "low": round(rating.low),
            "high": round(rating.high),
            "mark": round(100 * fmean(points or [0]), 1),
            "games": count.total(),
            "wins": count[WIN],
            "draws": count[DRAW],
            "losses": count[LOSS],
            "forfeits": count[FORFEIT],
            "fault": fault.reason,
            "line": fault.line,
            "fault_game": game,
        }

    def _decided_at(self, game: Played) -> int | None:
        """After how many moves forfeits had left nobody to play against, if they did."""
        times = sorted(fault.after for fault in game.record.faults.values())
        rivals = max(1, len(self._seats) - 1)
        return times[rivals - 1] if len(times) >= rivals else None

    def game(self, number: int) -> Game:
        """A game, with no entry's code run. One that forfeits decided stops at the last."""
        if isinstance(number, bool) or number not in self._played:
            raise ValueError(f"There is no game {number!r}. Give the 'game' of a row in .games.")
        played, pitch = self._played[number], self._setting.pitch
        last_fault = max((fault.after for fault in played.record.faults.values()), default=0)
        script = iter(played.record.moves[: None if self._decided_at(played) is None else last_fault])

        def turn(engine: Engine, moment: Moment, seat: str) -> tuple[Moment, Move]:
            if recorded := next(script, None):
                return repeat(engine, moment, seat, recorded)
            raise Stop

        steps: list[Step] = []
        engine = pitch.play_by(turn, played.fixture.deal, steps)[0]
        names = dict(zip(self._seats, self._seat_names(played), strict=True))
        session = Session(engine, steps, position=pitch.position, names=names)
        for seat, fault in played.record.faults.items():
            session.notify(f"forfeit {seat}", f"{names[seat]} forfeited. {fault}")
        return Game(session)

    def _seat_names(self, game: Played) -> list[str]:
        names = [" ".join(self._names[entry].split())[:LONGEST_NAME] for entry in game.fixture.entries]
        return [name if names.count(name) == 1 else f"{name} {n}" for n, name in enumerate(names, 1)]

    def _title(self) -> str:
        count = f"{len(self.games):,} games"
        if len(self.games) < self._planned:
            count = f"{len(self.games):,} of {self._planned:,} games (interrupted, so not balanced)"
        rules = call_of(self._setting.pitch.rules, private=True)
        return f"{rules}, {len(self._names)} entries: {count}"

    def _notes(self) -> list[str]:
        endings = [(number, game.record.ending) for number, game in self._played.items()]
        errors = [(number, ending.error) for number, ending in endings if ending and ending.error]
        cut_off = sum(row["reason"] == UNFINISHED.reason for row in self.games)
        notes = [
            "Where two intervals overlap much, the order may be luck. A mark is the share of the points.",
            "To see a game on a board, give its number to .game().",
        ]
        if self._left_out:
            notes.insert(0, f"Not entered, since only .py files are: {listed(self._left_out, most=30)}.")
        if self._shared:
            notes.append("The seats play together, so entries are rated by their results on the same deals.")
        if cut_off:
            fared = "nobody won them" if self._shared else "count as draws"
            notes.append(f"{cut_off:,} games were cut off at max_moves, and {fared}.")
        if errors:
            number, error = errors[0]
            notes.append(
                f"The rules failed in {len(errors):,} games, which do not count. Game {number}: {error}"
            )
        return [*notes, NO_SANDBOX if self._apart else f"{NO_PROCESSES} {NO_SANDBOX}"]

    def _summary(self) -> tuple[str, list[tuple[str, ...]]]:
        counts = ("games", "wins", "draws", "losses", "forfeits")
        rows: list[tuple[str, ...]] = [
            ("", "Entry", "Rating", "95% interval", "Mark", *map(str.title, counts))
        ]
        for row in self.rows:
            figures = (row["rating"], f"{row['low']} to {row['high']}", f"{row['mark']:.0f}%")
            rows.append(tuple(map(str, (row["rank"], row["name"], *figures, *(row[key] for key in counts)))))
        return self._title(), rows

    def _first_faults(self) -> list[tuple[str, ...]]:
        faults = [
            (row["name"], *self._faults[row["name"]]) for row in self.rows if row["name"] in self._faults
        ]
        return [(name, str(game), fault.reason, fault.line) for name, game, fault in faults]

    def __repr__(self) -> str:
        if not self.rows:
            return NO_GAMES
        faults = [
            f"{name}, first in game {game}: {reason}\n    {line}".rstrip()
            for name, game, reason, line in self._first_faults()
        ]
        cross = charts.text_table(showing.CROSS, showing.cross_rows(self.cross))
        parts = [charts.text_table(*self._summary()), "\n".join(faults), cross, "\n".join(self._notes())]
        return "\n\n".join(filter(None, parts))

    def _repr_html_(self) -> str:
        if not self.rows:
            return NO_GAMES
        spans: list[Any] = [(row["low"], row["rating"], row["high"]) for row in self.rows]
        return showing.page(*self._summary(), spans, self._first_faults(), self.cross, self._notes())
