"""What the set-up form is sent."""

from typing import Any, Literal, NotRequired, TypedDict

from .board import Args, Choice, Sheet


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
