"""Whether two words or phrases sound alike.

English goes by the CMU Pronouncing Dictionary, where a pronunciation is a string with one character for each
sound, and stress is ignored. Spanish, French and German go by their rules of spelling.
"""

import re
from functools import lru_cache
from itertools import groupby, islice, product
from typing import Literal

from crosswidgets.words.letters import lower
from crosswidgets.words.lexicon import pieces, without_accents, word_table

VOWELS = frozenset("a@^cWYERAIiOQUu")
# A phrase's pronunciations multiply with each word, and the first few are the usual ones.
MOST_PRONUNCIATIONS = 64
# Each spelling with its sound, to be applied in order.
SPOKEN = {
    "es": "ch:C h: v:b qu:k c(?=[eiéí]):z c:k g(?=[eiéí]):j gu(?=[eiéí]):g y$:i",
    "fr": r"""ph:f ch:C h: œu?:eu qu?:k ç:ss c(?=[eiyéèê]):ss c:k g(?=[iyéèê]|e$):j ge:je y:i
        [àâ]:a î:i ô:o û:u
        (?<=[aeiouéè])s(?=[aeiouéè]):z e?au:o (?<=..)e[rz]$(?<=.....):é e(?=([^aeiou])\1|r[^aeiou]|[rlt]$):è
        [ae]i(?![nm]([^aeiouéè]|$)):è ê:è [ae]?i[nm](?![aeiouéènm]):I [ae][nm](?![aeiouéènm]):A
        o[nm](?![aeiouéènm]):O (?<=O)p(?=t): (?<=..)[sx]$: (?<=..)[tdp]$: (?<=[AIO])[gk]$:
        (?<=..)e$: (.)\1:\1""",
    "de": r"""ph:f v:f th:t dt:t ck:kk tz:zz chs:x ß:s a[iy]|ey:ei äu:eu ä:e ie?h(?![aeiou])|ie:i
        ([aeo])\1:\1 (?<=[aeouöü])h(?![aeiou]): d$:t b$:p (?<!n)g$:k""",
}
# Most Spanish speakers say these alike too.
MERGED = "z:s ll:y"


def sound_alike(a: str, b: str, language: str = "en") -> Literal["same", "near"] | None:
    """How alike two texts sound: the "same", "near", or None if they differ or one is unknown.

    Only a phrase can be near: its words run together as the other text, give or take one vowel.
    Single words get no such slack, or SHIP would be near SHEEP.

    >>> sound_alike("karat", "carrot"), sound_alike("depend", "Deep End"), sound_alike("ship", "sheep")
    ('same', 'near', None)
    """
    if language != "en":
        return _spelled_to_sound_alike(a, b, language) if language in SPOKEN else None
    (count_a, sounds_a), (count_b, sounds_b) = _say(a), _say(b)
    if count_a == count_b and not sounds_a.isdisjoint(sounds_b):
        return "same"
    if max(count_a, count_b) > 1 and any(_near(one, other) for one in sounds_a for other in sounds_b):
        return "near"
    return None


def _spelled_to_sound_alike(a: str, b: str, language: str) -> Literal["same", "near"] | None:
    """Only Spanish spelling is regular enough to be sure of."""
    one, other = (_respelled(lower(text), SPOKEN[language]) for text in (a, b))
    if language == "es" and one != other:
        return "near" if _respelled(one, MERGED) == _respelled(other, MERGED) else None
    return None if one != other else "same" if language == "es" else "near"


@lru_cache(maxsize=16384)
def _respelled(text: str, rules: str) -> str:
    words = re.findall(r"\w+", text)
    for spelling, sound in (rule.split(":") for rule in rules.split()):
        words = [re.sub(spelling, sound, word) for word in words]
    return "".join(words)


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
