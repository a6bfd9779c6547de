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
    def flanked(self) -> dict[Square, set[Square]]:
        """For each axis, the empty squares that have a letter next to them along it."""
        empty = self.map.open.keys() - self.letters.keys() - self.blocks
        return {
            (down, across): {
                (row, col)
                for row, col in empty
                if (row - down, col - across) in self.letters or (row + down, col + across) in self.letters
            }
            for down, across in (ACROSS, DOWN)
        }

    @cached_property
    def touching(self) -> set[Square]:
        """The empty squares that lie beside a letter."""
        return self.flanked[ACROSS] | self.flanked[DOWN]

    def must_open(self, seat: str | None) -> bool:
        """Whether a player's next word is their first, on a board with bars."""
        return seat in self.bars and seat not in self.first_words

    def reserved(self, seat: str | None) -> dict[Square, str]:
        """The bar squares that are closed to a player, each with its owner."""
        owners = (owner for owner in self.bars if owner != seat and self.must_open(owner))
        return {square: owner for owner in owners for square in self.bars[owner]}

    def extends(self, span: Span) -> bool:
        """Whether a letter lies just before or just after a span."""
        down, across = STEPS[span.direction]
        (row, col), (last_row, last_col) = span.squares[0], span.squares[-1]
        return (row - down, col - across) in self.letters or (
            last_row + down,
            last_col + across,
        ) in self.letters

    def runs(self, span: Span, word: str) -> Iterator[Run]:
        """Each run that a word or free letter would make or lengthen, starting with its own line."""
        direction, squares = span
        axis = AXES[direction]
        if self.extends(span):
            way = 1 if STEPS[direction] == axis else -1
            yield self._run(squares[::way], word[::way], axis, backwards=way < 0)
        elif len(word) > 1:
            yield Run(word, squares)
        crossing = DOWN if axis == ACROSS else ACROSS
        for square, letter in zip(squares, word, strict=True):
            if square in self.flanked[crossing]:
                yield self._run((square,), letter, crossing)

    def around(self, square: Square, axis: Square) -> tuple[str, str]:
        """The letters that would be read before and after a letter on an empty square."""
        if square not in self.flanked[axis]:
            return "", ""
        before, _, after = self._run((square,), "?", axis).word.partition("?")
        return before, after

    def _run(self, line: tuple[Square, ...], text: str, axis: Square, backwards: bool = False) -> Run:
        """Grow some new letters, given from the left or from the top, by the old ones at both ends."""
        letters, (down, across) = self.letters, axis
        while (square := (line[0][0] - down, line[0][1] - across)) in letters:
            line, text = (square, *line), letters[square] + text
        while (square := (line[-1][0] + down, line[-1][1] + across)) in letters:
            line, text = (*line, square), text + letters[square]
        if backwards or not self.backwards[axis].isdisjoint(line):
            return Run(text[::-1], line[::-1])
        return Run(text, line)


layout_of = lru_cache(maxsize=16)(Layout)
