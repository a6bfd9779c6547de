"""No seat's secrets reach a second student by a slip, and nobody is locked out by a new phone."""

import json

import pytest

import crosswidgets as cw
from crosswidgets.play import journal
from crosswidgets.protocol import asked
from crosswidgets.rooms import limits, records

from ..examples import Nim
from ..phones import Phone, act, decide, panel, player, restart, tidy  # noqa: F401

SEATS = [f"Player {number}" for number in range(1, 6)]


def current(**settings):
    game = cw.Crosscurrent().start(5, **settings)
    game._pacing.pace = 600
    return cw.Room(game)


def test_five_tabs_in_five_seats_read_no_role_until_the_teacher_has_looked():
    room = current(autosave="class.json")
    tabs = [Phone(room, f"Tab {n}", seat, seen=False) for n, seat in enumerate(SEATS)]
    game = room.games[0]
    captain = SEATS.index(game.waiting[0])
    prompt = f"{game._session.at}.{captain}.nominate"
    for kind in "move", "check":
        refusal = tabs[captain].ask(kind, prompt=prompt, args={"partner": SEATS[captain - 1]})["problem"]
        assert "teacher has checked" in refusal["message"]
    restart()
    room = current(autosave="class.json")
    tabs += [Phone(room, token=tab.token) for tab in tabs]
    boards = [json.loads(text).get("state", {}).get("board") for tab in tabs for text in tab.heard]
    assert {(board["viewer"], board["view"]["role"]) for board in boards if board} == {(None, None)}
    seen = {one["id"]: one["place"] for one in panel(room)["players"][:2]}
    act(room, asked.RoomSeen(seen | {player(room, "Tab 4"): (1, "Player 1")}))
    assert [tab.now()["board"]["viewer"] for tab in tabs[5:]] == [*SEATS[:2], None, None, None]


@pytest.mark.parametrize(
    ("rules", "held"), [(Nim(), False), (cw.Crosscheck(), False), (cw.CrossTalk(), True)]
)
def test_only_a_game_with_secrets_waits_for_the_teacher(rules, held):
    room = cw.Room(rules.start(4))
    assert Phone(room, "Ada", "Player 3", seen=False).state["held"] == held
    assert Phone(cw.Room(room.games[0], check_seats=False), "Ben", "Player 1", seen=False).state["board"][
        "viewer"
    ]


def test_a_deal_that_comes_later_is_held_back_too():
    room = current(chance="manual")
    phone = Phone(room, "Ada", "Player 1", seen=False)
    room.games[0].chance = "auto"
    assert phone.now()["held"] and phone.state["board"]["view"]["role"] is None


def test_a_latecomer_gets_the_bots_seat_and_the_next_one_no_classmates():
    room = current()
    for number, seat in enumerate(SEATS[:4]):
        Phone(room, f"Kid {number}", seat)
    act(room, asked.Room("bots"))
    Phone(room, "Late")
    act(room, asked.Room("seat_all"))
    assert room.players["Late"] == (1, "Player 5") and not room.games[0].bots
    room.confirm_seats()
    Phone(room, "Later")
    with pytest.raises(ValueError, match="No seat is free for Later"):
        act(room, asked.Room("seat_all"))
    assert room.players["Later"] is None


def test_someone_who_knows_one_role_is_seated_nowhere_else_at_that_table():
    room = current()
    Phone(room, "Ada", "Player 4")
    act(room, asked.RoomPlayer(player(room, "Ada"), "bot"))
    act(room, asked.Room("seat_all"))
    assert room.players["Ada"] == (1, "Player 4")


def test_a_partner_plays_on_when_the_other_is_covered_for():
    room = cw.Room(Nim().start(1))
    Phone(room, "Ada"), Phone(room, "Ben")
    act(room, asked.Room("seat_all"))
    act(room, asked.RoomPlayer(player(room, "Ben"), "bot"))
    assert room.players == {"Ada": (1, "Player 1"), "Ben": None} and not room.games[0].bots


def test_a_removed_student_waits_at_the_door_under_any_name_even_after_a_restart():
    room = current(autosave="class.json")
    Phone(room, "Eve")
    act(room, asked.RoomPlayer(player(room, "Eve"), "remove"))
    assert Phone(room, "Eve").state["stage"] == "door"
    restart()
    room = current(autosave="class.json")
    assert Phone(room, "Not Eve").state["stage"] == "door" and panel(room)["locked"]
    act(room, asked.RoomSwitch("lock", False))
    assert Phone(room, "Ada").state["stage"] == "lobby"


@pytest.mark.parametrize("allow", [True, False])
def test_a_new_phone_says_thats_me_and_the_teacher_decides(allow):
    room = current()
    old, new, rival = Phone(room, "Zoë", "Player 2"), Phone(room), Phone(room)
    old.now()
    assert new.do("join", name="ZOË") is None and new.state["taken"] == "Zoë"
    token = new.do("join", name="Zoë", again=True)
    assert (
        new.state["stage"] == "door"
        and "waiting" in rival.ask("join", name="Zoë", again=True)["problem"]["message"]
    )
    assert "first phone is still connected" in panel(room)["requests"][0]["about"]
    decide(room, allow)
    tokens = [token, old.token] if allow else [old.token, token]
    assert [Phone(room, token=one).state["stage"] for one in tokens] == ["table", "name"]
    assert (new if allow else old).now()["board"]["viewer"] == "Player 2" and list(room.players) == ["Zoë"]


def test_resuming_one_table_after_pause_all_frees_its_phones_alone():
    def cell():
        return cw.Room(Nim().start(2, autosave="class.json"), tables=2)

    room = cell()
    tokens = [Phone(room, f"Kid {table}", "Player 1", table=table).token for table in (1, 2)]
    room.games[0].play("Player 1", "take", count=1)
    act(room, asked.RoomSwitch("pause", True))
    room.games[0].undo()
    restart()
    room = cell()
    first, second = (Phone(room, token=token) for token in tokens)
    room.games[1].resume()
    second.until(lambda state: not state["paused"])
    assert second.move("take", count=1) is None and "paused" in first.move("take", count=1)["message"]


def test_a_newcomer_is_added_to_the_rooms_files_and_outlasts_a_crash_in_the_next_addition():
    def opened():
        return cw.Room(cw.CrossClues().start(2, autosave="class.json"), check_seats=False)

    room = opened()
    files = [room._venue.file.path, *records.folder().iterdir()]
    room._venue.thread.call(lambda: None)
    before = [path.read_bytes() for path in files]
    ada, ben = Phone(room, "Ada", "Player 2", seen=False), Phone(room, "Ben")
    restart()
    for path, whole in zip(files, before, strict=True):
        assert path.read_bytes().startswith(whole)
        path.write_bytes(path.read_bytes() + journal.SEPARATOR + b'{"people": {"c": "C')
    room = opened()
    assert [Phone(room, token=one.token).now()["stage"] for one in (ada, ben)] == ["table", "lobby"]
    files[0].unlink()
    Phone(room, "Cy")
    restart()
    assert opened().players == {"Ada": (1, "Player 2"), "Ben": None, "Cy": None}


def test_a_large_rooms_lobby_has_pages(monkeypatch):
    monkeypatch.setattr(limits, "LOBBY", 2)
    phone = Phone(cw.Room(cw.CrossClues().start(2), tables=3), "Ada")
    assert phone.now()["pages"] == [[1, 2], [3, 3]]
    for page, numbers in (0, [1, 2]), (1, [3]), (99, [3]), (-1, [1, 2]):
        phone.do("browse", page=page)
        assert [table["number"] for table in phone.state["tables"]] == numbers
