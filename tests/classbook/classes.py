"""Short games whose every word is known, for the tests of class books."""

import crosswidgets as cw

COLUMNS, ROWS = ["dog", "river", "music"], ["doctor", "winter", "kitchen"]
WORDS = [(word, f"what {word} means") for word in COLUMNS + ROWS]
RULES = cw.CrossClues(size="express", words=WORDS)
PILE = ["A1", "B2", "C3", "A2", "B1", "C1", "A3", "B3", "C2"]


def clues(players=("Ada", "Ben"), **settings):
    return RULES.start(players, position={"columns": COLUMNS, "rows": ROWS, "pile": PILE}, **settings)


def turn(game, giver, guesser, guess=None):
    """A clue for the giver's first card, and a guess: by default the right one. Returns the card."""
    card = game.view(giver).hand[0]
    game.play(giver, "clue", card=card, word=None)
    game.play(guesser, "guess", cell=guess or card)
    return card


def tally(rows):
    """What each word, question or student has met and missed, but for those that have met nothing."""
    return {next(iter(row.values())): (row["met"], row["missed"]) for row in rows if row["met"]}
