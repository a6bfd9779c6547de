"""Find the rules of a game written in class, so that its rule sheet needs no extra code."""

import contextlib
import inspect
from collections.abc import Iterator, Mapping
from types import FunctionType

from .moves import Rule, as_rule
from .signatures import Signature


def rules_in(owner: type, moves: Mapping[str, Signature]) -> Iterator[Rule]:
    """The rules that a class mentions: its moves' docstrings, and whatever its methods require."""
    for name, member in vars(owner).items():
        if isinstance(member, Rule):
            yield member
        elif inspect.isfunction(member):
            if "rule" in getattr(member, "_move_marks", ()):
                yield moves[name].rule
            elif name in moves and member.__doc__:
                yield Rule(name, member.__doc__.strip().split("\n")[0])
            yield from _required_by(member)


def _required_by(method: FunctionType) -> list[Rule]:
    code = method.__code__
    nearby = [method.__globals__.get(name) for name in code.co_names]
    for cell in method.__closure__ or ():
        with contextlib.suppress(ValueError):  # A variable that has no value yet.
            nearby.append(cell.cell_contents)
    rules = [value for value in nearby if isinstance(value, Rule)]
    if {"require", "IllegalMove"} & {*code.co_names}:
        texts = [text for text in code.co_consts if isinstance(text, str) and text != method.__doc__]
        known = {rule.text for rule in rules}
        rules += [as_rule(text) for text in texts if _is_sentence(text) and text not in known]
    return rules


def _is_sentence(text: str) -> bool:
    """Tell a whole sentence from a key, or from a piece of an f-string."""
    return " " in text and text[0].isupper() and not text[-1].isspace()
