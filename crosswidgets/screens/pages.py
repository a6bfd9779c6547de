"""A lesson or a finished game as one web page that needs no server and no kernel."""

import json
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path

from ..core.moves import HOST
from ..lessons import Lesson
from ..lessons.questions import Attempt
from ..lessons.script import lock_of, steps_of
from ..lessons.steps import Step
from ..lessons.typed import for_a_page
from ..play.files import write_for_user
from ..play.game import Game, session_of
from ..protocol.shown import Book, Leaf, Slide, Wanted
from . import slides
from .bundles import bundle

PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<style>body {{ margin: 0 }}
{style}</style>
</head>
<body>
<main id="cw-page"><noscript>This page needs JavaScript to draw its board.</noscript></main>
<script type="application/json" id="cw-lesson">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""
OFFLINE = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"


def lesson_page(lesson: Lesson, path: str | Path | None) -> str:
    """What `Lesson.to_html` does."""
    with lock_of(lesson):
        return _page(lesson, [_leaf(steps_of(lesson), n) for n in range(len(steps_of(lesson)))], path)


def replay_page(game: Game, path: str | Path | None) -> str:
    """What `Game.to_html` does. The reader chooses whether to see the secrets along the way."""
    with session_of(game).lock:
        if not game.outcome:
            raise ValueError("A replay page shows every secret, so it waits until the game is over.")
        lesson = Lesson.from_game(game, f"A game of {game.rules.title}")
    revealed = [step._replace(viewer=HOST) for step in steps_of(lesson)]
    leaves = [_leaf(steps_of(lesson), n) | {"secrets": _slide(revealed, n)} for n in range(len(revealed))]
    return _page(lesson, leaves, path)


def _slide(steps: Sequence[Step], number: int, solved: bool = False) -> Slide:
    # With a fixed epoch, the same lesson always makes the same page.
    game = steps[number].table.game(slides.moment_shown(steps[number], solved), epoch=f"page{number}")
    return slides.slide(steps, number, [Attempt(None, False)] if solved else [], game)


def _leaf(steps: Sequence[Step], number: int) -> Leaf:
    """A step as it opens and, if it asks something, as it stands once answered."""
    step, leaf = steps[number], Leaf(first=_slide(steps, number))
    if step.ask:
        leaf["solved"] = _slide(steps, number, solved=True)
        if step.ask.kind == "move":
            leaf["move"] = Wanted(name=step.last_move.name, hint=step.ask.hint, **for_a_page(step))  # type: ignore[typeddict-item]
    return leaf


def _page(lesson: Lesson, leaves: list[Leaf], path: str | Path | None) -> str:
    name = f"page-{steps_of(lesson)[0].table.rules.front_end.name}"
    data = json.dumps(Book(outline=slides.outline(lesson), leaves=leaves), separators=(",", ":"))
    page = PAGE.format(
        policy=OFFLINE,
        title=escape(lesson.title),
        style=bundle(f"{name}.css"),
        # With no "<" in the data, nothing that a user wrote can end the element or open another.
        data=data.replace("<", "\\u003c"),
        script=re.sub(r"<(?=/script|!--)", r"\\x3c", bundle(f"{name}.js"), flags=re.IGNORECASE),
    )
    if path is not None:
        write_for_user(path, page)
    return page
