"""Whether two words of a language other than English are of one family.

simplemma tells inflections. Derivations are suspected from spelling: one word is the other's stem with an
ending, or a compound with it. A language with no endings listed here allows any short ending on a long stem.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from crosswidgets.words.lemmas import has_dictionary, is_word, lemmas_of
from crosswidgets.words.letters import lower, unaccented

LONGEST_WORD = 60


class Building(NamedTuple):
    """How a language builds words, as regular expressions for spellings without accents."""

    endings: str
    """What a dictionary's form has after its stem."""
    suffixes: str
    prefixes: str = ""
    shifts: tuple[tuple[str, str], ...] = ()
    """Spellings that change within a family, each with the one that stands for both."""
    shortest: int = 3


def _any(*lines: str) -> str:
    return "|".join(" ".join(lines).split())


BUILDING = {
    "es": Building(
        _any("[aei]r(se)? [aeo]"),
        _any(
            "(e?c)?it (e?c)?ill isim ac on er eri [aei]?dor [aei]?dur ant i?ent os [ie]?dad ec ur [ai]?cion",
            "[ai]ment ist ism al ari ad id [ai]bl aj anci enci iv ic ens ud eñ",
        ),
        _any("des in im re anti sub super"),
        (("z", "c"), ("qu", "c"), ("gu(?=[ei])", "g"), ("ue", "o"), ("ie", "e")),
    ),
    "fr": Building(
        _any("er ir re e"),
        _any(
            "i?er eri eur eus eux et on ot eau el ess it ag ad ur (e|iss?e)?ment ation ion is[tm] al ant",
            "anc enc abl ibl if iv iqu ien ain ois ais air oir in u aut atr ateur atric",
        ),
        _any("de[s]? in im re mal sur anti"),
        ((r"([lnt])\1", r"\1"), ("ç", "c")),
    ),
    "de": Building(
        _any("e?n e"),
        _any(
            "ch lein l?er n?er in ung heit (ig)?keit schaft",
            "ei ig e?n?t?lich (al)?isch bar sam los haft nis tum ist",
        ),
        _any("un ur ge be ver ent er zer miss"),
        (("ß", "ss"),),
    ),
    "it": Building(
        _any("[aei]r(e|si) [aeio]"),
        _any(
            "[ic]?in ett ell on acci issim ai ier eri [ai]tor ant ent",
            "os it ezz ur [ai]?zion [ai]ment ist al at",
        ),
        _any("s dis in im ri"),
    ),
    "pt": Building(
        _any("[aei]r [aeo]"),
        _any(
            "z?inh issim eir ari [aei]?dor ant ent os i?dad ez ur [ai]?ca [ai]ment ist al ad id [ai]vel agem"
        ),
        _any("des in im re"),
    ),
}
ANY_LANGUAGE = Building("[aeiouyаеиіоуыяьйαεηιοω]{1,2}[sςσ]?|ть|m[ae]k|en", ".{1,4}", shortest=4)
# These write any compound as one word, so no dictionary can list them all.
COMPOUNDING = ("de", "nl", "lb", "sv", "da", "nb", "nn", "is", "fi", "et", "hu", "eo")
JOINTS = ("", "s", "es", "n", "en", "e", "er")


def kinship(a: str, b: str, language: str) -> Literal["inflection", "derivation"] | None:
    """How two different words are related, in either order."""
    if not has_dictionary(language) or max(len(a), len(b)) > LONGEST_WORD:
        return None
    if shared := lemmas_of(a, language) & lemmas_of(b, language):
        # REISE is a form of REIS, but it is usually a word of its own.
        own = (word for word in (lower(a, language), lower(b, language)) if word not in shared)
        return "derivation" if any(_has_forms(word, language) for word in own) else "inflection"
    (stems_a, roots_a), (stems_b, roots_b) = _ancestry(a, language), _ancestry(b, language)
    # Two words that are both built on a short stem mostly share it by chance.
    cousins = language in BUILDING and any(
        len(root) > 4 for root in _roots(a, language) & _roots(b, language)
    )
    return "derivation" if stems_a & roots_b or stems_b & roots_a or cousins else None


def _has_forms(word: str, language: str) -> bool:
    return any(word in lemmas_of(word + ending, language) for ending in ("s", "es", "n", "en"))


def is_compound(word: str, language: str) -> bool:
    """Whether a word that the dictionary lacks is made of two that it has."""
    return language in COMPOUNDING and len(word) <= LONGEST_WORD and bool(_parts(word, language))


@lru_cache(maxsize=16384)
def _ancestry(word: str, language: str) -> tuple[frozenset[str], frozenset[str]]:
    """A word's own stems, and the stems of all that it may be built on."""
    parts = {part for lemma in lemmas_of(word, language) for part in _parts(lemma, language)}
    parts |= {piece for piece in re.split("[- ']", word) if len(piece) > 2}
    return _stems(word, language), _roots(word, language).union(*(_stems(part, language) for part in parts))


@lru_cache(maxsize=16384)
def _stems(word: str, language: str) -> frozenset[str]:
    building = BUILDING.get(language, ANY_LANGUAGE)
    found = set()
    for lemma in lemmas_of(word, language):
        plain = "ñ".join(map(unaccented, lemma.split("ñ")))
        for old, new in building.shifts:
            plain = re.sub(old, new, plain)
        found |= {plain, *_cut(plain, building.endings, building.shortest)}
    return frozenset(found)


@lru_cache(maxsize=16384)
def _roots(word: str, language: str) -> frozenset[str]:
    building = BUILDING.get(language, ANY_LANGUAGE)
    found = set(_stems(word, language))
    for shortest in (building.shortest, 4) if language in BUILDING else (building.shortest,):
        found |= {root for stem in found for root in _cut(stem, building.suffixes, shortest)}
    for prefix in (re.match(f"(?:{building.prefixes})(.{{4,}})", root) for root in list(found)):
        found |= {prefix[1]} if prefix else set()
    return frozenset(found)


def _cut(word: str, endings: str, shortest: int) -> list[str]:
    return [word[:cut] for cut in range(shortest, len(word)) if re.fullmatch(endings, word[cut:])]


def _parts(word: str, language: str) -> set[str]:
    """The words that a compound may join."""
    small, found = lower(word, language), set()
    joints = JOINTS if language in COMPOUNDING else ("",)
    for cut in range(3, len(small) - 2):
        start, end = small[:cut], small[cut:]
        if len(small) >= 7 and is_word(end, language):
            starts = {start.removesuffix(joint) for joint in joints}
            starts |= {start + "e", start + "en"} if language == "de" else set()  # Schulhof, Schreibtisch
            if known := {each for each in starts if len(each) > 2 and is_word(each, language)}:
                found |= known | {end}
    return found
