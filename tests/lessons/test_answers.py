"""A lesson's score, and the answers given while it is edited."""

import pytest

import crosswidgets as cw
from crosswidgets.screens.slides import score
from tests.examples import Nim

from .test_editing import Editor


@pytest.fixture
def quiz():
    lesson = cw.Lesson(Nim(), 2)
    for number in range(1, 5):
        lesson.ask(f"Is {number} odd?", ["Yes", "No"], "Yes" if number % 2 else "No")
    return lesson


def answer(lesson, step, option):
    lesson.step = step
    lesson.answer(option)


def test_the_score_is_out_of_every_question_whether_it_was_tried_shown_or_skipped(quiz):
    for step, option in (1, "Yes"), (2, None), (3, "No"), (2, "No"):
        answer(quiz, step, option)
    assert score(quiz) == {"asked": 4, "right": 1, "shown": 1, "skipped": 1}


def test_answers_follow_their_steps_and_count_once(quiz, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    book = cw.Classbook("7B")
    book.add(quiz, student="Ada")
    answer(quiz, 2, "Yes")
    answer(quiz, 3, "Yes")
    quiz.step = 0
    editor = Editor(quiz).arrange("insert")
    answer(quiz, 3, "No")
    assert [(one["step"], one["question"]) for one in quiz.answers] == [
        (3, "Is 2 odd?"),
        (4, "Is 3 odd?"),
        (3, "Is 2 odd?"),
    ]
    assert score(quiz) == {"asked": 4, "right": 1, "shown": 0, "skipped": 2}
    editor.arrange("remove")
    assert [one["step"] for one in quiz.answers] == [None, 3, None]
    assert score(quiz) == {"asked": 3, "right": 1, "shown": 0, "skipped": 2}
    assert [(row["met"], row["missed"]) for row in book.students] == [(2, 1)]
