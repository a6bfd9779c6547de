"""What is filled in and staged on a form. It is kept in a file, so that it outlasts the kernel."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any

import msgspec

from ..core.options import stored
from ..core.rules import Rules, fields_of, given_options
from ..play.files import POSITIONS, read_json, write_file
from ..play.register import id_for
from ..protocol.shown import Args, Entrant
from .sheet import file_stem


class Staged(msgspec.Struct):
    """A position, with the players and the options that it was staged for."""

    players: list[Entrant]
    position: Args
    options: dict[str, tuple[Any, Any]]
    """For each that was changed on the form: its value in the cell, and on the form."""


class Kept(msgspec.Struct):
    """The position in use, and the last one that was started, cleared or replaced."""

    now: Staged | None = None
    aside: Staged | None = None
    filled: Staged | None = None
    """A form with no position, until it starts a game."""
    group: str = ""
    """The class that it is filled in for."""


class Staging:
    """One cell's positions for one game. With no `cell` they are not written."""

    def __init__(self, rules: Rules, cell: str | None) -> None:
        self._given = {name: stored(value) for name, value in given_options(rules).items()}
        self._fields = fields_of(rules)
        self._maps = {name: it for name, it in self._given.items() if self._fields[name].option.kind == "map"}
        self.kept, self.unsaved = Kept(), ""
        self.has_cell = bool(cell)
        """Some front ends do not tell their cells apart, and there one form must not fill in another."""
        name = f"{file_stem(rules)}-{id_for(cell, 12)}.json"
        self._path = None if cell is None else POSITIONS.resolve() / name
        with contextlib.suppress(ValueError, msgspec.ValidationError):
            if self._path:
                self.kept = msgspec.convert(read_json(self._path, "position", 1), Kept)

    def staged(self, players: list[Entrant], position: Args, values: Mapping[str, Any]) -> Staged | None:
        """What a form holds, if that is a position or a painted map."""
        if not position and all(values.get(name) == given for name, given in self._maps.items()):
            return None
        return self.filled(players, position, values)

    def filled(self, players: list[Entrant], position: Args, values: Mapping[str, Any]) -> Staged:
        """What a form holds."""
        pairs = {name: (given, stored(values[name])) for name, given in self._given.items() if name in values}
        return Staged(players, position, {name: pair for name, pair in pairs.items() if pair[0] != pair[1]})

    def values(self, staged: Staged | None) -> dict[str, Any]:
        """The options that go with a position, but for any that the cell has changed since.

        With none, those that take a painted map away.
        """
        options = staged.options.items() if staged else ()
        chosen = {name: it for name, (given, it) in options if self._given.get(name, ...) == given}
        for name, value in chosen.items():
            if self._fields[name].option.kind == "words" and isinstance(value, list):
                chosen[name] = self._fields[name].read(value)
        return self._maps | chosen

    def keep(
        self, now: Staged | None, aside: Staged | None = None, filled: Staged | None = None, group: str = ""
    ) -> None:
        """Note the position in use, any that is put aside, and what else has been filled in."""
        kept = Kept(now, aside or self.kept.aside, filled, group)
        if kept == self.kept and not self.unsaved:
            return
        self.kept, self.unsaved = kept, ""
        data = {"format": "crosswidgets position", "version": 1, **msgspec.to_builtins(kept, enc_hook=str)}
        try:
            if self._path:
                write_file(self._path, json.dumps(data, ensure_ascii=False), replaces=lambda there: True)
        except OSError as error:
            means = "Save it as a puzzle" if now else "Download your list"
            self.unsaved = f"What is filled in will not outlast a restart: {error} {means} to keep it."
