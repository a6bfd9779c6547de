"""What to make of a game's own code when it returns something unusual: what was meant, or what to write."""

import traceback
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .blame import is_deliberate, is_ours
from .bots import Bot, bot_name
from .frozen import TUPLES
from .moves import CHANCE, HOST, Args, IllegalMove, Move, Outcome, Prompt, listed, spoken
from .shapes import ANYTHING, nearest
from .signatures import Signature
from .states import frozen

REFUSING = 'To refuse a move, write cw.require(condition, "Why not.").'


def state_of(name: str, given: Any, before: Any) -> Any:
    """The next state when a move has returned nothing: the one that it was given, if it changed that."""
    if isinstance(given, TUPLES) or frozen(given) == frozen(before):
        ending = "state._replace(...)" if hasattr(given, "_replace") else "state"
        raise TypeError(f"The move {name} returned nothing. End it with: return {ending}. {REFUSING}")
    return given


def seats_of(waiting: Any, players: Sequence[str]) -> list[str]:
    """What `waiting` returned, as a list of seats. One seat alone will do."""
    seats = list(waiting) if isinstance(waiting, Iterable) and not isinstance(waiting, str) else [waiting]
    for seat in seats:
        if seat not in (*players, HOST, CHANCE):
            found = "a name that is no player's" if isinstance(seat, str) else type(seat).__name__
            raise TypeError(
                f"waiting() must return a list of seats, not {found}. Keep the players that setup is given, "
                "and return one, as in: return [state.players[state.turn]]"
            )
    return seats


def moves_of(allowed: Any, moves: Mapping[str, Signature]) -> list[str]:
    """What `allowed` returned, as a list of names. One name alone will do, and so will the methods."""
    several = isinstance(allowed, Iterable) and not isinstance(allowed, str)
    names = [
        getattr(each, "__name__", each) for each in (allowed if several else [allowed] if allowed else [])
    ]
    for name in names:
        if name not in moves:
            raise TypeError(f"allowed() names {name!r:.50}, which has no @cw.move. {nearest(name, moves)}")
    return names


def outcome_of(outcome: Any) -> Outcome:
    """Check what `outcome` returned at the end of a game."""
    if not isinstance(outcome, Outcome):
        raise TypeError(
            f"outcome() must return None or a cw.Outcome, not {type(outcome).__name__}. "
            'Write: return cw.Outcome("won", winners=[seat])'
        )
    return outcome


def on_annotations(error: TypeError, signature: Signature, args: Args) -> None:
    """Add the likely cause to a move's TypeError: it was given text, for want of an annotation."""
    for name in [
        n for n, shape in signature.shapes.items() if shape is ANYTHING and isinstance(args[n], str)
    ][:1]:
        _advise(error, f"{name} has no annotation, so it is text. For a number, write {name}: range(7).")


def on_refusing(error: Exception) -> None:
    """Add to an error that a move has raised on purpose, for one of its own choices, how to refuse that."""
    if is_deliberate(error) and not is_ours([*traceback.walk_tb(error.__traceback__)][-1][0]):
        _advise(error, REFUSING)


def _advise(error: Exception, advice: str) -> None:
    vars(error)["advice"] = advice
    error.add_note(advice)


def unmarked(rules: object, *names: str) -> TypeError:
    """The error for moves that both chance and the players have."""
    likely = [name for name in names if name.startswith(("roll", "deal", "shuffle", "shake", "flip", "spin"))]
    return TypeError(
        f"In {type(rules).__name__}, both chance and the players can {listed(names)}. Say which move is "
        f"chance's: write @cw.move(by=cw.CHANCE) above def {listed(likely or names, 'or')}."
    )


def blamed(
    bot: Bot,
    seat: str,
    move: Move,
    prompts: list[Prompt],
    refusal: IllegalMove,
    moves: Mapping[str, Signature],
) -> IllegalMove:
    """A refusal that names the bot whose move it was."""
    call = f"cw.Move({move.name!r}, {move.args!r:.200})"
    text = f"The bot {bot_name(bot)}, in {spoken(seat)}'s seat, chose {call}, which is refused. {refusal}"
    typed = next((prompt for prompt in prompts if prompt.inputs and prompt.move == move.name), None)
    if not typed:
        text += " Its legal moves are in the prompts that it is given."
    elif bot_name(bot) == "random":
        text += f" {for_samples(moves[move.name], typed)}"
    error = IllegalMove(refusal.rule, text, refusal.detail, refusal.doubtful)
    vars(error).update(by_referee=refusal.by_referee, bot_seat=seat)
    return error


def for_samples(signature: Signature, prompt: Prompt) -> str:
    """What to write so that bots have something to type for a move."""
    name, _, kind = prompt.inputs[0]
    if kind == "number":
        return f"Annotate {name} with its choices, as in {name}: range(1, 7)."
    example = {"text": '"tiger", "rose"', "list": '["tiger", "rose"]'}.get(kind, "...")
    advice = f'Give bots some to try: @cw.move(samples={{"{name}": [{example}]}}) above def {signature.name}.'
    if signature.shapes[name] is ANYTHING:
        return f"{name} has no annotation, so it is text. For a number, write {name}: range(7). {advice}"
    return advice
