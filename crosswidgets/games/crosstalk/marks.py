"""What a class book records of CrossTalk, and how its missed words come back."""

from collections.abc import Iterator
from random import Random

import crosswidgets as cw
from crosswidgets import wordplay

from .rules import FACES, CrossTalkRules, State


class Marks(CrossTalkRules):
    """A team meets a keyword once, if it guesses or passes in that round, and misses it unless it scores.

    A round counts once its keyword is shown. One that is void, or starts again, does not.
    """

    revise: wordplay.ReviseOption = 0

    def chance(self, state: State, rng: Random) -> cw.Move:
        """Until the words to revise have all been keywords, a card holds no others."""
        used = {*(past.keyword for past in state.past), *state.spoilt}
        due = [word for word in wordplay.to_revise(self.keywords, self.revise) if word not in used]
        if state.phase != "draw" or not due:
            return super().chance(state, rng)
        return cw.Move("draw", {"keywords": (rng.sample(due, len(due)) * FACES)[:FACES]})

    def words_met(
        self, before: State, seat: str, move: cw.Move, after: State, now: State
    ) -> Iterator[cw.Met]:
        if move.name not in ("guess", "pass_guess"):
            return
        number, team = len(before.past), before.team_of(seat)
        rounds = (*now.past, now.result) if now.phase == "reveal" else now.past
        if number < len(rounds) and (it := rounds[number]).keyword == before.keyword and not it.void:
            word = str(it.keyword)
            guess = after.guesses[team][-1] or "(pass)"
            yield cw.Met(word, it.scorer == team, self._definitions.get(word, ""), guess, turn=(number, team))
