"""How CrossTalk reads and looks: narration, captions, a plain picture and the table of results."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import crosswidgets as cw
from crosswidgets import Line, Move, Seat, listed, wordplay

from . import rules
from .rules import CLUES, GUESSES, OTHER, TEAMS, CrossTalkRules, State

displayed, upper = wordplay.displayed, wordplay.upper


class Look(CrossTalkRules):
    """CrossTalk in sentences, parts and tables."""

    def narrate(self, before: State, seat: Seat, move: Move, after: State) -> Iterator[Line]:
        yield from _preparing(before, seat, move, after, self.language)
        yield from _playing(before, seat, move, after, self.language)
        if after.phase == "reveal" and before.phase != "reveal":
            for text in _secrets(after, self.language):
                yield Line(text, rules.REVEAL, reveals="the keyword")
        if after.scorer and not before.scorer and after.scores[after.scorer] >= self.points:
            yield Line(f"{_final_score(after.scores)}.", rules.WINNING)

    def log_heading(self, state: State) -> str:
        """Within a round, a clue and the guess that it draws go together."""
        heading = f"Round {len(state.past) + 1}"
        if state.phase in ("clue", "last_hint", "guess"):
            return f"{heading} · Turn {sum(map(len, state.guesses.values())) + 1}"
        return f"{heading} · End" if state.phase == "reveal" else heading

    def caption(self, view: Any) -> str:
        """Who does what next, or how it ended."""
        if view.outcome:
            return f"{'Ended early. ' if view.outcome.reason == 'ended' else ''}{_final_score(view.scores)}."
        who, team = listed(map(cw.spoken, view.waiting)), (view.turn or "").title()
        if view.phase == "guess" and len(view.guesses[view.turn]) == GUESSES - 1:
            return f"{team}: make your last guess, or pass."
        if view.phase == "guess":
            clue = upper(view.clues[OTHER[view.turn]][-1], self.language)
            return f"{team}: the clue is {clue}. Guess or pass."
        ending = f"{view.scorer.title()} scores!" if view.scorer else "Nobody scores."
        ending = "The round is void." if view.void else ending
        return {
            "draw": "Host: enter the six keywords on the card, where only the givers can see.",
            "choose": f"{who}: choose a keyword from the card.",
            "roll_keyword": "Host: roll the die for the keyword.",
            "private": f"{who}: give your team a private clue.",
            "roll_first": "Host: roll the die for who starts: 1 to 3 is Black, 4 to 6 is Blue.",
            "pick_first": f"{who}: pick the team that gives the first clue.",
            "clue": f"{who}: give {team}'s public clue. {OTHER.get(view.turn, '').title()} guesses next.",
            "last_hint": f"{who}: use {team}'s Hint Board now, or skip it.",
            "reveal": f"{ending} Look it over, then start the next round.",
        }[view.phase]

    def picture(self, view: Any) -> list[Any]:
        """The Public Clue Board in parts, for places where the board cannot run."""
        columns = [
            ["Black's clues", *view.clues["black"]],
            ["Blue's guesses", *(guess or "(pass)" for guess in view.guesses["blue"])],
            ["Blue's clues", *view.clues["blue"]],
            ["Black's guesses", *(guess or "(pass)" for guess in view.guesses["black"])],
        ]
        cells = [column[row] if row < len(column) else "" for row in range(GUESSES + 1) for column in columns]
        scores = {team.title(): view.scores[team] for team in TEAMS}
        return [cw.parts.Grid(cells, len(columns)), cw.parts.Score(scores)]

    def results_table(self, view: Any) -> list[tuple[object, ...]]:
        """Each round of a finished game: its keyword, who scored, and what each team said."""
        columns = ("giver", "private clue", "public clues", "guesses")
        by_team = [f"{team.title()} {what}" for team in TEAMS for what in columns]
        rows: list[tuple[object, ...]] = [("Round", "Keyword", "Point", *by_team)]
        for number, past in enumerate(view.revealed.rounds, 1):
            row = [number, past.keyword or "", "void" if past.void else (past.scorer or "nobody").title()]
            for team in TEAMS:
                row += [past.givers[team], past.private_clues.get(team, ""), ", ".join(past.clues[team])]
                row.append(", ".join(guess or "(pass)" for guess in past.guesses[team]))
            rows.append(tuple(row))
        return rows


def _preparing(before: State, seat: str, move: Move, after: State, language: str) -> Iterator[Line]:
    """The moves before the first public clue."""
    givers, keyword = tuple(after.givers.values()), displayed(after.keyword or "", language)
    if move.name == "draw":
        roles = listed(f"{after.givers[team]} gives for {team.title()}" for team in TEAMS)
        yield Line(f"Round {len(after.past) + 1}: {roles}.", rules.GIVERS)
        card = listed(displayed(word, language) for word in after.card)
        yield Line("The givers draw a keyword card.", rules.CARD, f"The givers draw a card: {card}.", givers)
    elif move.name == "choose":
        pick = displayed(after.picks[after.team_of(seat)], language)
        yield Line(f"{seat} chooses a keyword.", rules.KEYWORD, f"{seat} chooses {pick}.", givers)
        if after.phase == "private":
            yield Line("The givers agree.", rules.KEYWORD, f"The givers agree on {keyword}.", givers)
        elif after.phase == "roll_keyword":
            yield Line("The givers differ, so the die decides.", rules.KEYWORD)
    elif move.name == "call_die":
        # The shared screen has one button for both givers, so nobody is named.
        yield Line("A giver calls for the die.", rules.KEYWORD)
    elif move.name == "roll" and before.phase == "roll_keyword":
        secret = f"The die shows {move.args['value']}: the keyword is {keyword}."
        yield Line("The die picks the keyword.", rules.KEYWORD, secret, givers)
    elif move.name == "roll":
        yield Line(f"The die shows {after.die}: {after.turn.title()} gives the first clue.", rules.WHO_STARTS)
    elif move.name == "pick_first":
        yield Line(f"{seat} picks {after.turn.title()} to give the first clue.", rules.WHO_STARTS)
    elif move.name == "private_clue":
        team = after.team_of(seat)
        told = f"{seat} gives {team.title()} a private clue"
        secret = f"{told}: {upper(after.private_clues[team], language)}."
        yield Line(f"{told}.", rules.PRIVATE_CLUE, secret, after.teams[team])


def _playing(before: State, seat: str, move: Move, after: State, language: str) -> Iterator[Line]:
    """The moves from the first public clue on, and the host's."""
    team = before.team_of(seat)
    if move.name == "clue":
        yield Line(
            f"{seat} gives {team.title()}'s clue: {upper(after.clues[team][-1], language)}.",
            rules.PUBLIC_CLUE,
        )
    elif move.name in ("guess", "pass_guess"):
        yield from _guessing(team, after, language)
    elif move.name == "hint":
        yield Line(f"{seat} passes {team.title()} the Hint Board.", rules.HINT)
        yield Line("", rules.MARKS, f"It shows {_hint(after, team, language)}.", after.teams[team])
    elif move.name == "skip_hint":
        yield Line(f"{seat} gives no hint.", rules.LAST_HINT)
    elif move.name == "chat":
        yield Line("", rules.CHAT, f"{seat} writes: {after.chat[team][-1].text}", after.guessers(team))
    elif move.name == "flip_timer":
        told = f"{seat} flips the sand timer." if seat in after.players else "The sand timer is flipped."
        yield Line(told, rules.SAND_TIMER)
    elif move.name == "next_round":
        yield Line("The boards are wiped, and both teams change givers.", rules.GIVERS)
    elif move.name == "accept_guess" and after.scorer and after.last_guess:
        told = f"The host accepts {upper(after.last_guess, language)}. {after.scorer.title()} scores a point."
        yield Line(told, rules.NEAR_MISS)
    elif move.name == "void_round":
        cost = f"{before.scorer.title()} gives its point back" if before.scorer else "Nobody scores"
        yield Line(f"The host voids the round. {cost}.", rules.VOID)
    elif move.name == "new_keyword":
        yield Line("The host starts the round again with a new card.", rules.NEW_KEYWORD)
    if after.phase == "guess" and len(after.guesses[after.turn]) == CLUES and after.turn != before.turn:
        yield Line(f"No clues are left. {after.turn.title()} has one last guess.", rules.FIFTH_GUESS)


