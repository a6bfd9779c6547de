"""A practice lesson's widget."""

from html import escape
from typing import Any

from ..classbook.homework import practised
from ..lessons.practice import Practice
from ..protocol import asked
from ..protocol.shown import PracticeState
from ..screens import homework
from .messenger import Messenger


class PracticeBoard(Messenger):
    """What its page shows, under a button that downloads the page. A saved notebook holds none of it."""

    def __init__(self, practice: Practice) -> None:
        self._practice, self._deck = practice, homework.deck_of(practice)
        super().__init__("practice")

    def _state(self, window: str | None) -> PracticeState:
        return {} if window is None else {"deck": self._deck, "notes": list(self._practice.notes)}

    def _handle(self, window: str, sent: object) -> Any:
        message: asked.ToPractice = asked.read(sent, asked.ToPractice)
        match message:
            case asked.Homework():
                return homework.download(self._practice)
            case asked.Practised(text):
                practised(self._practice, text.encode("utf-8", "replace"))
        return None

    def _still(self) -> str:
        return f"<p><b>{escape(self._practice.title)}</b>: run this cell to practise.</p>"

    def __repr__(self) -> str:
        return repr(self._practice)
