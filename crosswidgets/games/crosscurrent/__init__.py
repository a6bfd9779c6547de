"""Crosscurrent: pass your side's plans, without being sure who is on your side."""

from .rules import Crosscurrent

__all__ = ["Crosscurrent"]
