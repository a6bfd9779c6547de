"""A position on the set-up form: it follows seats, and outlasts Start and the kernel."""

import base64
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.play.game import session_of
from crosswidgets.screens.setup import SetupScreen

SMALL = "\n".join(["...aaa...", *["........."] * 3, "111.#.222", *["........."] * 3, "...bbb..."])


def cat(seat):
    return {"seat": seat, "word": "CAT", "row": 4, "col": 2, "direction": "up"}


# For each game: its options, and a position as a function of what its players are called.
CASES = {
    cw.CrossClues: ({"size": "express"}, lambda *seats: {"pile": ["B2"], "filled": ["A1"]}),
    cw.CrossTalk: ({"points": 3}, lambda *seats: {"givers": {"black": seats[2]}, "scores": {"blue": 2}}),
    cw.Crosscheck: (
        {"board": SMALL},
        lambda a, b, *_: {"words": [cat(a)], "keep_bars": True, "turn": b, "scores": {a: 3}},
    ),
    cw.Crosscurrent: (
        {},
        lambda a, b, c, *_: {"roles": {a: "mastermind", b: "mole"}, "captain": c, "last_pair": [b, a]},
    ),
}
COUNTS = {cw.CrossClues: 2, cw.CrossTalk: 4, cw.Crosscheck: 2, cw.Crosscurrent: 5}


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def send(form, kind, /, **fields):
    return form.handle({"type": kind, **fields})


def entrants(names, seats="vwxyz"):
    return [{"name": name, "bot": None, "seat": seat} for name, seat in zip(names, seats, strict=False)]


def staged(cls):
    form, (options, position) = SetupScreen(cls(), "cell"), CASES[cls]
    for name, value in options.items():
        send(form, "option", name=name, value=value)
    send(form, "position", players=entrants([""] * COUNTS[cls]), position=position(*"vwxyz"))
    return form


def check(cls, game, names):
    options, position = CASES[cls]
    assert (game.rules, session_of(game).position) == (cls(**options), position(*names))


@pytest.mark.parametrize("cls", CASES)
def test_a_position_follows_seats_through_names_a_restart_a_game_and_a_puzzle(cls):
    form, others = staged(cls), ["mole", "black", "Player 1"][: COUNTS[cls] - 2]
    for names in ["Sam", "S"], ["Sam", "Sam"], ["Sam", "Samira"], ["Samira", "Sam"]:
        send(form, "players", players=entrants(names + others))
    names += others
    form = SetupScreen(cls(), "cell")
    puzzle = send(form, "export", what="puzzle")
    check(cls, game := send(form, "start"), names)

    form = SetupScreen(cls(), "cell")
    assert (form.state()["staged"], form.state()["aside"]) == (False, True)
    send(form, "restage", do="back")
    check(cls, send(form, "start"), names)

    adopting, opening = SetupScreen(cls(), "another"), SetupScreen(cls(), "a third")
    adopting.adopt(game)
    send(opening, "piece", offset=0, data=puzzle["data"])
    send(opening, "restage", do="open")
    for form in adopting, opening:
        assert [player["name"] for player in form.players][:2] == names[:2]
        renamed = [player | {"name": f"Kid {n}"} for n, player in enumerate(form.players)]
        check(cls, send(form, "start", players=renamed), [player["name"] for player in renamed])


def test_players_come_and_go_and_the_others_keep_their_parts():
    form = staged(cw.Crosscurrent)
    game = send(form, "start", players=entrants([""] * 6, ["new", "w", "x", "y", "z", "newer"]))
    assert session_of(game).position == {"roles": {"Player 2": "mole"}, "captain": "Player 3"}


@pytest.mark.parametrize(
    ("seats", "sides"), [("vw", (1, 3)), ("vwx", (1, 3, 2)), ("wx", (3, 2)), ("vxyz", (1, 2, 3, 4))]
)
def test_a_player_keeps_the_start_bar_that_their_word_is_on(seats, sides):
    board = "\n".join(["a.b.c.d", *["......."] * 3, "1.2.3.4"])
    words = [cat("v") | {"col": 0}, *([cat("w") | {"col": 4}] if "w" in seats else [])]
    form = SetupScreen(cw.Crosscheck(board=board))
    game = send(form, "start", players=entrants([""] * len(seats), seats), position={"words": words})
    assert game.view().sides == sides


