"""Every rule of Crosscheck, in the order of its rule sheet."""

from ...core.moves import Rule

THROW = Rule("throw", "Players take turns in seat order. A turn begins with a throw of the ten-sided die.")
BLOCK = Rule("block", "A 1 lets you block a square for the rest of the game, for one point.")
FAIR_BLOCK = Rule(
    "fair-block",
    "A block takes an empty square. It never covers a bar or a home, or closes a player's last way home.",
    ruling=True,
)
FREE_LETTER = Rule(
    "free-letter",
    "A 2 lets you add any one letter beside another, so that it makes a word, for two points.",
)
CLUE = Rule("clue", "A 3 to 10 draws a clue whose answer has that many letters.")
ROLL_AGAIN = Rule(
    "roll-again", "If the clue book has no answer of that length, the die is rolled again.", ruling=True
)
LENGTH = Rule("length", "An answer of the wrong length is refused at no cost.", ruling=True)
RIGHT = Rule("right", "A right answer may go on the board, and scores five points plus one for each letter.")
SYNONYM = Rule(
    "synonym", "Another word of that length is right too, if the others agree that it is a synonym."
)
WRONG = Rule("wrong", "A wrong answer or a pass shows the book's answer and ends the turn.", ruling=True)
PLACE = Rule(
    "place",
    "A word runs across or down over open squares, forwards or backwards. It need not touch another.",
)
FIRST_WORD = Rule("first-word", "Your first word begins on your own Start Bar.")
OWN_BAR = Rule("own-bar", "Nobody else writes on your Start Bar until your first word is there.", ruling=True)
SHARED = Rule(
    "shared-letters",
    "A word may use letters that are on the board if they match, but it must add at least one.",
    ruling=True,
)
CROSS_WORDS = Rule(
    "cross-words",
    "Wherever new letters touch others, side by side or end to end, the whole run must be a word.",
)
READING = Rule(
    "reading",
    "A run reads left to right or downward, unless it extends a word that was written backwards.",
    ruling=True,
)
SKIP = Rule(
    "skip",
    "You may leave the board as it is. A right answer keeps its points, but a skipped 1 or 2 scores nothing.",
    ruling=True,
)
CHAIN = Rule(
    "chain",
    "The first player whose first word is joined to their Home Base, by anyone's letters, gains 100 points.",
)
HOME_GAME = Rule("home-game", "The Home Base game has no points: the first finished chain wins it.")
POINTS_GAME = Rule("points-game", "The Points Limit game is won by the first player to reach the limit.")
TIME_GAME = Rule("time-game", "The Time Limit game is won by whoever has the most points when time is up.")
STALEMATE = Rule(
    "stalemate",
    "A Home Base game ends with no winner once no answer in the book and no free letter fits anywhere.",
    ruling=True,
)

SHEET = (
    *(THROW, BLOCK, FAIR_BLOCK, FREE_LETTER, CLUE, ROLL_AGAIN, LENGTH, RIGHT, SYNONYM, WRONG),
    *(PLACE, FIRST_WORD, OWN_BAR, SHARED, CROSS_WORDS, READING, SKIP),
    *(CHAIN, HOME_GAME, POINTS_GAME, TIME_GAME, STALEMATE),
)
