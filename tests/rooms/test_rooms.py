"""A class plays in a room: seats, tables, the teacher's tools, questions, results, and starting over."""

import base64
import json
import subprocess
import sys
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets import _bridge
from crosswidgets.protocol import asked
from crosswidgets.rooms import limits, records, tables
from crosswidgets.screens.snapshot import snapshot

from ..core_games import TimedNim
from ..examples import Nim, Treasure
from ..phones import Phone, act, decide, eventually, panel, player, tidy  # noqa: F401

WORDS = {"columns": ["dog", "river", "music"], "rows": ["doctor", "winter", "kitchen"]}


def clues(players=("Ada", "Ben"), **options):
    return cw.CrossClues(size="express", **options).start(players, seed=1, position=WORDS)


def seated(room):
    game = room.games[0]
    return {seat: Phone(room, f"Kid {n}", seat) for n, seat in enumerate(game.players)}


def give_clue(phone, word, **more):
    return phone.move("clue", card=phone.now()["board"]["view"]["hand"][0], word=word, **more)


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (cw.CrossClues(size="express"), 2),
        (cw.CrossTalk(points=1, keywords=["lighthouse"]), 4),
        (cw.Crosscheck(victory="points", points=8), 2),
        (cw.Crosscurrent(tracks=(2, 3)), 5),
        (Treasure(), 2),
    ],
    ids=lambda value: getattr(value, "title", ""),
)
def test_phones_play_each_game_to_its_end_and_see_their_own_seat_alone(rules, count, monkeypatch):
    monkeypatch.setattr(limits, "RATE", 10**9)
    game = rules.start(count, seed=987654321987)
    phones = seated(cw.Room(game))
    while not game.outcome:
        seat = game.waiting[0]
        move = game.suggest(seat)
        if move.name == "guess" and rules.front_end.name == "crosstalk" and game.step > 8:
            move = cw.Move("guess", {"text": "lighthouse"})
        phone = phones[seat]
        phone.do("move", prompt=phone.prompt(move.name), args=dict(move.args), overrule=False)
        for seat, phone in phones.items():
            board = phone.until(lambda state: state["board"]["step"] == game.step)["board"]
            assert phone.now()["board"] == json.loads(json.dumps(snapshot(game, seat)))
            assert not board["host"] and {prompt["seat"] for prompt in board["prompts"]} <= {seat}
    assert not any("987654321987" in text for phone in phones.values() for text in phone.heard)


def test_a_double_tap_counts_once():
    game = Nim().start(["Solo"])
    phone = Phone(cw.Room(game), "Ada", "Solo")
    prompt = phone.prompt("take")
    assert phone.move("take", prompt=prompt, count=2) is None
    assert phone.move("take", prompt=prompt, count=2)["rule"]["id"] == "stale"
    assert game.state.stones == 13


def test_a_phone_comes_back_to_its_seat_by_its_token_and_not_by_its_name():
    room = cw.Room(clues())
    first = Phone(room, "Zoe", "Ada")
    first.socket.shutdown()
    eventually(lambda: not panel(room)["players"][0]["online"])
    assert Phone(room, token=first.token).state["board"]["viewer"] == "Ada"
    stranger = Phone(room, token=first.token[:-1])
    assert stranger.state["stage"] == "name"
    assert stranger.do("join", name="ZOE") is None and stranger.state["taken"] == "Zoe"


def test_a_name_is_not_lost_with_the_answer_that_held_its_token():
    room = cw.Room(clues())
    lost = Phone(room, "Zoe")
    Phone(room, "Zoe", "Ada")
    assert room.players == {"Zoe": (1, "Ada")} and Phone(room, token=lost.token).state["stage"] == "name"


def test_a_games_observer_can_ask_a_question_and_close_the_room():
    game = Nim().start(1)
    room = cw.Room(game)
    phone = Phone(room, "Ada", "Player 1")
    game.observe(lambda game: room.close() if game.outcome else room.ask("Good move?", ["Yes", "No"]))
    game.play("Player 1", "take", count=1)
    assert phone.until(lambda state: "poll" in state)["poll"]["question"] == "Good move?"
    game.end()
    phone.until(lambda state: state["stage"] == "closed")


