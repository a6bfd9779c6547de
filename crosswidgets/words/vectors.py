"""What words mean to a bot: a bundled table in which words of like meaning point the same way.

numpy and the table are loaded on first use. `tools/words/build_vectors.py` builds the table.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .entries import fold
from .folder import DATA
from .lexicon import without_accents

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vector = NDArray[np.float32]

ENDINGS = (
    *[("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")],
    *[("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    *[("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
    *[("ly", ""), ("ily", "y"), ("ness", ""), ("iness", "y")],
)
COMMON_WORDS = 6000
"""Half of a compound may have three letters only if it is this common: rarer ones turn up by chance."""
LONGEST_WORD = 30
LITTLE_WORDS = 100
"""This many of the commonest words mostly do the work of grammar."""


def base_forms(word: str) -> list[str]:
    """What a word may be a form of. Not all of them are words.

    >>> "pony" in base_forms("ponies"), "hop" in base_forms("hopped")
    (True, True)
    """
    stems = [word.removesuffix(ending) + instead for ending, instead in ENDINGS if word.endswith(ending)]
    stems += [stem[:-1] for stem in stems if stem[-2:] == stem[-1:] * 2]
    return [stem for stem in stems if len(stem) > 2]


def parts(text: str) -> list[str]:
    """The words of a text, spelt as the table spells them.

    >>> parts("Grandma's CAFÉ")
    ['grandma', 'cafe']
    """
    if text.isascii() and text.isalpha():
        return [text.lower()]
    plain = without_accents(fold(text))
    return re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", plain))


def unit(vectors: Any) -> Vector:
    """Scale a vector, or each row, to length 1. The product of two is then their similarity."""
    import numpy as np

    scaled: Vector = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled.astype(np.float32, copy=False)


class Table:
    """Words, the commonest first, and their vectors. These stay packed, at four bits a number."""

    def __init__(self, path: Path) -> None:
        import numpy as np

        with np.load(path) as file:
            self.rows = {word: row for row, word in enumerate(file["words"].tobytes().decode().split())}
            self._packed = file["vectors"]

    def find(self, word: str) -> list[int]:
        """The row of a word or its base form, or the two rows of a compound. Empty if it is unknown."""
        if (row := self._row(word)) is not None:
            return [row]
        if len(word) > LONGEST_WORD:
            return []
        splits = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
        known = [[self.rows[a], self.rows[b]] for a, b in splits if self._is_half(a) and self._is_half(b)]
        return min(known, key=max, default=[])

    def _is_half(self, word: str) -> bool:
        return word in self.rows and (len(word) > 3 or LITTLE_WORDS <= self.rows[word] < COMMON_WORDS)

    def _row(self, word: str) -> int | None:
        if word in self.rows:
            return self.rows[word]
        return next((self.rows[form] for form in base_forms(word) if form in self.rows), None)

    def is_telling(self, word: str) -> bool:
        """Whether a word is known, and says more than "the" or "when"."""
        return min(self.find(word), default=0) >= LITTLE_WORDS

    def vectors(self, texts: Iterable[str]) -> Vector:
        """A row for each word, phrase or definition. It is all zeros where no word is known."""
        import numpy as np

        found = [[row for word in parts(text) for row in self.find(word)] for text in texts]
        rows = np.array([row for some in found for row in some], np.int64)
        packed = self._packed[rows]
        vectors = unit(np.hstack([packed >> 4, packed & 15]).astype(np.float32) - 7.5)
        # In a phrase, "the" and "of" should count for next to nothing.
        vectors *= ((rows + 1) / (rows + 300))[:, None]
        result = np.zeros((len(found), vectors.shape[1]), np.float32)
        start = 0
        for place, some in enumerate(found):
            result[place] = vectors[start : start + len(some)].sum(axis=0)
            start += len(some)
        return unit(result)


@cache
def table() -> Table:
    return Table(DATA / "vectors.npz")


def knows(text: str) -> bool:
    """Whether the bots know a word, or any word of a phrase.

    >>> knows("Kittens"), knows("zxqv")
    (True, False)
    """
    return any(table().find(word) for word in parts(text))
