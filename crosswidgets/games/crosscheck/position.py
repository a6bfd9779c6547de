"""Stage a position: words and blocks on the board, the scores, whose turn it is, and what comes next."""

from collections.abc import Mapping
from typing import Any

import crosswidgets as cw
from crosswidgets import listed, wordplay

from .book import fault_of, length_of
from .layout import Laid
from .maps import LARGEST, STEPS, map_of, named
from .rules import CrosscheckRules, State

KEYS = {
    "words": list[dict[str, Any]],
    "keep_bars": bool,
    "blocks": list[tuple[int, int]],
    "scores": dict[str, int],
    "turn": str,
    "rolls": list[int],
    "clues": list[dict[str, str]],
}
WORD = '{"seat": "Ada", "word": "canter", "row": 11, "col": 14, "direction": "up"}'
CLUE = '{"clue": "A steady gait", "answer": "canter"}'


class Positions(CrosscheckRules):
    """Words and blocks must obey the rules, in the order given."""

    def from_position(self, state: State, position: Mapping[str, Any]) -> State:
        for key in position.keys() - KEYS:
            raise ValueError(f"A Crosscheck position has no {key!r}. {cw.nearest(key, KEYS)}")
        parts = {
            key: cw.read_as(KEYS[key], value, f"In a position, {key}") for key, value in position.items()
        }
        words = [self._laid(state, item) for item in parts.get("words", ())]
        if parts.get("keep_bars") and not self.homes:
            state = state._replace(sides=self._sides_under(state, words))
        try:
            for laid in words:
                fault = f"{laid.word} cannot start at {named((laid.row, laid.col))}"
                self.require_fit(self._layout(state), laid)
                self.require_words(state, laid)
                new = set() if laid.word in self._dictionary else {laid.word}
                state = state._replace(words=(*state.words, laid), learnt=state.learnt | new)
            for square in parts.get("blocks", ()):
                fault = f"There cannot be a block at {named(square)}"
                self.require_fair_block(self._layout(state), square)
                state = state._replace(blocks=(*state.blocks, square))
        except cw.IllegalMove as refusal:
            raise ValueError(f"{fault}. {refusal}") from None
        for seat, points in parts.get("scores", {}).items():
            if points < 0:
                raise ValueError(f"Points are never lost, so {seat} cannot have {points}.")
            state = state.scoring(_seat(state, seat), points)
        if not all(1 <= value <= 10 for value in parts.get("rolls", ())):
            raise ValueError("The die has ten sides, so each of the rolls is from 1 to 10.")
        opener = state.players.index(_seat(state, parts.get("turn", state.player)))
        state = state._replace(
            turns=opener,
            opener=opener,
            next_rolls=tuple(parts.get("rolls", ())),
            next_clues=tuple(map(self._clue, parts.get("clues", ()))),
            first_home=self._first_home(state),
        )
        if outcome := self.outcome(state):
            mend = "Take a word out of their chain" if outcome.reason == "home" else "Lower the scores"
            raise ValueError(f"{listed(outcome.winners)} would have won already. {mend}.")
        if self._is_stuck(state):
            raise ValueError(
                "No answer and no free letter fits anywhere, so nobody could get home. Make room."
            )
        return state

    def _sides_under(self, state: State, words: list[Laid]) -> tuple[int, ...]:
        """Each player has the Start Bar on which their first word begins. The rest get empty ones."""
        bars = map_of(self.board).bars
        owners: dict[int, str | None] = {}
        for laid in words:
            for number, squares in bars.items():
                if (laid.row, laid.col) in squares and (not laid.seat or laid.seat not in owners.values()):
                    owners[number] = owners.get(number) or laid.seat
        chosen = {seat: number for number, seat in owners.items() if seat}
        free = sorted(
            bars.keys() - chosen.values(), key=lambda bar: (bar in owners, bar not in state.sides, bar)
        )
        return tuple(chosen.get(seat) or free.pop(0) for seat in state.players) if bars else state.sides

    def _laid(self, state: State, item: dict[str, Any]) -> Laid:
        seat, word, row, col, direction = (item.get(name) for name in Laid._fields)
        known = item.keys() <= set(Laid._fields) and direction in tuple(STEPS)
        if not (known and isinstance(word, str) and type(row) is int and type(col) is int):
            raise ValueError(f"Each of a position's words reads like {WORD}. The seat may be left out.")
        spelled = self._spell(wordplay.headword(word, self.language))
        if not 2 <= length_of(spelled) <= LARGEST:
            raise ValueError(f"{word!r:.60} cannot be laid. A word is two letters or more, and nothing else.")
        return Laid(None if seat is None else _seat(state, seat), spelled, row, col, item["direction"])

    def _clue(self, item: dict[str, str]) -> tuple[str, str]:
        if item.keys() != {"clue", "answer"}:
            raise ValueError(f"Each of a position's clues reads like {CLUE}.")
        if not item["answer"].strip():
            raise ValueError(f"The clue “{item['clue']}” needs its answer.")
        if fault := fault_of(wordplay.Entry(item["answer"], item["clue"]), self.language, self._longest):
            raise ValueError(f"The clue “{item['clue']}” cannot be used, because {fault}.")
        return item["clue"], self._staged(item["answer"])

    @wordplay.recorded
    def _staged(self, answer: str) -> str:
        """A plain word is kept as the board has it, and an entry such as "el árbol" as it is written."""
        return self._spell(answer) if answer.isalpha() else answer


def _seat(state: State, seat: object) -> str:
    if not isinstance(seat, str) or seat not in state.players:
        raise ValueError(
            f"The position names {seat!r}, who is not playing. {cw.nearest(seat, state.players)}"
        )
    return state.players[state.players.index(seat)]


def reseated(position: Mapping[str, Any], seats: Mapping[str, str]) -> dict[str, Any]:
    """A position for players who are called by other names. The words of one who has left are nobody's."""
    moved = {
        "words": [laid | {"seat": seats.get(laid.get("seat"))} for laid in position.get("words", ())],
        "scores": {
            seats[seat]: points for seat, points in position.get("scores", {}).items() if seat in seats
        },
        "turn": seats.get(position.get("turn", "")),
        # The usual bars depend on the number of players, and a word stays where it is.
        "keep_bars": any(laid.get("seat") for laid in position.get("words", ())),
    }
    return {key: value for key, value in {**position, **moved}.items() if value}
