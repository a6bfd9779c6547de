"""An opponent for any game: positions that a seat can imagine, and a search of them."""

from .imagining import NoPosition as NoPosition
from .imagining import imagine as imagine
from .smart import search as search
from .worlds import World as World
