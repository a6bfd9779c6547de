"""Whether typed text is right for an entry. Games, lessons and bots all ask here."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from crosswidgets.words.articles import Form, without_article
from crosswidgets.words.headwords import forms_of
from crosswidgets.words.languages import LANGUAGES
from crosswidgets.words.letters import fold, letters, lower, tidy, unaccented, upper
from crosswidgets.words.lexicon import word_table

# How far typed text is from an entry: each step forgives what the ones before it do, and more.
EXACT, CAPITALS, PUNCTUATION, SPELLING, ACCENTS = range(5)
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A sign between digits means something, and so does a minus or a point before one.
_NUMBER_SIGNS = re.compile(r"((?<=\d)[-/.,: ](?=\d)|(?<!\w)[-.](?=\d))")


class Matcher:
    """Marks answers in one language. The list's `words` are needed so that none scores for another.

    >>> spanish = Matcher(["el árbol", "el papá", "el papa"], "es")
    >>> spanish.matches("ARBOL", "el árbol"), spanish.matches("papa", "el papá")
    (True, False)
    """

    def __init__(self, words: Iterable[str] = (), language: str = "en", strict: bool = False) -> None:
        self._words, self.language, self.strict = tuple(words), language, strict

    def matches(self, typed: str, word: str) -> bool:
        """Whether `typed` is right for the entry written as `word`."""
        return self.form(typed, word) is not None

    def form(self, typed: str, word: str) -> str | None:
        """The right form that was typed, as the list spells it. None if the answer is wrong."""
        found = _nearest(typed, word, self.language)
        if found is None or (found[0] == ACCENTS and self.strict):
            return None
        if found[:2] > (EXACT, False):
            rivals = (_nearest(typed, other, self.language) for other in self.alike(typed))
            if any(rival and rival[:2] < found[:2] for rival in rivals):
                return None
        return found[2]

    def entries(self, typed: str) -> list[str]:
        """The list's words for which `typed` is right."""
        return [word for word in self.alike(typed) if self.matches(typed, word)]

    def alike(self, typed: str) -> Iterable[str]:
        """The list's words that `typed` is close to, right or not."""
        keys = (key for form in _as_typed(typed, self.language) for key in _loosest(form.word, self.language))
        return dict.fromkeys(word for key in keys for word in self._index.get(key, ()))

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for word in self._words:
            for text, _ in _as_written(word, self.language):
                for key in _loosest(text, self.language):
                    index.setdefault(key, []).append(word)
        return index


def matches(typed: str, word: str, language: str = "en", others: Iterable[str] = ()) -> bool:
    """Whether `typed` is right for one entry. For many answers to one list, keep a `Matcher`.

    >>> matches("perro", "el perro", "es"), matches("color", "colour"), matches("12", "1/2")
    (True, True, False)
    """
    return Matcher(others, language).matches(typed, word)


def spellings(word: str, language: str) -> list[str]:
    """Each right form of an entry, and the other ways to spell it."""
    found = [text for text, _ in _as_written(word, language)]
    for small in [lower(text, language) for text in found]:
        found.append(small.translate(_UMLAUTS if language == "de" else _LIGATURES))
        if language == "en":
            american = _respelled(small, word_table("spellings"))
            found += [american, _respelled(american, {us: uk for uk, us in word_table("spellings").items()})]
    return list(dict.fromkeys(found))


@lru_cache(maxsize=32768)
def bare(text: str, language: str = "en") -> str:
    """Text without its capitals, spaces and idle punctuation.

    >>> bare("Wild-goose chase!"), bare("C#"), bare("1/2")
    ('wildgoosechase', 'c#', '1/2')
    """
    if text.isascii() and text.isalpha():
        return lower(text, language)
    small = lower(tidy(unicodedata.normalize("NFKC", tidy(text))), language).casefold()
    if language == "en":
        small = re.sub(r"(?<=\d),(?=\d{3}\b)", "", small)  # 1,000
    small = re.sub(r"(?<=\d) ?([-/:]) ?(?=\d)", r"\1", small)
    kept = (
        part if place % 2 else "".join(filter(_counts, part))
        for place, part in enumerate(_NUMBER_SIGNS.split(small))
    )
    return "".join(kept).replace("œ", "oe") or fold(text)


def _counts(sign: str) -> bool:
    return unicodedata.category(sign)[0] in "LMNS" or sign in "#%&@"


@lru_cache(maxsize=4096)
def _nearest(typed: str, word: str, language: str) -> tuple[int, bool, str] | None:
    """The distance to the entry's nearest form, whether an article was added to it, and that form."""
    found = [
        (distance, bool(given.article and not form.article), form.word)
        for given in _as_typed(typed, language)
        for text, form in _as_written(word, language)
        if articles_agree(given.article, form.article, language)
        and (distance := _distance(given.word, text, language)) is not None
    ]
    return min(found, key=lambda each: each[:2], default=None)


@lru_cache(maxsize=4096)
def _as_typed(typed: str, language: str) -> set[Form]:
    text = tidy(typed)
    return {Form(text), without_article(text.lstrip('¿¡"«“„ '), language)}


def _as_written(word: str, language: str) -> Iterator[tuple[str, Form]]:
    """Each text that is right, with the form that it stands for."""
    forms = forms_of(word, language)
    for form in forms:
        yield form.word, form
        if form.article:
            yield f"{form.article} {form.word}".replace("' ", "'"), form
        elif language == "ar" and form.word.startswith("ال") and len(form.word) > 4:
            yield form.word[2:], form
    if (whole := tidy(word)) != forms[0].word:
        yield whole, forms[0]
        yield without_article(whole, language).word, forms[0]


def articles_agree(typed: str, written: str, language: str) -> bool:
    """ "un perro" will do for "el perro", but not "la perro"."""
    if not typed or not written:
        return True
    both = {lower(typed, language), lower(written, language)}
    groups = (*LANGUAGES[language].articles, LANGUAGES[language].markers)
    return any(both <= group for group in groups)


def _distance(typed: str, right: str, language: str) -> int | None:
    if typed == right:
        return EXACT
    if lower(typed, language) == lower(right, language):
        return CAPITALS
    given, wanted = bare(typed, language), bare(right, language)
    if given == wanted or (typed.isupper() and given == bare(upper(right, language), language)):
        return PUNCTUATION
    if language == "en" and _american(typed) == _american(right):
        return SPELLING
    spelled_out = wanted.translate(_UMLAUTS if language == "de" else _LIGATURES)
    # Vietnamese tone marks make different words, as Thai ones do.
    if language != "vi" and (given == spelled_out or _lacks_only_accents(given, wanted)):
        return ACCENTS
    return None


def _lacks_only_accents(given: str, wanted: str) -> bool:
    """An accent may be left out, but a wrong one is a wrong spelling."""
    return unaccented(given) == unaccented(wanted) and all(
        mine == unaccented(theirs) or {*_parts(mine)} <= {*_parts(theirs)}
        for mine, theirs in zip(letters(given), letters(wanted), strict=False)
    )


def _parts(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)


@lru_cache(maxsize=32768)
def _american(text: str) -> str:
    return bare(_respelled(text.lower(), word_table("spellings")))


def _respelled(text: str, table: dict[str, str]) -> str:
    return re.sub("[a-z]+", lambda word: table.get(word[0], word[0]), text)


def _loosest(text: str, language: str) -> list[str]:
    """Texts that match at any distance share one of these keys."""
    plain = bare(text, language)
    others = _american(text) if language == "en" else plain.translate(_UMLAUTS)
    return [unaccented(key) for key in dict.fromkeys((plain, plain.translate(_LIGATURES), others))]
