"""Whatever reads a file knows a lesson or a save for what it is, however an editor has saved it again."""

import json
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.core.formats import format_of
from crosswidgets.play.files import is_export
from crosswidgets.protocol import asked
from crosswidgets.screens.setup import SetupScreen
from crosswidgets.site import contents

WAYS = {
    "as it was": lambda data: json.dumps(data).encode(),
    "with a byte-order mark": lambda data: json.dumps(data, indent=4).encode("utf-8-sig"),
    "as Notepad's Unicode": lambda data: json.dumps(data).encode("utf-16"),
    "with other spaces": lambda data: b"\r\n" + json.dumps(data, separators=(",", " :\t")).encode(),
    "in another order": lambda data: json.dumps({"version": 0} | data).encode(),
}


@pytest.mark.parametrize("saved", WAYS.values(), ids=WAYS)
def test_the_form_the_site_and_the_word_lists_agree(saved, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cw.Lesson(cw.CrossClues(), 2, "Vets").save("lesson.json")
    cw.CrossClues().start(2).save("game.json")
    for kind in "lesson", "game":
        path = Path(f"{kind}.json")
        path.write_bytes(file := saved(json.loads(path.read_bytes())))
        with pytest.raises(ValueError, match=f"This is a saved {kind}"):
            cw.read_words(file)
        assert not is_export(file)
    form = SetupScreen(cw.CrossClues())
    form.handle(asked.Piece(0, Path("lesson.json").read_bytes()))
    assert form.handle(asked.Open()).title == "Vets"
    cell = {"cell_type": "markdown", "metadata": {}, "source": "lesson.json and game.json"}
    Path("a.ipynb").write_text(
        json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    )
    published, left_out = contents.choose(tmp_path)
    assert "lesson.json" in published and left_out["game.json"].startswith("it is a saved game")


@pytest.mark.parametrize(
    "text", ['format,crosswidgets lesson"', json.dumps({"source": '{"format": "crosswidgets lesson"}'}), ""]
)
def test_a_file_that_only_speaks_of_a_lesson_is_none(text):
    assert format_of(text.encode()) == ""
