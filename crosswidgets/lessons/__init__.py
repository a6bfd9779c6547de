"""Lessons: scripts of real moves, with captions and questions."""

from .exercises import check, check_answer
from .script import Lesson
from .walkthroughs import lesson

__all__ = ["Lesson", "check", "check_answer", "lesson"]