def test_a_seat_is_shared_only_if_its_holder_agrees():
    room = cw.Room(Treasure().start(["Red", "Blue"]))
    ada, ben, cy = Phone(room, "Ada", "Red"), Phone(room, "Ben", "Red"), Phone(room, "Cy", "Blue")
    assert ben.now()["stage"] == "lobby" and cy.now()["sharers"] == []
    (asked,) = ada.until(lambda state: state["sharers"])["sharers"]
    for other in ben, cy:
        other.do("share", request=asked["request"], allow=True)
    assert room.players["Ben"] is None
    ada.do("share", request=asked["request"], allow=False)
    assert "Ada said no" in ben.now()["note"]
    ben.do("sit", table=1, seat="Red")
    ada.do("share", request=ada.now()["sharers"][0]["request"], allow=True)
    assert ben.move("dig", square=0) is None
    assert ada.now()["board"]["step"] == 1 and room.games[0].names["Red"] == "Red"


def test_nobody_hops_seats_or_takes_one_that_has_been_played_without_the_teacher():
    game = Nim().start(["A", "B", "C"], bots={"C": "random"})
    game.play("A", "take", count=1)
    room = cw.Room(game)
    ada, ben, cy = Phone(room, "Ada", "A"), Phone(room, "Ben", "B"), Phone(room, "Cy", "C")
    assert "Only the teacher" in ben.ask("sit", table=1, seat="A")["problem"]["message"]
    assert room.players == {"Ada": None, "Ben": (1, "B"), "Cy": None}
    decide(room)
    assert [phone.now()["board"]["viewer"] for phone in (ada, cy)] == ["A", "C"] and not game.bots


def test_thirty_students_are_split_over_six_tables_with_the_same_words_and_different_deals():
    words = ["apple", "river", "music", "doctor", "winter", "kitchen"]
    room = cw.Room(cw.CrossClues(size="express", words=words).start(5), tables=6)
    phones = [Phone(room, f"Student {number}") for number in range(30)]
    act(room, asked.Room("seat_all"))
    assert len(set(room.players.values()) - {None}) == 30
    room.confirm_seats()
    assert all({*game.state.columns, *game.state.rows} == {*words} for game in room.games)
    assert len({game.seed for game in room.games}) == 6
    for phone in phones:
        state = phone.until(lambda state: state["stage"] == "table" and not state["held"])
        assert room.games[state["table"] - 1].names[state["board"]["viewer"]] == state["name"]


def test_seating_goes_by_name_then_evenly_and_bots_take_what_is_left():
    room = cw.Room(Nim().start(["Ada", "Ben", "Cy"]), tables=2)
    for name in "Xan", "Yve", "Zed", "cy":
        Phone(room, name)
    act(room, asked.Room("seat_all"))
    assert room.players["cy"] == (1, "Cy") and len(set(room.players.values())) == 4
    act(room, asked.RoomSwitch("pause", True))
    act(room, asked.Room("bots"))
    assert sum(len(game.bots) for game in room.games) == 2
    assert not any(seat in room.games[table - 1].bots for table, seat in room.players.values())


def test_more_students_than_seats_share_them_evenly():
    room = cw.Room(Nim().start(2))
    for name in "Ada", "Ben", "Cy", "Dee":
        Phone(room, name)
    act(room, asked.Room("seat_all"))
    assert all(" & " in name for name in room.games[0].names.values())


def test_tables_of_different_games_each_get_their_own_board():
    room = cw.Room([clues(), Nim().start(2)])
    assert Phone(room, "Zoe", "Player 1", table=2).state["game"] == "generic"
    assert Phone(room, "Yan", "Ada").state["game"] == "crossclues"


def test_a_table_in_play_cannot_be_taken_away():
    room = cw.Room(Nim().start(2), tables=3)
    phone = Phone(room, "Ada", "Player 1", table=3)
    phone.move("take", count=1)
    with pytest.raises(ValueError, match="Table 3 is still playing"):
        act(room, asked.RoomTables(count=2))
    act(room, asked.Room("end"))
    act(room, asked.RoomTables(count=2))
    assert phone.now()["stage"] == "lobby" and len(room.games) == 2


