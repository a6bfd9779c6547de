"""The screen that the host shares with the room: its timeline, its curtain and the host's tools."""

import contextlib
from collections.abc import Iterator
from typing import Any

from .. import _registry
from ..core.moves import CHANCE, IllegalMove
from ..core.rules import bots_of
from ..play import saves, script, starting
from ..play.game import Game, session_of
from ..play.results import details, results_of
from ..play.session import Session
from ..protocol import asked
from ..protocol.shown import Download, HostSnapshot, Problem
from ..words.export import to_csv
from . import edits, messages
from .changes import Converter
from .curtain import in_the_open
from .hints import hint
from .sheet import file_stem, on_binder, sheet
from .snapshot import afresh, log, snapshot
from .tickets import STALE

TOOLS = {"undo": Game.undo, "redo": Game.redo, "rematch": starting.rematch, "bring_back": starting.bring_back}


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
        self._convert = Converter()
        self._session = session = session_of(game)
        self._seen = session.epoch, session.step, session.now

    def state(self, window: str | None = None) -> HostSnapshot:
        """What one window shows. With None it is what any window may show, and holds no secret."""
        with self.caught_up() as session:
            lifted = window in self.lifted or bool(session.now.outcome)
            viewer, everything = self.viewer if lifted else None, window in self.everything
            # A user's view may hold a list from outside the state, which changes in place.
            convert = self._convert if _registry.name_of(type(self.game.rules)) else afresh
            shown = snapshot(
                self.game, viewer, step=self.step, everything=everything, host=True, convert=convert
            )
            return {
                **shown,
                "curtain": None if lifted else self.viewer,
                "bots": list(bots_of(self.game.rules)),
                "hints": self.game.rules.front_end.is_generic,
                "earlier": session.earlier is not None,
                "autosave": session.autosave.name if session.autosave else None,
                "form": False,
                "lesson": False,
                "temporary": on_binder(),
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

    def handle(self, window: str, sent: object) -> Any:
        """Act on a message from one window, and return the reply. Errors are for `problem`."""
        message: asked.ToHost = asked.read(sent, asked.ToHost)
        game = self.game
        with self.caught_up() as session:
            match message:
                case asked.Move():
                    messages.play(game, message, at_the_screen=self.viewer)
                case asked.Check():
                    result = messages.check(game, message)
                    if result["refusal"] and not self._shows_detail(window, message):
                        result["refusal"]["detail"] = ""
                    return result
                case asked.Moves(at, moves):
                    if at != session.at:
                        raise IllegalMove(
                            STALE, "Someone has moved meanwhile. Check the board, then enter it again."
                        )
                    session.play(*((one.seat, one.move, one.args) for one in moves))
                case asked.Viewer(seat):
                    self.look_as(seat)
                case asked.Lift(seat):
                    if seat != self.viewer:
                        raise ValueError("The board has been handed to someone else meanwhile.")
                    self.lifted.add(window)
                case asked.Everything():
                    self.look_as(None)
                    self.everything.add(window)
                case asked.Step(step):
                    self.scrub(step, window in self.private_windows)
                case asked.PlayOn() if self.step is not None:
                    session.rewind(self.step)
                case asked.Tool(at, "draw") if at == session.at and CHANCE in session.now.waiting:
                    drawn = session.engine.draw(session.now)
                    game.play(CHANCE, drawn.name, **drawn.args)
                # Each of these starts a new epoch. The step may differ, since bots move on meanwhile.
                case asked.Tool(at, name) if name in TOOLS and at.startswith(session.epoch):
                    TOOLS[name](game)
                case asked.Pause(on):
                    (game.pause if on else game.resume)()
                case asked.Chance(mode):
                    game.chance = mode
                case asked.Bot(seat, bot):
                    game.set_bot(seat, bot)
                case asked.Rename(seat, label):
                    game.rename(seat, label)
                case asked.Dismiss(key):
                    session.notify(key, None)
                case asked.Edited(anew):
                    edits.settle(game, anew=anew)
                case asked.Hint(prompt):
                    return hint(game, prompt, self.viewer if window in self.lifted else None)
                case asked.Sheet():
                    return sheet(game.rules)
                case asked.Log():
                    shown = self.state(window)
                    return log(game, shown["viewer"], 0, shown["step"], shown["everything"])
                case asked.Python():
                    return _python(game, self.state(window))
                case asked.Download(what):
                    return _download(game, what)
                case asked.Piece():
                    self.upload.add(message)
                case asked.Open():
                    starting.swap(game, starting.load(self.upload.take(), type(game.rules)))
        return None

    def problem(self, window: str, message: object, error: Exception) -> Problem:
        """The error that a message met, as its window may see it."""
        return messages.problem(error, self.game, detail=self._shows_detail(window, message))

    def _shows_detail(self, window: str, message: object) -> bool:
        """A detail needs the curtain, unless the move is one that its seat makes in the open anyway."""
        if window in self.private_windows:
            return True
        ticket = message.prompt if isinstance(message, asked.Move | asked.Check) else None
        return any(prompt["id"] == ticket and prompt["public"] for prompt in self.state()["prompts"])


def _python(game: Game, shown: HostSnapshot) -> str:
    """The call behind each click. Secret arguments are masked until the game ends."""
    session = session_of(game)
    if session.now.outcome:
        return game.to_python()
    seen = session.engine.witnessed(session.steps[shown["step"]].moment, shown["viewer"], shown["everything"])
    calls = [script.call(moment, masked=not known) for moment, known, _ in seen if not moment.automatic]
    return "\n".join([f"# {game.rules!r}", "# Secret arguments read ... until the game ends.", *calls])


def _download(game: Game, what: str) -> Download:
    stem, session = file_stem(game.rules), session_of(game)
    if what == "save":
        return messages.download(f"{stem}.json", saves.to_file(session)[1])
    if what == "kit":
        return messages.download(f"{stem}-kit.html", game.rules.kit(list(game.names.values())).html)
    if not session.now.outcome:
        raise ValueError("That shows the game's secrets, so it waits until the game is over.")
    if what == "replay":
        return messages.download(f"{stem}-replay.html", game.to_html())
    return messages.download(f"{stem}-results.csv", to_csv(details(results_of(session))))
