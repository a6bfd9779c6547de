"""`simulate`, and the results that it returns."""

import inspect
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from numbers import Real
from pathlib import Path
from typing import Any

from ..core.blame import without_our_frames
from ..core.bots import bot_name, is_built_in
from ..core.rules import Rules, call_of
from ..core.shapes import nearest
from ..play.files import write_for_user
from ..play.game import Game
from ..words.export import to_csv
from . import charts, intervals
from .intervals import Estimate
from .running import PATIENCE, run
from .table import UNFINISHED, Measure, Row, Table, checked, counted

Question = str | Callable[[Row], Any]
NO_GAMES = "No game was finished before the interrupt. Run the simulation again."


@without_our_frames
def simulate(
    rules: Rules,
    players: int | Iterable[str],
    games: int | None = None,
    seed: int | str = 0,
    bots: object = None,
    max_moves: int = 2000,
    *,
    position: Mapping[str, Any] | None = None,
    measure: Measure | None = None,
    executor: Executor | None = None,
    seconds: float = PATIENCE,
) -> "Results":
    """Let bots play many games. An interrupt keeps the games that are done.

    `bots` is one name or function for all, a list in seat order, or a dict by seat or by side.
    By default the random bot plays 1,000 `games`, but CrossTalk's and Crosscheck's smart ones play 100.
    `measure(view)` is given each game's last public view, and returns more columns for its row.
    A bot that thinks about one move for more than `seconds` stops the run with a TimeoutError.
    """
    bots, games = defaults(rules, bots, games)
    table = Table(rules, players, seed, bots, max_moves, position, measure)
    return Results(table, [row for (row,) in run([table], games, executor, seconds)], games)


def defaults(rules: Rules, bots: object, games: int | None) -> tuple[object, int]:
    """Who plays, and how many games. A game's own bots are slow, so unasked they play fewer."""
    own = bots is None and checked(rules).simulated_by != "random"
    usual = 100 if own else 1000
    return rules.simulated_by if own else "random" if bots is None else bots, counted(
        "games", usual if games is None else games
    )


class Exportable:
    """Rows that show as a table and a chart, and go to pandas or a spreadsheet."""

    rows: list[Row]
    _summary: Callable[[], tuple[str, list[tuple[str, ...]]]]
    _chart: Callable[[], str]

    def __repr__(self) -> str:
        return charts.text_table(*self._summary()) if self.rows else NO_GAMES

    def _repr_html_(self) -> str:
        return charts.html_table(*self._summary(), self._chart()) if self.rows else NO_GAMES

    def to_pandas(self) -> Any:
        """The rows as a DataFrame."""
        try:
            import pandas
        except ImportError:
            raise ImportError(
                "to_pandas() needs pandas. Use to_csv(), or outside a site run %pip install pandas."
            ) from None
        return pandas.DataFrame([_flat(row) for row in self.rows])

    def to_csv(self, path: str | Path | None = None) -> str | None:
        """Write the rows to a CSV file that Excel opens rightly. With no path, return the text."""
        if path is not None and Path(path).suffix.lower() == ".xlsx":
            raise ValueError(f"Excel would refuse a CSV file of that name. Call it {Path(path).stem}.csv.")
        rows = [_flat(row) for row in self.rows]
        rows = [row | {"winners": ", ".join(row["winners"])} if "winners" in row else row for row in rows]
        columns = list({column: None for row in rows for column in row})
        data = to_csv([columns, *([row.get(column) for column in columns] for row in rows)])
        if path is None:
            return data.decode("utf-8-sig")
        write_for_user(path, data)
        return None


def _flat(row: Row) -> Row:
    scores = {f"score {name}": score for name, score in row.get("scores", {}).items()}
    return {key: value for key, value in row.items() if key != "scores"} | scores


