"""What the parts show, what a click on them gives, and which spots they have."""

import base64
import re
from xml.etree import ElementTree

import pytest

import crosswidgets as cw
from crosswidgets.core.parts import Cards, Dice, Die, Drawing, Grid, Hand, Piece
from crosswidgets.screens.snapshot import snapshot
from crosswidgets.screens.still import still

from ..class_games.connect_four import ConnectFour
from ..class_games.in_place import Noughts
from ..class_games.liars_dice import LiarsDice
from ..examples import Nim, Treasure
from ..gallery import CELLS, SHOWCASE, rules_of

PAIR = ["Ada", "Ben"]
SIX = [["", "", ""], ["", "", ""]]
SVG = '<svg viewBox="0 0 200 100"/>'


def shown(picture, arguments=""):
    names = {}
    exec(f"def put(self, state, seat, {arguments}): return state", names)
    rules = type("Drawn", (Nim,), {"put": cw.move(names["put"]), "picture": lambda self, view: picture})
    return snapshot(rules().start(PAIR), "Ada")["picture"][0]


@pytest.mark.parametrize(
    ("arguments", "last", "lines"),
    [
        ("row: range(2), col: range(3)", [{"row": 1, "col": 2}], ""),
        ("x: int, y: int", [{"y": 1, "x": 2}], ""),
        ("row: range(1, 3), column: list('abc')", [{"row": 2, "column": "c"}], ""),
        ("r1: int, c1: int, r2: int, c2: int", [{"r1": 1, "c1": 2}, {"r2": 1, "c2": 2}], ""),
        ("square: tuple[int, int]", [{"square": [1, 2]}], ""),
        ("square: range(6)", [{"square": 5}], ""),
        ("square: range(1, 7)", [{"square": 6}], ""),
        ("c: range(6)", [{"c": 5}], ""),
        ("col: int", [{"col": 2}], "columns"),
        ("column: range(1, 4)", [{"column": 3}], "columns"),
        ("slot: range(3)", [{"slot": 2}], "columns"),
        ("row: range(2), count: range(3)", [{"row": 1}], "rows"),
    ],
)
def test_a_click_on_a_grid_fits_the_moves_arguments(arguments, last, lines):
    grid = shown(Grid(SIX, move="put"), arguments)
    assert (grid["columns"], [turn[-1] for turn in grid["clicks"]], grid["lines"]) == (3, last, lines)


def test_connect_four_is_played_on_any_square_of_a_column():
    (grid,) = snapshot(ConnectFour().start(PAIR))["picture"]
    assert [click["col"] for click in grid["clicks"][0]] == [*range(7)] * 6


def test_a_board_with_no_picture_can_be_clicked():
    plain = type("Plain", (Noughts,), {"picture": cw.Rules.picture})
    board = snapshot(plain().start(PAIR), host=True)
    assert (board["picture"][0]["move"], board["prompts"][0]["squares"]) == ("mark", [["row", "col"]])


def test_cards_have_suits_and_colours_and_give_their_own_values():
    hand = shown(
        Hand([(10, "Hearts"), ("spades", "queen"), Piece("Red", 7), Piece("Ben")], move="put"), "card"
    )
    assert (hand["items"], hand["colours"]) == (["10♥", "Q♠", 7, ""], ["", "", "red", "Ben"])
    assert [click["card"] for click in hand["clicks"][0]][:3] == [[10, "Hearts"], ["spades", "queen"], 7]
    assert len({*cw.parts.DECK}) == 52


def test_a_move_that_takes_a_number_gets_the_place_of_a_card():
    assert shown(Cards([None, "A♠"], move="put"), "index: int")["clicks"] == [[{"index": 0}, {"index": 1}]]


