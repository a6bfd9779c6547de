"""The set-up form, which turns into the board of the game that it starts."""

from collections.abc import Callable
from html import escape
from typing import Any
from weakref import WeakValueDictionary

from .. import _bridge
from ..classbook import handins
from ..classbook.store import Store
from ..core.rules import Rules, fields_of, given_options
from ..lessons import Lesson
from ..play.game import Game, session_of
from ..play.mistakes import describe
from ..protocol import asked
from ..protocol.shown import BoardState, Choice
from ..screens import book, teaching
from ..screens.edits import Latest, edited
from ..screens.misses import How, word_option
from ..screens.setup import SetupScreen
from .board import Board

_forms: WeakValueDictionary[int, "Form"] = WeakValueDictionary()
_started: list[Game] = []


class Form(Board):
    """Players, options, words and the rule sheet. `game` is None until the form has started one."""

    def __init__(self, rules: Rules, store: Store | None = None, misses: How = "none") -> None:
        self._rules = rules
        self._setup = SetupScreen(rules, None if store else _bridge.current_cell()[0] or "")
        if store:
            self._setup.choices.play_with(store, misses)
        self._reporting = False
        self._setting_up = True
        self._edit_notes: list[str] = []
        super().__init__(rules)

    def _state(self, window: str | None) -> BoardState:
        if not self._setting_up:
            state = super()._state(window)
            if "board" in state:
                state["board"]["form"] = True
            return state
        store, rules = self._setup.choices.store, self._setup.rules
        if self._reporting and window is not None and store and store.path.exists():
            return {
                "book": book.state(store, [Choice(value="", label=rules.title)] * bool(word_option(rules)))
            }
        form = self._setup.state()
        form["sheet"]["notes"] += self._edit_notes
        if window is None:  # An option may be a secret, so a saved notebook gets nothing that can quote one.
            form |= {
                "fields": [],
                "error": "",
                "position": {},
                "lessons": [],
                "sheet": form["sheet"] | {"notes": []},
            }
            form |= {"players": [], "recent": [], "saved": 0, "groups": [], "group": None}  # Nor any name.
        return {"form": {**form, "back": self.game is not None}}

    def _handle(self, window: str, message: object) -> Any:
        if isinstance(message, asked.Form):
            self._setting_up = message.open or self._screen is None
            if self._setting_up and self.game:
                self._step_away()
                self._setup.adopt(self.game)
            return None
        if not self._setting_up or isinstance(message, asked.LessonBundle):
            return super()._handle(window, message)
        if isinstance(message, asked.Teach):
            return self._teach(teaching.reopened(self._setup.rules, message.file or ""), editing=False)
        if isinstance(message, asked.ToBook):
            return self._for_the_book(message)
        result = self._setup.handle(message)
        self._reporting &= not isinstance(message, asked.Misses)
        if isinstance(result, Lesson):
            return self._teach(result, editing=False)
        if not isinstance(result, Game):
            return result
        session = session_of(result)
        if isinstance(message, asked.Resume) and session.posting.room and not self._phones.reopen(result):
            session.posting.open = False  # It was put aside, and another game has its table.
        with self._lock:
            self._setting_up = False
            _started[:] = [result]
            self._show(result)
        return None

    def _for_the_book(self, message: asked.ToBook) -> Any:
        setup = self._setup
        if isinstance(message, asked.BookOpen):
            self._reporting = message.open
        elif isinstance(message, asked.BookAdd) and not self._reporting:
            setup.choices.store = handins.restore(message.file, setup.upload.take())
        elif setup.choices.store:
            self._reporting &= not isinstance(message, asked.BookErase)
            return book.handle(setup.choices.store, message, setup.upload.take)
        return None

    @property
    def _rules_shown(self) -> Rules:
        return self._setup.rules

    def _follow_edit(self, latest: Latest) -> None:
        self._set_up_again(self._setup, lambda: edited(self._setup.rules, latest(type(self._setup.rules))))

    def _take_over(self, earlier: Board) -> None:
        assert isinstance(earlier, Form)
        given, chosen = given_options(earlier._rules), given_options(earlier._setup.rules)
        picked = [name for name, value in chosen.items() if value != given.get(name, value)]
        options = {name: chosen[name] for name in picked if name in fields_of(self._rules)}
        if earlier.game:
            self._show(earlier.game)
            self._setting_up = earlier._setting_up
        self._set_up_again(earlier._setup, lambda: self._rules.with_options(**options))

    def _set_up_again(self, earlier: SetupScreen, rules: Callable[[], Rules]) -> None:
        """Keep what has been filled in. If the new rules fail, the form stays as it is and says why."""
        try:
            setup = earlier.under(rules())
            setup.state()
        except Exception as error:
            self._edit_notes = [f"The edit does not fit this form. {describe(error)}"]
        else:
            self._setup, self._edit_notes = setup, []
        self._update()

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
