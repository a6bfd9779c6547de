"""Crosscheck: answer crossword clues, and link the answers from your Start Bar to your Home Base."""

from .rules import Crosscheck

__all__ = ["Crosscheck"]
