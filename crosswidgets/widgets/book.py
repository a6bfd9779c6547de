"""A class book's widget: its report, and under it the form of a game on the misses."""

from html import escape
from typing import Any

import ipywidgets

from .. import _registry
from ..classbook.store import Store
from ..play import scheduler
from ..protocol import asked
from ..protocol.shown import BoardState, Choice
from ..screens import book, messages, misses
from .form import Form
from .messenger import Messenger

LAG = 2.0
"""Seconds by which the report may trail a game in play, so that it is not counted after every move."""


class BookBoard(Messenger):
    """The report. None of it is in a trait, so none of it is in a saved notebook."""

    def __init__(self, store: Store) -> None:
        self._store, self._upload, self._due = store, messages.Upload(), False
        super().__init__("book")
        self.box = ipywidgets.VBox([self])
        store.watchers.add(self)

    def book_changed(self) -> None:
        """Something has been recorded."""
        if self._roll.windows and not self._due:
            self._due = True
            scheduler.later(LAG, lambda: scheduler.aside(self._catch_up))

    def _catch_up(self) -> None:
        self._due = False
        self._update()

    def _state(self, window: str | None) -> BoardState:
        if window is None:
            return {}
        games = {name: _registry.game(name) for name in _registry.GAMES}
        play = [Choice(value=name, label=cls.title) for name, cls in games.items() if misses.word_option(cls)]
        return {"book": book.state(self._store, play) if self._store.path.exists() else None}

    def _handle(self, window: str, sent: object) -> Any:
        message: asked.ToBook | asked.Piece | asked.Misses = asked.read(
            sent, asked.ToBook | asked.Piece | asked.Misses
        )
        match message:
            case asked.Piece():
                self._upload.add(message)
            case asked.Misses(how, game):
                form = Form(_registry.game(game)(), self._store, how)
                # A form whose game has begun stays, so that a second press takes no board away.
                begun = [old for old in self.box.children[1:] if old.game]
                for old in {*self.box.children[1:]} - {*begun}:
                    old.close()
                self.box.children = [self, form, *begun]
            case _:
                return book.handle(self._store, message, self._upload.take)
        return None

    def __repr__(self) -> str:
        return f"<Report of {self._store.name!r}>"


def report_of(store: Store) -> dict[str, Any]:
    """The output for a cell that ends in a class book."""
    still = f"<p>The class book of {escape(store.name)}. Run this cell to see its report.</p>"
    return {**BookBoard(store).box._repr_mimebundle_(), "text/html": still}
