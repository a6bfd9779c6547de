"""What an exported page holds."""

from typing import Any, NotRequired, TypedDict

from ...words.keys import Key
from .board import Args
from .lesson import Outline, Slide


class Wanted(TypedDict):
    """The move that answers a question on an exported page, as `lessons.typed.for_a_page` has it."""

    name: str
    args: Args
    typed: dict[str, Key]
    """The key to each argument that is typed."""
    signs: dict[str, str]
    """Each character that counts as part of that answer, and what it counts as."""
    hint: str


class Leaf(TypedDict):
    """A step of an exported page: as it opens, once it is answered, and with its secrets."""

    first: Slide
    solved: NotRequired[Slide]
    secrets: NotRequired[Slide]
    moves: NotRequired[list[Wanted]]


class Book(TypedDict):
    outline: Outline
    leaves: list[Any]
    """For each step, the changes that make its `Folded` of the one before."""
    questions: int


class Folded(Leaf):
    """A leaf, with parts left over from earlier ones."""

    parts: list[str]
    """Those that are its own."""
