"""How to play Cross Clues."""

from crosswidgets import HOST, Lesson

from . import CrossClues

GRID = {"columns": ["bear", "ocean", "winter"], "rows": ["doctor", "house", "food"]}
PILE = ["A1", "B2", "C3", "A3", "C2", "B3", "C1", "A2", "B1"]


def build() -> Lesson:
    """A whole game on the smallest grid, and then the corner cases."""
    lesson = Lesson(
        CrossClues(size="express"),
        ["Ada", "Ben", "Cy"],
        "How to play Cross Clues",
        intro="In Cross Clues everyone is on one team. You fill this grid together, with one-word clues.",
        position={**GRID, "pile": PILE},
    )
    for chapter in (_grid, _first_clue, _fair_clues, _a_miss, _the_end, _finer_points, _clock):
        chapter(lesson)
    return lesson


def _turn(lesson: Lesson, giver: str, card: str, word: str) -> None:
    """A clue that is guessed rightly."""
    lesson.play(giver, "clue", card=card, word=word)
    lesson.play("Ben" if giver == "Ada" else "Ada", "guess", cell=card)


def _grid(lesson: Lesson) -> None:
    lesson.chapter("The grid and the cards")
    lesson.say(
        "Each column and each row has a code word. Cell A1 is where BEAR crosses DOCTOR.",
        highlight=["column:A", "row:1", "cell:A1"],
        rule="grid",
    )
    lesson.ask(
        "Which two words cross at C2?",
        ["OCEAN and FOOD", "WINTER and HOUSE", "WINTER and DOCTOR"],
        "WINTER and HOUSE",
        explain="The letter gives the column, and the number gives the row.",
        highlight="cell:C2",
        rule="grid",
    )
    lesson.say(
        "There is one card for each cell. Ada holds A1 and A3, and nobody else may see them.",
        viewer="Ada",
        highlight="hand",
        rule="hands",
    )


def _first_clue(lesson: Lesson) -> None:
    lesson.chapter("A clue and a guess")
    lesson.say(
        "Ada wants the others to find A1. She needs one word that points to both BEAR and DOCTOR.",
        viewer="Ada",
        highlight=["card:A1", "column:A", "row:1"],
        rule="clue",
    )
    lesson.play("Ada", "clue", card="A1", word="vet")
    lesson.say("She says VET. The others hear the clue, but cannot see her card.", highlight="clue")
    lesson.ask_move(
        "You are Ben. The team talks it over and gets one guess: choose the cell that VET points to.",
        *("Ben", "guess"),
        cell="A1",
        hint="A vet is a doctor for animals. Find the animal's column and the doctor's row.",
        explain="A right guess puts the card on the grid, for one point.",
    )
    lesson.say(
        "After every guess, the player who gave the clue draws a new card. Ada now has C1.",
        viewer="Ada",
        highlight=["card:C1", "pile"],
        rule="refill",
    )
    lesson.ask(
        "Who gives the next clue?",
        ["Ben, because he sits next", "Ada, because she scored", "Whoever thinks of one first"],
        "Whoever thinks of one first",
        explain="There are no turns. Speak up when you have a good clue.",
        rule="clue",
    )


def _fair_clues(lesson: Lesson) -> None:
    lesson.chapter("Fair clues")
    lesson.ask_legal(
        "Ben holds B2, which is OCEAN and HOUSE. He wants to say BEACH HUT. Is that legal?",
        *("Ben", "clue"),
        card="B2",
        word="beach hut",
        explain="He has to do it in one word.",
        viewer="Ben",
        highlight="card:B2",
    )
    lesson.ask_legal(
        "He tries HOUSES instead. Is that legal?",
        *("Ben", "clue"),
        card="B2",
        word="houses",
        explain="A code word in another form would make it too easy.",
        viewer="Ben",
        highlight="row:2",
    )
    lesson.ask_legal(
        "What about SHELL, a home in the sea?",
        *("Ben", "clue"),
        card="B2",
        word="shell",
        explain="It is one new word, and it fits both code words.",
        viewer="Ben",
        highlight=["column:B", "row:2"],
    )


