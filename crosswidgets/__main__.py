"""The `crosswidgets` command: copy the notebooks to a folder, and open JupyterLab there."""

import argparse
import importlib.util
import shutil
import sys
from pathlib import Path

START = "00-start-here.ipynb"


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks that the folder lacks. Returns those that were changed there, and so left alone."""
    package = Path(__file__).parent
    source = package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    changed = []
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
    parser.add_argument("folder", nargs="?", type=Path, default=Path("crosswidgets-notebooks"))
    parser.add_argument("--copy-only", action="store_true", help="do not open JupyterLab")
    options, for_jupyter = parser.parse_known_args(arguments)
    folder = options.folder.expanduser().resolve()
    try:
        changed = copy_notebooks(folder)
    except OSError as error:
        sys.exit(f"The notebooks cannot be copied to {folder}: {error.strerror}. Name another folder.")
    for path in changed:
        print(f"Kept your {path.name}. For a fresh copy, rename or delete it and run this again.")
    print(f"The notebooks are in {folder}", flush=True)
    if options.copy_only:
        return
    if importlib.util.find_spec("jupyterlab") is None:
        sys.exit("JupyterLab is not installed. Install it with: python -m pip install jupyterlab")
    start = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{START}"]
    importlib.import_module("jupyterlab.labapp").main([*start, *for_jupyter])


if __name__ == "__main__":
    main()
