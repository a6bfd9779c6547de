import json

import ipywidgets
import pytest

import crosswidgets as cw
from crosswidgets.widgets import board as boards

from .examples import Nim


def opened(board):
    """Say hello as a browser would. Returns what is sent to it, and a way to send more."""
    sent = []
    board.send = sent.append

    def send(kind, **fields):
        board._receive({"window": "w", "id": 1, "type": kind, **fields})
        return next(message["answer"] for message in reversed(sent) if message["answer"])

    send("hello")
    return sent, send


def test_step_and_viewer_link_to_other_widgets():
    game = Nim().start(["Ada", "Ben"])
    board, other = game.board(), game.board()
    slider, menu = ipywidgets.IntSlider(max=10), ipywidgets.Dropdown(options=[None, "Ada", "Ben"])
    ipywidgets.link((board, "step"), (slider, "value"))
    ipywidgets.link((board, "viewer"), (menu, "value"))
    game.play("Ada", "take", count=1)
    game.play("Ben", "take", count=1)
    assert slider.value == 2
    slider.value, menu.value = 1, "Ben"
    game.play("Ada", "take", count=1)
    assert (board.step, board.steps, board.viewer, other.step) == (1, 3, "Ben", 3)
    with pytest.raises(ValueError, match="Did you mean 'Ben'"):
        board.viewer = "Benn"


def test_no_trait_holds_a_secret_even_with_the_curtain_up():
    game = cw.CrossClues().start(["Ada", "Ben"], seed=1)
    board = game.board(viewer="Ada")
    sent, send = opened(board)
    card = f'"{game.view("Ada").hand[0]}"'
    assert card not in json.dumps(sent)
    send("lift", seat="Ada")
    assert card in json.dumps(sent)
    board._keep_public()
    assert card not in json.dumps({**board.get_state(), "_esm": ""}) + str(board._repr_mimebundle_())
    sent.clear()
    send("hello")  # A reload.
    assert card not in json.dumps(sent)


def test_a_bad_message_is_answered_and_changes_nothing():
    game = Nim().start(2)
    _, send = opened(game.board())
    for kind, fields in (
        ("nonsense", {}),
        ("move", {"prompt": 3}),
        ("step", {"step": "x"}),
        ("undo", {"at": game._epoch}),
    ):
        assert send(kind, **fields)["problem"]["message"]
    assert game.step == 0


def test_a_crash_in_a_move_shows_the_users_own_line():
    class Broken(Nim):
        def outcome(self, state):
            return 1 / (state.stones - 14) and None

    game = Broken().start(2)
    board = game.board()
    _, send = opened(board)
    board._screen.look_as("Player 1")
    board._screen.lifted.add("w")
    prompt = board._screen.state("w")["prompts"][0]["id"]
    assert (
        "return 1 / (state.stones - 14)" in send("move", prompt=prompt, args={"count": 1})["problem"]["code"]
    )
    assert game.step == 0


def test_a_visible_board_keeps_the_kernel_alive_for_a_while(monkeypatch):
    board = Nim().start(2).board()
    _, send = opened(board)
    send("ping", visible=False)
    send("ping", visible=True)
    monkeypatch.setattr(boards, "KEEP_ALIVE", 0)
    send("ping", visible=True)
    assert board._pulse == 1


def test_the_form_is_one_widget_and_its_game_is_reachable(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rules = Nim()
    form = rules.form()
    assert form is rules.form() and form.game is None
    _, send = opened(form)
    send("option", name="stones", value=4)
    send("start", players=[{"name": "Ada", "bot": None}])
    assert form.game is cw.last_game() and form.game.view().stones == 4
    assert cw.load(next(tmp_path.glob("saved-games/*.json")), rules=Nim).state == form.game.state