def test_the_teacher_renames_moves_and_removes_a_player():
    room = cw.Room(Nim().start(2), tables=2)
    phone = Phone(room, "Rude", "Player 1")
    act(room, asked.RoomRename(player=player(room, "Rude"), name="Ada"))
    assert phone.now()["name"] == room.games[0].names["Player 1"] == "Ada"
    act(room, asked.RoomSeat(player(room, "Ada"), (2, "Player 2")))
    assert (phone.now()["table"], phone.state["board"]["viewer"]) == (2, "Player 2")
    assert room.games[0].names["Player 1"] == "Player 1"
    act(room, asked.RoomPlayer(player(room, "Ada"), "remove"))
    assert phone.now()["stage"] == Phone(room, token=phone.token).state["stage"] == "name"
    assert "Ada" not in room.games[1].names.values()


def test_a_bot_plays_on_for_an_absent_player():
    game = Nim().start(2)
    game._pacing.pace = 0
    room = cw.Room(game)
    ada, ben = seated(room).values()
    act(room, asked.RoomPlayer(player(room, "Kid 0"), "bot"))
    ben.until(lambda state: state["board"]["step"] == 1)
    assert ada.now()["stage"] == "lobby"


def test_a_locked_room_keeps_a_latecomer_at_the_door_until_admitted():
    room = cw.Room(clues())
    ada = Phone(room, "Zoe", "Ada")
    act(room, asked.RoomSwitch("lock", True))
    late = Phone(room, "Latecomer")
    assert late.state["stage"] == "door" and "problem" in late.ask("sit", table=1, seat="Ben")
    assert "Latecomer" not in json.dumps(panel(room))
    assert Phone(room, token=ada.token).state["stage"] == "table"
    decide(room)
    assert late.until(lambda state: state["stage"] == "lobby")
    unwanted = Phone(room, "Stranger")
    decide(room, allow=False)
    assert unwanted.now()["stage"] == "name" and "Stranger" not in room.players


def test_pausing_all_stops_moves_and_clocks_at_every_table():
    room = cw.Room(clues(timer=True), tables=2)
    phone = Phone(room, "Zoe", "Ada", table=2)
    assert panel(room)["awaited"] == "Start the clock"
    act(room, asked.Room("start"))
    act(room, asked.RoomSwitch("pause", True))
    assert "paused" in give_clue(phone, "vet")["message"]
    assert [(game.paused, game.step) for game in room.games] == [(True, 1), (True, 1)]
    act(room, asked.RoomSwitch("pause", False))
    assert give_clue(phone, "vet") is None and not room.games[0].paused


def test_typed_text_is_neither_played_nor_shown_until_it_is_approved():
    game = clues()
    room = cw.Room(game)
    ada, ben = seated(room).values()
    screen = Phone(room, greeting="watch")
    act(room, asked.RoomSwitch("approve", True))
    assert "one word" in give_clue(ada, "two words")["message"] and not panel(room)["requests"]
    assert give_clue(ada, "bottom") is None and ada.state["request"]["text"] == "bottom"
    assert game.step == 0 and "bottom" not in json.dumps([panel(room), ben.now(), screen.now()])
    ((read, texts),) = act(room, asked.RoomRead()).items()
    assert texts[0] == "bottom"
    give_clue(ada, "sneaky")
    act(room, asked.RoomDecide(requests=[read], allow=True))
    assert game.step == 0, "what the teacher has not read is not played"
    decide(room, allow=False)
    assert game.step == 0 and "said no" in ada.now()["note"]
    give_clue(ada, "vet")
    give_clue(ben, "piano")
    act(room, asked.RoomDecide(requests=[panel(room)["requests"][0]["id"]], allow=True))
    assert game.view().pending.word == "vet"
    ben.until(lambda state: "not played" in state["note"])
    assert not panel(room)["requests"] and ben.move("guess", cell="A1") is None and game.step == 2


