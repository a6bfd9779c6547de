"""Pyodide, the Python that runs in the browser: the pinned release, fetched once or found in a folder."""

import os
from pathlib import Path

import pooch

VERSION = "314.0.8"
SOURCE = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
LOCK = "pyodide-lock.json"
FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    LOCK: "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
"""Each with its SHA-256."""


def cache() -> Path:
    """Where downloads are kept for the next build."""
    return Path(os.environ.get("CROSSWIDGETS_CACHE") or pooch.os_cache("crosswidgets")) / f"pyodide-{VERSION}"


def fetched() -> Path:
    """The folder in the cache that holds Pyodide. Only a missing or damaged file is downloaded."""
    pooch.get_logger().setLevel("WARNING")
    store = pooch.create(cache(), SOURCE, registry=FILES)
    advice = f"or get Pyodide {VERSION} another way and give its folder with --pyodide."
    for name in FILES:
        try:
            store.fetch(name, progressbar=True)
        except ValueError:
            raise ValueError(
                f"The {name} that came from {SOURCE} is not Pyodide's: its checksum differs. "
                f"A school's filter may be in the way. Try another network, {advice}"
            ) from None
        except OSError as error:
            raise ValueError(
                f"Pyodide cannot be downloaded from {SOURCE} to {cache()} "
                f"({error.strerror or type(error).__name__}). The first build needs the internet. "
                f"Try again, {advice}"
            ) from None
    return cache()


def found_in(folder: Path) -> Path:
    """A folder that a user says holds Pyodide, once it is sure that it holds the right one."""
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise ValueError(f"{folder} is not Pyodide's folder: it has no {missing[0]}.")
    if f'"{VERSION}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
        raise ValueError(f"{folder} holds another version of Pyodide. The site needs {VERSION}.")
    return folder
