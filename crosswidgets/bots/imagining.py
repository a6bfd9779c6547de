"""`imagine`: a position that fits all that one seat has seen."""

from random import Random
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.naming import marking
from ..core.rules import defines
from ..core.states import frozen
from ..core.trial import hushed
from ..core.views import View, source_of
from .draws import LoadedDice
from .evidence import Clue, clue_of, sight_of
from .fitting import Begin, Fitter, Story
from .openings import Opening, like_staged, opening_of
from .worlds import World

WORK = 1500
"""The moves that may be made, for each turn of the seat, to fit what it has seen since its last."""
LEAST_WORK = 100
SHARES = (1.0, 0.2)
"""How much of a story that fits is drawn again for a new one: all that is unseen, or else a little."""
COST = 8
"""To make a move and compare it with its clue is about as much work as so many moves of a playout."""
HOOK_TRIES = 100


class NoPosition(LookupError):
    """No position was found that fits all that a seat has seen."""

    def __init__(self, message: str) -> None:
        super().__init__(message)


class Knowledge(NamedTuple):
    """A seat's clues at one moment, and the story that fits the most of them."""

    clues: tuple[Clue, ...]
    begin: Begin
    story: Story
    failures: int = 0


# This only saves time. Each entry follows from the seat's clues alone, whoever asked before.
_known: WeakKeyDictionary[Moment, dict[str | None, Knowledge]] = WeakKeyDictionary()


def imagine(view: View, rng: Random) -> World:
    """A position that fits all that a view's seat has seen, with guesses for the rest.

    It depends on nothing else but `rng`. Raises `NoPosition` if none is found.
    """
    if not isinstance(view, View):
        raise TypeError("imagine takes the view that a bot is given, or game.view(seat), and then rng.")
    if not isinstance(rng, Random):
        raise TypeError("imagine takes a view and then the bot's rng, or a random.Random().")
    engine, moment, seat = source_of(view)
    seat, dice = seat and str(seat), Dice(rng.random())
    with marking(False), hushed():
        opening = opening_of(engine.rules, engine.players)
        if defines(engine.rules, "imagine_state") and (world := _by_the_author(opening, view, dice)):
            return world
        clues, begin, story, _ = _knowledge(opening, engine, moment, seat)
        if story.misfit:
            raise NoPosition(
                f"No position was found that fits all that {seat or 'the public'} has seen. "
                f"{engine.rules.title} can help with a method imagine_state(self, view, rng)."
            )
        fitter = Fitter(clues, seat, begin, dice)
        story = _another(fitter, story)
        return World(story.engine, story.moments[-1], dice.random(), COST * fitter.work)


def _another(fitter: Fitter, story: Story) -> Story:
    for share in SHARES:
        other = fitter.mended(fitter.varied(story, share), LEAST_WORK + 4 * len(fitter.clues))
        if not other.misfit:
            return other
    return story


def _knowledge(opening: Opening, engine: Engine, now: Moment, seat: str | None) -> Knowledge:
    """Go on from the last of the seat's turns that has been worked out, one turn at a time."""
    if known := _known.get(now, {}).get(seat):
        return known
    last = now.before
    while last and not (seat in last.waiting and (known := _known.get(last, {}).get(seat))):
        last = last.before
    clues, begin, story, failures = known or Knowledge(
        (), _beginning(opening, engine, now.path()[0], seat), Story(opening.engine)
    )
    for moment in now.path(since=last):
        if clue := clue_of(engine, moment, seat):
            clues = (*clues, clue)
        if moment is now or (clue and seat in moment.waiting):
            if clue or len(story.draws) < len(clues):
                fitter = Fitter(clues, seat, begin, Dice(f"imagine/{len(clues)}"))
                secrets = any(each.move is None for each in clues[len(story.moments) :])
                before, story = story, fitter.told(story, len(story.moments), story.draws)
                story = fitter.mended(story, max(LEAST_WORK, WORK >> failures))
                failures = failures + 1 if story.misfit else 0
                if not story.misfit:  # What fitted by luck is pinned by drawing it again.
                    story = fitter.checked(_another(fitter, story) if secrets else story, before)
            if clue or seat not in moment.waiting:
                _known.setdefault(moment, {})[seat] = Knowledge(clues, begin, story, failures)
    return Knowledge(clues, begin, story, failures)


def _beginning(opening: Opening, true: Engine, first: Moment, seat: str | None) -> Begin:
    """How the seat's stories begin. They have the true first state only where it holds no secret."""
    staged = frozen(first.state) != opening.usual
    state = first.state if staged and opening.is_open else None
    sight, view = sight_of(true, first, seat), dict(vars(true.own_view(first, seat)))

    def begin(dice: Random) -> tuple[Engine, Moment]:
        engine = opening.guessed(dice)
        if state is not None:
            return engine, engine.begin_at(state)
        return engine, like_staged(engine, sight, view, seat, dice) if staged else engine.begin()

    return begin


def _by_the_author(opening: Opening, view: Any, rng: Random) -> World | None:
    """A position from the game's own `imagine_state`, unless that leaves it to us."""
    true, now, seat = source_of(view)
    seen = sight_of(true, now, seat)
    for work in range(1, HOOK_TRIES + 1):
        engine = opening.guessed(LoadedDice((), rng))
        state = engine.rules.imagine_state(true.own_view(now, seat), rng)
        if state is None:
            return None
        moment = engine.begin_at(state)
        sight = sight_of(engine, moment, seat)
        wrong = [name for name, value in seen.view.items() if sight.view.get(name) != value]
        if not wrong and sight.waiting == seen.waiting:
            return World(engine, moment, rng.random(), COST * work)
    raise ValueError(
        f"imagine_state must return a state that gives {seat or 'the public'} the same view. "
        f"In {HOOK_TRIES} tries it never did: the last had another {(wrong or ['waiting'])[0]!r}."
    )
