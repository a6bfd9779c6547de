"""A move at the random bot's odds, found by trying choices rather than by listing the legal ones."""

import itertools
from collections.abc import Sequence
from math import floor
from random import Random

from . import advice
from .bots import random_bot
from .moments import Moment
from .moves import Args, IllegalMove, Prompt
from .offers import Joined
from .prompting import MOST_TRIALS, Prompter
from .signatures import Candidate
from .states import is_untouched
from .stepping import Made


class Picker(Prompter):
    """The part of an `Engine` that moves at random."""

    def at_random(self, moment: Moment, seat: str, rng: Random) -> Moment | None:
        """Make a waiting seat's move. With None, only the whole list of its prompts can tell."""
        if not (made := self._pick(moment, seat, rng)):
            return None
        name, args, after = made
        if self.ids:  # Once more, for its verdicts.
            return self.step(moment, seat, name, args)
        return self._moment(moment, seat, name, args, after, moment.draws)

    def _pick(self, moment: Moment, seat: str, rng: Random) -> Made | None:
        """Try the choices in a random order. Each legal one is as likely as the next to come first."""
        names = self._same_moves[seat] if self._same_moves else self._awaited(moment, seat)
        pool = self._same_pools.get(names) or self._pool(moment, seat, names)
        state, left = moment.state, len(pool)
        swapped: dict[int, int] = {}  # A shuffle that is written down only where it has got to.
        while left:
            place = floor(rng.random() * left)
            signature, args, prompt = pool[swapped.get(place, place) if swapped else place]
            try:
                if prompt and prompt.inputs:
                    return self._filled_in(moment, seat, prompt, args, rng)
                if args is not None:
                    if prompt and (self._guards or not signature.takes_atoms):
                        return self._apply(moment, state, seat, signature, args, True)
                    if (after := signature.method(self.rules, state, seat, **args)) is None:
                        after = advice.state_of(signature.name, state, moment.state)
                    return signature.name, args, after
            except IllegalMove:
                if state is not moment.kept and not is_untouched(state, moment.kept):
                    state = moment.state
            except Exception:
                return None  # The long way round meets the same fault, and explains it.
            left -= 1
            swapped[place] = swapped.get(left, left)
        return None

    def _pool(self, moment: Moment, seat: str, names: tuple[str, ...]) -> Sequence[Candidate]:
        """The choices of the moves that a seat is awaited for, before any has been tried."""
        parts: list[Sequence[Candidate]] = []
        varies = False
        for name in names:
            if name not in self._unchanging:
                self._unchanging[name] = self.moves[name].unchanging(self.players)
            if not (part := self._unchanging[name]):
                state = moment.state
                parts.append(self.moves[name].candidates(self.rules, state, seat, self.players))
                moment.spare, varies = state, True
            else:
                parts.append(part)
        if varies:
            return parts[0] if len(parts) == 1 else Joined(parts)
        pool = self._same_pools[names] = [*itertools.chain(*parts)]
        return pool

    def _filled_in(self, moment: Moment, seat: str, prompt: Prompt, choice: Args, rng: Random) -> Made | None:
        """A choice with samples for its inputs, each that the move accepts as likely as the next."""
        signature, (field, *others) = self.moves[prompt.move], prompt.inputs
        unasked = self._unchanging[prompt.move] and "samples" in signature.marks
        if not others and len(prompt.choices) == 1:
            try:  # Most are accepted, and then the others need no trying.
                samples = field.samples
                if unasked:
                    samples = tuple(signature.samples(self.rules, moment.state, seat)[field.name])
                if 0 < len(samples) <= MOST_TRIALS:
                    args = {**choice, field.name: rng.choice(samples)}
                    return self._apply(moment, moment.state, seat, signature, args, True)
            except Exception as error:
                if getattr(error, "by_referee", False):
                    return None
        prompt = signature.offer(self.rules, moment.state, seat, self.players) if unasked else prompt
        prompt = prompt if signature.exact else self.tried(moment, seat, prompt)
        move = random_bot(None, [prompt._replace(choices=(choice,))], rng)
        try:
            return self._apply(moment, moment.state, seat, signature, move.args, True)
        except IllegalMove:
            return None