def _guessing(team: str, after: State, language: str) -> Iterator[Line]:
    guess, name = after.guesses[team][-1], team.title()
    if guess is None:
        yield Line(f"{name} passes.", rules.PASS)
    elif after.scorer:
        yield Line(f"{name} guesses {upper(guess, language)}. Right! {name} scores a point.", rules.POINT)
    else:
        yield Line(f"{name} guesses {upper(guess, language)}. That is not it.", rules.GUESS)
    if after.phase == "last_hint":
        yield Line(f"It is {name}'s last chance to use its Hint Board.", rules.LAST_HINT)
    elif after.phase == "reveal" and not after.scorer:
        yield Line("Both teams are out of guesses, so nobody scores.", rules.FIFTH_GUESS)


def _secrets(state: State, language: str) -> Iterator[str]:
    for team in TEAMS:
        if team in state.private_clues:
            yield f"{team.title()}'s private clue was {upper(state.private_clues[team], language)}."
        if team in state.hint_boards:
            yield f"{team.title()}'s hint was {_hint(state, team, language)}."
    if state.keyword:
        yield f"The keyword was {displayed(state.keyword, language)}."


def _hint(state: State, team: str, language: str) -> str:
    """A team's hint, with what its slots hold so far."""

    def described(slot: str) -> str:
        if slot == "private":
            return f"the private clue ({upper(state.private_clues[team], language)})"
        owner, kind, number = slot.split(".")
        given = (state.clues if kind == "clue" else state.guesses)[owner][int(number) - 1 :]
        holds = upper(given[0] or "", language) or "a pass" if given else "not given yet"
        return f"{owner.title()}'s {kind} {number} ({holds})"

    marks = state.hint_boards[team]
    return "; ".join(f"{symbol.upper()} on {listed(map(described, slots))}" for symbol, slots in marks)


