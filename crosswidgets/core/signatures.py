"""The `@move` decorator, and what a move's signature says about its arguments."""

import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, Literal, TypedDict, TypeVar, Unpack, overload

from .blame import without_our_frames
from .moves import CHANCE, HOST, NO_ARGS, Args, IllegalMove, Input, Prompt, Rule, listed
from .shapes import Misfit, Shape, nearest, shape_of

Method = TypeVar("Method", bound=Callable[..., Any])

WELL_FORMED = Rule("well-formed", "A move needs exactly its own arguments, each of the right kind.")
SAMPLES: dict[str, tuple[Any, ...]] = {
    "text": ("garden", "music", "window", "journey", "yellow", "elephant", "river", "cat", "e", "a"),
    "number": tuple(range(11)),
}
MAPPINGS = (dict, MappingProxyType, Mapping)
"""Just `Mapping`, for an `isinstance` that is quick on the usual ones."""

Choices = Mapping[str, Iterable[Any]] | Iterable[Args]
"""Values for each argument, in every mix; or a list of whole sets of arguments."""


class Marks(TypedDict, total=False):
    """What `@move(...)` can say of a move. Each function is called like a method: (self, state, seat)."""

    rule: Rule
    """The rule that is cited when it is made, or tried at the wrong time."""

    # Who has it, and when.
    by: str
    """HOST or CHANCE, for a move that no player makes."""
    when: Callable[[Any, Any, str], object]
    """Whether a seat has it now. The function may `require` things, to say why not."""
    why_not: Callable[[Any, Any, str], object]
    """Where `allowed` alone decides who has it: this `require`s things, to tell a seat why it has not."""
    optional: bool
    """The game does not wait for it, so a seat has it out of turn too."""

    # What it offers.
    choices: Callable[[Any, Any, str], Choices]
    """The values to try, where annotations cannot list them. Those that the move accepts are offered."""
    among: Callable[[Any, Any, str], Sequence[Args | None]]
    """Where `choices` is slow: a quick list with each of them in it once, for the random bot to try."""
    samples: Callable[[Any, Any, str], Mapping[str, Iterable[Any]]] | Mapping[str, Iterable[Any]]
    """For each argument that is typed, public values for the random bot."""
    exact: bool
    """The choices are all legal, and need no trying. A house rule's are tried all the same."""
    referee: Callable[..., object]
    """Refuses a word that looks wrong; this alone can be overruled. It also gets the arguments it names."""
    preview: Callable[..., Any]
    """What a front end shows of the move before it is made. It also gets the arguments it names."""

    # Who learns what.
    public: bool
    """Everyone sees its arguments in the log, not just the mover."""
    curtain: bool
    """Whether it is made behind the curtain, or on the shared screen. Left out, this is worked out."""
    shows: bool
    """It shows the mover something secret, so their curtain stays open afterwards."""
    reveals: str
    """The secret that it makes public, such as "the top card". An undo warns that it has been seen."""
    asks: str
    """It cannot be taken back, so a board says this sentence and asks before it makes the move."""
    redeals: bool
    """The host's way to replace a secret that was seen too soon, short of a whole new game."""

    # Bots.
    bots: Literal["last", "in turn"]
    """Where several seats are awaited: bots leave it to any person, or it goes round the table."""
    explains: bool | Callable[[Any, Any, Any], object]
    """A bot's reason for it is no secret: at once, or once a function (self, then, now) of states says so."""


