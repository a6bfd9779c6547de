"""Stage a position: words and blocks on the board, the scores, whose turn it is, and what comes next."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ...core.moves import IllegalMove, listed
from ...core.shapes import Misfit, nearest, shape_of
from ...words.entries import Entry
from . import placing
from .books import fault_of, spell
from .maps import LARGEST, STEPS, named
from .state import Laid, State

if TYPE_CHECKING:
    from .rules import CrosscheckRules

KEYS = {
    "words": list[dict[str, Any]],
    "blocks": list[tuple[int, int]],
    "scores": dict[str, int],
    "turn": str,
    "rolls": list[int],
    "clues": list[dict[str, str]],
}
WORD = '{"seat": "Ada", "word": "canter", "row": 11, "col": 14, "direction": "up"}'


def stage(rules: "CrosscheckRules", state: State, position: Mapping[str, Any]) -> State:
    """The first state with a position on it. Words and blocks must obey the rules, in the order given."""
    parts = {key: _read(key, value) for key, value in position.items()}
    for item in parts.get("words", ()):
        state = _with_word(rules, state, _laid(state, item))
    for square in parts.get("blocks", ()):
        try:
            placing.check_block(rules._layout(state), square)
        except IllegalMove as refusal:
            raise ValueError(f"There cannot be a block at {named(square)}. {refusal}") from None
        state = state._replace(blocks=(*state.blocks, square))
    for seat, points in parts.get("scores", {}).items():
        if points < 0:
            raise ValueError(f"Points are never lost, so {seat} cannot have {points}.")
        state = state.scoring(_seat(state, seat), points)
    if not all(1 <= value <= 10 for value in parts.get("rolls", ())):
        raise ValueError("The die has ten sides, so each of the rolls is from 1 to 10.")
    state = state._replace(
        turns=state.players.index(_seat(state, parts.get("turn", state.player))),
        next_rolls=tuple(parts.get("rolls", ())),
        next_clues=tuple(map(_clue, parts.get("clues", ()))),
        first_home=rules._first_home(state),
    )
    if outcome := rules.outcome(state):
        mend = "Take a word out of their chain" if outcome.reason == "home" else "Lower the scores"
        raise ValueError(f"{listed(outcome.winners)} would have won already. {mend}.")
    if rules._is_stuck(state):
        raise ValueError("No answer and no free letter fits anywhere, so nobody could get home. Make room.")
    return state


def _read(key: str, value: Any) -> Any:
    if key not in KEYS:
        raise ValueError(f"A Crosscheck position has no {key!r}. {nearest(key, KEYS)}")
    try:
        return shape_of(KEYS[key]).check(value)
    except Misfit as misfit:
        raise ValueError(f"In a position, {key} must be {misfit}.") from None


def _seat(state: State, seat: object) -> str:
    if not isinstance(seat, str) or seat not in state.players:
        raise ValueError(f"The position names {seat!r}, who is not playing. {nearest(seat, state.players)}")
    return seat


def _laid(state: State, item: dict[str, Any]) -> Laid:
    seat, word, row, col, direction = (item.get(name) for name in Laid._fields)
    known = item.keys() <= set(Laid._fields) and direction in tuple(STEPS)
    if not (known and isinstance(word, str) and type(row) is int and type(col) is int):
        raise ValueError(f"Each of a position's words reads like {WORD}. The seat may be left out.")
    if not spell(word).isalpha() or not 2 <= len(spell(word)) <= LARGEST:
        raise ValueError(f"{word!r:.60} cannot be laid. A word is two letters or more, and nothing else.")
    return Laid(None if seat is None else _seat(state, seat), spell(word), row, col, item["direction"])


def _with_word(rules: "CrosscheckRules", state: State, laid: Laid) -> State:
    layout = rules._layout(state)
    try:
        placing.check_word(layout, laid)
        placing.check_runs(layout, laid, rules._spelling(state.learnt))
    except IllegalMove as refusal:
        raise ValueError(f"{laid.word} cannot start at {named((laid.row, laid.col))}. {refusal}") from None
    new = set() if laid.word in rules._dictionary else {laid.word}
    return state._replace(words=(*state.words, laid), learnt=state.learnt | new)


def _clue(item: dict[str, str]) -> tuple[str, str]:
    if item.keys() != {"clue", "answer"}:
        raise ValueError(
            'Each of a position\'s clues reads like {"clue": "A steady gait", "answer": "canter"}.'
        )
    if fault := fault_of(Entry(item["answer"], item["clue"])):
        raise ValueError(f"The clue “{item['clue']}” cannot be used, because {fault}.")
    return item["clue"], spell(item["answer"])
