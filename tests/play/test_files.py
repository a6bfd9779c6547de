"""Every file is written one way: whole or not at all, anywhere, and over nothing that a person made."""

import os
from pathlib import Path

import pytest
from IPython.lib.pretty import pretty

import crosswidgets as cw
from crosswidgets.play import files, saves

from ..examples import Nim
from ..phones import tidy  # noqa: F401


def lesson(text="Hello"):
    made = cw.Lesson(Nim(), 2)
    made.say(text)
    return made


def finished():
    game = Nim().start(2)
    game.end()
    return game


WRITERS = {
    "game.save": lambda path: finished().save(path),
    "game.to_html": lambda path: finished().to_html(path),
    "lesson.save": lambda path: lesson().save(path),
    "lesson.to_html": lambda path: lesson().to_html(path),
    "practice.to_html": lambda path: cw.Lesson.from_words(["cat"]).to_html(path),
    "kit.save": lambda path: Nim().kit(2).save(path),
    "to_csv": lambda path: cw.simulate(Nim(), 2, games=2).to_csv(path),
    "room.results": lambda path: cw.Room(Nim().start(2)).results(path),
    "book.export": lambda path: cw.Classbook("7B").export(path),
    "book.backup": lambda path: cw.Classbook("7B").backup(path),
}
each_writer = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)


def test_a_copy_is_set_aside_although_the_file_is_locked_for_a_moment(monkeypatch):
    path, read, locks = Path("game.json"), Path.read_bytes, [PermissionError]
    path.write_text("kept")

    def locked(self):
        if locks:
            raise locks.pop()
        return read(self)

    monkeypatch.setattr(Path, "read_bytes", locked)
    assert files.copy_aside(path).read_text() == path.read_text() == "kept"


@each_writer
def test_as_a_cells_last_line_it_shows_a_sentence_or_nothing(write):
    shown = pretty(write("file.csv"))
    assert shown == "None" or ("in file.csv." in shown and len(shown) < 200)


@each_writer
def test_a_home_folder_and_new_folders_work_and_a_folder_is_refused(write, tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    write("~/new/folder/file.csv")
    assert (tmp_path / "home/new/folder/file.csv").stat().st_size
    Path("folder.csv").mkdir()
    with pytest.raises(ValueError, match="is a folder"):
        write("folder.csv")


@each_writer
def test_a_full_disk_leaves_the_old_file_whole(write, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    cw.Classbook("7B")
    Path("out").mkdir()
    Path("out/file.csv").write_text("last week")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space left"):
        write("out/file.csv")
    assert [path.read_text() for path in Path("out").iterdir()] == ["last week"]


@each_writer
@pytest.mark.filterwarnings("ignore:What was in")
@pytest.mark.parametrize(
    "first", [lambda path: Nim(stones=5).start(2).save(path), lambda path: lesson("Mine").save(path)]
)
def test_no_saved_game_or_other_lesson_is_written_over(write, first):
    first("out/file.csv")
    hers = Path("out/file.csv").read_bytes()
    write("out/file.csv")
    assert hers in [path.read_bytes() for path in Path("out").iterdir()]


def test_a_lesson_writes_over_its_own_file_and_says_when_another_made_way():
    first = lesson()
    first.save("one.json")
    first.say("More")
    first.save("one.json")
    opened = cw.Lesson.load("one.json", Nim)
    opened.say("And more")
    opened.save("one.json")
    assert [path.name for path in Path().glob("*.json")] == ["one.json"]
    with pytest.warns(match="kept as one-2.json"):
        lesson("Other").save("one.json")


@each_writer
def test_a_briefly_locked_file_is_waited_for(write, monkeypatch):
    replace, refusals = os.replace, {}

    def scanned(source, target):
        refusals[target] = refusals.get(target, 0) + 1
        if refusals[target] < 3:
            raise PermissionError(13, "The process cannot access the file")
        replace(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    write("file.csv")
    assert Path("file.csv").exists() and refusals


class Whimsical(Nim):
    @cw.move
    def take(self, state, seat, count: int):
        cw.require(id(self) == WHIMS.setdefault("rules", id(self)) or state.turn == 0, "Not again.")
        return state._replace(stones=state.stones - count, turn=state.turn + 1)


WHIMS = {}


def test_a_save_that_would_not_open_is_never_written(monkeypatch):
    game = Whimsical().start(2, autosave="class.json")
    game.play("Player 1", "take", count=1)
    game.play("Player 2", "take", count=1)
    assert "would not open again" in game._session.notices["not saved"].text
    assert cw.load("class.json", Whimsical).step == 1
    monkeypatch.setattr(saves, "LARGEST", 100)
    with pytest.raises(ValueError, match="would not open again"):
        Nim().start(2).save("large.json")
    monkeypatch.setattr(files, "LARGEST", 100)
    with pytest.raises(ValueError, match="too large"):
        lesson().save("large.json")
    assert not Path("large.json").exists()
