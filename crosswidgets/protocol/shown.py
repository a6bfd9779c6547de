"""What a browser is sent. A record such as `Rule` travels as an object, by way of `plain`."""

from typing import Any, Literal, NotRequired, TypedDict

from ..core.moves import Outcome, Rule
from ..words.keys import Key

Args = dict[str, Any]

# A board.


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


# The set-up form.


class Choice(TypedDict):
    value: Any
    label: str


class WordList(TypedDict):
    count: int
    entries: list[tuple[str, str]]
    played: list[str]
    """For each entry, what will count in the game."""
    notes: list[str]
    sheets: list[str]
    sheet: str | None
    doubts: list[str]
    layouts: list[tuple[str, str]]
    layout: str | None
    header: bool | None
    columns: list[str]
    word_column: str | None
    definition_column: str | None


class Field(TypedDict):
    name: str
    label: str
    help: str
    kind: str
    value: Any
    choices: list[Choice]
    advanced: bool
    list: WordList | None


class Entrant(TypedDict):
    name: str
    bot: str | None
    seat: NotRequired[str]
    """What the form's position calls this player, whatever is typed as their name."""


class SavedLesson(TypedDict):
    file: str
    title: str
    steps: int
    when: float


class SavedGame(TypedDict):
    file: str
    table: int
    players: list[str]
    steps: int
    ending: str


class Sitting(TypedDict):
    """A saved game, or all the games of one room. `resume` is the file that opens it."""

    group: str
    when: float
    resume: str
    room: bool
    answers: bool
    games: list[SavedGame]


class Need(TypedDict):
    """A word, a question or a student. `others` are who missed it, or what they missed, the most first."""

    name: str
    meaning: str
    met: int
    missed: int
    change: float | None
    others: list[str]
    listed: bool


class Period(TypedDict):
    first: str
    last: str
    met: int
    missed: int


class Report(TypedDict):
    """A class's report. One that may be projected names no student and gives away no game's secret."""

    name: str
    size: int
    games: int
    words: list[Need]
    needy: int
    """How many words have been missed, of all that have been `met`."""
    met: int
    questions: list[Need]
    students: list[Need] | None
    periods: list[Period]
    withheld: int
    play: list[Choice]
    """The games that can be played on the misses."""
    temporary: bool


class Group(TypedDict):
    """The form's class."""

    name: str
    roster: list[str]
    missed: bool
    """Whether it has missed any word that this game could play."""
    misses: Literal["alone", "mixed", "none"]
    revising: list[str]


class FormState(TypedDict):
    sheet: Sheet
    fields: list[Field]
    options: Args
    players: list[Entrant]
    position: Args
    staged: bool
    aside: bool
    """An earlier position can be brought back."""
    filled: int
    """It goes up whenever Python fills the form in afresh."""
    bots: list[str]
    error: str
    back: bool
    chance: Literal["auto", "manual"]
    recent: list[Sitting]
    saved: int
    """How many sittings there are, the `recent` ones included."""
    lessons: list[SavedLesson]
    homework: bool
    """Whether the game has words to practise."""
    groups: list[str]
    group: Group | None


# A lesson.


class Chapter(TypedDict):
    step: int
    title: str


class Outline(TypedDict):
    title: str
    steps: int
    chapters: list[Chapter]


class Feedback(TypedDict):
    verdict: Literal["right", "wrong", "shown"]
    refusal: str
    text: str


class Question(TypedDict):
    kind: str
    options: list[str]
    open: bool
    wrong: list[str]
    right: str | None
    feedback: Feedback | None


class Slide(TypedDict):
    step: int
    text: str
    rule: Rule | None
    question: Question | None
    board: Snapshot


class Score(TypedDict):
    """How many questions were tried, and how many were right at the first try."""

    right: int
    asked: int
    shown: int
    skipped: int


class Trial(TypedDict):
    """The move that "legal or not?" is about."""

    seat: str
    move: str
    args: Args


class Wording(TypedDict, total=False):
    """What the editor can change. `right` is a place in `options`."""

    title: str
    text: str
    chapter: str
    viewer: str | None
    highlight: list[str]
    rule: str
    kind: str
    options: list[str]
    right: int | None
    explain: str
    hint: str
    trial: Trial | None


class Argument(TypedDict):
    name: str
    kind: str
    choices: list[Choice]


class Draft(TypedDict):
    """The current step in the editor. Its `key` stays the same wherever the step is moved."""

    key: str
    wording: Wording
    lack: str
    """What keeps it from working, if anything does."""
    unfinished: list[int]
    """The steps that lack something."""
    rules: list[Choice]
    askable: bool
    right_moves: list[str]
    moves: dict[str, list[Argument]]
    verdict: str
    secret: bool
    """Its game is not over, so the editor asks before it shows what a player knows."""
    earlier: str
    later: str
    """Why it cannot be moved that way."""
    undo: bool
    redo: bool
    file: str
    unsaved: str


class Reconciled(TypedDict):
    """What has become of a lesson's edits, and the other versions that are on offer."""

    text: str
    offers: list[str]
    clashes: list[str]


class LessonState(TypedDict):
    outline: Outline
    slide: Slide
    score: Score
    room: NotRequired["RoomState | None"]
    draft: NotRequired[Draft | None]
    """Set while the editor is open."""
    edited: NotRequired[bool]
    notice: NotRequired[Reconciled | None]
    visiting: NotRequired[bool]
    """It is shown in the place of a board, which it can go back to."""


class Forked(TypedDict):
    """A real game, played from a lesson's step."""

    fork: HostSnapshot


