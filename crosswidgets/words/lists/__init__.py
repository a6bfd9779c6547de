"""Reading a teacher's word list, in whatever form it comes.

A source gives text or sheets, which become rows of cells. A layout puts one word in each row, the rows that
are no words are taken out, and two columns are chosen. Each step notes what it changed or doubted.
"""

from .layouts import LAYOUTS
from .reading import as_entries, read_pasted, read_words
from .wordlist import WordList

__all__ = ["LAYOUTS", "WordList", "as_entries", "read_pasted", "read_words"]
