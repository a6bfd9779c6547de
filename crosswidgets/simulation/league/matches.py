"""One game between entries, played on the engine wherever their code runs."""

import functools
from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from ...core.bots import TRIES, Bot, random_bot
from ...core.dice import Dice
from ...core.engine import Engine, Moment
from ...core.moves import IllegalMove, Move, Prompt
from ...core.offers import own_prompts
from ...core.players import seat_ids
from ...core.shapes import plain
from ...play.mistakes import describe
from ...play.session import Step
from ..table import UNFINISHED, Table
from .entries import Entry, load
from .records import Fault, Record
from .schedule import Fixture
from .umpire import Forfeit, Umpire

LOADING = 20.0
"""Seconds for an entry's file to run."""
OWN_BOTS = 30.0
"""Seconds a move for the game's own bots, which are yardsticks and set their own pace."""

Turn = Callable[[Engine, Moment, str], tuple[Moment, Move]]


class Stop(BaseException):
    """There is nothing more to play."""


class Pitch(Table):
    """A table whose players' moves all come from one function. The clock and the host are a simulation's."""

    def play_by(self, turn: Turn, deal: int, steps: list[Step] | None = None) -> tuple[Engine, Moment | None]:
        """The engine, and the last moment unless `turn` stops the game."""
        players = tuple(map(str, self.players)) if steps is None else seat_ids(self.rules, self.players)
        engine = _Directed(self.rules, players, f"{self.seed}/{deal}")
        engine.turn = turn
        try:
            last = self._to_the_end(engine, steps)[0]
        except Stop:
            last = None
        return Engine(self.rules, players, engine.seed), last

    def _seated(self, dealt: Moment | None) -> dict[str, Bot]:
        return super()._seated(dealt) | dict.fromkeys(self.players, _directed)


