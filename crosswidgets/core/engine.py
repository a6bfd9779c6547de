"""`Engine`: a game's rules at work. This file has its bots' moves, and its bases have the rest."""

import itertools
from collections.abc import Collection, Sequence
from math import floor
from random import Random

from . import advice
from .bots import TRIES, Bot, bot_name, random_bot
from .moments import Moment as Moment
from .moves import CHANCE, Args, IllegalMove, Move, Prompt, spoken
from .offers import Joined, Offers, own_prompts
from .prompting import MOST_TRIALS, Prompter
from .signatures import Candidate
from .states import copied, is_untouched
from .telling import Teller


class Engine(Prompter, Teller):
    """Rules, seats and a seed. It never changes: `Game` and the simulator both keep their own place."""

    def next_bot(self, moment: Moment, bots: Collection[str]) -> str | None:
        """Which of the seats that bots hold moves now. None leaves the next move to a person."""
        seats = list(moment.waiting)
        for name in self.needed(moment, seats[0]) if self.paces_bots and len(seats) > 1 else ():
            pace = self.moves[name].marks.get("bots")
            if pace == "last" and not all(seat in bots for seat in seats):
                return None
            if pace == "in turn":
                last = moment
                while last.before and not (last.name == name and last.seat in self.players):
                    last = last.before
                start = self.players.index(last.seat) + 1 if last.before else 0
                seats = [seat for seat in self.players[start:] + self.players[:start] if seat in seats][:1]
        return next((seat for seat in seats if seat in bots), None)

    def playout(self, moment: Moment, rng: Random, most_moves: int) -> Moment:
        """Play on at random, chance included, until the game ends or has had this many more moves."""
        for _ in range(most_moves):
            if not (waiting := moment.waiting):
                break
            if CHANCE in waiting:
                drawn = self.rules.chance(moment.state, rng)
                moment = self.step(moment, CHANCE, drawn.name, drawn.args)
                moment.automatic = True
            else:
                moment = (
                    self.at_random(moment, waiting[0], rng) or self.random_step(moment, waiting[0], rng)[0]
                )
        return moment

    def random_step(self, moment: Moment, seat: str, rng: Random) -> tuple[Moment, Move]:
        """A move at the random bot's odds, for which no view or list of prompts is made."""
        if made := self.at_random(moment, seat, rng):
            return made, Move(made.name, made.args)
        return self.bot_step(moment, seat, random_bot, rng)

    def at_random(self, moment: Moment, seat: str, rng: Random) -> Moment | None:
        """Try a waiting seat's choices in a random order, and keep the first that is accepted.

        Each legal one is as likely as the next to come first. With None, only the whole list can tell.
        """
        names = self._same_moves[seat] if self._same_moves else self._awaited(moment, seat)
        pool = self._same_pools.get(names) or self._pool(moment, seat, names)
        state, left = moment.state, len(pool)
        swapped: dict[int, int] = {}  # A shuffle that is written down only where it has got to.
        while left:
            place = floor(rng.random() * left)
            signature, args, prompt = pool[swapped.get(place, place) if swapped else place]
            try:
                if prompt:
                    if prompt.inputs:
                        return self._filled_in(moment, seat, prompt, args, rng)
                    args = signature.read(args)
                    if signature.seat_args:
                        signature.check_seats(args, self.players)
                own = copied(args) if self._guards and signature.takes_lists else args
                after = signature.method(self.rules, state, seat, **own)
                if after is None or self.ids:
                    return self.step(moment, seat, signature.name, args)
                if signature.has_referee:
                    self._ask_referee(moment.state, seat, signature.name, args)
            except IllegalMove:
                left -= 1
                swapped[place] = swapped.get(left, left)
                if state is not moment.kept and not is_untouched(state, moment.kept):
                    state = moment.state
            except Exception:
                return None  # The long way round meets the same fault, and explains it.
            else:
                return self._moment(moment, seat, signature.name, args, after, moment.draws)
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

    def _filled_in(
        self, moment: Moment, seat: str, prompt: Prompt, choice: Args, rng: Random
    ) -> Moment | None:
        """A choice with samples for its inputs, each that the move accepts as likely as the next."""
        name, signature = prompt.move, self.moves[prompt.move]
        if self._unchanging[name]:
            prompt = signature.offer(self.rules, moment.state, seat, self.players)
        (field, *others), exact = prompt.inputs, signature.exact
        if not (exact or others) and len(prompt.choices) == 1 and 0 < len(field.samples) <= MOST_TRIALS:
            try:  # Most are accepted, and then the others need no trying.
                return self._attempt(
                    moment, seat, name, {**choice, field.name: rng.choice(field.samples)}, True
                )
            except Exception as error:
                if getattr(error, "by_referee", False):
                    return None
        prompt = prompt if exact else self.tried(moment, seat, prompt)
        move = random_bot(None, [Prompt(name, (choice,), prompt.inputs)], rng)
        try:
            return self.step(moment, seat, name, move.args)
        except IllegalMove:
            return None

    def listed(self, moment: Moment, seat: str) -> list[Prompt]:
        """The prompts of a seat that must move."""
        if not (prompts := self.prompts(moment, seat)):
            raise RuntimeError(f"The game is stuck: it waits for {spoken(seat)}, who has no legal move.")
        return prompts

    def bot_step(
        self, moment: Moment, seat: str, bot: Bot, rng: Random, lazily: bool = False
    ) -> tuple[Moment, Move]:
        """Ask a bot for its move and make it. A refused bot is asked again, a few times.

        It may change what it is given. `lazily`, its prompts are listed only if it looks at them,
        and `random_bot` does not.
        """
        offers = Offers(self, moment, seat) if lazily else None
        prompts: Sequence[Prompt] = self.listed(moment, seat) if offers is None else offers
        view, tries = self.own_view(moment, seat), 1
        while True:
            try:
                move = bot(view, prompts if prompts is offers else own_prompts(prompts), rng)
                if not isinstance(move, Move):
                    raise TypeError(f"A bot must return cw.Move(name, args), not {type(move).__name__}.")
            except Exception as error:
                if offers is not None and offers.failed:  # The fault is in the rules, which it only asked.
                    raise
                vars(error)["bot_seat"] = seat
                error.add_note(f"The fault is in the bot {bot_name(bot)}, in {spoken(seat)}'s seat.")
                raise
            made = None if offers is None else offers.made
            if made and move.name == made.name and move.args == made.args:
                return made, move
            try:
                return self.step(moment, seat, move.name, move.args), move
            except IllegalMove as refusal:
                tries += 1
                if tries > TRIES:
                    raise advice.blamed(bot, seat, move, list(prompts), refusal, self.moves) from None
                # The very same view tells a bot that it is asked again. What it did to that is undone.
                view.__dict__ = vars(self.own_view(moment, seat))
                if tries == 2 and self._guards:
                    prompts = [self.widened(moment, seat, prompt, rng) for prompt in prompts]
