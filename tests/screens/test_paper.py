import base64
import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest

import crosswidgets as cw
from crosswidgets.screens.host import HostScreen
from crosswidgets.screens.setup import SetupScreen

from ..auction import Auction
from ..examples import LongClues, Nim, Treasure
from ..frogs import Frogs

WORDS = ["cell", "enzyme", "gene", "nucleus", "osmosis", "protein", "tissue", "virus"]
LIST = [f"{word} - meaning number {number}" for number, word in enumerate(WORDS)]
MARKUP = '<img src=x onerror="alert(1)">'
GAMES = [
    cw.CrossClues,
    cw.CrossTalk,
    cw.Crosscheck,
    cw.Crosscurrent,
    LongClues,
    Nim,
    Treasure,
    Auction,
    Frogs,
]


class Page(HTMLParser):
    """A kit's tags, and the texts under each heading."""

    def __init__(self, kit):
        super().__init__()
        self.tags, self.sections = Counter(), []
        self.feed(kit.html)
        self.texts = {texts[1]: texts[2:] for texts in self.sections}

    def handle_starttag(self, tag, attrs):
        self.tags[tag] += 1
        assert not {name for name, _ in attrs} & {"src", "href", "onerror"}
        if tag == "section":
            self.sections.append([])

    def handle_data(self, data):
        if self.sections and data.strip():
            self.sections[-1].append(data.strip())


@pytest.mark.parametrize("game", GAMES)
def test_every_kit_opens_with_all_the_rules_and_needs_no_other_file(game):
    kit = game().kit()
    page = Page(kit)
    assert next(iter(page.texts)) == "Rules"
    assert {rule.text for rule in game().rulebook} <= {*page.texts["Rules"]}
    assert not page.tags.keys() & {"script", "link", "img"}
    assert "url(" not in kit.html


def test_the_rule_sheet_marks_house_rules_and_changed_options():
    rules = Page(LongClues(size="express").kit()).texts["Rules"]
    assert rules[-2:] == ["House rule.", "Clues need five letters or more."]
    assert "Grid: Express, 3 × 3." in rules


def test_cross_clues_has_a_card_for_each_cell_and_the_classs_words():
    texts = Page(cw.CrossClues(size="express", words=LIST).kit()).texts
    assert texts["Cell cards"][1:] == ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"]
    assert sorted(texts["Code words"][1:]) == WORDS
    assert texts["Meanings"][1:3] == ["cell", "meaning number 0"]
    assert {"0 to 3", "4 to 5", "6 to 7", "8 or more"} <= {*texts["Grid"]}


def test_a_limit_says_what_it_left_out_and_still_fills_the_grid():
    _, omits, *words = Page(cw.CrossClues(size="express", words=LIST).kit(most=2)).texts["Code words"]
    assert len(set(words)) == 6
    assert "6 of the 8 words" in omits


@pytest.mark.parametrize("most", [None, 3])
@pytest.mark.parametrize("game", [cw.CrossClues, cw.CrossTalk, cw.Crosscheck])
def test_no_word_of_a_list_is_left_out_in_silence(game, most):
    unusable = [("ox", "It pulls"), ("mitosis", ""), *((f"CO{number}", "A gas") for number in range(20))]
    entries = [*cw.read_words(LIST), ("vein", "It carries blood"), ("alto/a", "tall"), *unusable]
    option = {cw.CrossClues: "words", cw.CrossTalk: "keywords", cw.Crosscheck: "book"}[game]
    kit = game(**{option: entries}, language="en").kit(most=most)
    missing = [word for word, _ in entries if not re.search(rf"\b{word}\b", kit.html, re.IGNORECASE)]
    assert bool(missing) == bool(most)
    for shown in kit.html, repr(kit), kit._repr_html_().partition("</a>")[2]:
        assert bool(re.search(r"Only \d+ of the \d+", shown)) == bool(most)
        assert ("at least 3 letters: ox." in shown) == (game is cw.Crosscheck)


def test_crosstalk_has_the_six_symbols_of_the_rulebook_and_of_the_board():
    html = cw.CrossTalk().kit().html
    printed = {
        name.lower(): path for path, name in re.findall(r'<path d="([^"]*)"></path></svg> (\w+)', html)
    }
    board = (Path(__file__).parents[2] / "js/games/crosstalk/Hints.tsx").read_text(encoding="utf-8")
    assert list(printed) == ["combine", "ignore", "emphasis", "opposite", "synonym", "partial"]
    assert printed == dict(re.findall(r'^  (\w+): "([Mm]\d[^"]*)",$', board, re.MULTILINE))
    assert "<path" not in cw.CrossTalk(hints=False).kit().html


def test_crosstalks_givers_get_the_meanings():
    assert Page(cw.CrossTalk(keywords=LIST).kit()).texts["Meanings"][1:3] == ["cell", "meaning number 0"]


def test_only_a_crosscheck_game_for_points_has_a_column_for_them():
    has = {way: "Points" in Page(cw.Crosscheck(way).kit()).texts["Score sheet"] for way in ("home", "time")}
    assert has == {"home": False, "time": True}


@pytest.mark.parametrize("count", [1, 5, 8])
def test_crosstalk_has_cards_of_six_for_a_whole_game(count):
    texts = Page(cw.CrossTalk(keywords=WORDS[:count]).kit(["Ada", "Ben", "Cy", "Dee"])).texts
    words = texts["Keyword cards"][1:]
    cards = [words[first : first + 6] for first in range(0, len(words), 6)]
    assert len(cards) >= 9
    assert {*words} == {*WORDS[:count]}
    assert {(len(card), len(set(card))) for card in cards} == {(6, min(count, 6))}
    assert {"Ada and Cy", "Ben and Dee"} <= {*texts["Board"]}


