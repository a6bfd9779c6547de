"""The form's word-list field: slips lose nothing, and each choice does what it says."""

import base64

import pytest

import crosswidgets as cw
from crosswidgets.screens.setup import SetupScreen

TABLE = "Word,Meaning,French\ncat,a pet,chat\ndog,it barks,chien"


@pytest.fixture
def form(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return SetupScreen(cw.CrossTalk())


def send(form, **fields):
    form.handle({"type": "words", "name": "keywords", **fields})
    return next(field["list"] for field in form.state()["fields"] if field["name"] == "keywords")


def upload(form, data):
    form.handle({"type": "piece", "offset": 0, "data": base64.b64encode(data).decode()})
    return send(form, uploaded=True)


def first(shown):
    return tuple(shown["entries"][0][:2])


def test_a_failed_upload_or_choice_leaves_the_last_list_and_its_choices(form):
    upload(form, TABLE.encode())
    send(form, definition="French")
    with pytest.raises(ValueError, match="PDF"):
        upload(form, b"%PDF-1.7")
    with pytest.raises(ValueError, match="no column"):
        send(form, word="Q")
    assert first(send(form)) == ("cat", "chat")
    assert first(send(form, word="Meaning")) == ("a pet", "chat")


def test_meanings_can_be_none_and_come_back(form):
    send(form, text=TABLE)
    shown = send(form, definition="")
    assert first(shown) == ("cat", "") and shown["definition_column"] is None
    assert first(send(form, word="French")) == ("chat", "")
    assert first(send(form, definition="Meaning")) == ("chat", "a pet")


def test_choosing_the_other_column_swaps_the_two(form):
    send(form, text=TABLE)
    assert first(send(form, word="Meaning")) == ("a pet", "cat")
    assert first(send(form, definition="Meaning")) == ("cat", "a pet")


def test_a_new_list_forgets_the_choices_made_for_the_last(form):
    send(form, text=TABLE)
    send(form, word="French")
    assert first(send(form, text="owl - it hoots")) == ("owl", "it hoots")


def test_a_doubt_is_shown_until_she_settles_it(form):
    shown = send(form, text="Birds,Beasts,Space\nheron,otter,orbit\nowl,badger,comet")
    assert shown["doubts"] and not {*shown["doubts"]} & {*shown["notes"]}
    assert "words" in dict(shown["layouts"])
    send(form, word="B")
    assert send(form, layout="words")["count"] == 9
    shown = send(form, header=True)
    assert (shown["count"], shown["layout"], shown["doubts"]) == (6, "words", [])


def test_a_heading_that_names_the_language_reaches_the_game(form):
    words = ["via", "villa", "aqua", "terra", "luna", "porta"]
    send(form, text="Latin,English\n" + "\n".join(f"{word},thing {n}" for n, word in enumerate(words)))
    assert (form.choices.error, form.rules.language) == ("", "la")
