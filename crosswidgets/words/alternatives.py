"""The alternatives that an entry gives with slashes: whole phrases, single words, or endings."""

import re
from collections.abc import Iterator
from itertools import islice, product

from crosswidgets.words.articles import without_article
from crosswidgets.words.languages import little_words
from crosswidgets.words.lemmas import listings
from crosswidgets.words.letters import lower, unaccented
from crosswidgets.words.roots import related

MOST_FORMS = 16
# Textbooks mark where a German verb comes apart: an|rufen.
_SEPARABLE = re.compile(
    r"\b(ab|an|auf|aus|bei|ein|fern|her|hin|los|mit|nach|statt|teil|um|vor|weg|zu|zurück)[|/·•.](?=\w{3,}n\b)"
)


def alternatives(text: str, language: str) -> Iterator[str]:
    """The phrases that slashes stand for."""
    if language == "de":
        text = re.sub(r"(?<=\w{3})[*:_·](?=in\b|innen\b)", "/-", _SEPARABLE.sub(r"\1", text))  # Lehrer*in
    elif language == "fr":
        text = re.sub(r"(?<=\w{3})(?:·(?=[a-zè]{1,5}\b)|\.(?=\w?es?\b))", "/-", text)  # étudiant·e
    elif language in ("ja", "zh"):
        text = re.sub(r"(?<=[\u3040-\u9fff]) (?=[a-zA-Zāáǎàēéěèōóǒò])", " / ", text)  # its reading
    sides = [side.strip() for side in re.split(r"(?<!\d) / ?|/ (?!\d)|;| \| ", text) if side.strip()]
    phrases = sides[:1]
    for side in sides[1:]:
        if lower(phrases[-1], language) in little_words(language) or with_ending(phrases[-1], side, language):
            phrases[-1] += f"/{side}"
        else:
            phrases.append(side)
    for phrase in phrases:
        left, _, right = phrase.partition("/")
        if _are_two_phrases(left, right, language):
            yield from (left, *alternatives(right, language))
        else:
            choices = [_word_alternatives(word, language) for word in phrase.split()]
            yield from map(" ".join, islice(product(*choices), MOST_FORMS))


def _are_two_phrases(left: str, right: str, language: str) -> bool:
    """Whether a slash parts "el actor/la actriz", and not just two words, as in "to make/do the bed"."""
    ours, theirs = left.split(), right.partition("/")[0].split()
    if not ours or not theirs or lower(left, language) in little_words(language):
        return False
    if len(_word_alternatives(f"{ours[-1]}/{theirs[0]}", language)) == 1:
        return False
    if without_article(right, language).article:
        return True
    if with_ending(ours[-1], theirs[0], language):
        return False
    same_shape = len(ours) == len(theirs) or ours[0] == theirs[0] or ours[-1] == theirs[-1]
    # An English phrase mostly ends on its noun, which another word would replace whole: "ice cream/gelato".
    return same_shape or (language == "en" and len(theirs) == 1 and not without_article(left, "en").article)


def _word_alternatives(word: str, language: str) -> list[str]:
    first, *others = word.split("/")
    if not (first and others and all(others)) or re.search(r"\d", word):
        return [word]
    joined = [with_ending(first, other, language) for other in others]
    parts = [first, *others]
    are_articles = all(lower(part, language) in little_words(language) for part in parts)
    is_symbol = any(len(part) == 1 and part.isascii() for part in parts) or (word.isupper() and len(word) < 8)
    if is_symbol and not are_articles and not any(joined):  # km/h, AC/DC
        return [word]
    return [first, *(whole or other for whole, other in zip(joined, others, strict=True))]


def with_ending(stem: str, ending: str, language: str) -> str:
    """ "alto" and "a" make "alta". Nothing comes of an ending that is a word of its own."""
    dashed, ending = ending.startswith("-"), ending.lstrip("-")
    stem = stem.rpartition(" ")[2]
    if lower(stem + ending, language) in little_words(language) and dashed:  # un(e)
        return stem + ending
    if len(stem) < 3 or not (stem + ending).isalpha() or not 0 < len(ending) <= 5:
        return ""
    if language == "en":
        return stem + ending if dashed or ending in ("s", "es") else ""
    if ending[0].isupper() and not stem.isupper():
        return ""
    short = dashed or len(ending) <= 2
    for cut in range(min(5, len(stem) - 1)):
        root = stem[: len(stem) - cut]
        for word in dict.fromkeys((root + ending, unaccented(root) + ending)):
            is_word = word != stem and bool(listings(word, language))
            if is_word and (short or not listings(ending, language) or related(word, stem, language)):
                return word
    vowels = lower(stem[-1] + ending[0])
    return (
        (stem[:-1] if {*vowels} <= {*"aeiouаяыйое"} else stem) + ending if dashed or len(ending) == 1 else ""
    )
