"""The one path that every move takes, from a moment of a game to the next."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from math import floor
from random import Random
from typing import Any, NamedTuple

from .. import _bridge, _registry
from . import advice
from .bots import TRIES, Bot, bot_name, random_bot
from .dice import Dice
from .moments import GuardedMoment
from .moments import Moment as Moment
from .moves import CHANCE, HOST, Args, IllegalMove, Line, Move, Outcome, Prompt, Rule, listed, spoken
from .naming import SeatId, marking, named
from .narration import ending, said_by
from .offers import Joined, Offers
from .rules import ENDED, Rules, defines, fields_of, rulebook_of, signatures_of
from .samples import more_samples
from .shapes import nearest
from .signatures import WELL_FORMED, Candidate, examples
from .states import copied, is_flat, is_untouched, quicken
from .verdicts import hearing
from .views import Event, Record, View, as_dict

GAME_OVER = Rule("game-over", "Nobody moves once the game is over.")
MOST_DRAWS = 10_000
MOST_TRIALS = 300
ENOUGH_SAMPLES = 3


class Told(NamedTuple):
    """A sentence as one viewer hears it. If it is their secret, the room is told `aloud` instead."""

    text: str
    rule: Rule | None
    aloud: str | None = None


class Engine:
    """Rules, seats and a seed. It never changes: `Game` and the simulator both keep their own place."""

    def __init__(self, rules: Rules, players: tuple[str, ...], seed: int | str) -> None:
        self.rules = rules
        self.players = players
        self.seed = seed
        self.ids: dict[str, str] = {seat: seat for seat in players if isinstance(seat, SeatId)}
        """The seats that can be renamed, found by plain text. A simulation has none."""
        self.moves = signatures_of(rules)
        # What a game does not use is never asked. It adds up over a million moves.
        self._optional = [signature for signature in self.moves.values() if signature.optional]
        self._optional.sort(key=lambda signature: signature.name == "end")
        self._doubly_checked = defines(rules, "allowed") and any(
            each.when or each.by for each in self.moves.values() if each.name != "end"
        )
        self.paces_bots = any("bots" in signature.marks for signature in self.moves.values())
        self._seats = frozenset((*players, HOST, CHANCE))
        # The package's own games are tested to leave every state as it is. A house rule on one is not.
        self._guards = not _registry.name_of(type(rules))
        self._fixed: dict[int, Any] = {}
        self._chance_unsaid = not (
            defines(rules, "allowed") or [s for s in self.moves.values() if s.by == CHANCE]
        )
        if self._chance_unsaid and (len(self.moves) > 2 or defines(rules, "chance")):
            _bridge.find_chance(rules, players)
        self._same_pools: dict[object, Sequence[Candidate]] = {}
        """Choices that are the same in every state: by their moves, and if those are the same, by seat."""
        self._same_moves: dict[str, Sequence[str]] | None = None
        """By seat, where the state has no say in which moves a seat has."""
        if not (defines(rules, "allowed") or any(s.when and not s.optional for s in self.moves.values())):
            self._same_moves = {seat: rules.allowed(None, seat) for seat in self._seats}

    def seeded(self, seed: int | str) -> "Engine":
        """The same rules and seats for another game."""
        other = Engine.__new__(Engine)
        other.__dict__ = {**vars(self), "seed": seed}
        return other

    def begin(self, position: Mapping[str, Any] | None = None) -> Moment:
        """The moment before any move, chance's included."""
        if len(self.moves) == 1:
            raise TypeError(f"{type(self.rules).__name__} has no move. Write @cw.move above each move's def.")
        state = self.rules.setup(self.players)
        if state is None:
            raise TypeError(
                "setup returned nothing. End it with the first state, as in: return State(players)"
            )
        quicken(type(state))
        if self._guards and not is_flat(state):  # It may be, or hold, a constant of the class.
            state = copied(state, self._fixed)
        with hearing() as verdicts:
            state = self.rules.from_position(state, copied(position)) if position else state
        first = self._moment(None, HOST, "", {}, state, 0)
        first.verdicts = verdicts
        return first

    def begin_at(self, state: Any) -> Moment:
        """A first moment with an imagined state."""
        return self._moment(None, HOST, "", {}, state, 0)

    def _moment(
        self, before: Moment | None, seat: str, name: str, args: Args, state: Any, draws: int
    ) -> Moment:
        rules = self.rules
        # What is kept is a copy that nobody else holds, unless the state cannot change.
        kept = copied(state, self._fixed) if self._guards and not is_flat(state) else state
        outcome = rules.outcome(state) or (Outcome("ended") if name == "end" else None)
        if outcome:
            advice.outcome_of(outcome)
        waiting = () if outcome else rules.waiting(state)
        if self.ids or type(waiting) not in (list, tuple) or not self._seats.issuperset(waiting):
            waiting = [self.ids.get(each, each) for each in advice.seats_of(waiting, self.players)]
        if kept is state:
            return Moment(before, seat, name, args, state, outcome, waiting, draws)
        moment = GuardedMoment(before, seat, name, args, kept, outcome, waiting, draws)
        moment.fixed = self._fixed
        return moment

    def step(
        self, moment: Moment, seat: str, name: str, args: Args, overrule: bool = False, referee: bool = True
    ) -> Moment:
        """Make one move, or raise IllegalMove.

        With `overrule`, the referee's objection is recorded instead. Without `referee`, it is not asked.
        """
        if self.ids and isinstance(seat, str):
            seat = self.ids.get(seat, seat)
        try:
            made = self._attempt(moment, seat, name, args, referee and not overrule)
        except IllegalMove as refusal:
            rulebook_of(self.rules).hear_refusal(refusal)
            if self.ids:  # Moves are pure, so this one is refused again, in the same words but marked.
                try:
                    with marking():
                        self._attempt(moment, seat, name, args, referee and not overrule)
                except IllegalMove as again:
                    refusal.marked = again.marked
            raise
        if referee and overrule:
            try:
                self._ask_referee(moment.state, seat, name, made.args)
            except IllegalMove:
                made.overruled = True
        return made

    def _attempt(self, moment: Moment, seat: str, name: str, args: Args, referee: bool) -> Moment:
        if name not in self.needed(moment, seat):
            self._check_optional(moment, seat, name)
        if not self.ids:  # A simulated game is never saved.
            return self.make(moment, seat, name, args, referee)
        with hearing() as verdicts:
            made = self.make(moment, seat, name, args, referee=False)
        if referee and "referee" in self.moves[name].marks:
            self._ask_referee(moment.state, seat, name, made.args)
        made.verdicts = verdicts
        return made

    def make(self, moment: Moment, seat: str, name: str, args: Args, referee: bool = True) -> Moment:
        """The second half of `step`. A trial of the rules calls it alone, to try a move out of its turn."""
        rules, state = self.rules, moment.state
        signature = self.moves[name]
        args = signature.read(args)
        if signature.seat_args:
            signature.check_seats(args, self.players)
        if self.ids:
            args = {arg: self._as_ids(value, arg in signature.seat_args) for arg, value in args.items()}
        own = copied(args) if signature.takes_lists and self._guards else args
        try:
            after = signature.method(rules, state, seat, **own)
        except TypeError as error:
            advice.on_annotations(error, signature, args)
            raise
        if after is None:
            after = advice.state_of(name, state, moment.state)
        if referee and "referee" in signature.marks:
            self._ask_referee(moment.state, seat, name, args)
        return self._moment(moment, seat, name, args, after, moment.draws + (seat == CHANCE))

    def _as_ids(self, value: Any, is_seat: bool) -> Any:
        """An argument that names a seat, or a dict by seat, with the ids that mark their own places."""
        if isinstance(value, dict):
            return {self.ids.get(key, key): item for key, item in value.items()}
        return self.ids.get(value, value) if is_seat else value

    def _ask_referee(self, state: Any, seat: str, name: str, args: Args) -> None:
        try:
            self.moves[name].consult("referee", self.rules, state, seat, args)
        except IllegalMove as refusal:
            refusal.by_referee = True
            raise

    def check_names(self, seat: str, name: str) -> None:
        """Refuse a seat or a move that this game does not have."""
        if seat not in (*self.players, HOST, CHANCE):
            raise IllegalMove(WELL_FORMED, f"There is no seat {seat!r:.50}. {nearest(seat, self.players)}")
        if not isinstance(name, str) or name not in self.moves:
            raise IllegalMove(WELL_FORMED, f"There is no move {name!r:.50}. {nearest(name, self.moves)}")

    def _check_optional(self, moment: Moment, seat: str, name: str) -> None:
        """Refuse a move that the game is not waiting for, unless it is optional."""
        self.check_names(seat, name)
        if moment.outcome:
            raise IllegalMove(GAME_OVER, "The game is over. Undo a move or start a rematch.")
        if name in self.optional(moment, seat):
            return
        signature = self.moves[name]
        if signature.by not in (None, seat):
            raise IllegalMove(signature.rule, f"Only {spoken(signature.by)} can do that.")
        if signature.when and (signature.by or seat in (*self.players, *[HOST] * signature.optional)):
            signature.when(self.rules, moment.state, seat)  # It may have a better reason than the one below.
        refused = f"{spoken(seat)} cannot {name.replace('_', ' ')} now."
        awaited = f"The game is waiting for {listed(map(spoken, moment.waiting))}."
        if seat in moment.waiting:
            awaited = f"They can {listed(self.needed(moment, seat), 'or').replace('_', ' ')}."
        raise IllegalMove(signature.rule, f"{refused[0].upper()}{refused[1:]} {awaited}")

    def needed(self, moment: Moment, seat: str) -> Sequence[str]:
        """The names of a seat's moves that the game is waiting for."""
        if seat not in moment.waiting:
            return ()
        if self._same_moves:
            return self._same_moves[seat]
        asked, names = moment.needs
        if asked != seat:
            rules, state = self.rules, moment.state
            names = rules.allowed(state, seat)
            if type(names) not in (list, tuple) or not self.moves.keys() >= {*names}:
                names = advice.moves_of(names, self.moves)
            if self._doubly_checked:  # A game's own `allowed` does not lift the marks.
                names = [
                    name for name in dict.fromkeys(names) if self.moves[name].is_open_to(rules, state, seat)
                ]
            moment.needs = seat, names
        return names

    def optional(self, moment: Moment, seat: str) -> list[str]:
        """The names of the moves that a seat has although nobody waits for them."""
        if moment.outcome or seat == CHANCE:
            return []
        names = []
        for each in self._optional:
            if each.by in (None, seat) and each.is_open_to(self.rules, moment.state, seat):
                names.append(each.name)
        return names and [name for name in names if name not in self.needed(moment, seat)]

    def names(self, moment: Moment, seat: str) -> list[str]:
        """The names of all the moves that a seat has."""
        return [*self.needed(moment, seat), *self.optional(moment, seat)]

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

    def draw(self, moment: Moment) -> Move:
        """What the seed has chance do next."""
        drawn = self.rules.chance(moment.state, Dice(f"{self.seed}/chance/{moment.draws}"))
        if not isinstance(drawn, Move):
            example = 'cw.Move("roll", {"value": 3})'
            raise TypeError(f"chance() must return a move, as in {example}, not {type(drawn).__name__}.")
        return drawn

    def settle(self, moment: Moment) -> Moment:
        """Let chance move for as long as the game waits for it."""
        limit = moment.draws + MOST_DRAWS
        while CHANCE in moment.waiting:
            if moment.draws > limit:
                raise RuntimeError("The game waits for chance for ever. Check what waiting() returns.")
            drawn = self.draw(moment)
            if self._chance_unsaid:
                self._check_players_lack(moment, drawn)
            moment = self.step(moment, CHANCE, drawn.name, drawn.args)
            moment.automatic = True
        return moment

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

    def view(self, moment: Moment, seat: str | None) -> View:
        """What a seat knows; `None` is the public."""
        known = self.rules.view(moment.state, seat)
        shared = partial(self._shared, moment, seat)
        return View(known if type(known) is dict else as_dict(known), shared, not self._guards)

    def _shared(self, moment: Moment, seat: str | None, name: str) -> Any:
        """One of the entries that every view has, worked out only when it is read."""
        match name:
            case "options":  # For pictures and bots. A screen gets only the public ones.
                known = (n for n, field in fields_of(self.rules).items() if field.option.public is not False)
                return Record({option: getattr(self.rules, option) for option in known})
            case "history":
                seen = self.witnessed(moment, seat)
                return tuple(
                    Event(m.seat, m.name, Record(m.args if known else ()), text) for m, known, text in seen
                )
            case "revealed":
                return moment.outcome and Record(self.rules.secrets(moment.state))
            case "source":  # See `source_of`. It is a function, so that a copy of the view leaves it be.
                return lambda: (self, moment, seat)
            case "waiting":
                return tuple(moment.waiting)
        return {"seat": seat, "players": self.players, "outcome": moment.outcome}[name]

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
        """Try a seat's choices in a random order, and keep the first that is accepted.

        Each legal one is as likely as the next to come first. With None, only the whole list can tell.
        """
        rules, state = self.rules, moment.state
        pool = self._same_pools.get(seat) or self._pool(moment, state, seat)
        left = len(pool)
        swapped: dict[int, int] = {}  # A shuffle that is written down only where it has got to.
        while left:
            place = floor(rng.random() * left)
            signature, args, prompt = pool[swapped.get(place, place)]
            try:
                if prompt:
                    if prompt.inputs:
                        return self._filled_in(moment, seat, prompt, args, rng)
                    args = signature.read(args)
                own = copied(args) if signature.takes_lists and self._guards else args
                after = signature.method(rules, state, seat, **own)
                if after is None or self.ids or signature.is_checked_further:
                    return self.step(moment, seat, signature.name, args)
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

    def _pool(self, moment: Moment, state: Any, seat: str) -> Sequence[Candidate]:
        """The choices of all the moves that a seat is awaited for, before any has been tried."""
        names = tuple(self.needed(moment, seat))
        if pool := self._same_pools.get(names):
            return pool
        signatures = [self.moves[name] for name in names]
        parts = [
            each.unchanging or each.candidates(self.rules, state, seat, self.players) for each in signatures
        ]
        if not all(each.unchanging for each in signatures):
            return parts[0] if len(parts) == 1 else Joined(parts)
        pool = self._same_pools[names] = [*itertools.chain(*parts)]
        if self._same_moves:
            self._same_pools[seat] = pool
        return pool

    def _filled_in(
        self, moment: Moment, seat: str, prompt: Prompt, choice: Args, rng: Random
    ) -> Moment | None:
        prompt = prompt if self.moves[prompt.move].exact else self.tried(moment, seat, prompt)
        move = random_bot(None, [Prompt(prompt.move, (choice,), prompt.inputs)], rng)
        try:
            return self.step(moment, seat, move.name, move.args)
        except IllegalMove:
            return None

    def _listed(self, moment: Moment, seat: str) -> list[Prompt]:
        if not (prompts := self.prompts(moment, seat)):
            raise RuntimeError(f"The game is stuck: it waits for {spoken(seat)}, who has no legal move.")
        return prompts

    def bot_step(
        self, moment: Moment, seat: str, bot: Bot, rng: Random, lazily: bool = False
    ) -> tuple[Moment, Move]:
        """Ask a bot for its move and make it. A refused bot is asked again, a few times.

        `lazily`, its prompts are listed only if it looks at them, and `random_bot` does not.
        """
        offers = Offers(moment, seat, self._listed, self.at_random) if lazily else None
        prompts: Sequence[Prompt] = self._listed(moment, seat) if offers is None else offers
        view = self.view(moment, seat)
        tries = 1
        while True:
            try:
                move = bot(view, prompts, rng)
                if not isinstance(move, Move):
                    raise TypeError(f"A bot must return cw.Move(name, args), not {type(move).__name__}.")
            except Exception as error:
                if offers is not None and offers.failed:  # The fault is in the rules, which it only asked.
                    raise
                vars(error)["bot_seat"] = seat
                error.add_note(f"The fault is in the bot {bot_name(bot)}, in {spoken(seat)}'s seat.")
                raise
            if (
                offers is not None
                and (made := offers.made)
                and (move.name, move.args) == (made.name, made.args)
            ):
                return made, move
            try:
                return self.step(moment, seat, move.name, move.args), move
            except IllegalMove as refusal:
                tries += 1
                if tries > TRIES:
                    raise advice.blamed(bot, seat, move, list(prompts), refusal, self.moves) from None
                if tries == 2 and self._guards:
                    prompts = [self.widened(moment, seat, prompt, rng) for prompt in prompts]

    def narration(
        self,
        moment: Moment,
        viewer: str | None,
        everything: bool = False,
        names: Mapping[str, str] | None = None,
    ) -> list[Told]:
        """What one viewer is told about the move that led to a moment, with the seats' `names` or ids."""
        if moment.lines is None:
            with marking():
                moment.lines = self._narrate(moment)
        told = []
        for line in moment.lines:
            aloud = named(line.text, names)
            if line.secret and (everything or viewer in line.to):
                told.append(Told(named(line.secret, names), line.rule, aloud))
            elif aloud:
                told.append(Told(aloud, line.rule))
        return told

    def witnessed(
        self, moment: Moment, viewer: str | None, everything: bool = False
    ) -> Iterator[tuple[Moment, bool, str]]:
        """Each move up to a moment that a viewer knows of: whether they know its arguments, and its story."""
        for past in moment.path()[1:]:
            known = everything or self.moves[past.name].public or past.seat == viewer
            text = " ".join(line.text for line in self.narration(past, viewer))
            if known or text:  # A move that is narrated only to others, such as their chat, leaves no trace.
                yield past, known, text

    def revealed(self, moment: Moment) -> list[str]:
        """The secrets that the move which led to a moment made public."""
        by_lines = [line.reveals for line in self._narrate(moment)]
        return [what for what in (self.moves[moment.name].marks.get("reveals"), *by_lines) if what]

    def _narrate(self, moment: Moment) -> tuple[Line, ...]:
        if moment.before is None:
            return ()
        if moment.name == "end":
            return (Line("The host ends the game.", ENDED),)
        story = (moment.before.state, moment.seat, Move(moment.name, moment.args), moment.state)
        told, said = self.rules.narrate(*story), self._said(moment.before, moment)
        # A move that a house rule adds is unknown to the game's own narration.
        lines = tuple([Line(told)] if isinstance(told, str) else told or ()) or tuple(
            Rules.narrate(self.rules, *story)
        )
        lines = tuple(Line(line) if isinstance(line, str) else line for line in lines)
        if defines(self.rules, "narrate"):
            lines = (*lines, *said)
        else:
            aloud = [line._replace(rule=lines[0].rule) for line in said if line.text]
            lines = (*(aloud or lines), *(line for line in said if not line.text))
            lines += (Line(ending(moment.outcome, self.ids)),) if moment.outcome else ()
        return (*lines, Line("The referee was overruled.")) if moment.overruled else lines

    def _said(self, before: Moment, made: Moment) -> list[Line]:
        """What a move says with `say`. It is made again to hear that, so that play pays nothing for it."""
        if not self._guards:
            return []

        def again() -> None:
            self.moves[made.name].method(self.rules, before.state, made.seat, **copied(dict(made.args)))

        return said_by(again)
