"""The set-up form: players, options, word lists and a position, and the saved games to resume."""

import contextlib
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from ..classbook import following
from ..classbook.store import Store, open_or_make, stores
from ..core.options import Field, WrongOption, stored, without_paths
from ..core.players import seat_names
from ..core.rules import Rules, bots_of, fields_of, given_options
from ..core.shapes import plain
from ..lessons import Lesson
from ..play import resuming, saves
from ..play.files import FOLDER
from ..play.game import Game, session_of
from ..play.register import is_placeholder
from ..play.starting import load, new_game
from ..protocol import asked, shown
from ..words.export import to_csv
from . import homework, language, messages, misses, saved, teaching
from .sheet import file_stem, sheet, what_it_takes
from .staging import Staged, Staging
from .wordfield import Reading, preview

RECENT = 3
STAGED = "The game will start from the position that you have staged."
LESSON = re.compile(rb'\W*format\W+crosswidgets lesson"')


class SetupScreen:
    """What has been filled in. A value that does not fit is kept, with the reason, until it is mended."""

    def __init__(self, rules: Rules, cell: str | None = None) -> None:
        self.rules = rules
        """The last rules that were valid."""
        self.values: dict[str, Any] = given_options(rules)
        self.error = ""
        self._usual = {
            name: value
            for name, value in self.values.items()
            if fields_of(rules)[name].option.fallback is not None
            and value == getattr(type(rules), name, None)
        }
        """The options that are still at their defaults, and may give way to a short list."""
        fewest = min(max(rules.seats[0], 2), rules.seats[1])
        self.players = [shown.Entrant(name="", bot=None, seat=f"s{n}") for n in range(fewest)]
        self.position: shown.Args = {}
        """It calls each player by their `seat`, so that it does not depend on what is typed as a name."""
        self.staging = Staging(rules, cell)
        self._filled = 0
        self.upload = messages.Upload()
        self.chance: Literal["auto", "manual"] = "auto"
        self.store: Store | None = None
        """The book of the class that is to play."""
        self._lists: dict[str, Reading] = {}
        self._adopted: object = None
        self._misses: misses.How = "none"
        if self.staging.kept.now:
            with contextlib.suppress(ValueError):  # A word list that the game would no longer take.
                self._stage(self.staging.kept.now)

    def under(self, rules: Rules) -> "SetupScreen":
        """A form for edited rules, with the same players, position and word lists."""
        other = SetupScreen(rules)
        other.players, other._lists = self.players, self._lists
        other.chance, other.store = self.chance, self.store
        other.position, other.staging, other._filled = self.position, self.staging, self._filled
        return other

    def state(self) -> shown.FormState:
        """What the form shows."""
        fields, sittings = language.in_order(self.rules), saved.sittings(self.rules)
        if self.store and not self.store.path.exists():
            self.store = None
            self.play_misses("none")
        rules = sheet(self.rules)
        rules["notes"] += filter(None, [STAGED * bool(self.position), self.staging.unsaved])
        return {
            "sheet": rules,
            "fields": [self._field(one) for one in fields if self._is_shown(one)],
            "options": {one.name: plain(self.values[one.name]) for one in fields if one.option.public},
            "players": self.players,
            "position": self.position,
            "staged": self._staged() is not None,
            "aside": self.staging.kept.aside not in (None, self.staging.kept.now),
            "filled": self._filled,
            "bots": list(bots_of(self.rules)),
            "error": self.error,
            "back": False,
            "chance": self.chance,
            "recent": sittings[:RECENT],
            "saved": len(sittings),
            "lessons": teaching.listed(self.rules),
            "groups": [store.name for store in stores()],
            "group": self._group(),
            "homework": bool(misses.word_option(self.rules)),
        }

    def _is_shown(self, one: Field) -> bool:
        replaced = self._misses == "alone" and one.name in (misses.word_option(self.rules), "language")
        return one.option.kind != "hidden" and not replaced

    def _field(self, one: Field) -> shown.Field:
        option, value = one.option, self.values[one.name]
        labels = option.choices or {choice: str(choice) for choice in one.shape.values or ()}
        kind = option.kind or (
            "switch" if isinstance(value, bool) else "choice" if labels else one.shape.kind
        )
        if kind == "language":
            kind, labels = "choice", {**labels, None: language.usual_label(self.rules, self.values)}
        played = partial(language.played, self.rules, self.values, one)
        own = kind == "words" and isinstance(value, tuple)
        return {
            "name": one.name,
            "label": option.label,
            "help": option.help,
            "kind": kind,
            "value": "own" if own else stored(value),
            "choices": [{"value": plain(choice), "label": label} for choice, label in labels.items()],
            "advanced": option.advanced,
            "list": preview(value, self._lists.get(one.name), played) if own else None,
        }

    def _group(self) -> shown.Group | None:
        if not self.store:
            return None
        return {
            "name": self.store.name,
            "roster": list(self.store.roster),
            "missed": bool(misses.word_option(self.rules)) and bool(misses.missed(self.store, "mixed")),
            "misses": self._misses,
            "revising": [entry.word for entry in misses.missed(self.store, self._misses)],
        }

    def adopt(self, game: Game) -> None:
        """Fill the form in as a game is now, unless that has been done."""
        session = session_of(game)
        with session.lock:
            now = game, _entrants(game), game.rules, session.position
            if self._adopted != now and type(game.rules) is type(self.rules):
                self._adopted, self.store = now, following.store_of(session)
                self._fill_in(game)

    def _fill_in(self, game: Game) -> None:
        self.players, self.chance = _entrants(game), "manual" if game.chance == "manual" else "auto"
        if game.rules != self.rules or self.error:
            self.values, self._lists, self._misses = given_options(game.rules), {}, "none"
        self.rules, self.error = game.rules, ""
        front_end, seats = self.rules.front_end, [player["seat"] for player in self.players]
        position = {} if front_end.is_generic else session_of(game).position or {}
        self.position = front_end.reseated(position, dict(zip(game.players, seats, strict=True)))
        self._filled += 1
        self.staging.keep(self._staged(), self.staging.kept.now)

    def _staged(self) -> Staged | None:
        # A class's names stay out of the file, since a student could not be erased from it.
        players: Any = [player | {"name": ""} for player in self.players] if self.store else self.players
        return self.staging.staged(players, self.position, self.values)

    def _stage(self, staged: Staged | None) -> None:
        """Take up a position, or with None clear it. Names that have been typed for its seats stay."""
        if staged:
            named = {player.get("seat"): player for player in self.players if player["name"]}
            self.players = [named.get(player.get("seat"), player) for player in staged.players]
        self.position = staged.position if staged else {}
        self._filled += 1
        if values := self.staging.values(staged):
            self._set(values)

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

    def play_misses(self, how: misses.How) -> None:
        """Play the class's neediest words alone or among those that are chosen, or leave them."""
        self._misses = how if self.store else "none"
        self._set({})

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
            # The next class must not get this one's position unasked.
            staged, started = self._staged(), isinstance(result, Game) and isinstance(message, asked.Start)
            self.staging.keep(*((None, staged) if started else (staged,)))
        return result

    def _act(self, message: asked.ToForm) -> Any:
        stem = file_stem(self.rules)
        match message:
            case asked.Option(name, value):
                self._set({name: value})
            case asked.Piece():
                self.upload.add(message)
            case asked.Words():
                self._read(message)
            case asked.DownloadWords(name):
                if not isinstance(words := self.values.get(name), tuple):
                    raise ValueError("There is no list to download yet. Type or upload one first.")
                return messages.download("words.csv", to_csv([("word", "definition"), *words]))
            case asked.Start():
                return self._keep(self._deal())
            case asked.Export(what="kit"):
                return messages.download(f"{stem}-kit.html", self.rules.kit(self._deal().players).html)
            case asked.Export():
                puzzle = saves.to_file(session_of(self._deal()))[1]
                return messages.download(f"{stem}-puzzle.json", puzzle)
            case asked.Homework() if option := misses.word_option(self.rules):
                group = self.store.name if self.store else ""
                return homework.download(homework.of_a_form(self._revising(self.values), option, group))
            case asked.Position():
                self._deal(by_name=True)
            case asked.Restage(how):
                self._restage(how)
            case asked.Open():
                file = self.upload.take()
                if LESSON.match(file):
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
                self.store = open_or_make(name) if name else None
                self.play_misses("none")
            case asked.Misses(how):
                self.play_misses(how)
        return None

    def _set(self, values: Mapping[str, Any]) -> None:
        if unknown := values.keys() - self.values.keys():
            raise ValueError(f"There is no option {unknown.pop()!r:.40}. Reload the page.")
        self.values |= language.following(self.rules, self.values, values)
        if misses.word_option(self.rules) in values and misses.REVISE in self.values:
            self.values[misses.REVISE] = 0  # It counted words of the last list.
        fallbacks = {name: fields_of(self.rules)[name].option.fallback for name in self._usual}
        # What she has chosen herself stays. What gave way to a short list is tried again.
        self._usual = {
            name: usual
            for name, usual in self._usual.items()
            if name not in values and self.values[name] in (usual, fallbacks[name])
        }
        self.values |= self._usual
        try:
            self.rules, self.error = self._rules_for(self.values), ""
        except WrongOption as error:
            self.error = what_it_takes(self.rules, error.field)
        except ValueError as error:
            self.error = str(error)
        if self.error and self._usual:
            with contextlib.suppress(ValueError):
                smaller = self.values | {name: fallbacks[name] for name in self._usual}
                self.rules, self.values, self.error = self._rules_for(smaller), smaller, ""

    def _rules_for(self, values: Mapping[str, Any]) -> Rules:
        return type(self.rules)(**self._revising(values))

    def _revising(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The options, with any misses that are to be played."""
        chosen = without_paths(fields_of(self.rules), values)
        revising = misses.options(self.store, type(self.rules), chosen, self._misses) if self.store else {}
        return {**chosen, **revising}

    def _read(self, message: asked.Words) -> None:
        name = message.name
        if message.uploaded or message.text is not None:
            reading = Reading.of(self.upload.take() if message.uploaded else message.text or "")
        elif name in self._lists:
            reading = self._lists[name].chosen(message)
        else:
            raise ValueError("There is no list to read again. Type or upload one first.")
        self._set({name: reading.words.entries})
        self._lists[name] = reading

    def _deal(self, by_name: bool = False) -> Game:
        if self._misses != "none":
            self._set({})  # The class may have missed more since, or learnt them.
        if self.error:
            raise ValueError(self.error)
        names = [player["name"].strip() or f"Player {n}" for n, player in enumerate(self.players, 1)]
        bots = [player["bot"] for player in self.players]
        # In a class the ids hold no names, so that a student can be erased.
        seats = seat_names(self.rules, len(names) if self.store and not by_name else names)
        labels = dict(zip(seats, seat_names(self.rules, names), strict=True))
        called = [player.get("seat", name) for player, name in zip(self.players, names, strict=True)]
        position = self.rules.front_end.reseated(self.position, dict(zip(called, seats, strict=True)))
        return new_game(self.rules, seats, chance=self.chance, bots=bots, position=position, names=labels)

    def _keep(self, game: Game) -> Game:
        if self.store:
            following.follow(session_of(game), self.store)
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
