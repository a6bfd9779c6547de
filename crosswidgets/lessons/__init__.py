"""Lessons: scripts of real moves, with captions and questions."""

from .exercises import check

__all__ = ["check"]
