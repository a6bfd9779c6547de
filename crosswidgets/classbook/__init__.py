"""A class's record across weeks, and its report."""

from .book import Classbook

__all__ = ["Classbook"]
