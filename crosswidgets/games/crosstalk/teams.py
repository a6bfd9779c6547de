"""Who is on which team."""

from collections.abc import Mapping
from typing import Any

from ...core.moves import Seats, listed
from .state import TEAMS

Teams = Mapping[str, tuple[str, ...]]


def read_teams(value: Any) -> Teams | None:
    """Check the `teams` option, as far as that can be done before the players are known."""
    if value is None:
        return None
    if not (
        isinstance(value, Mapping)
        and set(value) == set(TEAMS)
        and all(isinstance(seats, list | tuple) for seats in value.values())
        and all(isinstance(seat, str) for seats in value.values() for seat in seats)
    ):
        raise ValueError('Give teams like this: {"black": ["Ada", "Cy"], "blue": ["Ben", "Dee"]}.')
    teams = {team: Seats(seat.strip() for seat in value[team]) for team in TEAMS}
    everyone = teams["black"] + teams["blue"]
    if twice := sorted({seat for seat in everyone if everyone.count(seat) > 1}):
        raise ValueError(f"The teams name {listed(twice)} twice. Put each player on one team.")
    for team, seats in teams.items():
        if len(seats) < 2:
            raise ValueError(f"{team.title()} needs at least two players: a giver and a guesser.")
    return teams


def line_up(players: tuple[str, ...], teams: Teams | None) -> Teams:
    """The teams for these players. Unless they were given, seats alternate."""
    if teams is None:
        return {"black": Seats(players[0::2]), "blue": Seats(players[1::2])}
    everyone = teams["black"] + teams["blue"]
    if strangers := [seat for seat in everyone if seat not in players]:
        raise ValueError(f"The teams name {listed(strangers)}, but the players are {listed(players)}.")
    if left_out := [seat for seat in players if seat not in everyone]:
        raise ValueError(f"The teams leave out {listed(left_out)}. Put every player on a team.")
    return dict(teams)


def next_givers(teams: Teams, givers: Mapping[str, str]) -> dict[str, str]:
    """In each team, the player after its giver."""
    return {team: seats[(seats.index(givers[team]) + 1) % len(seats)] for team, seats in teams.items()}
