"""Make the project's virtual environment. Standard library only, since nothing is installed yet."""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"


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
    if not PYTHON.exists():
        venv.create(HOME, with_pip=True)
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]"]
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit("The installation failed. Check the network connection, then run this again.")
    done.write_text(wanted, encoding="utf-8")