def _a_miss(lesson: Lesson) -> None:
    lesson.chapter("A wrong guess")
    lesson.play("Ben", "clue", card="B2", word="shell")
    lesson.say(
        "Ben says SHELL and keeps a straight face. The others may talk, but never about their own cards.",
        highlight="clue",
        rule="guess",
    )
    lesson.ask(
        "They think of shellfish, and settle on B3: OCEAN and FOOD. What happens to Ben's card?",
        ["The team guesses again", "It is shown to everyone", "It is put aside, unseen"],
        "It is put aside, unseen",
        explain="There is only one guess for each clue.",
        highlight="cell:B3",
        rule="wrong",
    )
    lesson.play("Ada", "guess", cell="B3")
    lesson.say(
        "That point is lost for good. Only Ben knows which cell will stay empty, and he may not tell.",
        highlight="aside",
    )
    lesson.ask_legal(
        "Cy really does hold B3, and SHELL would be perfect for it. Is that legal?",
        *("Cy", "clue"),
        card="B3",
        word="shell",
        explain="A clue is used up, even when it was guessed wrongly.",
        viewer="Cy",
        highlight="card:B3",
    )
    lesson.play("Cy", "clue", card="B3", word="sushi")
    lesson.ask_move(
        "Cy says SUSHI instead. You are Ada: choose the cell.",
        *("Ada", "guess"),
        cell="B3",
        hint="Sushi is something to eat. Where does its fish come from?",
        explain="A cell that was guessed wrongly before can still be right.",
    )


def _the_end(lesson: Lesson) -> None:
    lesson.chapter("The end and the score")
    for giver, card, word in [("Ada", "A3", "honey"), ("Ben", "C2", "igloo"), ("Cy", "C3", "soup")]:
        _turn(lesson, giver, card, word)
    lesson.say(
        "HONEY, IGLOO and SOUP all find their cells. The pile is empty, so everyone plays out their hand.",
        highlight="pile",
        rule="the-end",
    )
    for giver, card, word in [("Ada", "C1", "flu"), ("Ben", "A2", "den"), ("Cy", "B1", "lifeguard")]:
        _turn(lesson, giver, card, word)
    lesson.say(
        "The last card ends the game. On this grid 4 points is average, 6 is good and 8 is awesome.",
        highlight="score",
        rule="rating",
    )
    lesson.say(
        "You know enough to play: one word, two code words, one guess. The chapters after this are extras.",
        rule="clue",
    )


def _finer_points(lesson: Lesson) -> None:
    position = {**GRID, "filled": ["A1"], "pile": ["C2", "A3", "B3", "C3"]}
    lesson.chapter("Extra: the finer points", players=["Ada", "Ben", "Cy", "Dee"], position=position)
    lesson.say(
        "Here is a new game. With four players or more, each holds one card instead of two.",
        viewer="Ada",
        highlight="hand",
        rule="hands",
    )
    lesson.ask_legal(
        "Ada's card is WINTER and HOUSE. She thinks of polar bears, and wants to say BEARS. Is that legal?",
        *("Ada", "clue"),
        card="C2",
        word="bears",
        explain="Every code word on the board is out of bounds, not just her own two.",
        viewer="Ada",
        highlight="card:C2",
    )
    lesson.play("Ada", "clue", card="C2", word="igloo")
    lesson.ask_legal(
        "Ada says IGLOO. Before anyone has guessed, Ben wants to give his own clue. Is that legal?",
        *("Ben", "clue"),
        card="A3",
        word="honey",
        explain="He keeps it in mind until the team has guessed.",
        highlight="clue",
    )
    lesson.ask_legal(
        "The team is stuck, so Ada offers to make the guess herself. Is that legal?",
        *("Ada", "guess"),
        cell="C2",
        explain="She may not help in any way until the team has guessed.",
        highlight="seat:Ada",
    )
    lesson.ask_legal(
        "Dee's finger slips, and she guesses A1. Is that legal?",
        *("Dee", "guess"),
        cell="A1",
        explain="The slip costs nothing. The team still has its guess.",
        highlight="cell:A1",
    )


def _clock(lesson: Lesson) -> None:
    position = {**GRID, "pile": PILE}
    lesson.chapter("Extra: the clock", CrossClues(size="express", timer=True), ["Ada", "Ben", "Cy"], position)
    lesson.play(HOST, "ready")
    lesson.say(
        "For a harder game, play against the clock. It starts when everyone has read the code words.",
        highlight="clock",
    )
    for giver, card, word in [("Ada", "A1", "vet"), ("Cy", "B3", "sushi"), ("Ben", "C2", "igloo")]:
        _turn(lesson, giver, card, word)
    lesson.play("Ada", "clue", card="A3", word="honey")
    lesson.ask(
        "The team has 3 points. Ada says HONEY, and time runs out before the guess. What is the score?",
        ["3", "4, if they then guess it"],
        "3",
        explain="Only cards that are already on the grid count.",
        highlight=["clue", "score"],
        rule="time-up",
    )
    lesson.play(HOST, "time_up")
    lesson.say(
        "Three points is one short of average, so this team has failed. Now you have seen every rule.",
        highlight="score",
        rule="rating",
    )
