"""Choose the Spanish, French and German words that the bots should understand."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

import simplemma
from simplemma.strategies import DefaultDictionaryFactory
from spellchecker import SpellChecker
from transformers import AutoTokenizer

from tools.words.encoders import LABSE

SIZES = {"es": 22_000, "fr": 20_000, "de": 44_000}
UNCOUNTED = 50
"""The count that pyspellchecker gives a word when it has none. Most German nouns have it."""


@cache
def german() -> Mapping[str, str]:
    return DefaultDictionaryFactory().get_dictionary("de")


def lemmas(word: str, language: str) -> set[str]:
    """The dictionary forms of a word in small letters. German "haus" is of "hausen", and is also "Haus"."""
    lemma = simplemma.lemmatize(word, language)
    if language != "de":
        return {lemma.lower()}
    is_noun = lemma.endswith("n") and lemma != word and german().get(word.title()) == word.title()
    return {lemma, word.title()} if is_noun else {lemma}


def choose(language: str) -> list[str]:
    """The commonest words, and then the plainest: those of few tokens that are no compounds."""
    counts = SpellChecker(language=language).word_frequency.dictionary
    totals: Counter[str] = Counter()
    for word, count in counts.items():
        is_word = (
            word.isalpha() and len(word) > 1 and (count > UNCOUNTED or simplemma.is_known(word, language))
        )
        for lemma in lemmas(word, language) if is_word else ():
            totals[lemma if lemma.lower() in counts else word] += count if count > UNCOUNTED else 0
    tokens = dict(zip(totals, AutoTokenizer.from_pretrained(LABSE)(list(totals))["input_ids"], strict=True))

    def oddness(word: str) -> float:
        cuts = range(3, len(word) - 3)
        is_compound = any(word[:cut].lower() in counts and word[cut:].title() in totals for cut in cuts)
        is_no_noun = language == "de" and word.islower()
        return len(tokens[word]) + 0.7 * is_compound + 2 * is_no_noun

    return sorted(totals, key=lambda word: (-totals[word], oddness(word), word))[: SIZES[language]]