def test_a_drawing_is_an_image_with_spots_over_it():
    spots = {"hill": (50, 50, 10), (0, 1): (100, 0, 100, 50)}
    part = shown(Drawing(SVG, spots, {"hill": "Ada"}, move="put", marked=[(0, 1)]), "place")
    assert part["drawing"]["places"] == [
        {"name": "hill", "box": [0.2, 0.4, 0.1, 0.2], "round": True},
        {"name": "0,1", "box": [0.5, 0, 0.5, 0.5], "round": False},
    ]
    assert (part["items"], part["marked"]) == (["Ada", None], [1])
    assert part["clicks"] == [[{"place": "hill"}, {"place": [0, 1]}]]
    assert re.fullmatch(r"data:image/svg\+xml;base64,[\w+/=]+", part["drawing"]["image"])


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (Grid([[1, 2], [3]]), "rows must be of one length"),
        (Die([1, 2]), "cw.parts.Dice"),
        (Dice(5), "dice must be a list"),
        (Cards([Piece("reed")]), "a seat, or red, orange"),
        (Drawing("<svg><circle></svg>"), "not well-formed"),
        (Drawing("<circle/>"), "one svg element"),
        (Drawing("<svg/>"), "needs its size"),
        (Drawing(f'<!DOCTYPE svg [<!ENTITY a "b">]>{SVG}'), "cannot declare entities"),
        (Drawing(SVG + " " * 200_000), "at most 200,000"),
        (Drawing(SVG, {"a": (300, 50)}), "outside its Drawing"),
        (Drawing(SVG, {"a": 3}), r"\(x, y\)"),
        (Drawing(SVG, {"a": (1, 1)}, {"b": "Ada"}), "not among its spots"),
    ],
)
def test_a_faulty_part_is_explained(part, message):
    with pytest.raises((TypeError, ValueError), match=message):
        shown(part)


def test_a_new_name_reaches_labels_and_drawings_as_text():
    class Signed(LiarsDice):
        def picture(self, view):
            name = view.players[0]
            return [Drawing(f'<svg viewBox="0 0 9 9"><text>{name}</text></svg>', label=f"{name} had")]

    game = Signed().start(PAIR)
    game.rename("Ada", "<b>Zoe & co")
    (part,) = snapshot(game)["picture"]
    image = ElementTree.fromstring(base64.b64decode(part["drawing"]["image"].partition(",")[2]))
    assert (part["label"], part["spot"], image[0].text) == ("<b>Zoe & co had", "ada had", "<b>Zoe & co")


@pytest.mark.parametrize("name", ["usual", "pieces", "drawing"])
def test_every_part_has_a_still_picture_and_prints(name):
    names = {}
    exec(SHOWCASE, names)
    rules = names["Showcase"](name)
    picture = base64.b64decode(re.search(r'base64,([^"]+)', still(rules.start(names["SEATS"])))[1])
    words = {"usual": "Maximilian", "pieces": "red 7", "drawing": "10♣"}[name]
    assert words in "".join(ElementTree.fromstring(picture).itertext())
    assert words in rules.kit(names["SEATS"]).html and "<script" not in rules.kit(names["SEATS"]).html


@pytest.mark.parametrize(
    ("rules", "players", "good", "bad", "advice"),
    [
        (Treasure(), 2, "grid:3", "grdi:3", "Did you mean 'grid:3'"),
        (Treasure(), 2, "move:dig", "grid:9", "Did you mean"),
        (LiarsDice(), 2, "your cup", "banana", "Choose"),
        (cw.CrossClues("express"), 2, "cell:C3", "cell:D4", "Did you mean"),
        (cw.CrossTalk(), 4, "slot:blue.guess.5", "team:red", "Did you mean"),
        (cw.Crosscheck(), 2, "square:11,14", "xyzzy", "Choose"),
        (cw.Crosscurrent(), 5, "seat:Player 5", "seat:Player 6", "Did you mean"),
    ],
)
def test_a_highlight_must_name_a_spot(rules, players, good, bad, advice):
    board, lesson = rules.start(players).board(), cw.Lesson(rules, players)
    for light in lambda spot: setattr(board, "highlight", [spot]), lambda s: lesson.say("Look.", highlight=s):
        light(good)
        with pytest.raises(ValueError, match=f"no spot '{bad}' to highlight. {advice}") as refused:
            light(bad)
        assert len(str(refused.value)) < 400
    assert (board.highlight, lesson.steps) == ([good], 1)
    board.close()


@pytest.mark.parametrize("name", CELLS)
def test_a_gallery_game_is_short_and_sound(name, tmp_path):
    assert 30 <= len(CELLS[name].splitlines()) <= 60
    rules = rules_of(name)
    report = cw.check_game(rules(), games=2)
    assert report, report
    game = rules().start(PAIR, seed=1, bots="random")
    game.save(tmp_path / "game.json")
    assert game.outcome and cw.load(tmp_path / "game.json", rules=rules).outcome == game.outcome
