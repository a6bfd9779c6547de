"""The committed scripts and styles that js/build.mjs makes."""

from functools import cache
from importlib.resources import files


@cache
def bundle(name: str) -> str:
    """The text of one file in crosswidgets/static, such as "board-crossclues.js"."""
    return (files("crosswidgets") / "static" / name).read_text(encoding="utf-8")


def loading(what: str = "game") -> str:
    """What a page says until its script draws over it, which a preview or an old browser never does."""
    return (
        f"<p>The {what} is loading. If this sentence stays, open the page in a web browser with JavaScript "
        f"on: {bundle('browsers.txt')}.</p>"
    )
