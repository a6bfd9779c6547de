"""`Engine`: a game's rules at work. This file has its bots' moves, and its bases have the rest."""

from collections.abc import Collection, Sequence
from random import Random

from . import advice
from .bots import TRIES, Bot, bot_name, random_bot
from .moments import Moment as Moment
from .moves import CHANCE, HOST, IllegalMove, Move, Prompt, spoken
from .offers import Offers, own_prompts
from .picking import Picker
from .rules import defines
from .telling import Teller


class Engine(Picker, Teller):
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
                moment = self.by_chance(moment, rng)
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

    def dash(self, moment: Moment, rng: Random, most_moves: int) -> tuple[Moment, int] | None:
        """Play a game of random bots whose past nobody will ask for. Returns its end and its number of moves.

        It gives up, with None, at whatever needs more care: a clock, or a move of the host's.
        """
        rules, dice, timed = self.rules, None, defines(self.rules, "clock")
        for moves in range(most_moves):
            if not (waiting := moment.waiting):
                return (moment, moves) if moment.outcome else None
            if (seat := waiting[0]) == HOST or (timed and rules.clock(state := moment.state)):
                return None
            if timed and self._guards:
                moment.spare = state
            if (made := self._pick(moment, seat, rng)) is None:
                moment = self.bot_step(moment, seat, random_bot, rng)[0]
            elif self._guards:
                moment = self._moment(None, seat, made[0], made[1], made[2], moment.draws)
            else:  # Ours are tested to draw only what is legal, so one moment does for all their moves.
                state = made[2]
                while not (outcome := rules.outcome(state)) and CHANCE in (waiting := rules.waiting(state)):
                    drawn = rules.chance(state, dice := dice or self.new_dice())
                    signature = self.moves[drawn.name]
                    args = drawn.args if signature.takes_atoms else signature.read(drawn.args)
                    state = signature.method(rules, state, CHANCE, **args)
                moment.state = moment.kept = state
                moment.outcome, moment.waiting = outcome, () if outcome else waiting
                continue
            if CHANCE in moment.waiting:
                moment = self.settle(moment, dice := dice or self.new_dice())
        return moment, most_moves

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
