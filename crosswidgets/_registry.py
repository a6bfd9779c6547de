"""The games that come with the package, found by name. Nothing else imports one."""

from importlib import import_module
from pathlib import Path
from typing import Any

GAMES = {
    "crossclues": "CrossClues",
    "crosscheck": "Crosscheck",
    "crosscurrent": "Crosscurrent",
    "crosstalk": "CrossTalk",
}


def game(name: str) -> Any:
    """A game's class."""
    if name not in GAMES:
        raise ValueError(f"There is no game called {name!r}. The games are {', '.join(GAMES)}.")
    return getattr(import_module(f"crosswidgets.games.{name}"), GAMES[name])


def lesson(name: str) -> Any:
    """A game's walk through its rules."""
    return import_module(f"crosswidgets.games.{name}.lesson").build()


def judges_of_version_1(name: str) -> dict[str, Any]:
    """A game's recorded methods as they were before saves held verdicts."""
    if name not in ("crosscheck", "crosstalk"):
        return {}
    return {judge.__name__: judge for judge in import_module(f"crosswidgets.games.{name}.version1").JUDGES}


def bundled() -> Path:
    """The folder of the notebooks that come with the package. In a clone it is beside the package."""
    package = Path(__file__).parent
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def name_of(cls: type) -> str | None:
    """The name that finds this very class. A house rule, or a game written in class, has none."""
    name = cls.__module__.removeprefix("crosswidgets.games.")
    return name if name != cls.__module__ and GAMES.get(name) == cls.__name__ else None
