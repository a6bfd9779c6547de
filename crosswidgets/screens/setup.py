"""The set-up form: players, options, word lists and a position, and the saved games to resume."""

import contextlib
from pathlib import Path
from typing import Any, Literal

from ..classbook import following
from ..classbook.store import open_or_make, stores
from ..core.formats import format_of
from ..core.players import seat_names
from ..core.rules import Rules, bots_of, given_options
from ..core.shapes import plain
from ..lessons import Lesson
from ..play import resuming, saves
from ..play.files import FOLDER
from ..play.game import Game, session_of
from ..play.register import is_placeholder
from ..play.starting import load, new_game
from ..protocol import asked, shown
from . import homework, messages, misses, saved, teaching
from .choices import Choices
from .sheet import file_stem, sheet
from .staging import Staged, Staging
from .wordfield import as_csv, as_typed

RECENT = 3


class SetupScreen:
    """What has been filled in."""

    def __init__(self, rules: Rules, cell: str | None = None) -> None:
        self.choices = Choices(rules)
        fewest = min(max(rules.seats[0], 2), rules.seats[1])
        self.players = [shown.Entrant(name="", bot=None, seat=f"s{n}") for n in range(fewest)]
        self.position: shown.Args = {}
        """It calls each player by their `seat`, so that it does not depend on what is typed as a name."""
        self.staging = Staging(rules, cell)
        self._filled = 0
        self.upload = messages.Upload()
        self.chance: Literal["auto", "manual"] = "auto"
        self._adopted: object = None
        self._blank = self._holds()
        kept = self.staging.kept
        if kept.group:
            self.choices.play_with(next((store for store in stores() if store.name == kept.group), None))
        if kept.now or kept.filled:
            with contextlib.suppress(ValueError):  # A word list that the game would no longer take.
                self._stage(kept.now or kept.filled)

    @property
    def rules(self) -> Rules:
        """The last rules that were valid."""
        return self.choices.rules

    def under(self, rules: Rules) -> "SetupScreen":
        """A form for edited rules, with the same players, position and word lists."""
        other = SetupScreen(rules)
        other.choices, other.players, other.chance = self.choices.under(rules), self.players, self.chance
        other.position, other.staging, other._filled = self.position, self.staging, self._filled
        return other

    def state(self) -> shown.FormState:
        """What the form shows."""
        choices, sittings = self.choices, saved.sittings(self.rules)
        if choices.store and not choices.store.path.exists():
            choices.play_with(None)
        rules = sheet(self.rules)
        rules["notes"] += filter(None, [self.staging.unsaved])
        return {
            "sheet": rules,
            "fields": choices.fields(),
            "options": choices.public(),
            "players": self.players,
            "position": self.position,
            "staged": self._staged() is not None,
            "aside": self.staging.kept.aside not in (None, self.staging.kept.now),
            "filled": self._filled,
            "bots": list(bots_of(self.rules)),
            "error": choices.error,
            "back": False,
            "chance": self.chance,
            "recent": sittings[:RECENT],
            "saved": len(sittings),
            "lessons": teaching.listed(self.rules),
            "groups": [store.name for store in stores()],
            "group": choices.group(),
            "homework": bool(misses.word_option(self.rules)),
        }

    def adopt(self, game: Game) -> None:
        """Fill the form in as a game is now, unless that has been done."""
        session = session_of(game)
        with session.lock:
            now = game, _entrants(game), game.rules, session.position
            if self._adopted != now and type(game.rules) is type(self.rules):
                self._adopted, self.choices.store = now, following.store_of(session)
                self._fill_in(game)

    def _fill_in(self, game: Game) -> None:
        self.players, self.chance = _entrants(game), "manual" if game.chance == "manual" else "auto"
        self.choices.take_up(game.rules)
        front_end, seats = self.rules.front_end, [player["seat"] for player in self.players]
        position = {} if front_end.is_generic else session_of(game).position or {}
        self.position = front_end.reseated(position, dict(zip(game.players, seats, strict=True)))
        self._filled += 1
        self.staging.keep(self._staged(), self.staging.kept.now)

    def _players_to_keep(self) -> Any:
        """A class's names stay out of the file."""
        return [player | {"name": ""} for player in self.players] if self.choices.store else self.players

    def _staged(self) -> Staged | None:
        return self.staging.staged(self._players_to_keep(), self.position, self.choices.values)

    def _holds(self) -> Staged:
        return self.staging.filled(self._players_to_keep(), self.position, self.choices.values)

    def _remember(self, started: bool) -> None:
        staged, store = self._staged(), self.choices.store
        if started:  # The next class must not get this one's position unasked.
            self.staging.keep(None, staged)
        elif self.staging.has_cell:
            filled = None if staged or (holds := self._holds()) == self._blank else holds
            self.staging.keep(staged, filled=filled, group=store.name if store else "")
        else:
            self.staging.keep(staged)

    def _stage(self, staged: Staged | None) -> None:
        """Take up a position, or with None clear it. Names that have been typed for its seats stay."""
        if staged:
            named = {player.get("seat"): player for player in self.players if player["name"]}
            self.players = [named.get(player.get("seat"), player) for player in staged.players]
        self.position = staged.position if staged else {}
        self._filled += 1
        if values := self.staging.values(staged):
            self.choices.set(values)

    def _restage(self, how: str) -> None:
        before = self._staged()
        if how == "open":
            puzzle = load(self.upload.take(), type(self.rules))
            position = dict(session_of(puzzle).position or {})
            if not self.staging.staged([], position, given_options(puzzle.rules)):
                raise ValueError("That game has no staged position. To play it, use Open a save or puzzle.")
            self._fill_in(puzzle)
        else:
            self._stage(self.staging.kept.aside if how == "back" else None)
        self.staging.keep(self._staged(), before)

    def handle(self, sent: object) -> Any:
        """Act on a message, and return the reply. One that opens a game or a lesson returns that."""
        message: asked.ToForm = asked.read(sent, asked.ToForm)
        if isinstance(message, asked.Players):
            self.players, self.chance = message.players or self.players, message.chance or self.chance
            self.position = self.position if message.position is None else message.position
        result = None
        try:
            result = self._act(message)
        finally:
            self._remember(started=isinstance(result, Game) and isinstance(message, asked.Start))
        return result

    def _act(self, message: asked.ToForm) -> Any:
        stem = file_stem(self.rules)
        match message:
            case asked.Option(name, value):
                self.choices.set({name: value})
            case asked.Piece():
                self.upload.add(message)
            case asked.Words():
                self.choices.read(message, self.upload)
            case asked.DownloadWords(name):
                return messages.download("words.csv", as_csv(self.choices.own_words(name)))
            case asked.RetypeWords(name):
                return as_typed(self.choices.own_words(name))
            case asked.Start():
                return self._keep(self._deal())
            case asked.Export(what="kit"):
                return messages.download(f"{stem}-kit.html", self.rules.kit(self._deal().players).html)
            case asked.Export():
                puzzle = saves.to_file(session_of(self._deal()))[1]
                return messages.download(f"{stem}-puzzle.json", puzzle)
            case asked.Homework() if option := misses.word_option(self.rules):
                group = self.choices.store.name if self.choices.store else ""
                values = self.choices.revising(self.choices.values)
                return homework.download(homework.of_a_form(values, option, group))
            case asked.Position():
                return {"view": plain(self._deal(by_name=True).view())}
            case asked.Restage(how):
                self._restage(how)
            case asked.Open():
                file = self.upload.take()
                if format_of(file) == "lesson":
                    return Lesson.load(file, type(self.rules))
                return self._keep(load(file, type(self.rules)))
            case asked.Resume(file):
                return resuming.resume(FOLDER / Path(file).name, type(self.rules))
            case asked.Saves():
                return saved.sittings(self.rules)
            case asked.SaveResults(files, what):
                return saved.download(self.rules, files, what)
            case asked.DeleteSaves(files):
                saved.delete(self.rules, files)
            case asked.DeleteLesson(file):
                teaching.delete(self.rules, file)
            case asked.Group(name):
                self.choices.play_with(open_or_make(name) if name else None)
            case asked.Misses(how):
                self.choices.play_with(self.choices.store, how)
        return None

    def _deal(self, by_name: bool = False) -> Game:
        rules = self.choices.settled()
        names = [player["name"].strip() or f"Player {n}" for n, player in enumerate(self.players, 1)]
        bots = [player["bot"] for player in self.players]
        # In a class the ids hold no names, so that a student can be erased.
        seats = seat_names(rules, len(names) if self.choices.store and not by_name else names)
        labels = dict(zip(seats, seat_names(rules, names), strict=True))
        called = [player.get("seat", name) for player, name in zip(self.players, names, strict=True)]
        position = rules.front_end.reseated(self.position, dict(zip(called, seats, strict=True)))
        return new_game(rules, seats, chance=self.chance, bots=bots, position=position, names=labels)

    def _keep(self, game: Game) -> Game:
        if self.choices.store:
            following.follow(session_of(game), self.choices.store)
        return resuming.keep(game, file_stem(game.rules))


def _entrants(game: Game) -> list[shown.Entrant]:
    session = session_of(game)
    return [
        shown.Entrant(
            name="" if is_placeholder(name) or (session.posting.room and is_placeholder(seat)) else name,
            bot=bot if isinstance(bot := session.bots.get(seat), str) else None,
            seat=f"s{number}",
        )
        for number, (seat, name) in enumerate(session.names.items())
    ]
