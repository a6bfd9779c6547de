"""`Rules`: frozen options, and pure functions from one state to the next."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextvars import ContextVar
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self

from .. import _bridge
from .bots import Bot, random_bot
from .moves import CHANCE, Line, Move, Outcome, Prompt, Rule, Timer, spoken
from .options import Field, fields_of, stored
from .rulebook import rules_in
from .shapes import nearest, plain
from .signatures import Signature, examples, move

if TYPE_CHECKING:
    from .game import Game

ENDED = Rule("ended", "The host may end a game early.", ruling=True)

defined: list[Callable[[type["Rules"]], None]] = []
"""Called with each new subclass, so that a board can follow a class that is edited live."""
announcing = ContextVar("announcing", default=True)
"""False while a simulation's worker unpacks its copy of a class, which is no edit."""


class Rules:
    """Subclass this to write a game. Annotated attributes are its options; `@move` marks its moves.

    A game needs `setup`, `waiting`, `view`, `outcome` and a move. The other methods have defaults.
    No method may change a state in place, or draw a random number outside `chance`.
    """

    seats: ClassVar[tuple[int, int]] = (1, 12)
    """The fewest and the most players."""
    title: ClassVar[str] = ""
    sheet: ClassVar[tuple[Rule, ...]] = ()
    """The rules, in the order of the rule sheet. Rules that moves `require` are added by themselves."""

    _kind: ClassVar[str] = ""  # Which built-in game this is or descends from; it picks the board.
    _fields: ClassVar[dict[str, Field]] = {}
    _moves: ClassVar[dict[str, Signature]] = {}
    _own_moves: ClassVar[tuple[str, ...]] = ()
    _to_try: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        cls._fields = fields_of(cls)
        if taken := [name for name in cls._fields if hasattr(Rules, name)]:
            raise TypeError(f"{taken[0]!r} is part of every game. Give that option another name.")
        cls._moves = _signatures(cls)
        cls._own_moves = tuple(name for name in cls._moves if name != "end")
        if taken := [name for name in cls._own_moves if hasattr(Rules, name)]:
            raise TypeError(f"{taken[0]!r} is part of every game. Give that move another name.")
        # A `prompt` method cannot know about moves that a later subclass has changed.
        later = cls.__mro__[: next(n for n, owner in enumerate(cls.__mro__) if "prompt" in vars(owner))]
        cls._to_try = frozenset(name for name in cls._moves if any(name in vars(owner) for owner in later))
        cls.title = vars(cls).get("title") or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__)
        for listener in defined if announcing.get() else ():
            listener(cls)

    def __init__(self, *values: Any, **options: Any) -> None:
        cls = type(self)
        if len(values) > len(cls._fields):
            raise TypeError(f"{cls.__name__} has {len(cls._fields)} options, not {len(values)}.")
        options = dict(zip(cls._fields, values, strict=False), **options)
        for name in options.keys() - cls._fields.keys():
            raise UnknownOption(f"{cls.__name__} has no option {name!r}. {nearest(name, cls._fields)}")
        for name, field in cls._fields.items():
            if name not in options and not hasattr(cls, name):
                raise TypeError(f"{cls.__name__} needs a value for {name}.")
            value = options[name] if name in options else getattr(cls, name)
            object.__setattr__(self, name, field.read(value))
        self.check_options()

    # What a game defines.

    def check_options(self) -> None:
        """Raise ValueError if the options do not go together."""

    def setup(self, players: tuple[str, ...]) -> Any:
        """The state at the start."""
        raise NotImplementedError(f"{type(self).__name__} needs a method setup(self, players).")

    def from_position(self, state: Any, position: Mapping[str, Any]) -> Any:
        """The first state with a staged position applied. Raise ValueError to explain an impossible one."""
        fields = getattr(state, "_fields", ())
        for name in position.keys() - fields:
            raise ValueError(f"A position has no {name!r}. {nearest(name, fields)}")
        return state._replace(**{name: _frozen(value) for name, value in position.items()})

    def waiting(self, state: Any) -> Sequence[str]:
        """The seats that the game is waiting for."""
        raise NotImplementedError(f"{type(self).__name__} needs a method waiting(self, state).")

    def allowed(self, state: Any, seat: str) -> Sequence[str]:
        """The names of the moves that a waiting seat has now."""
        return self._own_moves

    def optional(self, state: Any, seat: str) -> Sequence[str]:
        """The names of the moves that a seat may make now although nobody waits for them."""
        return ()

    def prompt(self, state: Any, seat: str, name: str) -> Prompt | None:
        """List a move's legal choices directly. With None, those in its annotations are tried one by one."""
        return None

    def why_not(self, state: Any, seat: str, name: str) -> None:
        """Raise an IllegalMove that explains why a seat does not have this move now."""

    def chance(self, state: Any, rng: Random) -> Move:
        """The move that chance makes. By default, any that is allowed, all equally likely."""
        prompts = [
            self._moves[name].prompt(getattr(state, "players", ())) for name in self.allowed(state, CHANCE)
        ]
        moves = [Move(prompt.move, args) for prompt in prompts for args in examples(prompt)]
        for pick in rng.sample(moves, len(moves)):
            try:
                getattr(self, pick.name)(state, CHANCE, **pick.args)
            except ValueError:
                continue
            return pick
        raise NotImplementedError(f"{type(self).__name__} needs a method chance(self, state, rng).")

    def judge(self, state: Any, seat: str, move: Move) -> None:
        """The referee: raise IllegalMove for a word that looks wrong. This alone can be overruled."""

    def view(self, state: Any, seat: str | None) -> dict[str, Any]:
        """What a seat may know; `None` is the public."""
        return {}

    def secrets(self, state: Any) -> dict[str, Any]:
        """The secrets, for "show everything" and for everyone once the game is over."""
        everything = plain(state)
        return everything if isinstance(everything, dict) else {"state": everything}

    def outcome(self, state: Any) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return None

    def ended_early(self, state: Any) -> Outcome:
        """The outcome when the host ends the game early."""
        return Outcome("ended")

    def clock(self, state: Any) -> Timer | None:
        """The clock that runs in this state, if any."""
        return None

    def narrate(self, before: Any, seat: str, move: Move, after: Any) -> Iterable[Line]:
        """Say what a move did, and by which rule."""
        signature = self._moves[move.name]
        who = spoken(seat).capitalize() if seat.startswith("<") else seat
        told = f"{who}: {move.name.replace('_', ' ')}"
        whole = f"{told} {', '.join(str(value) for value in move.args.values())}".strip()
        rule = signature.rule if signature.help or "rule" in signature.marks else None
        yield Line(whole, rule) if signature.public else Line(told, rule, whole, (seat,))

    def caption(self, view: Any) -> str:
        """A caption that says who does what next, or how the game ended. It is given the public view."""
        return ""

    def picture(self, view: Any) -> Any:
        """Draw a view with `cw.parts`: one part, or a list of them."""
        return None

    def results_table(self, view: Any) -> Sequence[Sequence[object]]:
        """A table about a finished game, headings first, for the teacher to download."""
        return ()

    def setup_notes(self) -> Sequence[str]:
        """What the table should know about these options before it starts."""
        return ()

    def in_the_open(self, state: Any, seat: str, name: str) -> bool | None:
        """Whether a move may be made on the shared screen, with no curtain. None has it worked out."""
        return None

    def bots(self) -> Mapping[str, Bot]:
        """The bots that can be seated by name."""
        return {"random": random_bot}

    def next_bot(self, state: Any, bots: Collection[str]) -> str | None:
        """Which of the seats that bots hold moves now. None leaves the next move to a person."""
        for seat in self.waiting(state):
            if seat in bots:
                return seat
        return None

    def can_explain(self, then: Any, now: Any) -> bool:
        """Whether the reason for a bot's move, made in the state `then`, is no secret `now`.

        Every reason is shown once the game is over.
        """
        return False

    @move(public=True, rule=ENDED, asks="Ending the game shows its secrets.")
    def end(self, state: Any, seat: str) -> Any:
        """End the game now."""
        return state

    # For the four games' own boards.

    _revealing: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The ids of the rules by which a secret becomes public, each with what it shows."""

    _overrulable: ClassVar[tuple[str, ...]] = ()
    """Moves that stay on the board when the referee leaves them no choice, so that it can be overruled."""

    def _timed(self) -> bool:
        """Whether a clock may ever run, so that a simulation has to ask for it at each move."""
        return self._defines("clock")

    def _panel(self, view: Any) -> Any:
        """Figures worked out from the public view, which simulations should not pay for."""
        return None

    def _preview(self, state: Any, seat: str, move: Move) -> Any:
        """What the board shows of a move before it is made."""
        return None

    def _packed(self, prompt: Prompt) -> Any:
        """A prompt's choices as the board reads them."""
        return plain(prompt.choices)

    # What users call.

    def start(
        self,
        players: int | Iterable[str],
        *,
        seed: int | str | None = None,
        chance: str = "auto",
        bots: Any = None,
        autosave: Any = None,
        position: Mapping[str, Any] | None = None,
    ) -> "Game":
        """Start a game for a list of names, or a number of players."""
        from .starting import start

        return start(self, players, seed=seed, chance=chance, bots=bots, autosave=autosave, position=position)

    def form(self) -> Any:
        """The set-up form and rule sheet. Its `.game` is the game that it starts."""
        return _bridge.form(self)

    def kit(self, players: int | Iterable[str] | None = None, **options: Any) -> Any:
        """A kit to print and cut out, for play on paper."""
        return _bridge.kit(self, players, **options)

    def with_options(self, **options: Any) -> Self:
        """The same rules with some options changed."""
        return type(self)(**{name: getattr(self, name) for name in self._fields} | options)

    @property
    def rulebook(self) -> tuple[Rule, ...]:
        """Every rule, house rules last."""
        found = {rule.id: rule for rule in self.sheet}
        for owner in reversed(type(self).__mro__[:-2]):
            if not vars(owner).get("_kind"):
                found |= {rule.id: rule for rule in rules_in(owner, self._moves)}
        return tuple(found.values())

    def _defines(self, hook: str) -> bool:
        """Whether the game has a method of its own in place of the default."""
        return getattr(type(self), hook) is not getattr(Rules, hook)

    def _options(self, *, changed: bool = False) -> dict[str, Any]:
        """The options as JSON: all of them, or those that differ from the class's own."""
        values = {name: stored(getattr(self, name)) for name in self._fields}
        if changed:
            cls = type(self)
            usual = {n: stored(f.read(getattr(cls, n))) for n, f in self._fields.items() if hasattr(cls, n)}
            return {
                name: value for name, value in values.items() if name not in usual or value != usual[name]
            }
        return values

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"Rules never change. For new ones, use rules.with_options({name}=...).")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __getstate__(self) -> dict[str, Any]:
        """Only the options go to another process, not what has been worked out from them."""
        return {name: getattr(self, name) for name in self._fields}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and type(self) is type(other) and self._options() == other._options()

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return self._call(private=False)

    def _call(self, *, private: bool) -> str:
        """The call that makes these rules, in brief. A notebook saves a repr, so it has nothing `private`."""

        def brief(name: str) -> str:
            value, public = getattr(self, name), self._fields[name].option.public
            if isinstance(value, tuple) and public is False:
                return f"<{len(value)} words>"
            return repr(value) if (public or private) and len(repr(value)) < 80 else "..."

        return f"{type(self).__name__}({', '.join(f'{n}={brief(n)}' for n in self._options(changed=True))})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return _bridge.display(self)


class UnknownOption(TypeError, ValueError):
    """A misspelt option: a TypeError like any bad keyword, and a ValueError like any bad option."""


def _signatures(cls: type) -> dict[str, Signature]:
    moves: dict[str, Signature] = {}
    for owner in reversed(cls.__mro__):
        for name, method in vars(owner).items():
            if callable(method) and (hasattr(method, "_move_marks") or name in moves):
                moves[name] = Signature(name, method, moves.get(name))
    return moves


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
