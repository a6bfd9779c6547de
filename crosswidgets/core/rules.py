"""`Rules`: frozen options, and pure functions from one state to the next."""

import copy
import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from .. import _bridge, _registry
from .blame import without_our_frames
from .bots import Bot, random_bot
from .moves import CHANCE, HOST, Line, Met, Move, Outcome, Prompt, Rule, Timer
from .narration import MOST_CHANGES, changes, sentence
from .options import Field, read_fields, stored
from .rulebook import Rulebook
from .shapes import nearest, plain
from .signatures import Signature, examples, move, read_signatures
from .states import copied
from .views import as_dict

ENDED = Rule("ended", "The host may end a game early.", ruling=True)

announcing = ContextVar("announcing", default=True)
"""Whether boards hear of a new subclass. A copy of one, as in a simulation's worker, is no edit."""


class Sides(NamedTuple):
    """The sides of a team game: their names, and `of(state, seat)`, which is asked once chance has dealt."""

    names: tuple[str, ...]
    of: Callable[[Any, str], str]


class FrontEnd(NamedTuple):
    """The board that draws a game, by the name of its bundle, and what it needs besides the view."""

    name: str = "generic"
    panel: Callable[[Any], Any] = lambda view: None
    """Figures worked out from the public view, which simulations should not pay for."""
    pack: Callable[[Any, Prompt], Any] = lambda rules, prompt: prompt.choices
    """A prompt's choices as the board reads them."""
    spots: Callable[[Any], Iterable[str]] = lambda view: ()
    """What a highlight can name, besides the seats and the clock. It is given the public view."""
    reseated: Callable[[Any, Mapping[str, str]], Any] = lambda position, seats: position
    """A position with its players called by other names, and without those who are given none."""
    phrases: Mapping[str, Callable[..., str]] = {}
    """For a move whose name is no verb: what follows "May Ada" in a lesson, given its arguments as text."""

    @property
    def is_generic(self) -> bool:
        """Whether it is the board that draws any game, from its `picture`."""
        return self.name == "generic"


