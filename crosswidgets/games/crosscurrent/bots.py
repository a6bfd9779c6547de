"""The Crosscurrent bots."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ...core.bots import Bot, random_bot
from ...core.moves import Move, Prompt
from .state import SIDE


def selfish(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Keep your own side's plans, and leave all else to chance."""
    name, side = prompts[0].move, SIDE[view.role]
    if name == "discard" and (theirs := [plan for plan in view.hand if plan != side]):
        return Move(name, {"plan": theirs[0]}, "I discard the other side's plans.")
    if name == "pass_plan" and side in view.hand:
        return Move(name, {"plan": side}, "I pass my own side's plans.")
    return random_bot(view, prompts, rng)


BOTS: dict[str, Bot] = {"random": random_bot, "selfish": selfish}
