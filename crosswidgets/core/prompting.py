"""What a seat may do, found by trying it; and what chance does."""

import itertools
from random import Random
from typing import Any

from . import advice
from .dice import Dice
from .moments import Moment
from .moves import CHANCE, IllegalMove, Move, Prompt
from .samples import more_samples
from .signatures import examples
from .states import is_untouched
from .stepping import Stepper

MOST_DRAWS = 10_000
MOST_TRIALS = 300
ENOUGH_SAMPLES = 3


class Prompter(Stepper):
    """The part of an `Engine` that lists a seat's moves, and lets chance move."""

    def prompts(self, moment: Moment, seat: str) -> list[Prompt]:
        """What a seat may do."""
        prompts = [self._prompt(moment, seat, name) for name in self.needed(moment, seat)]
        for name in self.optional(moment, seat):
            prompts.append(self._prompt(moment, seat, name)._replace(optional=True))
        return [prompt for prompt in prompts if prompt.choices]

    def _prompt(self, moment: Moment, seat: str, name: str) -> Prompt:
        signature, state = self.moves[name], moment.state
        prompt = signature.offer(self.rules, state, seat, self.players)
        return prompt if signature.exact else self._tried(moment, state, seat, prompt)

    def tried(self, moment: Moment, seat: str, prompt: Prompt) -> Prompt:
        """Keep the choices, or the samples, that the move accepts."""
        return self._tried(moment, moment.state, seat, prompt)

    def _tried(self, moment: Moment, state: Any, seat: str, prompt: Prompt) -> Prompt:
        signature, rules = self.moves[prompt.move], self.rules
        choices = list(itertools.islice(examples(prompt), MOST_TRIALS)) if prompt.inputs else prompt.choices
        good = []
        for choice, args in zip(choices, signature.cleaned(choices), strict=True):
            if args is None:
                continue
            if state is not moment.kept and not is_untouched(state, moment.kept):
                state = moment.state
            try:
                signature.method(rules, state, seat, **args)
            except IllegalMove:
                continue
            except Exception as error:
                if not prompt.inputs:
                    advice.on_refusing(error)
                    raise
                continue  # A sample is only our guess at what the move can take.
            good.append(choice)
        if not prompt.inputs:
            return (
                prompt if len(good) == len(choices) else Prompt(prompt.move, tuple(good), (), prompt.optional)
            )
        # A choice that fails with every sample may still work with something that a person types.
        if not good:
            return prompt
        inputs = [
            field._replace(samples=tuple(s for s in field.samples if any(a[field.name] == s for a in good)))
            for field in prompt.inputs
        ]
        return prompt._replace(inputs=tuple(inputs))

    def widened(self, moment: Moment, seat: str, prompt: Prompt, rng: Random) -> Prompt:
        """A prompt whose one input has samples that work, looked for beyond the usual few."""
        if len(prompt.inputs) != 1 or "samples" in self.moves[prompt.move].marks:
            return prompt
        (field,), choice = prompt.inputs, rng.choice(prompt.choices)

        def works(value: Any) -> bool:
            try:
                self.make(moment, seat, prompt.move, {**choice, field.name: value})
            except Exception:
                return False
            return True

        good = tuple(
            itertools.islice(filter(works, more_samples(self.rules, field.kind, rng)), ENOUGH_SAMPLES)
        )
        return prompt._replace(choices=(choice,), inputs=(field._replace(samples=good),)) if good else prompt

    def draw(self, moment: Moment, dice: Random | None = None) -> Move:
        """What the seed has chance do next, or else some `dice` that are in use already."""
        drawn = self.rules.chance(moment.state, dice or Dice(f"{self.seed}/chance/{moment.draws}"))
        if not isinstance(drawn, Move):
            example = 'cw.Move("roll", {"value": 3})'
            raise TypeError(f"chance() must return a move, as in {example}, not {type(drawn).__name__}.")
        return drawn

    def new_dice(self) -> Random:
        """One set for all of a simulated game's later draws. To seed them takes as long as a move."""
        return Dice(f"{self.seed}/chance")

    def settle(self, moment: Moment, dice: Random | None = None) -> Moment:
        """Let chance move for as long as the game waits for it."""
        limit = moment.draws + MOST_DRAWS
        while CHANCE in moment.waiting:
            if moment.draws > limit:
                raise RuntimeError("The game waits for chance for ever. Check what waiting() returns.")
            moment = self.by_chance(moment, dice)
        return moment

    def by_chance(self, moment: Moment, dice: Random | None) -> Moment:
        """Make the move that `draw` gives."""
        drawn = self.draw(moment, dice)
        if self._chance_unsaid:
            self._check_players_lack(moment, drawn)
        made = self.step(moment, CHANCE, drawn.name, drawn.args)
        made.automatic = True
        return made

    def _check_players_lack(self, moment: Moment, drawn: Move) -> None:
        """For a move of chance's that is too rare for `find_chance` to have met."""
        if (
            (last := moment.before)
            and moment.seat in self.players
            and drawn.name in self.needed(last, moment.seat)
        ):
            prompt = Prompt(drawn.name, (drawn.args,))
            if self.tried(last, moment.seat, prompt).choices:
                raise advice.unmarked(self.rules, drawn.name)