class Results(Exportable):
    """Simulated games. `rows` has a dict for each. In a cell it shows a table and a chart."""

    def __init__(self, table: Table, rows: list[Row], asked: int) -> None:
        self.rows = rows
        self._table = table
        self._asked = asked

    def wins(self, who: str) -> Estimate:
        """The share of finished games that a seat, or a side, won."""
        return intervals.share(*finished(self._won(who), warn=True))

    def share(self, question: Question) -> Estimate:
        """The share of games that ended for a reason, or for whose row a function is true."""
        check_reason(question, self)
        return intervals.share(self._hits(question))

    def mean(self, question: Question) -> Estimate:
        """The mean of a column, or of a function of each row."""
        return intervals.mean(self._values(question))

    def game(self, number: int) -> Game:
        """One of the games, to step through on a board or to play on from."""
        row = next((row for row in self.rows if row["game"] == number), None)
        if row is None:
            raise ValueError(f"There is no game {number!r}. Give the number in a row's 'game' column.")
        game, again = self._table.reopen(row["game"])
        if any(again[column] != row[column] for column in ("reason", "winners", "moves")):
            text = "This game went differently the second time. Does a bot use random instead of its rng?"
            warnings.warn(text, stacklevel=2)
        return game

    def _won(self, who: str) -> list[bool | None]:
        """For each game; None if it was cut off."""
        players = self._table.players
        if who in players and (stranger := self._stranger) is not None:
            raise ValueError(
                f"outcome() gives the winner {stranger!r}, never a seat. Give it winners=[seat]."
            )
        if who in players or who in self._table.sides:
            hits = self._hits(lambda row: who in row["winners"] if who in players else row["side"] == who)
            return [
                None if row["reason"] == UNFINISHED.reason else hit
                for row, hit in zip(self.rows, hits, strict=True)
            ]
        raise ValueError(
            f"There is no seat {who!r}. {nearest(who, (*self._table.players, *self._table.sides))}"
        )

    @property
    def _stranger(self) -> object:
        """A winner such as "X", if no game was won by a seat. Every seat's share would be a false 0."""
        winners = [winner for row in self.rows for winner in row["winners"]]
        return winners[0] if winners and not any(each in self._table.players for each in winners) else None

    def _hits(self, question: Question) -> list[bool]:
        if not self.rows:
            raise ValueError(NO_GAMES)
        return [bool(question(row)) if callable(question) else row["reason"] == question for row in self.rows]

    def _values(self, question: Question) -> list[float]:
        if not self.rows:
            raise ValueError(NO_GAMES)
        if not callable(question) and question not in self._numeric:
            raise ValueError(
                f"There is no column of numbers {question!r}. {nearest(question, self._numeric)}"
            )
        return [question(row) if callable(question) else _flat(row)[question] for row in self.rows]

    @property
    def _numeric(self) -> list[str]:
        """The columns that hold a number in every row."""
        counts = Counter(key for row in self.rows for key, v in _flat(row).items() if isinstance(v, Real))
        return [column for column, count in counts.items() if count == len(self.rows) and column != "game"]

    def _shares(self, reasons: Iterable[str] = ()) -> dict[str, Sequence[bool | None]]:
        """What the table counts, by label: wins, then endings."""
        holders = self._table.sides or (self._table.players if self._stranger is None else ())
        wins = {f"{who} wins": self._won(who) for who in holders}
        endings = sorted({*reasons, *(row["reason"] for row in self.rows)}, key=str)
        return {**wins, **{f"ends: {reason}": self._hits(reason) for reason in endings}}

    def _estimates(self) -> list[tuple[str, Estimate]]:
        counted = {label: finished(hits)[0] for label, hits in self._shares().items()}
        return [(label, intervals.share(hits)) for label, hits in counted.items() if hits]

    def _count(self) -> str:
        whole = len(self.rows) == self._asked
        games = f"{self._asked:,} game{'s' * (self._asked != 1)}"
        return games if whole else f"{len(self.rows):,} of {games} (interrupted)"

    def _summary(self) -> tuple[str, list[tuple[str, ...]]]:
        rows: list[tuple[str, ...]] = [("", "Result", "95% interval")]
        for label, (value, low, high) in self._estimates():
            rows.append((label, f"{value:.1%}", f"{low:.1%} to {high:.1%}"))
        for column in self._numeric:
            value, low, high = self.mean(column)
            rows.append((f"mean {column}", f"{value:.2f}", f"{low:.2f} to {high:.2f}"))
        rules = call_of(self._table.rules, private=True)
        names = {bot_name(self._table.lineups[0].get(seat, "")) for seat in self._table.players}
        who = f"{names.pop()} bots" if len(names) == 1 and names.isdisjoint(("", "random")) else "players"
        title = f"{rules}, {len(self._table.players)} {who}: {self._count()}"
        return f"{title}.{cut_off(self)}" if cut_off(self) else title, rows

    def _chart(self) -> str:
        return charts.chart(self._estimates())


def finished(*columns: Sequence[bool | None], warn: bool = False) -> list[list[bool]]:
    """Wins, without the games that were cut off in any of the columns. Those are neither won nor lost."""
    whole = [game for game in zip(*columns, strict=True) if None not in game]
    if warn and (left_out := len(columns[0]) - len(whole)):
        text = f"{left_out:,} of {len(columns[0]):,} games were cut off at max_moves"
        if not whole:
            raise ValueError(f"{text}, so nobody won or lost. Raise max_moves, or run cw.check_game.")
        warnings.warn(f"{text}. Wins are counted in the other {len(whole):,}.", stacklevel=3)
    return [[bool(game[place]) for game in whole] for place in range(len(columns))]


def cut_off(*results: Results) -> str:
    """For the table, if its wins leave any game out: how many, and what to do about it."""
    rows = [row for each in results for row in each.rows]
    if not (cut := sum(row["reason"] == UNFINISHED.reason for row in rows)):
        return ""
    table = results[0]._table
    advice, usual = "Raise max_moves to play on.", table.rules.simulated_by
    if usual != "random" and any(bot != usual for bot in table.lineups[0].values()):
        advice = f'Random play seldom ends this game: try bots="{usual}".'
    games = f"{cut:,} of {len(rows):,} were cut off after {table.max_moves:,} moves"
    return f" {games}. Wins are counted in finished games only. {advice}"


def check_reason(question: Question, *results: Results) -> None:
    """Refuse a reason that the game does not give, since its share of 0 would look like a result."""
    if callable(question):
        return
    known = {row["reason"]: None for each in results for row in each.rows}
    spelt: set[object] = {UNFINISHED.reason, "ended"}
    for rules in (each._table.rules for each in results):
        known |= dict.fromkeys(rules.outcome_reasons)
        own = [cls.outcome for cls in type(rules).__mro__ if issubclass(cls, Rules)]
        spelt.update(
            text
            for outcome in own
            if not is_built_in(outcome)
            for text in inspect.unwrap(outcome).__code__.co_consts
        )
    if known and question not in known and question not in spelt:
        raise ValueError(
            f"No game ended for the reason {question!r}. {nearest(question, map(str, known))} "
            "If it is only rare, list it in the class's outcome_reasons."
        )
