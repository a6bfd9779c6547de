"""Write a game as the Python that plays it."""

from .. import _registry
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, HOST
from ..core.rules import Rules, values_of
from ..core.shapes import plain
from .session import Session

SEATS = {HOST: "cw.HOST", CHANCE: "cw.CHANCE"}


def call(moment: Moment, masked: bool = False) -> str:
    """The call that makes one move, with `...` for its arguments if they are `masked`."""
    parts = [SEATS.get(moment.seat) or repr(moment.seat), repr(moment.name)]
    parts += [f"{name}={'...' if masked else repr(plain(value))}" for name, value in moment.args.items()]
    return f"game.play({', '.join(parts)}{', overrule=True' if moment.overruled else ''})"


def construction(rules: Rules) -> str:
    """The call that makes these rules."""
    prefix = "cw." if _registry.name_of(type(rules)) else ""
    options = ", ".join(f"{name}={value!r}" for name, value in values_of(rules, changed=True).items())
    return f"{prefix}{type(rules).__name__}({options})"


def to_python(session: Session) -> str:
    """What `Game.to_python` does."""
    with session.lock:
        moments = session.now.path()[1:]
        # Where the seed alone would not give the same draws again, each one is written out.
        seeded = session.chance == "auto" and all(
            _from_seed(session.engine, m) for m in moments if m.seat == CHANCE
        )
        settings = [repr(list(session.engine.players)), f"seed={session.engine.seed!r}"]
        settings += [] if seeded else ["chance='manual'"]
        settings += [f"position={session.position!r}"] if session.position else []
        lines = [
            "# This cell gives away every secret of the game.",
            "import crosswidgets as cw",
            "",
            f"rules = {construction(session.engine.rules)}",
            f"game = rules.start({', '.join(settings)})",
            *(call(moment) for moment in moments if not (seeded and moment.automatic)),
            *(["game.chance = 'auto'"] if session.chance == "auto" and not seeded else []),
            *(f"game.rename({seat!r}, {name!r})" for seat, name in _renamings(session.names)),
        ]
        if bots := {seat: bot for seat, bot in session.bots.items() if isinstance(bot, str)}:
            lines += ["game.pause()", *(f"game.set_bot({seat!r}, {bot!r})" for seat, bot in bots.items())]
        return "\n".join([*lines, "game", ""])


def _renamings(names: dict[str, str]) -> list[tuple[str, str]]:
    """A name that another seat started with has to be given up first."""
    changed = [(seat, name) for seat, name in names.items() if name != seat]
    wanted = {name.casefold(): seat for seat, name in changed}
    in_the_way = [seat for seat, _ in changed if wanted.get(seat.casefold(), seat) != seat]
    return [(seat, f"(renaming {number})") for number, seat in enumerate(in_the_way, 1)] + changed


def _from_seed(engine: Engine, moment: Moment) -> bool:
    if not moment.automatic or moment.before is None:
        return False
    drawn = engine.draw(moment.before)
    return drawn.name == moment.name and plain(engine.moves[drawn.name].read(drawn.args)) == plain(
        moment.args
    )
