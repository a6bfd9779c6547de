import json
import queue
from typing import Annotated

import ipywidgets
import pytest

import crosswidgets as cw

from ..examples import Nim


def opened(board):
    """Say hello as a browser would. Returns what is sent to it, and a way to send more."""
    sent = []
    board.send = sent.append

    def send(kind, **fields):
        board._receive({"window": "w", "id": 1, "type": kind, **fields})
        return next(message["answer"] for message in reversed(sent) if message.get("answer"))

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
        ("undo", {"at": game._session.epoch}),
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


class GuessWord(cw.Rules):
    word: str = "cat"
    tries: Annotated[int, cw.Option("Tries", public=True)] = 3

    def setup(self, players):
        return players

    def waiting(self, state):
        return state[:1]

    @cw.move(public=True)
    def guess(self, state, seat, text: str):
        return {}[self.word] if text == "crash" else state[::-1]

    def picture(self, view):
        return f"{len(view.word)} letters"


def test_an_option_leaves_the_kernel_only_if_it_is_marked_public():
    rules = GuessWord(word="elephant", tries=77)
    seen = []
    game = rules.start(
        2, bots={"Player 2": lambda view, *_: seen.append(view.word) or cw.Move("guess", {"text": "x"})}
    )
    game.play("Player 1", "guess", text="dog")
    board, form = game.board(), rules.form()
    sent, send = opened(board)
    send("sheet"), send("python"), send("log"), opened(form)
    lesson = cw.Lesson.from_game(game)
    shown = [sent, rules.kit(2).html, lesson.to_html(), rules._repr_mimebundle_(), game._repr_mimebundle_()]
    shown += [part for widget in (board, form) for part in (widget._repr_mimebundle_(), widget.get_state())]
    assert "elephant" not in json.dumps(shown) and seen == ["elephant"]
    assert sent[0]["state"]["board"]["options"] == {"tries": 77} and "8 letters" in json.dumps(sent)


def test_an_error_that_may_quote_a_secret_is_folded_away():
    board = GuessWord(word="elephant").start(2).board()
    sent, send = opened(board)
    prompt = sent[0]["state"]["board"]["prompts"][0]["id"]
    problem = send("move", prompt=prompt, args={"text": "crash"})["problem"]
    assert "elephant" in problem.pop("hidden") and "elephant" not in json.dumps(problem)
    assert "KeyError" in problem["code"] and "in guess" in problem["code"]


def test_a_boards_game_becomes_a_public_lesson_that_the_form_opens_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    form = cw.CrossClues().form()
    sent, send = opened(form)
    send("group", name="7B")
    send("start", players=[{"name": name, "bot": None} for name in ("Ada", "Ben")])
    card = form.game.view("Player 1").hand[0]
    form.game.play("Player 1", "clue", card=card, word=None)
    send("viewer", seat="Player 1")
    send("lift", seat="Player 1")

    def to_lesson(kind, **fields):
        form._receive({"window": "w", "id": 2, "type": kind, "guest": form._guest.model_id, **fields})
        return [message["guest"]["state"] for message in sent if "guest" in message][-1]

    for _ in range(2):
        send("teach")
    to_lesson("hello")
    shown = to_lesson("go", by=1)
    assert (shown["draft"]["secret"], form._private_windows()) == (True, set())
    assert not any(secret in json.dumps(shown) for secret in (f'"{card}"', f"card {card}", "Ada"))
    to_lesson("edit", key=shown["draft"]["key"], wording={"title": "Ours"})
    to_lesson("leave")
    assert "board" in form._safe_state("w")
    form.close()

    form = cw.CrossClues().form()
    sent, send = opened(form)
    (saved,) = form._state("w")["form"]["lessons"]
    assert "Ours" not in json.dumps(form._state(None))
    send("teach", file=saved["file"])
    assert to_lesson("hello")["outline"]["title"] == "Ours"
    to_lesson("leave")
    send("delete_lesson", file=saved["file"])
    assert "no longer" in send("teach", file=saved["file"])["problem"]["message"]
    form.close()


def test_a_message_that_crosses_a_boards_closing_is_not_warned_of(caplog):
    board = Nim().start(2).board()
    closed, manager = board.model_id, ipywidgets.comm.get_comm_manager()
    board.close()
    for name in closed, "another's":
        manager.comm_msg(None, "", {"content": {"comm_id": name}})
    assert caplog.messages == ["No such comm: another's"]


def test_a_moves_traits_change_at_once_and_then_reach_the_browser():
    game, sent = Nim().start(2), queue.Queue()
    board = game.board()
    board._send = lambda message, buffers=None: sent.put(message.get("state", {}))
    game.play("Player 1", "take", count=1)
    assert board.step == board.steps == 1
    while "step" not in (state := sent.get(timeout=30)):
        pass
    assert (state["step"], state["steps"]) == (1, 1)
