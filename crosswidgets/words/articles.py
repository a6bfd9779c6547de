"""The article or infinitive marker at the start of an entry."""

import re
from typing import NamedTuple

from crosswidgets.words.languages import LANGUAGES, little_words
from crosswidgets.words.lemmas import NOUNS_TAKE_CAPITALS, listings
from crosswidgets.words.letters import lower

# These give nothing of a phrase away: FOUR is a fair clue for "Food for Thought".
LITTLE_WORDS = frozenset({"a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to"})
_INFINITIVES = {
    "en": r"(?i)(?!(an?|the|and|my|your|his|her|our|their|this|that)\b)",
    "de": r"(?![A-ZÄÖÜ])(?!.*[A-ZÄÖÜ]\w*$).*n\b|[^a-z]*$",
    "nl": r"(?i).*n\b",
    "fr": r"(?i)(en )?\S*(er|ir|re)\b",
}


class Form(NamedTuple):
    """One right way to say an entry, and the article or marker that stood before it."""

    word: str
    article: str = ""


def without_article(phrase: str, language: str) -> Form:
    """Take the article or infinitive marker off a phrase, if that leaves something.

    >>> without_article("l'été", "fr")
    Form(word='été', article="l'")
    """
    first = re.match(r"((?i:de (?=l[a']))?'?[^ ']+(?:' ?| ))(?=.*\w)", phrase)
    if not first or (little := lower(first[1].strip(), language)) not in little_words(language):
        return Form(phrase)
    rest = phrase[first.end() :]
    # "zu Hause" and "s'il vous plaît" only begin like infinitives.
    if little in LANGUAGES[language].markers and not re.match(_INFINITIVES.get(language, ""), rest):
        return Form(phrase)
    return Form(rest, first[1].strip())


def is_title(form: Form, language: str) -> bool:
    """Whether the article belongs to a title, a name or an idiom."""
    article, words = form.article, form.word.split()
    if not article or lower(article, language) in LANGUAGES[language].markers:
        return False
    if language == "en" and (len(words) > 2 or words[-1] in LITTLE_WORDS):
        return True
    if not article[0].isupper() or form.word.isupper() or form.word.islower():
        return False
    # A spreadsheet may have capitalised a plain noun: "El Perro", "Der Hund".
    ways = listings(form.word, language) if language != "en" else {}
    is_plain = bool(ways) and (language in NOUNS_TAKE_CAPITALS or all(map(str.islower, ways)))
    return len(words) > 1 or not is_plain
