"""What one viewer knows: the rules' own view, with the options and the history added."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from .moves import Args
from .shapes import nearest

if TYPE_CHECKING:
    from .engine import Engine, Moment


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
    __slots__ = ("__dict__", "_engine", "_moment", "_seat")
    _engine: "Engine"
    _moment: "Moment"
    _seat: str | None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in SHARED:
            return SHARED[name](self._engine, self._moment, self._seat)
        options = self._engine.options()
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


def _history(engine: "Engine", moment: "Moment", viewer: str | None) -> tuple[Event, ...]:
    events = []
    for past in moment.path()[1:]:
        known = engine.moves[past.name].public or past.seat == viewer
        text = " ".join(line.text for line in engine.narration(past, viewer))
        if known or text:  # A move that is narrated only to others, such as their chat, leaves no trace.
            events.append(Event(past.seat, past.name, Record(past.args if known else ()), text))
    return tuple(events)


SHARED: dict[str, Any] = {
    "seat": lambda engine, moment, seat: seat,
    "players": lambda engine, moment, seat: engine.players,
    "waiting": lambda engine, moment, seat: tuple(moment.waiting),
    "options": lambda engine, moment, seat: engine.options(),
    "history": _history,
    "outcome": lambda engine, moment, seat: moment.outcome,
    "revealed": lambda engine, moment, seat: moment.outcome and Record(engine.rules.secrets(moment.state)),
}
