"""Make the project's virtual environment. Standard library only, since nothing is installed yet."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
# The first that fits is told. A package that cannot be reached is also reported as one that does not exist.
CAUSES = {
    r"Long Path|WinError 206|File name too long": (
        "A file's path is too long. Move this folder to a short place, such as C:\\crosswidgets, "
        "then run this again."
    ),
    r"No space left|Errno 28\b|WinError 112|quota exceeded": (
        "The disk is full. Make room, then run this again."
    ),
    r"WinError 32\b": "Another program holds a file. Close JupyterLab, pause OneDrive, then run this again.",
    r"Permission denied|WinError 5\b|Read-only file system": (
        "This folder cannot be written to. Copy it to a folder of your own, and run this there."
    ),
    r"ensurepip is not": "This Python cannot make environments. On Debian or Ubuntu, install python3-venv.",
    r"CERTIFICATE_VERIFY_FAILED": (
        "The network replaces sites' certificates, as school filters do. "
        "Use another network, or set PIP_CERT to the file of its certificate."
    ),
    r"ConnectionError|ProxyError|TimeoutError|Connection (broken|refused)": (
        "The packages could not be reached. Check the network connection, then run this again."
    ),
    r"No matching distribution|Failed (to build|building)|requires a different Python": (
        f"A package has no version for Python {sys.version.split()[0]} on this computer. "
        "Delete the folder .venv, and run this with another Python, such as the release before."
    ),
}


def python_in(home: Path) -> Path:
    return home / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


PYTHON = python_in(HOME)


def install(extra: str) -> None:
    """Install the project with one of its extras. With nothing new to install it needs no network."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells the user of an older Python
        sys.exit(f"crosswidgets needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    done = HOME / f"installed-{extra}"
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if done.exists() and done.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing crosswidgets in {HOME}. This takes a minute or two, once.", flush=True)
    # An environment whose making was cut short has a Python, but no pip.
    if not PYTHON.with_name(PYTHON.name.replace("python", "pip")).exists():
        _run(sys.executable, "-m", "venv", HOME)
    _run(PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--editable", f".[{extra}]")
    done.write_text(wanted, encoding="utf-8")


def _run(*command: str | Path) -> None:
    """Run one step of installing. If it fails, show what it said, and end with the cause."""
    step = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if step.returncode:
        said = step.stdout + step.stderr
        sys.exit(f"{said.strip()[-3000:]}\n\nThe installation failed. {cause_in(said)}")


def cause_in(said: str) -> str:
    """What went wrong and what to do, from the messages of pip or venv."""
    found = (advice for signs, advice in CAUSES.items() if re.search(signs, said))
    return next(found, "The messages above say why.")
