"""Install what the checks need, then run them all, or those that are named.

python3 tools/check.py [NAME...], with the names in CHECKS.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools import stacks
from tools.environment import PYTHON, ROOT, install

PY = [str(PYTHON), "-m"]
PYTEST = [*PY, "pytest", "-q", "--durations=3"]
NPX = [shutil.which("npx") or "npx", "--no"]
NOT_BROWSER = ["-n2", "--ignore=tests/browser", "--ignore=tests/test_notebooks.py"]
COMMANDS = {
    "ruff": [*PY, "ruff", "check"],
    "format": [*PY, "ruff", "format", "--check"],
    "mypy": [*PY, "mypy"],
    "imports": [str(PYTHON.with_name("lint-imports")), "--no-cache"],
    "types": [*PY, "tools.protocol.build_types", "--check"],
    "tsc": [*NPX, "tsc"],
    "biome": [*NPX, "biome", "ci"],
    "bundles": ["node", "build.mjs", "--check"],
    "tests": [*PYTEST, *NOT_BROWSER],
    "notebooks": [*PYTEST, "-n2", "tests/test_notebooks.py"],
    "browser": [*PYTEST, "-n2", "tests/browser"],
}
IN_JS = ("tsc", "biome", "bundles")
IN_BROWSER = ("browser", "binder", "oldest")


def plays_on(python: Path) -> bool:
    """Whether the games play in a browser, on a JupyterLab that is started from another environment."""
    env = {**os.environ, "CW_PYTHON": str(python)}
    return not subprocess.run([*PYTEST, "tests/browser/test_binder.py"], cwd=ROOT, env=env).returncode


def binder() -> bool:
    return plays_on(stacks.binder())


def oldest() -> bool:
    python = stacks.oldest()
    tests = subprocess.run([python, "-m", "pytest", "-q", "--durations=3", *NOT_BROWSER], cwd=ROOT)
    return plays_on(python) and not tests.returncode


STACKS: dict[str, Callable[[], bool]] = {"binder": binder, "oldest": oldest}
CHECKS = [*COMMANDS, *STACKS]


def debian_install(*packages: str) -> bool:
    """Install system packages where that is possible without asking."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=env)
    command = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
    return subprocess.run(command, env=env, stdout=subprocess.DEVNULL).returncode == 0


def prepare(names: list[str]) -> None:
    """Install the Python packages, and for the checks that need them Node's packages and Chromium."""
    install("dev")
    # Where Python is told to write no bytecode, each of the tests' many kernels would compile the package.
    subprocess.run([*PY, "compileall", "-q", "crosswidgets"], cwd=ROOT)
    if {*IN_JS, "browser"} & {*names}:
        if not shutil.which("npm") and not debian_install("nodejs", "npm"):
            sys.exit("These checks need Node.js 20 or later. Install it, then run this again.")
        installed, lock = ROOT / "js/node_modules/.package-lock.json", ROOT / "js/package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run([str(shutil.which("npm")), "ci", "--silent"], cwd=ROOT / "js", check=True)
    has_chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if {*IN_BROWSER} & {*names} and not has_chromium and not debian_install("chromium", "fonts-dejavu-core"):
        subprocess.run([*PY, "playwright", "install", "chromium"], check=True)


def passes(name: str) -> bool:
    """Run one check."""
    print(f"\n== {name} ==", flush=True)
    if name in COMMANDS:
        return not subprocess.run(COMMANDS[name], cwd=ROOT / "js" if name in IN_JS else ROOT).returncode
    try:
        return STACKS[name]()
    except (stacks.Unbuildable, subprocess.CalledProcessError) as error:
        print(f"The environment could not be built. {error}", flush=True)
        return False


def main(names: list[str]) -> int:
    """Run every named check, even after one has failed, and sum up."""
    if unknown := [name for name in names if name not in CHECKS]:
        sys.exit(f"There is no check called {unknown[0]}. The checks are: {' '.join(CHECKS)}")
    prepare(names)
    summary = []
    for name in names:
        began = time.monotonic()
        result = "ok" if passes(name) else "FAILED"
        summary.append(f"{name:10} {time.monotonic() - began:4.0f} s  {result}")
    print("", *summary, sep="\n")
    return any("FAILED" in line for line in summary)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or CHECKS))
