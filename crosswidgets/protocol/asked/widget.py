"""All that a widget may be asked, whichever screen it shows."""

from .board import ToHost
from .book import ToBook
from .form import Form, Resume, ToForm
from .lesson import Leave, LessonBundle, Teach, ToLesson
from .message import Presence
from .practice import ToPractice
from .room import ToRoom

Unlocked = ToRoom | ToBook | Resume
"""These wait for a room, whose thread takes games' locks. So they are handled with no lock held."""

ToWidget = (
    Presence | ToHost | Form | ToForm | ToBook | ToLesson | ToPractice | ToRoom | Teach | LessonBundle | Leave
)
