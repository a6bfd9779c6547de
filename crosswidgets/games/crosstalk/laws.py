"""Every rule of CrossTalk, in the order of its rule sheet."""

from ...core.moves import Rule

GIVERS = Rule(
    "givers", "Black and Blue each have one giver a round, taking it in turns. Their teammates guess."
)
CARD = Rule("card", "The two givers alone see a card of six keywords.")
KEYWORD = Rule(
    "keyword", "Both givers play for the same keyword: the one they agree on, or else the one the die picks."
)
PRIVATE_CLUE = Rule(
    "private-clue", "Each giver starts with one private clue, which only their own team sees."
)
WHO_STARTS = Rule(
    "who-starts",
    "The giver whose team lost the last round picks who starts. "
    "If nobody has just scored, the die does: 1 to 3 is Black, 4 to 6 is Blue.",
)
PUBLIC_CLUE = Rule("public-clue", "The givers take turns to give a public clue, up to four each.")
ONE_WORD = Rule("one-word", "A clue is one real word, with no spaces, hyphens, digits or symbols.")
NO_NAMES = Rule("no-names", "A clue may not be an acronym, or a name that always takes a capital letter.")
NOT_THE_KEYWORD = Rule("not-the-keyword", "A clue may not be part of the keyword, or sound the same as it.")
GUESS = Rule("guess", "After a public clue the other team makes one guess. A wrong guess costs nothing.")
PASS = Rule("pass", "A team may pass, so as to give nothing away. That uses up the guess.")
CHAT = Rule("chat", "A team's guessers may write to each other. Nobody else reads it, not even their giver.")
HINT = Rule(
    "hint",
    "With Hint Boards in play, a giver may send their team one secret hint a round, "
    "straight after that team's wrong guess or pass.",
)
MARKS = Rule(
    "marks",
    "A hint puts symbols on the team's private clue or on any public clue or guess, even one still to come. "
    "COMBINE joins two or more; IGNORE, EMPHASIS, OPPOSITE, SYNONYM and PARTIAL mark one.",
)
FIFTH_GUESS = Rule("fifth-guess", "When the clues run out, each team has a fifth and last guess.")
LAST_HINT = Rule(
    "last-hint",
    "Before the fifth guesses, the game waits for the team that has just guessed to use or skip "
    "a Hint Board that it still has.",
    ruling=True,
)
POINT = Rule("point", "Guessing the whole keyword ends the round at once, and scores one point.")
NEAR_MISS = Rule(
    "near-miss",
    "Capitals, spaces and punctuation do not matter in a guess. "
    "The host may accept the latest guess as near enough.",
    ruling=True,
)
VOID = Rule(
    "void", "The host may void a round that an unfair clue has spoilt. Nobody scores it.", ruling=True
)
NEW_KEYWORD = Rule(
    "new-keyword",
    "If a keyword is seen too soon, the host may start that round again with a new card.",
    ruling=True,
)
REVEAL = Rule(
    "reveal", "When a round ends, everyone sees the keyword, the private clues and the hints.", ruling=True
)
SAND_TIMER = Rule("sand-timer", "Anyone may flip the sand timer to hurry a slow decision. It only reminds.")
WINNING = Rule("winning", "The first team to reach the target, usually five points, wins.")

SHEET = (
    *(GIVERS, CARD, KEYWORD, PRIVATE_CLUE, WHO_STARTS, PUBLIC_CLUE, ONE_WORD, NO_NAMES, NOT_THE_KEYWORD),
    *(GUESS, PASS, CHAT, HINT, MARKS, FIFTH_GUESS, LAST_HINT),
    *(POINT, NEAR_MISS, VOID, NEW_KEYWORD, REVEAL, SAND_TIMER, WINNING),
)

# The rule behind each of the referee's grounds.
VERDICTS = {
    "real-word": ONE_WORD,
    "name": NO_NAMES,
    "acronym": NO_NAMES,
    "inside-keyword": NOT_THE_KEYWORD,
    "contains-keyword": NOT_THE_KEYWORD,
    "homophone": NOT_THE_KEYWORD,
    "near-homophone": NOT_THE_KEYWORD,
}
