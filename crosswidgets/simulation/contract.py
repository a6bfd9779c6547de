"""What every game must keep to, checked one moment at a time."""

import contextlib
import itertools
import json
import random
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from .. import _bridge
from ..core import advice
from ..core.dice import Dice
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, Args, IllegalMove, Prompt, spoken
from ..core.signatures import examples
from ..core.states import frozen
from ..play.mistakes import describe
from ..play.saves import from_data, to_data
from ..play.session import Session, Step

Result = TypeVar("Result")

MANY, SAMPLE = 500, 40
MOST_TRIED = 12
"""How many of a prompt's choices are made at each moment."""
MOST_LISTED = 400


class Played(NamedTuple):
    """A move, and the seat that makes it."""

    seat: str
    name: str
    args: Args


class Fault(Exception):
    """A breach of the contract, met after `moves`. `then` is the move that shows it, if one does."""

    def __init__(self, kind: str, text: str, moment: Moment | None, then: Played | None = None) -> None:
        super().__init__(text)
        self.kind, self.then = kind, then
        self.moves = moves_to(moment) if moment else []


def moves_to(moment: Moment) -> list[Played]:
    """Every move that led to a moment, chance's too."""
    return [Played(past.seat, past.name, past.args) for past in moment.path()[1:]]


@contextlib.contextmanager
def no_crash(what: str, moment: Moment | None, then: Played | None = None) -> Iterator[None]:
    """Turn an error in a game's own code into a fault. A refusal passes through."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        if then and isinstance(error, IllegalMove):
            raise
        raise Fault("crash", f"{what} crashes. {describe(error)}", moment, then) from error


def pure(what: str, call: Callable[[], Result], moment: Moment | None, then: Played | None = None) -> Result:
    """Call something twice. It must not crash, change the state, or draw random numbers of its own."""
    # A user's game is given copies. The package's own games are not, and this is what holds them to it.
    before, dice = frozen(moment and moment.state), random.getstate()

    def once() -> Result:
        try:
            with no_crash(what, moment, then):
                return call()
        finally:  # A refused move must change nothing either.
            if frozen(moment and moment.state) != before:
                raise Fault("changed", f"{what} changes the state that undo and saves need.", moment, then)

    def kept(result: Any) -> Any:
        return frozen(
            (result.state, result.outcome, result.waiting) if isinstance(result, Moment) else result
        )

    first = kept(result := once())
    try:
        steady = random.getstate() == dice and kept(once()) == first
    except IllegalMove:
        steady = False
    if not steady:
        raise Fault(
            "random",
            f"{what} has a hidden random call, or remembers something outside the state, so the game "
            "cannot be saved or replayed. Wait for cw.CHANCE, and draw with the rng that chance() is given.",
            moment,
            then,
        )
    return result


def begin(engine: Engine, position: Mapping[str, Any] | None = None) -> Moment:
    """The first moment, checked."""
    return pure("Setting up", lambda: engine.begin(position), None)


def examine(engine: Engine, moment: Moment, rng: random.Random) -> list[Moment]:
    """Check one moment. Returns some of the moments that can follow it, and none only if it is over."""
    _check_shape(engine, moment)
    for viewer in (None, rng.choice(engine.players)):
        pure("Showing the game", lambda seat=viewer: _shown(engine, moment, seat), moment)  # type: ignore[misc]
    if moment.outcome:
        return []
    if CHANCE in moment.waiting:
        return [_drawn(engine, moment)]
    seat = rng.choice(list(moment.waiting))
    luck = rng.random()
    prompts = pure("Listing the legal moves", lambda: _prompts(engine, moment, seat, Dice(luck)), moment)
    following = {prompt.move: _tried(engine, moment, seat, prompt, rng) for prompt in prompts}
    needed = [after for prompt in prompts if not prompt.optional for after in following[prompt.move]]
    if needed:
        return needed
    if typed := [prompt for prompt in prompts if prompt.inputs and not prompt.optional]:
        text = (
            f"The game may be stuck: no sample value is accepted for {typed[0].move}, so bots cannot "
            f"move. {advice.for_samples(engine.moves[typed[0].move], typed[0])}"
        )
    else:
        text = f"The game is stuck: it is not over and waits for {spoken(seat)}, who has no legal move."
    raise Fault("stuck", text, moment)


def _check_shape(engine: Engine, moment: Moment) -> None:
    outcome, waiting = moment.outcome, moment.waiting
    if outcome and not all(seat in engine.players for seat in outcome.winners):
        raise Fault("shape", f"The winners must be players, not {list(outcome.winners)!r:.60}.", moment)
    if not outcome and not waiting:
        raise Fault("stuck", "The game is stuck: it is not over, but it waits for nobody.", moment)


def _shown(engine: Engine, moment: Moment, viewer: str | None) -> Any:
    view, rules = engine.view(moment, viewer), engine.rules
    caption = rules.caption(view) if viewer is None else ""
    picture = _bridge.drawn(rules, view) if rules.front_end.is_generic else rules.picture(view)
    return vars(view), picture, caption, engine.narration(moment, viewer)


def _prompts(engine: Engine, moment: Moment, seat: str, rng: random.Random) -> list[Prompt]:
    """A seat's prompts. Of a move with very many choices, a fresh sample is tried at each moment."""
    try:
        signatures = [engine.moves[name] for name in engine.needed(moment, seat)]
        if not any(len(each.unchanging(engine.players) or ()) > MANY for each in signatures):
            return engine.prompts(moment, seat)
        return _sampled(engine, moment, seat, rng) or engine.prompts(moment, seat)
    except Exception as error:
        if "advice" in vars(error):
            raise
        # Listing tries each choice, so the culprit is probably one of those.
        for name in engine.names(moment, seat):
            for args in itertools.islice(examples(engine.moves[name].prompt(engine.players)), MOST_LISTED):
                with contextlib.suppress(IllegalMove):
                    attempt(engine, moment, Played(seat, name, args))
        raise


