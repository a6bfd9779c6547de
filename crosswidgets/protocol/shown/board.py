"""What a board is sent."""

from typing import Any, Literal, NotRequired, TypedDict

from ...core.moves import Outcome, Rule

Args = dict[str, Any]


class Seat(TypedDict):
    id: str
    name: str
    bot: str | None
    waiting: bool


class Input(TypedDict):
    name: str
    kind: str


class Prompt(TypedDict):
    """A move on offer: one of `choices`, plus a value for each of `inputs`."""

    id: str
    seat: str
    move: str
    help: str
    public: bool
    asks: str
    redeals: bool
    args: list[str]
    seat_args: list[str]
    squares: list[list[str]]
    """The pairs of arguments that are a row and a column, and so are asked for as one square."""
    choices: list[Args]
    inputs: list[Input]
    optional: bool
    extra: bool
    """A house rule added it, so the game's own board does not know it and the frame offers it."""


class LogLine(TypedDict):
    step: int
    heading: str
    """Its turn or round."""
    text: str
    rule: Rule | None
    why: str
    aloud: NotRequired[str]
    """What the room is told instead, where `text` is the viewer's secret."""


class ClockState(TypedDict):
    left: float
    seconds: float
    running: bool
    decides: bool


class Notice(TypedDict):
    key: str
    text: str
    kind: str
    detail: str
    hidden: bool
    """It has a detail that this viewer may not see."""


class Place(TypedDict):
    """A spot on a drawing. Its box is left, top, width and height, as shares of the drawing's."""

    name: str
    box: list[float]
    round: bool


class Drawing(TypedDict):
    """A game's own SVG as a data URI, which is only ever shown as an image."""

    image: str
    ratio: float
    places: list[Place]


class Part(TypedDict):
    """One of `cw.parts`. `items` are its cells, cards, spaces, dice or spots, or a line of text."""

    part: Literal["grid", "cards", "hand", "track", "die", "dice", "drawing", "score", "text", "row"]
    label: str
    spot: str
    items: list[Any]
    colours: list[str]
    """If any item is a `Piece`: for each, a colour's name, a seat's id or nothing."""
    columns: int
    lines: Literal["", "columns", "rows"]
    """What a click on a grid picks, if it is more than a square."""
    drawing: Drawing | None
    by_name: dict[str, Any]
    """A score's points, or the places of a track's pieces."""
    parts: list["Part"]
    marked: list[Any]
    move: str | None
    clicks: list[list[Args]]
    """For the first click on the part, and any later ones: the arguments that each item fills in."""


class Snapshot(TypedDict):
    """All that is needed to draw one viewer's board."""

    game: str
    title: str
    at: str
    """Names this moment of this game. It never repeats."""
    step: int
    steps: int
    live: bool
    viewer: str | None
    everything: bool
    host: bool
    seats: list[Seat]
    waiting: list[str]
    view: Any
    options: Args
    secrets: Any
    """Set with "show everything", and once the game is over."""
    panel: Any
    picture: list[Part] | None
    caption: str
    outcome: Outcome | None
    prompts: list[Prompt]
    curtained: list[str]
    """The people who must go behind the curtain to move."""
    log: list[LogLine]
    clock: ClockState | None
    paused: bool
    redo: int
    chance: str
    notices: list[Notice]
    highlight: list[str]


class HostSnapshot(Snapshot):
    """A snapshot on the screen that the host shares with the room."""

    curtain: str | None
    """The seat that the device is being passed to."""
    bots: list[str]
    hints: bool
    earlier: bool
    """The game that this one replaced can be brought back."""
    autosave: str | None
    temporary: bool
    form: bool
    lesson: bool
    """It can be made into a lesson here."""


class Problem(TypedDict):
    """A refusal, or another error. `hidden` is the whole error, where that may quote a secret."""

    message: str
    rule: NotRequired[Rule]
    detail: NotRequired[str]
    doubtful: NotRequired[bool]
    overrule: NotRequired[bool]
    code: NotRequired[str]
    hidden: NotRequired[str]


class Hint(TypedDict):
    move: str
    args: Args
    why: str


class Checked(TypedDict):
    refusal: Problem | None
    preview: Any


class SheetRule(TypedDict):
    id: str
    text: str
    ruling: bool
    house: bool


class Sheet(TypedDict):
    title: str
    about: str
    seats: tuple[int, int]
    rules: list[SheetRule]
    changes: list[str]
    notes: list[str]


class Download(TypedDict):
    name: str
    data: str


class Choice(TypedDict):
    value: Any
    label: str
