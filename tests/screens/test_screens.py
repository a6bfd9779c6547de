import base64
import json
from xml.etree import ElementTree

import pytest

import crosswidgets as cw
from crosswidgets.play import saves
from crosswidgets.protocol import asked
from crosswidgets.screens import messages
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.setup import SetupScreen
from crosswidgets.screens.sheet import sheet
from crosswidgets.screens.snapshot import snapshot
from crosswidgets.screens.still import still

from ..examples import LongClues, Nim, Treasure

WORDS = ["volcano", "harvest", "map", "drum", "compass", "orbit"]
TWO = [{"name": "Ada", "bot": None}, {"name": "", "bot": None}]


def offer(game, seat, move):
    return next(prompt["id"] for prompt in snapshot(game, seat)["prompts"] if prompt["move"] == move)


def hosted(game):
    screen = HostScreen(game)
    return screen, lambda kind, **fields: screen.handle(
        "w", {"type": kind, "at": screen.state()["at"], **fields}
    )


@pytest.fixture
def clues():
    return cw.CrossClues(size="express", words=WORDS).start(["Ada", "Ben"], seed=1)


def test_a_double_click_counts_once():
    game = Nim().start(["Ada"])
    click = {"prompt": offer(game, "Ada", "take"), "args": {"count": 1}}
    messages.play(game, asked.Move(**click))
    with pytest.raises(cw.IllegalMove, match="moved on"):
        messages.play(game, asked.Move(**click))
    game.undo()
    with pytest.raises(cw.IllegalMove, match="moved on"):
        messages.play(game, asked.Move(**click))
    assert game.step == 0


def test_votes_at_once_do_not_disturb_each_other_but_an_old_vote_is_stale():
    game = cw.Crosscurrent().start(5, seed=1)

    def nominate():
        game.play(game.waiting[0], "nominate", **game.prompts(game.waiting[0])[0].choices[0])

    nominate()
    ballots = {seat: offer(game, seat, "vote") for seat in game.players}
    for seat in game.players[1:]:
        messages.play(game, asked.Move(prompt=ballots[seat], args={"approve": False}), [seat])
    game.play("Player 1", "vote", approve=False)
    nominate()
    with pytest.raises(cw.IllegalMove, match="moved on"):
        messages.play(game, asked.Move(prompt=ballots["Player 1"], args={"approve": True}))


def test_a_player_moves_only_their_own_seat_and_overrules_only_a_doubt(clues):
    card = clues.view("Ada").hand[0]
    click = {"prompt": offer(clues, "Ada", "clue"), "args": {"card": card, "word": "maps"}, "overrule": True}
    for seats in (["Ben"], ["Ada"]):
        with pytest.raises(cw.IllegalMove):
            messages.play(clues, asked.Move(**click), seats)
    messages.play(clues, asked.Move(**click))
    clues.undo()
    doubted = {"card": card, "word": "drummer"}
    messages.play(
        clues,
        asked.Move(prompt=offer(clues, "Ada", "clue"), args=doubted, overrule=True),
        ["Ada"],
    )
    assert clues.view().pending.word == "drummer"


def test_several_moves_are_made_together_or_not_at_all():
    game = Nim().start(["Ada", "Ben"])
    _, send = hosted(game)
    take = [{"seat": seat, "move": "take", "args": {"count": 1}} for seat in ("Ada", "Ben", "Ben")]
    with pytest.raises(cw.IllegalMove):
        send("moves", moves=take)
    assert game.step == 0
    send("moves", moves=take[:2])
    assert game.step == 2


def test_the_curtain_is_lifted_in_one_window_and_falls_after_the_move(clues):
    screen, send = hosted(clues)
    assert screen.state()["curtained"] == ["Ada", "Ben"]
    send("viewer", seat="Ada")
    assert (screen.state("w")["curtain"], screen.state("w")["view"]["hand"]) == ("Ada", [])
    send("lift", seat="Ada")
    hand = screen.state("w")["view"]["hand"]
    assert len(hand) == 2 and screen.state("other")["view"]["hand"] == screen.state()["view"]["hand"] == []
    clues.play("Ada", "clue", card=hand[0], word="vet")
    assert (screen.state("w")["view"]["hand"], screen.viewer) == ([], None)


