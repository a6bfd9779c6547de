"""What may go where: the checks for one word, letter or block, and the lists of all that pass them."""

from collections.abc import Iterator

from ...core.moves import IllegalMove, listed, require
from . import laws, routes
from .books import Book, Spelling
from .layout import ACROSS, AXES, DOWN, Layout
from .maps import Span, Square, named
from .state import Laid

# Checking one move.


def square_fault(layout: Layout, seat: str | None, square: Square, letter: str) -> IllegalMove | None:
    """Why a player cannot have this letter on this square, if they cannot."""
    if square not in layout.map.open or square in layout.blocks:
        return IllegalMove(laws.PLACE, "That runs into a block or off the board. Keep to the open squares.")
    if (there := layout.letters.get(square, letter)) != letter:
        clash = f"{letter} would land on the {there} at {named(square)}. Shared letters must match."
        return IllegalMove(laws.SHARED, clash)
    if owner := layout.reserved(seat).get(square):
        return IllegalMove(
            laws.OWN_BAR, f"That Start Bar is kept for {owner} until their first word is on it."
        )
    return None


def check_word(layout: Layout, laid: Laid) -> None:
    """Refuse a word that does not fit the squares. Its cross-words are the referee's business."""
    squares = laid.span.squares
    if laid.seat and layout.must_open(laid.seat):
        bar = layout.bars[laid.seat]
        where = f"Put its {laid.word[0]} on the bar, from {named(bar[0])} to {named(bar[-1])}."
        require(squares[0] in bar, laws.FIRST_WORD, f"{laid.seat} must begin on their own Start Bar. {where}")
    for square, letter in zip(squares, laid.word, strict=True):
        if fault := square_fault(layout, laid.seat, square, letter):
            raise fault
    adds = any(square not in layout.letters for square in squares)
    require(adds, laws.SHARED, f"{laid.word} is there already. A word must add at least one letter.")


def check_letter(layout: Layout, laid: Laid) -> None:
    """Refuse a free letter that is not on an empty square beside another."""
    square = laid.row, laid.col
    require(square in layout.touching, laws.FREE_LETTER, "Choose an empty square beside a letter.")
    if fault := square_fault(layout, laid.seat, square, laid.word):
        raise fault


def check_block(layout: Layout, square: Square) -> None:
    """Refuse a block that is not fair."""
    free = routes.can_hold_block(layout, square)
    require(free, laws.FAIR_BLOCK, "Choose an empty square that is not part of a bar or a home.")
    victim = routes.bottlenecks(layout).get(square)
    require(not victim, laws.FAIR_BLOCK, f"That would close the last way home for {victim}. Block elsewhere.")


def check_runs(layout: Layout, laid: Laid, spelling: Spelling) -> None:
    """Refuse a word or free letter that makes a run which is no word, and name every such run."""
    bad = bad_runs(layout, laid.span, laid.word, spelling)
    if words := list(dict.fromkeys(bad)):
        told = f"{listed(words)} {'is not a word' if len(words) == 1 else 'are not words'}."
        if all(word[::-1] in spelling for word in words):
            way = "A run reads left to right or downward, or the way of a backwards word that it extends."
            raise IllegalMove(laws.READING, f"{told} {way}")
        raise IllegalMove(laws.CROSS_WORDS, f"{told} Letters that touch must make words, so try elsewhere.")


def bad_runs(layout: Layout, span: Span, word: str, spelling: Spelling) -> Iterator[str]:
    """The runs that are not words. The word itself has been accepted already."""
    return (run.word for run in layout.runs(span, word) if run.word != word and run.word not in spelling)


# Listing every move that passes.


def open_spans(layout: Layout, seat: str, length: int) -> list[Span]:
    """The places that a player may use for a word of some length, whatever its letters."""
    spans = layout.map.spans(length)
    if layout.must_open(seat):
        spans = [span for span in spans if span.squares[0] in layout.bars[seat]]
    closed = layout.blocks.union(layout.reserved(seat))
    return [span for span in spans if closed.isdisjoint(span.squares)]


def fits(layout: Layout, span: Span, word: str, spelling: Spelling) -> bool:
    """Whether a word matches the letters on an open span, adds one, and makes only words."""
    letters, shared = layout.letters, 0
    for square, letter in zip(span.squares, word, strict=True):
        if square in letters:
            if letters[square] != letter:
                return False
            shared += 1
    if not shared and layout.touching.isdisjoint(span.squares):
        return True
    return shared < len(word) and not any(bad_runs(layout, span, word, spelling))


def placements(layout: Layout, seat: str, word: str, spelling: Spelling) -> list[Span]:
    """Everywhere that a player may put a word."""
    on, first, last = layout.letters.get, word[0], word[-1]
    return [
        span
        for span in open_spans(layout, seat, len(word))
        # On a crowded board a glance at the two ends rules out most places, at a fraction of the cost.
        if on(span.squares[0], first) == first
        and on(span.squares[-1], last) == last
        and fits(layout, span, word, spelling)
    ]


def letter_squares(layout: Layout, seat: str) -> list[Square]:
    """Where a player may put a free letter, if one makes words there."""
    return sorted(layout.touching.difference(layout.reserved(seat)))


def letters_for(layout: Layout, square: Square, spelling: Spelling) -> str:
    """The letters that would make only words on an empty square."""
    gaps = [gap for axis in (ACROSS, DOWN) if any(gap := layout.around(square, axis))]
    options = [spelling.fillers(*gap) for gap in gaps] or [spelling.alphabet]
    return "".join([letter for letter in options[0] if letter in options[-1]])


def block_squares(layout: Layout) -> list[Square]:
    """Everywhere that a block may go."""
    needed = routes.bottlenecks(layout)
    return [
        square for square in layout.map.open if routes.can_hold_block(layout, square) and square not in needed
    ]


def can_write(layout: Layout, seat: str, book: Book, spelling: Spelling) -> bool:
    """Whether any roll could let a player add a letter to the board."""
    if any(letters_for(layout, square, spelling) for square in letter_squares(layout, seat)):
        return True
    # Ruling out the squares that no word can cross spares a full board most of the book.
    barred = {axis: _uncrossable(layout, axis, spelling) for axis in (ACROSS, DOWN)}
    return any(
        fits(layout, span, entry.word, spelling)
        for length, entries in book.clues.items()
        for span in open_spans(layout, seat, length)
        if barred[AXES[span.direction]].isdisjoint(span.squares)
        and not all(square in layout.letters for square in span.squares)
        for entry in entries
    )


def _uncrossable(layout: Layout, axis: Square, spelling: Spelling) -> set[Square]:
    gaps = {square: layout.around(square, DOWN if axis == ACROSS else ACROSS) for square in layout.touching}
    return {square for square, gap in gaps.items() if any(gap) and not spelling.fillers(*gap)}
