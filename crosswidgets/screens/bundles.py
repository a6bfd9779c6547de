"""The committed scripts and styles that js/build.mjs makes."""

from functools import cache
from importlib.resources import files


@cache
def bundle(name: str) -> str:
    """The text of one file in crosswidgets/static, such as "board-crossclues.js"."""
    return (files("crosswidgets") / "static" / name).read_text(encoding="utf-8")