def _sampled(engine: Engine, moment: Moment, seat: str, rng: random.Random) -> list[Prompt]:
    """Some of the legal choices of each awaited move, with at least one of some move if it has any."""
    made, prompts = engine.at_random(moment, seat, rng), []
    for name in engine.needed(moment, seat) if made else ():
        prompt = engine.moves[name].offer(engine.rules, moment.state, seat, engine.players)
        if len(prompt.choices) > SAMPLE:
            sure = [made.args] if made and made.name == name else []
            prompt = prompt._replace(choices=(*sure, *rng.choices(prompt.choices, k=SAMPLE)))
        prompts.append(engine.tried(moment, seat, prompt))
    return [prompt for prompt in prompts if prompt.choices]


def attempt(engine: Engine, moment: Moment, move: Played) -> Moment:
    """Make a move, checked. It may be refused."""
    return pure(f"The move {move.name}", lambda: engine.step(moment, *move), moment, move)


def _drawn(engine: Engine, moment: Moment) -> Moment:
    drawn = pure("chance()", lambda: engine.draw(moment), moment)
    with no_crash("chance()", moment):
        move = Played(CHANCE, drawn.name, drawn.args)
    try:
        return attempt(engine, moment, move)
    except IllegalMove as refusal:
        raise Fault("refused", f"chance() makes a move that is refused: {refusal}", moment, move) from None


def _tried(engine: Engine, moment: Moment, seat: str, prompt: Prompt, rng: random.Random) -> list[Moment]:
    """Make some of a prompt's moves. With nothing to type, each must be accepted."""
    if prompt.inputs:
        # The prompt has lost the samples that crash the move, and a person could still type them.
        prompt = engine.moves[prompt.move].offer(engine.rules, moment.state, seat, engine.players)
    following = _made(engine, moment, seat, prompt, rng)
    return following or _made(engine, moment, seat, engine.widened(moment, seat, prompt, rng), rng)


def _made(engine: Engine, moment: Moment, seat: str, prompt: Prompt, rng: random.Random) -> list[Moment]:
    offered = list(itertools.islice(examples(prompt), MOST_LISTED))
    following: list[Moment] = []
    for args in rng.sample(offered, len(offered)):
        move = Played(seat, prompt.move, args)
        try:
            following.append(attempt(engine, moment, move))
        except IllegalMove as refusal:
            if not (prompt.inputs or refusal.by_referee):
                raise Fault("refused", f"A move is offered, then refused: {refusal}", moment, move) from None
        if len(following) == MOST_TRIED:
            break
    return following


def check_save(engine: Engine, last: Moment, position: Mapping[str, Any] | None = None) -> None:
    """Saving a game and loading it must give the same game."""
    with no_crash("Saving and loading", last):
        session = Session(engine, [Step(moment) for moment in last.path()], "manual", position)
        loaded = from_data(json.loads(json.dumps(to_data(session))), engine.rules)
    if frozen(loaded.now.state) != frozen(last.state):
        text = "A saved game comes back different. Each move must depend on its state and arguments alone."
        raise Fault("save", text, last)
