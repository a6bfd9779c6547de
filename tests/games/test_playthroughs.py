"""A whole game of each, as text. A change of rule or wording shows as a diff in tests/data/playthroughs.

The lines that start with ">" are the moves, and the rest is what the game makes of them. To accept a change:

    python -m tests.games.test_playthroughs
"""

import json
from pathlib import Path

import pytest

import crosswidgets as cw

PATHS = sorted((Path(__file__).parents[1] / "data/playthroughs").glob("*.txt"))


def played_again(record):
    heading, *lines = record.splitlines()
    table = json.loads(heading)
    game = getattr(cw, table["game"])(**table["options"]).start(table["players"], chance="manual")
    told = [heading]
    for line in filter(lambda line: line.startswith(">"), lines):
        _, seat, move, args = line.split(" ", 3)
        heard = {viewer: len(game.view(viewer).history) for viewer in (None, *game.players)}
        game.play(seat, move, **json.loads(args))
        news = {
            viewer: " ".join(event.text for event in game.view(viewer).history[before:])
            for viewer, before in heard.items()
        }
        told += ["", line, f"  All: {news[None]}"]
        for secret in dict.fromkeys(text for text in news.values() if text != news[None]):
            told.append(f"  {', '.join(viewer for viewer in news if news[viewer] == secret)}: {secret}")
        told.append(f"  [{game.rules.caption(game.view())}]")
    assert game.outcome
    return "\n".join([*told, "", f"{game.outcome.reason}: {', '.join(game.outcome.winners)}", ""])


def test_every_game_has_one():
    assert [path.stem for path in PATHS] == ["crosscheck", "crossclues", "crosscurrent", "crosstalk"]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_recorded_game_plays_as_it_did(path):
    record = path.read_text(encoding="utf-8")
    assert played_again(record) == record


if __name__ == "__main__":
    for path in PATHS:
        path.write_text(played_again(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