class Rules:
    """Subclass this to write a game. Annotated attributes are its options; `@move` marks its moves.

    A game needs `setup`, `waiting`, `view`, `outcome` and a move. The other methods have defaults.
    A move returns the next state, and may change the one that it is given. Only `chance` draws at random.
    """

    seats: ClassVar[tuple[int, int]] = (1, 12)
    """The fewest and the most players."""
    title: ClassVar[str] = ""
    sheet: ClassVar[tuple[Rule, ...]] = ()
    """The rules, in the order of the rule sheet. Rules that moves `require` are added by themselves."""
    team_play: ClassVar[Sides | None] = None
    """With sides, a simulation can seat bots and count wins by side."""
    outcome_reasons: ClassVar[tuple[str, ...]] = ()
    """The reasons that `outcome` gives without spelling them out, for a simulation's `share`."""
    simulated_by: ClassVar[str] = "random"
    """The bot that plays a simulation which names none. Change it if random play gets nowhere."""
    front_end: ClassVar[FrontEnd] = FrontEnd()

    _fields: ClassVar[dict[str, Field]] = {}
    _moves: ClassVar[dict[str, Signature]] = {}
    _moves_by: ClassVar[dict[str | None, list[Signature]]] = {None: []}
    """The moves that can be waited for: the host's own, chance's own, and under None the rest."""
    _own_moves: ClassVar[tuple[str, ...]] = ()
    _worked_out: tuple[str, ...] = ()

    _chance_known: ClassVar[set[str]] = set()

    @without_our_frames
    def __init_subclass__(cls) -> None:
        cls._fields = read_fields(cls)
        if taken := [name for name in cls._fields if hasattr(Rules, name)]:
            raise TypeError(f"{taken[0]!r} is part of every game. Give that option another name.")
        cls._moves = read_signatures(cls)
        cls._moves_by = _by_mover(cls._moves)
        cls._own_moves = tuple(name for name in cls._moves if name != "end")
        if taken := [name for name in cls._own_moves if hasattr(Rules, name)]:
            raise TypeError(f"{taken[0]!r} is part of every game. Give that move another name.")
        cls._chance_known = set()
        cls.seats = _seat_range(cls.seats)
        cls.title = vars(cls).get("title") or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__)
        if announcing.get() and not cls.__module__.startswith("crosswidgets."):
            _bridge.class_defined(cls)

    @without_our_frames
    def __init__(self, *values: Any, **options: Any) -> None:
        cls = type(self)
        if len(values) > len(cls._fields):
            raise TypeError(f"{cls.__name__} has {len(cls._fields)} options, not {len(values)}.")
        options = dict(zip(cls._fields, values, strict=False), **options)
        for name in options.keys() - cls._fields.keys():
            lists = [each for each, field in cls._fields.items() if field.option.kind == "words"]
            is_list = lists and name in (
                "words",
                "keywords",
                "book",
            )  # Each word game has its own name for it.
            advice = f"Did you mean {lists[0]!r}?" if is_list else nearest(name, cls._fields)
            raise UnknownOption(f"{cls.__name__} has no option {name!r}. {advice}")
        for name, field in cls._fields.items():
            if name not in options and not hasattr(cls, name):
                raise TypeError(f"{cls.__name__} needs a value for {name}.")
            value = options[name] if name in options else getattr(cls, name)
            value = field.read(value)
            if value is None and field.option.follows:
                value = field.option.follows(self)
                object.__setattr__(self, "_worked_out", (*self._worked_out, name))
            object.__setattr__(self, name, value)
        self.setup_notes()

    # What a game defines.

    def check_options(self) -> Iterable[str] | None:
        """Raise ValueError if the options do not go together. Return any notes on them for the table."""
        return None

    def setup(self, players: tuple[str, ...]) -> Any:
        """The state at the start."""
        raise NotImplementedError(f"{type(self).__name__} needs a method setup(self, players).")

    def from_position(self, state: Any, position: Mapping[str, Any]) -> Any:
        """The first state with a staged position applied. Raise ValueError to explain an impossible one."""
        fields = state._asdict() if hasattr(state, "_asdict") else getattr(state, "__dict__", state)
        if not isinstance(fields, dict):
            raise ValueError(
                "To stage a position for this game, define from_position(self, state, position)."
            )
        for name in position.keys() - fields.keys():
            raise ValueError(f"A position has no {name!r}. {nearest(name, fields)}")
        staged = {name: _shaped_like(fields[name], copied(value)) for name, value in position.items()}
        if hasattr(state, "_replace"):
            return state._replace(**staged)
        state = copy.copy(state)
        getattr(state, "__dict__", state).update(staged)
        return state

    def waiting(self, state: Any) -> Sequence[str]:
        """The seats that the game is waiting for."""
        raise NotImplementedError(f"{type(self).__name__} needs a method waiting(self, state).")

    def allowed(self, state: Any, seat: str) -> Sequence[str]:
        """The names of the moves that a waiting seat has now. By default their marks decide."""
        moves = self._moves_by.get(seat) or self._moves_by[None]
        return [each.name for each in moves if not each.when or each.is_open_to(self, state, seat)]

    def chance(self, state: Any, rng: Random) -> Move:
        """The move that chance makes. By default, any that is allowed, all equally likely."""
        players = state.get("players", ()) if isinstance(state, Mapping) else getattr(state, "players", ())
        prompts = [
            self._moves[name].offer(self, state, CHANCE, players) for name in self.allowed(state, CHANCE)
        ]
        moves = [Move(prompt.move, args) for prompt in prompts for args in examples(prompt)]
        for pick in rng.sample(moves, len(moves)):
            try:
                getattr(self, pick.name)(copied(state), CHANCE, **pick.args)
            except ValueError:
                continue
            return pick
        raise NotImplementedError(f"{type(self).__name__} needs a method chance(self, state, rng).")

    def view(self, state: Any, seat: str | None) -> Mapping[str, Any]:
        """What a seat may know; `None` is the public."""
        return {}

    def secrets(self, state: Any) -> Mapping[str, Any]:
        """The secrets, for "show everything" and for everyone once the game is over."""
        return as_secrets(plain(state))

    def outcome(self, state: Any) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return None

    def clock(self, state: Any) -> Timer | None:
        """The clock that runs in this state, if any."""
        return None

    def narrate(self, before: Any, seat: str, move: Move, after: Any) -> Iterable[Line]:
        """Say what a move did, and by which rule."""
        signature = self._moves[move.name]
        rule = signature.rule if signature.help or "rule" in signature.marks else None
        if defines(self, "narrate"):  # It may read them after this, and a view may change what it is given.
            before, after = copied(before), copied(after)
        old, new = (as_dict(self.view(state, None)) for state in (before, after))
        effect = list(itertools.islice(changes(old, new), MOST_CHANGES))
        hidden = "" if effect else "in secret"  # What has changed for all to see may well give it away.
        told, whole = (" ".join([sentence(seat, move, instead), *effect]) for instead in (hidden, None))
        yield Line(whole, rule) if signature.public or not move.args else Line(told, rule, whole, (seat,))

    def log_heading(self, state: Any) -> str:
        """The public heading, such as "Round 3", of the move made in a state. By default its turn."""
        return ""

    def caption(self, view: Any) -> str:
        """A caption that says who does what next, or how the game ended. It is given the public view."""
        return ""

    def picture(self, view: Any) -> Any:
        """Draw a view with `cw.parts`: one part, or a list of them."""
        return None

    def results_table(self, view: Any) -> Sequence[Sequence[object]]:
        """A table about a finished game, headings first, for the teacher to download."""
        return ()

    def words_met(self, before: Any, seat: str, move: Move, after: Any, now: Any) -> Iterable[Met]:
        """The words that a player's move got or missed. `now` is the latest state, for a later verdict."""
        return ()

    def paper_kit(self, order: Any) -> Sequence[Any] | None:
        """The sections of a paper kit, made with `cw.paper`. With None, the first picture is printed."""
        return None

    def bots(self) -> Mapping[str, Bot]:
        """The bots that can be seated by name."""
        return {"random": random_bot, "smart": _bridge.search()}

    def imagine_state(self, view: Any, rng: Random) -> Any:
        """A state that fits a view, with guesses for its secrets. With None, `cw.imagine` looks for one."""
        return None

    @move(by=HOST, optional=True, public=True, rule=ENDED, asks="Ending the game shows its secrets.")
    def end(self, state: Any, seat: str) -> Any:
        """End the game now."""
        # A game that scores an early end overrides this, and marks the state for its `outcome`.
        return state

    # What users call.

    @without_our_frames
    def start(
        self,
        players: int | Iterable[str],
        *,
        seed: int | str | None = None,
        chance: str = "auto",
        bots: Any = None,
        autosave: Any = None,
        position: Mapping[str, Any] | None = None,
    ) -> "_bridge.Game":
        """Start a game for a list of names, or a number of players."""
        return _bridge.start(self, players, autosave, seed=seed, chance=chance, bots=bots, position=position)

    def form(self) -> Any:
        """The set-up form and rule sheet. Its `.game` is the game that it starts."""
        return _bridge.form(self)

    def kit(self, players: int | Iterable[str] | None = None, **options: Any) -> Any:
        """A kit to print and cut out, for play on paper."""
        return _bridge.kit(self, players, **options)

    def setup_notes(self) -> list[str]:
        """What the table should know about these options before it starts."""
        return list(self.check_options() or ())

    def with_options(self, **options: Any) -> Self:
        """The same rules with some options changed."""
        return type(self)(**given_options(self) | options)

    @property
    def rulebook(self) -> tuple[Rule, ...]:
        """Every rule, house rules last."""
        if not _registry.name_of(type(self)):  # The package's own games have every rule on their sheets.
            _bridge.try_out(self)
        return self._rulebook.listed()

    @cached_property
    def _rulebook(self) -> Rulebook:
        return Rulebook(self, self._own_moves)

    def __setattr__(self, name: str, value: object) -> None:
        if name in self._fields:
            raise AttributeError(f"Rules never change. For new ones, use rules.with_options({name}=...).")
        raise AttributeError(f"Rules never change. Keep {name} in the state that setup returns, not in self.")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __getstate__(self) -> dict[str, Any]:
        """Only the options go to another process, not what has been worked out from them."""
        return {name: getattr(self, name) for name in self._fields}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and type(self) is type(other) and values_of(self) == values_of(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return call_of(self, private=False)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return _bridge.display(self)


class UnknownOption(TypeError, ValueError):
    """A misspelt option: a TypeError like any bad keyword, and a ValueError like any bad option."""


def _shaped_like(usual: Any, value: Any) -> Any:
    """JSON has only lists. They become tuples, or sets, unless the state has a list there."""
    if not isinstance(value, list):
        return value
    inner = next(iter(usual), None) if isinstance(usual, list | tuple) else None
    items = [_shaped_like(inner, item) for item in value]
    return items if isinstance(usual, list) else set(items) if isinstance(usual, set) else tuple(items)


def _seat_range(seats: Any) -> tuple[int, int]:
    """The fewest and the most players, also from `seats = 2` or `seats = range(2, 5)`."""
    counts = [seats] if isinstance(seats, int) else list(seats) if isinstance(seats, Iterable) else []
    if not counts or not all(isinstance(count, int) for count in counts):
        raise TypeError(
            "seats is the fewest and the most players, such as seats = (2, 4). Names go to start()."
        )
    return min(counts), max(counts)


# What the package reads of a game. These are functions, since a method would take its name from users' games.


def as_secrets(state: Any) -> dict[str, Any]:
    """A whole state, as JSON, in the shape that `secrets` returns."""
    return state if isinstance(state, dict) else {"state": state}


def fields_of(rules: Rules | type[Rules]) -> Mapping[str, Field]:
    """A game's options, by name."""
    return rules._fields


def signatures_of(rules: Rules) -> Mapping[str, Signature]:
    """A game's moves, by name, with the host's `end`."""
    return rules._moves


def rulebook_of(rules: Rules) -> Rulebook:
    """What has been heard of a game's rules."""
    return rules._rulebook


def bots_of(rules: Rules) -> Mapping[str, Bot]:
    """A game's bots by name. The search is its smart one, unless it has its own."""
    own = rules.bots()
    return own if "smart" in own else {**own, "smart": _bridge.search()}


def give_to_chance(rules: Rules, names: Iterable[str]) -> None:
    """Mark some moves as chance's, for every game of the class."""
    for name in names:
        rules._moves[name].by = CHANCE
    type(rules)._moves_by = _by_mover(rules._moves)


def _by_mover(moves: Mapping[str, Signature]) -> dict[str | None, list[Signature]]:
    awaited = [each for each in moves.values() if not each.optional]
    return {by: [each for each in awaited if each.by == by] for by in (HOST, CHANCE, None)}


def defines(rules: Rules, hook: str) -> bool:
    """Whether a game has a method of its own in place of the default."""
    return getattr(type(rules), hook) is not getattr(Rules, hook)


def given_options(rules: Rules) -> dict[str, Any]:
    """The options, with None for those that were worked out from the others."""
    return {name: None if name in rules._worked_out else getattr(rules, name) for name in rules._fields}


def chance_known(rules: Rules) -> set[str]:
    """The options under which it has been found out which of this class's moves are chance's."""
    return rules._chance_known


def values_of(rules: Rules, *, changed: bool = False) -> dict[str, Any]:
    """The options as JSON: all of them, or those that differ from the class's own."""
    cls, fields = type(rules), rules._fields
    values = {name: stored(getattr(rules, name)) for name in fields}
    usual = {n: stored(f.read(getattr(cls, n))) for n, f in fields.items() if changed and hasattr(cls, n)}
    usual |= {n: stored(f.option.follows(cls)) for n, f in fields.items() if f.option.follows and n in usual}
    return {name: value for name, value in values.items() if name not in usual or value != usual[name]}


def call_of(rules: Rules, *, private: bool) -> str:
    """The call that makes these rules, in brief. A notebook saves a repr, so it has nothing `private`."""

    def brief(name: str) -> str:
        value, public = getattr(rules, name), rules._fields[name].option.public
        if isinstance(value, tuple) and public is False:
            return f"<{len(value)} words>"
        return repr(value) if (public or private) and len(repr(value)) < 80 else "..."

    return f"{type(rules).__name__}({', '.join(f'{n}={brief(n)}' for n in values_of(rules, changed=True))})"
