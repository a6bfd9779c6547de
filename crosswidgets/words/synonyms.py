"""Whether one English word will do for another. Likeness cannot tell: SUMMER is very like WINTER.

WordNet cannot either, for it makes a toad a frog. So only words on one line of `bot-synonyms.txt` pass.
"""

from functools import cache

from .folder import DATA
from .letters import fold
from .lexicon import pieces, word_table
from .roots import related
from .vectors import table

ENDINGS = ("s", "ed", "ing")
SAME_SENSE = 0.6
"""The synonyms must fit the clue at least this much as well as the answer does."""
TELLING = 0.15
"""A clue that fits its own answer less than this says nothing of which sense is meant."""


@cache
def _groups() -> list[frozenset[str]]:
    lines = (DATA / "bot-synonyms.txt").read_text(encoding="utf-8").splitlines()
    return [frozenset(line.split()) for line in lines]


def is_synonym(given: str, answer: str, clue: str = "") -> bool:
    """Whether a word surely means the same as a clue's answer. In doubt it does not.

    >>> is_synonym("HUSTLE", "CANTER"), is_synonym("SUMMER", "WINTER"), is_synonym("stores", "shops")
    (True, False, True)
    >>> is_synonym("shiver", "quiver", "Shake with fear"), is_synonym("shiver", "quiver", "Case for arrows")
    (True, False)
    """
    given, answer = fold(given), fold(answer)
    # A clue may name what its answer is not, as in "Slower than a gallop". And copying from it is no answer.
    if any(related(given, word) in ("same", "inflection") for word in pieces(clue)):
        return False
    pairs = [(a, b) for ending in ENDINGS for a in _bases(given, ending) for b in _bases(answer, ending)]
    return any(
        {one, other} <= group and _is_meant(group, other, clue)
        for one, other in [(given, answer), *pairs]
        for group in _groups()
    )


def _bases(word: str, ending: str) -> list[str]:
    """The words that this is a form of, if it has this ending."""
    return word_table("roots").get(word, "").split("\t")[0].split() if word.endswith(ending) else []


def _is_meant(group: frozenset[str], answer: str, clue: str) -> bool:
    """Whether a clue is about the sense that its answer shares with a group."""
    own, shared = table().vectors([answer, " ".join(sorted(group - {answer}))]) @ table().vectors([clue])[0]
    return bool(own < TELLING or shared >= SAME_SENSE * own)
