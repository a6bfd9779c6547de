"""The package as a whole: its private names, what importing it costs, its wheel and its command."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from crosswidgets.__main__ import START, main
from tools import stacks

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_files_that_ruff_exempts_use_no_other_packages_underscore_names():
    pytest.importorskip("ruff")
    exempt = ["ruff", "check", "--isolated", "--select=SLF001", "--output-format=json", "crosswidgets"]
    found = json.loads(subprocess.run([sys.executable, "-m", *exempt], cwd=ROOT, capture_output=True).stdout)
    assert found
    for use in found:
        name, folder = use["message"].split("`")[1], Path(use["filename"]).parent
        own = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
        assert hasattr(sys, name) or re.search(rf"(def |self\.|^    ){name}\b", own, re.MULTILINE), use


def declared(requirements, platform):
    needed = [Requirement(line) for line in requirements]
    here = [each for each in needed if not each.marker or each.marker.evaluate({"sys_platform": platform})]
    return {canonicalize_name(each.name) for each in here}


def test_whatever_is_imported_is_declared():
    providers, undeclared = packages_distributions(), set()
    extras = [
        line for name, lines in PROJECT["optional-dependencies"].items() if name != "dev" for line in lines
    ]
    for path in (ROOT / "crosswidgets").rglob("*.py"):
        # Everything but rooms runs in Pyodide, and an extra may be imported only when it is called for.
        native = path.is_relative_to(ROOT / "crosswidgets/rooms") or path.match("league/keeper.py")
        builds = path.is_relative_to(ROOT / "crosswidgets/site")
        platform = "linux" if native or builds else "emscripten"
        at_once = PROJECT["optional-dependencies"]["site"] if builds else []
        at_top, later = (declared(PROJECT["dependencies"] + more, platform) for more in (at_once, extras))
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules = [node.module]
            else:
                continue
            allowed = at_top if node in tree.body else later
            for name in {module.split(".")[0] for module in modules} - sys.stdlib_module_names:
                if not {*map(canonicalize_name, providers.get(name, [name]))} & {*allowed, "crosswidgets"}:
                    undeclared.add(f"{name} in {path.relative_to(ROOT)}")
    assert not undeclared


def test_pyodide_is_not_asked_for_what_only_rooms_need():
    assert not {"jupyter-server", "psutil", "tornado"} & declared(PROJECT["dependencies"], "emscripten")


def test_binder_asks_for_the_lab_extra():
    lines = (ROOT / "binder/requirements.txt").read_text(encoding="utf-8").splitlines()
    assert {*PROJECT["optional-dependencies"]["lab"]} <= {*lines}


def test_the_oldest_versions_are_the_lower_bounds():
    assert stacks.at_its_oldest("a>=1.2,<3; python_version >= '3'") == "a==1.2,<3; python_version >= '3'"
    with pytest.raises(SystemExit, match="lower bound"):
        stacks.at_its_oldest("a; python_version >= '3'")


def test_importing_loads_no_widgets_numpy_or_data_and_starts_no_thread():
    script = """
import sys, threading
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
import crosswidgets as cw
cw.CrossClues, cw.CrossTalk, cw.Crosscheck, cw.Crosscurrent, cw.read_words, cw.load
assert not {"numpy", "ipywidgets", "anywidget", "traitlets", "python_calamine", "tornado"} & {*sys.modules}
assert not [path for path in opened if "words/data" in path.replace("\\\\", "/")]
assert threading.active_count() == 1
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_command_never_copies_over_a_changed_notebook(tmp_path, capsys):
    main([str(tmp_path), "--copy-only"])
    (tmp_path / START).write_text("mine")
    (tmp_path / "11-play-crossclues.ipynb").unlink()
    main([str(tmp_path), "--copy-only"])
    assert (tmp_path / START).read_text() == "mine" and (tmp_path / "11-play-crossclues.ipynb").exists()
    assert f"Kept your {START}" in capsys.readouterr().out


def test_it_installs_from_git_with_no_node_and_runs_outside_the_checkout(tmp_path):
    tools = tmp_path / "bin"
    tools.mkdir()
    (tools / "git").symlink_to(shutil.which("git"))
    env = {**os.environ, "PATH": str(tools)}
    env.pop("PYTHONPATH", None)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", f"git+{ROOT.as_uri()}"], cwd=tmp_path, env=env, check=True)
    (wheel,) = tmp_path.glob("crosswidgets-*-py3-none-any.whl")
    assert wheel.stat().st_size < 10_000_000
    names = zipfile.ZipFile(wheel).namelist()
    assert any(name.endswith("etc/jupyter/jupyter_server_config.d/crosswidgets.json") for name in names)
    subprocess.run([*pip, "install", "--no-deps", "--target=site", wheel], cwd=tmp_path, env=env, check=True)
    script = f"""
import crosswidgets as cw, crosswidgets.__main__ as command
assert cw.__file__.startswith({str(tmp_path)!r})
for rules, players in (cw.CrossClues, 2), (cw.CrossTalk, 4), (cw.Crosscheck, 2), (cw.Crosscurrent, 5):
    game = rules().start(players, seed=1)
    assert game.board()._esm and game.suggest(game.waiting[0])
command.main(["copied", "--copy-only"])
"""
    # Without site, the editable install of the checkout is not on the path.
    env["PYTHONPATH"] = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    subprocess.run([sys.executable, "-S", "-c", script], cwd=tmp_path, env=env, check=True)
    assert (tmp_path / "copied" / START).exists()
