"""Mark the words that are typed in answer to a step, here and on a page that has no Python."""

from collections.abc import Mapping
from typing import Any

from ..core.moves import Args
from ..core.rules import fields_of
from ..core.shapes import plain
from ..words.keys import key_of, signs_of
from ..words.matching import Matcher, bare
from .steps import Step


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
    """What a page needs to mark the same."""
    matcher, wanted = _matcher(step), step.last_move.args
    typed = {name: key_of(matcher, _entries(matcher, wanted[name])) for name in _typed(step)}
    signs = signs_of(typed.values(), matcher.language, str(gist(wanted)))
    return {"args": gist(wanted), "typed": typed, "signs": signs}
