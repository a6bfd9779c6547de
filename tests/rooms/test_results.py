"""A room's results are true, and outlast whatever happens to its seats, its cell and its kernel."""

import os
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets import _bridge
from crosswidgets.protocol import asked
from crosswidgets.screens import edits

from ..classbook.classes import clues, turn
from ..examples import Nim
from ..phones import Phone, act, decide, eventually, panel, player, restart, tidy  # noqa: F401

SEATS = ["Player 1", "Player 2", "Player 3", "Player 4"]


def picked(rows, *headings):
    return [tuple(row[rows[0].index(heading)] for heading in headings) for row in rows[1:]]


def test_moves_stay_with_those_who_made_them_when_others_take_their_seats():
    game = clues(4)
    game._pacing.pace = 600
    room = cw.Room(game)
    ada, ben, cy = (Phone(room, name, seat) for name, seat in zip(["Ada", "Ben", "Cy"], SEATS, strict=False))
    ben.move("clue", card="B2", word="first")
    ada.move("guess", cell="B2")
    cy.move("clue", card="C3", word="second")
    act(room, asked.RoomPlayer(player(room, "Ben"), "bot"))
    act(room, asked.RoomPlayer(player(room, "Cy"), "remove"))
    late = Phone(room, "Late")
    decide(room)
    act(room, asked.RoomSeat(player(room, "Late"), (1, "Player 3")))
    ada.move("guess", cell="C3")
    late.move("clue", card=late.now()["board"]["view"]["hand"][0], word="third")
    ada.move("guess", cell="A1")
    game.end()
    assert picked(room.results(details=True), "Clue", "Given by") == [
        ("first", "Ben"),
        ("second", "Cy"),
        ("third", "Late"),
    ]
    assert picked(room.results(), "Seat", "Name", "Played by", "Won", "Score", "Moves") == [
        (1, "Ada", "person", "no", 2, 3),
        (2, "Ben", "person", "left", "", 1),
        (2, "Bot", "bot", "no", 2, 0),
        (3, "Cy", "person", "left", "", 1),
        (3, "Late", "person", "no", 2, 1),
    ]


def nim_room(**settings):
    return cw.Room(Nim(stones=2).start(2, autosave="class.json"), **settings)


def test_swapping_students_after_a_game_swaps_neither_results_nor_the_finished_board():
    room = nim_room()
    Phone(room, "Ada", "Player 1"), Phone(room, "Ben", "Player 2")
    room.games[0].play("Player 1", "take", count=2)
    for name, seat in ("Ada", "Player 2"), ("Ben", "Player 1"):
        act(room, asked.RoomSeat(player(room, name), (1, seat)))
    restart()
    room = nim_room()
    assert picked(room.results(), "Name", "Won") == [("Ada", "yes"), ("Ben", "no")]
    assert room.games[0].names["Player 1"] == "Ada"
    act(room, asked.Room("rematch"))
    room.games[0].play("Player 1", "take", count=2)
    assert picked(room.results(), "Game", "Name", "Won")[2:] == [(2, "Ben", "yes"), (2, "Ada", "no")]
    eventually(lambda: room.games[0].names["Player 1"] == "Ben")


@pytest.mark.parametrize("removed", [False, True])
def test_a_rude_name_that_is_mended_after_the_games_is_in_no_file(removed):
    book, room = cw.Classbook("7B"), nim_room()
    book.add(room)
    phone = Phone(room, "Rudeword", "Player 1")
    room.ask("Fair?", ["Yes", "No"])
    phone.do("vote", poll=phone.now()["poll"]["id"], choice=0)
    phone.move("take", count=2)
    act(room, asked.Room("rematch"))
    phone.move("take", count=2)
    who = player(room, "Rudeword")
    if removed:
        act(room, asked.RoomPlayer(who, "remove"))
    restart()
    room = nim_room()
    assert panel(room)["departed"] == [[who, "Rudeword"]] * removed
    act(room, asked.RoomRename(who, "Ada"))
    assert picked(room.results(), "Name", "Won") == [("Ada", "yes")] * 2 and book.students[0]["wins"] == 2
    assert not [path for path in Path().rglob("*") if path.is_file() and b"udeword" in path.read_bytes()]


def test_nobody_is_reported_for_an_empty_seat_or_a_lessons_character():
    room = cw.Room(Nim().start(["Ada", "Ben", "Player 3"]))
    assert room.results()[1:] == []
    room.games[0].play("Ada", "take", count=1)
    assert picked(room.results(), "Name", "Moves") == [("Ada", 1)]
    assert cw.Room(cw.lesson("crossclues")).results() == [["Question", "Name", "Answer", "Right"]]


