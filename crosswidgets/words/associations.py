"""How strongly a clue calls a word to a bot's mind, and which words a bot may say.

Vectors alone take "piece of cake" for food. So each bundled word also has a written list of what it
brings to mind, and a class's own word has the words of its definition.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from .entries import Entry, fold
from .lexicon import DATA
from .vectors import knows, parts, table, unit

if TYPE_CHECKING:
    from .vectors import Vector

ASSOCIATIONS = 2.0
"""How much a word's associations count together, beside the word itself."""
NEAREST = 0.25
"""How much the one association nearest the clue counts on top. It lets BAT be an animal or a club."""
AGREEMENT = 0.1
"""A definition less like its word than this means another word: the Spanish PAN is bread."""
FAINT = 0.15
"""A link below this is no more than unrelated words often have."""
BAFFLED = Entry("unsure", "unknown, confused, mystery, puzzle")
"""What a bot gives clues for when it must speak and knows nothing."""


@cache
def allowed_words() -> tuple[str, ...]:
    """The only words that bots give as clues. The list has been read through for children."""
    return tuple((DATA / "bot-words.txt").read_text(encoding="utf-8").split())


@cache
def written() -> dict[str, tuple[str, ...]]:
    """What each bundled code word and keyword brings to mind, the most obvious first."""
    lines = (DATA / "bot-associations.txt").read_text(encoding="utf-8").splitlines()
    return {word: tuple(rest.split()) for word, rest in (line.split(":") for line in lines)}


def _ideas(entry: Entry) -> tuple[str, Sequence[str]]:
    """What an entry means, as a text, and the words that go with it."""
    word = fold(entry.word)
    associations = written().get(word, ())
    if not entry.definition or not knows(entry.definition):
        return word, associations
    defining = [part for part in parts(entry.definition) if table().is_telling(part)]
    usual, defined = table().vectors([" ".join([word, *associations]), entry.definition])
    if usual @ defined < AGREEMENT:
        return entry.definition, defining
    return word, associations or defining


class Targets:
    """Words that clues may point at.

    >>> targets = Targets([Entry("bear"), Entry("doctor"), Entry("ziggle", "a small boat")])
    >>> targets.links(["nurse", "canoe"]).argmax(axis=1).tolist()
    [1, 2]
    """

    def __init__(self, entries: Iterable[Entry]) -> None:
        import numpy as np

        ideas = [_ideas(entry) for entry in entries]
        groups = [[word, *associations] for word, associations in ideas]
        texts = list(dict.fromkeys(text for group in groups for text in group))
        rows = {text: row for row, text in enumerate(texts)}
        self._vectors = table().vectors(texts)
        self._members = np.array([rows[text] for group in groups for text in group])
        self._starts = np.cumsum([0, *map(len, groups[:-1])])
        centres = self._vectors[[rows[word] for word, _ in ideas]]
        for centre, (_, associations) in zip(centres, ideas, strict=True):
            if associations:
                centre += ASSOCIATIONS * self._vectors[[rows[text] for text in associations]].mean(axis=0)
        self._centres = unit(centres)
        self.known = [bool(size) for size in abs(self._centres).sum(axis=1)]
        """Whether each target means anything to a bot."""

    def links(self, clues: Sequence[str]) -> Vector:
        """A row for each clue and a column for each target: about 0 for no link, over 0.5 for a close one."""
        return self._links(table().vectors(clues))

    def _links(self, clues: Vector) -> Vector:
        import numpy as np

        nearest = np.maximum.reduceat((clues @ self._vectors.T)[:, self._members], self._starts, axis=1)
        links: Vector = clues @ self._centres.T + NEAREST * nearest
        return links


@cache
def _allowed_vectors() -> Vector:
    return table().vectors(allowed_words())


@lru_cache(maxsize=512)
def allowed_links(entry: Entry) -> Vector:
    """The link from each of `allowed_words()` to one entry. All zeros if the entry is unknown."""
    return Targets([entry])._links(_allowed_vectors())[:, 0]


@lru_cache(maxsize=128)
def is_written(entry: Entry) -> Vector:
    """For each of `allowed_words()`, 1 if it is written down as going with an entry, and otherwise 0."""
    import numpy as np

    associations = set(_ideas(entry)[1])
    return np.array([word in associations for word in allowed_words()], np.float32)


def best_first(scores: Vector) -> list[int]:
    """Places in order of score. Rounding keeps a tie from going differently on another processor."""
    order: list[int] = (-scores.round(4)).argsort(kind="stable").tolist()
    return order


_asked: WeakKeyDictionary[Random, tuple[object, int]] = WeakKeyDictionary()


def refusals(view: object, rng: Random) -> int:
    """How often this move has been refused already, as by a house rule that the bot cannot know.

    A refused bot is asked again with the very same view and `rng`, and should not say the same word again.
    """
    last_view, count = _asked.get(rng, (None, 0))
    count = count + 1 if last_view is view else 0
    _asked[rng] = (view, count)
    return count


def sayable(scores: Vector, is_fair: Callable[[str], bool], count: int) -> list[int]:
    """The places in `allowed_words()` of the best few words that are fair to say."""
    words = allowed_words()
    return list(islice((place for place in best_first(scores) if is_fair(words[place])), count))
