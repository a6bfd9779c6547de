"""What a practice lesson may ask."""

from .form import Homework
from .message import Message


class Practised(Message):
    """The file that a practice lesson's widget would hand in now."""

    text: str
    passive = True


ToPractice = Homework | Practised
