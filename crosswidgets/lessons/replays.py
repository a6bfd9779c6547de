"""A played game as a lesson's steps."""

import copy
from pathlib import Path

from ..core.moves import CHANCE
from ..play.files import FOLDER
from ..play.game import Game, session_of
from ..play.register import placeholder
from ..play.saves import from_data, read_save
from .steps import Step, Table, checked
from .storage import OwnRules


def steps_of_game(game: Game | str | Path | bytes, rules: OwnRules = None) -> list[Step]:
    """A step for each move of a game or a save, in the public view and captioned by its narration."""
    if isinstance(game, str | Path) and not Path(game).expanduser().exists() and (FOLDER / game).exists():
        game = FOLDER / game  # A board names its autosave without the folder.
    if isinstance(game, str | Path | bytes):
        game = Game(from_data(read_save(game), rules))
    if not isinstance(game, Game):
        raise ValueError("from_game takes a game or a save's path. Start a game with rules.start(players).")
    session = session_of(game)
    with session.lock:
        table = Table(game.rules, game.players, session.position, game.seed, session.now.path()[0])
        table.in_play, moves = not game.outcome, session.now.path()[1:]
        table.played_as = tuple(filter(None, (session.register.id, session.register.origin)))
        unnamed = {seat: placeholder(game.players, seat) for seat in game.players}
        table.names = unnamed if session.is_private else game.names
    steps = [Step(table, table.start)]
    for made in moves:
        moment = copy.copy(made)  # Cheaper than making the move again, which a long game would feel.
        moment.before, moment.automatic = steps[-1].moment, made.seat == CHANCE
        # Chance, and moves of which the public hears nothing, get no step of their own.
        if moment.automatic or not table.engine.narration(moment, None):
            steps.pop()
        steps.append(Step(table, moment))
    return list(map(checked, steps))
