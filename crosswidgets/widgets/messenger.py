"""The widget side of js/kit/link.ts: answer every message, and keep every window up to date.

Live state travels in custom messages, which a notebook never saves. Traits hold public data only.
"""

import threading
import time
from collections.abc import Collection
from typing import Any

import anywidget
import traitlets

from ..core.clock import later
from ..screens import messages
from ..screens.bundles import bundle
from ..screens.messages import Message

QUIET = 0.02
"""The least time between updates. Jupyter drops messages above 1000 a second, leaving a board stale."""
SETTLED = 0.5
QUESTIONS = {"check", "download", "log", "piece", "ping", "python", "sheet"}
"""Messages that change nothing on the screen."""


class Messenger(anywidget.AnyWidget):
    """A widget that may be shown in several windows. Subclasses give `_state` and `_handle`."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _public = traitlets.Dict().tag(sync=True)
    """The last public state: what a saved notebook shows, and what a window draws until Python answers."""
    _pulse = traitlets.Int().tag(sync=True)

    def __init__(self, bundle_name: str, **traits: Any) -> None:
        self._windows: set[str] = set()
        self._own_lock = threading.RLock()
        self._sent_at = 0.0
        self._waiting_to_send = False
        self._updates = 0
        self._unanswered: dict[str, Any] | None = None
        # anywidget keeps one style sheet for each id, so each bundle needs an id of its own.
        assets = {"_esm": bundle(f"{bundle_name}.js"), "_css": bundle(f"{bundle_name}.css")}
        super().__init__(_anywidget_id=f"crosswidgets.{bundle_name}", **assets, **traits)
        self.on_msg(lambda widget, message, buffers: self._receive(message))

    # For subclasses.

    @property
    def _lock(self) -> Any:
        """Held while a message is handled and while state is sent."""
        return self._own_lock

    def _state(self, window: str | None) -> dict[str, Any]:
        """What a window shows. With None, what every window may show and the notebook may keep."""
        raise NotImplementedError

    def _private_windows(self) -> Collection[str]:
        """The windows whose state is not the public one."""
        return ()

    def _handle(self, window: str, message: Message) -> Any:
        """Act on a message, "hello", "ping" and "bye" included, and return the reply or raise."""
        raise NotImplementedError

    def _problem(self, window: str, message: Message, error: Exception) -> dict[str, Any]:
        """An error as a window may see it."""
        return messages.problem(error)

    def _sync_traits(self) -> None:
        """Bring the public traits up to date. Called after each update has been sent."""

    def _update(self) -> None:
        """Send the state to every window: now, or very soon if the last was sent just now."""
        with self._lock:
            # A move is answered by the update that it causes, so the board paints before the game is saved.
            answer, self._unanswered = self._unanswered, None
            if answer is None and time.monotonic() - self._sent_at < QUIET:
                self._waiting_to_send = self._waiting_to_send or later(QUIET, self._send_soon)
                if self._waiting_to_send:
                    self._sync_traits()
                    return
            self._send_state(answer)

    # The protocol.

    def _receive(self, message: Any) -> None:
        if not isinstance(message, dict) or not isinstance(window := message.get("window"), str):
            return
        kind = str(message.get("type"))
        answer: dict[str, Any] = {"window": window, "id": message.get("id")}
        with self._lock:
            self._windows = self._windows - {window} if kind == "bye" else self._windows | {window}
            self._unanswered = answer if kind == "move" else None
            try:
                answer["result"] = self._handle(window, message)
                answered = kind == "move" and self._unanswered is None
            except Exception as error:  # A traceback in a callback would be shown nowhere.
                answer["problem"], answered = self._problem(window, message, error), False
            self._unanswered = None
            if kind in QUESTIONS:
                self.send({"answer": answer})
            elif not answered and kind != "bye":
                self._send_state(answer)

    def _send_soon(self) -> None:
        with self._lock:
            self._waiting_to_send = False
            self._send_state(None)

    def _send_state(self, answer: dict[str, Any] | None) -> None:
        if self.comm is None:
            return
        private = {window: self._safe_state(window) for window in self._private_windows()}
        if self._windows:
            shared = self._safe_state(None) if self._windows - private.keys() else None
            self.send({"state": shared, "private": private, "answer": answer})
        self._sent_at = time.monotonic()
        self._sync_traits()
        self._updates += 1
        update = self._updates
        if not later(SETTLED, lambda: self._keep_public() if update == self._updates else None):
            self._keep_public()

    def _keep_public(self) -> None:
        with self._lock:
            if self.comm is not None:
                self._public = self._safe_state(None)

    def _safe_state(self, window: str | None) -> dict[str, Any]:
        try:
            return self._state(window)
        except Exception as error:  # A game written in class may fail while it is being drawn.
            return {"broken": {**messages.problem(error), "message": "The board cannot be drawn."}}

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
