"""Which strings are words, and which are names or acronyms. tools/words/build_lexicon.py makes the data."""

import gzip
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby

from crosswidgets.words.folder import DATA
from crosswidgets.words.languages import language_code
from crosswidgets.words.lemmas import has_dictionary, is_word
from crosswidgets.words.letters import fold, lower, tidy, upper


class Dictionary:
    """The words that count at a table.

    With no `words` it is the dictionary of the `language`, without names, abbreviations or noises; English
    has US and UK spellings. `extra` holds a class's own words, which always count.

    >>> "Colour" in Dictionary(), "NASA" in Dictionary(), "NASA" in Dictionary(extra=["nasa"])
    (True, False, True)
    >>> "HÄUSER" in Dictionary(language="de")
    True
    """

    def __init__(
        self,
        words: Iterable[str] | None = None,
        extra: Iterable[str] = (),
        language: str = "en",
        translations: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self.language = language_code(language)
        self._words = None if words is None else _folded(words, self.language)
        self._extra = _folded(extra, self.language)
        self._translations = translations or {}

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        key = _key(word, self.language)
        if key in self._extra or self._words is not None:
            return key in self._extra or key in (self._words or ())
        return key in english() if self.language == "en" else is_word(word.strip(), self.language)

    def fillers(self, before: str, after: str, letters: Sequence[str]) -> list[str]:
        """Which of some letters make a word between two texts, in no order.

        >>> sorted(Dictionary().fillers("CA", "E", "ABCFG"))
        ['F', 'G']
        """
        text = before + f"{after}\n{before}".join(letters) + after
        if not (self.language == "en" and text.isascii() and letters):
            return [letter for letter in letters if before + letter + after in self]
        keys = fold(text).split("\n")  # All at once is ten times as quick.
        listed = english() if self._words is None else self._words
        return [
            letters[keys.index(key)] for key in listed.intersection(keys) | self._extra.intersection(keys)
        ]

    @property
    def is_english(self) -> bool:
        """Whether this is the bundled dictionary, so that English names, sounds and roots apply."""
        return self._words is None and self.language == "en"

    @property
    def is_own(self) -> bool:
        """Whether a list of words was given in place of the language's own."""
        return self._words is not None

    @property
    def has_words(self) -> bool:
        """Whether it can tell a word from any other letters. If not, only spelling rules can be checked."""
        return self.is_own or has_dictionary(self.language)

    def is_extra(self, word: str) -> bool:
        """Whether this is one of the class's own words."""
        return _key(word, self.language) in self._extra

    def translations(self, word: str) -> Iterable[str]:
        """What the class's list says that one of its entries means, in another language."""
        return self._translations.get(word, ())


def _key(word: str, language: str) -> str:
    """The same for a word and its capitals."""
    return fold(word if language not in ("tr", "el") else lower(upper(tidy(word), language), language))


def _folded(words: Iterable[str], language: str) -> frozenset[str]:
    # One string is iterable too, and would quietly become a dictionary of letters.
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise TypeError(f'A dictionary takes a list of words, such as ["gato", "perro"], not {words!r:.60}.')
    found = set()
    for word in words:
        if not isinstance(word, str):
            raise TypeError(
                f"A dictionary holds only text, but the list has {word!r:.60}. Give each word alone."
            )
        found.add(_key(word, language))
    return frozenset(found - {""})


def english() -> frozenset[str]:
    """The bundled English words, folded. They are not filtered for school: check against them only."""
    return word_set("words")


@cache
def word_set(name: str) -> frozenset[str]:
    """A bundled list: "words", "names", "mostly-names" or "acronyms"."""
    return frozenset(_lines(name))


@cache
def word_table(name: str) -> dict[str, str]:
    """A bundled table, such as "roots" or "sounds", from each word to the rest of its line."""
    return dict(line.split("\t", 1) for line in _lines(name))


def _lines(name: str) -> list[str]:
    packed = (DATA / f"{name}.txt.gz").read_bytes()
    return gzip.decompress(packed).decode("utf-8").splitlines()


def pieces(text: str) -> tuple[str, ...]:
    """The folded words of a phrase. An apostrophe does not end a word.

    >>> pieces("Cat's cradle, X-ray!")
    ('cats', 'cradle', 'x', 'ray')
    """
    joined = fold(text).replace("'", "").replace("’", "")
    runs = groupby(joined, key=lambda character: unicodedata.category(character)[0] in "LMNS")
    return tuple("".join(run) for is_word, run in runs if is_word)


def without_accents(word: str) -> str:
    """The spelling that English often gives a borrowed word.

    >>> without_accents("piñata")
    'pinata'
    """
    return "".join(part for part in unicodedata.normalize("NFD", word) if not unicodedata.combining(part))
