"""The screen that the host shares with the room: its timeline, its curtain and the host's tools."""

import contextlib
import json
import os
from collections.abc import Callable, Iterator
from typing import Any

from ..core.moves import CHANCE
from ..play import saves, script, starting
from ..play.game import Game, session_of
from ..play.session import Session
from ..words.export import to_csv
from . import edits, messages
from .curtain import in_the_open
from .messages import Message, field
from .sheet import file_stem, sheet
from .snapshot import log, relabel, snapshot

Handler = Callable[["HostScreen", str, Message], Any]
HANDLERS: dict[str, Handler] = {}


def on(kind: str) -> Callable[[Handler], Handler]:
    """Register the handler of one type of message."""
    return lambda handler: HANDLERS.setdefault(kind, handler)


class HostScreen:
    """One board of one game. A browser may show it in several windows; each has a curtain of its own."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.viewer: str | None = None
        self.step: int | None = None
        """Where the timeline stands. None follows the game."""
        self.lifted: set[str] = set()
        """The windows in which the viewer has lifted the curtain."""
        self.everything: set[str] = set()
        self._public_step: int | None = None
        """Where the timeline stood before it was moved behind the curtain."""
        self.upload = messages.Upload()
        self._session = session = session_of(game)
        self._seen = session.epoch, session.step, session.now

    def state(self, window: str | None = None) -> dict[str, Any]:
        """What one window shows. With None it is what any window may show, and holds no secret."""
        with self.caught_up() as session:
            lifted = window in self.lifted or bool(session.now.outcome)
            viewer, everything = self.viewer if lifted else None, window in self.everything
            return {
                **snapshot(self.game, viewer, step=self.step, everything=everything, host=True),
                "curtain": None if lifted else self.viewer,
                "bots": list(self.game.rules.bots()),
                "earlier": session.earlier is not None,
                "autosave": session.autosave and session.autosave.name,
                "temporary": "BINDER_SERVICE_HOST" in os.environ or "BINDER_REQUEST" in os.environ,
            }

    @property
    def private_windows(self) -> set[str]:
        """The windows that show more than `state(None)`."""
        with self.caught_up():
            return self.lifted | self.everything

    def look_as(self, viewer: str | None) -> None:
        """Change the viewer, which lowers every curtain."""
        self.viewer = None if viewer is None else self._session.seat(viewer)
        if viewer is None:
            self.scrub(self._public_step)
        self.hide()

    def hide(self) -> None:
        """Take every secret off the screen."""
        self.lifted.clear()
        self.everything.clear()

    def scrub(self, step: int | None, in_private: bool = False) -> None:
        """Show an earlier step on this board alone. The last step, or None, follows the game again."""
        self.step = None if step is None or step >= self.game.step else max(0, step)
        if not in_private:
            self._public_step = self.step

    @contextlib.contextmanager
    def caught_up(self) -> Iterator[Session]:
        """Hold the game still, having lowered any curtain that its changes end.

        Every use of the screen begins here. An observer could not do this job, since it hears too late.
        """
        session = self._session
        with session.lock:
            (epoch, step, moment), self._seen = self._seen, (session.epoch, session.step, session.now)
            if epoch != session.epoch:
                self.look_as(self.viewer if self.viewer in session.names and not self.lifted else None)
                self.scrub(None)
            elif (
                self.lifted
                and moment is not session.now
                and (session.now.outcome or any(map(self._viewer_is_done, range(step + 1, session.step + 1))))
            ):
                self.look_as(None)
            yield session

    def _viewer_is_done(self, step: int) -> bool:
        session, engine = self._session, self._session.engine
        made, after = session.moments(step)[0], session.steps[step].moment
        alone = len(session.bots) == len(engine.players) - 1  # Among bots there is nobody to hide from.
        if alone or made.seat != self.viewer or engine.moves[made.name].shows:
            return False
        if made.before and made.name in engine.optional(made.before, made.seat):
            return False
        # A seat that is awaited only for moves in the open needs no curtain for them.
        needed = [prompt for prompt in engine.prompts(after, made.seat) if not prompt.optional]
        return all(in_the_open(engine, after, made.seat, prompt) for prompt in needed)

    def handle(self, window: str, message: Message) -> Any:
        """Act on a message from one window, and return the reply. Errors are for `problem`."""
        kind = field(message, "type", str)
        if kind not in HANDLERS:
            raise ValueError(f"This board does not know the message {kind!r:.40}. Reload the page.")
        with self.caught_up():
            return HANDLERS[kind](self, window, message)

    def problem(self, window: str, message: Message, error: Exception) -> dict[str, Any]:
        """The error that a message met, as its window may see it."""
        return messages.problem(error, self.game, detail=self.shows_detail(window, message))

    def shows_detail(self, window: str, message: Message) -> bool:
        """A detail needs the curtain, unless the move is one that its seat makes in the open anyway."""
        if window in self.private_windows:
            return True
        return any(
            prompt["id"] == message.get("prompt") and prompt["public"] for prompt in self.state()["prompts"]
        )


@on("move")
def _move(screen: HostScreen, window: str, message: Message) -> None:
    messages.play(screen.game, message)


@on("check")
def _check(screen: HostScreen, window: str, message: Message) -> dict[str, Any]:
    result = messages.check(screen.game, message)
    if result["refusal"] and not screen.shows_detail(window, message):
        result["refusal"]["detail"] = ""
    return result


@on("moves")
def _moves(screen: HostScreen, window: str, message: Message) -> None:
    messages.play_all(screen.game, message)


@on("viewer")
def _viewer(screen: HostScreen, window: str, message: Message) -> None:
    screen.look_as(message.get("seat"))


@on("lift")
def _lift(screen: HostScreen, window: str, message: Message) -> None:
    if message.get("seat") != screen.viewer:
        raise ValueError("The board has been handed to someone else meanwhile.")
    screen.lifted.add(window)


@on("everything")
def _everything(screen: HostScreen, window: str, message: Message) -> None:
    screen.look_as(None)
    screen.everything.add(window)


@on("step")
def _step(screen: HostScreen, window: str, message: Message) -> None:
    screen.scrub(field(message, "step", int), window in screen.private_windows)


@on("play_on")
def _play_on(screen: HostScreen, window: str, message: Message) -> None:
    if screen.step is not None:
        session_of(screen.game).rewind(screen.step)


def _once(action: Callable[[Game], object]) -> Handler:
    """A tool that a double click must not use twice."""

    def handler(screen: HostScreen, window: str, message: Message) -> None:
        # Each of these starts a new epoch. The step may differ, since bots move on meanwhile.
        if str(message.get("at")).startswith(session_of(screen.game).epoch):
            action(screen.game)

    return handler


def _draw(game: Game, message: Message) -> None:
    """With chance entered by hand, leave this one draw to the seed."""
    session = session_of(game)
    if CHANCE in session.now.waiting and message.get("at") == session.at:
        drawn = session.engine.draw(session.now)
        game.play(CHANCE, drawn.name, **drawn.args)


HANDLERS.update(
    undo=_once(Game.undo),
    redo=_once(Game.redo),
    rematch=_once(starting.rematch),
    bring_back=_once(starting.bring_back),
    draw=lambda screen, window, message: _draw(screen.game, message),
    pause=lambda screen, window, message: screen.game.pause(),
    resume=lambda screen, window, message: screen.game.resume(),
    chance=lambda screen, window, message: setattr(screen.game, "chance", message.get("mode")),
    bot=lambda screen, window, message: screen.game.set_bot(field(message, "seat", str), message.get("bot")),
    rename=lambda screen, window, message: screen.game.rename(
        field(message, "seat", str), field(message, "name", str)
    ),
    dismiss=lambda screen, window, message: session_of(screen.game).notify(field(message, "key", str), None),
    edited=lambda screen, window, message: edits.settle(screen.game, anew=message.get("anew") is True),
    sheet=lambda screen, window, message: sheet(screen.game.rules),
    piece=lambda screen, window, message: screen.upload.add(message),
)


@on("log")
def _log(screen: HostScreen, window: str, message: Message) -> list[dict[str, Any]]:
    shown = screen.state(window)
    return log(screen.game, shown["viewer"], 0, shown["step"], shown["everything"])


@on("python")
def _python(screen: HostScreen, window: str, message: Message) -> str:
    """The call behind each click. Secret arguments are masked until the game ends."""
    game, shown = screen.game, screen.state(window)
    session = session_of(game)
    if session.now.outcome:
        return game.to_python()
    lines = [f"# {game.rules!r}", "# Secret arguments read ... until the game ends."]
    for moment in session.steps[shown["step"]].moment.path()[1:]:
        known = (
            session.engine.moves[moment.name].public or moment.seat == shown["viewer"] or shown["everything"]
        )
        if not moment.automatic and (known or session.engine.narration(moment, shown["viewer"])):
            lines.append(script.call(moment, masked=not known))
    return "\n".join(lines)


@on("download")
def _download(screen: HostScreen, window: str, message: Message) -> dict[str, str]:
    game, what = screen.game, message.get("what")
    stem = file_stem(game.rules)
    if what == "save":
        return messages.download(
            f"{stem}.json", json.dumps(saves.to_data(session_of(game)), ensure_ascii=False)
        )
    if what == "kit":
        return messages.download(f"{stem}-kit.html", game.rules.kit(list(game.names.values())).html)
    if not session_of(game).now.outcome:
        raise ValueError("That shows the game's secrets, so it waits until the game is over.")
    if what == "replay":
        return messages.download(f"{stem}-replay.html", game.to_html())
    return messages.download(f"{stem}-results.csv", to_csv(results(game)))


def results(game: Game) -> list[list[object]]:
    """A finished game's own table of results, or failing that its scores."""
    outcome, labelled = session_of(game).now.outcome, relabel(game)
    assert outcome
    rows = game.rules.results_table(game.view()) or [
        ("Player", "Won", "Score"),
        *(
            (seat, "yes" if seat in outcome.winners else "no", outcome.scores.get(seat, ""))
            for seat in game.players
        ),
    ]
    return [[labelled(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]


@on("open")
def _open(screen: HostScreen, window: str, message: Message) -> None:
    starting.swap(screen.game, starting.load(screen.upload.take(), type(screen.game.rules)))
