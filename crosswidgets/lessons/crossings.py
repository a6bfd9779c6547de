"""Cross Clues cells to find among a list's words, where a fair clue exists.

A clue is fair if the bots link it closely to both words of its cell, and hardly to any other on the grid,
and if the referee allows it. A student who knows the words then has one answer.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..words import associations
from ..words.entries import Entry
from ..words.headwords import headword
from ..words.lexicon import Dictionary
from ..words.referee import judge_crossclue

CLOSE, FAR = 0.58, 0.3
"""The least link to the cell's words, and the greatest to the others."""
MOST_CELLS, MOST_TRIED = 5, 200
LONGEST = {3: 8, 2: 14}
"""For each size of grid, the letters of the longest word that a phone can show on it."""


class Crossing(NamedTuple):
    """A small grid, and a clue for the cell of one `column` and one `row`."""

    clue: str
    column: Entry
    row: Entry
    columns: list[Entry]
    rows: list[Entry]


def crossings(entries: Sequence[Entry], language: str, rng: Random) -> Iterator[Crossing]:
    """The fairest few cells, with no word in two of them."""
    words = list({headword(entry.word, language).casefold(): entry for entry in entries}.values())
    words = [entry for entry in words if _width(entry) <= LONGEST[2]]
    if len(words) < 4 or associations.cannot_play(language):
        return
    import numpy as np

    links = np.array([associations.allowed_links(entry, language) for entry in words]).round(4)
    weaker = np.sort(links, axis=0)[-2]
    found: list[Crossing] = []
    used: set[Entry] = set()
    for place in associations.best_first(weaker)[:MOST_TRIED]:
        if weaker[place] < CLOSE or len(found) == MOST_CELLS:
            break
        clue = associations.allowed_words(language)[place]
        pair = [words[number] for number in associations.best_first(links[:, place])[:2]]
        others = [entry for entry, link in zip(words, links[:, place], strict=True) if 0 != link < FAR]
        if len(others) >= 2 and used.isdisjoint(pair):
            cell = _on_a_grid(clue, pair, rng.sample(others, len(others)), rng)
            if _is_legal(cell, words, [earlier.clue for earlier in found], language):
                found.append(cell)
                used.update(pair)
    yield from found


def _width(entry: Entry) -> int:
    return max(map(len, entry.word.split()))


def _on_a_grid(clue: str, pair: list[Entry], others: list[Entry], rng: Random) -> Crossing:
    short = [entry for entry in others if _width(entry) <= LONGEST[3]]
    rest = short[:4] if len(short) >= 4 and max(map(_width, pair)) <= LONGEST[3] else others[:2]
    columns, rows = [pair[0], *rest[::2]], [pair[1], *rest[1::2]]
    return Crossing(clue, pair[0], pair[1], rng.sample(columns, len(columns)), rng.sample(rows, len(rows)))


def _is_legal(cell: Crossing, words: Sequence[Entry], earlier: list[str], language: str) -> bool:
    grid = [entry.word for entry in (*cell.columns, *cell.rows)]
    verdict = judge_crossclue(cell.clue, grid, earlier, Dictionary(language=language))
    return verdict.kind == "legal" and not any(associations.gives_away(cell.clue, e, language) for e in words)
