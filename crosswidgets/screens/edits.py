"""Carry a game on under rules that have just been edited, or say on its boards why it cannot."""

import contextlib
from weakref import WeakKeyDictionary

from ..core import starting
from ..core.game import Game, Notice
from ..core.replaying import RefusedInReplay
from ..core.rules import Rules
from . import messages
from .sheet import sheet
from .snapshot import snapshot

KEY = "edit"

_refusing: WeakKeyDictionary[Game, Rules] = WeakKeyDictionary()
"""The edited rules that a game is not played by, because they refuse one of its moves."""


def edited(rules: Rules, cls: type[Rules]) -> Rules:
    """Rules of the edited class. Options that were changed stay so, and the rest take the new defaults."""
    if cls.front_end.name != rules.front_end.name:
        raise ValueError(f"{cls.__name__} is now another game, with another board. Start it again.")
    keep = rules._options(changed=True)
    return cls(**{name: getattr(rules, name) for name in keep if name in cls._fields})


def follow_class(game: Game, cls: type[Rules]) -> None:
    """Carry a game on under an edit of its class."""
    try:
        rules = edited(game.rules, cls)
    except Exception as error:
        report(game, error)
    else:
        carry_on(game, rules)


def carry_on(game: Game, rules: Rules) -> None:
    """Replay a game under other rules, in place. If that fails, the game stays as it is, with a notice."""
    with game._lock:
        try:
            other, refusal = _furthest(game, rules)
            # A board that cannot be drawn shows no notice either, and is not worth keeping.
            if can_be_drawn(game):
                _draw(other)
            else:
                refusal = None
        except (Exception, KeyboardInterrupt) as error:  # An interrupt ends an endless loop of theirs.
            report(game, error)
            return
        if refusal:
            _refusing[game] = rules
            game._notices.pop("resumed", None)
            game._notify(KEY, f"The edited rules are not in use yet. {refusal}", "refused")
            return
        if game.step:
            told = f"The game goes on under the edited rules. Moves replayed: {other.step} of {game.step}."
            other._notices["resumed"] = Notice(told, "resumed")
        (starting.swap if other.step < game.step else Game._become)(game, other)


def reconsider(game: Game, before: Rules, error: BaseException | None) -> None:
    """A game has taken up edited rules unchecked. Go back to those from `before` if the edit has failed."""
    if error is None and can_be_drawn(game):
        return
    with game._lock, contextlib.suppress(Exception):
        rules = game.rules
        game._become(game.replay(before))
        if error is None:
            carry_on(game, rules)


def report(game: Game, error: BaseException) -> None:
    """Show on a game's boards what went wrong in the edited code."""
    game._notices.pop("resumed", None)
    messages.report(game, KEY, "The edit failed, so the game stays as it was.", error)


def settle(game: Game, *, anew: bool) -> None:
    """Take up rules that refuse an old move: from just before that move, or with a new game."""
    with game._lock:
        if KEY not in game._notices or game not in _refusing:
            return  # The second half of a double click.
        rules = _refusing[game]
        # The moves are replayed again, since play may have gone on meanwhile.
        other = _dealt(game, rules, seed=None) if anew else _furthest(game, rules)[0]
        _draw(other)
        starting.swap(game, other)


def can_be_drawn(game: Game) -> bool:
    """Whether every screen of a game works."""
    with contextlib.suppress(Exception):
        _draw(game.fork())  # A fork, so that nobody is noted as having seen a secret.
        return True
    return False


def _furthest(game: Game, rules: Rules) -> tuple[Game, RefusedInReplay | None]:
    if not game.step:  # A replay would keep the old deal, and hide an edit of chance().
        return _dealt(game, rules, game.seed), None
    try:
        return game.replay(rules), None
    except RefusedInReplay as refusal:
        return refusal.game, refusal


def _dealt(game: Game, rules: Rules, seed: int | str | None) -> Game:
    bots = {seat: bot for seat, bot in game.bots.items() if callable(bot) or bot in rules.bots()}
    other = starting.new_game(
        rules, game.players, seed=seed, chance=game.chance, bots=bots, position=game._position
    )
    other._names = game.names
    return other


def _draw(game: Game) -> None:
    sheet(game.rules)
    snapshot(game, host=True, everything=True)
    for seat in game.players:
        snapshot(game, seat)
