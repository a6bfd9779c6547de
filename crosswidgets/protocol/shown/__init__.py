"""What a browser is sent, a file for each screen.

A record such as `Rule` travels as an object, by way of `plain`.
"""

from .board import *
from .book import *
from .editor import *
from .form import *
from .lesson import *
from .page import *
from .phone import *
from .practice import *
from .room import *
from .widget import *
