"""What Python really sends has the types that the TypeScript was written against."""

import json
import shutil
import subprocess

import crosswidgets as cw
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.lesson import LessonScreen
from crosswidgets.screens.setup import SetupScreen
from crosswidgets.screens.snapshot import snapshot

from ..frogs import Frogs
from .lab import ROOT

TABLES = {"crossclues": 3, "crosstalk": 4, "crosscheck": 2, "crosscurrent": 7}
WORDS = [f"word{letter}" for letter in "abcdefgh"]


def samples():
    """Pairs of a TypeScript type and a value."""
    for rules, name in zip(
        (cw.CrossClues, cw.CrossTalk, cw.Crosscheck, cw.Crosscurrent), TABLES, strict=True
    ):
        whole = rules().start(TABLES[name], seed=1, bots="smart")
        for step in range(0, whole.step + 1, max(1, whole.step // 7)):
            game = whole.fork(step)
            shown = snapshot(game, game.players[step % len(game.players)], everything=True)
            yield from [("all.Snapshot", shown), ("all.HostSnapshot", HostScreen(game).state())]
            yield from [(f"{name}.View", shown["view"]), (f"{name}.Secrets", shown["secrets"])]
            yield from [(f"{name}.Panel", shown["panel"])] if shown["panel"] else []
        yield "all.FormState", SetupScreen(rules()).state()
        screen = LessonScreen(lesson := cw.lesson(name))
        screen.editor.open = True
        for step in range(0, lesson.steps, 5):
            lesson.step = step
            yield "all.LessonState", screen.state("w")
    yield "all.FormState", SetupScreen(cw.CrossClues(words=WORDS)).state()
    yield "all.Snapshot", snapshot(Frogs().start(2), host=True)


def type_errors(folder, pairs):
    shutil.copytree(ROOT / "js/protocol", folder / "protocol", dirs_exist_ok=True)
    lines = ['import type * as all from "./protocol/index";']
    lines += [f'import type * as {name} from "./protocol/{name}";' for name in TABLES]
    lines += [f"export const v{n}: {kind} = {json.dumps(value)};" for n, (kind, value) in enumerate(pairs)]
    (folder / "samples.ts").write_text("\n".join(lines), encoding="utf-8")
    options = {"strict": True, "noEmit": True, "moduleResolution": "Bundler", "module": "ESNext"}
    (folder / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    command = [shutil.which("npx"), "--no", "--", "tsc", "--project", folder]
    return subprocess.run(command, cwd=ROOT / "js", capture_output=True, text=True).stdout


def test_real_states_fit_the_generated_types(tmp_path):
    pairs = list(samples())
    assert type_errors(tmp_path, pairs) == ""
    kind, value = pairs[0]
    assert "renamed" in type_errors(tmp_path, [(kind, value | {"renamed": 1})])
