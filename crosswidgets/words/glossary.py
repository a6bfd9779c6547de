"""What a word means, in the English that the bots' table knows. So one bot serves four languages.

A few thousand everyday words have written translations, and only those are ever said. Tens of thousands
more are understood through their nearest English words, which `tools/words/build_glossary.py` finds.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

from .folder import DATA
from .languages import little_words
from .lemmas import lemmas_of
from .letters import lower, tidy, unaccented
from .lexicon import english, word_table
from .vectors import LONGEST_WORD, knows, parts, table

SPOKEN = ("en", "es", "fr", "de")
"""The languages that bots play in."""
ENDINGS = {"es": "(?:c?it|ill)?[aoe]?s?", "fr": "e?[sx]?", "de": "(?:chen|lein|in|innen|e[mnrs]?|[ns])?"}
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
JOINTS = ("", "s", "es", "n", "en", "e", "er")
"""What may stand between the halves of a German compound."""
# Spellings that differ between a learned word and its English twin, each with what stands for both.
TWINS = (
    *[("ph", "f"), ("y", "i"), ("qu|k|z", "c"), ("h", ""), ("^es(?=[cpt])", "s"), (r"(.)\1", r"\1")],
    *[("cion", "tion"), ("isc$|ical$", "ic"), ("(dad|tat)$", "ti"), ("(ie|[aeio])s?$", "")],
)


@cache
def _rows() -> list[dict[str, str]]:
    heading, *lines = (DATA / "bot-translations.tsv").read_text(encoding="utf-8").splitlines()
    return [dict(zip(heading.split("\t"), line.split("\t"), strict=True)) for line in lines]


@cache
def allowed_words(language: str = "en") -> tuple[str, ...]:
    """The only words that bots give as clues in a language. The lists have been read through for children.

    >>> "perro" in allowed_words("es"), "Hund" in allowed_words("de"), allowed_words("it")
    (True, True, ())
    """
    if language == "en":
        return tuple((DATA / "bot-words.txt").read_text(encoding="utf-8").split())
    said = (row[language].split("/")[0] for row in _rows() if language in row)
    return tuple(dict.fromkeys(word for word in said if word != "-"))


@cache
def translations(language: str) -> dict[str, tuple[str, ...]]:
    """The written meanings of each everyday word, in small letters and as typed on an English keyboard.

    A German noun is also there with its capital, which tells "Essen" from "essen".
    """
    exact: dict[str, tuple[str, ...]] = {}
    for row in _rows():
        for word in filter(lambda word: word != "-", row[language].split("/")):
            exact[word] = (*exact.get(word, ()), row["en"])
    loose: dict[str, tuple[str, ...]] = {}
    for word, meanings in exact.items():
        loose[word.lower()] = (*loose.get(word.lower(), ()), *meanings)
    typed = {
        _plain(spelling): meanings
        for word, meanings in loose.items()
        for spelling in (word, word.translate(UMLAUTS))
    }
    return typed | loose | {word: meanings for word, meanings in exact.items() if word[0].isupper()}


def words_of(text: str, language: str) -> list[str]:
    """The words of a text. In a phrase, articles and the like are left out."""
    if language == "en":
        return parts(text)
    words = re.findall(r"[^\W\d_]+", tidy(text))
    telling = [word for word in words if len(word) > 2 and lower(word) not in little_words(language)]
    return telling or words


def in_english(text: str, language: str) -> tuple[str, ...]:
    """English texts that together mean what this does. There are none if it is unknown.

    >>> in_english("Häuser", "de"), in_english("la pomme verte", "fr"), in_english("zxqv", "es")
    (('house',), ('apple green',), ())
    """
    if language == "en":
        return (text,) if knows(text) else ()
    if language not in SPOKEN:
        return ()
    if _is_listed(lower(tidy(text)), language):
        return _listed(tidy(text), language)
    found = [senses for word in words_of(text, language) if (senses := _senses(word, language))]
    if len(found) > 1:
        return (" ".join(senses[0].split()[0] for senses in found),)
    return found[0] if found else ()


def heard(clue: str, language: str) -> str:
    """A clue in English, with a slip of the keyboard forgiven. Empty if it is unknown.

    >>> heard("furnature", "en"), heard("PERROS", "es")
    ('furniture', 'dog')
    """
    word, rows = lower(clue.strip()), table().rows
    if language == "en" and 5 <= len(word) <= LONGEST_WORD and word not in rows and word not in english():
        meant = min((near for near in _slips(word) if near in rows), key=rows.__getitem__, default="")
        if meant and len(table().find(word)) != 1:
            return meant
    return " ".join(in_english(clue, language))


def _slips(word: str) -> Iterator[str]:
    """All spellings with one letter dropped, swapped, changed or added. People get the first one right."""
    for cut in range(1, len(word) + 1):
        start, end = word[:cut], word[cut:]
        yield from (start + end[1:], start + end[1::-1] + end[2:])
        for letter in ascii_lowercase:
            yield from (start + letter + end[1:], start + letter + end)


@lru_cache(maxsize=16384)
def _senses(word: str, language: str) -> tuple[str, ...]:
    if len(word) > 2 * LONGEST_WORD:
        return ()
    if listed := _listed(word, language):
        return listed
    plain = unaccented(lower(word))
    # Names and borrowed words are often the same as in English.
    if twin := plain if plain in table().rows else _twins().get(_skeleton(plain)):
        return (twin,)
    return _compound(lower(word), language) or in_english(word, "en")


def _listed(word: str, language: str) -> tuple[str, ...]:
    """The meanings of a word, and of what it is a form of."""
    written, found, small = translations(language), word_table(f"glossary-{language}"), lower(word)
    forms = [small] if small in written else [small, *sorted(lemmas_of(small, language) - {small})]
    listed = [form for form in forms if _is_listed(form, language)]
    listed = listed or [_loosely(language).get(_stem(small, language), "")]
    meanings = written.get(word) or [meaning for form in listed for meaning in written.get(form, ())]
    return (*meanings, *[found[form] for form in listed[:1] if form in found])


def _is_listed(word: str, language: str) -> bool:
    return word in translations(language) or word in word_table(f"glossary-{language}")


@cache
def _loosely(language: str) -> dict[str, str]:
    """The first word that is known under each stem, for plurals, diminutives and missing accents."""
    words = [*translations(language), *word_table(f"glossary-{language}")]
    return {_stem(word, language): word for word in reversed(words) if word.islower()}


def _stem(word: str, language: str) -> str:
    return re.sub(f"(?<=.{{3}}){ENDINGS[language]}$", "", _plain(word), count=1)


def _plain(word: str) -> str:
    return unaccented(word).replace("ß", "ss").replace("œ", "oe")


def _compound(word: str, language: str) -> tuple[str, ...]:
    """The two halves of a word such as Schneelandschaft. The evenest split is the likeliest."""
    if language != "de":
        return ()
    for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
        starts = [word[:cut].removesuffix(joint) for joint in JOINTS] + [word[:cut] + "e", word[:cut] + "en"]
        start = next((each for each in starts if len(each) > 2 and _is_listed(each, language)), "")
        if start and (end := _listed(word[cut:], language)):
            return (" ".join(half[0].split()[0] for half in (_listed(start, language), end)),)
    return ()


@cache
def _twins() -> dict[str, str]:
    return {_skeleton(word): word for word in reversed(table().rows) if len(word) > 5}


def _skeleton(word: str) -> str:
    for spelling, both in TWINS:
        word = re.sub(spelling, both, word)
    return word
