"""A teacher who types no code: classes, saved games and the misses on the form, and the report."""

import base64
import json
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.play import starting
from crosswidgets.widgets.form import Form

from ..phones import Phone, eventually, restart, tidy  # noqa: F401
from .classes import RULES, WORDS, clues, turn

TWO = [{"name": "Ada", "bot": None}, {"name": "Ben", "bot": None}]


class Window:
    def __init__(self, widget):
        self.widget, self.sent = widget, []
        widget.send = self.sent.append
        self.do("hello")

    def ask(self, kind, **fields):
        self.widget._receive({"type": kind, "window": "w", "id": 1, **fields})
        return next(update["answer"] for update in reversed(self.sent) if update.get("answer"))

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert "problem" not in answer, answer
        return answer.get("result")

    def upload(self, data, kind, **fields):
        self.do("piece", offset=0, data=base64.b64encode(data).decode())
        return self.do(kind, **fields)

    @property
    def state(self):
        self.do("ping")
        return self.sent[-1]["state"]


def text_of(download):
    return base64.b64decode(download["data"]).decode("utf-8-sig")


def test_every_saved_game_is_listed_with_its_results_and_can_be_deleted():
    form = Window(Form(RULES))
    for number in range(15):
        form.do("group", name="7B" if number % 3 else "")
        form.do("start", players=TWO)
        turn(form.widget.game, *form.widget.game.players)
        if number % 2:
            form.widget.game.end()
        form.do("form", open=True)
    cw.CrossTalk().start(4, autosave="saved-games/crosstalk.json")
    Path("saved-games/junk.json").write_text("[")
    restart()
    form = Window(Form(RULES))
    sittings = form.do("saves")
    assert form.state["form"]["saved"] == 15 and form.state["form"]["recent"] == sittings[:3]
    assert [(one["group"], one["games"][0]["ending"]) for one in reversed(sittings)] == [
        ("7B" if number % 3 else "", "ended" if number % 2 else "") for number in range(15)
    ]
    files = [sittings[1]["resume"]]
    assert '"Ben","person","ended"' in text_of(form.do("save_results", files=files, what="scores"))
    form.do("delete_saves", files=[*files, "junk.json", "../junk.json"])
    assert form.state["form"]["saved"] == 14 and Path("saved-games/junk.json").exists()
    form.do("resume", file=sittings[-1]["resume"])
    assert form.widget.game.step == 2


def test_back_to_set_up_after_a_restart_has_the_games_players_words_options_and_class():
    form = Window(Form(cw.CrossClues()))
    form.do("group", name="7B")
    form.do("option", name="size", value="express")
    form.do("words", name="words", text="\n".join(map(" - ".join, WORDS)))
    form.do("start", players=[*TWO, {"name": "", "bot": "smart"}], chance="manual")
    first = form.widget.game
    restart()
    form = Window(Form(cw.CrossClues()))
    form.do("resume", file=form.state["form"]["recent"][0]["resume"])
    form.do("rename", seat="Player 2", name="Bea")
    form.do("form", open=True)
    shown = form.state["form"]
    assert [(one["name"], one["bot"]) for one in shown["players"]] == [
        ("Ada", None),
        ("Bea", None),
        ("", "smart"),
    ]
    assert (shown["chance"], shown["group"]["name"]) == ("manual", "7B")
    form.do("start", players=shown["players"])
    assert form.widget.game.rules == first.rules


def test_a_room_whose_tables_have_all_finished_comes_back_from_the_form():
    form = Window(Form(RULES))
    form.do("start", players=[{"name": "", "bot": None}] * 2)
    room = cw.Room(form.widget.game, tables=3)
    phone = Phone(room, "Zoe", "Player 1", table=3)
    for game in room.games:
        game.end()
    starting.rematch(room.games[1])
    before = room.results()
    restart()
    form = Window(Form(RULES))
    (sitting,) = form.state["form"]["recent"]
    assert len(sitting["games"]) == 4 and "Zoe" in text_of(
        form.do("save_results", files=[g["file"] for g in sitting["games"]], what="scores")
    )
    form.do("resume", file=sitting["resume"])
    panel = form.state["room"]["panel"]
    assert panel["url"] == room.url and Phone(panel["url"], token=phone.token).state["board"]["outcome"]
    assert cw.Room(form.widget.game).results() == before
    form.do("room", do="hide")
    form.do("form", open=True)
    assert "room is open" in form.ask("delete_saves", files=[sitting["resume"]])["problem"]["message"]


def test_a_closed_rooms_unfinished_tables_all_come_back_at_a_new_address():
    form = Window(Form(RULES))
    form.do("start", players=TWO)
    with cw.Room(form.widget.game, tables=2) as room:
        turn(room.games[1], "Ada", "Ben")
    restart()
    form = Window(Form(RULES))
    form.do("resume", file=form.state["form"]["recent"][0]["resume"])
    again = cw.Room(form.widget.game)
    assert [game.step for game in again.games] == [0, 2] and again.url != room.url


