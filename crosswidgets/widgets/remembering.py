"""What a cell remembers of the games that it has shown, and which of them a new run carries on."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..core.rules import Rules, signatures_of, values_of
from ..play.game import Game, session_of
from .lineage import Name, name_of

if TYPE_CHECKING:
    from .board import Board

MOST_KEPT = 12


@dataclass(eq=False)
class Start:
    """A game or a form from one run of a cell. A game that was only given a name has no board."""

    board: "Board | None"
    first: Game | None
    rules: Rules
    made_here: bool
    beside_a_class: bool
    """Whether that run also defined a game's class."""

    def __post_init__(self) -> None:
        game, kind = self.first, self.rules.front_end.name
        self.bots = frozenset(game.bots if game else ())
        # A game from an autosave, or from elsewhere, has moves that the cell did not make.
        self.script = _moves(game) if game and self.made_here and not session_of(game).autosave else []
        self.how: tuple[Any, ...] = (kind,)
        """How the cell started it. Started any other way, it is a different game."""
        if game:
            # A seed that nobody gave is 128 random bits, and differs from run to run.
            seed = None if isinstance(game.seed, int) and game.seed.bit_length() > 64 else game.seed
            session = session_of(game)
            self.how = kind, game.players, seed, game.chance, session.position, session.autosave, self.script

    @property
    def game(self) -> Game | None:
        """The game as it stands. A form has none until it is started."""
        return self.board.game if self.board else self.first

    @property
    def is_played(self) -> bool:
        """Whether people have made moves in it that running the cell would not make again."""
        return bool(self.game and session_of(self.game).played_by_people and _moves(self.game) != self.script)


@dataclass
class Cell:
    """One cell of a notebook, across its runs."""

    classes: set[Name] = field(default_factory=set)
    kept: list[Start] = field(default_factory=list)
    """The latest first."""
    latest: list[Start] = field(default_factory=list)
    """Those of its last good run."""
    has_failed: bool = False
    warned: list[Game] = field(default_factory=list)
    """The games whose boards show its error."""

    def pairs(self, starts: list[Start]) -> dict[Start, Start]:
        """For each of a run's starts, the earlier one that it carries on, if there is one."""
        found: dict[Start, Start] = {}
        for is_alike in (_is_same_game, _is_same_class, _is_akin):
            for new in starts:
                free = (old for old in self.kept if old not in found.values() and is_alike(new, old))
                old = next(
                    (old for old in free if new.game is old.game is not None or self._fits(new, old)), None
                )
                if old and new not in found:
                    found[new] = self._furthest(old)
        return found

    def _fits(self, new: Start, old: Start) -> bool:
        if not (new.made_here and old.made_here and new.how == old.how):
            return False
        if new.beside_a_class:
            return True
        if old.beside_a_class:  # A house rule has been deleted, unless the options have changed too.
            before = values_of(old.rules)
            return all(before.get(name) == value for name, value in values_of(new.rules).items())
        # To run a plain start again asks for a new game, unless the run between was a slip.
        slipped = self.has_failed or old not in self.latest
        played_since = any(each.is_played for each in self.kept[: self.kept.index(old)])
        return slipped and not played_since and values_of(new.rules) == values_of(old.rules)

    def _furthest(self, old: Start) -> Start:
        """A game may have been brought back to a later run's board, and played on there."""
        played = (each for each in self.kept if each.is_played and _opening(each) == _opening(old))
        return next(played, old) if old.is_played else old

    def put_aside(self, new: Start, taken: list[Start]) -> Start | None:
        """The played game that a new one has displaced, if its board could show that."""
        others = (old for old in self.kept if old.is_played and old not in taken and old.game is not new.game)
        return next((old for old in others if old.how[0] == new.how[0]), None)

    def remember(self, starts: list[Start], pairs: dict[Start, Start]) -> None:
        """Note a good run. A game with no board counts only if it carries on one that had a board."""
        for new, old in pairs.items():
            if new.game is old.game and not new.made_here:
                new.made_here, new.how, new.script = old.made_here, old.how, old.script
        self.latest = [start for start in starts if start.board or start in pairs]
        earlier = [old for old in self.kept if old not in pairs.values() and (old.is_played or not starts)]
        self.kept, self.has_failed = [*self.latest, *earlier[:MOST_KEPT]], False


def _moves(game: Game) -> list[tuple[Any, ...]]:
    session = session_of(game)
    made = [
        session.moments(number)[0] for number, step in enumerate(session.steps) if number and not step.by_bot
    ]
    return [(moment.seat, moment.name, moment.args) for moment in made]


def _opening(start: Start) -> object:
    """Copies of one game share it, under any rules."""
    steps = session_of(start.game).steps if start.game else []
    return [step.credit.id for step in steps[1:2]]


def _is_same_game(new: Start, old: Start) -> bool:
    return new.game is not None and new.game is old.game


def _is_same_class(new: Start, old: Start) -> bool:
    return name_of(type(new.rules)) == name_of(type(old.rules))


def _is_akin(new: Start, old: Start) -> bool:
    """Whether one is a house rule of the other, or both of a third; or a class has only been renamed."""
    one, other = (signatures_of(each.rules) for each in (new, old))
    return bool(_homes(new.rules) & _homes(old.rules)) or one.keys() == other.keys()


def _homes(rules: Rules) -> set[Name]:
    """The classes that define a game's own moves."""
    moves = signatures_of(rules).keys() - {"end"}
    return {name_of(cls) for cls in type(rules).__mro__ if moves & vars(cls).keys()}
