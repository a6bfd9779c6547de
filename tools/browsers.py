"""Install the browsers that the checks and the benchmarks drive. Standard library only."""

import json
import os
import shutil
import subprocess
import sys

from tools.environment import PYTHON, ROOT

FIREFOX = ROOT / ".venv-firefox"
"""The oldest Firefox that we support, and its driver."""
ON_DEBIAN = {
    "chromium-headless-shell": ("chromium-headless-shell", "fonts-dejavu-core"),
    "firefox-esr": ("firefox-esr", "libdbus-glib-1-2"),  # The second is for the old Firefox.
    "WebKitWebDriver": ("webkit2gtk-driver",),
    "Xvfb": ("xvfb",),
}


def debian_install(*packages: str) -> bool:
    """Install system packages where that is possible without asking."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=env)
    command = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
    return True


def install_system_browsers() -> None:
    """Debian's browsers, and the old Firefox from conda-forge. Elsewhere only Chromium's tests run."""
    if missing := [
        name for program, names in ON_DEBIAN.items() if not shutil.which(program) for name in names
    ]:
        debian_install(*missing)
    if sys.platform == "linux" and shutil.which("micromamba") and not FIREFOX.exists():
        version = json.loads((ROOT / "js/kit/oldest.json").read_bytes())["Firefox"]
        command = ["micromamba", "create", "-qy", "-p", str(FIREFOX), "-c", "conda-forge"]
        subprocess.run([*command, f"firefox={version}", "geckodriver"], check=True)


def chromium(light: bool = False) -> str | None:
    """The system's Chromium. The `light` build does for tests; a benchmark needs the one that people use."""
    names = ["chromium-headless-shell"] * light + ["chromium", "chromium-browser"]
    return next(filter(None, map(shutil.which, names)), None)


def ensure_chromium(light: bool = False) -> None:
    """Where the system has none and cannot be given Debian's, Playwright fetches its own."""
    if not chromium(light) and not debian_install("chromium", "fonts-dejavu-core"):
        python = PYTHON if PYTHON.exists() else sys.executable
        subprocess.run([python, "-m", "playwright", "install", "chromium"], check=True)
