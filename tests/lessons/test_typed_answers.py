"""A lesson marks typed words as the games do."""

import pytest

import crosswidgets as cw
from crosswidgets.lessons.questions import mark
from crosswidgets.lessons.script import steps_of
from crosswidgets.lessons.typed import for_a_page
from crosswidgets.words.matching import bare


@pytest.mark.parametrize(
    ("words", "wanted", "right", "wrong"),
    [
        (["el árbol", "la casa"], "árbol", ["el arbol", "ÁRBOL", "un árbol"], ["la árbol", "arbor", "el"]),
        (["el papá", "el papa"], "el papá", ["papá"], ["papa"]),
        (["alto/a", "el perro", "la casa"], "alto", ["alta"], ["altos"]),
        (["colour", "flavour"], "colour", ["Color"], ["colours"]),
        (["C", "C++", "C#"], "C#", ["c#"], ["C", "C++"]),
        (["ไม้", "แมว"], "ไม้", ["ไม้"], ["ไม่", "ไม"]),
    ],
)
def test_a_typed_answer(words, wanted, right, wrong):
    rules = cw.CrossTalk(keywords=words, referee=False)
    keyword = next(word for word in words[::-1] if word.endswith(wanted) or word.startswith(f"{wanted}/"))
    lesson = cw.Lesson(rules, ["Ada", "Ben", "Cy", "Dee"], position={"keyword": keyword}, seed=0)
    lesson.play("Ada", "private_clue", word="one")
    lesson.play("Ben", "private_clue", word="two")
    lesson.say("Who starts?")
    giver = steps_of(lesson)[-1].moment.waiting[0]
    lesson.play(giver, "clue", word="three")
    lesson.ask_move("Guess.", {"Ada": "Dee", "Ben": "Cy"}[giver], "guess", text=wanted)
    step = steps_of(lesson)[-1]
    assert [text for text in right + wrong if mark(step, "guess", {"text": text}).right] == right
    on_a_page = [
        bare(f"{article} {text}", rules.language)
        for articles, texts in for_a_page(step)["typed"]["text"]["right"]
        for article in articles
        for text in texts
    ]
    assert [text for text in right + wrong if bare(text, rules.language) in on_a_page] == right
