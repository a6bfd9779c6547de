"""Write the lists on the pages in docs/rules from the games' own rules.

python -m tools.docs.build_rule_pages

A page asks for a list with a line `<!-- generated: moves -->`, and ends it with `<!-- end -->`.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import crosswidgets as cw
from crosswidgets.core.options import Field
from crosswidgets.core.rules import fields_of, signatures_of
from crosswidgets.core.signatures import Signature

FOLDER = Path(__file__).parents[2] / "docs/rules"
GAMES = (cw.CrossClues, cw.CrossTalk, cw.Crosscheck, cw.Crosscurrent)
BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
MOST_VALUES = 4
ENDING_RULES = {
    "cards_out": ("the-end",),
    "home": ("home-game",),
    "points": ("points-game", "winning"),
    "time_up": ("time-game", "clock"),
}
"""The rule that ends a game for each reason, where its id is not the reason itself."""


def rules_of(rules: cw.Rules) -> str:
    return "\n".join(
        f"{number}. {rule.text}{' (our ruling)' * rule.ruling} `{rule.id}`"
        for number, rule in enumerate(rules.rulebook, 1)
    )


def options_of(rules: cw.Rules) -> str:
    rows = [
        (f"`{name}`", _code(getattr(type(rules), name)), _label(field), _values(field))
        for name, field in fields_of(rules).items()
    ]
    return _table(("Option", "Default", "On the form", "Meaning"), rows)


def moves_of(rules: cw.Rules) -> str:
    seats = {cw.CHANCE: "`cw.CHANCE`", None: "A player", cw.HOST: "`cw.HOST`"}
    rows = [
        (seat, f"`{move.name}({', '.join(move.shapes)})`", _help(move))
        for by, seat in seats.items()
        for move in signatures_of(rules).values()
        if move.by == by
    ]
    return _table(("Seat", "Move", "Meaning"), rows)


def endings_of(rules: cw.Rules) -> str:
    texts = {rule.id: rule.text for rule in rules.rulebook}
    rows = []
    for reason in rules.outcome_reasons:
        (rule,) = texts.keys() & ENDING_RULES.get(reason, [reason.replace("_", "-")])
        rows.append((_code(reason), texts[rule]))
    return _table(("`outcome.reason`", "When"), [*rows, (_code("ended"), "The host ends the game early.")])


def _label(field: Field) -> str:
    return "Not shown" if field.option.kind == "hidden" else field.option.label


def _values(field: Field) -> str:
    """An option's help, and the values that the form offers."""
    choices = field.option.choices or {}
    offered = [f"{_code(value)} ({label})" for value, label in choices.items()]
    if field.option.kind == "words":
        offered.append("a [word list](../word-lists.md)")
    if field.option.kind == "language":
        offered = [offered[0], 'a [language](../entries.md#the-language) such as `"es"`']
    takes = f"Takes {cw.listed(offered, 'or')}." if offered else ""
    return f"{field.option.help} {takes}".strip()


def _help(move: Signature) -> str:
    """A move's own sentence, and the values of those arguments that have few."""
    few = (
        f" `{name}` is {cw.listed(map(_code, shape.values), 'or')}."
        for name, shape in move.shapes.items()
        if shape.values and len(shape.values) <= MOST_VALUES
    )
    return move.help + "".join(few)


def _code(value: object) -> str:
    return f"`{json.dumps(value) if isinstance(value, str) else value}`"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


LISTS: dict[str, Callable[[cw.Rules], str]] = {
    "rules": rules_of,
    "options": options_of,
    "moves": moves_of,
    "endings": endings_of,
}


def page_of(game: type[cw.Rules]) -> Path:
    """Where a game's rule page is."""
    return FOLDER / f"{game.__name__.lower()}.md"


def up_to_date(game: type[cw.Rules]) -> str:
    """The text of a game's page, with its lists written afresh."""
    rules, text = game(), page_of(game).read_text(encoding="utf-8")
    return BLOCK.sub(lambda block: f"{block[1]}\n{LISTS[block[2]](rules)}\n\n{block[3]}", text)


if __name__ == "__main__":
    for each in GAMES:
        page_of(each).write_text(up_to_date(each), encoding="utf-8", newline="\n")