@pytest.mark.parametrize(("players", "alliance", "moles"), [(5, 3, 1), (7, 4, 2), (10, 6, 3), (None, 6, 3)])
def test_crosscurrent_has_the_roles_ballots_and_plans_of_its_table(players, alliance, moles):
    texts = Page(cw.Crosscurrent(deck=(7, 12)).kit(players)).texts
    slips = texts["Role slips"]
    dealt = [(slips[at + 1], slips[at + 3]) for at, text in enumerate(slips) if text == "Your side"]
    assert Counter(dealt) == {("Alliance",) * 2: alliance, ("Mole",) * 2: moles, ("Mole", "Mastermind"): 1}
    assert (texts["Plans"].count("Alliance plan"), texts["Plans"].count("Mole plan")) == (7, 12)
    assert texts["Ballots and markers"].count("Approve") == len(dealt)
    assert ("keep only the roles" in slips[0]) == (players is None)
    assert ("raise a thumb" in " ".join(slips)) == (players != 5)


def test_crosscurrent_has_the_powers_for_its_number_of_players():
    tracks = Page(cw.Crosscurrent().kit(7)).texts["Tracks"]
    powers = [text for text in tracks if text in ("Check", "Preview", "Appoint", "Expel")]
    assert powers == ["Check", "Appoint", "Expel", "Expel"]


def test_crosscheck_has_its_map_and_the_classs_clues():
    page = Page(cw.Crosscheck(book=LIST, board="1..#\n.CAT\n  .a").kit(["Ada"]))
    assert (page.tags["rect"], page.tags["circle"]) == (10, 1)
    assert page.texts["Board"][1:] == ["1", "C", "A", "T", "1"]
    book = page.texts["Clue book"]
    assert book[book.index("ENZYME") - 1] == "☐ meaning number 1"
    assert {word.upper() for word in WORDS} <= {*book}
    assert book[1:3] == ["3 letters", "None: roll again."]


@pytest.mark.parametrize(("game", "sides"), [(cw.CrossTalk, 6), (cw.Crosscheck, 10)])
def test_the_paper_die_is_fair(game, sides):
    numbers = Counter(Page(game().kit()).texts["A die"][1:])
    assert numbers == {str(face): 1 + 120 // sides for face in range(1, sides + 1)}


def test_a_game_written_in_class_gets_its_public_picture():
    assert Page(Frogs().kit(["Ada", "Ben"])).texts["Board"][1:7] == ["Ada"] * 3 + ["Ben"] * 3
    assert Page(Auction().kit(["Ada", "Ben"])).texts["Board"][1:] == ["Points", "Ada", "Ben", "0", "0"]


def test_users_text_stays_text():
    class Marked(Frogs):
        title = MARKUP
        sheet = (cw.Rule("marked", MARKUP),)

    words = [(word, MARKUP) for word in (*WORDS, MARKUP)]
    players = [MARKUP, "Ben", "Cy", "Dee"]
    kits = [
        cw.CrossClues(words=words).kit(),
        cw.CrossTalk(keywords=words).kit(players),
        cw.Crosscheck(book=[f"cell - {MARKUP}"]).kit(players),
        Marked().kit(players[:2]),
    ]
    for kit in kits:
        page = Page(kit)
        assert not page.tags["img"]
        assert any(MARKUP in text for texts in page.texts.values() for text in texts)
        assert "<img" not in kit._repr_html_()


def test_a_cell_shows_a_download_and_no_answers(tmp_path):
    kit = cw.Crosscheck(book=LIST).kit()
    shown = kit._repr_html_()
    data = re.search('href="data:text/html;base64,([^"]*)"', shown)[1]
    assert "enzyme" not in (shown.replace(data, "") + repr(kit)).lower()
    kit.save(tmp_path / "kit.html")
    assert base64.b64decode(data).decode() == (tmp_path / "kit.html").read_text(encoding="utf-8") == kit.html


def test_a_seed_fixes_the_draw():
    rules = cw.CrossTalk()
    assert rules.kit(seed=1).html == rules.kit(seed=1).html != rules.kit(seed=2).html


def test_bad_orders_are_explained():
    with pytest.raises(ValueError, match="5 to 10 players, not 4"):
        cw.Crosscurrent().kit(4)
    with pytest.raises(ValueError, match="most is how many"):
        cw.CrossClues().kit(most=0)
    with pytest.raises(ValueError, match="A kit is a web page"):
        cw.CrossClues().kit().save("kit.pdf")


def test_the_buttons_on_the_form_and_the_board_download_it():
    message = {
        "type": "download",
        "what": "kit",
        "players": [{"name": name, "bot": None} for name in ("Ada", "Ben")],
    }
    on_board = HostScreen(cw.Crosscheck().start(["Ada", "Ben"])).handle("window", message)
    for file in on_board, SetupScreen(cw.Crosscheck()).handle(message | {"type": "export"}):
        assert file["name"] == "crosscheck-kit.html"
        assert "<td>Ben</td>" in base64.b64decode(file["data"]).decode()


def test_a_map_with_small_squares_is_also_printed_large_in_four_parts():
    def maps(rules):
        found = re.findall(r'<svg viewBox="-1 -1 (\d+) \d+" width="([\d.]+)mm"(.*?)</svg>', rules.kit().html)
        return [(10 * float(width) / int(units), shapes.count("<rect")) for units, width, shapes in found]

    (small, squares), *parts = maps(cw.Crosscheck())
    assert small < 7 and [round(size) for size, _ in parts] == [12] * 4
    assert sum(count for _, count in parts) == squares
    assert len(maps(cw.Crosscheck(board="1...a"))) == 1
