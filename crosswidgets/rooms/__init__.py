"""Phones join a game: the room, its server in the kernel, and the relay in Jupyter's server."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .room import Room

__all__ = ["Room"]


def require_threads() -> None:
    """Refuse a room where its server cannot run, and its libraries are missing too."""
    from ..play.scheduler import has_threads

    if not has_threads():
        raise ValueError(
            "Phones cannot join here: a room needs a server, and Python in a browser has no threads to run "
            "one. Pass one device round, or open this notebook in JupyterLab."
        )


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Every Jupyter server imports this package for the relay, and must not pay for the games.
        if name != "Room":
            raise AttributeError(f"crosswidgets.rooms has no {name!r}.")
        try:
            from .room import Room
        except ImportError:
            from ..play.scheduler import has_threads

            if has_threads():
                raise
            return lambda *args, **named: require_threads()
        return Room
