"""Homework files in the class book, and the buttons that make the page."""

import json
import re
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.classbook.homework import COLUMNS, id_of
from crosswidgets.classbook.spellings import fullest
from crosswidgets.widgets.book import BookBoard
from crosswidgets.widgets.form import Form
from crosswidgets.words.export import to_csv

from ..phones import tidy  # noqa: F401
from .classes import tally
from .test_form import Window, text_of

WORDS = [("el perro", "dog"), ("1/2", "a half"), ("=mesa", "table, desk")]
ROSTER = ["Ada Byron", "Ada King", "José Ruiz", "Ben"]


def table(name, results="ynn", code=None, words=WORDS, when="2024-03-05T12:00:00Z"):
    rows = [
        [name, "Week 3", word, meaning, "got" if got == "y" else "missed", "x", 1, when, 3, id_of(n, word)]
        for n, ((word, meaning), got) in enumerate(zip(words, results, strict=False))
    ]
    return to_csv([COLUMNS, *([*row, code or f"code of {name}"] for row in rows)])


def handed(*args, called="work.csv", **named):
    Path(called).parent.mkdir(exist_ok=True)
    Path(called).write_bytes(table(*args, **named))
    return called


@pytest.fixture
def book():
    return cw.Classbook("7B", ROSTER)


def test_a_curled_apostrophe_is_a_plain_one():
    book = cw.Classbook("7B")
    book.add(handed("Zoë O’Neil", "n", words=[("l’été", "summer’s days")]))
    assert (tally(book.students), tuple(book.revision())) == (
        {"Zoë O'Neil": (1, 1)},
        (("l'été", "summer's days"),),
    )


def test_work_counts_once_in_whatever_order_its_files_come(book):
    for results in "yn", "ynn", "ynn", "y":
        book.add(handed("Ben", results))
    assert tally(book.words) == {"el perro": (1, 0), "1/2": (1, 1), "=mesa": (1, 1)}
    assert book.days == [{"day": "2024-03-05", "met": 3, "missed": 2}]
    assert tuple(book.revision(2)) == tuple(WORDS[1:])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BEN ", "Ben"),
        ("Ben Okri", "Ben"),
        ("jose", "José Ruiz"),
        ("Ruiz, Jose", "José Ruiz"),
        ("ada k.", "Ada King"),
    ],
)
def test_a_name_is_found_on_the_list_however_it_is_typed(book, typed, meant):
    book.add(handed(typed))
    assert tally(book.students) == {meant: (3, 2)}


def test_a_name_in_doubt_is_asked_about_and_can_be_put_right(book):
    with pytest.raises(ValueError, match="could be Ada Byron or Ada King"):
        book.add(handed("Ada"))
    book.add("work.csv", student="Ada Byron")
    book.add(handed("Ada", "y"), student="Ada King")
    assert tally(book.students) == {"Ada King": (3, 2)}
    with pytest.warns(match="Bne is not on the class’s list"):
        book.add(handed("Bne", code="his"))
    book.add(handed("Ben", code="his"))
    assert sorted(row["name"] for row in book.students) == sorted(ROSTER)
    with pytest.raises(ValueError, match="the same work is recorded as Ben’s"):
        book.add(handed("José Ruiz", code="his"))
    assert tally(book.students) == {"Ada King": (3, 2), "Ben": (3, 2)}
    with pytest.warns(match="Ben has done this homework twice"):
        book.add(handed("Ben", code="a namesake’s"))
    assert tally(book.students)["Ben"] == (6, 4)


def test_a_file_that_was_saved_again_or_sent_as_text_is_the_same(book):
    text = table("José Ruiz").decode("utf-8-sig")
    for data in (
        text.replace('","', '";"').replace(",1,", ";1;").replace(",3,", ";3;").encode("cp1252"),
        f"Hello\n{text}\nSent from my phone".encode(),
    ):
        Path("work.csv").write_bytes(data)
        book.add("work.csv")
        assert tally(book.students) == {"José Ruiz": (3, 2)}