@overload
def move(method: Method, /) -> Method: ...
@overload
def move(**marks: Unpack[Marks]) -> Callable[[Method], Method]: ...
@without_our_frames
def move(method: Any = None, /, **marks: Any) -> Any:
    """Mark a method `(self, state, seat, ...) -> state` as a move. `Marks` lists what can be said of it."""
    for name, value in marks.items():
        if name not in Marks.__annotations__:
            raise TypeError(f"@move has no mark {name!r}. {nearest(name, Marks.__annotations__)}")
        if name in ("when", "why_not", "choices", "among", "referee", "preview") and not callable(value):
            raise TypeError(f"{name}= takes a function, such as {name}=lambda self, state, seat: ...")
        if name in ("optional", "exact", "curtain") and not isinstance(value, bool):
            raise TypeError(f"{name}= takes True or False. To say when a seat has the move, add when=.")
    if marks.get("by", HOST) not in (HOST, CHANCE):
        raise TypeError("by= takes cw.HOST or cw.CHANCE. To say which player has the move, use when=.")
    if marks.get("bots", "last") not in ("last", "in turn"):
        raise TypeError('bots= takes "last" or "in turn".')

    def mark(method: Method) -> Method:
        vars(method)["_move_marks"] = marks
        return method

    return mark if method is None else mark(method)


def annotation_in(annotation: Any, namespace: dict[str, Any]) -> Any:
    """Look up an annotation that was written as a string."""
    if not isinstance(annotation, str):
        return annotation
    try:
        return eval(annotation, namespace)
    except (NameError, SyntaxError):
        return Any


