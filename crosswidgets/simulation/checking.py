"""`check_game`: try a game written in class against the contract, and report in plain words."""

import bisect
import contextlib
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any, NamedTuple

from ..bots.smart import Search
from ..core.blame import without_our_frames
from ..core.bots import Bot, find_bot, random_bot
from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, IllegalMove
from ..core.players import seat_names
from ..core.rules import Rules
from ..play.game import session_of
from ..play.script import call
from ..play.starting import new_game
from . import contract, twins
from .contract import Fault, Played
from .table import checked, counted

CLOSE_LOOKS = 1000
"""After examining this many moments, no further game is begun."""
DEEPEST_LOOK = 150
"""Moves of one game that are examined closely. The rest is only played."""
SHORTENINGS = 200
MOST_SHOWN = 30


class Problem(NamedTuple):
    """What is wrong, and the shortest list of moves that was found to show it."""

    kind: str
    text: str
    moves: tuple[Played, ...]

    def __str__(self) -> str:
        calls = [call(Moment(None, *move, None, None, None, (), 0)) for move in self.moves]
        if not calls:
            return f"✗ {self.text}\n  It happens from the start."
        if len(calls) > MOST_SHOWN:
            calls[10:-10] = [f"# ... and {len(calls) - 20} more, which are in .problems ..."]
        manual = ', with chance="manual"' if any(move.seat == CHANCE for move in self.moves) else ""
        return "\n    ".join([f"✗ {self.text}\n  The shortest way there that was found{manual}:", *calls])


class Report:
    """True when no problem was found. In a cell it shows itself."""

    def __init__(self, title: str, games: int, problems: list[Problem]) -> None:
        self.problems = problems
        self._title, self._games = title, games

    def __bool__(self) -> bool:
        return not self.problems

    def __repr__(self) -> str:
        if self.problems:
            count = f"{len(self.problems)} problem{'s' * (len(self.problems) > 1)}"
            return "\n\n".join([f"{self._title} has {count}.", *map(str, self.problems)])
        return (
            f"✓ {self._title}: no problem found in {self._games} random games. It can end, and no game got "
            "stuck, crashed, drew a faulty picture, hid a random call or leaked through its prompts."
        )

    def _repr_html_(self) -> str:
        return f'<pre style="white-space: pre-wrap">{escape(repr(self))}</pre>'


@without_our_frames
def check_game(
    rules: Rules,
    players: int | Iterable[str] | None = None,
    games: int = 100,
    seed: int | str = 0,
    max_moves: int = 2000,
    *,
    position: Mapping[str, Any] | None = None,
) -> Report:
    """Play up to `games` random games, looking for the usual mistakes. The report is true if none shows."""
    fewest, most = checked(rules).seats
    seats = seat_names(rules, min(max(fewest, 2), most) if players is None else players)
    if position:
        position = session_of(new_game(rules, seats, chance="manual", position=position)).position
    search = _Search(position, counted("max_moves", max_moves))
    played, games = 0, counted("games", games)
    while played < games and search.looks < CLOSE_LOOKS:
        try:
            engine = Engine(rules, seats, f"{seed}/{played}")
        except TypeError as error:
            return Report(rules.title, played, [Problem("chance", str(error), ())])
        search.try_game(engine)
        played += 1
    return Report(rules.title, played, [search.shortened(*found) for found in search.faults.values()])


class _Search:
    """Keeps the shortest example of each kind of fault."""

    def __init__(self, position: Mapping[str, Any] | None, max_moves: int) -> None:
        self.position, self.max_moves = position, max_moves
        self.faults: dict[str, tuple[Engine, Fault]] = {}
        self.looks = 0
        self.seen_to_end = False

    def try_game(self, engine: Engine) -> None:
        try:
            self._walk(engine, Dice(f"{engine.seed}/check"))
        except Fault as fault:
            if fault.kind not in self.faults or len(fault.moves) < len(self.faults[fault.kind][1].moves):
                self.faults[fault.kind] = engine, fault

    def _walk(self, engine: Engine, rng: Dice) -> None:
        moment = contract.begin(engine, self.position)
        for _ in range(min(DEEPEST_LOOK, self.max_moves)):
            self.looks += 1
            if not (following := contract.examine(engine, moment, rng)):
                break
            moment = rng.choice(following)
        contract.check_save(engine, moment, self.position)
        with contract.no_crash("Playing on", moment):
            twins.check_prompts(engine, moment, rng)
        if "endless" not in self.faults:
            self._check_ending(engine, moment, rng)

    def _check_ending(self, engine: Engine, moment: Moment, rng: Dice) -> None:
        known = engine.rules.bots()
        # The search plays at random to the end, so it finds no ending that the random bot cannot.
        own = "smart" in known and not isinstance(known["smart"], Search)
        bot = find_bot(known, "smart") if own else random_bot
        if bot is not random_bot:
            # Random moves may never guess a word or find the way home, so a game's own bot starts afresh.
            if moment.outcome or self.seen_to_end:
                return
            moment = moment.path()[0]

        def ends(start: Moment) -> bool:
            return any(self._played_out(engine, start, bot, rng).outcome for _ in range(3))

        if not ends(moment):
            path = moment.path()
            last = bisect.bisect(path, False, hi=len(path) - 1, key=lambda start: not ends(start))
            text = f"The game never ends: bots made {self.max_moves:,} more moves, and there was no outcome."
            raise Fault("endless", text, path[last])
        self.seen_to_end = True

    def _played_out(self, engine: Engine, moment: Moment, bot: Bot, rng: Dice) -> Moment:
        for _ in range(self.max_moves):
            if moment.outcome:
                break
            try:
                if CHANCE in moment.waiting:
                    drawn = engine.rules.chance(moment.state, rng)
                    moment = engine.step(moment, CHANCE, drawn.name, drawn.args)
                else:
                    seat = engine.next_bot(moment, engine.players) or moment.waiting[0]
                    moment = engine.bot_step(moment, seat, bot, rng, lazily=True)[0]
            except Exception:
                # A close look names the fault. If there is none, the bot was just unlucky.
                moment = rng.choice(contract.examine(engine, moment, rng))
        return moment

    def shortened(self, engine: Engine, fault: Fault) -> Problem:
        """Leave out moves, up to a round of them at a time, while the same kind of fault still shows."""
        tries = 0
        for size in range(len(engine.players), 0, -1):
            place = 0
            while place + size <= len(fault.moves) and (tries := tries + 1) <= SHORTENINGS:
                found = self._fault_after(engine, fault.moves[:place] + fault.moves[place + size :])
                if found and found.kind == fault.kind:
                    fault = found
                else:
                    place += 1
        return Problem(fault.kind, str(fault), (*fault.moves, *([fault.then] if fault.then else [])))

    def _fault_after(self, engine: Engine, moves: list[Played]) -> Fault | None:
        try:
            with contextlib.suppress(IllegalMove):
                moment = contract.begin(engine, self.position)
                for move in moves:
                    with contract.no_crash(f"The move {move.name}", moment, move):
                        moment = engine.step(moment, *move)
                contract.examine(engine, moment, Dice("shorten"))
        except Fault as fault:
            return fault
        return None
