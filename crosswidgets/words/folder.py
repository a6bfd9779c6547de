"""Where the word data is kept."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