class Signature:
    """One move of one game. An overriding method inherits whatever it leaves unsaid."""

    def __init__(
        self, name: str, method: Callable[..., Any], own: dict[str, Any], parent: "Signature | None"
    ) -> None:
        self.name = name
        self.method = method
        self.marks: dict[str, Any] = (parent.marks if parent else {}) | own
        if "choices" in own and "among" not in own:
            self.marks.pop("among", None)
        self.exact = bool(own.get("exact"))  # Never inherited: the new method may refuse more.
        self.by: str | None = self.marks.get("by")
        self.when = self.marks.get("when")
        self.optional = bool(self.marks.get("optional"))
        self.public = bool(self.marks.get("public"))
        self.shows = bool(self.marks.get("shows"))
        self.asks = str(self.marks.get("asks") or "")
        self.redeals = bool(self.marks.get("redeals"))
        self.help: str = parent.help if parent else (inspect.getdoc(method) or "").split("\n")[0]
        self.rule: Rule = self.marks.get("rule") or Rule(name, self.help or f"A player may {name}.")
        self.shapes: dict[str, Shape] = {}
        self.defaults: dict[str, Any] = {}
        self._bare = Prompt(name)
        self._last_offer: tuple[object, Prompt] = None, self._bare
        parameters = list(inspect.signature(method).parameters.values())
        if any(p.kind in (p.VAR_KEYWORD, p.VAR_POSITIONAL) for p in parameters) and parent:
            self.shapes, self.defaults = parent.shapes, parent.defaults
        elif len(parameters) < 3:
            raise TypeError(f"A move starts with three parameters: def {name}(self, state, seat, ...).")
        else:
            for parameter in parameters[3:]:
                self._add(parameter, parent)
        self.takes_lists = any(
            shape.kind not in ("choice", "number", "seat") for shape in self.shapes.values()
        )
        self.takes_atoms = all(shape.kind not in ("list", "json") for shape in self.shapes.values())
        self.seat_args = tuple(name for name, shape in self.shapes.items() if shape.kind == "seat")
        self.has_referee = "referee" in self.marks

    def _add(self, parameter: inspect.Parameter, parent: "Signature | None") -> None:
        name = parameter.name
        if name == "overrule":
            raise TypeError(f"'overrule' belongs to play(). Give that argument of {self.name} another name.")
        if parameter.annotation is parameter.empty and parent and name in parent.shapes:
            self.shapes[name] = parent.shapes[name]
        else:
            namespace = getattr(self.method, "__globals__", {})
            self.shapes[name] = shape_of(annotation_in(parameter.annotation, namespace))
        if parameter.default is not parameter.empty:
            self.defaults[name] = parameter.default

    def read(self, args: Args) -> dict[str, Any]:
        """Check a move's arguments and return a cleaned copy."""
        if type(args) is not dict and not isinstance(args, MAPPINGS):
            raise IllegalMove(WELL_FORMED, f"The arguments of {self.name} must be a dict, by name.")
        if self.defaults:
            args = {**self.defaults, **args}
        clean = {}
        try:
            for name, shape in self.shapes.items():
                clean[name] = shape.check(args[name])
        except Misfit as misfit:
            raise IllegalMove(WELL_FORMED, f"For {self.name}, {name} must be {misfit}.") from None
        except KeyError:
            raise self._wrong_names() from None
        if len(args) != len(clean):
            raise self._wrong_names()
        return clean

    def cleaned(self, choices: Sequence[Args]) -> Sequence[Args | None]:
        """Each choice as `read` gives it, or None if it does not fit. The annotations' own are read once."""
        if "choices" not in self.marks and choices is self._fixed.choices:
            return self._fixed_cleaned
        return list(map(self._read_or_none, choices))

    @cached_property
    def _fixed_cleaned(self) -> list[Args | None]:
        return list(map(self._read_or_none, self._fixed.choices))

    def _read_or_none(self, args: Args) -> Args | None:
        try:
            return self.read(args)
        except IllegalMove:
            return None

    def check_seats(self, args: Args, players: Sequence[str]) -> None:
        """Check that the arguments annotated as seats name players."""
        for name in self.seat_args:
            if isinstance(args[name], str) and args[name] not in players:
                raise IllegalMove(WELL_FORMED, f"For {self.name}, {name} must be {listed(players, 'or')}.")

    def _wrong_names(self) -> IllegalMove:
        return IllegalMove(WELL_FORMED, f"{self.name} takes {listed(self.shapes or ['no arguments'])}.")

    def is_open_to(self, rules: Any, state: Any, seat: str) -> bool:
        """Whether its marks let a seat make it now."""
        try:
            return self.by in (None, seat) and (self.when is None or bool(self.when(rules, state, seat)))
        except IllegalMove:
            return False

    def consult(self, mark: str, rules: Any, state: Any, seat: str, args: Args) -> Any:
        """Call its referee or its preview, if it has one, with the arguments that the function names."""
        if (function := self.marks.get(mark)) is None:
            return None
        wanted = _parameters(function)
        return function(rules, state, seat, **(args if wanted is None else {n: args[n] for n in wanted}))

    def is_explained(self, rules: Any, then: Any, now: Any) -> bool:
        """Whether a bot's reason for it, made in the state `then`, is no secret `now`."""
        explains = self.marks.get("explains")
        return bool(explains(rules, then, now) if callable(explains) else explains)

    def offer(self, rules: Any, state: Any, seat: str, players: Sequence[str]) -> Prompt:
        """The choices and samples that it declares, before any has been tried."""
        choices = self.marks.get("choices")
        if "samples" in self.marks:
            given = choices(rules, state, seat) if choices else NO_ARGS
            return self.prompt(players, given, self.samples(rules, state, seat))
        return self.prompt(players, choices(rules, state, seat)) if choices else self._annotated(players)

    def samples(self, rules: Any, state: Any, seat: str) -> Args:
        """The samples that it declares, by argument."""
        samples = self.marks.get("samples") or NO_ARGS
        return samples(rules, state, seat) if callable(samples) else samples

    @cached_property
    def _fixed(self) -> Prompt:
        return self.prompt(())

    def _annotated(self, players: Sequence[str]) -> Prompt:
        """What its annotations alone allow."""
        if not self.seat_args:
            return self._fixed
        if (last := self._last_offer)[0] is not (seats := tuple(players)):
            last = self._last_offer = seats, self.prompt(seats)
        return last[1]

    def unchanging(self, players: Sequence[str]) -> list["Candidate"] | None:
        """Its candidates, if they are the same in every state. Samples wait until one is picked."""
        if self.marks.keys() & {"choices", "among"}:
            return None
        prompt = self._annotated(players)
        if prompt.inputs or self.takes_lists or self.has_referee:
            return [(self, choice, prompt) for choice in prompt.choices]
        return [(self, args, None) for args in self.cleaned(prompt.choices) if args is not None]

    def candidates(self, rules: Any, state: Any, seat: str, players: Sequence[str]) -> Sequence["Candidate"]:
        """What the random bot may try. A long list of choices is not copied."""
        if among := self.marks.get("among"):
            return _Candidates(self, among(rules, state, seat), self._bare)
        prompt = self.offer(rules, state, seat, players)
        return _Candidates(self, prompt.choices, prompt)

    def prompt(self, players: Sequence[str], choices: Choices = NO_ARGS, samples: Args = NO_ARGS) -> Prompt:
        """The given choices, with all that the annotations allow for the other arguments."""
        rows = _mixes(choices) if isinstance(choices, MAPPINGS) else list(choices)
        if not rows:
            return Prompt(self.name, ())
        if not isinstance(rows[0], MAPPINGS):
            raise TypeError(f'The choices of {self.name} must be by argument, such as {{"card": hand}}.')
        if rows[0].keys() == self.shapes.keys() and not samples:
            return Prompt(self.name, tuple(rows))
        for name in (*rows[0], *samples):
            if name not in self.shapes:
                advice = nearest(name, self.shapes)
                raise TypeError(f"The move {self.name} has no argument {name!r}. {advice}")
        finite: dict[str, Sequence[Any]] = {}
        inputs = []
        for name, shape in self.shapes.items():
            if name in rows[0]:
                continue
            if values := players if shape.kind == "seat" else shape.values:
                finite[name] = values
            else:
                usual = shape.samples or SAMPLES.get(shape.kind, ())
                inputs.append(Input(name, tuple(samples.get(name, usual)), shape.kind))
        if finite:
            rows = [{**row, **rest} for row in rows for rest in _mixes(finite)]
        return Prompt(self.name, tuple(rows), tuple(inputs))


