"""Letters, capitals and accents, as each language's readers see them."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain

_APOSTROPHES = dict.fromkeys("’‘ʼ´`′", "'")
_UNSEEN = dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\ufe0f\u0640", "")
TYPESET = str.maketrans(_APOSTROPHES | _UNSEEN | dict.fromkeys("‐‑−", "-") | {"⁄": "/"})
_FIRST_MARK = "\N{COMBINING GRAVE ACCENT}"
_DOTTED_I = ("tr", "az")
# The accents of Latin, Greek and Cyrillic, and the vowel points that Hebrew and Arabic mostly leave out.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
_STROKES = str.maketrans("øłđħŧ", "oldht")
# Textbooks mark the stress of Russian words. It is no part of their spelling.
_STRESS = re.compile("(?<=[аеёиоуыэюяіїєъАЕЁИОУЫЭЮЯІЇЄЪ])[\u0300\u0301]")
# After one of these, the next consonant joins the same written syllable.
_LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2"
LETTER = f".(?:[{_LINKERS}]\u200d*\\p{{L}}|[\\p{{M}}\u200c\u200d])*"
"""One character with its marks, as JavaScript writes it. A page with no Python counts letters by it too."""


def fold(text: str) -> str:
    """The form in which text is looked up: trimmed, normalised and case-folded, with accents kept.

    >>> fold("  CAFÉ ") == fold("café") != fold("cafe")
    True
    """
    if text.isascii():
        return text.lower().strip()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()


def tidy(text: str) -> str:
    """Text in one Unicode form, with single spaces and plain apostrophes. Capitals and x² stay.

    >>> tidy(" l’e\\N{COMBINING ACUTE ACCENT}té  ｘ² ")
    "l'été x²"
    """
    if not text.isascii() or "`" in text:
        text = _STRESS.sub("", unicodedata.normalize("NFC", "".join(map(_usual, text.translate(TYPESET)))))
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def _usual(sign: str) -> str:
    variant = unicodedata.decomposition(sign).startswith(("<wide>", "<narrow>", "<i", "<medial", "<final"))
    return unicodedata.normalize("NFKC", sign) if variant or "ﬀ" <= sign <= "ﬆ" else sign


def lower(text: str, language: str = "en") -> str:
    """Small letters. ß stays, and Turkish keeps its two kinds of i apart.

    >>> lower("IŞIK", "tr"), lower("İzmir")
    ('ışık', 'izmir')
    """
    return (text.replace("I", "ı") if language in _DOTTED_I else text).replace("İ", "i").lower()


def upper(text: str, language: str = "en") -> str:
    """Capitals, letter for letter. Greek capitals take no accent, and Georgian has none.

    >>> upper("Straße"), upper("iyi", "tr"), upper("ήλιος", "el")
    ('STRAẞE', 'İYİ', 'ΗΛΙΟΣ')
    """
    if text.isascii() and language not in _DOTTED_I:
        return text.upper()
    text = (text.replace("i", "İ") if language in _DOTTED_I else text).replace("ß", "ẞ")
    parts = unicodedata.normalize("NFD", text)
    parts = re.sub("(?<=[Α-ω])[\u0300-\u036f]+", lambda marks: "\u0308" * ("\u0308" in marks[0]), parts)
    return unicodedata.normalize(
        "NFC", "".join(part if "ა" <= part <= "ჿ" else part.upper() for part in parts)
    )


@lru_cache(maxsize=16384)
def letters(word: str) -> tuple[str, ...]:
    """A word's letters, each with its marks.

    >>> letters("café"), letters("विद्यालय")
    (('c', 'a', 'f', 'é'), ('वि', 'द्या', 'ल', 'य'))
    """
    return tuple(word if max(word, default="") < _FIRST_MARK else _letter().findall(word))


@cache
def _letter() -> re.Pattern[str]:
    """`re` lacks Unicode's classes, so they are spelt out."""
    signs = map(chr, chain(range(0x20000), range(0xE0100, 0xE01F0)))
    marks = "".join(sign for sign in signs if unicodedata.category(sign)[0] == "M")
    return re.compile(LETTER.replace(r"\p{L}", r"[^\W\d_]").replace(r"\p{M}", marks), re.DOTALL)


def displayed(entry: str, language: str = "en") -> str:
    """An entry on a board or in a sentence: a plain English word in capitals, and any other as it is written.

    >>> displayed("hot dog"), displayed("pH"), displayed("das Essen", "de")
    ('HOT DOG', 'pH', 'das Essen')
    """
    return entry.upper() if language == "en" and re.fullmatch("(?:[A-Z]?[a-z]|[-' ])+", entry) else entry


def unaccented(word: str) -> str:
    """Small letters without their accents. The marks of Thai, Hindi and the like are no accents.

    >>> unaccented("piñata"), unaccented("łódź"), unaccented("ไม้"), unaccented("мой")
    ('pinata', 'lodz', 'ไม้', 'мой')
    """
    return word if word.isascii() else "".join(map(_unaccented, word))


@lru_cache(maxsize=4096)
def _unaccented(sign: str) -> str:
    if sign in "йїўѓќ":  # letters in their own right
        return sign
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", sign))
    return unicodedata.normalize("NFC", bare).translate(_STROKES)
