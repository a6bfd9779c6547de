"""Work out which language a list is in.

Loading every dictionary would take half a minute. So the letters choose a few likely languages, by the
counts that tools/words/build_trigrams.py makes, and the dictionary that knows most words decides.
"""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from crosswidgets.words.entries import Entry
from crosswidgets.words.languages import LANGUAGES, UNKNOWN, little_words
from crosswidgets.words.lemmas import listings
from crosswidgets.words.letters import letters, lower, tidy
from crosswidgets.words.lexicon import english, word_set, word_table
from crosswidgets.words.notes import BRACKETS, ENDING, NOTES

SAMPLE, TRIED = 120, 4
UNSEEN_COST = 26
WIDELY_TAUGHT = ("es", "fr", "de", "it", "pt", "ru", "ar", "el")
LARGER_TWINS = ("id", "nb", "nl", "cs", "hi")
"""Each shares many of its words with a language that fewer people learn."""
# Scripts that have no dictionary here. Japanese is first, since it has Chinese characters too.
SCRIPTS = {"HIRAGANA": "ja", "KATAKANA": "ja", "HANGUL": "ko", "THAI": "th", "CJK": "zh"}


def detect_language(entries: Sequence[Entry | str]) -> str:
    """The code of the language that most of a list's words are in, or "und" if it is none that we know.

    >>> detect_language(["el perro", "la casa", "comer"]), detect_language(["femur", "tibia", "to digest"])
    ('es', 'en')
    """
    sample = (entries[place] for place in range(0, len(entries), len(entries) // SAMPLE + 1))
    return _detect(tuple(entry if isinstance(entry, str) else entry.word for entry in sample))


def language_of(entries: Sequence[Entry]) -> str:
    """The language that a list remembers, or else the one that its words are in."""
    return getattr(entries, "language", None) or detect_language(entries)


@lru_cache(maxsize=32)
def _detect(texts: tuple[str, ...]) -> str:
    words = [word for text in texts for word in _words(text)]
    if not words:
        return "en"
    scripts = Counter(unicodedata.name(word[0], "?").split()[0] for word in words)
    if 2 * sum(scripts[script] for script in SCRIPTS) >= len(words):
        written = {unicodedata.name(sign, "?").split()[0] for sign in "".join(words)}
        return next(code for script, code in SCRIPTS.items() if script in written)
    if 5 * sum(bool(re.search("[ơưạ-ỹ]", lower(word))) for word in words) >= len(words):
        return "vi"
    latin = 2 * scripts["LATIN"] >= len(words)
    best, most = "en", sum(map(_is_english, words)) / len(words)
    is_plain = latin and 4 * sum(not word.isascii() for word in words) < len(words)
    # A list of names or made-up words is played in English, unless another language clearly knows it.
    if most < 0.5:
        best, most = ("en", 0.55) if is_plain else (UNKNOWN, 0.3)
    elif is_plain and len(words) > 3:
        most += 1.2 / len(words)  # Nor does one foreign word make an English list foreign.
    likely = _likely(words) if most < 1 else []
    if is_plain and len(words) < 3:  # A list that is still being typed should not load many dictionaries.
        likely = [code for code in likely if code in WIDELY_TAUGHT]
    for code in likely[:TRIED]:
        nearly_all = most >= 0.9 or (
            best in WIDELY_TAUGHT and len(words) > 4 and round(most * len(words)) + 1 == len(words)
        )
        if nearly_all and (best != "en" or len(words) >= 20):
            break
        known = sum(_is_word(word, code) for word in words)
        # One stray word is not enough to prefer a language that few classes learn.
        share = (known - (0 if code in WIDELY_TAUGHT or not is_plain else 0.6)) / len(words)
        if share > most:
            best, most = code, share
    return best


def _words(text: str) -> Iterator[str]:
    plain = tidy(text)
    plain = NOTES.sub("", BRACKETS.sub("", plain)) or plain
    for chunk in re.split(r"[ ,;]|/\w{1,2}\b|/|(?<=\w')", plain):
        if not ENDING.fullmatch(chunk) and not re.search(r"\d", chunk):
            for part in chunk.split("-"):
                if word := "".join(each for each in letters(part) if each[0].isalpha() or each == "'"):
                    yield word


def _is_english(word: str) -> bool:
    small = word.lower().rstrip("'")
    if small in english() or small in ("a", "i", "s", "t", "x") or (len(small) == 1 and word.isupper()):
        return word.isascii() or len(small) > 1
    return word[0].isupper() and (small in word_set("names") or small in word_set("acronyms"))


def _is_word(word: str, language: str) -> bool:
    if lower(word, language) in little_words(language):
        return True
    # A small word is no name, but it may be a German noun whose capital was not typed.
    return any(
        way.islower() or not word.islower() or (language == "de" and not _is_english(word))
        for way in listings(word, language)
    )


def alphabet(language: str) -> str:
    """The small letters that are usual in a language, if it has a dictionary."""
    if language in ("en", "enm"):
        return string.ascii_lowercase
    costs = _costs().get(language, {}).items()
    return "".join(
        sign for sign, cost in costs if len(sign) == 1 and sign.isalpha() and cost < UNSEEN_COST - 4
    )


def trigrams(word: str) -> Iterable[str]:
    """A word's letters alone and in threes, with its two ends marked."""
    marked = f"<{lower(word)}>"
    return [*marked[1:-1], *(marked[place : place + 3] for place in range(len(marked) - 2))]


@cache
def _costs() -> dict[str, dict[str, int]]:
    lines = word_table("trigrams").items()
    return {code: {item[:-1]: ord(item[-1]) - ord("A") for item in line.split()} for code, line in lines}


def _likely(words: list[str]) -> list[str]:
    """The languages, from the one whose spelling is most like these words."""

    def cost(code: str) -> float:
        costs, little = _costs()[code], little_words(code)
        spelling = sum(
            costs.get(gram, UNSEEN_COST * (2 if len(gram) == 1 else 1))
            for word in words
            for gram in trigrams(word)
        )
        articles = sum(lower(word) in little for word in words)
        return (spelling - 12 * articles) * (0.97 if code in WIDELY_TAUGHT + LARGER_TWINS else 1)

    signs = lower("".join(words))
    codes = [
        code
        for code in LANGUAGES
        if 2 * sum(sign in _costs().get(code, ()) for sign in signs) > len(signs)  # in the right script
    ]
    only_macrons = {sign for sign in signs if not sign.isascii()} <= {*"āēīōūȳ"} and not signs.isascii()
    return sorted(codes, key=lambda code: 0 if code == "la" and only_macrons else cost(code))
