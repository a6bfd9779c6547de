"""A step as the editor's fields have it, and back. What does not work yet is kept as it was typed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..core.engine import Moment
from ..core.moves import CHANCE, HOST
from ..core.shapes import plain
from ..core.signatures import WELL_FORMED
from . import questions
from .steps import Ask, Step, checked, moves_of, narration, text_of

Wording = dict[str, Any]
QUESTION = ("kind", "options", "right", "explain", "hint", "trial")


def wording_of(step: Step) -> Wording:
    """A step's fields. The text is empty where the game's own words stand in for the author's."""
    ask = step.ask or Ask("")
    options = ask.options if ask.kind == "choice" else ()
    return {
        "text": "" if step.text == _usual_text(step) else step.text,
        "chapter": step.chapter,
        "viewer": step.viewer,
        "highlight": list(step.highlight),
        "rule": step.rule,
        "kind": ask.kind,
        "options": list(options),
        "right": options.index(ask.right) if options else None,
        "explain": ask.explain,
        "hint": ask.hint,
        "trial": ask.trial and {part: ask.trial[part] for part in ("seat", "move", "args")},
        **(step.unfinished or {}),
    }


def reworded(steps: Sequence[Step], number: int, changes: Mapping[str, Any]) -> tuple[Step, str]:
    """A step with some fields changed, and what it still lacks, if anything."""
    step, old = steps[number], wording_of(steps[number])
    wording, lack = old | dict(changes), ""
    if wording["kind"] != old["kind"]:
        wording |= _turned(steps, number, old, wording["kind"]) | dict(changes)
    if wording["trial"]:
        wording["trial"] = _filled_in(step, wording["trial"])
    said = {name: wording[name] for name in ("viewer", "highlight", "rule")}
    unfinished = {}
    for name, what in ("text", "A caption"), ("chapter", "A chapter's title"):
        try:
            said[name] = text_of(wording[name], what)
        except ValueError as error:
            unfinished[name], lack = wording[name], str(error)
    step = checked(step._replace(**said, ask=None))
    try:
        asking = step._replace(ask=_ask(steps, number, wording))
        viewer = step.last_move.seat if wording["kind"] == "move" else step.viewer
        step = checked(asking._replace(text=step.text or _usual_text(asking), viewer=viewer))
    except ValueError as error:
        unfinished, lack = unfinished | {name: wording[name] for name in QUESTION}, lack or str(error)
    return step._replace(unfinished=unfinished or None), lack


def askable(steps: Sequence[Step], number: int) -> Moment | None:
    """The move that a step could ask for, if it adds a player's."""
    move = steps[number].last_move
    return move if move in moves_of(steps, number) and move.seat not in (HOST, CHANCE) else None


def _ask(steps: Sequence[Step], number: int, wording: Wording) -> Ask | None:
    step, kind, explain = steps[number], wording["kind"], wording["explain"]
    old = step.ask if step.ask and step.ask.kind == kind else None
    if kind == "choice":
        options, right = [option.strip() for option in wording["options"]], wording["right"]
        if sum(map(bool, options)) < 2:
            raise ValueError("Type at least two answers.")
        if right not in range(len(options)) or not options[right]:
            raise ValueError("Mark the right answer.")
        return questions.choice(filter(None, options), options[right], explain)
    if kind == "move" and not old:
        return questions.making(askable(steps, number), explain, wording["hint"])
    if kind == "legal" and not (old and wording["trial"] == wording_of(step)["trial"]):
        if blank := [name for name, value in wording["trial"]["args"].items() if value == ""]:
            raise ValueError(f"Fill in the move’s {blank[0].replace('_', ' ')}.")
        ask = questions.legality(step.table, step.moment, wording["trial"], explain, referee=True)
        if ask.refusal and ask.refusal.rule == WELL_FORMED.id:
            raise ValueError(ask.refusal.message)
        return ask
    if kind and not old:
        raise ValueError("That kind of question is written in Python.")
    hint = text_of(wording["hint"], "A hint")
    return old and old._replace(explain=text_of(explain, "An explanation"), hint=hint)


def _usual_text(step: Step) -> str:
    """A question that its author has not worded yet. Narration would tell the answer."""
    names, ask = step.table.names, step.ask
    if ask and ask.kind == "move":
        return f"What should {names[step.last_move.seat]} do here?"
    if not (ask and ask.trial):
        return ""
    seat, move = ask.trial["seat"], ask.trial["move"]
    return f"May {names.get(seat, 'the host')} {step.table.spelt_out(move, ask.trial['args'])}?"


def _turned(steps: Sequence[Step], number: int, old: Wording, kind: str) -> Wording:
    """What else changes when a step comes to ask for something else."""
    step, text = steps[number], old["text"]
    if kind == "choice":
        return {"options": ["", ""], "right": None}
    if kind == "legal":
        return {"trial": _next_move(steps, number)}
    if kind == "move" and text and not old["kind"] and _tells_the_move(step, text):
        return {"text": "", "explain": text}
    if old["kind"] == "move":  # Its viewer was not the author's own choice.
        return {"text": text or old["explain"], "viewer": None if step.table.in_play else step.viewer}
    return {}


def _tells_the_move(step: Step, caption: str) -> bool:
    """Whether a caption names the move or any part of it, and so belongs after the answer."""
    move = step.last_move
    parts = [step.table.names.get(value, value) for value in map(str, plain(move.args).values())]
    parts += [line.text for line in narration(step, [move])]
    named = any(re.search(rf"(?<!\w){re.escape(part)}(?!\w)", caption, re.IGNORECASE) for part in parts)
    return named or (not move.args and not caption.endswith("?"))


def _next_move(steps: Sequence[Step], number: int) -> Wording:
    """A move to start "legal or not?" from: the one that was played next, if any was."""
    step, engine = steps[number], steps[number].table.engine
    last = next(each for each in reversed(steps) if each.table is step.table)
    for made in last.moment.path(since=step.moment):
        if made.seat in engine.players:
            return {"seat": str(made.seat), "move": made.name, "args": plain(made.args)}
    seat = next((seat for seat in step.moment.waiting if seat in engine.players), engine.players[0])
    return {
        "seat": str(seat),
        "move": [*engine.needed(step.moment, seat), *players_moves(step)][0],
        "args": {},
    }


def players_moves(step: Step) -> list[str]:
    """The names of the moves that "legal or not?" can be about."""
    return [name for name, signature in step.table.engine.moves.items() if "by" not in signature.marks]


def _filled_in(step: Step, trial: Wording) -> Wording:
    """A move that has just been picked, with a first value for each argument that has few."""
    engine = step.table.engine
    if trial["args"] or trial["move"] not in engine.moves:
        return trial
    signature = engine.moves[trial["move"]]
    firsts = {
        name: engine.players[0] if shape.kind == "seat" else (shape.values or [""])[0]
        for name, shape in signature.shapes.items()
    }
    return trial | {"args": plain(firsts | dict(signature.defaults))}
