"""The live loop, in an IPython shell. tests/browser/test_build_live.py does the same in JupyterLab."""

import sys
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import crosswidgets as cw
from crosswidgets.play import autosave
from crosswidgets.protocol import asked
from crosswidgets.widgets import cells, live

NIM = """
from typing import Literal, NamedTuple
import crosswidgets as cw

class Pile(NamedTuple):
    players: tuple
    stones: int
    turn: int = 0

class Nim(cw.Rules):
    stones: int = 15
    bonus: int = 0

    def setup(self, players):
        return Pile(players, self.stones + self.bonus)

    def waiting(self, state):
        return [state.players[state.turn % 2]]

    @cw.move
    def take(self, state, seat, count: Literal[1, 2, 3]):
        return state._replace(stones=state.stones - count, turn=state.turn + 1)

    def view(self, state, seat):
        return {"stones": state.stones}
"""
START = 'game = Nim().start(["Ada", "Ben"])\nboard = game.board()\n'
MORE_STONES = NIM.replace("stones: int = 15", "stones: int = 20")
NO_THREES = NIM.replace(
    "        return state._r", '        cw.require(count < 3, "No threes.")\n        return state._r'
)
BROKEN = {
    "syntax": (NIM.replace("def view(self, state, seat):", "def view(self, state, seat)"), "def view(self,"),
    "cell": (NIM + "limit = 1 / 0\n", "limit = 1 / 0"),
    "replay": (NIM.replace("state.stones - count", "state.stone - count"), "state.stone - count"),
    "public view": (NIM.replace('"stones": state.stones', '"stones": state.pile'), "state.pile"),
    "one seat's view": (NIM.replace('"stones": state.stones', '"own": seat and seat.hand'), "seat.hand"),
    "picture": (NIM + "\n    def picture(self, view):\n        return view.tower\n", "view.tower"),
}


class Notebook:
    def __init__(self, shell):
        self.shell = shell

    def run(self, cell, source):
        self.running = cell, object()
        return self.shell.run_cell(source, store_history=True, cell_id=cell)

    def show(self, thing):
        """Stands in for a notebook's display of a cell's last line."""
        if isinstance(thing, cw.Game | cw.Rules):
            cells.display(thing)
            self.shown = cells._shown[self.running[0]][1][-1]

    def said(self, key):
        board = vars(self).get("shown") or self.board
        notices = board._state("window")["board"]["notices"]
        return "".join(notice["text"] for notice in notices if notice["key"] == key)

    def __getattr__(self, name):
        try:
            return self.shell.user_ns[name]
        except KeyError:
            raise AttributeError(name) from None

    def click(self, board, kind, **fields):
        return board._handle("window", asked.read({"type": kind, **fields}, asked.ToWidget))

    def notice(self):
        notices = (vars(self).get("shown") or self.board)._state(None)["board"]["notices"]
        return next((notice for notice in notices if notice["key"] == "edit"), None)


