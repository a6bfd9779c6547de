"""From an entry as a teacher writes it to the word that is played, and its other right forms."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from crosswidgets.words.languages import LANGUAGES, little_words
from crosswidgets.words.lemmas import listings
from crosswidgets.words.letters import lower, tidy, unaccented
from crosswidgets.words.lexicon import pieces
from crosswidgets.words.roots import related

MOST_FORMS = 16
# These give nothing of a phrase away: FOUR is a fair clue for "Food for Thought".
LITTLE_WORDS = frozenset({"a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to"})
_INFINITIVES = {
    "de": r"(?!.*[A-ZÄÖÜ]\w*$).*n\b|[^a-z]*$",
    "nl": r"(?i).*n\b",
    "fr": r"(?i)(en )?\S*(er|ir|re)\b",
}
# Grammar notes that need no full stop, and those that might be a word without one.
_NOTE = (
    "[mfnv]|n[mf](?:pl)?|[mf]pl|pl|sg|adj|adv|v[tir]|sb|sth|smb|smth|jd[mns]?|jmd[mn]?|etw|qn|qqn|qc|qch|qqch"
)
_DOTTED = "nt|masc|fem|neut|sing|prep|conj|pron|irr|irreg|inf|tr|intr|refl|fam|ugs|s\\.o|[мжс]|мн|[Pp]l|Sg"
_CASE = r"\+ ?(?i:akk|acc|dat|gen|abl|inf|subj)\w*\.?"
_ONE_NOTE = rf"(?:(?:{_DOTTED})\.|(?:{_NOTE})\.?|{_CASE})"
NOTES = re.compile(rf"(?<![^ ]){_ONE_NOTE}(?:(?:/|(?<=\.)){_ONE_NOTE})*(?![^ ,;])")
PLACEHOLDER = re.compile(r"s[bmt]|s\.o|j|etw|q")
BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]|\{[^{}]*\}|【[^【】]*】")
# "-e", "¨-er" and "=e" after a noun give its plural, and "-a" after an adjective its feminine.
ENDING = re.compile(r'(?:[-–—~=¨"\u0308]|[äöü]-)[-–¨"\u0308 ]*(\w*)[-/\w]*')


_PLURALS = ("de", "lb", "nl", "la", "sv", "da", "nb", "nn", "grc")
"""Here such an ending is a note on how the word declines."""


class Form(NamedTuple):
    """One right way to say an entry, and the article or marker that stood before it."""

    word: str
    article: str = ""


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
        found += [f"{form.article} {form.word}".replace("' ", "'")] * _is_title(form, language) + [form.word]
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=32768)
def forms_of(word: str, language: str) -> tuple[Form, ...]:
    """Each alternative that an entry gives."""
    text = tidy(word)
    if text.isalpha():
        return (Form(text),)
    phrases = (
        phrase
        for plain in _without_brackets(text, language)
        for part in _comma_parts(plain, language)
        for phrase in _alternatives(part, language)
    )
    found = [without_article(phrase, language) for phrase in islice(phrases, MOST_FORMS) if phrase]
    return tuple(dict.fromkeys(found)) or (Form(text),)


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


@lru_cache(maxsize=16384)
def main_words(phrase: str, language: str) -> tuple[str, ...]:
    """The words that carry a phrase's meaning. A single word has none."""
    if language == "en":
        words, little = list(pieces(phrase)), LITTLE_WORDS
    else:
        words = re.findall("[^-' ,.!?¿¡]+", lower(phrase, language))
        little = little_words(language) | {word for word in words if len(word) < 3}
    return tuple(word for word in words if word not in little) if len(words) > 1 else ()


def _is_title(form: Form, language: str) -> bool:
    """Whether the article belongs to a title, a name or an idiom."""
    article, words = form.article, form.word.split()
    if not article or lower(article, language) in LANGUAGES[language].markers:
        return False
    if language == "en" and len(words) > 2:
        return True
    if not article[0].isupper() or form.word.isupper() or form.word.islower():
        return False
    # A spreadsheet may have capitalised a plain noun: "El Perro", "Der Hund".
    return len(words) > 1 or language == "en" or not _is_known(form.word, language, small=language != "de")


def _is_known(word: str, language: str, small: bool = False) -> bool:
    return any(way.islower() or not small for way in listings(word, language))


def _without_brackets(text: str, language: str) -> Iterator[str]:
    """The text without what is in brackets, and then with any letters that they add: "ami(e)"."""

    def rewritten(add: bool) -> str:
        def inside(found: re.Match[str]) -> str:
            before, content = re.search(r"\w*$", text[: found.start()]), found[0][1:-1]
            stem, goes_on = before[0] if before else "", text[found.end() :][:1].isalnum()
            if stem and (len(stem) == 1 or (goes_on and not content.islower())) and stem.isascii():
                return found[0]  # f(x), Ca(OH)2
            if language in ("ja", "zh"):  # its reading
                return f" / {content}" if add and content.isalpha() else ""
            if not (stem or goes_on):
                return (
                    f"/{content}"
                    if add and language not in _PLURALS and re.fullmatch(r"-\w+", content)
                    else ""
                )
            if not (add and content.strip("-").isalpha() and content.islower()):
                return ""
            if goes_on or language in ("en", "de"):
                return "" if language == "en" and NOTES.fullmatch(content) else content.strip("-")
            return "" if NOTES.fullmatch(content) else f"/-{content.strip('-')}"

        return tidy(re.sub(r" +(?=[,;]|/-)", "", BRACKETS.sub(inside, text)))

    bare = rewritten(add=False)
    yield from dict.fromkeys((bare, rewritten(add=True)) if bare else (text,))