@pytest.fixture
def book():
    """It has missed doctor and river, and got the other four."""
    book = cw.Classbook("7B", students=["Ada", "Ben"])
    game = clues()
    book.add(game)
    turn(game, "Ada", "Ben", "A2")
    turn(game, "Ben", "Ada", "A2")
    turn(game, "Ada", "Ben")
    game.end()
    return book


def test_a_report_names_nobody_and_keeps_a_games_secret_until_asked(book):
    game = clues()
    book.add(game)
    turn(game, "Ada", "Ben", "C1")
    book._repr_mimebundle_()
    (report,) = map(Window, book._store.watchers)
    shown, whole = report.state["book"], report.do("book_private")
    assert "Ben" not in json.dumps(shown) and (shown["needy"], shown["withheld"]) == (2, 2)
    assert whole["needy"] == 3 and {row["name"]: row["missed"] for row in whole["students"]} == {
        "Ada": 1,
        "Ben": 2,
    }
    game.end()
    eventually(lambda: report.sent[-1].get("state", {}).get("book", {}).get("needy") == 3)


@pytest.mark.parametrize("name", ["crossclues", "crosstalk", "crosscheck"])
def test_the_report_opens_any_word_games_form_on_the_misses(book, name):
    book._repr_mimebundle_()
    (report,) = map(Window, book._store.watchers)
    for _ in range(2):
        report.do("misses", how="alone", game=name)
    _, form = report.widget.box.children
    group = Window(form).state["form"]["group"]
    assert (group["name"], group["revising"][:2]) == ("7B", ["doctor", "river"])


@pytest.mark.parametrize(
    ("rules", "option", "seats", "dealt"),
    [
        (cw.CrossClues(size="express"), "words", 2, lambda state: state.columns + state.rows),
        (cw.CrossTalk(hints=False), "keywords", 4, lambda state: [past.keyword for past in state.past[:2]]),
        (cw.Crosscheck(), "book", 2, lambda state: [card.answer.lower() for card in state.cards[:2]]),
    ],
    ids=["crossclues", "crosstalk", "crosscheck"],
)
def test_misses_that_are_mixed_with_a_long_list_really_are_dealt(book, rules, option, seats, dealt):
    form = Window(Form(rules, book._store, "mixed"))
    players = [{"name": "", "bot": None}] * seats
    assert "new list" in form.ask("start", players=players)["problem"]["message"]
    form.do("words", name=option, text="\n".join(map("\t".join, cw.wordplay.decks.code_words()[:200])))
    form.do("start", players=players)
    played = cw.simulate(form.widget.game.rules, seats, games=8, bots="random", max_moves=70, seed=1)
    for number in range(8):
        assert {"doctor", "river"} <= {*dealt(played.game(number).state)}


def test_the_misses_can_be_taken_out_again_and_her_own_list_is_back(book):
    own = cw.CrossTalk(keywords=["moon", "tiger"])
    form = Window(Form(own))
    form.do("group", name="7b")
    form.do("misses", how="alone")
    assert [entry.word for entry in form.widget._setup.rules.keywords] == ["doctor", "river"]
    assert "keywords" not in [field["name"] for field in form.state["form"]["fields"]]
    form.do("misses", how="none")
    assert form.widget._setup.rules == own


def test_a_class_is_made_exported_erased_and_restored_by_messages(book):
    form = Window(Form(RULES))
    form.do("group", name="7B")
    form.upload(b"First name\nCy\nDee", "book_enrol")
    form.do("book_open", open=True)
    assert form.state["book"]["size"] == 4
    answers = b"Step,Question,Answer,Right\n1,Who?,Me,no"
    assert form.upload(answers, "book_add", file="answers.csv")["what"] == ""
    assert form.upload(answers, "book_add", file="answers.csv", student="Dee")["what"] == "Dee’s answers"
    before = book.students
    copy = base64.b64decode(form.do("book_export", what="copy", names=True)["data"])
    form.do("book_erase", name="7B")
    assert (form.state["form"]["groups"], form.state["form"]["group"]) == ([], None)
    form.upload(copy, "book_add", file="7B-book.sqlite")
    assert form.state["form"]["group"]["name"] == "7B" and book.students == before


def test_a_phone_is_sent_the_names_to_pick_and_nothing_else_of_the_book(book):
    room = cw.Room(clues(2), approve=True)
    book.add(room)
    phone = Phone(room)
    cw.Classbook("7B", students=["Maximiliana Featherstonehaugh"])
    assert phone.until(lambda state: len(state["names"]) == 3)["names"][:2] == ["Ada", "Ben"]
    phone.do("join", name="Maximiliana Featherstonehaugh")
    assert phone.state["stage"] == "lobby" and Phone(room, "Stranger").state["stage"] == "door"
    assert "missed" not in "".join(phone.heard) and "7B" not in "".join(phone.heard)
