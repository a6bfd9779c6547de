"""A lesson or a finished game as one web page that needs no server and no kernel."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any

import msgspec

from ..core.moves import HOST
from ..lessons import Lesson
from ..lessons.questions import Attempt
from ..lessons.script import lock_of, steps_of
from ..lessons.steps import Step
from ..lessons.typed import for_a_page
from ..play.files import Brief, write_for_user
from ..play.game import Game, session_of
from ..play.session import Step as GameStep
from ..protocol.shown import Book, Leaf, Slide, Wanted
from . import changes, slides
from .bundles import bundle, loading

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
<main id="cw-page">{unscripted}</main>
<script type="application/json" id="cw-lesson">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""
OFFLINE = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"


class Page(Brief, str):
    """A page's text."""


def lesson_page(lesson: Lesson, path: str | Path | None) -> str:
    """What `Lesson.to_html` does."""
    with lock_of(lesson):
        return _page(lesson, _leaves(steps_of(lesson)), path)


def replay_page(game: Game, path: str | Path | None) -> str:
    """What `Game.to_html` does. The reader chooses whether to see the secrets along the way."""
    with session_of(game).lock:
        if not game.outcome:
            raise ValueError("A replay page shows every secret, so it waits until the game is over.")
        lesson = Lesson.from_game(game, f"A game of {game.rules.title}")
    revealed = _leaves([step._replace(viewer=HOST) for step in steps_of(lesson)])
    pairs = zip(_leaves(steps_of(lesson)), revealed, strict=True)
    return _page(lesson, (leaf | {"secrets": other["first"]} for leaf, other in pairs), path)


def _leaves(steps: Sequence[Step]) -> Iterator[Leaf]:
    """Each step as it opens and, if it asks something, as it stands once answered."""
    walked: list[GameStep] = []
    convert = changes.Converter()

    def slide(number: int, solved: bool) -> Slide:
        moment = slides.moment_shown(steps[number], solved)
        # With a fixed epoch, the same lesson always makes the same page.
        game = steps[number].table.game(moment, f"page{number}", walked)
        return slides.slide(steps, number, [Attempt(None, False)] if solved else [], game, convert=convert)

    for number, step in enumerate(steps):
        leaf = Leaf(first=slide(number, False))
        if step.ask:
            leaf["solved"] = slide(number, True)
            if step.ask.kind == "move":
                leaf["moves"] = [
                    Wanted(name=right.last_move.name, hint=step.ask.hint, **for_a_page(right))  # type: ignore[typeddict-item]
                    for right in step.right_moves
                ]
        yield leaf


def _book(lesson: Lesson, leaves: Iterable[Leaf]) -> bytes:
    """A page's data. Each step becomes text at once, so that the steps do not pile up in memory."""
    folded = []
    last: dict[str, Any] = {}
    for leaf in leaves:
        # A step that asks nothing carries the last answer on, so that the next has something to differ from.
        whole = {**last, **leaf, "parts": list(leaf)}
        folded.append(msgspec.Raw(json.dumps(changes.change(last, whole), separators=(",", ":"))))
        last = whole
    questions = slides.score(lesson)["asked"]
    return msgspec.json.encode(Book(outline=slides.outline(lesson), leaves=folded, questions=questions))


def _page(lesson: Lesson, leaves: Iterable[Leaf], path: str | Path | None) -> str:
    name = f"page-{steps_of(lesson)[0].table.rules.front_end.name}"
    return web_page(name, lesson.title, _book(lesson, leaves), path, loading())


def web_page(
    name: str, title: str, data: bytes, path: str | Path | None, unscripted: str, notes: Sequence[str] = ()
) -> str:
    """A bundle with its JSON, written to any `path`. The `unscripted` HTML shows until the script runs."""
    page = Page(
        PAGE.format(
            policy=OFFLINE,
            unscripted=unscripted,
            title=escape(title),
            style=bundle(f"{name}.css"),
            # With no "<" in the data, nothing that a user wrote can end the element or open another.
            data=data.decode().replace("<", "\\u003c"),
            script=re.sub(r"<(?=/script|!--)", r"\\x3c", bundle(f"{name}.js"), flags=re.IGNORECASE),
        )
    )
    if path is not None:
        write_for_user(path, page)
    where = '. To keep it, use to_html("name.html").' if path is None else f" is in {path}."
    page.summary = "\n".join([f"A web page of {len(page) / 1000:,.0f} kB{where}", *notes])
    return page
