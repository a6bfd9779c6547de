"""Whose move it is in CrossTalk, what they may do, and why not."""

from collections.abc import Callable, Sequence
from typing import Any

from ...core.moves import CHANCE, HOST, listed, require
from . import laws
from .state import TEAMS, Phase, State

MOVES = {
    Phase.DRAW: ("draw",),
    Phase.CHOOSE: ("choose", "call_die"),
    Phase.ROLL_KEYWORD: ("roll",),
    Phase.PRIVATE: ("private_clue",),
    Phase.ROLL_FIRST: ("roll",),
    Phase.PICK_FIRST: ("pick_first",),
    Phase.CLUE: ("clue",),
    Phase.GUESS: ("guess", "pass_guess"),
    Phase.LAST_HINT: ("hint", "skip_hint"),
    Phase.REVEAL: ("next_round",),
}
BY_CHANCE = frozenset({Phase.DRAW, Phase.ROLL_KEYWORD, Phase.ROLL_FIRST})


def waiting(state: State) -> Sequence[str]:
    """The seats that the round is waiting for."""
    phase = state.phase
    if phase is Phase.GUESS:
        return state.guessers(state.turn)
    if phase in BY_CHANCE:
        return (CHANCE,)
    if phase is Phase.REVEAL:
        return state.players
    if phase in (Phase.CHOOSE, Phase.PRIVATE):
        done = state.picks if phase is Phase.CHOOSE else state.private_clues
        return [state.givers[team] for team in TEAMS if team not in done]
    return (state.givers[state.turn],)


def optional(state: State, seat: str) -> Sequence[str]:
    """The moves that a seat has although nobody waits for them."""
    phase = state.phase
    if seat == CHANCE or phase is Phase.DRAW:
        return ()
    names = [] if phase is Phase.REVEAL or phase in BY_CHANCE else ["flip_timer"]
    if seat == HOST:
        if state.last_guess and not state.scorer and not state.void:
            names.append("accept_guess")
        # An unfair private clue comes to light only at the reveal, so a point can still be voided there.
        if phase is not Phase.REVEAL or state.scorer:
            names.append("void_round")
        if phase is not Phase.REVEAL:
            names.append("new_keyword")
    elif phase is not Phase.REVEAL:
        team = state.team_of(seat)
        if seat != state.givers[team]:
            names.append("chat")
        elif state.may_hint == team and phase is not Phase.LAST_HINT:
            names.append("hint")
    return names


def in_time(name: str) -> Callable[[Any, State, str], bool]:
    """The `when` of a move: whether a seat has it now, and if not, why not."""

    def when(rules: Any, state: State, seat: str) -> bool:
        if (seat in rules.waiting(state) and name in rules.allowed(state, seat)) or name in optional(
            state, seat
        ):
            return True
        _why_not(state, seat, name, rules.hints)
        return False

    return when


def _why_not(state: State, seat: str, name: str, hints: bool) -> None:
    """Explain a move that was tried at the wrong time, where there is more to say than who is awaited."""
    if name in ("accept_guess", "void_round"):
        rule = laws.VOID if name == "void_round" else laws.NEAR_MISS
        require(seat == HOST, rule, "Only the host can do that.")
        require(
            name == "void_round", rule, "Only the latest guess of a round that nobody won can be accepted."
        )
        require(False, rule, "There is no round in play, and no point to take back.")
    if name == "new_keyword":
        require(seat == HOST, laws.NEW_KEYWORD, "Only the host can do that.")
        require(False, laws.NEW_KEYWORD, "There is no round in play. The next round draws a new card.")
    if seat not in state.players:
        return
    require(state.phase is not Phase.REVEAL, laws.REVEAL, "This round is over. Start the next one.")
    team = state.team_of(seat)
    giver, guessers = state.givers[team], listed(state.guessers(team), "or")
    if name in ("guess", "pass_guess"):
        require(
            seat != giver, laws.GUESS, f"{seat} knows the keyword. {guessers} guesses for {team.title()}."
        )
    elif name == "chat":
        require(seat != giver, laws.CHAT, f"{seat} is a giver, and speaks only through clues and hints.")
    elif name in ("choose", "call_die", "private_clue", "pick_first", "clue", "hint", "skip_hint"):
        require(seat == giver, laws.GIVERS, f"{giver} is {team.title()}'s giver this round, not {seat}.")
    if name == "hint":
        require(hints, laws.HINT, "This game is played without Hint Boards.")
        require(
            team not in state.hint_boards, laws.HINT, f"{team.title()} has used its Hint Board this round."
        )
        require(False, laws.HINT, f"Give the hint straight after {team.title()} guesses wrongly or passes.")
