"""The set-up form: players, options, word lists and a position, and the saved games to resume."""

import contextlib
import json
import time
from pathlib import Path
from typing import Any

from ..core.options import Field, stored, without_paths
from ..core.rules import Rules, fields_of, given_options
from ..core.shapes import plain
from ..play import resuming, saves
from ..play.files import free_name
from ..play.game import Game, session_of
from ..play.starting import load, new_game
from ..protocol import asked, shown
from ..words.export import to_csv
from . import messages
from .sheet import file_stem, sheet
from .wordfield import Reading, preview

FOLDER = Path("saved-games")


class SetupScreen:
    """What has been filled in. A value that does not fit is kept, with the reason, until it is mended."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        """The last rules that were valid."""
        self.values: dict[str, Any] = given_options(rules)
        self.error = ""
        self.players: list[shown.Entrant] = []
        self.upload = messages.Upload()
        self._lists: dict[str, Reading] = {}

    def under(self, rules: Rules) -> "SetupScreen":
        """A form for edited rules, with the same players and word lists."""
        other = SetupScreen(rules)
        other.players, other._lists = self.players, self._lists
        return other

    def state(self) -> shown.FormState:
        """What the form shows."""
        fields = fields_of(self.rules).values()
        return {
            "sheet": sheet(self.rules),
            "fields": [self._field(one) for one in fields if one.option.kind != "hidden"],
            "options": {one.name: plain(self.values[one.name]) for one in fields if one.option.public},
            "players": self.players,
            "bots": list(self.rules.bots()),
            "error": self.error,
            "back": False,
            "unfinished": self._unfinished(),
        }

    def _field(self, one: Field) -> shown.Field:
        option, value = one.option, self.values[one.name]
        labels = option.choices or {choice: str(choice) for choice in one.shape.values or ()}
        kind = option.kind or (
            "switch" if isinstance(value, bool) else "choice" if labels else one.shape.kind
        )
        own = kind == "words" and isinstance(value, tuple)
        return {
            "name": one.name,
            "label": option.label,
            "help": option.help,
            "kind": kind,
            "value": "own" if own else stored(value),
            "choices": [{"value": plain(choice), "label": label} for choice, label in labels.items()],
            "list": preview(value, self._lists.get(one.name)) if own else None,
        }

    def _unfinished(self) -> list[shown.Unfinished]:
        """The newest saves of this game that can be resumed."""
        paths = sorted(FOLDER.glob(f"{file_stem(self.rules)}-*.json"), key=lambda path: -path.stat().st_mtime)
        return [summary for path in paths[:12] if (summary := _summary(path, type(self.rules)))][:4]

    def handle(self, sent: object) -> Any:
        """Act on a message, and return the reply. A message that starts a game returns the Game."""
        message: asked.ToForm = asked.read(sent, asked.ToForm)
        stem = file_stem(self.rules)
        match message:
            case asked.Option(name, value):
                self._set(name, value)
            case asked.Piece():
                self.upload.add(message)
            case asked.Words():
                self._read(message)
            case asked.DownloadWords(name):
                if not isinstance(words := self.values.get(name), tuple):
                    raise ValueError("There is no list to download yet. Type or upload one first.")
                return messages.download("words.csv", to_csv([("word", "definition"), *words]))
            case asked.Start():
                return self._keep(self._deal(message))
            case asked.Export(what="kit"):
                return messages.download(f"{stem}-kit.html", self.rules.kit(self._deal(message).players).html)
            case asked.Export():
                puzzle = json.dumps(saves.to_data(session_of(self._deal(message))), ensure_ascii=False)
                return messages.download(f"{stem}-puzzle.json", puzzle)
            case asked.Position():
                self._deal(message)
            case asked.Players(players):
                self.players = players
            case asked.Open():
                return self._keep(load(self.upload.take(), type(self.rules)))
            case asked.Resume(file):
                return resuming.resume(FOLDER / Path(file).name, type(self.rules))
        return None

    def _set(self, name: str, value: Any) -> None:
        if name not in self.values:
            raise ValueError(f"There is no option {name!r:.40}. Reload the page.")
        self.values[name] = value
        try:
            self.rules, self.error = type(self.rules)(**without_paths(fields_of(self.rules), self.values)), ""
        except ValueError as error:
            self.error = str(error)

    def _read(self, message: asked.Words) -> None:
        name = message.name
        if message.uploaded or message.text is not None:
            reading = Reading.of(self.upload.take() if message.uploaded else message.text or "")
        elif name in self._lists:
            reading = self._lists[name].chosen(message)
        else:
            raise ValueError("There is no list to read again. Type or upload one first.")
        self._set(name, reading.words.entries)
        self._lists[name] = reading

    def _deal(self, table: asked.Position) -> Game:
        if self.error:
            raise ValueError(self.error)
        self.players = table.players
        names = [player["name"].strip() or f"Player {n}" for n, player in enumerate(self.players, 1)]
        bots = [player["bot"] for player in self.players]
        return new_game(self.rules, names, chance=table.chance, bots=bots, position=table.position)

    def _keep(self, game: Game) -> Game:
        path = free_name(FOLDER / f"{file_stem(game.rules)}-{time.strftime('%Y-%m-%d-%H%M%S')}.json")
        return resuming.resume_or_keep(game, path, any_seed=False)


_summaries: dict[Path, tuple[object, shown.Unfinished | None]] = {}


def _summary(path: Path, rules: type[Rules]) -> shown.Unfinished | None:
    """A line about an unfinished save. It is remembered, since finding out means playing the game again."""
    stat, path = path.stat(), path.resolve()
    stamp = stat.st_mtime_ns, stat.st_size, rules
    if path not in _summaries or _summaries[path][0] != stamp:
        _summaries[path] = stamp, None
        with contextlib.suppress(ValueError):
            game = load(path, rules)
            when = time.strftime("%d %b, %H:%M", time.localtime(stat.st_mtime))
            line = shown.Unfinished(
                file=path.name, when=when, players=list(game.names.values()), steps=game.step
            )
            _summaries[path] = stamp, None if game.outcome else line
    return _summaries[path][1]
