"""A lesson's questions on phones: each is asked, and no vote moves once the answer is out."""

import pytest

import crosswidgets as cw
from crosswidgets.protocol import asked

from ..classbook.classes import tally
from ..examples import Nim
from ..phones import Phone, act, eventually, panel, restart, tidy  # noqa: F401


def quiz():
    lesson = cw.Lesson(Nim(), 2)
    for number in 1, 2:
        lesson.ask(f"Question {number}", ["Right", "Wrong"], "Right")
    return lesson


def asking(phone, question):
    return phone.until(lambda state: state.get("poll", {}).get("question") == question)["poll"]


def answered_wrongly():
    lesson = quiz()
    room = cw.Room(lesson)
    phone = Phone(room, "Ada")
    lesson.step = 1
    poll = asking(phone, "Question 1")["id"]
    phone.do("vote", poll=poll, choice=1)
    return lesson, room, phone, poll


@pytest.mark.parametrize("how", ["panel", "None", "her own question"])
def test_ending_one_question_stops_no_later_one(how):
    lesson, room, phone, poll = answered_wrongly()
    if how == "panel":
        act(room, asked.RoomPoll(poll, "end"))
    else:
        room.ask(None) if how == "None" else room.ask("Ready?", ["Yes", "No"])
    assert phone.now().get("poll", {}).get("id") != poll
    lesson.step = 2
    assert not asking(phone, "Question 2")["closed"]


@pytest.mark.parametrize("how", ["chart", "shown", "tried", "next step"])
def test_no_vote_changes_once_the_answer_may_have_been_seen(how):
    lesson, room, phone, poll = answered_wrongly()
    if how == "chart":
        act(room, asked.RoomPoll(poll, "show"))
        act(room, asked.RoomPoll(poll, "hide"))
    elif how != "next step":
        lesson.answer(None if how == "shown" else "Wrong")
    lesson.step = 2 if how == "next step" else 0
    lesson.step = 1
    assert "closed" in phone.ask("vote", poll=poll, choice=0)["problem"]["message"]
    assert room.answers == {"Right": 0, "Wrong": 1}


def test_asking_again_keeps_the_first_answer_as_the_one_that_counts():
    book = cw.Classbook("7B")
    lesson, room, phone, poll = answered_wrongly()
    book.add(lesson)
    for action in "show", "again", "again":
        act(room, asked.RoomPoll(poll, action))
    phone.do("vote", poll=phone.now()["poll"]["id"], choice=0)
    assert room.results()[1:] == [["Question 1", "Ada", "Wrong", "no"], ["Question 1", "Ada", "Right", ""]]
    assert tally(book.students) == {"Ada": (1, 1)}


def test_a_rehearsal_closes_nothing_for_the_class():
    lesson = quiz()
    room = cw.Room(lesson)
    lesson.step = 1
    lesson.answer()
    lesson.step = 0
    phone = Phone(room, "Ada")
    lesson.step = 1
    assert not asking(phone, "Question 1")["closed"]


@pytest.mark.parametrize("days_later", [False, True])
def test_a_lessons_room_keeps_its_answers_and_next_week_asks_afresh(days_later):
    lesson, room, _, _ = answered_wrongly()
    lesson.answer()
    eventually(lambda: panel(room)["poll"]["closed"])
    restart(days_later)
    lesson = quiz()
    again = cw.Room(lesson)
    lesson.step = 1
    assert again.results(names=False)[1:] == [["Question 1", "Student 1", "Wrong", "no"]]
    assert (again.url == room.url) == panel(again)["poll"]["closed"] != days_later
    assert again.answers["Wrong"] == (not days_later)


def test_the_count_and_the_chart_are_on_the_lesson_and_the_second_screen_but_in_no_notebook():
    lesson, room, _, poll = answered_wrongly()
    board, screen = lesson.board(), Phone(room, greeting="watch")

    def on_the_lesson():
        panel(room)
        return board._state("")["room"]["panel"]["poll"]

    assert on_the_lesson() == screen.now()["poll"] and screen.state["poll"]["answered"] == 1
    assert not {"counts", "right"} & screen.state["poll"].keys()
    act(room, asked.RoomPoll(poll, "show"))
    assert on_the_lesson()["counts"] == screen.now()["poll"]["counts"] == [0, 1]
    shown = room._repr_mimebundle_()[0]
    assert "Question 1" in shown["text/html"] and room.url[-11:] not in str([shown, board._state(None)])
