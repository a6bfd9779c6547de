"""Rules and bots on their way to another process.

Plain pickle sends only the name of a function or a class, and a worker has no such name if it was defined in
a notebook. cloudpickle sends the code.
"""

import functools
import io
import linecache
import marshal
import pickle
import sys
from collections.abc import Callable
from importlib.machinery import PathFinder
from types import CodeType, FunctionType
from typing import Any

import cloudpickle
import msgspec

from ..core.rules import announcing

Cached = type(functools.cache(len))


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.cells: dict[str, list[str]] = {}
        """The text of the notebook's cells, so that a worker can quote a line."""
        self._modules: set[str] = {"__main__"}

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, FunctionType | type | Cached) and thing.__module__ not in self._modules:
            self._modules.add(thing.__module__)
            if _is_out_of_reach(module := sys.modules.get(thing.__module__)):
                cloudpickle.register_pickle_by_value(module)
        if isinstance(thing, CodeType):  # cloudpickle would leave out which cell it is from.
            self.cells[thing.co_filename] = linecache.getlines(thing.co_filename)
            return marshal.loads, (marshal.dumps(thing),)
        if isinstance(thing, Cached) and _goes_as_code(thing):  # cloudpickle would send only its name.
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, type) and issubclass(thing, msgspec.Struct) and _goes_as_code(thing):
            return _as_struct(thing)  # cloudpickle would lose its fields.
        return super().reducer_override(thing)


def _is_out_of_reach(module: Any) -> bool:
    """Whether a module was read from a file that `import` would not find."""
    if not str(getattr(module, "__file__", "")).endswith(".py") or module.__name__.startswith(
        "crosswidgets."
    ):
        return False
    return PathFinder.find_spec(module.__name__.partition(".")[0]) is None


def _goes_as_code(function: Any) -> bool:
    home = function.__module__
    by_value = home == "__main__" or home not in sys.modules or "<locals>" in function.__qualname__
    return by_value or home in cloudpickle.list_registry_pickle_by_value()


def _as_struct(kind: type[msgspec.Struct]) -> tuple[Any, ...]:
    """How to make a `Frozen` class again: its fields first, and then its methods, which may name it."""
    names, optional = kind.__struct_fields__, len(kind.__struct_defaults__)
    needed = names[: len(names) - optional]
    usual = msgspec.structs.asdict(kind(*needed))
    fields = [name if name in needed else (name, Any, usual[name]) for name in names]
    own = {name: it for name, it in vars(kind).items() if isinstance(it, FunctionType) or name[:2] != "__"}
    make = functools.partial(msgspec.defstruct, bases=kind.__bases__, module=kind.__module__)
    return make, (kind.__name__, fields), {n: own[n] for n in own if n not in names}, None, None, _furnish


def _furnish(kind: type, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(kind, name, value)


def _cached(function: Callable[..., Any], settings: dict[str, Any]) -> Any:
    return functools.lru_cache(**settings)(function)


def pack(thing: object) -> bytes:
    """Anything, with the code of the user's own functions and classes."""
    file = io.BytesIO()
    packer = _Packer(file)
    packer.dump(thing)
    return pickle.dumps((packer.cells, file.getvalue()))


def unpack(packed: bytes) -> Any:
    """What `pack` was given."""
    cells, data = pickle.loads(packed)
    for name, lines in cells.items():
        if not linecache.getlines(name):
            remember_source(name, lines)
    earlier = announcing.set(False)
    try:
        return pickle.loads(data)
    finally:
        announcing.reset(earlier)


def remember_source(name: str, lines: list[str]) -> None:
    """Have tracebacks quote these lines for a file, whether or not it is on this machine."""
    linecache.cache[name] = (sum(map(len, lines)), None, lines, name)