def test_a_refusals_detail_stays_behind_the_curtain(clues):
    _, send = hosted(clues)
    click = {"prompt": offer(clues, "Ada", "clue"), "args": {"card": "Z9", "word": "vet"}}
    assert send("check", **click)["refusal"]["detail"] == ""
    send("viewer", seat="Ada")
    send("lift", seat="Ada")
    assert clues.view("Ada").hand[0] in send("check", **click)["refusal"]["detail"]


def test_moves_that_hide_nothing_are_offered_in_the_open():
    class Hide(Treasure):
        def waiting(self, state):
            return state.players[:1]

        def allowed(self, state, seat):
            return ["bury"]

    for rules, curtained in ((Nim(), []), (Treasure(), []), (Hide(), ["Player 1"])):
        assert snapshot(rules.start(2, seed=1), host=True)["curtained"] == curtained


def test_undo_says_who_has_seen_what(clues):
    screen, send = hosted(clues)
    card = clues.view("Ada").hand[0]
    clues.play("Ada", "clue", card=card, word="vet")
    clues.play("Ben", "guess", cell=card)
    snapshot(clues, "Ada")
    send("tool", name="undo")
    (notice,) = screen.state()["notices"]
    assert "Ada has seen a secret from a later move." in notice["text"]
    assert "Everyone has seen which card" in notice["text"]
    seed = clues.seed
    send("tool", name="rematch")
    assert clues.step == 0 and clues.seed != seed
    assert [notice["kind"] for notice in screen.state()["notices"]] == ["replaced"]
    send("tool", name="bring_back")
    assert clues.step and clues.seed == seed and not screen.state()["earlier"]


def test_scrubbing_moves_one_board_and_play_on_keeps_the_rest_for_redo():
    game = Nim().start(["Ada"])
    screen, send = hosted(game)
    for _ in range(3):
        game.play("Ada", "take", count=1)
    send("step", step=1)
    assert (screen.state()["view"], screen.state()["prompts"], game.step) == ({"stones": 14}, [], 3)
    send("play_on")
    assert (game.step, screen.state()["redo"], screen.state()["live"]) == (1, 2, True)


def test_the_python_masks_secret_arguments_until_the_end(clues):
    _, send = hosted(clues)
    card = clues.view("Ada").hand[0]
    clues.play("Ada", "clue", card=card, word="vet")
    assert "game.play('Ada', 'clue', card=..., word=...)" in send("python") and "seed" not in send("python")
    with pytest.raises(ValueError, match="until the game is over"):
        send("download", what="results")
    clues.end()
    assert f"card='{card}'" in send("python")


def test_a_save_goes_down_and_comes_back_in_pieces(clues):
    _, send = hosted(clues)
    clues.play("Ada", "clue", card=clues.view("Ada").hand[0], word="vet")
    data, state = base64.b64decode(send("download", what="save")["data"]), clues.state
    send("tool", name="rematch")
    for offset in (0, 300):
        piece = data[offset : offset + 300 if offset == 0 else None]
        send("piece", offset=offset, data=base64.b64encode(piece).decode())
    send("open")
    assert clues.state == state
    send("piece", offset=0, data=base64.b64encode(b"{").decode())
    with pytest.raises(ValueError, match="damaged"):
        send("open")
    assert clues.state == state


def test_bots_that_leave_a_move_to_a_person_are_not_shown_as_awaited():
    def awaited():
        return [seat["id"] for seat in snapshot(game)["seats"] if seat["waiting"]]

    game = cw.CrossTalk().start(["Ada", "Ben", "Cy", "Dee"], seed=1, bots={"Ben": "random"})
    assert list(game.waiting) == ["Ada", "Ben"] and awaited() == ["Ada"]
    game.set_bot("Ben", None)
    assert awaited() == ["Ada", "Ben"]


def test_a_board_that_converts_only_changes_shows_what_a_fresh_snapshot_does():
    game = cw.Crosscurrent().start(5, seed=1, bots="random")
    screen, send = hosted(game)
    for step in (*range(game.step + 1), 3, game.step - 1, 0):
        send("step", step=step)
        shown, fresh = screen.state(), snapshot(game, step=step)
        assert all(shown[part] == fresh[part] for part in ("view", "panel", "secrets"))


