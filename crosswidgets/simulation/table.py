"""One table of bots, which plays any numbered game of a simulation on the engine."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from ..core.bots import Bot, bots_by_seat, find_bot, random_bot
from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, HOST, Move, Outcome, Prompt
from ..core.players import seat_ids
from ..core.rules import Rules, bots_of, defines
from ..play.clock import Clock
from ..play.game import Game
from ..play.session import Session, Step
from ..play.starting import new_game, staged

Row = dict[str, Any]
Measure = Callable[[Any], Mapping[str, Any]]

SECONDS_A_MOVE = 10.0
"""What a simulated move costs on the game's clock."""
UNFINISHED = Outcome("unfinished")


class Table:
    """Rules, seats and bots. Game number n is the same wherever and whenever it is played."""

    def __init__(
        self,
        rules: Rules,
        players: int | Iterable[str],
        seed: int | str,
        bots: object,
        max_moves: int,
        position: Mapping[str, Any] | None = None,
        measure: Measure | None = None,
        usual_bots: object = None,
    ) -> None:
        """`usual_bots` play for whoever a dict of `bots` leaves out. By default those play at random."""
        if not (measure is None or callable(measure)):
            raise ValueError("measure must be a function that is given the last view and returns a dict.")
        sample = new_game(checked(rules), players, seed=seed, chance="manual", position=position)
        self.rules, self.players, self.position = rules, tuple(sample.players), staged(position)
        self.seed, self.max_moves, self.measure = sample.seed, counted("max_moves", max_moves), measure
        self.sides = rules.team_play.names if rules.team_play else ()
        self.lineups = [self._lineup(bots)]
        """Bots by seat or by side. A seat gets the first that names it."""
        if self.lineups[0].keys() not in ({*self.players}, {*self.sides} or None) and usual_bots is not None:
            self.lineups.append(self._lineup(usual_bots))
        self._bots  # noqa: B018  (An unknown name is refused now, not in a worker.)

    def _lineup(self, bots: object) -> dict[str, str | Bot]:
        keys = set(bots) if isinstance(bots, Mapping) else set()
        by_side = bool(keys & set(self.sides)) and not keys <= set(self.players)
        return bots_by_seat(self.sides if by_side else self.players, bots)

    def __getstate__(self) -> dict[str, Any]:
        """A worker finds the named bots for itself."""
        return {
            name: value
            for name, value in vars(self).items()
            if name not in ("_bots", "_engine", "_same_bots")
        }

    def row(self, number: int, engine: Engine, last: Moment, moves: int) -> Row:
        """What is kept of a game."""
        outcome = last.outcome or UNFINISHED
        row = {"game": number, "reason": outcome.reason, "winners": outcome.winners, "moves": moves}
        if sides := self.rules.team_play:
            row["side"] = sides.of(last.state, outcome.winners[0]) if outcome.winners else None
        if outcome.scores:
            row["scores"] = dict(outcome.scores)
        if self.measure:
            measured = self.measure(engine.view(last, None))
            if not isinstance(measured, Mapping) or measured.keys() & {*row, "scores"}:
                raise ValueError('measure must return a dict of new columns, such as {"left": view.stones}.')
            row.update(measured)
        return row

    def reopen(self, number: int) -> tuple[Game, Row]:
        """Play a game again, this time keeping every step."""
        steps: list[Step] = []
        engine, last, moves = self.play(number, steps)
        return Game(Session(engine, steps, position=self.position)), self.row(number, engine, last, moves)

    def play(self, number: int, steps: list[Step] | None = None) -> tuple[Engine, Moment, int]:
        """Play one game. Returns its engine, its last moment and its number of moves."""
        like = self._engine if steps is None else Engine(self.rules, seat_ids(self.rules, self.players), 0)
        engine = like.seeded(f"{self.seed}/{number}")
        try:
            if steps is None and self._dashes:
                if played := engine.dash(*self._begin(engine), self.max_moves):
                    return engine, *played
                self._dashes = False
            return engine, *self._to_the_end(engine, steps)
        except Exception as error:
            by_a_bot = "bot_seat" in vars(error)
            advice = "" if by_a_bot else " cw.check_game finds faults in rules."
            error.add_note(f"This happened in simulated game {number}.{advice}")
            raise

    def _begin(self, engine: Engine) -> tuple[Moment, Random]:
        """The moment after the deal, and the bots' dice."""
        return engine.settle(engine.begin(self.position)), Dice(f"{engine.seed}/bots")

    def _to_the_end(self, engine: Engine, steps: list[Step] | None) -> tuple[Moment, int]:
        rules, (moment, rng) = self.rules, self._begin(engine)
        bots, clock = self._same_bots or self._seated(moment), Clock() if self._timed else None
        if clock:
            clock.pause(True)  # Only moves cost time.
            clock.follow(rules, moment)
        if steps is not None:
            steps.append(Step(moment))
        paced, at_random = engine.paces_bots, (engine if engine.ids else self._engine).at_random
        dice, why = None, ""
        for moves in range(self.max_moves):
            if moment.outcome:
                return moment, moves
            if clock and clock.timer and (time_up := clock.time_up(needed=SECONDS_A_MOVE)):
                made = engine.step(moment, HOST, time_up, {})
            else:
                seat = (paced and engine.next_bot(moment, self.players)) or (moment.waiting or ("",))[0]
                if (bot := bots.get(seat)) is random_bot:
                    made = at_random(moment, seat, rng) or engine.bot_step(moment, seat, bot, rng)[0]
                elif bot:
                    made, move = engine.bot_step(moment, seat, bot, rng, True)
                    why = move.why
                else:
                    raise RuntimeError("The game is stuck: it is not over, but waiting() names no player.")
            moment = made
            if CHANCE in made.waiting:
                moment = engine.settle(made, dice := dice or engine.new_dice())
            if clock and clock.timer:
                clock.spend(SECONDS_A_MOVE)
            if steps is not None:
                steps.append(Step(moment, clock.left if clock else None, str(why), by_bot=True))
                why = ""
            if clock:
                clock.follow(rules, moment, None, made)
        return moment, self.max_moves

    @cached_property
    def _timed(self) -> bool:
        return defines(self.rules, "clock")

    @cached_property
    def _dashes(self) -> bool:
        """Whether the past can be forgotten. Only a view's history and the pacing of bots look back."""
        bots = self._same_bots
        return bool(bots and all(bot in (random_bot, _host) for bot in bots.values())) and not (
            self.measure or self._engine.paces_bots
        )

    @cached_property
    def _same_bots(self) -> dict[str, Bot] | None:
        """Who plays each seat, unless that goes by the sides that are dealt."""
        by_seat = all(lineup.keys() <= {*self.players} for lineup in self.lineups)
        return self._seated(None) if by_seat else None

    @cached_property
    def _engine(self) -> Engine:
        return Engine(self.rules, tuple(map(str, self.players)), self.seed)

    @cached_property
    def _bots(self) -> list[dict[str, Bot]]:
        known = {"random": random_bot, **bots_of(self.rules)}
        return [{holder: find_bot(known, bot) for holder, bot in lineup.items()} for lineup in self.lineups]

    def _seated(self, dealt: Moment | None) -> dict[str, Bot]:
        seated: dict[str, Bot] = dict.fromkeys(self.players, random_bot)
        sides = self.rules.team_play
        for bots in reversed(self._bots):
            if sides and dealt and not bots.keys() <= seated.keys():
                of_side = {seat: bots.get(sides.of(dealt.state, seat)) for seat in self.players}
                bots = {seat: bot for seat, bot in of_side.items() if bot}
            seated |= bots
        return seated | {HOST: _host}


def _host(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Answer what the game waits for, at random, and never touch the host's tools."""
    if needed := [prompt for prompt in prompts if not prompt.optional]:
        return random_bot(view, needed, rng)
    raise RuntimeError("The game is stuck: it waits for the host, who has no legal move.")


def checked(rules: object) -> Rules:
    """Check a `rules` argument."""
    if not isinstance(rules, Rules):
        raise TypeError("Give rules, such as cw.Crosscurrent() or Nim(). Are the brackets missing?")
    return rules


def counted(name: str, count: object) -> int:
    """Check a number of games or moves."""
    if isinstance(count, bool) or not hasattr(count, "__index__") or count.__index__() < 1:
        raise ValueError(f"{name} must be a whole number, 1 or more, not {count!r:.60}.")
    return int(count.__index__())
