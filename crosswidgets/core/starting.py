"""Start a new game, resume one from its autosave, or deal the same one again."""

import json
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from . import autosave as autosaves
from .engine import Engine
from .game import Game, Notice, Step, chance_mode
from .players import seat_names
from .rules import Rules
from .shapes import plain


def new_game(
    rules: Rules,
    players: int | Iterable[str],
    *,
    seed: int | str | None = None,
    chance: str = "auto",
    bots: object = None,
    position: Mapping[str, Any] | None = None,
) -> Game:
    """A game in which no bot has moved yet, so that a board can open on it first."""
    if isinstance(seed, bool) or not isinstance(seed, int | str | None):
        raise ValueError(f"A seed is a whole number or a text, not {seed!r:.60}.")
    if not isinstance(position, Mapping | None):
        raise ValueError("A position is a dict. Each game's rule page lists its keys.")
    # The position goes through JSON now, so that the game is the same when it comes back from a save.
    position = json.loads(json.dumps(plain(position))) or None
    engine = Engine(rules, seat_names(rules, players), secrets.randbits(128) if seed is None else seed)
    first = engine.begin(position)
    game = Game(
        engine, [Step(engine.settle(first) if chance_mode(chance) == "auto" else first)], chance, position
    )
    game._seat_bots(bots)
    return game


def start(
    rules: Rules, players: int | Iterable[str], *, autosave: str | Path | None, **settings: Any
) -> Game:
    """What `Rules.start` does."""
    game = new_game(rules, players, **settings)
    if autosave is not None:
        game = autosaves.resume_or_keep(game, Path(autosave), any_seed=settings["seed"] is None)
    game._autoplay.carry_on()
    return game


def rematch(game: Game) -> None:
    """Turn a game into a new one with the same settings and a fresh seed."""
    fresh = new_game(game.rules, game.players, chance=game.chance, bots=game.bots, position=game._position)
    fresh._names = game.names
    swap(game, fresh)


def swap(game: Game, other: Game) -> None:
    """Put a different game in a game's place on its boards. `bring_back` undoes that."""
    with game._lock:
        kept = {}
        if game._autosave and game.step:
            kept = autosaves.set_aside(game._autosave.path, "The last game")
        if any(not step.by_bot for step in game._steps[1:]):
            game._earlier = game.fork()
            kept = {
                "replaced": Notice(
                    kept["set aside"].text if kept else "The last game is put aside.", "replaced"
                )
            }
        other._notices |= kept
        game._become(other)


def bring_back(game: Game) -> None:
    """Go back to the game that this one replaced."""
    with game._lock:
        earlier, game._earlier = game._earlier, None
        if earlier:
            swap(game, earlier)
