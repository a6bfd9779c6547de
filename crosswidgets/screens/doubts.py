"""Mistakes in a user's game that raise no error. The host's board points them out."""

import contextlib
import difflib
import inspect
import random
from collections.abc import Iterator
from typing import Any
from weakref import WeakKeyDictionary

from .. import _registry
from ..core.bots import is_built_in
from ..core.engine import Engine
from ..core.rules import Rules, defines
from ..core.states import frozen
from ..core.trial import hushed
from ..play.session import Session

HOOKS = ("allowed", "caption", "chance", "narrate", "outcome", "picture", "view")
DICE = (
    "{} draws from random, so undo, edits and saves will go differently. Wait for cw.CHANCE, and draw in "
    "chance(self, state, rng)."
)

_told: WeakKeyDictionary[Session, tuple[Engine, set[str]]] = WeakKeyDictionary()
_found: WeakKeyDictionary[Engine, dict[str, str | bool]] = WeakKeyDictionary()


@contextlib.contextmanager
def watching(session: Session) -> Iterator[None]:
    """Around the listing of legal moves, which tries each of them."""
    engine = session.engine
    if _registry.name_of(type(engine.rules)):
        yield
        return
    if _told.get(session, (None,))[0] is not engine:
        _told[session] = engine, set()
        for kind, text in _at_the_start(engine).items():
            _tell(session, kind, text)
    outside, dice = _outside(engine), random.getstate()
    yield
    # A user's bot may be drawing from random at this moment, on a thread of its own.
    drawn = random.getstate() != dice and not any(map(callable, session.bots.values()))
    _tell(session, "random", drawn and DICE.format("A move"))
    for name, value in _outside(engine).items():
        advice = f"A move changes {name}, even when the board only tries it. Keep {name} in the state."
        _tell(session, "outside", value != outside.get(name) and advice)


def _at_the_start(engine: Engine) -> dict[str, str | bool]:
    """The doubts that no move changes. They are kept, since each step of a lesson is a session of its own."""
    if engine not in _found:
        dice = random.getstate()
        with hushed(), contextlib.suppress(Exception):
            engine.rules.setup(engine.players)
        drawn = random.getstate() != dice
        _found[engine] = {"setup": drawn and DICE.format("setup"), "hook": _misspelt(engine.rules)}
    return _found[engine]


def _tell(session: Session, kind: str, text: str | bool) -> None:
    told = _told[session][1]
    if text and kind not in told:
        told.add(kind)
        session.notify(f"doubt {kind}", str(text), "error")


def _misspelt(rules: Rules) -> str:
    """Advice on a method that is named almost like a hook which the game lacks."""
    for name, method in inspect.getmembers(type(rules), inspect.isfunction):
        for hook in HOOKS if not is_built_in(method) and not name.startswith("_") else ():
            alike = sorted(name) == sorted(hook) or difflib.get_close_matches(
                name.lower(), [hook], cutoff=0.8
            )
            takes = method.__code__.co_argcount == getattr(Rules, hook).__code__.co_argcount
            if alike and takes and name not in HOOKS and not defines(rules, hook):
                return f"The game has a method {name}, but none called {hook}. Is that a slip?"
    return ""


def _outside(engine: Engine) -> dict[str, Any]:
    """The lists, dicts and sets of the class, and of the notebook, that the moves mention."""
    found = {}
    for method in (each.method for each in engine.moves.values() if not is_built_in(each.method)):
        for name in getattr(getattr(method, "__code__", None), "co_names", ()):
            own = inspect.getattr_static(engine.rules, name, None)
            for label, value in (f"self.{name}", own), (name, method.__globals__.get(name)):
                if isinstance(value, list | dict | set):
                    found[label] = frozen(value)
    return found
