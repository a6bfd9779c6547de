"""Stage a position: the scores, the givers, who scored last, and the round's card or keyword."""

from collections.abc import Mapping
from typing import Any

from ...core.moves import listed
from ...core.shapes import Misfit, nearest, shape_of
from ...words.entries import fold
from .state import FACES, TEAMS, Phase, State

KEYS = ("scores", "givers", "last_scorer", "card", "keyword")


def stage(state: State, points: int, position: Mapping[str, Any]) -> State:
    """The first state, with what the position says fixed and the rest left to chance and the players."""
    for key in position:
        if key not in KEYS:
            raise ValueError(f"A CrossTalk position has no {key!r}. {nearest(key, KEYS)}")
    scores = {**state.scores, **_by_team(position, "scores", '{"black": 4, "blue": 3}')}
    if not all(type(score) is int and 0 <= score < points for score in scores.values()):
        raise ValueError(f"Scores are whole numbers from 0 to {points - 1}, since {points} wins the game.")
    givers = {**state.givers, **_by_team(position, "givers", '{"black": "Ada"}')}
    for team, giver in givers.items():
        if giver not in state.teams[team]:
            raise ValueError(f"{team.title()}'s giver must be {listed(state.teams[team], 'or')}.")
    last_scorer = position.get("last_scorer")
    if last_scorer not in (*TEAMS, None):
        raise ValueError('last_scorer must be "black", "blue" or None.')
    if last_scorer and not scores[last_scorer]:
        raise ValueError(f"{last_scorer.title()} cannot have scored last with no points. Give scores too.")
    return _with_card(state._replace(scores=scores, givers=givers, last_scorer=last_scorer), position)


def _by_team(position: Mapping[str, Any], key: str, example: str) -> Mapping[str, Any]:
    value = position.get(key, {})
    if not isinstance(value, Mapping) or not set(value) <= set(TEAMS):
        raise ValueError(f"Give {key} by team, like {example}.")
    return value


def _with_card(state: State, position: Mapping[str, Any]) -> State:
    if "card" in position:
        card = position["card"]
        if not isinstance(card, list | tuple) or len(card) != FACES:
            raise ValueError("card must be a list of six keywords, one for each face of the die.")
        state = state.on_to(Phase.CHOOSE, card=tuple(map(_keyword, card)))
    if "keyword" in position:
        keyword = _keyword(position["keyword"])
        card = state.card or (keyword,) * FACES
        on_card = [word for word in card if fold(word) == fold(keyword)]
        if not on_card:
            raise ValueError("The keyword is not on the card. Put it there, or leave the card out.")
        state = state.on_to(Phase.PRIVATE, card=card, keyword=on_card[0])
    return state


def _keyword(value: Any) -> str:
    try:
        keyword: str = shape_of(str).check(value)
    except Misfit as misfit:
        raise ValueError(f"A keyword must be {misfit}.") from None
    if not keyword:
        raise ValueError("A keyword cannot be empty.")
    return keyword
