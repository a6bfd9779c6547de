"""The save format: a game as JSON, and back. docs/save-format.md describes it."""

import json
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from .. import _registry
from ..core.bots import bots_by_seat
from ..core.engine import Engine, Moment
from ..core.moves import CHANCE, IllegalMove, listed
from ..core.options import without_paths
from ..core.players import saved_name, seat_ids
from ..core.rules import Rules, bots_of, fields_of, values_of
from ..core.shapes import plain
from ..core.verdicts import Precedent, following
from . import records
from .files import LARGEST, as_bytes, place_of, read_json
from .session import Session, Step, chance_mode

VERSION = 2
WARNING = "This file gives away every secret of the game."


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Name a game and its options. A class written by a user is named, never stored."""
    return {"game": name_of(rules), "custom": not _registry.name_of(type(rules)), "options": values_of(rules)}


def name_of(rules: Rules) -> str:
    """What a save calls a game."""
    return _registry.name_of(type(rules)) or type(rules).__name__


def rules_from_data(data: Mapping[str, Any], rules: Rules | type[Rules] | None) -> Rules:
    """The rules that `rules_to_data` described. `rules` is a user's own class, or an instance of it."""
    if rules is None:
        if data["custom"]:
            name = data["game"]
            raise NeedsRules(
                f"This is a game of {name}. Run the cell that defines it, then add rules={name}."
            )
        built_in: type[Rules] = _registry.game(data["game"])
        return built_in(**without_paths(fields_of(built_in), data["options"]))
    cls = rules if isinstance(rules, type) else type(rules)
    if not issubclass(cls, Rules):
        raise NeedsRules("rules= takes a game's class, such as rules=Nim.")
    if cls.front_end.name != data["game"] and not data["custom"]:
        other = _registry.game(data["game"]).title
        raise NeedsRules(f"This is a game of {other}, not of {cls.title}. Open it with {other}.")
    # An edited class may have lost an option since; its moves show whether the game still fits.
    options = {name: value for name, value in data["options"].items() if name in fields_of(cls)}
    without_paths(fields_of(cls), options)
    return cls(**options) if isinstance(rules, type) else rules.with_options(**options)


class NeedsRules(ValueError):
    """The file is sound, but needs other rules than it was given."""


def to_data(session: Session) -> dict[str, Any]:
    """Everything needed to play the game again, as JSON."""
    with session.lock:
        moves: list[dict[str, Any]] = []
        for number, step in enumerate(session.steps):
            made, *drawn = session.moments(number)
            if number:
                extras = {
                    "overruled": made.overruled,
                    "bot": step.by_bot,
                    "why": step.why,
                    "together": step.together,
                }
                moves.append(move_to_data(made) | {key: value for key, value in extras.items() if value})
                if step.time_left is not None:
                    moves[-1]["time_left"] = round(step.time_left, 2)
            moves += [move_to_data(draw) | {"automatic": True} for draw in drawn]
        left = session.clock.left
        return {
            "format": "crosswidgets game",
            "version": VERSION,
            "warning": WARNING,
            **rules_to_data(session.engine.rules),
            "players": list(session.engine.players),
            "names": session.names,
            "bots": {seat: bot if isinstance(bot, str) else None for seat, bot in session.bots.items()},
            "position": session.position,
            **verdicts_to_data(session.steps[0].moment.path()[0]),
            # As text: JavaScript and spreadsheets would round a 128-bit number.
            "seed": str(session.engine.seed),
            "chance": session.chance,
            "time_left": left and round(left, 2),
            "moves": moves,
            "record": records.to_data(session),
        }


class _Proof(NamedTuple):
    """How far a game's last file was played again, so that the next need only add its new moves."""

    of: Engine
    engine: Engine
    moves: list[Any]
    steps: list[Step]


_proofs: WeakKeyDictionary[Session, _Proof] = WeakKeyDictionary()


def to_file(session: Session) -> tuple[dict[str, Any], bytes]:
    """A game's save, as data and as a file. One that would not open again raises a ValueError instead."""
    with session.lock:
        data, rules = to_data(session), session.engine.rules
        try:
            file = as_bytes(json.dumps(data, ensure_ascii=False) + "\n")
            if len(file) > LARGEST:
                raise ValueError(f"it is over {LARGEST // 1_000_000} MB.")
            read, proof = json.loads(file), _proofs.pop(session, None)
            if not (
                proof and proof.of is session.engine and proof.moves == read["moves"][: len(proof.moves)]
            ):
                proof = _Proof(session.engine, *_begin(read, rules_from_data(read, rules)))
            _play(proof.engine, proof.steps, read, len(proof.moves))
        except Exception as error:  # Any game's code may be given anything here.
            raise ValueError(f"The save would not open again, so it is not written: {error}") from None
        _proofs[session] = proof._replace(moves=read["moves"])
        return data, file