def test_bad_files_among_thirty_are_named_and_lose_no_other():
    book = cw.Classbook("8C")
    for number in range(30):
        handed(f"Child {number}", called=f"in/{number}.csv")
    bad = {
        "0 page.html": (cw.Lesson.from_words(WORDS).to_html().encode(), "is the page itself"),
        "1 photo.jpg": (b"\xff\xd8\xff\xe0", "is not a saved game, homework"),
        "2 excel.csv": (table("Cy").replace(b'"1/2"', b"01-Feb"), "has been changed: the word '01-Feb'"),
        "3 cut.csv": (table("Cy")[:-30], "has been changed"),
        "4 empty.csv": (b"", "is not a saved game, homework"),
        "6 narrow.csv": (table("Cy").replace(b'"Code"', b'""'), "has been changed: it lacks one of"),
        "5 none.csv": (table("Cy", ""), "holds no answers"),
    }
    for name, (data, _) in bad.items():
        Path("in", name).write_bytes(data)
    with pytest.raises(ValueError, match="Recorded: 30 of 37") as error:
        book.add("in")
    assert [name for name, (_, said) in bad.items() if f"{name} {said}" not in str(error.value)] == []
    assert tally(book.words)["1/2"] == (30, 30)


@pytest.mark.parametrize("when", ["", "1970-01-01T00:00:00Z", "05/03/2024"])
def test_a_wrong_clock_or_an_unreadable_date_puts_the_work_on_the_day_that_it_is_added(book, when):
    book.add(handed("José Ruiz", when="2999-01-01T00:00:00Z"))
    with pytest.warns(UserWarning, match="dates in work.csv cannot be read"):
        book.add(handed("Ben", when=when))
    assert len(book.days) == 1


def test_a_single_miss_keeps_the_language_of_its_list(book):
    book.add(
        handed("Ben", "nyy", words=[("die Hand", "hand"), ("der Löffel", "spoon"), ("das Kind", "child")])
    )
    assert cw.Lesson.from_words(book.revision(1)).language == "de"


def test_a_word_from_two_lists_is_one_word(book):
    book.add(handed("Ben", "n"))
    book.add(handed("Ben", "n", code="next week", words=[("perro", "the dog")]))
    assert tally(book.words) == {"el perro": (2, 2)}
    assert book.students[0]["missed_words"] == ["el perro"]


@pytest.mark.parametrize(
    ("meanings", "words"),
    [
        ({"die Hand, ¨-e": "hand", "Hand": "the hand"}, 1),
        ({"el pan": "", "pan": "", "la casa": "", "el perro": ""}, 3),
        ({"volcano (n.)": "", "Volcano": "a mountain"}, 1),
        ({"de nada": "", "nada": ""}, 2),
        ({"das Essen": "", "essen": ""}, 2),
        ({"la fleur": "flower", "fleurir": "to flower", "le vol": "a fly", "vol": "to fly"}, 4),
        ({"el capital": "money", "la capital": "city", "capital": "city"}, 2),
    ],
)
def test_which_spellings_are_one_word(meanings, words):
    assert len({*fullest(meanings).values()}) == words


def words_on(download):
    deck = json.loads(re.search('id="cw-lesson">(.*?)</script>', text_of(download))[1])
    return deck, sorted(card["words"][0]["word"] for card in deck["cards"] if "key" in card)


@pytest.mark.parametrize(
    ("rules", "option"), [(cw.CrossClues, "words"), (cw.CrossTalk, "keywords"), (cw.Crosscheck, "book")]
)
def test_a_form_makes_homework_of_its_words_even_if_they_are_too_few_to_play(rules, option):
    form = Window(Form(rules()))
    assert len(words_on(form.do("homework"))[1]) == 20
    form.do("words", name=option, text="el perro - dog\nla casa - house")
    deck, words = words_on(form.do("homework"))
    assert (deck["language"], words) == ("es", ["el perro", "la casa"])


def test_a_report_makes_homework_of_the_misses_and_takes_it_in(book):
    report = Window(BookBoard(book._store))
    assert "missed no words" in report.ask("book_homework")["problem"]["message"]
    added = report.upload(table("ben okri", "yn"), "book_add", file="a.csv")
    assert added == {
        "what": "Ben’s homework, signed ben okri, 2 of its 3 answers",
        "personal": True,
        "doubt": "",
        "again": False,
    }
    assert report.upload(table("ben okri", "yn"), "book_add", file="a (1).csv")["again"]
    assert words_on(report.do("book_homework"))[1] == ["1/2"]


def test_a_practice_in_a_cell_is_followed(book):
    practice = cw.Lesson.from_words(WORDS)
    book.add(practice)
    widget = Window(practice.board())
    for results in "y", "yn":
        widget.do("practised", text=table("Ben", results).decode("utf-8-sig"))
    assert tally(book.students) == {"Ben": (2, 1)}
    assert widget.widget._state(None) == {}