def test_a_teams_chat_needs_no_approval_but_a_private_clue_does():
    game = cw.CrossTalk().start(4, seed=1)
    room = cw.Room(game)
    giver, _, guesser, _ = seated(room).values()
    act(room, asked.RoomSwitch("approve", True))
    game.play("Player 1", "call_die")
    guesser.move("chat", text="hello")
    giver.move("private_clue", word="gentle")
    assert game.state.chat["black"][0].text == "hello" and not game.state.private_clues
    assert len(panel(room)["requests"]) == 1


def test_a_refused_word_can_go_to_the_teacher_and_is_not_projected_on_the_way():
    game = clues()
    room = cw.Room(game)
    ada = Phone(room, "Zoe", "Ada")
    assert "problem" in ada.ask("appeal")
    refusal = give_clue(ada, "doctors", overrule=True)
    assert refusal["detail"] and not refusal["overrule"] and game.step == 0
    assert ada.state["appeal"] and not panel(room)["requests"]
    ada.do("appeal")
    assert "overrule" in panel(room)["requests"][0]["about"]
    assert "doctors" not in json.dumps(panel(room)).lower()
    assert list(act(room, asked.RoomRead()).values()) == [["doctors", refusal["detail"]]]
    decide(room)
    assert game.view().pending.word == "doctors" and game._session.now.overruled


def test_a_player_overrules_a_doubt_alone_even_through_approval():
    game = cw.CrossTalk().start(4, seed=1)
    room = cw.Room(game)
    giver = Phone(room, "Zoe", "Player 1")
    giver.move("call_die")
    act(room, asked.RoomSwitch("approve", True))
    assert giver.move("private_clue", word="flurbish")["overrule"] and not giver.state["appeal"]
    assert giver.move("private_clue", word="flurbish", overrule=True) is None and game.step == 1
    decide(room)
    assert game.state.private_clues == {"black": "flurbish"}


def test_a_second_screen_follows_the_public_boards_and_can_do_nothing():
    room = cw.Room(clues(), tables=2)
    screen, ada = Phone(room, greeting="watch"), Phone(room, "Zoe", "Ada", table=2)
    give_clue(ada, "vet")
    board = screen.until(lambda state: state["tables"][1]["board"]["step"] == 1)["tables"][1]["board"]
    assert board["view"]["pending"]["card"] is None and not board["view"]["hand"] and not board["prompts"]
    assert "problem" in screen.ask("join", name="Eve") and "problem" in screen.ask("sit", table=1, seat="Ada")


def test_other_work_goes_on_between_the_drawing_of_one_public_board_and_the_next(monkeypatch):
    room, done = cw.Room(Nim().start(2), tables=3), []
    venue = room._venue

    def draw(game, seat):
        done.append("board")
        venue.thread.soon(lambda: done.append("other work"))
        return snapshot(game, seat)

    def watch():
        venue.observers.append(lambda: done.append("overview"))
        venue.refresh_soon()

    monkeypatch.setattr(tables, "snapshot", draw)
    venue.thread.call(watch)
    eventually(lambda: "overview" in done)
    assert done[:7] == ["board", "other work"] * 3 + ["overview"]


def test_a_lessons_questions_go_to_the_phones_and_are_counted():
    lesson = cw.Lesson(Nim(), 2)
    lesson.ask("Who wins?", ["First", "Second"], "First", explain="Leave twelve.")
    lesson.say("That is all.")
    room = cw.Room(lesson)
    phones = [Phone(room, name) for name in ("Ada", "Ben", "Cy")]
    assert phones[0].state["stage"] == "lesson" and "poll" not in phones[0].state
    lesson.step = 1
    for phone, choice in zip(phones, (0, 1, 1), strict=True):
        poll = phone.until(lambda state: "poll" in state)["poll"]
        assert set(poll) == {"id", "question", "choices", "closed", "picked"}
        phone.do("vote", poll=poll["id"], choice=0)
        phone.do("vote", poll=poll["id"], choice=choice)
    assert room.answers == {"First": 1, "Second": 2} and "counts" not in panel(room)["poll"]
    assert "problem" in phones[0].ask("vote", poll=poll["id"], choice=-1)
    lesson.step = 2
    phones[0].until(lambda state: "poll" not in state)
    assert "closed" in phones[0].ask("vote", poll=poll["id"], choice=1)["problem"]["message"]
    lesson.step = 1
    assert phones[0].until(lambda state: "poll" in state)["poll"]["picked"] == 0


