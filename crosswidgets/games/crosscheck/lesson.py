"""How to play Crosscheck."""

from typing import Any

from crosswidgets import CHANCE, HOST, Lesson

from . import Crosscheck

PRACTICE = """
........
......T.
.ANSWER.
.L....E.
.L....E.
........
"""
DEAD_END = """
#####
#1..#
###a#
#####
"""
CANTER = {"seat": "Ada", "word": "canter", "row": 11, "col": 14, "direction": "up"}
RAIN = {"seat": "Ada", "word": "rain", "row": 6, "col": 14, "direction": "right"}


def build() -> Lesson:
    """A race home, the rule for letters that touch, the games for points, and then the corner cases."""
    lesson = Lesson(
        Crosscheck(),
        ["Ada", "Ben"],
        "How to play Crosscheck",
        intro="In Crosscheck you answer crossword clues, "
        "and build a path across the board with your answers.",
    )
    for chapter in (_first_word, _synonyms, _low_rolls, _home, _touching, _points):
        chapter(lesson)
    for chapter in (_finer_points, _clock, _alone, _dead_end):
        chapter(lesson)
    return lesson


def _roll(lesson: Lesson, seat: str, value: int) -> None:
    lesson.play(seat, "throw")
    lesson.play(CHANCE, "roll", value=value)


def _draw(lesson: Lesson, seat: str, clue: str, answer: str) -> None:
    """Roll the answer's length, and draw its clue."""
    _roll(lesson, seat, len(answer))
    lesson.play(CHANCE, "draw", clue=clue, answer=answer)


def _at(row: int, col: int, direction: str) -> dict[str, Any]:
    return {"row": row, "col": col, "direction": direction}


def _squares(row: int, col: int, down: int = 0, across: int = 0, length: int = 1) -> list[str]:
    """The spots of a line of squares."""
    return [f"square:{row + n * down},{col + n * across}" for n in range(length)]


def _first_word(lesson: Lesson) -> None:
    lesson.chapter("Your first word")
    lesson.say(
        "Ada must link her Start Bar to her Home Base, at the top. The dots show the shortest way.",
        highlight=["bar:Ada", "home:Ada"],
        rule="home-game",
    )
    _draw(lesson, "Ada", "A horse's pace between a trot and a gallop", "canter")
    lesson.say(
        "A turn starts with a ten-sided die. Ada rolls 6, so she gets a clue whose answer has six letters.",
        highlight=["die", "clue"],
        rule="clue",
    )
    lesson.ask_legal(
        "Ada wants to answer JOG. Is that legal?",
        *("Ada", "answer"),
        word="jog",
        explain="It has three letters. That slip costs nothing, and she may try again.",
        highlight="clue",
    )
    lesson.ask_move(
        "You are Ada. Type the six-letter answer. It starts with CAN.",
        *("Ada", "answer"),
        word="canter",
        hint="It rhymes with BANTER.",
        explain="A right answer may go on the board.",
    )
    lesson.ask_legal(
        "She would love to write it up here, straight into her Home Base. Is that legal?",
        *("Ada", "place"),
        **_at(6, 14, "up"),
        explain="Only your later words may go anywhere.",
        highlight=_squares(6, 14, down=-1, length=6),
    )
    lesson.ask_move(
        "Words may run forwards or backwards. Start on the lit square of your bar, and write CANTER upward.",
        *("Ada", "place"),
        **_at(11, 14, "up"),
        hint="Put the C on the middle square of the bar, with the word pointing to the top.",
        explain="She is already half way home.",
        highlight=_squares(11, 14),
    )


