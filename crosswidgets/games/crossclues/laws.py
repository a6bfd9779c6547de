"""Every rule of Cross Clues, in the order of its rule sheet."""

from ...core.moves import Rule

GRID = Rule(
    "grid", "A code word heads each lettered column and each numbered row, so every cell crosses two words."
)
HANDS = Rule(
    "hands",
    "Each cell has a card. Players hold cards in secret: two each if two or three play, otherwise one.",
)
CLUE = Rule(
    "clue", "There are no turns. Whoever is ready gives a clue that joins the two words of a card they hold."
)
ONE_WORD = Rule("one-word", "A clue is a single word, and never the name of a cell.")
SAME_ROOT = Rule("same-root", "A clue may not share its root with any code word on the board.")
NO_REUSE = Rule("no-reuse", "A clue is used only once, in any form, even if it was guessed wrongly.")
ONE_AT_A_TIME = Rule("one-at-a-time", "A clue must be guessed before the next one is given.", ruling=True)
GUESS = Rule(
    "guess", "The others talk it over, without hinting at their own cards, and make one guess together."
)
OPEN_CELL = Rule(
    "open-cell", "A guess names an empty cell of the grid. Any other is refused at no cost.", ruling=True
)
RIGHT = Rule("right", "A right guess puts the card on its cell, for one point.")
WRONG = Rule("wrong", "A wrong guess puts the card aside, and its cell stays secret until the end.")
REFILL = Rule("refill", "After each guess the giver draws a new card, while the pile lasts.")
CLOCK = Rule(
    "clock", "A timed game lasts five minutes, or ten on the largest grid, from when the table is ready."
)
TIME_UP = Rule(
    "time-up", "A clue that is still waiting for its guess when time runs out scores nothing.", ruling=True
)
THE_END = Rule("the-end", "The game ends when every card has been played, or when time runs out.")
RATING = Rule(
    "rating", "The number of cards on the grid rates the whole team: failed, average, good or awesome."
)

SHEET = (
    *(GRID, HANDS, CLUE, ONE_WORD, SAME_ROOT, NO_REUSE, ONE_AT_A_TIME),
    *(GUESS, OPEN_CELL, RIGHT, WRONG, REFILL, CLOCK, TIME_UP, THE_END, RATING),
)
