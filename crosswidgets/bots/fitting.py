"""Find a game that fits a seat's clues: play it from the start, and mend its draws where it goes wrong.

To deal again and again until a deal fits would take 311,875,200 tries for one hand of five cards. But where
the imagined hand has the 3♠ and the true one the 7♥, it is enough to swap those two in the shuffle.
"""

import itertools
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, Move
from ..core.states import frozen
from .changes import SMALL, Change, change_of
from .draws import Draws, LoadedDice
from .evidence import Clue, Swap, compare, face, parts_of, sight_of
from .worlds import legal_moves

REFUSED = 10**6
"""The distance of a move that cannot be made at all."""
MOST_TRIED = 200
"""How many secret moves are tried in one turn."""
PATIENCE = 60
FEW = 6
"""So few draws are quickly found again."""
WORSE, EARLIER = 0.15, 0.02
"""How often a change is kept that fits less well, or less far. Otherwise a story could stay in a dead end."""

Begin = Callable[[Random], tuple[Engine, Moment]]


class Misfit(NamedTuple):
    """How an imagined move differs from its clue."""

    distance: int
    swaps: Sequence[Swap] = ()


class Story(NamedTuple):
    """An imagined game: the draws for each clue, and its moments up to the first that does not fit."""

    engine: Engine
    draws: tuple[Draws, ...] = ()
    moments: tuple[Moment, ...] = ()
    misfit: Misfit | None = None