def _synonyms(lesson: Lesson) -> None:
    lesson.chapter("Synonyms")
    _draw(lesson, "Ben", "Not slow", "quick")
    lesson.play("Ben", "answer", word="rapid")
    lesson.ask(
        "Ben rolls 5 and answers RAPID, but the book says QUICK. What now?",
        ["He is simply wrong", "The other players decide", "He gets a new clue"],
        "The other players decide",
        explain="A word of the right length counts if they all agree that it means the same.",
        rule="synonym",
    )
    lesson.play("Ada", "agree", synonym=True)
    lesson.play("Ben", "place", **_at(17, 14, "down"))
    lesson.say(
        "Ada agrees that it is a synonym. Ben writes his own word, from his own bar.",
        highlight=_squares(17, 14, down=1, length=5),
        rule="synonym",
    )
    _draw(lesson, "Ada", "Water from the clouds", "rain")
    lesson.play("Ada", "answer", word="rain")
    lesson.play("Ada", "place", **_at(6, 14, "right"))
    lesson.say(
        "Ada's next answer is RAIN. It shares the R of CANTER, so her chain stays in one piece.",
        highlight=_squares(6, 14, across=1, length=4),
        rule="shared-letters",
    )


def _low_rolls(lesson: Lesson) -> None:
    lesson.chapter("Rolling a 1 or a 2")
    _roll(lesson, "Ben", 1)
    lesson.ask_move(
        "You are Ben, and you roll a 1. That brings no clue, but a block. "
        "Put it on the lit square, in Ada's way.",
        *("Ben", "block"),
        row=4,
        col=14,
        hint="It is two squares above the R of CANTER.",
        explain="Nobody can ever write on that square.",
        highlight=_squares(4, 14),
    )
    _roll(lesson, "Ada", 2)
    lesson.play("Ada", "letter", row=6, col=13, letter="T")
    lesson.say(
        "Ada rolls a 2: one free letter, which must make a word. Her T turns RAIN into TRAIN.",
        highlight=_squares(6, 13),
        rule="free-letter",
    )


def _home(lesson: Lesson) -> None:
    lesson.chapter("Getting home")
    _draw(lesson, "Ben", "A very large bird that cannot fly", "ostrich")
    lesson.play("Ben", "pass_clue")
    lesson.say(
        "Ben rolls 7 and cannot think of the answer. A pass or a wrong answer ends the turn.", rule="wrong"
    )
    _draw(lesson, "Ada", "A cat, a cow or a camel", "animal")
    lesson.play("Ada", "answer", word="animal")
    lesson.ask_move(
        "You are Ada, and your answer is ANIMAL. Write it so that it joins TRAIN to your Home Base.",
        *("Ada", "place"),
        **_at(6, 15, "up"),
        hint="Start on the A of TRAIN, and go upward.",
        explain="An unbroken chain from bar to base wins. It may use anybody's letters.",
        highlight="home:Ada",
    )


def _touching(lesson: Lesson) -> None:
    lesson.chapter("Letters that touch", Crosscheck(victory="points", board=PRACTICE))
    _draw(lesson, "Ada", "Not big", "little")
    lesson.play("Ada", "answer", word="little")
    lesson.ask_legal(
        "On this practice board Ada has LITTLE. Its L and E fit right under ANSWER. Is that legal?",
        *("Ada", "place"),
        **_at(3, 1, "right"),
        explain="Read down each column, as in a crossword.",
        highlight=_squares(3, 1, across=1, length=6),
    )
    lesson.ask_move(
        "Find a place where LITTLE still uses an L and an E, and makes no nonsense.",
        *("Ada", "place"),
        **_at(4, 1, "right"),
        hint="Go one row lower: start on the last L of ALL, and write to the right.",
        explain="Its new letters touch nothing above or below.",
    )


def _points(lesson: Lesson) -> None:
    position = {"words": [CANTER, RAIN], "scores": {"Ada": 40, "Ben": 62}}
    lesson.chapter("Playing for points", Crosscheck(victory="points"), position=position)
    _draw(lesson, "Ada", "Someone who paints pictures", "artist")
    lesson.ask(
        "You can also play to 150 points. An answer scores 5, plus 1 a letter. What is ARTIST worth?",
        [6, 11, 30],
        11,
        explain="A block scores 1, and a free letter 2.",
        highlight="seat:Ada",
        rule="right",
    )
    lesson.play("Ada", "answer", word="artist")
    lesson.play("Ada", "place", **_at(6, 15, "up"))
    lesson.say(
        "The first chain home gains 100 more. That takes Ada past 150, so she wins.",
        highlight="seat:Ada",
        rule="points-game",
    )
    lesson.say(
        "You know enough to play: roll, answer, and write toward home. The chapters after this are extras.",
        rule="throw",
    )


