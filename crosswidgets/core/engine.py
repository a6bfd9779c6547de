"""The one path that every move takes, from a moment of a game to the next."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from .bots import TRIES, Bot
from .dice import Dice
from .moves import CHANCE, HOST, Args, IllegalMove, Line, Move, Outcome, Prompt, Rule, listed, spoken
from .rules import ENDED, Rules
from .shapes import nearest
from .signatures import WELL_FORMED, examples
from .views import Record, View

GAME_OVER = Rule("game-over", "Nobody moves once the game is over.")
END = Prompt("end", optional=True)
MOST_DRAWS = 10_000
MOST_TRIALS = 300


class Moment:
    """A game just after a move. Each points to the one before, so undo and fork copy nothing."""

    def __init__(
        self,
        before: "Moment | None",
        seat: str,
        name: str,
        args: Args,
        state: Any,
        outcome: Outcome | None,
        waiting: Sequence[str],
        draws: int,
    ) -> None:
        self.before, self.seat, self.name = before, seat, name
        self.args, self.state = args, state
        self.outcome, self.waiting = outcome, waiting
        self.draws = draws
        """How many moves chance has made. It picks the next draw, so a move made again gets the same roll."""

    # Few moments differ from these.
    automatic = False
    overruled = False
    lines: tuple[Line, ...] | None = None
    """Its narration, once somebody has asked."""

    def path(self, since: "Moment | None" = None) -> list["Moment"]:
        """The moments that led here, oldest first: from the start, or from just after `since`."""
        moments = []
        moment: Moment | None = self
        while moment is not None and moment is not since:
            moments.append(moment)
            moment = moment.before
        return moments[::-1]


class Engine:
    """Rules, seats and a seed. It never changes: `Game` and the simulator both keep their own place."""

    def __init__(self, rules: Rules, players: tuple[str, ...], seed: int | str) -> None:
        self.rules = rules
        self.players = players
        self.seed = seed
        self.moves = rules._moves
        # Hooks that a game leaves alone are not called at all. It adds up over a million moves.
        self._refereed = rules._defines("judge")
        self._has_optional = rules._defines("optional")
        self._to_try = rules._to_try
        # The four games explain a wrong name in their own words. For other moves the annotation is the check.
        self._naming_seats = {name for name in rules._to_try if self.moves[name].seat_args}

    def begin(self, position: Mapping[str, Any] | None = None) -> Moment:
        """The moment before any move, chance's included."""
        state = self.rules.setup(self.players)
        if position:
            state = self.rules.from_position(state, position)
        outcome = self.rules.outcome(state)
        return Moment(None, HOST, "", {}, state, outcome, () if outcome else self.rules.waiting(state), 0)

    def step(
        self, moment: Moment, seat: str, name: str, args: Args, overrule: bool = False, referee: bool = True
    ) -> Moment:
        """Make one move, or raise IllegalMove.

        With `overrule`, the referee's objection is recorded instead. Without `referee`, it is not asked.
        """
        if not (seat in moment.waiting and name in self.rules.allowed(moment.state, seat)):
            self._check_optional(moment, seat, name)
        refereed = referee and self._refereed
        made = self._make(moment, seat, name, args, refereed and not overrule)
        if refereed and overrule:
            try:
                self._ask_referee(moment.state, seat, Move(name, made.args))
            except IllegalMove:
                made.overruled = True
        return made

    def _make(self, moment: Moment, seat: str, name: str, args: Args, refereed: bool) -> Moment:
        """Check and make a move that the seat is known to have."""
        rules, state = self.rules, moment.state
        signature = self.moves[name]
        args = signature.read(args)
        if name in self._naming_seats:
            signature.check_seats(args, self.players)
        method, only = signature.method, signature.only
        after = method(rules, state, seat, args[only]) if only else method(rules, state, seat, **args)
        if after is None:
            raise TypeError(f"The move {name} returned nothing. End it with: return state._replace(...)")
        if refereed:
            self._ask_referee(state, seat, Move(name, args))
        outcome = rules.ended_early(after) if name == "end" else rules.outcome(after)
        waiting = () if outcome else rules.waiting(after)
        draws = moment.draws + 1 if seat == CHANCE else moment.draws
        return Moment(moment, seat, name, args, after, outcome, waiting, draws)

    def _ask_referee(self, state: Any, seat: str, move: Move) -> None:
        try:
            self.rules.judge(state, seat, move)
        except IllegalMove as refusal:
            refusal.by_referee = True
            raise

    def _check_optional(self, moment: Moment, seat: str, name: str) -> None:
        """Refuse a move that the game is not waiting for, unless it is optional."""
        if seat not in (*self.players, HOST, CHANCE):
            raise IllegalMove(WELL_FORMED, f"There is no seat {seat!r:.50}. {nearest(seat, self.players)}")
        if not isinstance(name, str) or name not in self.moves:
            raise IllegalMove(WELL_FORMED, f"There is no move {name!r:.50}. {nearest(name, self.moves)}")
        if moment.outcome:
            raise IllegalMove(GAME_OVER, "The game is over. Undo a move or start a rematch.")
        if name in self.names(moment, seat):
            return
        if name == "end":
            raise IllegalMove(ENDED, "Only the host can end the game.")
        self.rules.why_not(moment.state, seat, name)
        refused = f"{spoken(seat)} cannot {name.replace('_', ' ')} now."
        awaited = f"The game is waiting for {listed(map(spoken, moment.waiting))}."
        if seat in moment.waiting:
            awaited = f"They can {listed(self.rules.allowed(moment.state, seat), 'or').replace('_', ' ')}."
        raise IllegalMove(self.moves[name].rule, f"{refused[0].upper()}{refused[1:]} {awaited}")

    def names(self, moment: Moment, seat: str) -> list[str]:
        """The names of the moves that a seat has, optional ones too."""
        if moment.outcome:
            return []
        needed = self.rules.allowed(moment.state, seat) if seat in moment.waiting else ()
        return [*needed, *self.rules.optional(moment.state, seat), *(["end"] if seat == HOST else [])]

    def draw(self, moment: Moment) -> Move:
        """What the seed has chance do next."""
        return self.rules.chance(moment.state, Dice(f"{self.seed}/chance/{moment.draws}"))

    def settle(self, moment: Moment) -> Moment:
        """Let chance move for as long as the game waits for it."""
        limit = moment.draws + MOST_DRAWS
        while CHANCE in moment.waiting:
            if moment.draws > limit:
                raise RuntimeError("The game waits for chance for ever. Check what waiting() returns.")
            drawn = self.draw(moment)
            moment = self.step(moment, CHANCE, drawn.name, drawn.args)
            moment.automatic = True
        return moment

    def prompts(self, moment: Moment, seat: str) -> list[Prompt]:
        """What a seat may do."""
        rules, state = self.rules, moment.state
        prompts: list[Prompt] = []
        if seat in moment.waiting:
            for name in rules.allowed(state, seat):
                prompt = rules.prompt(state, seat, name)
                if prompt is None or name in self._to_try:
                    prompt = self._tried(state, seat, prompt or self.moves[name].prompt(self.players))
                if prompt.choices:
                    prompts.append(prompt)
        if (self._has_optional or seat == HOST) and not moment.outcome:
            prompts += self._optional_prompts(state, seat)
        return prompts

    def _optional_prompts(self, state: Any, seat: str) -> Iterator[Prompt]:
        for name in self.rules.optional(state, seat):
            prompt = self.rules.prompt(state, seat, name)
            if prompt is None or name in self._to_try:
                prompt = self._tried(state, seat, prompt or self.moves[name].prompt(self.players))
            if prompt.choices:
                yield prompt._replace(optional=True)
        if seat == HOST:
            yield END

    def _tried(self, state: Any, seat: str, prompt: Prompt) -> Prompt:
        """Keep the choices, or the samples, that the move accepts."""
        signature = self.moves[prompt.move]

        def accepted(args: Args) -> bool:
            try:
                signature.method(self.rules, state, seat, **signature.read(args))
            except IllegalMove:
                return False
            except Exception:
                if not prompt.inputs:
                    raise
                return False  # A sample is only our guess at what the move can take.
            return True

        if not prompt.inputs:
            return prompt._replace(choices=tuple(filter(accepted, prompt.choices)))
        # A choice that fails with every sample may still work with something that a person types.
        good = list(filter(accepted, itertools.islice(examples(prompt), MOST_TRIALS)))
        if not good:
            return prompt
        inputs = [
            field._replace(samples=tuple(s for s in field.samples if any(a[field.name] == s for a in good)))
            for field in prompt.inputs
        ]
        return prompt._replace(inputs=tuple(inputs))

    def view(self, moment: Moment, seat: str | None) -> View:
        """What a seat knows; `None` is the public."""
        view = View()
        known = self.rules.view(moment.state, seat)
        view.__dict__ = known if type(known) is dict else _as_dict(known)
        view._engine = self
        view._moment = moment
        view._seat = seat
        return view

    def options(self) -> Record:
        """The options that a view holds, for pictures and bots. A screen gets only the public ones."""
        fields = self.rules._fields.values()
        return Record({f.name: getattr(self.rules, f.name) for f in fields if f.option.public is not False})

    def bot_step(self, moment: Moment, seat: str, bot: Bot, rng: Random) -> tuple[Moment, Move]:
        """Ask a bot for its move and make it. A refused bot is asked again, a few times."""
        view, prompts = self.view(moment, seat), self.prompts(moment, seat)
        if not prompts:
            raise RuntimeError(f"The game is stuck: it waits for {spoken(seat)}, who has no legal move.")
        offered, tries = prompts[0].move, 1
        while True:
            move = bot(view, prompts, rng)
            if not isinstance(move, Move):
                raise TypeError(f"A bot must return cw.Move(name, args), not {type(move).__name__}.")
            try:
                if move.name == offered:
                    return self._make(moment, seat, offered, move.args, self._refereed), move
                return self.step(moment, seat, move.name, move.args), move
            except IllegalMove:
                tries += 1
                if tries > TRIES:
                    raise

    def narration(self, moment: Moment, viewer: str | None, everything: bool = False) -> list[Line]:
        """What one viewer is told about the move that led to a moment."""
        if moment.lines is None:
            moment.lines = self._narrate(moment)
        told = (
            Line(line.secret if line.secret and (everything or viewer in line.to) else line.text, line.rule)
            for line in moment.lines
        )
        return [line for line in told if line.text]

    def _narrate(self, moment: Moment) -> tuple[Line, ...]:
        if moment.before is None:
            return ()
        if moment.name == "end":
            return (Line("The host ends the game.", ENDED),)
        story = (moment.before.state, moment.seat, Move(moment.name, moment.args), moment.state)
        # A move that a house rule adds is unknown to the game's own narration.
        lines = tuple(self.rules.narrate(*story)) or tuple(Rules.narrate(self.rules, *story))
        return (*lines, Line("The referee was overruled.")) if moment.overruled else lines


def _as_dict(known: Any) -> dict[str, Any]:
    if hasattr(known, "_asdict"):
        return dict(known._asdict())
    if isinstance(known, Mapping):
        return dict(known)
    raise TypeError(f'view() must return a dict, such as {{"stones": 3}}, not {type(known).__name__}.')
