"""What a browser may ask, which is never trusted. A message's `type` is its class's name in snake case."""

import re
from typing import Any, ClassVar, Literal

import msgspec

from . import shown
from .shown import Args, Entrant


class Message(msgspec.Struct, tag=lambda name: re.sub(r"\B(?=[A-Z])", "_", name).lower()):
    """`reply` is the type of the answer's result. A `passive` message changes nothing on the screen."""

    reply: ClassVar[Any] = None
    passive: ClassVar[bool] = False


def read(message: object, kinds: Any) -> Any:
    """A message as one of the `kinds` that a screen takes."""
    try:
        return msgspec.convert(message, kinds)
    except msgspec.ValidationError:  # Its text may quote the message, which must not reach a projector.
        raise ValueError("This screen cannot do that. Reload the page.") from None


class Envelope(msgspec.Struct):
    """What every message has besides, so that even a malformed one can be answered."""

    id: int = 0
    window: str = ""


# Any widget's window.


class Hello(Message):
    """`age` is how many seconds ago the page began to load. A phone gives its `token`."""

    age: float = 0
    token: str = ""


class Here(Message): ...


class Ping(Message): ...


class Bye(Message): ...


Presence = Hello | Here | Ping | Bye

# Any board.


class Move(Message):
    prompt: str
    args: Args
    overrule: bool = False


class Check(Message):
    prompt: str
    args: Args
    reply, passive = shown.Checked, True


class Sheet(Message):
    reply, passive = shown.Sheet, True


class Piece(Message):
    """Part of a file, since Jupyter drops one message of over 10 MiB in silence."""

    offset: int
    data: bytes
    passive = True


class Open(Message):
    """Open the save that has just been uploaded."""


# The host's screen.


class SeatsMove(msgspec.Struct):
    seat: str
    move: str
    args: Args


class Moves(Message):
    """Several seats' moves at once, as in a show of hands. `at` is the snapshot's."""

    at: str
    moves: list[SeatsMove]


class Tool(Message):
    """It is ignored if the game is no longer the one `at` which it was pressed."""

    at: str
    name: Literal["undo", "redo", "rematch", "bring_back", "draw"]


class Viewer(Message):
    seat: str | None


class Lift(Message):
    seat: str


class Everything(Message): ...


class Step(Message):
    step: int


class PlayOn(Message): ...


class Pause(Message):
    on: bool


class Chance(Message):
    mode: Literal["auto", "manual"]


class Bot(Message):
    seat: str
    bot: str | None


class Rename(Message):
    seat: str
    name: str


class Dismiss(Message):
    key: str


class Edited(Message):
    anew: bool


class Hint(Message):
    """For the seat that has this prompt. The reply is None if it must be asked for behind the curtain."""

    prompt: str
    reply, passive = shown.Hint | None, True


class Log(Message):
    reply, passive = list[shown.LogLine], True


class Python(Message):
    reply, passive = str, True


class Download(Message):
    what: Literal["save", "kit", "replay", "results"]
    reply, passive = shown.Download, True


ToHost = (
    Move | Check | Sheet | Piece | Open | Moves | Tool | Viewer | Lift | Everything | Step | PlayOn | Pause
    | Chance | Bot | Rename | Dismiss | Edited | Hint | Log | Python | Download
)  # fmt: skip

# The set-up form.


class Form(Message):
    open: bool


class Option(Message):
    name: str
    value: Any


class Words(Message):
    """Read new text or a new upload, or the last one again with one choice changed."""

    name: str
    text: str | None = None
    uploaded: bool = False
    sheet: str | None = None
    layout: str | None = None
    header: bool | None = None
    word: str | None = None
    definition: str | None = None


class DownloadWords(Message):
    name: str
    reply, passive = shown.Download, True


class Players(Message):
    """Who plays, and from what position. A part that is left out stays as it is."""

    players: list[Entrant] | None = None
    position: Args | None = None
    chance: Literal["auto", "manual"] | None = None


class Position(Players):
    """The same, and check the position."""


class Restage(Message):
    """Put the position aside, bring that one back, or edit the puzzle that has just been uploaded."""

    do: Literal["clear", "back", "open"]


class Start(Position): ...


class Export(Position):
    what: Literal["puzzle", "kit"] = "puzzle"
    reply, passive = shown.Download, True


class Resume(Message):
    file: str


class Saves(Message):
    reply, passive = list[shown.Sitting], True


class SaveResults(Message):
    files: list[str]
    what: Literal["scores", "details", "answers"]
    reply, passive = shown.Download, True


class DeleteSaves(Message):
    files: list[str]


class DeleteLesson(Message):
    file: str


class Group(Message):
    """Play with this class, which is made if it is new; or with none."""

    name: str


class Misses(Message):
    """Play the class's neediest words, alone or among those that are chosen. With "none", stop."""

    how: Literal["alone", "mixed", "none"]
    game: str = ""


