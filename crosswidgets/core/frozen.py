"""`cw.Frozen`: a record that is written like a NamedTuple, and is quicker to make, read and replace."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import asdict, astuple

if TYPE_CHECKING:  # So that a type checker holds `_replace` to the fields' names and types.
    from typing import NamedTuple as Frozen
else:

    @Sequence.register
    class Frozen(Struct, frozen=True):
        """A state, or a part of one, with named fields that never change.

        >>> class Pile(Frozen):
        ...     stones: int
        ...     turn: int = 0
        >>> Pile(15)._replace(turn=1), [*Pile(15)]
        (Pile(stones=15, turn=1), [15, 0])
        """

        _replace = Struct.__replace__

        @property
        def _fields(self) -> tuple[str, ...]:
            return self.__struct_fields__

        def _asdict(self) -> dict[str, object]:
            return asdict(self)

        def __eq__(self, other: object) -> bool:  # As tuples are, so a class defined again is no change.
            return astuple(self) == (astuple(other) if isinstance(other, Frozen) else other)

        def __ne__(self, other: object) -> bool:
            return not self == other

        def __hash__(self) -> int:
            return hash(astuple(self))

        def __len__(self) -> int:
            return len(self.__struct_fields__)

        def __iter__(self) -> Iterator[object]:
            return iter(astuple(self))

        def __getitem__(self, place: int | slice) -> object:
            return astuple(self)[place]


TUPLES: tuple[type[tuple[object, ...]], ...] = (tuple, Frozen)
"""For `isinstance`: what is read as a tuple."""

__all__ = ["TUPLES", "Frozen"]
