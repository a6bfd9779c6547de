"""From an entry as a teacher writes it to the word that is played, and its other right forms."""

import re
from functools import lru_cache
from itertools import islice

from crosswidgets.words.alternatives import MOST_FORMS, alternatives
from crosswidgets.words.articles import LITTLE_WORDS, Form, is_title, without_article
from crosswidgets.words.languages import little_words
from crosswidgets.words.letters import lower, tidy
from crosswidgets.words.lexicon import pieces
from crosswidgets.words.notes import comma_parts, without_brackets


def headword(word: str, language: str = "en") -> str:
    """An entry without its article, infinitive marker, grammar notes or brackets.

    >>> headword("el árbol", "es"), headword("to run (v.)"), headword("das Café, -s", "de")
    ('árbol', 'run', 'Café')
    """
    return right_forms(word, language)[0]


@lru_cache(maxsize=32768)
def right_forms(word: str, language: str = "en") -> tuple[str, ...]:
    """The headword, and then the entry's other right forms.

    >>> right_forms("alto/a", "es"), right_forms("sofa / couch"), right_forms("The Lion King")
    (('alto', 'alta'), ('sofa', 'couch'), ('The Lion King', 'Lion King'))
    """
    found = []
    for form in forms_of(word, language):
        found += [f"{form.article} {form.word}".replace("' ", "'")] * is_title(form, language) + [form.word]
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=32768)
def forms_of(word: str, language: str) -> tuple[Form, ...]:
    """Each alternative that an entry gives."""
    text = tidy(word)
    if text.isalpha():
        return (Form(text),)
    phrases = (
        phrase
        for plain in without_brackets(text, language)
        for whole in _whole_entries(plain, language)
        for part in comma_parts(whole, language)
        for phrase in alternatives(part, language)
    )
    found = [without_article(phrase, language) for phrase in islice(phrases, MOST_FORMS) if phrase]
    return tuple(dict.fromkeys(found)) or (Form(text),)


def _whole_entries(text: str, language: str) -> list[str]:
    """Each side of "das Sofa, -s / die Couch, -s" has notes of its own."""
    sides = text.split(" / ")
    return sides if all(without_article(side, language).article for side in sides) else [text]


@lru_cache(maxsize=16384)
def main_words(phrase: str, language: str) -> tuple[str, ...]:
    """The words that carry a phrase's meaning. A single word has none."""
    if language == "en":
        words, little = list(pieces(phrase)), LITTLE_WORDS
    else:
        words = re.findall("[^-' ,.!?¿¡]+", lower(phrase, language))
        little = little_words(language) | {word for word in words if len(word) < 3}
    return tuple(word for word in words if word not in little) if len(words) > 1 else ()