class Wanted(TypedDict):
    """The move that answers a question on an exported page, as `lessons.typed.for_a_page` has it."""

    name: str
    args: Args
    typed: dict[str, Key]
    """The key to each argument that is typed."""
    signs: dict[str, str]
    """Each character that counts as part of that answer, and what it counts as."""
    hint: str


class Leaf(TypedDict):
    """A step of an exported page: as it opens, once it is answered, and with its secrets."""

    first: Slide
    solved: NotRequired[Slide]
    secrets: NotRequired[Slide]
    moves: NotRequired[list[Wanted]]


class Book(TypedDict):
    outline: Outline
    leaves: list[Any]
    """For each step, the changes that make its `Folded` of the one before."""
    questions: int


class Folded(Leaf):
    """A leaf, with parts left over from earlier ones."""

    parts: list[str]
    """Those that are its own."""


# A practice lesson.


class Asked(TypedDict):
    """A word that the class book will hear of."""

    id: str
    word: str
    meaning: str


class Flashcard(TypedDict):
    """A word to type, or with a `grid` a cell to find: that of its two `words`, a column's and a row's."""

    clue: str
    """With none, the word is shown and then covered."""
    words: list[Asked]
    squares: NotRequired[list[list[str]]]
    """The letters of each word of the answer."""
    key: NotRequired[Key]
    grid: NotRequired[tuple[list[str], list[str]]]


class Deck(TypedDict):
    id: str
    title: str
    language: str
    articles: list[str]
    accents: list[str]
    """The answers' letters that a keyboard may lack."""
    signs: dict[str, str]
    cards: list[Flashcard]


class PracticeState(TypedDict, total=False):
    deck: Deck
    notes: list[str]


# A room.


class RoomSeat(TypedDict):
    id: str
    name: str
    bot: bool
    holders: list[str]


class RoomTable(TypedDict):
    number: int
    title: str
    seats: list[RoomSeat]
    board: Snapshot | None
    """The public board, unless it is not wanted or the game's own code cannot draw it."""


class RoomPlayer(TypedDict):
    id: str
    name: str
    place: tuple[int, str] | None
    online: bool
    held: bool
    """Their seat has secrets, which wait until the teacher has seen who sits where."""


class Waiting(TypedDict):
    id: str
    kind: str
    about: str


class Poll(TypedDict):
    """Shared screens get the `counts` and `right` once they are shown, and a phone what it `picked`."""

    id: str
    question: str
    choices: list[str]
    closed: bool
    step: NotRequired[int | None]
    answered: NotRequired[int]
    voters: NotRequired[int]
    counts: NotRequired[list[int]]
    right: NotRequired[int | None]
    picked: NotRequired[int | None]


class QR(TypedDict):
    size: int
    path: str


class Overview(TypedDict):
    """The teacher's panel."""

    code: str
    url: str
    qr: QR
    lan: str | None
    addresses: list[str]
    lesson: bool
    locked: bool
    approve: bool
    paused: bool
    running: bool
    """Whether any table is paused, and whether any is not."""
    check_seats: bool
    group: str
    troubles: list[str]
    awaited: str | None
    """The move that some tables wait for the teacher to make."""
    tables: list[RoomTable]
    players: list[RoomPlayer]
    requests: list[Waiting]
    departed: list[list[str]]
    """The id and name of each who has left, but is in the results."""
    poll: Poll | None
    answers: bool


class RoomState(TypedDict):
    """A board's link to its room. `panel` is set while it is `showing`, and always for a lesson."""

    showing: bool

    table: int | None
    waiting: int
    panel: Overview | None


class Bundle(TypedDict):
    script: str
    style: str


class Added(TypedDict):
    """What became of a file that was added to a class book."""

    what: str
    """Empty if it waits to be told whose it is."""
    personal: bool
    doubt: str
    again: bool


class BoardState(TypedDict, total=False):
    guest: str
    """Names the lesson that is shown in the board's place."""
    form: FormState
    board: HostSnapshot
    book: Report | None
    """None once its class has been erased."""
    room: RoomState | None


class Wish(TypedDict):
    """A phone's own request, while it waits."""

    kind: str
    text: str


class Sharer(TypedDict):
    request: str
    name: str


class PhoneState(TypedDict):
    stage: Literal["name", "door", "lobby", "lesson", "table", "screen", "full", "closed", "replaced"]
    title: NotRequired[str]
    name: NotRequired[str]
    note: NotRequired[str]
    request: NotRequired[Wish | None]
    names: NotRequired[list[str]]
    """The class's list, to pick from."""
    taken: NotRequired[str]
    held: NotRequired[bool]
    poll: NotRequired[Poll | None]
    tables: NotRequired[list[RoomTable]]
    game: NotRequired[str]
    table: NotRequired[int | None]
    board: NotRequired[Snapshot | None]
    paused: NotRequired[bool]
    appeal: NotRequired[str | None]
    """The last word, if the referee refused it and the teacher may be asked."""
    sharers: NotRequired[list[Sharer]]


# The envelope.


class Answer(TypedDict):
    id: int
    window: NotRequired[str]
    result: NotRequired[Any]
    problem: NotRequired[Problem]


class Update(TypedDict, total=False):
    """`state` is for every window, and `private` for those behind a curtain."""

    state: Any
    private: dict[str, Any]
    answer: Answer | None
    guest: Any
    """An update for the lesson that is shown in this widget's place."""
    roll: bool
    next: float | None
    """The seconds until Python next calls the roll, or None if it will not."""
