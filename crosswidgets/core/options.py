"""A game's options: the annotated attributes of its class."""

import inspect
import sys
from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, NamedTuple, get_args, get_origin

from .shapes import SIMPLE, Misfit, Shape, plain, shape_of
from .signatures import annotation_in


class Option(NamedTuple):
    """How an option appears on the set-up form: `size: Annotated[int, Option("Grid size")] = 4`."""

    label: str
    help: str = ""
    kind: str = ""
    """A special field on the form: "words" (a list to upload or type), "map", "pair" or "hidden"."""
    choices: Mapping[Any, str] | None = None
    """Values to offer on the form, with their labels."""
    read: Callable[[Any], Any] | None = None
    """Turns what the user gave into an immutable value, or raises ValueError. It must also accept that
    value back from a save file, where tuples have become lists."""
    public: bool | None = None
    """True shows its value on boards, phones and paper. Otherwise the value stays in the kernel, where
    pictures and bots still find it in their views. False keeps it from those too, as for a clue book."""
    follows: Callable[[Any], Any] | None = None
    """Works out its value from the rules' earlier options, when it is given as None."""
    fallback: Any = None
    """What the form takes in place of the default, if a word list is too short for that."""
    played: Callable[[Any, Any, str], str] | None = None
    """For a word list: what the form says of an entry, given the rules, the entry and its language."""
    advanced: bool = False
    """The form keeps it under "More options"."""
    when: Mapping[str, Any] | None = None
    """The values of other options with which it matters. Without them a form shows it only if it is set."""


class WrongOption(ValueError):
    """A value of the wrong type. The message is for Python; a form words its own from `field`."""

    field: "Field"


class Field(NamedTuple):
    """One option of one class."""

    name: str
    option: Option
    shape: Shape

    def read(self, value: Any) -> Any:
        """Check a value given for this option."""
        if self.option.read:
            return self.option.read(value)
        if isinstance(value, str) and self.shape is SIMPLE[str]:
            return value  # Unlike a move's text it may be long, and a map needs its spaces.
        try:
            return self.shape.check(value)
        except Misfit as misfit:
            error = WrongOption(f"{self.name} must be {misfit}, not {value!r:.60}.")
            error.field = self
            raise error from None


def read_fields(cls: type) -> dict[str, Field]:
    """The options of a class and its parents, in the order in which they were declared."""
    fields: dict[str, Field] = {}
    for owner in reversed(cls.__mro__):
        namespace = getattr(sys.modules.get(owner.__module__), "__dict__", {})
        for name, written in inspect.get_annotations(owner).items():
            annotation = annotation_in(written, namespace)
            if name.startswith("_") or name == "seats" or ClassVar in (annotation, get_origin(annotation)):
                continue
            extras = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
            usual = fields[name].option if name in fields else Option(name.replace("_", " ").capitalize())
            option = next((extra for extra in extras if isinstance(extra, Option)), usual)
            fields[name] = Field(name, option, shape_of(annotation))
    return fields


def stored(value: Any) -> Any:
    """An option's value as JSON, with records as plain lists so that long word lists stay small."""
    if not isinstance(value, tuple | list):
        return plain(value)
    return [item if type(item) is str else stored(item) for item in value]


def without_paths(fields: Mapping[str, Field], values: Mapping[str, Any]) -> Mapping[str, Any]:
    """Check options from a file or a browser, where a word list may not be a path as it may in Python."""
    for name, value in values.items():
        option = fields[name].option if name in fields else Option(name)
        if option.kind == "words" and isinstance(value, str) and value not in (option.choices or ()):
            raise ValueError(f"{name} must be a list of words, or the name of a built-in one.")
    return values
