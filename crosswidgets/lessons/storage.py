"""The lesson format: steps as JSON, and back. docs/lessons.md describes it."""

import contextlib
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict

import msgspec

from ..core.engine import Moment
from ..core.players import saved_name
from ..core.rules import Rules
from ..core.shapes import plain
from ..play import saves
from ..play.files import place_of, read_json, write_for_user
from . import questions
from .steps import Ask, Refusal, Step, Table, checked, moves_of, text_of

VERSION = 2
OwnRules = Rules | type[Rules] | None


class Trial(TypedDict):
    """The move that "legal or not?" is about."""

    seat: str
    move: str
    args: dict[str, Any]


class Unfinished(TypedDict, total=False):
    """The editor's fields that may hold what does not work yet."""

    text: str
    chapter: str
    kind: str
    options: list[str]
    right: int | None
    explain: str
    hint: str
    trial: Trial | None


def to_data(title: str, steps: Sequence[Step], edited: bool = False) -> dict[str, Any]:
    """A lesson as JSON, with every result of chance and every verdict of the referee."""
    return {
        "format": "crosswidgets lesson",
        "version": VERSION,
        "warning": "This file gives away every answer, and every secret of its games.",
        "title": title,
        **({"edited": True} if edited else {}),
        "steps": [_step_to_data(steps, number) for number in range(len(steps))],
    }


def _step_to_data(steps: Sequence[Step], number: int) -> dict[str, Any]:
    step = steps[number]
    new_table = number == 0 or steps[number - 1].table is not step.table
    data = {
        "chapter": step.chapter,
        "table": _table_to_data(step.table) if new_table else None,
        "moves": [_move_to_data(moment) for moment in moves_of(steps, number)],
        "text": step.text,
        "viewer": step.viewer,
        "highlight": list(step.highlight),
        "rule": step.rule,
        "question": step.ask and _ask_to_data(step.ask),
        "unfinished": step.unfinished,
    }
    return {key: value for key, value in data.items() if value}


def _table_to_data(table: Table) -> dict[str, Any]:
    return {
        **saves.rules_to_data(table.rules),
        "players": list(table.engine.players),
        "names": table.names,
        "position": table.position,
        **saves.verdicts_to_data(table.start),
        "seed": str(table.engine.seed),
        **({"in_play": True} if table.in_play else {}),
    }


def _move_to_data(moment: Moment) -> dict[str, Any]:
    return saves.move_to_data(moment) | ({"overruled": True} if moment.overruled else {})


def _ask_to_data(ask: Ask) -> dict[str, Any]:
    own: dict[str, dict[str, Any]] = {
        "choice": {"options": list(ask.options), "right": ask.right},
        "legal": {
            "trial": ask.trial,
            "referee": plain(ask.refusal) if ask.refusal and ask.refusal.by_referee else None,
        },
        "move": {"hint": ask.hint} | ({"also": [*map(saves.move_to_data, ask.also)]} if ask.also else {}),
    }
    return {"kind": ask.kind, "explain": ask.explain, **own[ask.kind]}


def from_data(data: Mapping[str, Any], rules: OwnRules) -> tuple[str, list[Step]]:
    """The title and the steps. The moves are played again, without the referee."""
    if not isinstance(data.get("steps"), list) or not data["steps"]:
        raise ValueError("The lesson is damaged: it has no list of steps.")
    steps: list[Step] = []
    for number, entry in enumerate(data["steps"]):
        try:
            steps.append(_step_from_data(entry, steps[-1] if steps else None, rules, data["version"]))
        except saves.NeedsRules:
            raise
        except KeyError as error:
            raise ValueError(f"The lesson is damaged: step {number} has no {error}.") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise ValueError(
                f"Step {number} of the lesson is damaged, or from other rules. {error}"
            ) from None
    return text_of(data.get("title"), "A lesson's title"), steps


def _step_from_data(data: Mapping[str, Any], last: Step | None, rules: OwnRules, version: int) -> Step:
    if last is None or "table" in data:
        table = _table_from_data(data["table"], rules, version)
        if last:
            check_same_game(last.table, table)
        moment = table.start
    else:
        table, moment = last.table, last.moment
    since = moment
    for move in data.get("moves", ()):
        with saves.as_judged(move, table.rules, version):
            moment = table.move(moment, move["seat"], move["move"], move["args"], referee=False)
        moment.overruled = bool(move.get("overruled"))
    return worded(Step(table, moment), data, moment.path(since), version)


def worded(step: Step, data: Mapping[str, Any], moves: Sequence[Moment], version: int = VERSION) -> Step:
    """A step that adds some `moves`, with what its data says and asks."""
    said = {key: data[key] for key in ("text", "chapter", "viewer", "highlight", "rule") if key in data}
    step = step._replace(**said, unfinished=msgspec.convert(data.get("unfinished"), Unfinished | None))
    ask = data.get("question") and _ask_from_data(data["question"], step, moves, version)
    return checked(step._replace(ask=ask or None))


def _table_from_data(data: Mapping[str, Any], own: OwnRules, version: int) -> Table:
    rules, players = saves.rules_from_data(data, own), data["players"]
    players = list(map(saved_name, players)) if isinstance(players, list) else players
    with saves.as_judged(data, rules, version):
        table = Table(rules, players, data["position"], data["seed"])
    table.names = {seat: saved_name(data["names"][seat]).strip() for seat in table.engine.players}
    table.in_play = bool(data.get("in_play"))
    return table


def _ask_from_data(data: Mapping[str, Any], step: Step, moves: Sequence[Moment], version: int) -> Ask:
    kind, explain = data["kind"], data.get("explain", "")
    if kind == "choice":
        return questions.choice(data["options"], data["right"], explain)
    if kind == "move":
        asked = step.last_move if step.last_move in moves else None
        step = step._replace(ask=questions.making(asked, explain, data["hint"]))
        for other in data.get("also", ()):
            with saves.as_judged(other, step.table.rules, version):
                step = questions.also_right(step, other["move"], other["args"], referee=False)
        assert step.ask
        return step.ask
    if kind != "legal":
        raise ValueError(f"There is no kind of question called {kind!r:.50}.")
    with saves.as_judged(data["trial"], step.table.rules, version):
        ask = questions.legality(step.table, step.moment, data["trial"], explain, referee=False)
    if ask.refusal or not (verdict := data["referee"]):
        return ask
    texts = (text_of(verdict[key], "A verdict") for key in ("message", "detail", "rule"))
    message, detail, rule = texts
    refusal = Refusal(message, detail, rule, True, bool(verdict["doubtful"]))
    return questions.with_verdict(ask.trial or {}, explain, refusal)


def write(path: str | Path, file: bytes, own: Callable[[bytes], bool]) -> None:
    """Write over a file that is the lesson's `own`. Any other is kept, with a warning."""
    if not _is_edited(file) and _is_edited(path):
        other = place_of(path).with_stem(f"{place_of(path).stem}-unedited")
        told = (
            f"{Path(path).name} has edits that this lesson lacks, so it stays. This one is in {other.name}."
        )
        warnings.warn(told, stacklevel=3)
        path = other
    write_for_user(path, file, replaces=own, stacklevel=4)


def _is_edited(source: str | Path | bytes) -> bool:
    with contextlib.suppress(ValueError):
        return bool(read_json(source, "lesson", VERSION).get("edited"))
    return False


def check_same_game(first: Table, other: Table) -> None:
    """One widget carries one game's board."""
    if first.rules.front_end.name != other.rules.front_end.name:
        raise ValueError(f"A lesson keeps to one game, and this is about {first.rules.title}. Start another.")
