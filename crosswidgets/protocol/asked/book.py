"""What a class book's page may ask."""

from typing import Literal

from .. import shown
from .message import Message


class BookOpen(Message):
    open: bool


class BookPrivate(Message):
    """The whole report, with the students' names. Only the window that asks is sent it."""

    reply, passive = shown.Report, True


class BookEnrol(Message):
    """Add the names that are typed, or with none those in the file that has just been uploaded."""

    text: str | None = None


class BookRename(Message):
    """With no new name, the student is erased. The reply tells of any lessons that still name her."""

    old: str
    new: str | None
    reply = str


class BookAdd(Message):
    """Record the file that has just been uploaded. A class book's copy needs no class to be chosen."""

    file: str
    student: str | None = None
    reply = shown.Added


class BookExport(Message):
    what: Literal["xlsx", "csv", "copy"]
    names: bool
    reply, passive = shown.Download, True


class BookHomework(Message):
    """A practice page of the words that have been missed."""

    reply, passive = shown.Download, True


class BookErase(Message):
    """The reply tells of any lessons that still name a student."""

    name: str
    reply = str


ToBook = BookOpen | BookPrivate | BookEnrol | BookRename | BookAdd | BookExport | BookHomework | BookErase
