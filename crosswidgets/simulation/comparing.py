"""`compare`: two sets of rules or bots, on the same deals and rolls."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

from ..core.blame import without_our_frames
from ..core.bots import bot_name
from ..core.rules import Rules, call_of
from . import charts, intervals
from .intervals import Estimate
from .results import Exportable, Question, Results, check_reason, cut_off, defaults, finished
from .running import PATIENCE, run
from .table import Measure, Table


@without_our_frames
def compare(
    rules: Rules,
    other: Rules,
    players: int | Iterable[str],
    games: int | None = None,
    seed: int | str = 0,
    bots: object = None,
    max_moves: int = 2000,
    *,
    other_bots: object = None,
    position: Mapping[str, Any] | None = None,
    measure: Measure | None = None,
    executor: Executor | None = None,
    seconds: float = PATIENCE,
) -> "Comparison":
    """Play each seed twice: A under `rules` with `bots`, and B under `other` with `other_bots`.

    Whoever `other_bots` leaves out plays as in A. To compare bots alone, give the same rules twice.
    """
    bots, games = defaults(rules, bots, games)
    a = Table(rules, players, seed, bots, max_moves, position, measure)
    changed = bots if other_bots is None else other_bots
    b = Table(other, a.players, a.seed, changed, max_moves, position, measure, usual_bots=bots)
    pairs = run([a, b], games, executor, seconds)
    return Comparison(
        Results(a, [row for row, _ in pairs], games), Results(b, [row for _, row in pairs], games)
    )


class Comparison(Exportable):
    """The results `a` and `b`. Its own estimates are of the change from A to B, pair by pair."""

    def __init__(self, a: Results, b: Results) -> None:
        self.a, self.b = a, b
        self.rows = [{"variant": name, **row} for name, side in (("A", a), ("B", b)) for row in side.rows]

    def wins(self, who: str) -> Estimate:
        """The change in the share of games that a seat, or a side, won, where both games were finished."""
        before, after = finished(self.a._won(who), self.b._won(who), warn=True)
        return intervals.change_in_share(before, after)

    def share(self, question: Question) -> Estimate:
        """The change in the share of games that ended for a reason, or for whose row a function is true."""
        check_reason(question, self.a, self.b)
        return intervals.change_in_share(self.a._hits(question), self.b._hits(question))

    def mean(self, question: Question) -> Estimate:
        """The change in the mean of a column, or of a function of each row."""
        pairs = zip(self.a._values(question), self.b._values(question), strict=True)
        return intervals.mean([new - old for old, new in pairs])

    def _shares(self) -> list[tuple[str, list[bool], list[bool]]]:
        reasons = {row["reason"] for row in self.rows}
        before, after = self.a._shares(reasons), self.b._shares(reasons)
        both = {label: finished(hits, after[label]) for label, hits in before.items() if label in after}
        return [(label, old, new) for label, (old, new) in both.items() if old]

    def _summary(self) -> tuple[str, list[tuple[str, ...]]]:
        rows: list[tuple[str, ...]] = [("", "A", "B", "B - A", "95% interval")]
        for label, before, after in self._shares():
            change, low, high = (f"{100 * x:+.1f}" for x in intervals.change_in_share(before, after))
            shares = (f"{intervals.share(hits).value:.1%}" for hits in (before, after))
            rows.append((label, *shares, f"{change} points", f"{low} to {high}"))
        in_both = [column for column in self.a._numeric if column in self.b._numeric]
        for column in in_both:
            change, low, high = (f"{x:+.2f}" for x in self.mean(column))
            means = (f"{side.mean(column).value:.2f}" for side in (self.a, self.b))
            rows.append((f"mean {column}", *means, change, f"{low} to {high}"))
        a, b = _described(self.a._table), _described(self.b._table)
        return f"A is {a}. B is {b}. Each played {self.a._count()}.{cut_off(self.a, self.b)}", rows

    def _chart(self) -> str:
        bars = [
            (f"{label} ({name})", intervals.share(hits))
            for label, *both in self._shares()
            for name, hits in zip("AB", both, strict=True)
        ]
        return charts.chart(bars, paired=True)


def _described(table: Table) -> str:
    names: dict[str, str] = {}
    for lineup in table.lineups:
        names |= {holder: bot_name(bot) for holder, bot in lineup.items() if holder not in names}
    usual = {names.get(seat, "random") for seat in table.players}
    rest = usual.pop() if len(usual) == 1 else None if names.keys() >= {*table.players} else "random"
    parts = [f"{holder}: {name}" for holder, name in names.items() if name != rest]
    if rest and not (table.sides and all(names.get(side, rest) != rest for side in table.sides)):
        parts.append(f"{'otherwise ' * bool(parts)}{rest} bots")
    return f"{call_of(table.rules, private=True)} with {', '.join(parts)}"
