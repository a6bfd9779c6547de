"""Which version of a lesson is shown: its code's, or one with edits, which are kept and can be undone."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from ..play.files import read_json
from . import keeping, merging, storage
from .keeping import Home, Kept
from .merging import Data, Version
from .steps import Step

Choice = Literal["mine", "written", "both", "ok"]
MOST_CLASHES = 5


_editors: dict[Path, "Versions"] = {}
"""For each file, the lesson that wrote it last. The cell's next run takes over what can be undone."""


class Notice(NamedTuple):
    """What has become of the edits, and the other versions that are on offer."""

    text: str
    offers: tuple[Choice, ...] = ("written",)
    clashes: tuple[str, ...] = ()


class Versions:
    """One lesson's. It is given the lesson that the code has `written`, and tells it what to `show`."""

    def __init__(
        self,
        written: Callable[[], tuple[str, list[Step]]],
        show: Callable[[str, list[Step], int | None], None],
    ) -> None:
        self._written, self._show = written, show
        self.home: Home = keeping.home_of_new_lesson()
        self.edited: Version | None = None
        self.kept: Kept | None = None
        self.notice: Notice | None = None
        self.unsaved = ""
        """Why the last edit is not on the disk."""
        self.past: list[tuple[Version, int]] = []
        self.undone: list[tuple[Version, int]] = []
        """Each with the step that was changed."""
        self._overwrite = False  # Whether the next file holds all that the last one does.

    @property
    def now(self) -> Version:
        """The version that is shown."""
        return self.edited or Version.unedited(*self._written())

    @property
    def is_edited(self) -> bool:
        """Whether it differs from the code's."""
        return bool(self.edited and self.kept and self.kept.is_edited)

    def catch_up(self, home: Home | None = None) -> None:
        """Take up the edits that were made to an earlier run's lesson, if there are any that are new."""
        self.home = home or self.home
        if self.unsaved or not keeping.LESSONS.is_dir():
            return
        title, steps = self._written()
        found = keeping.find(self.home, storage.to_data(title, steps), steps[0].table.rules.title)
        if found and not (self.kept and found.record.when <= self.kept.record.when):
            self.take_up(found)

    def rewritten(self) -> None:
        """The code has added to the lesson."""
        if self.kept:
            self.take_up(self.kept)
        else:
            self._show(*self._written(), None)

    def take_up(self, kept: Kept) -> None:
        """Lay some edits over the lesson as it is written now."""
        self.kept, self.past, self.undone = kept, [], []
        self._overwrite, self.edited, self.notice = kept.record.home == self.home, None, None
        try:
            if kept.is_edited:
                self.edited, self.notice = self._reconciled(kept)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            self._overwrite = False
            self.notice = Notice(f"Your edits in {self.place} cannot be used. {error}", ())
        self._inherit_history(kept)
        self._show(self.now.title, self.now.steps, None)

    def _inherit_history(self, kept: Kept) -> None:
        earlier, written = _editors.get(kept.path), Version.unedited(*self._written())
        if not (earlier and earlier.kept and self._overwrite) or earlier.kept.record.when != kept.record.when:
            return
        same_rules = earlier.now.steps[0].table.rules == written.steps[0].table.rules
        if same_rules and keeping.is_same(kept.record.base, written.base):
            self.past, self.undone = [*earlier.past], [*earlier.undone]

    def _reconciled(self, kept: Kept) -> tuple[Version | None, Notice | None]:
        written, record = Version.unedited(*self._written()), kept.record
        own = record.home[1:] == self.home[1:]
        if keeping.is_same(record.base, written.base):
            borrowed = Notice("This lesson has the edits that were made to it in another cell.")
            return self._merged(kept)[0], None if own else borrowed
        if not own:
            return None, Notice("A lesson like this one has been edited in another cell.", ("both", "mine"))
        if keeping.digest(written.base) in record.copies:  # The cell opens a file that was saved from here.
            same = keeping.is_same(kept.lesson, written.base)
            since = Notice("This lesson has the edits that you made after its file was saved.")
            return (None, None) if same else (self._as_kept(kept), since)
        both, clashes = self._merged(kept)
        # A seed that nobody gave is 128 random bits. Its captions are of no use to the next game.
        by_chance = len(merging.start_of(written.base)[-1]) > len(str(2**64))
        another = (by_chance or bool(clashes)) and merging.is_another_game(record.base, written.base)
        another |= bool(clashes) and merging.is_stump(record.base, written.base)
        if another and written.title != record.base["title"] and not record.apart:
            self._overwrite = False
            return None, Notice(f"This is a new lesson. “{kept.lesson['title']}” is put aside.", ("mine",))
        if another or record.apart:
            told = "The lesson is as you left it. Its cell now makes another."
            return self._as_kept(kept), Notice(told, ("written", "both"))
        self._overwrite &= not clashes
        told = "The lesson has changed since you edited it. It shows both those changes and your edits."
        if len(clashes) > MOST_CLASHES:
            clashes[MOST_CLASHES:] = [f"And {len(clashes) - MOST_CLASHES} more."]
        return both, Notice(told, ("mine", "written"), tuple(clashes))

    def _merged(self, kept: Kept) -> tuple[Version, list[str]]:
        written = Version.unedited(*self._written())
        return merging.merged(written, kept.lesson, kept.record.base, kept.record.places)

    def _as_kept(self, kept: Kept) -> Version:
        rules = self._written()[1][0].table.rules
        own = rules if kept.lesson["steps"][0]["table"]["custom"] else None
        version = Version.as_kept(kept.lesson, kept.record.base, kept.record.places, own)
        return version._replace(apart=kept.record.apart)

    @property
    def place(self) -> str:
        """The file that has the edits, as seen from the notebook."""
        return (keeping.LESSONS / self.kept.path.name).as_posix() if self.kept else ""

    def choose(self, choice: Choice, step: int) -> None:
        """Answer the notice, or drop the edits. Their file stays, and a new one is begun."""
        if not (kept := self.kept) or not (self.notice or (choice == "written" and self.is_edited)):
            return  # The second half of a double click.
        if choice == "ok":
            self._become(self.now, step)
            return
        versions = {
            "mine": lambda: self._as_kept(kept)._replace(apart=True),
            "both": lambda: self._merged(kept)[0],
            "written": lambda: Version.unedited(*self._written()),
        }
        version, place = versions[choice](), self.place
        self._overwrite = False
        self.change(version, step, step)
        if choice in ("written", "both") and kept.is_edited:
            self.notice = Notice(f"The lesson as you had it is kept as {place}.", ())

    def change(self, version: Version, at: int, to: int | None, goes_on: bool = False) -> None:
        """Show and keep a new version. If it `goes_on` with the last change, one undo takes back both."""
        if not (goes_on and self.past):
            self.past.append((self.now, at))
        self.undone = []
        self._become(version, to)

    def undo(self) -> None:
        """Take back the last change, and go to its step."""
        self._travel(self.past, self.undone)

    def redo(self) -> None:
        """Make it again."""
        self._travel(self.undone, self.past)

    def _travel(self, source: list[tuple[Version, int]], other: list[tuple[Version, int]]) -> None:
        if source:
            version, at = source.pop()
            other.append((self.now, at))
            self._become(version, at)

    def _become(self, version: Version, step: int | None) -> None:
        self.edited, self.notice = version, None
        self._keep(self.kept.record.copies if self.kept and self._overwrite else [])
        self._show(version.title, version.steps, step)

    def supersedes(self, file: bytes) -> bool:
        """Whether a lesson's file holds what the edits were made to, or an earlier save of them."""
        with contextlib.suppress(ValueError, KeyError):
            there = keeping.digest(read_json(file, "lesson", storage.VERSION))
            if self.kept and self.is_edited and self._overwrite:
                return there in (keeping.digest(self.kept.record.base), *self.kept.record.copies)
        return False

    def note_copy(self) -> None:
        """The lesson has been saved or downloaded, and its cell may come to open that file."""
        if self.edited and self.kept and self._overwrite and not self.notice:
            copy, copies = keeping.digest(_data(self.edited)), self.kept.record.copies
            if copy not in copies:
                self._keep([*copies, copy])

    def _keep(self, copies: list[str]) -> None:
        last = self.kept if self._overwrite else None
        games = {*self.now.steps[0].table.played_as, *(self.kept.record.games if self.kept else ())}
        self.kept = keeping.revised(self.now, self.home, last, copies, games)
        self._overwrite, self.unsaved, _editors[self.kept.path] = True, "", self
        try:
            keeping.write(self.kept, last)
        except OSError as error:
            self.unsaved = f"Not saved: {error} Download the lesson to keep it."


def _data(version: Version) -> Data:
    return storage.to_data(version.title, version.steps)
