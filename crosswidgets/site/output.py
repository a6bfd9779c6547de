"""The folder that a site is written to. A build replaces what the last one wrote there, and nothing else."""

import hashlib
import json
import re
import shutil
from functools import partial
from pathlib import Path

from ..play.files import patiently, read_json, write_file

RECORD = "crosswidgets-site.json"
"""It lists the files that a build wrote, and so marks the folder as a site."""
DRAFT = ".crosswidgets-site.tmp"
OF_A_REPOSITORY = re.compile(r"(?i)\..*|(readme|licen[cs]e)(\.\w+)?|cname|desktop\.ini|thumbs\.db")


def is_site(folder: Path) -> bool:
    """Whether a build has written to a folder."""
    return (folder / RECORD).is_file()


def written(out: Path) -> dict[str, list[str]]:
    """The files that a build wrote. The teacher's own have marks of what was in them."""
    return dict(read_json(out / RECORD, "site", 1).get("files", {})) if is_site(out) else {}


def check(out: Path, folder: Path) -> None:
    """Refuse a place where a site would bury the teacher's own files, or they would be published with it."""
    if folder.is_relative_to(out):
        raise ValueError(f"{out} holds the notebooks themselves. Name a new folder for the site.")
    if out.exists() and not out.is_dir():
        raise ValueError(f"{out} is a file. Name a new folder for the site.")
    others = sorted(path.name for path in out.glob("*") if not OF_A_REPOSITORY.fullmatch(path.name))
    if others and not is_site(out):
        raise ValueError(f"{out} is not a site, and holds {others[0]}. Name a new or empty folder.")
    for name, marks in written(out).items():
        if name.startswith("files/") and (out / name).is_file() and _mark(out / name) not in marks:
            raise ValueError(
                f"{out / name} has been changed since the site was built, and would be lost. "
                f"Move it to {folder}, or delete it, and run this again."
            )


def replace(out: Path, built: Path) -> None:
    """Put a new site in place of the last. After an interrupt, the next build finishes the job."""
    old = written(out)
    new = {name: [_mark(built / name) if name.startswith("files/") else ""] for name in _files(built)}
    for name in new.keys() - old.keys():
        if (out / name).exists() and (out / name).read_bytes() != (built / name).read_bytes():
            raise ValueError(
                f"{out / name} is not the site's, and is in its way. Move it and run this again."
            )
    _record(out, old | {name: old.get(name, []) + marks for name, marks in new.items()})
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, out / DRAFT)
        patiently(partial((out / DRAFT).replace, out / name))
    for name in (old.keys() - new.keys()).intersection(_files(out)):
        patiently((out / name).unlink)
        for parent in Path(name).parents[:-1]:
            if not any((out / parent).iterdir()):
                (out / parent).rmdir()
    _record(out, new)


def _files(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _mark(path: Path) -> str:
    """Tells whether a file has been edited. Git may change its line endings."""
    return hashlib.sha256(path.read_bytes().replace(b"\r", b"")).hexdigest()[:16]


def _record(out: Path, files: dict[str, list[str]]) -> None:
    data = {"format": "crosswidgets site", "version": 1, "files": files}
    write_file(out / RECORD, json.dumps(data, indent=0), replaces=lambda there: True)