def _comma_parts(text: str, language: str) -> list[str]:
    """Drop the grammar notes. Commas part a word's forms, but a saying keeps its own."""
    first, *rest = (
        part.strip()
        for part in re.split(
            r",(?!\d)| [-–] (?=\w+ [-–] \w+$)|(?<=\w) [-–] (?=\w+$)| (?=[-–¨~]+[^\W\d]{1,4}$)", text
        )
    )
    first, kept, endings = _without_notes(first), [], []
    for part in rest:
        if ending := ENDING.fullmatch(part):
            endings += [ending[1]] if ending[1] and language not in _PLURALS else []
        elif lower(part, language) in little_words(language):
            first = f"{part} {first}"  # "Hund, der"
        elif part and not NOTES.fullmatch(part):
            kept.append(_without_notes(part))
    if kept and not _lists_forms(first, kept, language):
        return [", ".join([first, *kept])]
    return [first, *kept, *(f"{first}/-{ending}" for ending in endings)]


def _without_notes(text: str) -> str:
    def dropped(note: re.Match[str]) -> str:
        at_end = note.start() and not NOTES.sub("", text[note.end() :]).strip()
        return "" if at_end or PLACEHOLDER.match(note[0]) else note[0]

    return tidy(NOTES.sub(dropped, text)) or text


def _lists_forms(first: str, others: list[str], language: str) -> bool:
    """Whether these are "go, went, gone" or "el coche, el carro", and not "no, gracias"."""
    head, *rest = (without_article(part, language) for part in (first, *others))
    if len(head.word.split()) > 1:
        return False
    if head.article and all(form.article and " " not in form.word for form in rest):
        return True
    start = unaccented(lower(head.word, language))[:3]
    last_words = [lower(form.word.split()[-1], language) for form in rest if len(form.word.split()) <= 2]
    return len(last_words) == len(rest) and any(
        unaccented(word).startswith(start) != (word == lower(head.word, language) and len(rest) == 1)
        or related(head.word, word, language) == "inflection"
        for word in last_words
    )


def _alternatives(text: str, language: str) -> Iterator[str]:
    """The phrases that slashes stand for."""
    if language in ("de", "fr"):  # Lehrer*in, étudiant·e
        text = re.sub(r"(?<=\w{3})[*:_·](?=in\b|innen\b|[a-zè]{1,5}\b)", "/-", text)
    sides = [side.strip() for side in re.split(r"(?<!\d) / ?|/ (?!\d)|;| \| ", text) if side.strip()]
    phrases = sides[:1]
    for side in sides[1:]:
        if lower(phrases[-1], language) in little_words(language) or _with_ending(
            phrases[-1], side, language
        ):
            phrases[-1] += f"/{side}"
        else:
            phrases.append(side)
    for phrase in phrases:
        left, _, right = phrase.partition("/")
        if _are_two_phrases(left, right, language):
            yield from (left, *_alternatives(right, language))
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
    if _with_ending(ours[-1], theirs[0], language):
        return False
    same_shape = len(ours) == len(theirs) or ours[0] == theirs[0] or ours[-1] == theirs[-1]
    # An English phrase mostly ends on its noun, which another word would replace whole: "ice cream/gelato".
    return same_shape or (language == "en" and len(theirs) == 1 and not without_article(left, "en").article)


def _word_alternatives(word: str, language: str) -> list[str]:
    first, *others = word.split("/")
    if not (first and others and all(others)) or re.search(r"\d", word):
        return [word]
    joined = [_with_ending(first, other, language) for other in others]
    parts = [first, *others]
    are_articles = all(lower(part, language) in little_words(language) for part in parts)
    is_symbol = any(len(part) == 1 and part.isascii() for part in parts) or (word.isupper() and len(word) < 8)
    if is_symbol and not are_articles and not any(joined):  # km/h, AC/DC
        return [word]
    return [first, *(whole or other for whole, other in zip(joined, others, strict=True))]


def _with_ending(stem: str, ending: str, language: str) -> str:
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
            is_word = word != stem and _is_known(word, language)
            if is_word and (short or not _is_known(ending, language) or related(word, stem, language)):
                return word
    vowels = lower(stem[-1] + ending[0])
    return (
        (stem[:-1] if {*vowels} <= {*"aeiouаяыйое"} else stem) + ending if dashed or len(ending) == 1 else ""
    )
