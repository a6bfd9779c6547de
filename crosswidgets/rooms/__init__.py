"""Phones join a game: the room, its server in the kernel, and the relay in Jupyter's server."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .room import Room

__all__ = ["Room"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Every Jupyter server imports this package for the relay, and must not pay for the games.
        if name != "Room":
            raise AttributeError(f"crosswidgets.rooms has no {name!r}.")
        from .room import Room

        return Room