def test_a_question_of_ones_own_reaches_seated_players():
    room = cw.Room(clues())
    phone = Phone(room, "Zoe", "Ada")
    with pytest.raises(ValueError, match="2 to 12 different"):
        room.ask("Fair?", "yes")
    room.ask("Fair?", ["Yes", "No"])
    phone.do("vote", poll=phone.now()["poll"]["id"], choice=1)
    assert room.answers == {"Yes": 0, "No": 1}
    room.ask(None)
    assert "poll" not in phone.now()


def test_results_keep_each_tables_missed_words_through_a_rematch_with_or_without_names(tmp_path):
    room = cw.Room(clues(), tables=2)
    giver, guesser = Phone(room, "=Zoe", "Ada", table=2), Phone(room, "Yan", "Ben", table=2)
    with pytest.raises(ValueError, match="No table has finished"):
        room.results(details=True)
    card = giver.now()["board"]["view"]["hand"][0]
    give_clue(giver, "vet")
    guesser.move("guess", cell="A1" if card != "A1" else "B2")
    room.games[1].end()
    act(room, asked.Room("rematch"))
    act(room, asked.RoomSeat(player(room, "Yan"), (1, "Ada")))
    headings, row = room.results(details=True)
    assert headings[:5] == ["Table", "Game", "Clue", "Given by", "Result"]
    assert row[:5] == [2, 1, "vet", "=Zoe", "missed"] and card in row
    assert [row[:4] + row[5:] for row in room.results()[2:4]] == [
        [2, 1, 1, "=Zoe", "ended", "no", 0, 1],
        [2, 1, 2, "Yan", "ended", "no", 0, 1],
    ]
    assert room.results()[1][3:6] == ["Yan", "person", "unfinished"]
    for what in "scores", "details":
        text = base64.b64decode(act(room, asked.RoomResults(False, what))["data"]).decode()
        assert "Player 1" in text and not any(name in text for name in ("Zoe", "Yan", "Ada", "Ben"))
    path = tmp_path / "class.csv"
    path.write_text("last week")
    room.results(path)
    assert path.read_text() == "last week" and "'=Zoe" in (tmp_path / "class-2.csv").read_text("utf-8-sig")


def test_an_ending_that_is_undone_leaves_no_result():
    room = cw.Room(Nim().start(1))
    Phone(room, "Ada", "Player 1")
    room.games[0].end()
    room.games[0].undo()
    assert [row[5] for row in room.results()[1:]] == ["unfinished"]


def test_a_save_with_other_seats_sends_the_phones_back_to_choose():
    game = Nim().start(["A", "B"])
    phone = Phone(cw.Room(game), "Zoe", "A")
    game._session.become(Nim().start(["X", "Y"])._session)
    phone.until(lambda state: state["stage"] == "lobby")
    phone.do("sit", table=1, seat="X")
    assert phone.state["board"]["viewer"] == "X"


def test_running_the_cell_again_keeps_the_address_and_the_seats(monkeypatch):
    monkeypatch.setattr(_bridge, "current_cell", lambda: ("cell", 1))
    room, beside = cw.Room(clues(), tables=2), cw.Room(clues())
    phone = Phone(room, "Zoe", "Ada")
    assert cw.Room(room.games[0]).url == room.url != beside.url
    give_clue(phone, "vet")
    monkeypatch.setattr(_bridge, "current_cell", lambda: ("cell", 2))
    game = clues(timer=True)
    again = cw.Room(game)
    assert again.url == room.url and again.games[0] is game and again.games[1].rules.timer
    assert phone.until(lambda state: state["board"]["step"] == 0)["board"]["viewer"] == "Ada"
    monkeypatch.setattr(_bridge, "current_cell", lambda: ("another cell", 3))
    assert cw.Room(clues()).url not in (room.url, beside.url)


