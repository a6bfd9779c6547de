"""Lessons: scripts of real moves, with captions and questions."""

from .exercises import check
from .script import Lesson
from .walkthroughs import lesson

__all__ = ["Lesson", "check", "lesson"]
