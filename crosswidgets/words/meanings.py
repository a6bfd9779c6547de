"""What a list's definitions give away: translations of its words, and the words themselves."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from crosswidgets.words.detecting import detect_language
from crosswidgets.words.entries import Entry
from crosswidgets.words.headwords import main_words, right_forms
from crosswidgets.words.languages import little_words
from crosswidgets.words.lemmas import lemmas_of
from crosswidgets.words.letters import letters, lower, tidy, unaccented
from crosswidgets.words.lexicon import Dictionary
from crosswidgets.words.matching import bare
from crosswidgets.words.notes import BRACKETS
from crosswidgets.words.roots import related

BLANK = "___"
LONGEST_TRANSLATION = 3
_UNSPACED = re.compile("[\u0e00-\u0eff\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


def definitions_of(entries: Sequence[Entry]) -> dict[str, str]:
    """Each word's definition. A word that is listed with two has both."""
    found: dict[str, list[str]] = {}
    for word, definition in entries:
        if definition:
            found.setdefault(word, []).append(definition)
    return {word: "; ".join(definitions) for word, definitions in found.items()}


def _language_of_definitions(entries: Sequence[Entry], language: str) -> str:
    definitions = [entry.definition for entry in entries if entry.definition]
    return detect_language(definitions) if definitions else language


def is_translated(entries: Sequence[Entry], language: str) -> bool:
    """Whether a list's definitions are in another language than its words."""
    return _language_of_definitions(entries, language) != language


class Translations(Mapping[str, list[str]]):
    """Each word's translations, without their articles. A list in one language has none.

    >>> Translations([Entry("comer", "to eat, to dine"), Entry("el perro", "the dog")], "es")["comer"]
    ['eat', 'dine']
    """

    def __init__(self, entries: Sequence[Entry], language: str) -> None:
        self._entries, self._language = entries, language
        self._definitions = definitions_of(entries)

    @cached_property
    def _other(self) -> str:
        return _language_of_definitions(self._entries, self._language)

    def __getitem__(self, word: str) -> list[str]:
        definition = self._definitions[word]
        if self._other == self._language:
            return []
        parts = re.split("[,;、，]", BRACKETS.sub("", definition))
        forms = (form for part in parts if part.strip() for form in right_forms(part, self._other))
        return [form for form in forms if len(form.split()) <= LONGEST_TRANSLATION]

    def __iter__(self) -> Iterator[str]:
        return iter(self._definitions)

    def __len__(self) -> int:
        return len(self._definitions)


def blank_out(entry: Entry, language: str = "en", translated: bool = False) -> str:
    """A definition with a blank for each form of its word. It is empty if that leaves nothing to go on.

    >>> blank_out(Entry("artery (n.)", "Arteries carry blood; an artery's wall is thick"))
    "___ carry blood; an ___'s wall is thick"
    """
    text, forms = tidy(entry.definition), right_forms(entry.word, language)
    for form in sorted(forms, key=len, reverse=True):
        spelled = "[- ]?".join(map(re.escape, re.split("[- ]", form)))
        if _UNSPACED.search(form):
            text = re.sub(spelled, BLANK, text)
        elif not form.isalpha() and form.isascii():
            text = re.sub(rf"(?<!\w){spelled}(?=s?\b)", BLANK, text, flags=re.I)
    hidden = [*forms, *(word for form in forms for word in main_words(form, language) if len(word) > 2)]
    words = list(_words(text))
    shown = [_blanked(word, hidden, language, translated) if word[0].isalpha() else word for word in words]
    little = little_words(language) | little_words("en")
    tells = any(word[0].isalnum() and lower(word, language) not in little for word in shown)
    return "".join(shown) if tells or BLANK not in "".join(shown) else ""


def _words(text: str) -> Iterator[str]:
    """A text in words, and the signs between them."""
    word = ""
    for letter in letters(text):
        if word and not (word[0].isalpha() and letter[0].isalpha()):
            yield word
            word = ""
        word += letter
    yield from [word] * bool(word)


def _blanked(word: str, hidden: list[str], language: str, translated: bool) -> str:
    plain = unaccented(bare(word, language))
    for form in hidden:
        secret = unaccented(bare(form, language))
        if plain == secret:
            return BLANK
        # A translation may look like its word without being a form of it: "music" for "música".
        if translated and not plain.startswith(secret) and word in Dictionary():
            continue
        alike = plain[:2] == secret[:2] or secret in plain or plain in secret
        if not (alike or language == "en" or lemmas_of(word, language) & lemmas_of(form, language)):
            continue
        relation = related(word, form, language)
        # "A coat for rain" is a fair clue for RAINCOAT.
        rest = secret.replace(plain, "", 1)
        is_part = plain in secret and len(rest) > 2 and rest in Dictionary(language=language)
        if relation == "inflection" or (relation and not is_part):
            ending = plain.removeprefix(secret)
            return (
                BLANK + ending
                if relation == "inflection" and ending in ("s", "es", "d", "ed", "ing")
                else BLANK
            )
    return word
