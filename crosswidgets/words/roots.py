"""Whether two words share a root. tools/words/build_roots.py works out each English word's links."""

from functools import lru_cache
from typing import Literal, NamedTuple

from crosswidgets.words.families import kinship
from crosswidgets.words.letters import lower
from crosswidgets.words.lexicon import english, pieces, without_accents, word_table

Relation = Literal["same", "inflection", "derivation"]

# Each ending with what it replaced, for words that are newer than the dictionary.
ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


class Links(NamedTuple):
    """The words that a word is made from."""

    lemmas: frozenset[str]  # MICE is a form of MOUSE
    stems: frozenset[str]  # TEACHER is built on TEACH
    parts: frozenset[str]  # SNOWMAN joins SNOW and MAN


@lru_cache(maxsize=16384)
def related(a: str, b: str, language: str = "en") -> Relation | None:
    """How two words are related, in either order.

    A derivation is only a suspicion. It covers compounds, and forms such as ROSE (of RISE) that are
    usually another word.

    >>> related("mice", "mouse"), related("teacher", "teach"), related("carpet", "car")
    ('inflection', 'derivation', None)
    """
    if language != "en":
        spelled = ["".join(pieces(lower(word, language))) for word in (a, b)]
        return None if not all(spelled) else "same" if spelled[0] == spelled[1] else kinship(a, b, language)
    (word_a, one), (word_b, other) = _ancestry(a), _ancestry(b)
    if not word_a or not word_b:
        return None
    if word_a == word_b:
        return "same"
    if one.lemmas & other.lemmas:
        return "inflection"
    # Two compounds may share a part: SNOWMAN is no form of FIREMAN.
    if one.stems & other.stems or one.parts & other.stems or one.stems & other.parts:
        return "derivation"
    return None


@lru_cache(maxsize=16384)
def _ancestry(text: str) -> tuple[str, Links]:
    """A text as one word, and its links followed to their ends. A word is its own lemma and stem."""
    words = [without_accents(piece) for piece in pieces(text)]
    word = "".join(words)
    stems = _stems(word)
    parts = {part for stem in stems for part in _links(stem).parts}.union(words if len(words) > 1 else ())
    part_stems = frozenset(stem for part in parts for stem in _stems(part))
    return "".join(pieces(text)), Links(_links(word).lemmas | {word}, stems, part_stems)


def _stems(word: str) -> frozenset[str]:
    found = {word} | _links(word).lemmas
    waiting = list(found)
    while waiting:
        stem = waiting.pop()
        links = _links(stem)
        # Further down, an irregular form is likelier a word of its own: GROUNDED is not from GRIND.
        regular = {lemma for lemma in links.lemmas if lemma[:3] == stem[:3]}
        new = (links.stems | regular) - found
        found |= new
        waiting += new
    return frozenset(found)


def _links(word: str) -> Links:
    line = word_table("roots").get(word)
    if line is None and word not in english():
        return _guess_links(word)
    lemmas, stems, parts = (frozenset(field.split()) for field in (line or "\t\t").split("\t"))
    return Links(lemmas, stems, parts)


def _guess_links(word: str) -> Links:
    """Links for a word that the dictionary lacks, from its spelling alone."""
    bases = {word.removesuffix(ending) + old for ending, old in ENDINGS if word.endswith(ending)}
    bases = {base for base in bases if len(base) >= 3}
    # A known base is only suspected: JAMES is not more than one JAM. ZORBS is surely from ZORB.
    known = bases & english()
    lemmas = set() if known or len(word) > 40 else bases
    splits = ((word[:cut], word[cut:]) for cut in range(3, min(len(word) - 2, 20)))
    parts = {part for split in splits if english().issuperset(split) for part in split}
    return Links(frozenset(lemmas), frozenset(known), frozenset(parts))
