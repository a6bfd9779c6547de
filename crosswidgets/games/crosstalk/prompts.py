"""What each move of CrossTalk offers. The samples are for bots, and never depend on the keyword."""

from ...core.moves import Input, Prompt, pick
from .hints import SYMBOLS
from .state import FACES, TEAMS, State

# Words for the random bot to say. They are too abstract to be anybody's keywords.
WORDS = tuple(
    """ancient careful curious distant eager familiar gentle hidden humble lonely modern narrow nearby
    ordinary plenty rapid seldom similar simple sudden typical unusual useful various""".split()  # noqa: SIM905
)
MARKS = (
    ({"symbol": "combine", "slots": ("private", "black.clue.1")},),
    *(({"symbol": symbol, "slots": ("private",)},) for symbol in SYMBOLS[1:]),
)
FIXED = {
    "roll": pick("roll", "value", range(1, FACES + 1)),
    "pick_first": pick("pick_first", "team", TEAMS),
    "guess": Prompt("guess", inputs=(Input("text", WORDS),)),
    "chat": Prompt("chat", inputs=(Input("text", ("Any ideas?",)),)),
    "hint": Prompt("hint", inputs=(Input("marks", MARKS, "json"),)),
    **{name: Prompt(name) for name in ("call_die", "pass_guess", "skip_hint", "flip_timer", "next_round")},
}


def prompt(state: State, name: str, clue_words: tuple[str, ...], own_list: bool) -> Prompt | None:
    """The prompt for a move that a seat has now."""
    if name in ("clue", "private_clue"):
        return Prompt(name, inputs=(Input("word", clue_words),))
    if name == "choose":
        return pick(name, "keyword", dict.fromkeys(state.card))
    if name == "guess" and own_list:
        # A teacher's list is secret, but its keywords are public once played, and they come round again.
        played = tuple(dict.fromkeys(result.keyword for result in state.past if result.keyword))
        return Prompt(name, inputs=(Input("text", played or WORDS),))
    return FIXED.get(name)
