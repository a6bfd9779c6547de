"""Twin games, which differ in one secret move. A seat that cannot tell them apart must be sent the same."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any

from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, Args, IllegalMove, spoken
from ..core.signatures import examples
from ..core.states import frozen
from .contract import MOST_LISTED, Fault, Played

TRIES = 10


def twins(engine: Engine, last: Moment, rng: Random) -> Iterator[tuple[Moment, Moment]]:
    """Change one secret move of a game, and yield both games, move by move, while the rest still fits."""
    path = last.path()[1:]
    # By name first, or one deal would be lost among a hundred votes.
    names = list(dict.fromkeys(moment.name for moment in path if not engine.moves[moment.name].public))
    if not names:
        return
    name = rng.choice(names)
    place = rng.choice([place for place, moment in enumerate(path) if moment.name == name])
    twin = _varied(engine, path[place].before or last, path[place], rng)
    for moment, following in itertools.zip_longest(path[place:], path[place + 1 :]):
        if twin is None:
            return
        yield moment, twin
        twin = following and _followed(engine, twin, following, rng)


def _followed(engine: Engine, twin: Moment, made: Moment, rng: Random) -> Moment | None:
    """The same move in the twin. A secret one that no longer fits may be replaced."""
    same = _made(engine, twin, Played(made.seat, made.name, made.args))
    if same or engine.moves[made.name].public or made.name not in engine.names(twin, made.seat):
        return same
    return _varied(engine, twin, made, rng)


def _varied(engine: Engine, before: Moment, made: Moment, rng: Random) -> Moment | None:
    """The same move with one argument changed a little, if that is legal."""
    for _ in range(TRIES if made.args else 0):
        name = rng.choice(list(made.args))
        value = made.args[name]
        if isinstance(value, list | tuple) and len(value) > 1 and rng.random() < 0.8:
            value = list(value)
            one, other = rng.sample(range(len(value)), 2)
            value[one], value[other] = value[other], value[one]
        else:
            value = _other_args(engine, before, made, rng).get(name, value)
        twin = _made(engine, before, Played(made.seat, made.name, {**made.args, name: value}))
        if twin and twin.args != made.args:
            return twin
    return None


def _other_args(engine: Engine, before: Moment, made: Moment, rng: Random) -> Args:
    if made.seat == CHANCE:
        return engine.rules.chance(before.state, rng).args
    prompts = [prompt for prompt in engine.prompts(before, made.seat) if prompt.move == made.name]
    offered = [args for prompt in prompts for args in itertools.islice(examples(prompt), MOST_LISTED)]
    return rng.choice(offered or [{}])


def _made(engine: Engine, moment: Moment, move: Played) -> Moment | None:
    try:
        return engine.step(moment, *move)
    except IllegalMove:
        return None


def check_prompts(engine: Engine, last: Moment, rng: Random) -> None:
    """A seat's prompts may tell it nothing that its view, or an earlier one, has not."""
    blind = list(engine.players)
    for one, other in twins(engine, last, rng):
        blind = [seat for seat in blind if _known(engine, one, seat) == _known(engine, other, seat)]
        if not blind:
            return
        for seat in blind:
            if engine.prompts(one, seat) != engine.prompts(other, seat):
                mine, theirs = next(
                    pair
                    for pair in zip(one.path(), other.path(), strict=True)
                    if pair[0].args != pair[1].args
                )
                changed = ", ".join(f"{n}={v!r:.80}" for n, v in theirs.args.items() if v != mine.args[n])
                raise Fault(
                    "leak",
                    f"A secret leaks through the moves on offer. Had {spoken(mine.seat)}'s {mine.name} been "
                    f"{changed}, {seat} would have the same view but other choices. Refuse a move only for "
                    "what its player can see. If they may know this, add it to their view.",
                    one,
                )


def _known(engine: Engine, moment: Moment, seat: str) -> Any:
    own = moment.args if moment.seat == seat else None
    view = frozen(vars(engine.view(moment, seat)))
    return view, own, list(moment.waiting), moment.outcome, engine.narration(moment, seat)
