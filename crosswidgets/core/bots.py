"""What a bot is, and the one bot that can play any game."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from math import floor
from random import Random
from typing import Any

from .moves import Move, Prompt
from .offers import Offers
from .shapes import nearest

Bot = Callable[[Any, Sequence[Prompt], Random], Move]
"""A function `(view, prompts, rng) -> Move`. It is given one seat's view, so it sees no secrets."""

TRIES = 20
"""How often a bot is asked before its refused moves count as a fault."""

BLIND = "No position that fits what I have seen could be imagined in time, so this move is random."
"""The search's reason when it has nothing to search."""

UNABLE = "I cannot play"
"""A built-in bot's reason that begins like this holds no secret, and is shown on the board at once."""

on_a_board = ContextVar("on_a_board", default=False)
"""Whether people may be waiting for the bot that is thinking. Only then may time decide its move."""


def random_bot(view: Any, prompts: Sequence[Prompt], rng: Random) -> Move:
    """Pick uniformly among the choices of all the moves that the game is waiting for."""
    if type(prompts) is Offers and (move := prompts.pick(rng)):
        return move
    prompt = prompts[0]
    if len(prompts) > 1:
        needed = [prompt for prompt in prompts if not prompt.optional] or prompts
        prompt = rng.choice([prompt for prompt in needed for _ in prompt.choices])
    choices = prompt.choices
    args = choices[floor(rng.random() * len(choices))]
    if prompt.inputs:
        args = {**args, **{field.name: rng.choice(field.samples or (None,)) for field in prompt.inputs}}
    return Move(prompt.move, args, "")


def find_bot(known: Mapping[str, Bot], bot: object) -> Bot:
    """Look a bot up by name, or check that it is a function."""
    if not callable(bot) and (not isinstance(bot, str) or bot not in known):
        raise ValueError(f"There is no bot {bot!r}. {nearest(bot, known)} A function works too.")
    if not callable(bot):
        return known[bot]
    try:
        with suppress(ValueError):  # Some have no signature to read.
            inspect.signature(bot, follow_wrapped=False).bind("view", "prompts", "rng")
    except TypeError:
        raise TypeError(
            f"A bot is a function of (view, prompts, rng), and {bot_name(bot)} is not. "
            f"If it makes a bot, write {bot_name(bot)}() with its brackets."
        ) from None
    return bot


def is_built_in(bot: object) -> bool:
    """Whether a bot, or any other function, is one of ours."""
    return str(getattr(bot, "__module__", "")).startswith("crosswidgets.")


def bot_name(bot: object) -> str:
    """What a bot is called in a message."""
    name = bot if isinstance(bot, str) else str(getattr(bot, "__name__", "a bot"))
    return "random" if bot is random_bot or name == "random_bot" else name


def bots_by_seat(players: Sequence[str], bots: object) -> dict[str, str | Bot]:
    """Read a `bots=` argument: one bot for all seats, a list in seat order, or a dict by seat."""
    if bots is None:
        return {}
    if isinstance(bots, str) or callable(bots):
        return dict.fromkeys(players, bots)
    if not isinstance(bots, Mapping):
        in_order = list(bots) if isinstance(bots, Iterable) else []
        if len(in_order) != len(players):
            raise ValueError(f'Give one bot, {len(players)} in a list, or a dict such as {{"Ben": "smart"}}.')
        bots = dict(zip(players, in_order, strict=True))
    for seat in bots.keys() - set(players):
        raise ValueError(f"There is no seat {seat!r} for a bot. {nearest(seat, players)}")
    return {seat: bot for seat, bot in bots.items() if bot is not None}