def _directed(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    raise NotImplementedError("This only marks the seats whose moves `turn` makes.")


class _Directed(Engine):
    turn: Turn

    def bot_step(
        self, moment: Moment, seat: str, bot: Bot, rng: Random, lazily: bool = False
    ) -> tuple[Moment, Move]:
        if bot is _directed:
            return self.turn(self, moment, seat)
        return super().bot_step(moment, seat, bot, rng, lazily)


class Setting(NamedTuple):
    """All that a process needs to play any game of a tournament."""

    pitch: Pitch
    entries: Sequence[Entry]
    seconds: float


class Ground:
    """Where entries play. It says what happens through its umpire's `tell`, as it happens."""

    def __init__(self, setting: Setting, umpire: Umpire) -> None:
        self.setting, self.umpire, self.tell = setting, umpire, umpire.tell
        self._bots: dict[int, Bot] = {}

    def admit(self, seat: str, number: int) -> bool:
        """Load an entry, if that has not been done here. Returns whether it can play."""
        entry, rules = self.setting.entries[number], self.setting.pitch.rules
        try:
            if number not in self._bots:
                self._bots[number] = self.umpire.run(
                    seat, LOADING, lambda: load(entry, rules), may_print=True
                )
        except Forfeit as forfeit:
            self.tell("fault", seat, *forfeit.fault)
        return number in self._bots

    def try_out(self, number: int) -> None:
        """Only load an entry."""
        self.admit("", number)
        self.tell("end", "", [], {})

    def play(self, number: int, fixture: Fixture, so_far: Record) -> None:
        """Play a game on from its record. The random bot plays out the seats that have forfeited."""
        pitch, script = self.setting.pitch, iter(list(so_far.moves))
        seated = dict(zip(pitch.players, fixture.entries, strict=True))
        playing = {seat for seat in seated if seat not in so_far.faults and self.admit(seat, seated[seat])}
        count = 0

        def turn(engine: Engine, moment: Moment, seat: str) -> tuple[Moment, Move]:
            nonlocal count
            count += 1
            if recorded := next(script, None):
                return repeat(engine, moment, seat, recorded)
            if not playing:
                raise Stop
            # Dice for each move, so that a game goes the same way whether or not it changes process.
            rng, made = Dice(f"{engine.seed}/bots/{number}/{count}"), None
            if seat in playing:
                try:
                    made, move = self._turn(engine, moment, seat, seated[seat], rng)
                except Forfeit as forfeit:
                    self.tell("fault", seat, *forfeit.fault)
                    playing.remove(seat)
            if made is None:
                rng = Dice(f"{engine.seed}/stand-in/{number}/{count}")
                made, move = engine.bot_step(moment, seat, random_bot, rng, lazily=True)
                move = Move(move.name, move.args, "Played at random, after a forfeit.")
            self.tell("move", made.name, plain(made.args), move.why[:500] if type(move.why) is str else "")
            return made, move

        try:
            last = pitch.play_by(turn, fixture.deal)[1]
        except Exception as error:
            self.tell("end", "error", [], {}, describe(error))
            return
        outcome = (last and last.outcome) or UNFINISHED
        if outcome.winners and not any(winner in seated for winner in outcome.winners):
            advice = f"outcome() gives the winner {outcome.winners[0]!r}, not a seat. Give it winners=[seat]."
            self.tell("end", "error", [], {}, advice)
            return
        scores = {str(who): float(score) for who, score in outcome.scores.items() if isinstance(score, Real)}
        self.tell("end", str(outcome.reason), [str(winner) for winner in outcome.winners], scores)

    def _turn(
        self, engine: Engine, moment: Moment, seat: str, number: int, rng: Random
    ) -> tuple[Moment, Move]:
        """An entry's move. It is asked again only if it could not have known that a move would be refused."""
        bot, umpire = self._bots[number], self.umpire
        seconds = max(self.setting.seconds, OWN_BOTS if self.setting.entries[number].known_as else 0)
        prompts = engine.prompts(moment, seat)
        if not prompts:
            raise RuntimeError(f"The game is stuck: it waits for {seat}, who has no legal move.")
        for tries in range(1, TRIES + 1):
            ask = functools.partial(bot, engine.own_view(moment, seat), own_prompts(prompts), rng)
            move = umpire.run(seat, seconds, ask)
            if not isinstance(move, Move):
                what = "None" if move is None else type(move).__name__
                raise Forfeit("illegal", f"It returned {what}, not cw.Move(name, args).", umpire.last_line)
            offer = _offer_of(move, prompts)
            try:
                if not offer or offer.inputs:  # What it made up may send the rules into a loop.
                    self.tell("blame", seat)
                return engine.step(moment, seat, move.name, move.args), move
            except Exception as error:
                refused = isinstance(error, IllegalMove)
                if offer and not offer.inputs and not refused:
                    raise
                if not (offer and refused) or tries == TRIES:
                    said = str(error) if refused else f"{type(error).__name__}: {error}"
                    reason = f"cw.Move({move.name!r:.50}, {move.args!r:.120}) was refused. {said}"
                    raise Forfeit("illegal", reason, umpire.last_line) from None
            if tries == 1:
                prompts = [engine.widened(moment, seat, prompt, rng) for prompt in prompts]
        raise AssertionError


def _offer_of(move: Move, prompts: Sequence[Prompt]) -> Prompt | None:
    """The prompt that offers a move, whatever is typed into it."""
    try:
        for prompt in prompts:
            typed = {field.name for field in prompt.inputs}
            picked = {name: value for name, value in move.args.items() if name not in typed}
            if prompt.move == move.name and picked in prompt.choices:
                return prompt
    except Exception:  # Its arguments may be anything at all.
        pass
    return None


def repeat(engine: Engine, moment: Moment, seat: str, recorded: Sequence[Any]) -> tuple[Moment, Move]:
    """Make a move of a record again."""
    return engine.step(moment, seat, recorded[0], recorded[1], referee=False), Move(*recorded)


def opening(setting: Setting, fixture: Fixture, unfit: Mapping[int, Fault]) -> Record:
    """A game's record before its first move."""
    seated = zip(setting.pitch.players, fixture.entries, strict=True)
    return Record(faults={seat: unfit[number] for seat, number in seated if number in unfit})
