"""Mark the words that are typed in answer to a step, here and on a page that has no Python."""

import functools
from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import Any

from ..core.moves import Args
from ..core.rules import fields_of
from ..core.shapes import plain
from ..words.languages import little_words
from ..words.letters import letters, lower, tidy, unaccented, upper
from ..words.matching import Matcher, bare, spellings
from .steps import Step

MOST_SPELLINGS = 64


def is_wanted(step: Step, args: Args) -> bool:
    """Whether these are the arguments of the move that a step asks for."""
    wanted, matcher, words = step.last_move.args, _matcher(step), _typed(step)
    return args.keys() == wanted.keys() and all(
        _is_right(matcher, value, wanted[name])
        if name in words and isinstance(value, str)
        else gist(value) == gist(wanted[name])
        for name, value in args.items()
    )


def gist(value: Any) -> Any:
    """A value without the capitals, spaces and punctuation of its words."""
    if isinstance(value, Mapping):
        return {key: gist(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [gist(item) for item in value]
    return bare(value) if isinstance(value, str) and any(map(str.isalpha, value)) else plain(value)


def _matcher(step: Step) -> Matcher:
    """It knows the game's language and its first word list."""
    rules = step.table.rules
    by_kind = {one.option.kind: getattr(rules, name) for name, one in reversed([*fields_of(rules).items()])}
    words = by_kind["words"] if isinstance(by_kind.get("words"), tuple) else ()
    strict = getattr(rules, "strict_spelling", False) is True
    return Matcher((getattr(word, "word", word) for word in words), by_kind.get("language") or "en", strict)


def _typed(step: Step) -> list[str]:
    """The names of the move's arguments that are words, typed rather than picked."""
    move = step.last_move
    assert move.before
    prompts = (each for each in step.table.engine.prompts(move.before, move.seat) if each.move == move.name)
    names = (field.name for prompt in prompts for field in prompt.inputs)
    return [name for name in names if isinstance(move.args.get(name), str)]


def _entries(matcher: Matcher, wanted: str) -> list[str]:
    """The author may have typed "perro" for the list's "el perro"."""
    return matcher.entries(wanted) or [wanted]


def _is_right(matcher: Matcher, typed: str, wanted: str) -> bool:
    return any(matcher.matches(typed, entry) for entry in _entries(matcher, wanted))


def for_a_page(step: Step) -> dict[str, Any]:
    """What a page needs to mark the same: each right spelling, and what each character counts as."""
    matcher, wanted = _matcher(step), step.last_move.args
    right, wrong = {}, {}
    for name in _typed(step):
        tried = {text for entry in _entries(matcher, wanted[name]) for text in _variants(entry, matcher)}
        good = {text for text in tried if _is_right(matcher, text, wanted[name])}
        right[name] = sorted({bare(text, matcher.language) for text in good})
        # Another entry may differ from a right spelling in nothing but its capitals.
        wrong[name] = sorted(text for text in tried - good if bare(text, matcher.language) in right[name])
    used = {*str(gist(wanted)), *str(right)}
    counts_as = {sign: bare(sign, matcher.language) for sign in _cased()} | {sign: sign for sign in used}
    counts_as = {sign: each for sign, each in counts_as.items() if {*each} <= used and _is_kept(sign)}
    return {"args": gist(wanted), "right": right, "wrong": wrong, "spelling": dict(sorted(counts_as.items()))}


def _is_kept(sign: str) -> bool:
    return bare(f"a{sign}a") != "aa"


def _variants(entry: str, matcher: Matcher) -> Iterator[str]:
    """Ways in which a learner might type an entry. The matcher says which of them are right."""
    language = matcher.language
    for text in (*spellings(entry, language), *matcher.alike(entry)):
        ways = [dict.fromkeys((each, unaccented(each))) for each in letters(lower(text, language))]
        accents = map("".join, islice(product(*ways), MOST_SPELLINGS))
        for word in (tidy(text), upper(text, language), unaccented(lower(text, language)), *accents):
            yield word
            yield from (f"{little} {word}" for little in little_words(language))


@functools.cache
def _cased() -> list[str]:
    return [sign for sign in map(chr, range(0x20000)) if sign.casefold() != sign or sign == "œ"]
