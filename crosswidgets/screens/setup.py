"""The set-up form: players, options, word lists and a position, and the saved games to resume."""

import contextlib
import json
import time
from pathlib import Path
from typing import Any

from ..core.options import Field, stored, without_paths
from ..core.rules import Rules, fields_of
from ..core.shapes import plain
from ..play import resuming, saves
from ..play.files import free_name
from ..play.game import Game, session_of
from ..play.starting import load, new_game
from ..words.export import to_csv
from ..words.lists import WordList, read_pasted, read_words
from . import messages
from .messages import Message, field
from .sheet import file_stem, sheet

FOLDER = Path("saved-games")
PREVIEW = 60


class SetupScreen:
    """What has been filled in. A value that does not fit is kept, with the reason, until it is mended."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        """The last rules that were valid."""
        self.values: dict[str, Any] = {name: getattr(rules, name) for name in fields_of(rules)}
        self.error = ""
        self.players: list[dict[str, Any]] = []
        self.upload = messages.Upload()
        self._sources: dict[str, str | bytes] = {}
        self._lists: dict[str, WordList] = {}

    def under(self, rules: Rules) -> "SetupScreen":
        """A form for edited rules, with the same players and word lists."""
        other = SetupScreen(rules)
        other.players, other._sources, other._lists = self.players, self._sources, self._lists
        return other

    def state(self) -> dict[str, Any]:
        """What the form shows."""
        fields = fields_of(self.rules).values()
        return {
            "sheet": sheet(self.rules),
            "fields": [self._field(one) for one in fields if one.option.kind != "hidden"],
            "options": {one.name: plain(self.values[one.name]) for one in fields if one.option.public},
            "players": self.players,
            "bots": list(self.rules.bots()),
            "error": self.error,
            "unfinished": self._unfinished(),
        }

    def _field(self, one: Field) -> dict[str, Any]:
        option, value = one.option, self.values[one.name]
        labels = option.choices or {choice: str(choice) for choice in one.shape.values or ()}
        kind = option.kind or (
            "switch" if isinstance(value, bool) else "choice" if labels else one.shape.kind
        )
        shown = {
            "name": one.name,
            "label": option.label,
            "help": option.help,
            "kind": kind,
            "value": stored(value),
        }
        shown["choices"] = [{"value": plain(choice), "label": label} for choice, label in labels.items()]
        if kind == "words" and isinstance(value, tuple):
            read = self._lists.get(one.name)
            details = ("notes", "sheets", "sheet", "columns", "word_column", "definition_column")
            shown["value"] = "own"
            shown["list"] = {"count": len(value), "entries": stored(value[:PREVIEW])}
            shown["list"] |= {name: plain(getattr(read, name)) for name in details} if read else {}
            shown["list"]["notes"] = shown["list"].get("notes", [])[:200]
        return shown

    def _unfinished(self) -> list[dict[str, Any]]:
        """The newest saves of this game that can be resumed."""
        paths = sorted(FOLDER.glob(f"{file_stem(self.rules)}-*.json"), key=lambda path: -path.stat().st_mtime)
        return [summary for path in paths[:12] if (summary := _summary(path, type(self.rules)))][:4]

    def handle(self, message: Message) -> Any:
        """Act on a message, and return the reply. A message that starts a game returns the Game."""
        match field(message, "type", str):
            case "option":
                self._set(field(message, "name", str), message.get("value"))
            case "piece":
                self.upload.add(message)
            case "words":
                self._read(field(message, "name", str), message)
            case "players":
                self.players = field(message, "players", list)
            case "position":
                self._deal(message)
            case "download":
                return self._download(message)
            case "start":
                return self._keep(self._deal(message))
            case "open":
                return self._keep(load(self.upload.take(), type(self.rules)))
            case "resume":
                return resuming.resume(FOLDER / Path(field(message, "file", str)).name, type(self.rules))
        return None

    def _set(self, name: str, value: Any) -> None:
        if name not in self.values:
            raise ValueError(f"There is no option {name!r:.40}. Reload the page.")
        self.values[name] = value
        try:
            self.rules, self.error = type(self.rules)(**without_paths(fields_of(self.rules), self.values)), ""
        except ValueError as error:
            self.error = str(error)

    def _read(self, name: str, message: Message) -> None:
        """Read new text or a new upload, or the last one again with another sheet or columns."""
        source = (
            self.upload.take()
            if message.get("uploaded")
            else message.get("text", self._sources.get(name, ""))
        )
        self._sources[name] = source
        picks = {key: message[key] for key in ("sheet", "word", "definition") if message.get(key)}
        read = read_words(source, **picks) if isinstance(source, bytes) else read_pasted(str(source), **picks)
        self._lists[name] = read
        self._set(name, tuple(read))

    def _deal(self, message: Message) -> Game:
        if self.error:
            raise ValueError(self.error)
        self.players = field(message, "players", list)
        names = [
            field(player, "name", str).strip() or f"Player {n}" for n, player in enumerate(self.players, 1)
        ]
        bots = [player.get("bot") for player in self.players]
        chance = message.get("chance", "auto")
        return new_game(self.rules, names, chance=chance, bots=bots, position=message.get("position"))

    def _keep(self, game: Game) -> Game:
        path = free_name(FOLDER / f"{file_stem(game.rules)}-{time.strftime('%Y-%m-%d-%H%M%S')}.json")
        return resuming.resume_or_keep(game, path, any_seed=False)

    def _download(self, message: Message) -> dict[str, str]:
        stem = file_stem(self.rules)
        if message.get("what") == "puzzle":
            puzzle = json.dumps(saves.to_data(session_of(self._deal(message))), ensure_ascii=False)
            return messages.download(f"{stem}-puzzle.json", puzzle)
        if message.get("what") == "kit":
            return messages.download(
                f"{stem}-kit.html", self.rules.kit(list(self._deal(message).players)).html
            )
        words = self.values.get(field(message, "name", str))
        if not isinstance(words, tuple):
            raise ValueError("There is no list to download yet. Type or upload one first.")
        return messages.download("words.csv", to_csv([("word", "definition"), *words]))


_summaries: dict[Path, tuple[object, dict[str, Any] | None]] = {}


def _summary(path: Path, rules: type[Rules]) -> dict[str, Any] | None:
    """A line about an unfinished save. It is remembered, since finding out means playing the game again."""
    stat, path = path.stat(), path.resolve()
    stamp = stat.st_mtime_ns, stat.st_size, rules
    if path not in _summaries or _summaries[path][0] != stamp:
        _summaries[path] = stamp, None
        with contextlib.suppress(ValueError):
            game = load(path, rules)
            when = time.strftime("%d %b, %H:%M", time.localtime(stat.st_mtime))
            line = {"file": path.name, "when": when, "players": list(game.names.values()), "steps": game.step}
            _summaries[path] = stamp, None if game.outcome else line
    return _summaries[path][1]