def test_forks_are_a_game_each_and_an_edit_is_none():
    game = Nim(stones=3).start(["Ada", "Ben"])
    game.play("Ada", "take", count=1)
    room = cw.Room([game.fork() for _ in range(3)])
    for table in room.games:
        table.play("Ben", "take", count=2)
        for _ in range(2):
            edits.carry_on(table, type("Nim", (Nim,), {})(stones=3))
    assert picked(room.results(), "Table", "Game", "Won") == [
        (n, 1, won) for n in (1, 2, 3) for won in ("no", "yes")
    ]


@pytest.mark.parametrize("days_later", [False, True])
def test_every_table_game_answer_and_waiting_word_outlasts_a_restart(days_later):
    def cell():
        room = cw.Room(clues(2, autosave="class.json"), tables=3, approve=True)
        room.ask("Fair?", ["Yes", "No"])
        return room

    room = cell()
    phones = [Phone(room, name) for name in ("Ada", "Ben", "Cy")]
    decide(room)
    for table, (phone, game) in enumerate(zip(phones, room.games, strict=True), 1):
        phone.do("sit", table=table, seat="Player 1")
        phone.do("vote", poll=phone.now()["poll"]["id"], choice=table % 2)
        turn(game, "Player 1", "Player 2")
    room.confirm_seats()
    room.games[1].end()
    act(room, asked.Room("rematch"))
    room.games[0].end()
    phones[2].move("clue", card="C3", word="waiting")
    kept = room.results(), room.results(details=True), room.results(questions=True), room.players
    url = room.url
    restart(days_later)

    room = cell()
    assert (room.results(details=True), room.results(questions=True), room.players) == kept[1:]
    assert room.results() == [row for row in kept[0] if not days_later or row[:2] != [2, 2]]
    assert room.answers == {"Yes": 1, "No": 2} and (room.url == url) != days_later
    assert Phone(room, token=phones[2].token).state["stage"] == ("name" if days_later else "table")
    assert list(act(room, asked.RoomRead()).values()) == [["waiting", ""]]
    decide(room)
    assert room.games[2].view().pending.word == "waiting"


def test_next_day_a_game_in_play_waits_for_its_players_and_the_other_seats_are_free():
    room = nim_room(tables=2)
    Phone(room, "Ada", "Player 1").move("take", count=1)
    Phone(room, "Ben", "Player 1", table=2)
    restart(days_later=True)
    room = nim_room()
    Phone(room, "Zed", "Player 1", table=2)
    ada = Phone(room)
    ada.do("join", name="Ada", again=True)
    decide(room)
    assert room.players == {"Ada": (1, "Player 1"), "Zed": (2, "Player 1")} and ada.now()["stage"] == "table"


def test_a_room_without_autosave_is_saved_once_somebody_joins():
    room = cw.Room(Nim(stones=1).start(2), tables=2)
    assert not Path("saved-games").exists()
    Phone(room, "Ada", "Player 1", table=2).move("take", count=1)
    assert sorted(cw.load(path, Nim).step for path in Path("saved-games").glob("*.json")) == [0, 1]


def test_a_finished_game_is_dealt_anew_once_its_room_is_closed():
    with nim_room() as room:
        Phone(room, "Ada", "Player 1").move("take", count=2)
    book = cw.Classbook("7B")
    book.add(room)
    assert picked(room.results(), "Name", "Won") == [("Ada", "yes")] and book.students[0]["wins"] == 1
    restart()
    assert nim_room().games[0].step == 0 and cw.load("class-2.json", Nim).outcome


def test_running_the_cell_again_with_fewer_tables_keeps_those_in_play(monkeypatch):
    monkeypatch.setattr(_bridge, "current_cell", lambda: ("cell", 1))
    room = nim_room(tables=5)
    phone = Phone(room, "Ada", "Player 1", table=3)
    phone.move("take", count=1)
    monkeypatch.setattr(_bridge, "current_cell", lambda: ("cell", 2))
    room = nim_room(tables=2)
    assert len(room.games) == 3 and "Table 3 is still playing" in panel(room)["troubles"][0]
    room.games[2].play("Player 2", "take", count=1)
    room = nim_room(tables=2)
    assert not panel(room)["troubles"] and phone.now()["stage"] == "lobby"
    assert (3, "Ada", "no") in picked(room.results(), "Table", "Name", "Won")


def test_a_tables_failed_autosave_is_on_the_panel_until_it_is_mended(monkeypatch):
    room = nim_room(tables=3)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        for game in room.games[1:]:
            game.play("Player 1", "take", count=1)
    assert "Tables 2 and 3. Not saved" in panel(room)["troubles"][-1]
    for game in room.games[1:]:
        game.play("Player 2", "take", count=1)
    assert panel(room)["troubles"] == []
