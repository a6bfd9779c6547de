"""Whether two English words or phrases sound alike, by the CMU Pronouncing Dictionary.

A pronunciation is a string with one character for each sound. Stress is ignored.
"""

from functools import lru_cache
from itertools import groupby, islice, product
from typing import Literal

from crosswidgets.words.lexicon import pieces, without_accents, word_table

VOWELS = frozenset("a@^cWYERAIiOQUu")
# A phrase's pronunciations multiply with each word, and the first few are the usual ones.
MOST_PRONUNCIATIONS = 64


def sound_alike(a: str, b: str) -> Literal["same", "near"] | None:
    """How alike two texts sound: the "same", "near", or None if they differ or one is unknown.

    Only a phrase can be near: its words run together as the other text, give or take one vowel.
    Single words get no such slack, or SHIP would be near SHEEP.

    >>> sound_alike("karat", "carrot"), sound_alike("depend", "Deep End"), sound_alike("ship", "sheep")
    ('same', 'near', None)
    """
    (count_a, sounds_a), (count_b, sounds_b) = _say(a), _say(b)
    if count_a == count_b and not sounds_a.isdisjoint(sounds_b):
        return "same"
    if max(count_a, count_b) > 1 and any(_near(one, other) for one in sounds_a for other in sounds_b):
        return "near"
    return None


@lru_cache(maxsize=16384)
def _say(text: str) -> tuple[int, frozenset[str]]:
    """How many words a text has, and the ways to say it."""
    choices = [word_table("sounds").get(without_accents(word), "").split() for word in pieces(text)]
    if not choices:
        return 0, frozenset()
    spoken = ("".join(words) for words in islice(product(*choices), MOST_PRONUNCIATIONS))
    # A sound that ends one word and starts the next is said once, as in "bus stop".
    return len(choices), frozenset("".join(sound for sound, _ in groupby(way)) for way in spoken)


def _near(one: str, other: str) -> bool:
    if len(one) != len(other):
        return False
    changes = [{mine, theirs} for mine, theirs in zip(one, other, strict=True) if mine != theirs]
    return len(changes) <= 1 and all(change <= VOWELS for change in changes)