def test_a_cleared_position_and_its_map_come_back_after_a_restart():
    form = staged(cw.Crosscheck)
    for _ in range(2):
        send(form, "restage", do="clear")
    assert (form.position, form.rules) == ({}, cw.Crosscheck())
    form = SetupScreen(cw.Crosscheck(), "cell")
    send(form, "restage", do="back")
    check(cw.Crosscheck, send(form, "start"), ["Player 1", "Player 2"])


def test_a_position_that_does_not_work_yet_is_kept_and_the_cells_new_option_holds():
    form = staged(cw.CrossClues)
    send(form, "words", name="words", text="\n".join(f"word{letter}" for letter in "abcdefghij"))
    with pytest.raises(ValueError, match="no Z9"):
        send(form, "position", position={"pile": ["Z9"]})
    again = SetupScreen(cw.CrossClues(size="expert"), "cell")
    assert (again.position, again.rules.size) == ({"pile": ["Z9"]}, "expert")
    assert again.rules.words == form.rules.words


def test_a_class_leaves_no_name_in_a_position():
    form = staged(cw.Crosscheck)
    send(form, "group", name="7B")
    check(cw.Crosscheck, send(form, "start", players=entrants(["Ada", "Ben"])), ["Player 1", "Player 2"])
    assert "Ada" not in next(Path("saved-games/positions").iterdir()).read_text(encoding="utf-8")


def test_a_puzzle_written_in_python_opens_and_a_plain_save_is_refused():
    roles = ["mole", "mastermind", "alliance", "alliance", "alliance"]
    form = SetupScreen(cw.Crosscurrent())

    def edit(position):
        cw.Crosscurrent().start(5, position=position).save(path := Path(f"{bool(position)}.json"))
        send(form, "piece", offset=0, data=base64.b64encode(path.read_bytes()).decode())
        send(form, "restage", do="open")

    edit({"roles": roles})
    with pytest.raises(ValueError, match="no staged position"):
        edit(None)
    assert list(form.position["roles"].values()) == roles


WEEK = "el perro - dog\nla playa - beach\nel sol\nel mar - sea\nla luz - light\nel pan - bread\n"


def test_a_form_stays_filled_in_until_it_starts_a_game():
    def fresh(cell="cell"):
        return SetupScreen(cw.CrossClues(), cell)

    form = fresh()
    send(form, "words", name="words", text=WEEK)
    send(form, "players", players=entrants(["Ada", "Ben", "Cy"]))
    assert (fresh().rules, fresh().players, fresh().state()["staged"]) == (form.rules, form.players, False)
    assert (form.rules.language, fresh("another").rules) == ("es", cw.CrossClues())
    assert send(fresh(), "retype_words", name="words") == WEEK

    send(form, "group", name="7B")
    assert fresh().state()["group"]["name"] == "7B"
    assert "Ada" not in next(Path("saved-games/positions").iterdir()).read_text(encoding="utf-8")
    assert send(fresh(), "start").rules == form.rules
    assert (fresh().rules, fresh().state()["group"]) == (cw.CrossClues(), None)

    send(fresh(""), "words", name="words", text=WEEK)
    assert fresh("").rules == cw.CrossClues()


def test_a_list_that_would_be_misread_as_lines_is_retyped_as_a_table():
    form = SetupScreen(
        cw.CrossTalk(keywords=[("up - down", "a pair"), ("tide", "ebb - and flow"), ("map", "")])
    )
    before = form.rules
    send(form, "words", name="keywords", text=send(form, "retype_words", name="keywords"))
    assert form.rules.keywords == before.keywords


def test_a_form_asks_only_for_the_limit_of_the_game_that_is_chosen():
    form = SetupScreen(cw.Crosscheck())

    def limits(**options):
        for name, value in options.items():
            send(form, "option", name=name, value=value)
        return {field["name"] for field in form.state()["fields"]} & {"points", "minutes"}

    assert (limits(), limits(victory="time"), limits(victory="points")) == (set(), {"minutes"}, {"points"})
    assert limits(points="x", victory="home") == {"points"}  # Or its fault could not be mended.


def test_an_editor_is_told_how_a_word_is_laid_and_the_log_begins_at_turn_1():
    form = SetupScreen(cw.Crosscheck(board=SMALL, language="es", book=cw.read_words(WEEK)))
    position = {"words": [cat("s0") | {"word": "EL SOL"}], "turn": "s1"}
    assert send(form, "position", position=position)["view"]["words"][0]["word"] == "SOL"
    game = send(form, "start")
    assert game.rules.log_heading(session_of(game).now.state) == "Turn 1 · Player 2"
