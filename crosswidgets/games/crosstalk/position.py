"""Stage a position: the scores, the givers, who scored last, and the round's card or keyword."""

from collections.abc import Mapping
from typing import Any

import crosswidgets as cw
from crosswidgets import listed

from .rules import FACES, TEAMS, CrossTalkRules, State

KEYS = ("scores", "givers", "last_scorer", "card", "keyword")


class Positions(CrossTalkRules):
    """What a position leaves out is left to chance and the players."""

    def from_position(self, state: State, position: Mapping[str, Any]) -> State:
        for key in position.keys() - KEYS:
            raise ValueError(f"A CrossTalk position has no {key!r}. {cw.nearest(key, KEYS)}")
        for key, example in ("scores", '{"black": 4, "blue": 3}'), ("givers", '{"black": "Ada"}'):
            if not isinstance(value := position.get(key, {}), Mapping) or value.keys() - TEAMS:
                raise ValueError(f"Give {key} by team, like {example}.")
        scores, goal = {**state.scores, **position.get("scores", {})}, self.points
        if not all(type(score) is int and 0 <= score < goal for score in scores.values()):
            raise ValueError(f"Scores are whole numbers from 0 to {goal - 1}, since {goal} wins the game.")
        givers = {**state.givers, **position.get("givers", {})}
        for team, giver in givers.items():
            if giver not in state.teams[team]:
                raise ValueError(f"{team.title()}'s giver must be {listed(state.teams[team], 'or')}.")
            givers[team] = state.players[state.players.index(giver)]
        scorer = position.get("last_scorer")
        if scorer not in (*TEAMS, None):
            raise ValueError('last_scorer must be "black", "blue" or None.')
        if scorer and not scores[scorer]:
            raise ValueError(f"{scorer.title()} cannot have scored last with no points. Give scores too.")
        state = state._replace(scores=scores, givers=givers, last_scorer=scorer)
        if "card" in position:
            state = state.on_to("choose", card=cw.read_as(tuple[str, ...], position["card"], "card"))
            if len(state.card) != FACES:
                raise ValueError("The card must be a list of six keywords, one for each face of the die.")
        if "keyword" in position:
            keyword = cw.read_as(str, position["keyword"], "keyword")
            card = state.card or (keyword,) * FACES
            if (chosen := self._on_card(card, keyword)) is None:
                raise ValueError("The keyword is not on the card. Put it there, or leave the card out.")
            state = state.on_to("private", card=card, keyword=chosen)
        if not all(state.card):
            raise ValueError("A keyword cannot be empty.")
        return state


def reseated(position: Mapping[str, Any], seats: Mapping[str, str]) -> dict[str, Any]:
    """A position for players who are called by other names, without those who have left."""
    givers = {team: seats[seat] for team, seat in position.get("givers", {}).items() if seat in seats}
    return {key: value for key, value in {**position, "givers": givers}.items() if value}
