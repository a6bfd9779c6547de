"""CrossTalk in sentences: what each move did, and what happens next."""

from collections.abc import Iterator
from typing import Any

from ...core.moves import Line, Move, listed, spoken
from . import hints, laws
from .state import CLUES, GUESSES, OTHER, TEAMS, Phase, State


def narrate(before: State, seat: str, move: Move, after: State, points: int) -> Iterator[Line]:
    """Say what a move did."""
    yield from _preparing(before, seat, move, after)
    yield from _playing(before, seat, move, after)
    yield from _hosting(before, move, after)
    if after.phase is Phase.REVEAL and before.phase is not Phase.REVEAL:
        yield from _reveal(after)
    if after.scorer and not before.scorer and after.scores[after.scorer] >= points:
        yield Line(f"{_final_score(after.scores)}.", laws.WINNING)


def _preparing(before: State, seat: str, move: Move, after: State) -> Iterator[Line]:
    """The moves before the first public clue."""
    givers, keyword = tuple(after.givers.values()), (after.keyword or "").upper()
    if move.name == "draw":
        roles = listed(f"{after.givers[team]} gives for {team.title()}" for team in TEAMS)
        yield Line(f"Round {len(after.past) + 1}: {roles}.", laws.GIVERS)
        card = listed(word.upper() for word in after.card)
        yield Line("The givers draw a keyword card.", laws.CARD, f"The givers draw a card: {card}.", givers)
    elif move.name == "choose":
        pick = after.picks[after.team_of(seat)].upper()
        yield Line(f"{seat} chooses a keyword.", laws.KEYWORD, f"{seat} chooses {pick}.", givers)
        if after.phase is Phase.PRIVATE:
            yield Line("The givers agree.", laws.KEYWORD, f"The givers agree on {keyword}.", givers)
        elif after.phase is Phase.ROLL_KEYWORD:
            yield Line("The givers differ, so the die decides.", laws.KEYWORD)
    elif move.name == "call_die":
        # The shared screen has one button for both givers, so nobody is named.
        yield Line("A giver calls for the die.", laws.KEYWORD)
    elif move.name == "roll" and before.phase is Phase.ROLL_KEYWORD:
        secret = f"The die shows {move.args['value']}: the keyword is {keyword}."
        yield Line("The die picks the keyword.", laws.KEYWORD, secret, givers)
    elif move.name == "roll":
        yield Line(f"The die shows {after.die}: {after.turn.title()} gives the first clue.", laws.WHO_STARTS)
    elif move.name == "pick_first":
        yield Line(f"{seat} picks {after.turn.title()} to give the first clue.", laws.WHO_STARTS)
    elif move.name == "private_clue":
        team = after.team_of(seat)
        told = f"{seat} gives {team.title()} a private clue"
        secret = f"{told}: {after.private_clues[team].upper()}."
        yield Line(f"{told}.", laws.PRIVATE_CLUE, secret, after.teams[team])


def _playing(before: State, seat: str, move: Move, after: State) -> Iterator[Line]:
    """The players' moves from the first public clue on."""
    team = before.team_of(seat)
    if move.name == "clue":
        yield Line(f"{seat} gives {team.title()}'s clue: {after.clues[team][-1].upper()}.", laws.PUBLIC_CLUE)
    elif move.name in ("guess", "pass_guess"):
        yield from _guessing(team, after)
    elif move.name == "hint":
        told = f"{seat} passes {team.title()} the Hint Board"
        yield Line(f"{told}.", laws.HINT)
        yield Line("", laws.MARKS, f"It shows {hints.in_words(after, team)}.", after.teams[team])
    elif move.name == "skip_hint":
        yield Line(f"{seat} gives no hint.", laws.LAST_HINT)
    elif move.name == "chat":
        yield Line("", laws.CHAT, f"{seat} writes: {after.chat[team][-1].text}", after.guessers(team))
    elif move.name == "flip_timer":
        told = f"{seat} flips the sand timer." if seat in after.players else "The sand timer is flipped."
        yield Line(told, laws.SAND_TIMER)
    elif move.name == "next_round":
        yield Line("The boards are wiped, and both teams change givers.", laws.GIVERS)
    if after.phase is Phase.GUESS and len(after.guesses[after.turn]) == CLUES and after.turn != before.turn:
        yield Line(f"No clues are left. {after.turn.title()} has one last guess.", laws.FIFTH_GUESS)


