"""Games with the longest words and names that a class really uses."""

import crosswidgets as cw

NAMES = [
    "Maria-Magdalena Featherstonehaugh",
    "The Mighty Dragons of Year 7 A",
    "The Mighty Dragons of Year 7 B",
]
NAMES += ["Ben", "Ó Súilleabháin", "Dee", "Eli", "Fay", "Ana de la Cruz López", "Mary Ann Wu"]
MEANING = (
    "the process by which green plants and some other organisms use sunlight to make food from carbon "
    "dioxide and water, giving off oxygen as they do so"
)
WORDS = ["renewable energy source", "Donaudampfschifffahrt", "photosynthesis", "electromagnetism"]
WORDS += ["onomatopoeia", "circumference", "archaeologist", "barking up the wrong tree", "sustainability"]
WORDS += ["responsibility"]
ENTRIES = [(word, MEANING) for word in WORDS]
# For each game: its rules, how many play, and a move in the middle of it.
GAMES = {
    "crossclues": (lambda: cw.CrossClues("expert", ENTRIES, language="en"), 3, 12),
    "crosstalk": (lambda: cw.CrossTalk(ENTRIES, points=2, language="en"), 6, 9),
    "crosscheck": (lambda: cw.Crosscheck("points", points=90), 4, 26),
    "crosscurrent": (lambda: cw.Crosscurrent(reminder=90), 10, 40),
}


def played(kind):
    """A whole game among bots, and its middle with people in their seats."""
    rules, players, step = GAMES[kind]
    whole = rules().start(NAMES[:players], seed=2, bots="smart")
    middle = whole.fork(min(step, whole.step - 1))
    for seat in middle.players:
        middle.set_bot(seat, None)
    return whole, middle