def _finer_points(lesson: Lesson) -> None:
    lesson.chapter("Extra: the finer points", Crosscheck(), position={"words": [CANTER]})
    _draw(lesson, "Ada", "It shines by day", "sun")
    lesson.play("Ada", "answer", word="sun")
    lesson.ask_legal(
        "In a new game Ben has not started yet. Ada wants to write SUN on his bar. Is that legal?",
        *("Ada", "place"),
        **_at(17, 13, "right"),
        explain="Otherwise she could stop him from ever starting.",
        highlight=_squares(17, 13, across=1, length=3),
    )
    lesson.ask_legal(
        "She tries SUN across the lit squares, through the T of CANTER. Is that legal?",
        *("Ada", "place"),
        **_at(8, 12, "right"),
        explain="One row lower, it would end neatly on the N.",
        highlight=_squares(8, 12, across=1, length=3),
    )
    lesson.play("Ada", "skip")
    lesson.say("She may also leave the board as it is. In a game for points, her answer still scores.")
    _roll(lesson, "Ben", 1)
    lesson.ask_legal(
        "Ben rolls a 1, and wants to put his block on Ada's Home Base. Is that legal?",
        *("Ben", "block"),
        row=1,
        col=14,
        explain="A block may slow a player down, but never shut them out.",
        highlight=_squares(1, 14),
    )
    lesson.play("Ben", "block", row=7, col=15)
    _roll(lesson, "Ada", 2)
    lesson.ask_legal(
        "Ada has a free letter. She puts an I to the right of the N: “Backwards, that is IN.” Is that legal?",
        *("Ada", "letter"),
        row=9,
        col=15,
        letter="I",
        explain="Only answers may be written backwards. On the left of the N, her I would be fine.",
        highlight=_squares(9, 15),
    )
    lesson.play("Ada", "letter", row=5, col=14, letter="S")
    lesson.say(
        "But a word that already runs backwards may grow that way. An S on top makes CANTERS.",
        highlight=_squares(5, 14),
        rule="reading",
    )


def _clock(lesson: Lesson) -> None:
    position = {"words": [CANTER], "scores": {"Ada": 48, "Ben": 53}}
    lesson.chapter("Extra: the clock", Crosscheck(victory="time"), position=position)
    lesson.say(
        "The third way to play is against the clock, here for 15 minutes.",
        highlight="clock",
        rule="time-game",
    )
    lesson.play(HOST, "time_up")
    lesson.say("When time is up, the most points win, even if nobody got home.", highlight="seat:Ben")


def _alone(lesson: Lesson) -> None:
    lesson.chapter("Extra: playing alone", Crosscheck(victory="points"), ["Ada"])
    _draw(lesson, "Ada", "Not slow", "quick")
    lesson.play("Ada", "answer", word="green")
    lesson.say(
        "Alone, Ada has nobody to ask whether GREEN means the same as QUICK, so the referee decides.",
        highlight="clue",
        rule="judge",
    )


def _dead_end(lesson: Lesson) -> None:
    rules = Crosscheck(board=DEAD_END, book=["arc - Part of a circle"])
    lesson.chapter("Extra: your own words and maps", rules, ["Ada"])
    _roll(lesson, "Ada", 7)
    lesson.play(CHANCE, "roll", value=3)
    lesson.say(
        "You can bring your own map and clues. "
        "This tiny book has no answer of 7 letters, so the die rolls again.",
        highlight="die",
        rule="roll-again",
    )
    lesson.play("Ada", "answer", word="arc")
    lesson.play("Ada", "place", **_at(1, 1, "right"))
    lesson.say(
        "After ARC nothing more can fit, so the race ends with no winner. Now you have seen every rule.",
        highlight="home:Ada",
        rule="stalemate",
    )
