"""What each player of CrossTalk may know, and what everyone learns at the end."""

from collections.abc import Mapping
from typing import Any

from ...core import parts
from .state import GUESSES, TEAMS, Phase, Result, State


def view(state: State, seat: str | None, definitions: Mapping[str, str]) -> dict[str, Any]:
    """One seat's view, or with None the public one."""
    team = state.team_of(seat) if seat else ""
    gives = bool(team) and seat == state.givers[team]
    revealed = state.phase is Phase.REVEAL
    open_to_me = TEAMS if revealed else (team,)
    card = state.card if gives else ()
    keyword = state.keyword if gives or revealed else None
    return {
        "round": len(state.past) + 1,
        "phase": state.phase.value,
        "teams": dict(state.teams),
        "givers": dict(state.givers),
        "scores": dict(state.scores),
        "played": tuple([result.keyword for result in state.past]),
        "die": state.die,
        "first": state.first,
        "turn": None if revealed else state.turn or None,
        "clues": dict(state.clues),
        "guesses": dict(state.guesses),
        "private_given": tuple([side for side in TEAMS if side in state.private_clues]),
        "may_hint": state.may_hint,
        "hints_given": tuple([side for side in TEAMS if side in state.hint_boards]),
        "scorer": state.scorer,
        "void": state.void,
        # The rest depends on who looks.
        "card": card,
        "picks": dict(state.picks) if gives else {},
        "keyword": keyword,
        "definitions": {word: definitions[word] for word in (*card, keyword or "") if word in definitions},
        "private_clues": {side: word for side, word in state.private_clues.items() if side in open_to_me},
        "hint_boards": {side: marks for side, marks in state.hint_boards.items() if side in open_to_me},
        "chat": state.chat[team] if team and not gives else (),
    }


def secrets(state: State) -> dict[str, Any]:
    """This round's secrets, and the record of every round. Chat stays with those who wrote it."""
    return {
        "card": state.card,
        "picks": dict(state.picks),
        "keyword": state.keyword,
        "private_clues": dict(state.private_clues),
        "hint_boards": dict(state.hint_boards),
        "rounds": (*state.past, state.result) if state.card else state.past,
    }


def results_table(view: Any) -> list[tuple[object, ...]]:
    """Each round of a finished game: its keyword, who scored, and what each team said."""
    columns = ("giver", "private clue", "public clues", "guesses")
    headings = (
        "Round",
        "Keyword",
        "Point",
        *(f"{team.title()} {what}" for team in TEAMS for what in columns),
    )
    return [headings, *(_row(number, result) for number, result in enumerate(view.revealed.rounds, 1))]


def _row(number: int, result: Result) -> tuple[object, ...]:
    row = [number, result.keyword or "", "void" if result.void else (result.scorer or "nobody").title()]
    for team in TEAMS:
        guesses = ", ".join(guess or "(pass)" for guess in result.guesses[team])
        row += [
            result.givers[team],
            result.private_clues.get(team, ""),
            ", ".join(result.clues[team]),
            guesses,
        ]
    return tuple(row)


def picture(view: Any) -> list[Any]:
    """The Public Clue Board in parts, for places where the board cannot run."""
    columns = [
        ["Black's clues", *view.clues["black"]],
        ["Blue's guesses", *(guess or "(pass)" for guess in view.guesses["blue"])],
        ["Blue's clues", *view.clues["blue"]],
        ["Black's guesses", *(guess or "(pass)" for guess in view.guesses["black"])],
    ]
    cells = [column[row] if row < len(column) else "" for row in range(GUESSES + 1) for column in columns]
    return [parts.Grid(cells, len(columns)), parts.Score({team.title(): view.scores[team] for team in TEAMS})]