Candidate = tuple[Signature, Any, Prompt | None]
"""A move, one choice, and the prompt that it is from. With none, the method can be called at once."""


class _Candidates(Sequence[Candidate]):
    def __init__(self, signature: Signature, choices: Sequence[Args], prompt: Prompt) -> None:
        self._signature, self._choices, self._prompt = signature, choices, prompt

    def __len__(self) -> int:
        return len(self._choices)

    def __getitem__(self, number: Any) -> Any:
        return self._signature, self._choices[number], self._prompt


def read_signatures(cls: type) -> dict[str, Signature]:
    """The moves of a class and its parents."""
    moves: dict[str, Signature] = {}
    for owner in reversed(cls.__mro__):
        for name, method in vars(owner).items():
            if callable(method) and (hasattr(method, "_move_marks") or name in moves):
                own = dict(getattr(method, "_move_marks", {}))
                for mark, value in own.items():
                    # A mark that names a method follows that method when a house rule overrides it.
                    called = getattr(value, "__name__", "")
                    if inspect.isfunction(value) and getattr(owner, called, None) is value:
                        own[mark] = getattr(cls, called)
                moves[name] = Signature(name, method, own, moves.get(name))
    return moves


def _mixes(values: Mapping[str, Iterable[Any]]) -> list[Args]:
    if len(values) <= 1:
        return [{name: value} for name in values for value in values[name]] if values else [{}]
    return [dict(zip(values, row, strict=True)) for row in itertools.product(*values.values())]


@lru_cache(maxsize=256)
def _parameters(function: Callable[..., Any]) -> tuple[str, ...] | None:
    """The names that a function takes after (self, state, seat), or None if it takes any."""
    extra = list(inspect.signature(function).parameters.values())[3:]
    return None if any(p.kind is p.VAR_KEYWORD for p in extra) else tuple(p.name for p in extra)


def examples(prompt: Prompt) -> Iterator[Args]:
    """Whole sets of arguments for a prompt: each choice with each mix of its inputs' samples."""
    names = [field.name for field in prompt.inputs]
    for values in itertools.product(*(field.samples for field in prompt.inputs)):
        for choice in prompt.choices:
            yield {**choice, **dict(zip(names, values, strict=True))}
