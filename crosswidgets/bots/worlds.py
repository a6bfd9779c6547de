"""`World`: an imagined position, in which a bot can try moves."""

import contextlib
import itertools
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any

from ..core.blame import without_our_frames
from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, HOST, Args, Move, Outcome, Prompt, Seats, listed, spoken
from ..core.prompting import MOST_DRAWS, MOST_TRIALS
from ..core.signatures import examples
from ..core.states import ATOMS, copied, frozen
from ..core.views import View, as_dict
from .trees import Tree, grown

LONGEST_PLAYOUT = 200
TYPES = {"text": str, "number": int | float}


class World:
    """A position from `cw.imagine`. It never changes, and holds none of the true game's secrets."""

    def __init__(
        self, engine: Engine, moment: Moment, seed: float, work: int = 0, path: tuple[Moment, ...] = ()
    ) -> None:
        self._engine, self._moment, self._seed, self._path = engine, moment, seed, path
        self.work = work
        """What it took to imagine and to reach, in moves. Unlike time, it is the same in every run."""
        # A search comes the same way many times.
        self._moves: dict[str, tuple[Move, ...]] = {}
        self._after: dict[tuple[str, str], World] = {}
        self._rolled: dict[tuple[str, str], World] = {}
        self._known: dict[str | None, Hashable] = {}

    @property
    def waiting(self) -> Seats:
        """The seats that must move."""
        return Seats(self._moment.waiting)

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended here, or None."""
        return self._moment.outcome

    def view(self, seat: str | None = None) -> View:
        """What a seat would know here. With no seat, what everyone would."""
        if seat is not None:
            self._engine.check_names(seat, "end")
        viewer = None if seat in (None, HOST, CHANCE) else str(seat)
        return self._engine.own_view(self._moment, viewer)

    def moves(self, seat: str) -> list[Move]:
        """A seat's legal moves. Where something is typed, they are a few samples."""
        if seat not in self._moves:
            self._engine.check_names(seat, "end")
            self._moves[seat] = tuple(legal_moves(self._engine, self._moment, str(seat), Dice(self._seed)))
        return [Move(move.name, _own(move.args)) for move in self._moves[seat]]

    @without_our_frames
    def after(self, seat: str, move: Move, rng: Random | None = None) -> "World":
        """The world after a move, and any rolls that follow it: the same each time, or from `rng`."""
        if not isinstance(move, Move):
            raise TypeError("after takes a seat and a cw.Move, such as one of world.moves(seat).")
        key = seat, f"{move.name}{move.args}"
        if known := self._after.get(key) or (not rng and self._rolled.get(key)):
            return known
        made = self._engine.step(self._moment, str(seat), move.name, move.args)
        if CHANCE in made.waiting:
            if rng:
                return self._at(settled(self._engine, made, rng))
            made = settled(self._engine, made, Dice(f"{self._seed}/{made.draws}"))
            return self._rolled.setdefault(key, self._at(made))
        self._after[key] = self._at(made)
        return self._after[key]

    def playout(self, rng: Random, most_moves: int = LONGEST_PLAYOUT) -> "World":
        """The world when everyone has played on at random. If that leads nowhere it has no outcome."""
        try:
            return self._at(self._engine.playout(self._moment, rng, most_moves))
        except Exception:  # A fault that lies far ahead is for real play, or check_game, to report.
            return World(self._engine, self._moment, self._seed, self.work + most_moves // 4, self._path)

    def known_to(self, seat: str | None) -> Hashable:
        """A key for a dict. It is equal for worlds of one view that this seat cannot tell apart.

        It is made of the seat's view, and of what it knows of each move since `imagine`.
        """
        if seat not in self._known:
            engine, viewer = self._engine, None if seat in (HOST, CHANCE) else seat
            moves = [
                (
                    made.seat,
                    made.name,
                    made.args if made.seat == seat or engine.moves[made.name].public else (),
                )
                for made in self._path
            ]
            view = as_dict(engine.rules.view(self._moment.state, viewer))
            self._known[seat] = repr((seat, moves, frozen(view)))
        return self._known[seat]

    def tree(self, depth: int = 2, label: Callable[["World"], object] | None = None) -> Tree:
        """A drawing of the moves from here. `label(world)` words a position, or skips it with None."""
        return grown(self, depth, label)

    def _at(self, moment: Moment) -> "World":
        made = moment.path(since=self._moment)
        return World(self._engine, moment, self._seed, self.work + len(made), (*self._path, *made))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, World) and self._moment is other._moment

    def __hash__(self) -> int:
        return id(self._moment)

    def __repr__(self) -> str:
        outcome = self.outcome
        status = f"over ({outcome.reason})" if outcome else f"waiting for {listed(map(spoken, self.waiting))}"
        return f"<An imagined {self._engine.rules.title}, {status}>"

    def _repr_html_(self) -> str:
        return self.tree().html


def _own(args: Args) -> Args:
    return {name: value if type(value) in ATOMS else copied(value) for name, value in args.items()}


def settled(engine: Engine, moment: Moment, rng: Random) -> Moment:
    """Let chance move, by `rng`, for as long as the game waits for it."""
    for _ in range(MOST_DRAWS):
        if CHANCE not in moment.waiting:
            return moment
        drawn = engine.rules.chance(moment.state, rng)
        moment = engine.make(moment, CHANCE, drawn.name, drawn.args)
    raise RuntimeError("The game waits for chance for ever. Check what waiting() returns.")


def legal_moves(
    engine: Engine,
    moment: Moment,
    seat: str,
    rng: Random | None = None,
    *,
    optional: bool = False,
    typed: Sequence[Any] = (),
) -> list[Move]:
    """A seat's moves, with `optional` ones if it has no others. `typed` and `rng` give more samples."""
    prompts = engine.prompts(moment, seat)
    moves: list[Move] = []
    for prompt in prompts if optional else [each for each in prompts if not each.optional] or prompts:
        if not prompt.inputs:
            moves += [Move(prompt.move, args) for args in prompt.choices]
            continue
        inputs = tuple(
            field._replace(
                samples=(*field.samples, *(v for v in typed if isinstance(v, TYPES.get(field.kind, list))))
            )
            for field in prompt.inputs
        )
        found = _accepted(engine, moment, seat, prompt._replace(inputs=inputs))
        if not found and rng:
            found = _accepted(engine, moment, seat, engine.widened(moment, seat, prompt, rng))
        moves += found
    return moves


def _accepted(engine: Engine, moment: Moment, seat: str, prompt: Prompt) -> list[Move]:
    moves = []
    for args in itertools.islice(examples(prompt), MOST_TRIALS):
        with contextlib.suppress(Exception):  # A sample is only our guess at what the move can take.
            engine.make(moment, seat, prompt.move, args)
            if (move := Move(prompt.move, args)) not in moves:
                moves.append(move)
    return moves
