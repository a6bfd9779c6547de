"""Start a new game, open a saved one, or put one in the place of another."""

import json
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..core.engine import Engine
from ..core.players import seat_ids
from ..core.rules import Rules
from ..core.shapes import plain
from . import autosave
from .game import Game, session_of
from .saves import from_data, read_save
from .session import Notice, Session, Step, chance_mode


def engine_for(rules: Rules, players: int | Iterable[str], seed: object) -> Engine:
    """Check the players and the seed."""
    if isinstance(seed, bool) or not isinstance(seed, int | str):
        raise ValueError(f"A seed is a whole number or a text, not {seed!r:.60}.")
    return Engine(rules, seat_ids(rules, players), seed)


def staged(position: object) -> Mapping[str, Any] | None:
    """Check a position. It goes through JSON now, so that it is the same when it comes back from a file."""
    if not isinstance(position, Mapping | None):
        raise ValueError("A position is a dict. Each game's rule page lists its keys.")
    return json.loads(json.dumps(plain(position))) or None


def new_game(
    rules: Rules,
    players: int | Iterable[str],
    *,
    seed: int | str | None = None,
    chance: str = "auto",
    bots: object = None,
    position: Mapping[str, Any] | None = None,
    names: Mapping[str, str] | None = None,
) -> Game:
    """A game in which no bot has moved yet, so that a board can open on it first."""
    engine = engine_for(rules, players, secrets.randbits(128) if seed is None else seed)
    position = staged(position)
    first = engine.begin(position)
    first = engine.settle(first) if chance_mode(chance) == "auto" else first
    session = Session(engine, [Step(first)], chance, position, names, paused=False)
    session.seat_bots(bots)
    return Game(session)


def load(path: str | Path | bytes, rules: Rules | type[Rules] | None = None) -> Game:
    """Open a saved game. For a game written in class, give its class: `load(path, rules=Nim)`."""
    session = from_data(read_save(path), rules)
    session.register = session.register.copy()  # A puzzle that is opened three times is three games.
    return Game(session)


def dealt_again(game: Game, rules: Rules, **changed: Any) -> Game:
    """A new game with a game's seats and settings, but for those that are `changed`."""
    bots = session_of(game).bots_under(rules)
    same = {"chance": game.chance, "bots": bots, "position": session_of(game).position, "names": game.names}
    return new_game(rules, game.players, **{**same, **changed})


def rematch(game: Game) -> None:
    """Turn a game into a new one with the same settings and a fresh seed."""
    swap(game, dealt_again(game, game.rules))


def swap(game: Game, other: Game) -> None:
    """Put a different game in a game's place on its boards. `bring_back` undoes that."""
    session = session_of(game)
    with session.lock:
        kept = {}
        for keep in session.keepers:
            keep()  # Its last move may still be waiting to be kept.
        if session.autosave and session.step:
            kept = autosave.copy_aside(session.autosave, "The last game")
        if session.played_by_people:
            session.earlier = session.fork(register=session.register.copy(same_game=True))
            text = kept["set aside"].text if kept else "The last game is put aside."
            kept = {"replaced": Notice(text, "replaced")}
        session_of(other).notices |= kept
        session.become(session_of(other), same_game=False)


def bring_back(game: Game) -> None:
    """Go back to the game that this one replaced."""
    session = session_of(game)
    with session.lock:
        earlier, session.earlier = session.earlier, None
        if earlier:
            swap(game, Game(earlier))