class Homework(Message):
    """A practice page of the words on the screen."""

    reply, passive = shown.Download, True


ToForm = (
    Piece | Open | Option | Words | DownloadWords | Players | Position | Restage | Start | Export
    | Resume | Saves | SaveResults | DeleteSaves | DeleteLesson | Group | Misses | Homework
)  # fmt: skip

# A class book.


class BookOpen(Message):
    open: bool


class BookPrivate(Message):
    """The whole report, with the students' names. Only the window that asks is sent it."""

    reply, passive = shown.Report, True


class BookEnrol(Message):
    """Add the names that are typed, or with none those in the file that has just been uploaded."""

    text: str | None = None


class BookRename(Message):
    """With no new name, the student is erased."""

    old: str
    new: str | None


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
    name: str


ToBook = BookOpen | BookPrivate | BookEnrol | BookRename | BookAdd | BookExport | BookHomework | BookErase

# A lesson. `step` is the one that was on the screen.


class Go(Message):
    """A key says `by` how far, so that presses which overtake the screen all count."""

    by: int = 0
    step: int | None = None


class Answer(Message):
    step: int
    option: str | None


class Fork(Message):
    """Open a real game at this step, or go back to the lesson."""

    open: bool


class PlayAs(Message):
    seat: str


class Editing(Message):
    open: bool


class Edit(Message):
    """Change some of a step's fields. It counts even if the lesson has gone on to another step."""

    key: str
    wording: shown.Wording


class Arrange(Message):
    key: str
    do: Literal["insert", "remove", "earlier", "later"]


class DropMove(Message):
    """Take out one of a question's other right moves."""

    key: str
    move: str


class Undo(Message):
    redo: bool = False


class Prefer(Message):
    """Choose between the edited lesson and the one that its code makes."""

    version: Literal["mine", "written", "both", "ok"]


class DownloadLesson(Message):
    what: Literal["lesson", "page", "answers"]
    reply, passive = shown.Download, True


class Secrets(Message):
    """Only a replay page takes this."""

    on: bool


ToEditor = Editing | Edit | Arrange | DropMove | Undo | Prefer
ToLesson = Move | Check | Go | Answer | Fork | PlayAs | DownloadLesson | ToEditor

# A lesson in a board's place.


class Teach(Message):
    """Make a lesson of the board's game, or open the edited one in a `file`."""

    file: str | None = None


class LessonBundle(Message):
    reply, passive = shown.Bundle, True


class Leave(Message):
    """Go back from the lesson to the board."""


class Practised(Message):
    """The file that a practice lesson's widget would hand in now."""

    text: str
    passive = True


ToPractice = Homework | Practised

# The teacher's panel.


class Room(Message):
    do: Literal["show", "hide", "close", "seat_all", "bots", "start", "end", "rematch"]


class RoomSwitch(Message):
    name: Literal["lock", "approve", "check_seats", "pause"]
    on: bool


class RoomRelay(Message):
    base: str


class RoomLan(Message):
    address: str | bool


class RoomTables(Message):
    count: int


class RoomOpen(Message):
    table: int


class RoomPlayer(Message):
    player: str
    do: Literal["remove", "bot"]


class RoomRename(Message):
    player: str
    name: str


class RoomSeat(Message):
    player: str
    place: tuple[int, str] | None


class RoomSeen(Message):
    """The teacher has seen these players in these places."""

    places: dict[str, tuple[int, str]]


class RoomPoll(Message):
    poll: str
    do: Literal["show", "hide", "again", "end"]


class RoomRead(Message):
    """What was typed in each request that waits, and the referee's reason."""

    reply = dict[str, tuple[str, str]]


class RoomDecide(Message):
    requests: list[str]
    allow: bool


class RoomResults(Message):
    names: bool
    what: Literal["scores", "details", "answers"]
    reply = shown.Download


ToRoom = (
    Room | RoomSwitch | RoomRelay | RoomLan | RoomTables | RoomOpen | RoomPlayer | RoomRename | RoomSeat
    | RoomSeen | RoomPoll | RoomRead | RoomDecide | RoomResults
)  # fmt: skip

# A phone.


class Watch(Message): ...


class Join(Message):
    """With `again`, the phone says that it is the player who has that name already."""

    name: str
    again: bool = False
    reply = str | None


class Sit(Message):
    table: int
    seat: str


class Share(Message):
    request: str
    allow: bool


class Appeal(Message): ...


class Withdraw(Message): ...


class Vote(Message):
    poll: str
    choice: int


FromPhone = Hello | Watch | Ping | Join | Sit | Share | Move | Check | Appeal | Withdraw | Vote | Sheet

Unlocked = ToRoom | ToBook | Resume
"""These wait for a room, whose thread takes games' locks. So they are handled with no lock held."""

ToWidget = (
    Presence | ToHost | Form | ToForm | ToBook | ToLesson | ToPractice | ToRoom | Teach | LessonBundle | Leave
)