@pytest.fixture
def nb(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    # A shell puts its own __main__ in place, and leaves it there.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}), xmode="Minimal")
    monkeypatch.setattr(live, "display", shell.user_ns.setdefault("put_back", []).append)
    notebook = Notebook(shell)
    monkeypatch.setattr(cells, "current_cell", lambda: notebook.running)
    monkeypatch.setattr(
        shell.display_formatter, "format", lambda thing, **_: notebook.show(thing) or ({}, {})
    )
    yield notebook
    for board in list(live._loop().boards):
        board.close()
    for held in list(autosave.held.values()):
        held.follow(None)
    InteractiveShell.clear_instance()


@pytest.fixture(params=["another cell", "the same cell", "the same cell, autosaving"])
def edit(nb, request):
    """Nim after two moves, and a function that runs an edit of its class."""
    tail = "" if request.param == "another cell" else START
    if "autosaving" in request.param:
        tail = tail.replace('"Ben"]', '"Ben"], autosave="nim.json"')
    nb.run("class", NIM + tail).raise_error()
    if not tail:
        nb.run("board", START).raise_error()
    nb.game.play("Ada", "take", count=1)
    nb.game.play("Ben", "take", count=3)
    return lambda source: nb.run("class", source + tail)


def test_the_game_carries_on_with_an_edited_default(nb, edit):
    edit(MORE_STONES)
    assert type(nb.game.rules) is nb.Nim
    assert (nb.game.step, nb.board._state(None)["board"]["view"]) == (2, {"stones": 16})
    assert nb.notice() is None


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_edit_leaves_the_last_good_game_until_it_is_repaired(nb, edit, fault):
    source, line = BROKEN[fault]
    edit(source)
    edit(source)
    assert nb.board._state(None)["board"]["view"] == {"stones": 11}
    assert nb.notice()["kind"] == "error"
    assert line in nb.notice()["text"].splitlines()[1]
    nb.board.game.play("Ada", "take", count=2)
    edit(MORE_STONES)
    assert (nb.game.step, nb.game.view().stones, nb.notice()) == (3, 14, None)


@pytest.mark.parametrize(("anew", "stones"), [(False, 14), (True, 15)])
def test_a_move_that_is_now_refused_leaves_the_choice_to_the_host(nb, edit, anew, stones):
    edit(NO_THREES)
    assert nb.game.view().stones == 11
    assert "Move 2 (Ben: take) is refused under these rules. No threes." in nb.notice()["text"]
    nb.click(nb.board, "edited", anew=anew)
    assert (type(nb.game.rules), nb.game.view().stones, nb.notice()) == (nb.Nim, stones, None)
    nb.game.play(nb.game.waiting[0], "take", count=1)
    nb.click(nb.board, "edited", anew=anew)
    assert nb.game.view().stones == stones - 1


def test_an_error_in_some_other_cell_is_not_the_boards_business(nb, edit):
    nb.run("other", "Nim().start(99)")
    assert (nb.notice(), nb.put_back) == (None, [])


def test_a_failed_cell_shows_its_board_again(nb):
    nb.run("cell", NIM + START)
    nb.run("cell", NIM.replace("class Nim", "clas Nim") + START)
    assert nb.put_back == [nb.board]
    assert "clas Nim" in nb.notice()["text"]


def test_changed_options_stay_and_removed_ones_go(nb):
    nb.run("class", NIM)
    nb.run("board", START.replace("Nim()", "Nim(bonus=5)"))
    nb.run("class", MORE_STONES)
    assert nb.game.view().stones == 25
    nb.run("class", MORE_STONES.replace("    bonus: int = 0\n", "").replace(" + self.bonus", ""))
    assert nb.game.view().stones == 20


@pytest.mark.parametrize("start", ['["Ada", "Cy"]', '["Ada", "Ben"], seed=2'])
def test_a_cell_that_starts_a_different_game_gets_that_game(nb, start):
    nb.run("cell", NIM + START)
    nb.game.play("Ada", "take", count=1)
    nb.run("cell", NIM + START.replace('["Ada", "Ben"]', start))
    assert nb.game.step == 0


def test_a_cell_that_only_starts_a_game_starts_a_new_one(nb):
    nb.run("class", NIM)
    nb.run("board", START)
    nb.game.play("Ada", "take", count=1)
    nb.run("board", START)
    assert nb.game.step == 0


def test_two_variants_in_one_cell_each_keep_their_own_moves(nb):
    cell = "games = [Nim(bonus=n).start(2) for n in (0, 5)]\nboards = [game.board() for game in games]"
    nb.run("cell", NIM + cell)
    nb.games[1].play("Player 1", "take", count=2)
    nb.run("cell", MORE_STONES + cell)
    assert [game.view().stones for game in nb.games] == [20, 23]


def test_a_board_that_never_worked_is_mended_by_an_edit(nb):
    nb.run("class", BROKEN["public view"][0])
    nb.run("board", START)
    assert "broken" in nb.board._safe_state(None)
    nb.run("class", NIM)
    assert nb.board._safe_state(None)["board"]["view"] == {"stones": 15}


def test_before_the_first_move_an_edit_of_chance_deals_again(nb):
    auction = (Path(__file__).parents[1] / "auction.py").read_text(encoding="utf-8")
    nb.run("class", auction)
    nb.run("board", START.replace("Nim", "Auction"))
    hand = nb.game.view("Ada").hand
    nb.run("class", auction)
    assert nb.game.view("Ada").hand == hand
    nb.run("class", auction.replace("10), 3)", "10), 5)"))
    assert len(nb.game.view("Ada").hand) == 5


FAMILY = {
    "big": """class Big(Nim):
    bonus = 100

    def is_early(self, state, seat):
        return super().view(state, seat)["stones"] > 0

    @cw.move(when=is_early)
    def take(self, state, seat, count):
        return super().take(state, seat, count)

    @property
    def doubled(self):
        return 2 * super().setup(()).stones""",
    "bigger": """import functools
def logged(method):
    @functools.wraps(method)
    def wrapper(*args):
        return method(*args)
    return wrapper
class Bigger(Big):
    @logged
    def view(self, state, seat):
        return super().view(state, seat) | {"doubled": self.doubled}
""",
}


def test_an_edit_reaches_the_boards_of_every_subclass(nb):
    bigger = FAMILY["bigger"] + START.replace("Nim()", "Bigger()")
    for cell, source in ("class", NIM), ("big", FAMILY["big"]), ("bigger", bigger):
        nb.run(cell, source).raise_error()
    nb.game.play("Ada", "take", count=1)
    nb.run("class", MORE_STONES)
    assert (vars(nb.game.view()), nb.notice()) == ({"stones": 119, "doubled": 240}, None)
    nb.run("bigger", bigger)
    nb.game.play("Ben", "take", count=3)
    assert nb.game.view().stones == 116 and isinstance(nb.Bigger(), nb.Nim)

    for broken, kind in (
        (BROKEN["syntax"][0], "error"),
        (BROKEN["replay"][0], "error"),
        (NO_THREES, "refused"),
    ):
        nb.run("class", broken)
        assert (nb.game.view().stones, nb.notice()["kind"], nb.said("resumed")) == (116, kind, "")
    nb.run("class", NIM)
    assert (nb.game.view().stones, nb.notice()) == (111, None)


def test_an_edit_of_a_plain_mixin_reaches_its_games(nb):
    nb.run("mixin", "class Look:\n    def view(self, state, seat):\n        return {'left': state.stones}")
    nb.run("class", NIM + "class Both(Look, Nim): pass\n" + START.replace("Nim()", "Both()"))
    nb.run("mixin", "class Look:\n    def view(self, state, seat):\n        return {'pile': state.stones}")
    assert vars(nb.game.view()) == {"pile": 15}


def test_a_class_may_extend_its_own_earlier_version(nb):
    nb.run("class", NIM + START)
    nb.run("more", "class Nim(Nim):\n    bonus = 5").raise_error()
    assert nb.game.view().stones == 20


PLAIN = (
    'import crosswidgets as cw\ncw.CrossClues(size="express", referee=False).start(["Ada", "Ben"], seed=1)'
)
HOUSE = """import crosswidgets as cw
class LongClues(cw.CrossClues):
    @cw.move
    def clue(self, state, seat, card, word):
        cw.require(word is None or len(word) >= 5, "Clues need five letters or more.")
        return super().clue(state, seat, card, word)


LongClues(size="express", referee=False).start(["Ada", "Ben"], seed=1)"""


def slips(source):
    """Ways to get a cell wrong that ends in a start, or in a form."""
    *above, last = source.splitlines()
    name = last.partition("(")[0]
    ends = {
        "class name": last.replace(name, name[:-1]),
        "player name": last.replace("Ada", "Adda"),
        "indented": f"    {last}",
        "indented twice": f"        {last}",
        "deleted": "",
        "named": f"game = {last}",
        "printed after": f"{last}\nprint('ready')",
        "semicolon": f"{last};",
        "commented out": f"# {last}",
        "bracket": last[:-1],
        "seed": last.replace("seed=1", "seed=11"),
        "a player less": last.replace(', "Ben"', ""),
        "no start": last.partition(".start")[0],
        "another game": "cw.Crosscurrent().start(5)",
        "error after": f"display({last})\n1 / 0",
    }
    wrong = {slip: "\n".join([*above, end]) for slip, end in ends.items()}
    wrong["class line"] = source.replace(f"class {name}", f"class {name[:-1]}")
    wrong["both names"] = source.replace(name, name[:-1])
    wrong["parent"] = source.replace("(cw.CrossClues)", "(cw.CrossClue)")
    wrong["other parent"] = source.replace("(cw.CrossClues)", "(cw.Rules)")
    wrong["emptied"] = "pass"
    return {slip: text for slip, text in wrong.items() if text != source}


def two_moves(game):
    card = game.view("Ada").hand[0]
    game.play("Ada", "clue", card=card, word="garden")
    game.play("Ben", "guess", cell=card)


def started(nb, source):
    nb.run("cell", source).raise_error()
    if not nb.shown.game:
        nb.click(nb.shown, "start", players=[{"name": name, "bot": None} for name in ("Ada", "Ben")])
    two_moves(nb.shown.game)


@pytest.mark.parametrize(
    "source", [HOUSE, PLAIN, HOUSE.partition(".start")[0]], ids=["rule", "plain", "form"]
)
@pytest.mark.thorough
def test_no_slip_loses_the_game(nb, source):
    started(nb, source)
    for slip, wrong in slips(source).items():
        nb.run("cell", wrong)
        nb.run("cell", source).raise_error()
        assert (nb.shown.game.step, nb.notice()) == (2, None), slip
    for wrong in slips(source).values():
        nb.run("cell", wrong)
    nb.run("cell", source)
    assert nb.shown.game.step == 2 and type(nb.shown.game.rules) is getattr(nb, "LongClues", nb.cw.CrossClues)


@pytest.mark.parametrize("form", [False, True])
def test_a_first_house_rule_keeps_the_game_and_so_does_taking_it_out(nb, form):
    plain, house = (source.partition(".start")[0] if form else source for source in (PLAIN, HOUSE))
    started(nb, plain)
    nb.run("cell", house)
    assert (nb.shown.game.step, type(nb.shown.game.rules)) == (2, nb.LongClues)
    nb.run("cell", plain)
    assert (nb.shown.game.step, type(nb.shown.game.rules)) == (2, nb.cw.CrossClues)


@pytest.mark.parametrize(
    ("source", "again"),
    [(PLAIN, PLAIN), (HOUSE, HOUSE.replace("Ada", "Adda")), (HOUSE, PLAIN.replace("express", "classic"))],
)
def test_a_new_game_offers_the_one_that_it_displaced(nb, source, again):
    started(nb, source)
    nb.run("cell", again)
    assert nb.shown.game.step == 0 and "put aside, at move 2" in nb.said("replaced")
    nb.click(nb.shown, "tool", name="bring_back", at=nb.shown.game._session.at)
    assert (nb.shown.game.step, nb.shown.game.players) == (2, ["Ada", "Ben"])
    if source == HOUSE:
        nb.shown.game.play("Ben", "clue", card=nb.shown.game.view("Ben").hand[0], word="window")
        nb.run("cell", source)
        assert nb.shown.game.step == 3


def test_a_cell_that_only_shows_a_game_offers_the_one_that_it_showed_before(nb):
    for _ in range(2):
        nb.run("start", HOUSE.replace("\nLongClues", "\ngame = LongClues"))
        nb.run("show", "game")
        offered = nb.said("replaced")
        two_moves(nb.game)
    assert "at move 2" in offered


def test_a_game_that_is_only_named_has_the_moves_too(nb):
    started(nb, HOUSE)
    nb.run("cell", HOUSE.replace("\nLongClues", "\ngame = LongClues"))
    assert nb.game.step == 2


def test_a_board_does_not_claim_an_edit_that_never_reached_it(nb):
    started(nb, HOUSE)
    nb.run("cell", slips(HOUSE)["class line"])
    assert "goes on under the same rules" in nb.said("resumed")


def test_another_autosave_is_another_game(nb):
    started(nb, HOUSE.replace("seed=1", "autosave='monday.json'"))
    nb.run("cell", HOUSE.replace("seed=1", "autosave='tuesday.json'"))
    assert nb.shown.game.step == 0


def test_a_cell_that_makes_its_own_moves_makes_them_once(nb):
    for _ in range(2):
        nb.run("cell", NIM + START + "game.play('Ada', 'take', count=2)")
        assert (nb.game.step, nb.said("replaced")) == (1, "")


def test_every_table_of_a_room_follows(nb, monkeypatch, tmp_path):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    nb.run("class", NIM)
    nb.run("room", "room = cw.Room(Nim().start(2), tables=2)\nroom._repr_mimebundle_();").raise_error()
    with nb.room:
        nb.room.games[1].play("Player 1", "take", count=3)
        nb.run("class", MORE_STONES)
        assert [game.view().stones for game in nb.room.games] == [20, 17]


def test_classes_from_a_function_are_variants_not_edits(nb):
    nb.run("class", NIM + "def variant(n):\n    class V(Nim):\n        bonus = n\n    return V()")
    nb.run("board", START.replace("Nim()", "variant(1)"))
    nb.run("other", "variant(2)")
    assert nb.game.view().stones == 16


def test_a_house_rule_keeps_the_deal_and_the_autosave(nb):
    rule = """import crosswidgets as cw
class Long(cw.CrossClues):
    @cw.move
    def clue(self, state, seat, card, word):
        cw.require(len(word) >= 3, "Clues are long.")
        return super().clue(state, seat, card, word)
game = Long(referee=False).start(["Ada", "Ben"], autosave="long.json")
board = game.board()"""
    nb.run("cell", rule)
    hand = nb.game.view("Ada").hand
    nb.game.play("Ada", "clue", card=hand[0], word="vet")
    nb.run("cell", rule.replace(">= 3", ">= 2"))
    assert (nb.game.step, nb.game.view("Ada").hand) == (1, hand)
    nb.run("cell", rule.replace(">= 3", ">= 5"))
    assert (nb.game.step, nb.notice()["kind"]) == (1, "refused")
    nb.click(nb.board, "edited", anew=False)
    assert (nb.game.step, nb.game.view("Ada").hand) == (0, hand)
    assert nb.cw.load("long.json", rules=nb.Long).view("Ada").hand == hand


@pytest.mark.parametrize("same_cell", [False, True])
def test_a_form_keeps_what_was_filled_in_and_its_game(nb, same_cell):
    form = "board = Nim().form()"
    tail = form if same_cell else ""
    nb.run("class", NIM + tail)
    if not same_cell:
        nb.run("form", form)
    nb.click(nb.board, "option", name="bonus", value=3)
    nb.run("class", MORE_STONES + tail)
    assert nb.board._setup.choices.values == {"stones": 20, "bonus": 3}
    nb.click(nb.board, "start", players=[{"name": name, "bot": None} for name in ("Ada", "Ben")])
    nb.board.game.play("Ada", "take", count=2)
    nb.run("class", NIM + tail)
    assert nb.board._state(None)["board"]["view"] == {"stones": 16}
    assert type(nb.board.game.rules) is nb.Nim


def test_a_form_says_why_an_edit_does_not_fit(nb):
    nb.run("class", NIM)
    nb.run("form", "board = Nim().form()")
    nb.run("class", NIM.replace("= 15", '= "many"'))
    form = nb.board._state("w")["form"]
    assert nb.board._setup.choices.values["stones"] == 15
    assert "stones must be a whole number" in form["sheet"]["notes"][0]


def test_a_rooms_finished_game_is_reported_once_however_often_its_class_is_edited(nb, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    ending = f"{START}room = cw.Room(game)\nbook = cw.Classbook('7B')\nbook.add(room)\n"
    nb.run("a", NIM + ending)
    names = nb.shell.user_ns
    with names["room"]:
        names["game"].play("Ada", "take", count=1)
        names["game"].end()
        for stones in 20, 25:
            nb.run("a", NIM.replace("int = 15", f"int = {stones}") + ending)
        assert names["game"].state.stones == 24
        assert [row[1:6] for row in names["room"].results()[1:]] == [[1, 1, "Ada", "person", "ended"]]
        assert [row["games"] for row in names["book"].students] == [1]
