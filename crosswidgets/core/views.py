"""What one viewer knows: the rules' own view, with the options and the history added."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from .moves import Args
from .shapes import nearest

SHARED = dict.fromkeys(("seat", "players", "waiting", "options", "history", "outcome", "revealed"))

Source = tuple[Callable[..., Any], Any, Any, str | None]
"""The method that works out a shared entry, and the engine, the moment and the seat that it is asked of."""


class Event(NamedTuple):
    """A move in a view's history. Its arguments are empty where they are someone else's secret."""

    seat: str
    move: str
    args: Args
    text: str


class Record(dict[str, Any]):
    """A dict that answers to `.x` as well as `["x"]`."""

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        raise AttributeError(f"There is no {name!r} here. {nearest(name, self)}")


class View(Mapping[str, Any]):
    """Answers to `.x` and `["x"]`. Besides the game's own entries it has:

    `seat` (None for the public), `players`, `waiting`, `options`, `history`, `outcome`, and `revealed`,
    which holds the secrets once the game is over. Each option is also there under its own name.
    """

    # The game's entries are the instance's own __dict__, which makes a view cheap enough for every move.
    __slots__ = ("__dict__", "_source")

    def __init__(self, known: dict[str, Any], source: Source) -> None:
        self.__dict__, self._source = known, source

    def _shared(self, name: str) -> Any:
        look_up, *where = self._source
        return look_up(*where, name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in SHARED:
            return self._shared(name)
        options = self._shared("options")
        if name in options:
            return options[name]
        raise AttributeError(f"This view has no {name!r}. {nearest(name, self)}")

    def __getitem__(self, name: str) -> Any:
        if name in vars(self):
            return vars(self)[name]
        try:
            return self.__getattr__(str(name))
        except AttributeError as error:
            raise KeyError(*error.args) from None

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self) | SHARED)

    def __len__(self) -> int:
        return len(vars(self) | SHARED)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mapping) and {n: self[n] for n in self} == {n: other[n] for n in other}

    def __dir__(self) -> list[str]:
        return list(self)

    def __repr__(self) -> str:
        return f"View({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


def source_of(view: View) -> tuple[Any, Any, str | None]:
    """The engine, the true moment and the seat behind a view, for `imagine` to gather the seat's clues."""
    return view._source[1:]


def as_dict(known: Any) -> dict[str, Any]:
    """What a game's `view` returned, as a dict."""
    if hasattr(known, "_asdict"):
        return dict(known._asdict())
    if isinstance(known, Mapping):
        return dict(known)
    if hasattr(known, "__dict__"):
        return dict(vars(known))
    raise TypeError(f'view() must return a dict, such as {{"stones": 3}}, not {type(known).__name__}.')
