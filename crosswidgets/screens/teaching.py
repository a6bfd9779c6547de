"""Lessons that no cell has made: one from a board's game, and the edited ones that the form lists."""

import json

from ..core.rules import Rules
from ..lessons import Lesson, keeping
from ..lessons.script import versions_of
from ..play import shelf
from ..play.files import as_bytes
from ..play.game import Game, session_of
from ..play.saves import name_of
from ..protocol.shown import SavedLesson


def lesson_of(game: Game) -> Lesson:
    """A game as a lesson, with any edits that have been made to that before."""
    lesson = Lesson.from_game(game)
    versions_of(lesson, keeping.Home(cell=f"game {session_of(game).register.id}"))
    return lesson


def listed(rules: Rules) -> list[SavedLesson]:
    """The edited lessons about a game, the latest first."""
    edited = [kept for kept in keeping.every(name_of(rules)) if kept.is_edited]
    return [
        SavedLesson(
            file=kept.path.name,
            title=kept.lesson["title"],
            steps=len(kept.lesson["steps"]) - 1,
            when=kept.record.when,
        )
        for kept in sorted(edited, key=lambda kept: -kept.record.when)
    ]


def reopened(rules: Rules, file: str) -> Lesson:
    """One of those, to go on with."""
    kept = _named(rules, file)
    lesson = Lesson.load(as_bytes(json.dumps(kept.record.base)), type(rules))
    versions_of(lesson, kept.record.home).take_up(kept)
    return lesson


def delete(rules: Rules, file: str) -> None:
    """Delete one of them for good."""
    shelf.delete(_named(rules, file).path)


def _named(rules: Rules, file: str) -> keeping.Kept:
    for kept in keeping.every(name_of(rules)):
        if kept.path.name == file:
            return kept
    raise ValueError("That lesson is no longer among the saved ones.")
