"""CrossTalk: two teams race to one keyword, and every public clue is heard by the other side first."""

from .rules import CrossTalk

__all__ = ["CrossTalk"]
