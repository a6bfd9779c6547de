"""Install crosswidgets if need be, and open JupyterLab on its notebooks. Arguments go to `crosswidgets`."""

import contextlib
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.environment import PYTHON, install

if __name__ == "__main__":
    install("site" if any(word.startswith("--site") for word in sys.argv) else "lab")
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(subprocess.run([str(PYTHON), "-m", "crosswidgets", *sys.argv[1:]]).returncode)
