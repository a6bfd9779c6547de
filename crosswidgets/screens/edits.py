"""Carry a game on under rules that have just been edited, or say on its boards why it cannot."""

import contextlib
from collections.abc import Callable
from weakref import WeakKeyDictionary

from ..core.rules import Rules, fields_of, values_of
from ..play import starting
from ..play.game import Game, session_of
from ..play.replaying import RefusedInReplay
from . import messages
from .sheet import sheet
from .snapshot import snapshot

KEY = "edit"

Latest = Callable[[type[Rules]], type[Rules]]
"""Gives the latest version of a class."""

_refusing: WeakKeyDictionary[Game, Rules] = WeakKeyDictionary()
"""The edited rules that a game is not played by, because they refuse one of its moves."""


def edited(rules: Rules, cls: type[Rules]) -> Rules:
    """Rules of the edited class. Options that were changed stay so, and the rest take the new defaults."""
    if cls.front_end.name != rules.front_end.name:
        raise ValueError(f"{cls.__name__} is now another game, with another board. Start it again.")
    keep = values_of(rules, changed=True)
    return cls(**{name: getattr(rules, name) for name in keep if name in fields_of(cls)})


def follow(game: Game, rules: Rules, latest: Latest) -> None:
    """Carry a game on under the latest version of some rules' class."""
    try:
        rules = edited(rules, latest(type(rules)))
    except Exception as error:
        report(game, error)
    else:
        carry_on(game, rules)


def carry_on(game: Game, rules: Rules) -> None:
    """Replay a game under other rules, in place. If that fails, the game stays as it is, with a notice."""
    session = session_of(game)
    with session.lock:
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
            session.notify("resumed", None)
            session.notify(KEY, f"The edited rules are not in use yet. {refusal}", "refused")
            return
        if game.step:
            which = "same" if rules == game.rules else "edited"
            told = f"The game goes on under the {which} rules. Moves replayed: {other.step} of {game.step}."
            session_of(other).notify("resumed", told, "resumed")
        if other.step < game.step:
            starting.swap(game, other)
        else:
            session.become(session_of(other))


def reconsider(game: Game, before: Rules, error: BaseException | None) -> None:
    """A game has taken up edited rules unchecked. Go back to those from `before` if the edit has failed."""
    session = session_of(game)
    if error is None and can_be_drawn(game):
        return
    with session.lock, contextlib.suppress(Exception):
        rules = game.rules
        session.become(session_of(game.replay(before)))
        if error is None:
            carry_on(game, rules)


def report(game: Game, error: BaseException) -> None:
    """Show on a game's boards what went wrong in the edited code."""
    session_of(game).notify("resumed", None)
    messages.report(game, KEY, "The edit failed, so the game stays as it was.", error)


def forgive(game: Game) -> None:
    """Take down an error in code that has run since."""
    if (notice := session_of(game).notices.get(KEY)) and notice.kind == "error":
        session_of(game).notify(KEY, None)


def offer(game: Game, earlier: Game) -> None:
    """Let a new game's boards bring back the one that their cell showed before."""
    session, old = session_of(game), session_of(earlier)
    session.earlier = old.fork(register=old.register.copy(same_game=True))
    told = f"This is a new game. The cell's last {earlier.rules.title} is put aside, at move {earlier.step}."
    session.notify("replaced", told, "replaced")


def settle(game: Game, *, anew: bool) -> None:
    """Take up rules that refuse an old move: from just before that move, or with a new game."""
    session = session_of(game)
    with session.lock:
        if KEY not in session.notices or game not in _refusing:
            return  # The second half of a double click.
        rules = _refusing[game]
        # The moves are replayed again, since play may have gone on meanwhile.
        other = starting.dealt_again(game, rules) if anew else _furthest(game, rules)[0]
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
        return starting.dealt_again(game, rules, seed=game.seed), None
    try:
        return game.replay(rules), None
    except RefusedInReplay as refusal:
        return refusal.game, refusal


def _draw(game: Game) -> None:
    sheet(game.rules)
    snapshot(game, host=True, everything=True)
    for seat in game.players:
        snapshot(game, seat)