def _guessing(team: str, after: State) -> Iterator[Line]:
    guess, name = after.guesses[team][-1], team.title()
    if guess is None:
        yield Line(f"{name} passes.", laws.PASS)
    elif after.scorer:
        yield Line(f"{name} guesses {guess.upper()}. Right! {name} scores a point.", laws.POINT)
    else:
        yield Line(f"{name} guesses {guess.upper()}. That is not it.", laws.GUESS)
    if after.phase is Phase.LAST_HINT:
        yield Line(f"It is {name}'s last chance to use its Hint Board.", laws.LAST_HINT)
    elif after.phase is Phase.REVEAL and not after.scorer:
        yield Line("Both teams are out of guesses, so nobody scores.", laws.FIFTH_GUESS)


def _hosting(before: State, move: Move, after: State) -> Iterator[Line]:
    if move.name == "accept_guess" and after.scorer and after.last_guess:
        told = f"The host accepts {after.last_guess.upper()}. {after.scorer.title()} scores a point."
        yield Line(told, laws.NEAR_MISS)
    elif move.name == "void_round":
        cost = f"{before.scorer.title()} gives its point back" if before.scorer else "Nobody scores"
        yield Line(f"The host voids the round. {cost}.", laws.VOID)
    elif move.name == "new_keyword":
        yield Line("The host starts the round again with a new card.", laws.NEW_KEYWORD)


def _reveal(state: State) -> Iterator[Line]:
    for team in TEAMS:
        if team in state.private_clues:
            yield Line(
                f"{team.title()}'s private clue was {state.private_clues[team].upper()}.",
                laws.REVEAL,
                reveals="the keyword",
            )
        if team in state.hint_boards:
            yield Line(
                f"{team.title()}'s hint was {hints.in_words(state, team)}.",
                laws.REVEAL,
                reveals="the keyword",
            )
    if state.keyword:
        yield Line(f"The keyword was {state.keyword.upper()}.", laws.REVEAL, reveals="the keyword")


def _final_score(scores: Any) -> str:
    ahead, behind = sorted(TEAMS, key=lambda team: -scores[team])
    result = "It is a draw" if scores[ahead] == scores[behind] else f"{ahead.title()} wins"
    return f"{result}, {scores[ahead]} to {scores[behind]}"


def caption(view: Any) -> str:
    """Who does what next, or how it ended."""
    if view.outcome:
        return f"{'Ended early. ' if view.outcome.reason == 'ended' else ''}{_final_score(view.scores)}."
    who, team = listed(map(spoken, view.waiting)), (view.turn or "").title()
    match view.phase:
        case Phase.DRAW:
            return "Enter the six keywords on the card, where only the givers can see."
        case Phase.CHOOSE:
            return f"{who}: choose a keyword from the card."
        case Phase.ROLL_KEYWORD:
            return "Roll the die for the keyword."
        case Phase.PRIVATE:
            return f"{who}: give your team a private clue."
        case Phase.ROLL_FIRST:
            return "Roll the die for who starts: 1 to 3 is Black, 4 to 6 is Blue."
        case Phase.PICK_FIRST:
            return f"{who}: pick the team that gives the first clue."
        case Phase.CLUE:
            return f"{who}: give {team}'s public clue. {OTHER[view.turn].title()} guesses next."
        case Phase.GUESS if len(view.guesses[view.turn]) == GUESSES - 1:
            return f"{team}: make your last guess, or pass."
        case Phase.GUESS:
            return f"{team}: the clue is {view.clues[OTHER[view.turn]][-1].upper()}. Guess or pass."
        case Phase.LAST_HINT:
            return f"{who}: use {team}'s Hint Board now, or skip it."
    ending = f"{view.scorer.title()} scores!" if view.scorer else "Nobody scores."
    return f"{'The round is void.' if view.void else ending} Look it over, then start the next round."
