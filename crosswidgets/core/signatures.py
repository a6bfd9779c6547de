"""The `@move` decorator, and what a move's signature says about its arguments."""

import inspect
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, overload

from .moves import Args, IllegalMove, Input, Prompt, Rule, listed
from .shapes import ANYTHING, Misfit, Shape, shape_of

Method = TypeVar("Method", bound=Callable[..., Any])

WELL_FORMED = Rule("well-formed", "A move needs exactly its own arguments, each of the right kind.")
SAMPLES: dict[str, tuple[Any, ...]] = {
    "text": ("garden", "music", "window", "journey", "yellow", "elephant", "river", "cat", "e", "a"),
    "number": tuple(range(11)),
}


@overload
def move(method: Method, /) -> Method: ...
@overload
def move(
    *, public: bool = ..., rule: Rule = ..., shows: bool = ..., asks: str = ..., redeals: bool = ...
) -> Callable[[Method], Method]: ...
def move(method: Any = None, /, **marks: Any) -> Any:
    """Mark a method `(self, state, seat, ...) -> state` as a move.

    `public`: everyone sees its arguments in the log, not just the mover.
    `rule`: the rule that is cited when it is made, or tried at the wrong time.
    `shows`: it shows the mover something secret, so their curtain stays open afterwards.
    `asks`: it cannot be taken back, so a board says this sentence and asks before it makes the move.
    `redeals`: the host's way to replace a secret that was seen too soon, short of a whole new game.
    """
    if unknown := marks.keys() - {"public", "rule", "shows", "asks", "redeals"}:
        raise TypeError(f"@move takes public, rule, shows, asks and redeals, not {listed(sorted(unknown))}.")

    def mark(method: Method) -> Method:
        method._move_marks = marks  # type: ignore[attr-defined]
        return method

    return mark if method is None else mark(method)


def annotation_in(annotation: Any, namespace: dict[str, Any]) -> Any:
    """Look up an annotation that was written as a string."""
    if not isinstance(annotation, str):
        return annotation
    try:
        return eval(annotation, namespace)
    except NameError:
        return Any


class Signature:
    """One move of one game. An overriding method inherits whatever it leaves unsaid."""

    def __init__(self, name: str, method: Callable[..., Any], parent: "Signature | None") -> None:
        self.name = name
        self.method = method
        self.marks: dict[str, Any] = (parent.marks if parent else {}) | getattr(method, "_move_marks", {})
        self.public = bool(self.marks.get("public"))
        self.shows = bool(self.marks.get("shows"))
        self.asks = str(self.marks.get("asks") or "")
        self.redeals = bool(self.marks.get("redeals"))
        self.help: str = parent.help if parent else (inspect.getdoc(method) or "").split("\n")[0]
        self.rule: Rule = self.marks.get("rule") or Rule(name, self.help or f"A player may {name}.")
        self.shapes: dict[str, Shape] = {}
        self.defaults: dict[str, Any] = {}
        parameters = list(inspect.signature(method).parameters.values())
        if any(p.kind in (p.VAR_KEYWORD, p.VAR_POSITIONAL) for p in parameters) and parent:
            self.shapes, self.defaults = parent.shapes, parent.defaults
        elif len(parameters) < 3:
            raise TypeError(f"A move starts with three parameters: def {name}(self, state, seat, ...).")
        else:
            for parameter in parameters[3:]:
                self._add(parameter, parent)
        plain = len(parameters) == 4 and parameters[3].kind is parameters[3].POSITIONAL_OR_KEYWORD
        self.only = parameters[3].name if plain and [*self.shapes] == [parameters[3].name] else ""
        """The name of its one argument, if it has just one. Most moves do, and take a shorter way."""
        self.seat_args = tuple(name for name, shape in self.shapes.items() if shape.kind == "seat")
        self._check_only = self.shapes.get(self.only, ANYTHING).check
        self._checks = tuple((name, shape.check) for name, shape in self.shapes.items())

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
        if (only := self.only) and type(args) is dict and len(args) == 1:
            try:
                return {only: self._check_only(args[only])}
            except (KeyError, Misfit):
                pass  # The longer way words the refusal.
        if not isinstance(args, Mapping):
            raise IllegalMove(WELL_FORMED, f"The arguments of {self.name} must be a dict, by name.")
        if self.defaults:
            args = {**self.defaults, **args}
        clean = {}
        try:
            for name, check in self._checks:
                clean[name] = check(args[name])
        except Misfit as misfit:
            raise IllegalMove(WELL_FORMED, f"For {self.name}, {name} must be {misfit}.") from None
        except KeyError:
            raise self._wrong_names() from None
        if len(args) != len(clean):
            raise self._wrong_names()
        return clean

    def check_seats(self, args: Args, players: Sequence[str]) -> None:
        """Check that the arguments annotated as seats name players."""
        for name in self.seat_args:
            if isinstance(args[name], str) and args[name] not in players:
                raise IllegalMove(WELL_FORMED, f"For {self.name}, {name} must be {listed(players, 'or')}.")

    def _wrong_names(self) -> IllegalMove:
        return IllegalMove(WELL_FORMED, f"{self.name} takes {listed(self.shapes or ['no arguments'])}.")

    def prompt(self, players: Sequence[str]) -> Prompt:
        """Everything that the annotations allow, legal now or not."""
        finite: dict[str, Sequence[Any]] = {}
        inputs = []
        for name, shape in self.shapes.items():
            if values := players if shape.kind == "seat" else shape.values:
                finite[name] = values
            else:
                inputs.append(Input(name, SAMPLES.get(shape.kind, ()), shape.kind))
        rows = itertools.product(*finite.values())
        return Prompt(self.name, tuple(dict(zip(finite, row, strict=True)) for row in rows), tuple(inputs))


def examples(prompt: Prompt) -> Iterator[Args]:
    """Whole sets of arguments for a prompt: each choice with each mix of its inputs' samples."""
    names = [field.name for field in prompt.inputs]
    for values in itertools.product(*(field.samples for field in prompt.inputs)):
        for choice in prompt.choices:
            yield {**choice, **dict(zip(names, values, strict=True))}