def move_to_data(moment: Moment) -> dict[str, Any]:
    """One move as JSON."""
    return {"seat": moment.seat, "move": moment.name, "args": plain(moment.args)} | verdicts_to_data(moment)


def verdicts_to_data(moment: Moment) -> dict[str, Any]:
    """How a move or a position was judged, if anything was."""
    return {"verdicts": plain(moment.verdicts)} if moment.verdicts else {}


def as_judged(data: Mapping[str, Any], rules: Rules, version: int) -> AbstractContextManager[None]:
    """While a saved move or position is made again, have it judged as it was then."""
    if version == 1:
        return following(Precedent(judges=_registry.judges_of_version_1(rules.front_end.name)))
    verdicts = data.get("verdicts", {})
    if not isinstance(verdicts, dict) or not all(isinstance(each, list) for each in verdicts.values()):
        raise ValueError("verdicts must be lists, by name.")
    return following(Precedent(verdicts))


def read_save(source: str | Path | bytes) -> dict[str, Any]:
    """A save's data, and when its file was last written."""
    data = read_json(source, "game", VERSION)
    return data | {"modified": None if isinstance(source, bytes) else place_of(source).stat().st_mtime}


def from_data(data: Mapping[str, Any], rules: Rules | type[Rules] | None = None) -> Session:
    """Play a save's moves again, without the referee. A game with a clock or bots comes back paused."""
    try:
        return _rebuild(data, rules_from_data(data, rules))
    except NeedsRules:
        raise
    except KeyError as error:
        raise ValueError(f"The save is damaged: {error} is missing.") from None
    except Exception as error:  # Any game's code may be given anything here.
        raise ValueError(f"The save is damaged, or from other rules: {error}") from None


def _begin(data: Mapping[str, Any], rules: Rules) -> tuple[Engine, list[Any], list[Step]]:
    if not isinstance(data["players"], list) or not isinstance(data["moves"], list):
        raise ValueError("its players and its moves must be lists.")
    engine = Engine(rules, seat_ids(rules, map(saved_name, data["players"])), _seed(data["seed"]))
    with as_judged(data, rules, data["version"]):
        return engine, [], [Step(engine.begin(data["position"]))]


def _play(engine: Engine, steps: list[Step], data: Mapping[str, Any], done: int = 0) -> None:
    for number, move in enumerate(data["moves"][done:], done + 1):
        try:
            with as_judged(move, engine.rules, data["version"]):
                moment = engine.step(
                    steps[-1].moment, move["seat"], move["move"], move["args"], referee=False
                )
        except IllegalMove as refusal:
            raise ValueError(f"move {number} is refused. {refusal}") from None
        moment.overruled, moment.automatic = bool(move.get("overruled")), bool(move.get("automatic"))
        if moment.automatic and moment.seat != CHANCE:
            raise ValueError(f"move {number} is marked automatic, but is not chance's.")
        if moment.automatic:
            steps[-1] = steps[-1]._replace(moment=moment)
        else:
            why, marks = str(move.get("why", "")), (bool(move.get("bot")), bool(move.get("together")))
            steps.append(Step(moment, _seconds(move.get("time_left")), why, *marks))


def _rebuild(data: Mapping[str, Any], rules: Rules) -> Session:
    engine, _, steps = _begin(data, rules)
    _play(engine, steps, data)
    if chance_mode(data["chance"]) == "auto":
        steps[-1] = steps[-1]._replace(moment=engine.settle(steps[-1].moment))
    names = {seat: saved_name(data["names"][seat]).strip() for seat in engine.players}
    bots = bots_by_seat(
        engine.players, {seat: bot for seat, bot in data["bots"].items() if bot in bots_of(rules)}
    )
    session = Session(
        engine, steps, data["chance"], data["position"], names, bots, left=_seconds(data["time_left"])
    )
    records.restore(session, data)
    if lost := [names[seat] for seat in data["bots"] if seat not in bots]:
        text = f"A save holds no code, so {listed(lost)} came back without a bot. Choose one under Host."
        session.notify("lost bots", text)
    return session


def _seed(seed: object) -> int | str:
    if type(seed) not in (int, str):
        raise ValueError("the seed must be a whole number or a text.")
    text = str(seed)
    return int(text) if text.removeprefix("-").isdecimal() and str(int(text)) == text else text


def _seconds(value: object) -> float | None:
    if value is not None and not (isinstance(value, int | float) and 0 <= value < 1e9):
        raise ValueError("the time left must be a number of seconds.")
    return value
