"""The set-up form, which turns into the board of the game that it starts."""

from html import escape
from typing import Any
from weakref import WeakValueDictionary

from ..core.game import Game
from ..core.rules import Rules
from ..screens.messages import Message
from ..screens.setup import SetupScreen
from .board import Board

_forms: WeakValueDictionary[int, "Form"] = WeakValueDictionary()
_started: list[Game] = []


class Form(Board):
    """Players, options, words and the rule sheet. `game` is None until the form has started one."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._setup = SetupScreen(rules)
        self._setting_up = True
        super().__init__(rules)

    def _state(self, window: str | None) -> dict[str, Any]:
        if not self._setting_up:
            return {"board": {**super()._state(window)["board"], "form": True}}
        # Word lists may hold answers, so the state that the notebook keeps leaves them out.
        form = self._setup.state()
        if window is None:
            form["fields"] = [{**field, "list": None} for field in form["fields"]]
        return {"form": {**form, "back": self.game is not None}}

    def _private_windows(self) -> Any:
        return self._windows if self._setting_up else super()._private_windows()

    def _handle(self, window: str, message: Message) -> Any:
        if message.get("type") == "form":
            self._setting_up = bool(message.get("open")) or self._screen is None
            if self._screen:
                self._screen.look_as(None)
                if self._setting_up and (self._screen.game._clock.timer or self._screen.game._bots):
                    self._screen.game.pause()
            return None
        if not self._setting_up:
            return super()._handle(window, message)
        result = self._setup.handle(message)
        if not isinstance(result, Game):
            return result
        self._setting_up = False
        _started[:] = [result]
        self._show(result)
        return None

    def _still(self) -> str:
        rules = "".join(f"<li>{escape(rule.text)}</li>" for rule in self._rules.rulebook)
        return (
            f"<h3>{escape(self._rules.title)}</h3><ol>{rules}</ol>" if self._setting_up else super()._still()
        )

    def __repr__(self) -> str:
        return f"<Form for {self._rules!r}>"


def form_of(rules: Rules) -> Form:
    """The one form of these rules, so that `rules.form().game` finds what was started under the cell."""
    form = _forms.get(id(rules))
    if form is None or form.comm is None:
        form = _forms[id(rules)] = Form(rules)
    return form


def last_game() -> Game:
    """The game that a set-up form started or resumed last."""
    if not _started:
        raise ValueError("No form has started a game yet. Press Start on one first.")
    return _started[0]
