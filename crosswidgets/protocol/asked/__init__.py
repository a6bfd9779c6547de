"""What a browser may ask, a file for each screen. None of it is trusted.

A message's `type` is its class's name in snake case.
"""

from .board import *
from .book import *
from .editor import *
from .form import *
from .lesson import *
from .message import *
from .phone import *
from .practice import *
from .room import *
from .widget import *
