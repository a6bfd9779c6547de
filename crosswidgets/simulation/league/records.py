"""What is written down of a game while it is played, so that nothing is lost with its process."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Fault(NamedTuple):
    """Why an entry forfeited. `kind` is a word or two, and `line` quotes its code, where that is known."""

    kind: str
    reason: str
    line: str = ""
    after: int = 0
    """How many moves the entries had made."""

    def __str__(self) -> str:
        return f"{self.reason}\n{self.line}".strip()


class Ending(NamedTuple):
    """How the game on the board ended. `error` is a fault of the rules."""

    reason: str
    winners: list[str]
    scores: dict[str, float]
    error: str = ""


@dataclass
class Record:
    """A game so far. It is built from messages, which are lists that JSON can carry."""

    moves: list[list[Any]] = field(default_factory=list)
    """The name, the arguments and the bot's reason of each move that a seat has made."""
    faults: dict[str, Fault] = field(default_factory=dict)
    """By seat."""
    ending: Ending | None = None

    def note(self, kind: str, *data: Any) -> None:
        """Take one message in."""
        match kind:
            case "move":
                self.moves.append(list(data))
            case "fault":
                self.faults.setdefault(data[0], Fault(*data[1:])._replace(after=len(self.moves)))
            case "end":
                self.ending = Ending(*data)