def test_a_new_process_opens_the_same_room_from_any_of_its_tables(tmp_path):
    script = f"""
import json, os, sys
sys.path.append({str(Path(__file__).parents[2])!r})
import crosswidgets as cw
from crosswidgets.protocol import asked
from crosswidgets.rooms import limits
from tests.phones import Phone, act
limits.GREETING = limits.SILENCE = 600
room = cw.Room(cw.Crosscurrent().start(5, autosave={str(tmp_path / "class.json")!r}), tables=3)
game = room.games[2]
phone = Phone(room, "Zoe", game.waiting[0], table=3)
phone.move("nominate", **game.suggest(game.waiting[0]).args)
act(room, asked.RoomSwitch("lock", True))
view, seeds = phone.now()["board"]["view"], [game.seed for game in room.games]
print(json.dumps([room.url, phone.token, view, seeds]), flush=True)
os._exit(0)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    url, token, view, seeds = json.loads(ran.stdout)
    code = url.rpartition("/")[2]
    (record,) = records.folder().iterdir()
    assert token not in record.read_text() and records.digest(token) in record.read_text()
    for save in tmp_path.glob("*.json"):
        assert not any(secret in save.read_text() for secret in (code, token, records.digest(token)))
    room = cw.Room(cw.Crosscurrent().start(5, autosave=tmp_path / "class-table-2.json"))
    assert room.url.endswith(code) and [game.seed for game in room.games] == seeds and panel(room)["locked"]
    state = Phone(room, token=token).state
    assert (state["table"], state["board"]["view"]) == (3, view)


def test_a_room_whose_file_cannot_be_written_says_so_and_plays_on(tmp_path):
    (tmp_path / "runtime").write_text("not a folder")
    room = cw.Room(Nim().start(1))
    assert Phone(room, "Ada", "Player 1").move("take", count=1) is None
    assert "cannot be written" in panel(room)["troubles"][0]


def test_closing_tells_the_phones_and_leaves_nothing_behind():
    game = Nim().start(2, bots={"Player 2": "random"})
    with cw.Room(game) as room:
        phone = Phone(room, "Ada", "Player 1")
        assert room.url.rpartition("/")[2] not in repr(room)
    phone.until(lambda state: state["stage"] == "closed")
    assert not list(records.folder().iterdir())
    assert not room._venue.thread._thread.is_alive()
    game.play("Player 1", "take", count=1)
    assert game.step == 2, "with no room, bots move at once again"
    room.close()
    with pytest.raises(ValueError, match="closed"):
        room.ask("Still there?", ["Yes", "No"])
    assert cw.Room(game).url != room.url


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda game: cw.Room(game.rules), "rules.start"),
        (lambda game: cw.Room([]), "takes a game"),
        (lambda game: cw.Room([game] * 6), "tables=6"),
        (lambda game: cw.Room(game, tables=61), "from 1 to 60"),
    ],
)
def test_bad_arguments_are_explained_and_open_nothing(make, says):
    with pytest.raises(ValueError, match=says):
        make(Nim().start(2))
    assert not records.sweep()


def test_a_board_keeps_the_address_out_of_the_notebook_and_follows_a_new_game():
    board, sent = Nim().start(2).board(), []
    board.send = sent.append
    board._receive({"type": "room", "do": "show", "window": "w", "id": 1})
    shown = sent[-1]["state"]["room"]["panel"]
    phone = Phone(shown["url"], "Ada", "Player 1")
    assert shown["code"] not in json.dumps([board._repr_mimebundle_(), board.get_state()])
    board._show(Nim(stones=4).start(2))
    assert phone.until(lambda state: state["board"]["view"]["stones"] == 4)
    board.close()
    assert phone.move("take", count=1) is None


def test_a_clock_waits_once_the_last_phone_has_gone_and_runs_on_if_it_comes_straight_back():
    game = TimedNim().start(2)
    room = cw.Room(game)
    ada, ben = Phone(room, "Ada", "Player 1"), Phone(room, "Ben", "Player 2")
    eventually(lambda: room._venue.tables[0].attended)
    ada.socket.shutdown()
    eventually(lambda: not next(iter(room._venue.players.values())).phones)
    assert not game.paused
    ben.socket.shutdown()
    eventually(lambda: game.paused)
    Phone(room, token=ada.token)
    eventually(lambda: not game.paused)
