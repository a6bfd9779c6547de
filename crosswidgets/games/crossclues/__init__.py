"""Cross Clues: fill a grid together by joining two code words in one clue."""

from .rules import CrossClues

__all__ = ["CrossClues"]
