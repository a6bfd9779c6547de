"""The one path that every move takes, from a moment of a game to the next."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from .. import _bridge, _registry
from . import advice
from .moments import GuardedMoment, Moment
from .moves import CHANCE, HOST, Args, IllegalMove, Outcome, Rule, listed, spoken
from .naming import SeatId, marking
from .rules import Rules, defines, rulebook_of, signatures_of
from .shapes import nearest
from .signatures import WELL_FORMED, Candidate, Signature
from .states import copied, is_flat, quicken
from .verdicts import hearing

GAME_OVER = Rule("game-over", "Nobody moves once the game is over.")
SEQUENCES = frozenset((list, tuple))
Awaited = tuple[tuple[str, ...], list[Signature]]
"""The names of some moves, and those of them that a `when` may yet close."""
Made = tuple[str, Args, Any]
"""A move's name, its arguments as they were read, and the state that it leads to."""


class Stepper:
    """The part of an `Engine` that checks a move and makes it."""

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
        self._own_allowed = defines(rules, "allowed")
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
        self._unchanging: dict[str, list[Candidate] | None] = {}
        self._same_pools: dict[tuple[str, ...], Sequence[Candidate]] = {}
        """Choices that are the same in every state, by their moves."""
        self._allowed: dict[str, dict[tuple[Any, ...], Awaited]] = {seat: {} for seat in self._seats}
        """By seat: what `allowed` has returned, and what that stands for."""
        self._same_moves: dict[str, tuple[str, ...]] | None = None
        """By seat, where the state has no say in which moves a seat has."""
        if not (defines(rules, "allowed") or any(s.when and not s.optional for s in self.moves.values())):
            self._same_moves = {seat: (*rules.allowed(None, seat),) for seat in self._seats}

    def seeded(self, seed: int | str) -> Self:
        """The same rules and seats for another game."""
        other = object.__new__(type(self))
        for name, value in vars(self).items():  # Python reads attributes faster if they were set one by one.
            setattr(other, name, value)
        other.seed = seed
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
        if not position:
            return self.begin_at(state)
        state = copied(state) if self._guards else state  # It may be, or hold, a constant of the class.
        with hearing() as verdicts:
            state = self.rules.from_position(state, copied(position))
        first = self.begin_at(state)
        first.verdicts = verdicts
        return first

    def begin_at(self, state: Any) -> Moment:
        """A first moment with this state, which may be an imagined one."""
        if self._guards and not is_flat(state):  # Whoever made it may use its parts again.
            state = copied(state, self._fixed)
        return self._moment(None, HOST, "", {}, state, 0)

    def _moment(
        self, before: Moment | None, seat: str, name: str, args: Args, state: Any, draws: int
    ) -> Moment:
        rules, kept = self.rules, state
        if self._guards and not is_flat(state):  # Nobody is given what is kept, unless it cannot change.
            kept = copied(state, self._fixed) if self.ids else state
            state = copied(kept, self._fixed)
        if (outcome := rules.outcome(state)) or name == "end":
            waiting: Sequence[str] = ()
            advice.outcome_of(outcome := outcome or Outcome("ended"))
        else:
            waiting, outcome = rules.waiting(state), None
            if self.ids or (
                self._guards and not (type(waiting) in SEQUENCES and self._seats.issuperset(waiting))
            ):
                waiting = [self.ids.get(each, each) for each in advice.seats_of(waiting, self.players)]
        if kept is state:
            return Moment(before, seat, name, args, state, state, outcome, waiting, draws)
        return GuardedMoment(
            before, seat, name, args, None, kept, outcome, [*waiting], draws, state, self._fixed
        )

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
        if referee and self.moves[name].has_referee:
            self._ask_referee(moment.state, seat, name, made.args)
        made.verdicts = verdicts
        return made

    def make(self, moment: Moment, seat: str, name: str, args: Args, referee: bool = True) -> Moment:
        """The second half of `step`. A trial of the rules calls it alone, to try a move out of its turn."""
        name, args, after = self._apply(moment, moment.state, seat, self.moves[name], args, referee)
        return self._moment(moment, seat, name, args, after, moment.draws + (seat == CHANCE))

    def _apply(
        self, moment: Moment, state: Any, seat: str, signature: Signature, args: Args, referee: bool
    ) -> Made:
        rules, name, args = self.rules, signature.name, signature.read(args)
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
        if referee and signature.has_referee:
            self._ask_referee(moment.state, seat, name, args)
        return name, args, after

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
        if signature.by or seat in (*self.players, *[HOST] * signature.optional):
            for explain in filter(None, (signature.when, signature.marks.get("why_not"))):
                explain(self.rules, moment.state, seat)  # It may have a better reason than the one below.
        refused = f"{spoken(seat)} cannot {name.replace('_', ' ')} now."
        awaited = f"The game is waiting for {listed(map(spoken, moment.waiting))}."
        if seat in moment.waiting:
            awaited = f"They can {listed(self.needed(moment, seat), 'or').replace('_', ' ')}."
        raise IllegalMove(signature.rule, f"{refused[0].upper()}{refused[1:]} {awaited}")

    def needed(self, moment: Moment, seat: str) -> tuple[str, ...]:
        """The names of a seat's moves that the game is waiting for."""
        if seat not in moment.waiting:
            return ()
        if self._same_moves:
            return self._same_moves[seat]
        asked, names = moment.needs
        if asked != seat:
            moment.needs = _, names = seat, self._awaited(moment, seat)
        return names

    def _awaited(self, moment: Moment, seat: str) -> tuple[str, ...]:
        """What the rules allow a seat that is waited for."""
        state = moment.state
        if type(said := self.rules.allowed(state, seat)) is not tuple:
            said = tuple(said if type(said) is list else advice.moves_of(said, self.moves))
        names, unsure = self._allowed[seat].get(said) or self._read_allowed(seat, said)
        if unsure:
            closed = [each.name for each in unsure if not each.is_open_to(self.rules, state, seat)]
            names = tuple([name for name in names if name not in closed]) if closed else names
        if self._guards:
            moment.spare = state
        return names

    def _read_allowed(self, seat: str, said: tuple[Any, ...]) -> Awaited:
        moves = [self.moves[name] for name in dict.fromkeys(advice.moves_of(said, self.moves))]
        if self._own_allowed:  # It does not lift the marks.
            moves = [each for each in moves if each.by in (None, seat)]
        unsure = [each for each in moves if each.when and self._own_allowed]
        found = self._allowed[seat][said] = tuple(each.name for each in moves), unsure
        return found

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