def test_a_board_shows_a_list_that_has_changed_outside_the_state():
    notes = []

    class Noted(Nim):
        def view(self, state, seat):
            return {"notes": notes}

    screen, _ = hosted(Noted().start(2))
    assert screen.state()["view"] == {"notes": []}
    notes.append("new")
    assert screen.state()["view"] == {"notes": ["new"]}


def test_labels_replace_ids_in_sentences():
    game = Nim().start(10)
    game.rename("Player 1", "Ada")
    game.play("Player 1", "take", count=1)
    assert snapshot(game)["log"][0]["text"] == "Ada takes. Stones: 15 → 14."
    assert snapshot(game)["caption"] == "Waiting for Player 2."


def test_the_sheet_marks_house_rules_and_changes():
    shown = sheet(LongClues(size="express"))
    assert [rule["text"] for rule in shown["rules"] if rule["house"]] == ["Clues need five letters or more."]
    assert shown["changes"] == ["Grid: Express, 3 × 3"]


def test_the_still_picture_keeps_text_as_text():
    game = cw.CrossClues(size="express", words=[(f"<b>&{word}", "") for word in WORDS]).start(
        ['"><i>', "Ben"]
    )
    html = still(game)
    svg = ElementTree.fromstring(base64.b64decode(html.split("base64,")[1][:-2]))
    assert set(game.view().columns) <= set(svg.itertext()) and html.count("<") == 1


def test_the_form_keeps_a_list_that_is_too_short_and_resumes_its_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    form = SetupScreen(cw.CrossClues())
    form.handle({"type": "option", "name": "size", "value": "classic"})
    form.handle({"type": "words", "name": "words", "text": "\n".join(WORDS)})
    with pytest.raises(ValueError, match="Add 2 more"):
        form.handle({"type": "start", "players": TWO})
    form.handle({"type": "option", "name": "size", "value": "express"})
    listed = form.handle({"type": "download_words", "name": "words"})
    assert [entry.word for entry in cw.read_words(base64.b64decode(listed["data"]))] == WORDS
    game = form.handle({"type": "start", "players": TWO})
    assert game.players == ["Ada", "Player 2"] and {*game.view().columns, *game.view().rows} == {*WORDS}
    (unfinished,) = form.state()["recent"]
    assert form.handle({"type": "resume", "file": unfinished["resume"]}) is game
    game.end()
    assert form.state()["recent"][0]["games"][0]["ending"] == "ended"


def test_neither_a_browser_nor_a_save_can_name_a_file_as_a_word_list(tmp_path, clues):
    private = tmp_path / "private.txt"
    private.write_text("\n".join(WORDS))
    form = SetupScreen(cw.CrossClues(size="express"))
    form.handle({"type": "option", "name": "words", "value": str(private)})
    assert "must be a list" in form.choices.error
    data = saves.to_data(clues._session)
    data["options"]["words"] = str(private)
    (tmp_path / "save.json").write_text(json.dumps(data))
    for rules in (None, cw.CrossClues):
        with pytest.raises(ValueError, match="must be a list"):
            cw.load(tmp_path / "save.json", rules=rules)


def test_a_save_of_another_game_is_named_in_plain_words(clues):
    with pytest.raises(ValueError) as caught:
        saves.from_data(saves.to_data(clues._session), cw.CrossTalk)
    said = "This is a game of Cross Clues, not of CrossTalk. Open it with Cross Clues."
    assert messages.problem(caught.value) == {"message": said}


def test_a_show_of_hands_is_one_undo_and_one_redo_after_a_save_too(tmp_path):
    game = cw.Crosscurrent().start(7, seed=1)
    captain = game.waiting[0]
    game.play(captain, "nominate", partner=next(seat for seat in game.players if seat != captain))
    screen = HostScreen(game)
    votes = [{"seat": seat, "move": "vote", "args": {"approve": False}} for seat in game.players]
    screen.handle("w", {"type": "moves", "at": screen.state()["at"], "moves": votes})
    game.save(tmp_path / "game.json")
    for each in game, cw.load(tmp_path / "game.json"):
        each.undo()
        assert each.step == 1
        each.redo()
        assert each.step == 8
