"""The programs that the simulator is measured against. Each job returns its number of moves or playouts."""

import random
from typing import Any


def tyrant(seed: int) -> int:
    """Seven players, by its pure functions: legal actions, a scrubbed view and the move. No discussions."""
    from tyrant.engine.router import apply_action, get_legal_actions
    from tyrant.models.enums import GamePhase
    from tyrant.models.game_state import create_game, scrub_state

    rng, seats, moves = random.Random(seed), tuple(range(7)), 0
    for _ in range(20):
        state = create_game(uids=seats, seed=rng.getrandbits(32), discussion_enabled=False)
        while state.phase != GamePhase.GAME_OVER:
            # As its own runner does: ask every seat, then apply the answers in order.
            chosen = []
            for seat in seats:
                if actions := get_legal_actions(state, seat):
                    scrub_state(state, seat)
                    chosen.append((rng.choice(actions), seat))
            for action, seat in chosen:
                state = apply_action(state, action, seat)
            moves += len(chosen)
    return moves


def _tic_tac_toe() -> Any:
    import open_spiel.python.games.tic_tac_toe  # noqa: F401  (Importing it registers the game.)
    import pyspiel

    return pyspiel.load_game("python_tic_tac_toe")


def open_spiel(seed: int) -> int:
    """Its Python tic-tac-toe: legal actions and an unchecked move, with no observation."""
    game, rng, moves = _tic_tac_toe(), random.Random(seed), 0
    for _ in range(600):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves


def mcts(playouts: int, seed: int) -> int:
    """Its Python tree search from the first position of that game, with one random rollout a playout."""
    import numpy
    from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator

    game, rng = _tic_tac_toe(), numpy.random.RandomState(seed)
    bot = MCTSBot(game, 2, playouts, RandomRolloutEvaluator(1, rng), solve=False, random_state=rng)
    bot.step(game.new_initial_state())
    return playouts