def _final_score(scores: Mapping[str, int]) -> str:
    ahead, behind = sorted(TEAMS, key=lambda team: -scores[team])
    result = "It is a draw" if scores[ahead] == scores[behind] else f"{ahead.title()} wins"
    return f"{result}, {scores[ahead]} to {scores[behind]}"


def spots(view: Any) -> Iterator[str]:
    """What a highlight can name on the board."""
    yield from ("card", "keyword", "die", "chat", "timer", *(f"symbol:{each}" for each in rules.SYMBOLS))
    for team in view.teams:
        yield from (f"{kind}:{team}" for kind in ("team", "score", "private", "clues", "guesses", "hint"))
    yield from (f"slot:{slot}" for slot in rules.SLOTS if slot != "private")


PHRASES: dict[str, Callable[..., str]] = {
    "choose": lambda keyword: f"choose {keyword.upper()}",
    "call_die": lambda: "call for the die",
    "private_clue": lambda word: (
        f"give the private clue {word.upper()}" if word else "whisper a private clue"
    ),
    "pick_first": lambda team: f"have {team.title()} start",
    "clue": lambda word: f"give the clue {word.upper()}" if word else "say a clue",
    "guess": lambda text: f"guess {text.upper()}",
    "pass_guess": lambda: "pass",
    "flip_timer": lambda: "flip the sand timer",
    "chat": lambda text: f"write “{text}” to the team",
    "hint": lambda marks: f"send a hint ({marks})",
    "skip_hint": lambda: "skip the hint",
    "next_round": lambda: "start the next round",
}
"""How a lesson words a move that has not been made."""
