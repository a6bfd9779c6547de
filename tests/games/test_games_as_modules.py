"""The four games use only what a class can use: each one's rules play as a user's own module."""

import ast
import importlib
import re
import shutil
import sys
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.screens.snapshot import snapshot

GAMES = Path(cw.__file__).parent / "games"
PLAIN = {"CrossClues": 3, "CrossTalk": 4, "Crosscheck": 2, "Crosscurrent": 5}
"""The games whose rules.py stands alone, each with a number of players."""
BESIDE = {
    "Crosscheck": ["bits.py", "book.py", "layout.py", "maps.py", "placing.py", "routes.py", "diamond.json"]
}
"""The geometry that a game's rules take with them."""


@pytest.fixture(params=PLAIN)
def name(request):
    return request.param


@pytest.fixture
def copied(name, tmp_path, monkeypatch):
    """The game's rules, from a copy of rules.py that lies outside the package, in a folder of its own."""
    (tmp_path / "our_game").mkdir()
    for file in ["rules.py", *BESIDE.get(name, ())]:
        shutil.copy(GAMES / name.lower() / file, tmp_path / "our_game")
    monkeypatch.syspath_prepend(tmp_path)
    yield getattr(importlib.import_module("our_game.rules"), f"{name}Rules")
    for module in [module for module in sys.modules if module.split(".")[0] == "our_game"]:
        del sys.modules[module]


def test_the_rules_use_only_public_names(name):
    source = ast.parse((GAMES / name.lower() / "rules.py").read_text(encoding="utf-8"))
    modules, private = set(), set()
    for node in ast.walk(source):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not (node.level == 1 and name in BESIDE):
            modules.add("." * node.level + (node.module or ""))
            assert node.module != "crosswidgets" or {alias.name for alias in node.names} <= {*cw.__all__}
        elif isinstance(node, ast.Attribute | ast.FunctionDef):
            private.add(node.attr if isinstance(node, ast.Attribute) else node.name)
    assert {module.split(".")[0] for module in modules - {"crosswidgets"}} <= sys.stdlib_module_names
    assert not (private - {"__init__"}) & {member for member in dir(cw.Rules) if member.startswith("_")}


def test_every_file_imports_only_documented_names_and_its_own_folder(name):
    api = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    public = {"crosswidgets", *(f"crosswidgets.{each}" for each in cw.__all__)}
    for module, row in re.findall(r"^\| `(crosswidgets[\w.]+)` \|(.*)", api, re.MULTILINE):
        public |= {module, *(f"{module}.{each}" for each in re.findall(r"`(\w+)`", row))}
    imported = set()
    for path in (GAMES / name.lower()).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level != 1:
                imported |= {f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names}
    assert {each.split(".")[0] for each in imported - public} <= {*sys.stdlib_module_names, "numpy"}


def test_a_copy_plays_the_same_games(name, copied):
    ours, theirs = (
        cw.simulate(rules(), PLAIN[name], games=3, bots="random", max_moves=300)
        for rules in (getattr(cw, name), copied)
    )
    assert theirs.rows == ours.rows and all(row["moves"] for row in theirs.rows)
    assert dict(vars(theirs.game(0).view())) == dict(vars(ours.game(0).view()))
    assert copied().rulebook == getattr(cw, name)().rulebook


def test_a_copy_shows_on_the_generic_board_and_saves(name, copied, tmp_path):
    game = copied().start(PLAIN[name], seed=1)
    for _ in range(4):
        seat = game.waiting[0]
        shown = snapshot(game, seat)
        assert shown["game"] == "generic" and shown["picture"] and shown["prompts"]
        move = game.suggest(seat)
        game.play(seat, move.name, **move.args)
    game.save(tmp_path / "game.json")
    assert cw.load(tmp_path / "game.json", rules=copied).state == game.state
