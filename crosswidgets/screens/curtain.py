"""Which moves need the curtain, and who has seen what when moves are taken back."""

from typing import Any
from weakref import WeakKeyDictionary

from ..core.engine import Engine, Moment
from ..core.moves import IllegalMove, Prompt, listed
from ..core.states import frozen
from ..play.session import Session
from .tickets import tickets

EVERYTHING = "<everything>"
MOST_CHOICES = 100

_looks: WeakKeyDictionary[Session, dict[str | None, tuple[Engine, Moment]]] = WeakKeyDictionary()
_warned: WeakKeyDictionary[Session, str] = WeakKeyDictionary()


def in_the_open(engine: Engine, moment: Moment, seat: str, prompt: Prompt) -> bool:
    """Whether a seat can make a move on the shared screen without giving anything away."""
    signature = engine.moves[prompt.move]
    if "curtain" in signature.marks:
        return not signature.marks["curtain"]
    if signature.public and not signature.shapes:
        return True
    if _private(engine, moment, seat):
        return False
    if signature.public:
        return True
    if prompt.inputs or len(prompt.choices) > MOST_CHOICES:
        return False
    # As in Nim: if each choice leaves a different public view, everyone will know it anyway.
    try:
        afters = [engine.step(moment, seat, prompt.move, choice, referee=False) for choice in prompt.choices]
    except IllegalMove:
        return False
    seen = {repr((frozen(engine.rules.view(after.state, None)), after.outcome)) for after in afters}
    return len(seen) == len(afters)


def has_secrets(session: Session) -> bool:
    """Whether any seat now knows, or is asked, something that the others must not see."""
    engine, now = session.engine, session.now
    return any(_private(engine, now, seat) for seat in engine.players) or any(
        not in_the_open(engine, now, seat, ticket.prompt)
        for seat in engine.players
        for ticket in tickets(session, seat)
    )


def _private(engine: Engine, moment: Moment, seat: str) -> dict[str, Any]:
    """The entries of a seat's view that the public does not have."""
    public, own = (frozen(vars(engine.view(moment, viewer))) for viewer in (None, seat))
    return {key: value for key, value in own.items() if key not in public or public[key] != value}


def note_look(session: Session, viewer: str | None) -> None:
    """Remember that a seat, the public (None) or EVERYTHING has been shown the game as it stands."""
    _looks.setdefault(session, {})[viewer] = session.engine, session.now


def warn_of_looks(session: Session) -> None:
    """After an undo, say once who still knows something from the moves that were taken back."""
    if not session.undone:
        session.notify("seen", None)
    elif _warned.get(session) != session.epoch:
        _warned[session] = session.epoch
        undone = {id(step.moment) for step in session.undone}
        told = []
        for viewer, (engine, moment) in _looks.get(session, {}).items():
            if (
                engine is session.engine
                and id(moment) in undone
                and (what := _learnt(session, viewer, moment))
            ):
                told.append(f"{session.names.get(viewer or '', 'Everyone')} has seen {what}.")
        if told:
            session.notify("seen", f"Undo cannot make anyone forget. {' '.join(dict.fromkeys(told))}", "seen")


def _learnt(session: Session, viewer: str | None, moment: Moment) -> str:
    engine = session.engine
    if viewer == EVERYTHING:
        return "every secret"
    if viewer is None:
        if moment.outcome and any(_private(engine, session.now, seat) for seat in engine.players):
            return "the secrets that the end of the game shows"
        shown = [what for past in moment.path(since=session.now) for what in engine.revealed(past)]
        return listed(dict.fromkeys(shown)) if shown else ""
    now = frozen(vars(engine.view(session.now, viewer)))
    news = any(now.get(key) != value for key, value in _private(engine, moment, viewer).items())
    return "a secret from a later move" if news else ""
