"""Build a site, step by step, in a temporary folder, and only then put it in its place."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from jupyter_core.paths import jupyter_path

from . import contents, output, python, runtime

EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager", "anywidget")
"""Only these: others that are installed here may need a server, or call on another site."""


def build(folder: Path, out: Path, pyodide: Path | None = None, vouched: Collection[Path] = ()) -> None:
    """Build the site of a folder, and say how it goes. `vouched` files are published without a check."""
    _say(f"1 of 5: choosing from {folder}")
    chosen, left_out = contents.choose(folder, vouched)
    _say(f"2 of 5: Pyodide {runtime.VERSION}, the Python that runs in a browser")
    pyodide = runtime.found_in(pyodide) if pyodide else runtime.fetched()
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        _say("3 of 5: crosswidgets and its libraries")
        python.write(work / "python", pyodide, list(chosen), work)
        _say("4 of 5: JupyterLite")
        built = _with_lite(chosen, work / "python", work)
        _say(f"5 of 5: writing to {out}")
        output.replace(out, built)
    _say("\nAnyone who can open the site can read these:", *(f"  {name}" for name in chosen))
    if left_out:
        _say("\nLeft out:", *(f"  {name}: {why}" for name, why in left_out.items()))
        _say("If one of these is safe for anyone to read, run this again with --publish and its name.")
    _say(f'\nThe site is in {out}\nTo try it, run the command again with only: --serve "{out}"')


def _say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


def _with_lite(files: Mapping[str, bytes], kernel: Path, work: Path) -> Path:
    """Have JupyterLite build its pages round the teacher's files and the Python folder."""
    source, built, place = work / "source", work / "site", f"static/{python.fingerprint(kernel)}"
    for name, content in files.items():
        (source / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (source / "files" / name).write_bytes(content)
    settings = {"pyodideUrl": f"./{place}/start.js", "disablePyPIFallback": True}
    page = {
        "appName": "crosswidgets",
        "exposeAppInBrowser": True,
        "litePluginSettings": {f"{EXTENSIONS[0]}:kernel": settings},
    }
    builder = {
        "apps": ["lab"],
        "contents": ["files"],
        "output_dir": str(built),
        "federated_extensions": [_extension(name) for name in EXTENSIONS],
        "ignore_sys_prefix": True,
        "ignore_contents": [],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    for name, data in {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": builder},
    }.items():
        (source / name).write_text(json.dumps(data), encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
    run = subprocess.run(command, cwd=source, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if run.returncode:
        raise ValueError(f"JupyterLite failed, and said:\n{run.stdout.decode(errors='replace')[-2000:]}")
    (built / "static").mkdir(exist_ok=True)
    kernel.rename(built / place)
    (built / ".nojekyll").touch()  # Or GitHub Pages drops some files, and rewrites others.
    return built


def _extension(name: str) -> str:
    for home in jupyter_path("labextensions", name):
        if Path(home, "package.json").is_file():
            return home
    raise ValueError(f"The JupyterLab extension {name} is missing. Install crosswidgets[site] again.")
