"""What is kept for good: the public names, and files that users have saved."""

import inspect
import json
import pkgutil
from pathlib import Path
from random import Random

import pytest

import crosswidgets as cw

from .examples import Nim

KEPT = Path(__file__).parent / "data/kept"
OUTSIDE_CW = [
    "lessons.check",
    "words.referee.judge_crossclue",
    "words.referee.judge_crosstalk",
    "words.lexicon.Dictionary",
    "words.roots.related",
    "words.sounds.sound_alike",
    "games.crosscurrent.beliefs.beliefs",
    "games.crosscheck.routes.way_home",
]


def call(name, function):
    """A name with its arguments: their order, their kinds and which of them have defaults."""
    parameters = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]
    return f"{name}{inspect.Signature(parameters)}".replace("Ellipsis", "...")


def members(name, thing, inherited=()):
    owners = (thing if inspect.isclass(thing) else type(thing)).__mro__
    names = {each for owner in owners if owner.__module__.startswith("crosswidgets") for each in vars(owner)}
    if not inspect.isclass(thing):
        names |= set(getattr(thing, "__dict__", ()))
    for member in sorted(names - set(inherited)):
        if not member.startswith("_"):
            value = getattr(thing, member)
            yield (
                call(f"{name}.{member}", value)
                if inspect.isroutine(value) and callable(value)
                else f"{name}.{member}"
            )


def surface():
    named = {f"cw.{name}": getattr(cw, name) for name in cw.__all__}
    named |= {f"cw.parts.{name}": getattr(cw.parts, name) for name in cw.parts.__all__}
    named |= {
        name: pkgutil.resolve_name("crosswidgets.{}:{}".format(*name.rsplit(".", 1))) for name in OUTSIDE_CW
    }
    for name, thing in named.items():
        if inspect.isclass(thing) and issubclass(thing, cw.Rules):
            yield f"{name}({', '.join(f'{option}=...' for option in thing._fields)})"
            yield from members(name, thing, () if thing is cw.Rules else dir(cw.Rules))
        elif inspect.isclass(thing):
            yield name if thing is cw.Game else call(name, thing)
            yield from () if name.startswith("cw.parts.") else members(name, thing)
        else:
            yield call(name, thing) if inspect.isfunction(thing) else name
    results, words = cw.simulate(Nim(), 2, games=2), cw.read_words(["cat", "dog"])
    returned = {
        "results": results,
        "estimate": results.mean("moves"),
        "comparison": cw.compare(Nim(), Nim(), 2, games=2),
        "standings": cw.tournament(Nim(), {"a": "random", "b": "random"}, 2, games=2),
        "report": cw.check_game(Nim(), 2, games=1),
        "words": words,
        "entry": next(iter(words)),
        "board": Nim().start(2).board(),
        "form": Nim().form(),
        "kit": Nim().kit(2),
        "world": cw.imagine(Nim().start(2).view(), Random(1)),
        "practice": cw.Lesson.from_words(words),
        "lesson.board()": cw.Lesson(Nim(), 2).board(),
    }
    for name, thing in returned.items():
        yield from members(name, thing)
    for kind, players in ((cw.CrossClues, 2), (cw.CrossTalk, 4), (cw.Crosscheck, 2), (cw.Crosscurrent, 5)):
        yield f"{kind.__name__} view: {' '.join(sorted(kind().start(players, seed=1).view()))}"


def test_the_public_surface_is_the_one_that_is_kept():
    assert list(surface()) == (KEPT / "api.txt").read_text(encoding="utf-8").splitlines()


SAVES = json.loads((KEPT / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SAVES)
def test_a_saved_game_opens_whole(name):
    game = cw.load(KEPT / name, rules=Nim if name.startswith("nim") else None)
    outcome = game.outcome and [game.outcome.reason, list(game.outcome.winners), game.outcome.scores]
    found = {"names": game.names, "bots": game.bots, "step": game.step, "waiting": list(game.waiting)}
    assert {**found, "outcome": outcome} == SAVES[name]
    if not outcome:
        seat = game.waiting[0]
        move = game.suggest(seat)
        game.play(seat, move.name, **move.args)
        assert game.step > SAVES[name]["step"]


@pytest.mark.parametrize("path", sorted(KEPT.glob("lesson-*.json")), ids=lambda path: path.name)
def test_a_saved_lesson_opens_whole(path, tmp_path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    lesson = cw.Lesson.load(path)
    assert (lesson.title, lesson.steps) == (stored["title"], len(stored["steps"]) - 1)
    for lesson.step, step in enumerate(stored["steps"]):
        assert (lesson.question and lesson.question.text) == (step["text"] if "question" in step else None)
    lesson.save(tmp_path / "again.json")
    again = json.loads((tmp_path / "again.json").read_text(encoding="utf-8"))
    assert [step.get("text") for step in again["steps"]] == [step.get("text") for step in stored["steps"]]
