"""Install what the checks need, then run them all, or those that are named.

python3 tools/check.py [NAME...], with the names in CHECKS.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools import browsers, stacks
from tools.environment import PYTHON, ROOT, install, python_in

PY = [str(PYTHON), "-m"]
PYTEST = ["pytest", "-q", "--durations=3"]
SPLIT = ["-n2", "--dist=worksteal"]
NPX = [shutil.which("npx") or "npx", "--no"]
ON_LIBRARIES = [
    *(f"tests/{folder}" for folder in ("classbook", "core", "lessons", "play", "rooms", "site", "widgets")),
    *(f"tests/words/test_{name}.py" for name in ("entries", "word_lists", "workbooks")),
    *("tests/games/test_word_bots.py", "tests/simulation/test_simulation.py", "tests/test_kept.py"),
    "tests/simulation/test_tournament.py::test_a_bot_that_fills_the_memory_is_stopped",
]
"""Between them, these tests use every library that the package depends on."""
PLAYS = [*PY, *PYTEST, "tests/browser/test_binder.py"]
# The checks of one stage run two at a time, the longest first, so that no core idles while a test waits.
STAGES = [
    {
        "mypy": [*PY, "mypy"],
        "ruff": [*PY, "ruff", "check"],
        "format": [*PY, "ruff", "format", "--check"],
        "imports": [str(PYTHON.with_name("lint-imports")), "--no-cache"],
        "types": [*PY, "tools.protocol.build_types", "--check"],
        "tsc": [*NPX, "tsc"],
        "biome": [*NPX, "biome", "ci", ".."],
        "bundles": ["node", "build.mjs", "--check"],
    },
    {
        "browser": [*PY, *PYTEST, *SPLIT, "tests/browser", f"--ignore={PLAYS[-1]}"],
        "tests": [*PY, *PYTEST, *SPLIT, "--ignore=tests/browser", "--ignore=tests/test_notebooks.py"],
        "notebooks": [*PY, *PYTEST, *SPLIT, "tests/test_notebooks.py"],
        "oldest": [str(python_in(stacks.OLDEST)), "-m", *PYTEST, *SPLIT, "-m", "not thorough", *ON_LIBRARIES],
        "oldest-lab": PLAYS,
        "binder": PLAYS,
    },
]
CHECKS = {name: command for stage in STAGES for name, command in stage.items()}
IN_JS = ("tsc", "biome", "bundles")
LAB_FROM = {"oldest-lab": stacks.OLDEST, "binder": stacks.BINDER}
"""The checks that start JupyterLab from another environment."""


def prepare(names: set[str]) -> None:
    """Install, all at once, what the named checks need."""
    jobs: dict[Callable[[], None], set[str]] = {
        partial(install, "dev"): names,
        partial(install_system, names): names,
        stacks.binder: names & {"binder"},
        stacks.oldest: names & {"oldest", "oldest-lab"},
    }
    with ThreadPoolExecutor(len(jobs)) as pool:
        for job in [pool.submit(job) for job, needed in jobs.items() if needed]:
            job.result()
    if names & {"browser", *LAB_FROM}:
        browsers.ensure_chromium(light=True)


def install_system(names: set[str]) -> None:
    """Node's packages and the browsers. They take turns, since Debian installs one thing at a time."""
    if names & {*IN_JS, "browser"}:
        if not shutil.which("npm") and not browsers.debian_install("nodejs", "npm"):
            sys.exit("These checks need Node.js 20 or later. Install it, then run this again.")
        installed, lock = ROOT / "js/node_modules/.package-lock.json", ROOT / "js/package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run([str(shutil.which("npm")), "ci", "--silent"], cwd=ROOT / "js", check=True)
    if names & {"browser", *LAB_FROM}:
        browsers.install_system_browsers()


def run(name: str, alone: bool) -> str:
    """Run one check, and give its line of the summary. Beside others, its output waits until it ends."""
    began, heading = time.monotonic(), f"\n== {name} =="
    env = os.environ | ({"CW_PYTHON": str(python_in(LAB_FROM[name]))} if name in LAB_FROM else {})
    if alone:
        print(heading, flush=True)
    check = subprocess.run(
        CHECKS[name],
        cwd=ROOT / "js" if name in IN_JS else ROOT,
        env=env,
        stdout=None if alone else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if not alone:
        print(f"{heading}\n{check.stdout}", end="", flush=True)
    return f"{name:10} {time.monotonic() - began:4.0f} s  {'FAILED' if check.returncode else 'ok'}"


def main(names: Sequence[str]) -> int:
    """Run every named check, even after one has failed, and sum up."""
    if unknown := [name for name in names if name not in CHECKS]:
        sys.exit(f"There is no check called {unknown[0]}. The checks are: {' '.join(CHECKS)}")
    # Without bytecode, each of the tests' many kernels would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Between sums, numpy's threads would spin on the core that the other tests need.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    began = time.monotonic()
    prepare(set(names))
    summary = [f"installing {time.monotonic() - began:4.0f} s"]
    with ThreadPoolExecutor(2) as pool:
        for stage in STAGES:
            chosen = [name for name in stage if name in names]
            summary += pool.map(partial(run, alone=len(chosen) == 1), chosen)
    print("", *summary, f"in all     {time.monotonic() - began:4.0f} s", sep="\n")
    return any("FAILED" in line for line in summary)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or list(CHECKS)))
