"""A map with words and blocks on it, and the runs of letters that a new word would make."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from .maps import STEPS, Span, Square, map_of
from .state import Laid

ACROSS, DOWN = STEPS["right"], STEPS["down"]
AXES = {"right": ACROSS, "left": ACROSS, "down": DOWN, "up": DOWN}


class Run(NamedTuple):
    """An unbroken line of letters, and its squares, both in the order in which it is read."""

    word: str
    squares: tuple[Square, ...]


class Layout:
    """Everything that lies on the table, worked out once from the moves. Get one with `layout_of`."""

    def __init__(
        self,
        board: str | None,
        players: tuple[str, ...],
        sides: tuple[int, ...],
        words: tuple[Laid, ...],
        blocks: tuple[Square, ...],
    ) -> None:
        self.map = map_of(board)
        self.blocks = frozenset(blocks)
        self.bars = {seat: self.map.bars[side] for seat, side in zip(players, sides, strict=False)}
        self.homes = {seat: self.map.homes.get(side, ()) for seat, side in zip(players, sides, strict=False)}
        self.letters = dict(self.map.letters)
        self.first_words: dict[str, tuple[Square, ...]] = {}
        self.backwards: dict[Square, set[Square]] = {ACROSS: set(), DOWN: set()}
        """For each axis, the squares of the words that are read against it."""
        for laid in words:
            self._lay(laid)

    def _lay(self, laid: Laid) -> None:
        direction, squares = laid.span
        self.letters.update(zip(squares, laid.word, strict=True))
        if len(squares) == 1:
            return
        if laid.seat in self.bars:
            self.first_words.setdefault(laid.seat, squares)
        axis = AXES[direction]
        if STEPS[direction] != axis:
            self.backwards[axis].update(squares)
        elif not self.extends(laid.span):
            # Writing TACK over a backwards CAT leaves a run that reads forwards.
            self.backwards[axis].difference_update(squares)

    @cached_property
    def grid(self) -> tuple[str, ...]:
        """The map as it looks now."""
        rows = [list(row) for row in self.map.rows]
        for (row, col), mark in (dict.fromkeys(self.blocks, "#") | self.letters).items():
            rows[row][col] = mark
        return tuple(map("".join, rows))

    @cached_property
    def touching(self) -> frozenset[Square]:
        """The empty squares that lie beside a letter."""
        near = {square for lettered in self.letters for square in self.map.beside[lettered]}
        return frozenset(near - self.letters.keys() - self.blocks)

    def must_open(self, seat: str | None) -> bool:
        """Whether a player's next word is their first, on a board with bars."""
        return seat in self.bars and seat not in self.first_words

    def reserved(self, seat: str | None) -> dict[Square, str]:
        """The bar squares that are closed to a player, each with its owner."""
        owners = (owner for owner in self.bars if owner != seat and self.must_open(owner))
        return {square: owner for owner in owners for square in self.bars[owner]}

    def extends(self, span: Span) -> bool:
        """Whether a letter lies just before or just after a span."""
        return any(self._ends(min(span.squares), max(span.squares), AXES[span.direction]))

    def runs(self, span: Span, word: str) -> Iterator[Run]:
        """Each run that a word or free letter would make or lengthen, starting with its own line."""
        direction, squares = span
        axis = AXES[direction]
        if len(word) > 1 and not self.extends(span):
            yield Run(word, squares)
        elif run := self._run(squares, word, axis, backwards=STEPS[direction] != axis):
            yield run
        crossing = DOWN if axis == ACROSS else ACROSS
        for square, letter in zip(squares, word, strict=True):
            if square not in self.letters and (run := self._run((square,), letter, crossing)):
                yield run

    def _run(
        self, squares: tuple[Square, ...], word: str, axis: Square, backwards: bool = False
    ) -> Run | None:
        before, after = self._ends(min(squares), max(squares), axis)
        if not before and not after:
            return None
        new = dict(zip(squares, word, strict=True))
        line = sorted([*before, *squares, *after])
        if backwards or not self.backwards[axis].isdisjoint(line):
            line.reverse()
        return Run("".join([new.get(square) or self.letters[square] for square in line]), tuple(line))

    def around(self, square: Square, axis: Square) -> tuple[str, str]:
        """The letters that would be read before and after a letter on an empty square."""
        run = self._run((square,), "?", axis)
        before, _, after = run.word.partition("?") if run else ("", "", "")
        return before, after

    def _ends(self, first: Square, last: Square, axis: Square) -> tuple[list[Square], list[Square]]:
        """The lettered squares that lead up to `first`, and those that follow `last`."""
        return self._stretch(first, -axis[0], -axis[1]), self._stretch(last, *axis)

    def _stretch(self, square: Square, down: int, across: int) -> list[Square]:
        found = []
        while (square := (square[0] + down, square[1] + across)) in self.letters:
            found.append(square)
        return found


layout_of = lru_cache(maxsize=16)(Layout)
