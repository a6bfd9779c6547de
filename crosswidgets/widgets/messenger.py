"""The widget side of js/kit/link.ts: answer every message, and keep every window up to date.

Live state travels in custom messages, which a notebook never saves. Traits hold public data only.
"""

import threading
import time
from collections.abc import Callable, Collection, Mapping
from typing import Any

import anywidget
import traitlets

from ..play import clock, scheduler
from ..play.game import Game, pacing_of, session_of
from ..protocol import asked
from ..protocol.shown import Answer, Problem, Update
from ..screens import messages
from ..screens.bundles import bundle
from . import kernels
from .rollcall import RollCall

QUIET = 0.02
"""The least time between updates. Jupyter drops messages above 1000 a second, leaving a board stale."""
SETTLED = 0.5
ANY_WINDOW = ""


class Messenger(anywidget.AnyWidget):
    """A widget that may be shown in several windows. Subclasses give `_state` and `_handle`."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _public = traitlets.Dict().tag(sync=True)
    """The last public state: what a saved notebook shows, and what a window draws until Python answers."""

    def __init__(self, bundle_name: str, **traits: Any) -> None:
        self._roll = RollCall(self._call_roll)
        self._attended: Game | None = None
        self._followed: Game | None = None
        self._stop_observing: Callable[[], None] = lambda: None
        self._own_lock = threading.RLock()
        self._sent_at = 0.0
        self._waiting_to_send = False
        self._updates = 0
        # anywidget keeps one style sheet for each id, so each bundle needs an id of its own.
        assets = {"_esm": bundle(f"{bundle_name}.js"), "_css": bundle(f"{bundle_name}.css")}
        super().__init__(_anywidget_id=f"crosswidgets.{bundle_name}", **assets, **traits)
        self.on_msg(lambda widget, message, buffers: self._receive(message))

    # For subclasses.

    @property
    def _lock(self) -> Any:
        """Held while a message is handled and while state is sent."""
        return self._own_lock

    def _state(self, window: str | None) -> Mapping[str, Any]:
        """What a window shows. ANY_WINDOW holds no secret, and None is the part that a notebook may keep."""
        raise NotImplementedError

    def _private_windows(self) -> Collection[str]:
        """The windows that show a secret."""
        return ()

    @property
    def game(self) -> Game | None:
        """The game that is being played here, if any."""
        return None

    def _follow(self, game: Game | None) -> None:
        """Hear of this game's changes and pace its bots, in place of the last game's."""
        before, self._followed = self._followed, game
        if before and before is not game:
            self._stop_observing()
            pacing_of(before).watch(self, False)
        if game and game is not before:
            self._stop_observing = game.observe(self._changed)
            pacing_of(game).watch(self)

    def _changed(self, game: Game) -> None:
        self._update()

    def _hide(self) -> None:
        """Take every secret off the screen, since a window has come or gone."""

    def _hand_back(self) -> None:
        """Take the device back from whoever has it, since something else is about to be shown."""

    def _show(self, game: Game) -> None:
        """Put another game on the board."""
        raise ValueError("Open the table from the room's own board.")

    def _attend(self, began: Collection[float] = ()) -> None:
        """Tell the game whether anybody sees it here. A new window `began` to load at one of these times."""
        game = self.game if self._roll.windows and not self._roll.forgotten else None
        before, self._attended = self._attended, game
        if before and before is not game:
            pacing_of(before).leave(self, None if game or self._roll.forgotten else self._roll.last_seen)
            pacing_of(before).watch(self, before is self.game and bool(self._roll.windows))
        if game and (game is not before or began):
            pacing_of(game).watch(self)
            pacing_of(game).arrive(self, began)

    def _handle(self, window: str, message: object) -> Any:
        """Act on a message, and return the reply or raise."""
        raise NotImplementedError

    def _problem(self, window: str, message: object, error: Exception) -> Problem:
        """An error as a window may see it."""
        return messages.problem(error)

    def _sync_traits(self) -> None:
        """Bring the public traits up to date. Called after each update has been sent."""

    def _update(self) -> None:
        """Send the state to every window: now, or very soon if the last was sent just now."""
        with self._lock:
            if time.monotonic() - self._sent_at >= QUIET:
                self._send_state(None)
                return
            if not self._waiting_to_send:
                self._waiting_to_send = True
                scheduler.later(QUIET, self._send_soon)
            self._sync_traits()

    # The protocol.

    def _send(self, msg: Any, buffers: Any = None) -> None:
        super()._send(kernels.outgoing(msg), buffers)

    def _handle_msg(self, msg: Any) -> None:
        super()._handle_msg({**msg, "content": kernels.incoming(msg["content"])})

    def _receive(self, sent: object) -> None:
        try:
            envelope: asked.Envelope = asked.read(sent, asked.Envelope)
        except ValueError:
            return
        window, message = envelope.window, None
        answer: Answer = {"window": window, "id": envelope.id}
        try:
            message = asked.read(sent, asked.ToWidget)
            if isinstance(message, asked.Unlocked):
                answer["result"] = self._handle(window, message)
        except Exception as error:
            answer["problem"] = messages.problem(error)
        with self._lock:
            known = window in self._roll.windows
            self._roll.hear(window, going=isinstance(message, asked.Bye))
            if isinstance(message, asked.Presence):
                self._note_presence(message, known, answer)
                return
            self._roll.use()
            try:
                if not answer.keys() & {"result", "problem"}:
                    answer["result"] = self._handle(window, message)
            except Exception as error:  # A traceback in a callback would be shown nowhere.
                answer["problem"] = self._problem(window, message, error)
            self._attend()
            if message and message.passive:
                self.send(Update(answer=answer, next=self._next_call()))
            else:  # The game is saved once its lock is free, so the board paints first.
                self._send_state(answer)

    def _note_presence(self, message: asked.Presence, known: bool, answer: Answer) -> None:
        began: tuple[float, ...] = ()
        match message:
            case asked.Hello(age):
                self._roll.use()
                self._hide()
                began = self._roll.made_at, clock.now() - age
            case asked.Bye():
                self._hide()
            case asked.Ping() if self.game:
                session_of(self.game).check_time()
        self._attend(began)
        if not (known and isinstance(message, asked.Here)):
            self._send_state(answer)

    def _next_call(self) -> float | None:
        ticking = self.game and self.game.time_left and not self.game.paused
        return self._roll.plan(urgent=bool(ticking or self._private_windows()))

    def _call_roll(self, due: float) -> None:
        with self._lock:
            if self.comm is None or not self._roll.count(due):
                return
            if not {*self._private_windows()} <= self._roll.windows.keys():
                self._hide()
            if self._roll.forgotten and self.game and pacing_of(self.game).bot_to_move():
                self.game.pause()  # Bots that never finish would keep the kernel busy for ever.
            self._attend()
            self.send(Update(roll=True, next=self._next_call()))

    def close(self) -> None:
        """Take the widget down."""
        if getattr(self, "comm", None) is not None:
            kernels.expect_late_messages(self.model_id)
            with self._lock:
                self._roll.windows.clear()
                self._roll.last_seen = clock.now()
                self._attended = self.game
                self._attend()
                self._follow(None)
        super().close()

    def _send_soon(self) -> None:
        with self._lock:
            self._waiting_to_send = False
            self._send_state(None)

    def _send_state(self, answer: Answer | None) -> None:
        if self.comm is None:
            return
        private = {window: self._safe_state(window) for window in self._private_windows()}
        if self._roll.windows:
            # A window with a secret gets the shared state too, so that it can hide without asking Python.
            shared = self._safe_state(ANY_WINDOW)
            self.send(Update(state=shared, private=private, answer=answer, next=self._next_call()))
        self._sent_at = time.monotonic()
        self._sync_traits()
        self._updates += 1
        update = self._updates
        scheduler.later(SETTLED, lambda: self._keep_public() if update == self._updates else None)

    def _keep_public(self) -> None:
        with self._lock:
            if self.comm is not None:
                self._public = dict(self._safe_state(None))

    def _safe_state(self, window: str | None) -> Mapping[str, Any]:
        try:
            return self._state(window)
        except Exception as error:  # A game written in class may fail while it is being drawn.
            problem = {**messages.problem(error), **({"hidden": ""} if window is None else {})}
            return {
                "broken": {"code": problem["message"], **problem, "message": "The board cannot be drawn."}
            }

    def _still(self) -> str:
        """HTML to show where widgets cannot run."""
        return ""

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        self._keep_public()
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still = "" if "broken" in self._public else self._still()
        return {**data, "text/plain": repr(self), **({"text/html": still} if still else {})}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
