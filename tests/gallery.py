"""The gallery notebook's games, and a picture that has every part."""
# ruff: noqa: E501

import json
import re
from pathlib import Path

NOTEBOOK = json.loads((Path(__file__).parents[1] / "notebooks/42-gallery.ipynb").read_text(encoding="utf-8"))
SOURCES = ["".join(cell["source"]) for cell in NOTEBOOK["cells"] if cell["cell_type"] == "code"]
CELLS = {re.findall(r"class (\w+)\(cw\.", source)[0]: source for source in SOURCES}

SHOWCASE = '''import crosswidgets as cw
from crosswidgets.core.parts import *
SEATS = ["Ada", "Ben", "Maximilian"]
MAP = """<svg width="300" height="120" onload="alert(1)"><script>alert(2)</script>
<image href="outside.png" width="9" height="9"/><circle cx="60" cy="60" r="50" fill="lightblue"/>
<rect x="130" y="20" width="150" height="80" fill="wheat"/><text x="140" y="115">Ada's field</text></svg>"""
SPOTS = {"lake": (60, 60, 30), "field": (130, 20, 150, 80)}
COLOURS = "red orange yellow green blue purple pink brown black white grey".split()
PICTURES = {
    "usual": [Grid([[*SEATS, "", 7, ""]] * 6, move="go", marked=[(0, 3)]), Die(4, move="rest"),
              Score(dict.fromkeys(SEATS, 12)), Track(20, {"Ada": 3, "Ben": 3, "blue": 9}), Hand(DECK[9:16])],
    "pieces": [Grid([*map(Piece, COLOURS), Piece("Ben", "♛")], 4, move="go"), Dice([1, 2, None, 5, 6], marked=[1]),
               Hand([Piece("red", 7), Piece("yellow", "+2"), (10, "Hearts"), ("spades", "queen"), None, "elephant"]),
               "A line of text."],
    "drawing": [Drawing(MAP, SPOTS, {"lake": "Ada", "field": "3"}, move="visit", marked=["lake"]), Hand(DECK)],
    "large": [Grid([[Piece("black"), "", Piece("white"), "Ada"] * 3] * 12), Grid([[""] * 8] * 8), Track(60)],
}

class Showcase(cw.Rules):
    name: str = "usual"
    def setup(self, players): return players
    def waiting(self, state): return state[:1]
    def picture(self, view): return PICTURES[self.name]
    @cw.move(public=True)
    def go(self, state, seat, row: range(2), col: range(6)): return state
    @cw.move(public=True)
    def rest(self, state, seat): return state
    @cw.move(public=True)
    def visit(self, state, seat, place: list(SPOTS)): return state
'''


def rules_of(name):
    names = {}
    exec(CELLS[name], names)
    return names[name]
