"""The `crosswidgets` command: copy the notebooks to a folder and open JupyterLab, or build a site of it."""

import argparse
import importlib.util
import shutil
import sys
from pathlib import Path

from ._registry import bundled

START = "00-start-here.ipynb"
FOR_A_SITE = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "nbformat", "packaging", "pip", "pooch")


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks. Returns those that were changed there, and so left alone."""
    source, changed = bundled(), []
    for original in sorted([*source.glob("*.ipynb"), *source.glob("solutions/*.py")]):
        copy = folder / original.relative_to(source)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
        elif copy.read_bytes() != original.read_bytes():
            changed.append(copy)
    return changed


def main(arguments: list[str] | None = None) -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(
        prog="crosswidgets",
        description="Copy the notebooks to a folder, never over a changed one, and open JupyterLab there.",
        epilog="Other options go to JupyterLab, written as --name=value.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", nargs="?", type=place, default="crosswidgets-notebooks")
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    job.add_argument("--site", type=place, metavar="OUT", help="build a site of the folder, in OUT")
    job.add_argument("--serve", type=place, metavar="OUT", help="serve a site from this computer")
    parser.add_argument("--pyodide", type=place, metavar="DIR", help="for --site: use this Pyodide")
    parser.add_argument(
        "--publish", action="append", metavar="FILE", help="for --site: a file that it would leave out"
    )
    parser.add_argument("--share", action="store_true", help="for --serve: to the local network too")
    parser.add_argument("--port", type=int, help="for --serve, or for JupyterLab")
    options, for_jupyter = parser.parse_known_args(arguments)
    for option, needed in ("pyodide", "site"), ("publish", "site"), ("share", "serve"):
        if getattr(options, option) and not getattr(options, needed):
            parser.error(f"--{option} goes with --{needed}")
    if not (options.site or options.serve):
        port = [] if options.port is None else [f"--port={options.port}"]
        return open_lab(options.folder, options.copy_only, [*port, *for_jupyter])
    if for_jupyter:
        parser.error(f"unrecognized arguments: {' '.join(for_jupyter)}")
    try:
        if options.site:
            build_site(options.folder, options.site, options.pyodide, options.publish or [])
        else:
            from .site.serving import PORT, serve

            serve(options.serve, PORT if options.port is None else options.port, options.share)
    except ValueError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or 'A file'} cannot be used: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command again to finish.")


def place(typed: str) -> Path:
    """Where a file or a folder that is named on the command line is."""
    return Path(typed).expanduser().resolve()


def build_site(folder: Path, out: Path, pyodide: Path | None, publish: list[str]) -> None:
    """Build the site of a folder. One that has no notebooks gets ours first."""
    if not all(map(importlib.util.find_spec, FOR_A_SITE)):
        raise ValueError(
            "Building a site needs JupyterLite, which is the extra `site`. "
            f'Install it with: "{sys.executable}" -m pip install "crosswidgets[site]"'
        )
    from .site import building, contents, output

    output.check(out, folder)
    if output.is_site(folder):
        raise ValueError(f"{folder} is a site. Name the folder of your notebooks first, and then --site.")
    if output.is_site(out) and not folder.exists():
        raise ValueError(f"There is no folder {folder}. Name the one that this site was built from.")
    if not contents.has_notebooks(folder):
        print(f"{folder} has no notebooks, so it gets those that come with crosswidgets.")
        copy_notebooks(folder)
    vouched = [place(name) if place(name).is_relative_to(folder) else folder / name for name in publish]
    building.build(folder, out, pyodide, vouched)


def open_lab(folder: Path, copy_only: bool, for_jupyter: list[str]) -> None:
    """Copy the notebooks, and open JupyterLab on them."""
    try:
        changed = copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"The notebooks cannot be copied to {folder}: {error.strerror}. Name another folder.")
    for path in changed:
        print(f"Kept your {path.name}. For a fresh copy, rename or delete it and run this again.")
    print(f"The notebooks are in {folder}", flush=True)
    if copy_only:
        return
    if importlib.util.find_spec("jupyterlab") is None:
        sys.exit("JupyterLab is not installed. Install it with: python -m pip install jupyterlab")
    start = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{START}"]
    importlib.import_module("jupyterlab.labapp").main([*start, *for_jupyter])


if __name__ == "__main__":
    main()