class Fitter:
    """Fits stories to one seat's clues. `work` counts the moves that it has made."""

    def __init__(self, clues: Sequence[Clue], seat: str | None, begin: Begin, rng: Random) -> None:
        self.clues, self.seat, self.begin, self.rng = clues, seat, begin, rng
        self.work = 0

    def mended(self, story: Story, work: int) -> Story:
        """The story made to fit all the clues, or as many as that much more work allows."""
        limit, best, stuck = self.work + work, story, 0
        while story.misfit and self.work < limit and (change := self._change(story, stuck)):
            other = self.told(story, change.clue, change.draws, change.wanted)
            gain = len(other.moments) - len(story.moments)
            closer = (gain, story.misfit.distance - other.misfit.distance) if other.misfit else (1, 0)
            if closer > (0, 0):
                story = other
            elif closer == (0, 0) or self.rng.random() < (EARLIER if gain else WORSE):
                story = _without_new_pins(other, story, change.clue)
            stuck = 0 if len(story.moments) > len(best.moments) else stuck + 1
            best = story if len(story.moments) >= len(best.moments) else best
        return best

    def _change(self, story: Story, stuck: int) -> Change | None:
        """The longer that the clues have led nowhere, the more is left to luck."""
        reached = len(story.moments)
        if not story.misfit or self.rng.random() < min(0.6, stuck / PATIENCE):
            return change_of(story.draws, reached, (), (), self.rng)
        move = self.clues[reached].move
        named = [face(value) for value in move.args.values()] if move else []
        return change_of(story.draws, reached, story.misfit.swaps, named, self.rng)

    def checked(self, story: Story, before: Story) -> Story:
        """A story that fits, without those of its new pins on a die or the like that were set by luck."""
        for clue, draws in enumerate(story.draws):
            old = before.draws[clue] if clue < len(before.draws) else ()
            for number, draw in enumerate(
                draws if draws is not old and self.clues[clue].seat == CHANCE else ()
            ):
                size = len(draw.pool.options)
                known = old[number].pinned if number < len(old) else frozenset()
                for slot in sorted(draw.pinned - known) if size <= SMALL else ():
                    now = story.draws[clue]
                    place = ((now[number].picks[slot] or 0) + self.rng.randrange(1, max(size, 2))) % size
                    changed = (*now[:number], now[number].put(slot, place, pin=False), *now[number + 1 :])
                    other = self.told(story, clue, (*story.draws[:clue], changed, *story.draws[clue + 1 :]))
                    story = story if other.misfit else other
        return story

    def varied(self, story: Story, share: float) -> Story:
        """The story with a share of what the seat has not seen drawn again. It may no longer fit."""
        draws = list(story.draws)
        chance = (n for n in reversed(range(len(draws))) if draws[n] and self.clues[n].seat == CHANCE)
        last = next(chance, 0)
        if share == 1 and 1 < sum(len(draw.picks) for draw in draws[last]) <= FEW and self.rng.random() < 0.5:
            # A pin may be wrong, as when a score of (1, 2) was taken for two pegs of a code.
            draws[last] = tuple(draw._replace(pinned=frozenset()) for draw in draws[last])
        loose = [n for n, each in enumerate(draws) if any(len(d.pinned) < len(d.picks) for d in each)]
        for clue in loose:
            draws[clue] = tuple(draw.loosened(self.rng, share) for draw in draws[clue])
        return self.told(story, loose[0], draws) if loose else story

    def told(self, story: Story, first: int, draws: Sequence[Draws], wanted: Sequence[str] = ()) -> Story:
        """The story played again from one of the clues. A secret move that is free takes a `wanted` value."""
        engine, moments, misfit = story.engine, list(story.moments[:first]), None
        draws = [*draws, *[()] * (len(self.clues) - len(draws))]
        for number in range(len(moments), len(self.clues)):
            clue, dice = self.clues[number], LoadedDice(draws[number], self.rng)
            self.work += 1
            try:
                if number:
                    move = clue.move or self._secret_move(engine, moments[-1], clue, dice, wanted)
                    made = self._made(engine, moments[-1], clue.seat, move)
                else:
                    engine, made = self.begin(dice)
                misfit = self._misfit(engine, made, clue)
                if not misfit and clue.seat == CHANCE and clue.move and any(draws[:number]):
                    misfit = self._undrawable(engine, moments[-1], clue.move)
            except Exception:  # Rules need not refuse politely what cannot happen in a true game.
                misfit = Misfit(REFUSED, self._lacking(engine, moments[-1], clue) if number else ())
            draws[number] = tuple(dice.draws)
            if misfit:
                break
            moments.append(made)
        return Story(engine, tuple(draws), tuple(moments), misfit)

    def _made(self, engine: Engine, moment: Moment, seat: str, move: Move) -> Moment:
        if move.name not in engine.needed(moment, seat) and move.name not in engine.optional(moment, seat):
            raise LookupError(move.name)
        # Not `step`, which would put a rule that refuses an imagined move on the true game's sheet.
        return engine.make(moment, seat, move.name, move.args, referee=False)

    def _misfit(self, engine: Engine, made: Moment, clue: Clue) -> Misfit | None:
        sight = sight_of(engine, made, self.seat)
        if sight == clue.sight:
            return None
        swaps: list[Swap] = []
        return Misfit(sum(compare(*pair, swaps) for pair in zip(sight, clue.sight, strict=True)), swaps)

    def _secret_move(
        self, engine: Engine, moment: Moment, clue: Clue, dice: LoadedDice, wanted: Sequence[str]
    ) -> Move:
        """Chance's draw; or a player's move as it was last imagined, or else one that fits."""
        if clue.seat == CHANCE:
            return engine.rules.chance(moment.state, dice)
        # What was typed in secret may have come to light since.
        seen = [part for each in (clue, self.clues[-1]) for part in parts_of(each.sight.view)]
        moves = tuple(legal_moves(engine, moment, clue.seat, optional=True, typed=seen))
        if dice.earlier and dice.earlier[0].over(moves, 1).picks != (None,):
            return moves[moves.index(dice.choice(moves))]
        dice.choice(moves)
        places = [place for each in wanted for place in dice.draws[0].pool.showing(each)]
        places = list(dict.fromkeys(places + self.rng.sample(range(len(moves)), min(len(moves), MOST_TRIED))))
        fitting = list(itertools.islice((n for n in places if self._fits(engine, moment, clue, moves[n])), 2))
        if fitting:
            dice.draws[0] = dice.draws[0].put(0, fitting[0], pin=len(fitting) == 1)
        return moves[dice.draws[0].picks[0] or 0]

    def _fits(self, engine: Engine, moment: Moment, clue: Clue, move: Move) -> bool:
        self.work += 1
        return sight_of(engine, self._made(engine, moment, clue.seat, move), self.seat) == clue.sight

    def _lacking(self, engine: Engine, moment: Moment, clue: Clue) -> list[Swap]:
        """For a refused move: perhaps its maker should hold what it names, in the place of something else."""
        if not clue.move or clue.seat not in engine.players:
            return []
        known = {str(part) for part in parts_of(sight_of(engine, moment, self.seat).view)}
        held = dict.fromkeys(map(str, parts_of(sight_of(engine, moment, clue.seat).view)))
        wanted = dict.fromkeys(map(str, parts_of(frozen(clue.move.args))))
        spare = [one for one in held if one not in known] or held
        return [
            Swap((one,), (other,), in_part=True) for one in spare for other in wanted if other not in held
        ]

    def _undrawable(self, engine: Engine, moment: Moment, move: Move) -> Misfit | None:
        """A card that chance turns up cannot be in an imagined hand, even if the move would not mind."""
        dice = LoadedDice((), self.rng)
        swaps: list[Swap] = []
        compare(frozen(engine.rules.chance(moment.state, dice).args), frozen(move.args), swaps)
        drawn = {each for draw in dice.draws for n in draw.picks for each in draw.pool.faces(n or 0)}
        lacking = [
            Swap(swap.seen, swap.imagined, lone_number=True)
            for swap in swaps
            if swap.imagined[0] in drawn and not any(draw.pool.showing(swap.seen[0]) for draw in dice.draws)
        ]
        return Misfit(len(lacking), lacking) if lacking else None


def _without_new_pins(story: Story, before: Story, clue: int) -> Story:
    """A change that did not help shows nothing about what was seen."""
    old = [draw.pinned for draw in before.draws[clue]]
    draws = tuple(
        draw._replace(pinned=draw.pinned & old[number] if number < len(old) else frozenset())
        for number, draw in enumerate(story.draws[clue])
    )
    return story._replace(draws=(*story.draws[:clue], draws, *story.draws[clue + 1 :]))
