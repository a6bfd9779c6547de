"""The smart bots of Cross Clues and CrossTalk, and the word data behind them."""

import subprocess
import sys

import numpy as np
import pytest

import crosswidgets as cw
from crosswidgets.games.crosstalk.rules import SAMPLES
from crosswidgets.words import decks, referee
from crosswidgets.words.associations import Targets, allowed_words, one_by_one, written
from crosswidgets.words.entries import Entry
from crosswidgets.words.folder import DATA
from crosswidgets.words.lexicon import Dictionary
from crosswidgets.words.vectors import knows, table
from tools.games.measure_guesser import bot_is_right, read_clues

# A bot that stops is reported by a warning.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

KEYWORDS = [keyword for card in decks.keyword_cards() for keyword in card]
SEATS = ["Ada", "Ben", "Cy", "Dee"]
NONSENSE = ["zxqa", "zxqb", "zxqc", "zxqd", "日本語", "🙂"]


# The data.


def test_every_bundled_word_has_associations_that_a_bot_may_say():
    allowed = set(allowed_words())
    for word in [*KEYWORDS, *(entry.word for entry in decks.code_words())]:
        assert len(allowed.intersection(written().get(word, ()))) >= 4, word


def test_allowed_words_are_known_and_real():
    english = Dictionary()
    assert [word for word in allowed_words() if not knows(word) or word not in english] == []
    assert {*SAMPLES} <= {*allowed_words()}


def test_the_table_knows_words_that_bots_may_not_say():
    for word in ["erotic", "genocide", "murder", "suicide", "vodka", "cocaine", "idiot", "slave", "naked"]:
        assert knows(word) and word not in allowed_words(), word


def test_the_table_stays_small():
    assert (DATA / "vectors.npz").stat().st_size < 4_600_000


@pytest.mark.parametrize(
    ("form", "word"), [("KITTENS", "kitten"), ("Café", "cafe"), ("ponies", "pony"), ("dog's", "dog")]
)
def test_a_form_of_a_word_means_that_word(form, word):
    first, second = table().vectors([form, word])
    assert first @ second == pytest.approx(1, abs=1e-4)


def test_names_compounds_and_words_of_grammar_are_known_and_nonsense_is_not():
    assert all(map(knows, ["Paris", "UFO", "teaparty", "high-five", "root", "number"]))
    assert not any(map(knows, [*NONSENSE, "", "123", "x" * 5000]))


def test_an_idiom_is_not_taken_only_literally():
    easy, bread = Targets([Entry("piece of cake")]).links(["easy", "bread"])[:, 0]
    assert easy > bread


def test_a_definition_gives_a_word_another_meaning():
    english, spanish = Targets([Entry("red"), Entry("red", "a net for fishing")]).links(["ruby", "mesh"]).T
    assert english.argmax() == 0 and spanish.argmax() == 1


def test_numpy_waits_until_a_bot_thinks():
    code = (
        "import sys, crosswidgets as cw; cw.CrossClues().start(2); cw.CrossTalk().start(4);"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("name", "level"),
    [("deck", 0.58), ("unwritten", 0.55), ("related", 0.84), ("topics", 0.6), ("hurried", 0.52)],
)
@pytest.mark.thorough
def test_the_guesser_holds_its_level_on_the_development_clues(name, level):
    rows = read_clues(name, "development")
    assert sum(map(bot_is_right, rows)) / len(rows) >= level


# Cross Clues.


def grid(pile, columns=("bear", "moon", "pizza"), rows=("doctor", "winter", "music"), **options):
    """An Express game in which Ada holds the first card and Ben the second."""
    rules = cw.CrossClues(size="express", **options)
    return rules.start(SEATS, seed=1, position={"columns": columns, "rows": rows, "pile": pile})


def guess_after(game, word):
    game.play("Ada", "clue", card=game.view("Ada").hand[0], word=word)
    return game.suggest("Ben")


@pytest.mark.parametrize(("card", "word"), [("A1", "vet"), ("A2", "Hibernating"), ("A2", "polar")])
def test_it_guesses_a_plain_clue_and_says_why(card, word):
    move = guess_after(grid([card, "C3"]), word)
    assert move.args == {"cell": card}
    assert word.upper() in move.why and "BEAR" in move.why


def test_it_never_guesses_a_card_that_it_holds():
    assert guess_after(grid(["B2", "A2"]), "polar").args["cell"] != "A2"


def test_its_guess_does_not_depend_on_the_givers_card():
    first, second = (guess_after(grid([card, "C3"]), "polar") for card in ("A2", "B1"))
    assert (first, first.why) == (second, second.why)


@pytest.mark.parametrize(("word", "admission"), [(None, "said aloud"), ("zxqv", "do not know ZXQV")])
def test_it_admits_a_blind_guess(word, admission):
    assert admission in guess_after(grid(["A1", "C3"]), word).why


def test_an_unknown_code_word_is_what_is_left_when_no_other_fits():
    move = guess_after(grid(["C1", "B3"], columns=("moon", "pizza", "zxqv")), "stethoscope")
    assert move.args == {"cell": "C1"} and "do not know ZXQV" in move.why


def test_it_reads_the_definitions_of_a_classs_own_words():
    words = "oso\ta big furry animal that loves honey\nluna\tthe moon\nbarco\ta ship\ndoctor\nwinter\nmusic"
    game = grid(["A2", "B1"], columns=("oso", "luna", "barco"), words=cw.read_words(words))
    assert "do not know" not in game.suggest("Ada").why
    assert guess_after(game, "fur").args == {"cell": "A2"}


def test_its_clue_joins_both_words():
    move = grid(["A2"]).suggest("Ada")
    assert move.args["card"] == "A2"
    assert move.args["word"] in {"hibernate", "hibernation", "polar"}


def test_it_prefers_a_card_that_it_understands():
    position = {"columns": ["zxqa", "bear", "moon"], "rows": ["zxqb", "winter", "music"]}
    game = cw.CrossClues(size="express").start(2, seed=1, position={**position, "pile": ["A1", "C3", "B2"]})
    assert game.suggest(game.waiting[0]).args["card"] == "B2"


@pytest.mark.parametrize("options", [{"size": "expert"}, {"words": "easy"}, {"referee": False}])
def test_its_clues_are_allowed_and_raise_no_doubt(options):
    view = cw.CrossClues(**options).start(3, seed=2, bots="smart").view()
    assert view.outcome.reason == "cards_out"
    words = [clue.word for clue in view.clues]
    for place, word in enumerate(words):
        assert word in allowed_words()
        verdict = referee.judge_crossclue(word, view.columns + view.rows, words[:place], Dictionary())
        assert verdict.kind == "legal"


def test_it_finishes_a_grid_of_which_it_knows_no_word():
    game = cw.CrossClues(size="express", words=NONSENSE).start(2, seed=1)
    assert game.suggest(game.waiting[0]).why.startswith("I do not know")
    assert game.rules.start(2, seed=1, bots="smart").outcome.reason == "cards_out"


class LongClues(cw.CrossClues):
    @cw.move
    def clue(self, state, seat, card, word):
        cw.require(len(word) >= 7, "Clues need seven letters or more.")
        return super().clue(state, seat, card, word)


def test_it_finds_a_clue_under_a_house_rule():
    assert LongClues(size="express").start(2, seed=1, bots="smart").outcome.reason == "cards_out"


@pytest.mark.parametrize("rules", [cw.CrossClues(size="express"), cw.CrossTalk(points=2)])
def test_a_seed_gives_the_same_game(rules):
    first, second = (rules.start(4, seed=3, bots="smart").view().history for _ in range(2))
    assert first == second


# CrossTalk. Ada gives for Black and Cy guesses; Ben gives for Blue and Dee guesses.


def round_of(keyword, black="thing", blue="thing", **options):
    """A round that waits for Blue's first public clue, which Black will guess."""
    position = {"keyword": keyword, "scores": {"black": 1}, "last_scorer": "black"}
    game = cw.CrossTalk(**options).start(SEATS, seed=1, position=position)
    game.play("Ada", "private_clue", word=black, overrule=True)
    game.play("Ben", "private_clue", word=blue, overrule=True)
    game.play("Ben", "pick_first", team="blue")
    return game


def black_guess(game, clue):
    game.play("Ben", "clue", word=clue, overrule=True)
    return game.suggest("Cy")


@pytest.mark.parametrize(("private", "keyword"), [("ocean", "jellyfish"), ("arachnid", "scorpion")])
def test_the_private_clue_decides_what_a_public_one_means(private, keyword):
    assert black_guess(round_of(keyword, private), "sting").args == {"text": keyword}


def test_its_guess_does_not_depend_on_the_keyword_or_the_other_teams_clue():
    first = black_guess(round_of("jellyfish", "ocean", "wobbly"), "sting")
    second = black_guess(round_of("wasp", "ocean", "insect"), "sting")
    assert (first, first.why) == (second, second.why)


def test_it_repeats_no_wrong_guess_of_either_team():
    game = round_of("zxqa", "ocean", "ocean")
    while game.view().phase != "reveal":
        seat = game.waiting[0]
        if game.view().phase == "clue":
            game.play(seat, "clue", word="sting")
        else:
            move = game.suggest(seat)
            game.play(seat, move.name, **move.args)
    guesses = game.view().guesses
    assert len({*guesses["black"], *guesses["blue"]}) == 10


def test_it_rules_out_a_word_with_a_clue_inside_it():
    assert "snow" not in black_guess(round_of("igloo", "snow"), "carrot").args["text"]


def test_it_passes_when_it_knows_no_clue():
    move = black_guess(round_of("igloo", "zxqa"), "zxqb")
    assert move.name == "pass_guess" and "do not know ZXQA or ZXQB" in move.why


def guess_with_hint(marks):
    game = round_of("piano", "instrument")
    game.play("Ben", "clue", word="ivory")
    game.play("Cy", "guess", text="keys")
    if marks:
        game.play("Ada", "hint", marks=[{"symbol": symbol, "slots": [slot]} for symbol, slot in marks])
    game.play("Ada", "clue", word="elephant")
    game.play("Dee", "pass_guess")
    return black_guess(game, "tusks").args["text"]


def test_it_reads_the_hint_board():
    ignore = [("ignore", "black.clue.1"), ("ignore", "blue.clue.2"), ("ignore", "blue.guess.5")]
    assert guess_with_hint([]) != "piano"
    assert guess_with_hint([*ignore, ("emphasis", "black.guess.1")]) == "piano"


def test_a_partial_mark_points_to_a_phrase_with_that_word():
    game = round_of("polar bear", "arctic")
    game.play("Ben", "clue", word="animal")
    game.play("Cy", "guess", text="bear")
    game.play("Ada", "hint", marks=[{"symbol": "partial", "slots": ["black.guess.1"]}])
    game.play("Ada", "clue", word="cold")
    game.play("Dee", "pass_guess")
    assert black_guess(game, "large").args == {"text": "polar bear"}


def test_it_hints_at_a_close_guess_and_then_gives_its_clue():
    game = round_of("piano", "music")
    game.play("Ben", "clue", word="swamp")
    game.play("Cy", "guess", text="keyboard")
    hint = game.suggest("Ada")
    assert hint.args["marks"] == [
        {"symbol": "emphasis", "slots": ["black.guess.1"]},
        {"symbol": "ignore", "slots": ["blue.clue.1"]},
    ]
    game.play("Ada", "hint", **hint.args)
    assert game.suggest("Ada").name == "clue"


def test_it_agrees_on_a_keyword_only_if_it_knows_it():
    for theirs in ("piano", "zxqa"):
        game = cw.CrossTalk().start(SEATS, seed=1, position={"card": ["piano", *NONSENSE[:5]]})
        game.play("Ada", "choose", keyword=theirs)
        assert game.suggest("Ben").args == {"keyword": "piano"}


def test_it_gives_clues_for_a_classs_word_from_its_definition():
    keywords = cw.read_words("zxqa\ta boat that travels under the sea\nzxqb\ta red fruit")
    move = cw.CrossTalk(keywords=keywords).start(SEATS, position={"keyword": "zxqa"}, seed=1).suggest("Ben")
    assert move.args["word"] in {"boat", "boats", "sea"}
    assert "do not know" not in move.why


def test_it_admits_an_unknown_keyword():
    assert "do not know ZXQA" in round_of("zxqa").suggest("Ben").why


@pytest.mark.parametrize("keyword", ["bad hair day", "raining cats and dogs", "sunflower", "knitting"])
def test_a_whole_round_of_its_clues_is_allowed_fair_and_new(keyword):
    game = cw.CrossTalk().start(
        SEATS, seed=1, position={"keyword": keyword}, bots={"Ada": "smart", "Ben": "smart"}
    )
    while game.view().phase != "reveal":
        game.play(game.waiting[0], "pass_guess")
    view = game.view()
    public = [*view.clues["black"], *view.clues["blue"]]
    assert len(set(public)) == 8
    for word in [*public, *view.private_clues.values()]:
        assert word in allowed_words()
        assert referee.judge_crosstalk(word, keyword, Dictionary()).kind == "legal"
        assert word.removesuffix("s") not in keyword


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"keywords": NONSENSE},
        {"keywords": ["photosynthesis", "volcano"], "hints": False},
        {"keywords": ["gato", "perro"], "dictionary": ["casa", "leche", "hueso"]},
    ],
)
def test_bots_get_through_a_round_with_any_list(options):
    bots = dict.fromkeys(SEATS[:3], "smart")
    game = cw.CrossTalk(**options).start(SEATS, seed=1, bots=bots)
    while game.view().phase != "reveal":
        assert game.waiting == ["Dee"]
        game.play("Dee", "pass_guess")
    assert game.view().keyword


def test_it_remembers_a_classs_keyword_when_it_comes_round_again():
    game = cw.CrossTalk(keywords=["magma chamber"]).start(SEATS, seed=1)
    for _ in range(2):
        while game.view().phase != "reveal":
            move = game.suggest(game.waiting[0])
            game.play(game.waiting[0], move.name, **move.args)
        scorer = game.view().scorer
        assert bool(scorer) == bool(game.view().played)
        game.play("Ada", "next_round")


def test_the_gentle_bot_passes_until_three_clues_are_out():
    game = cw.CrossTalk(points=1).start(SEATS, seed=1, bots="gentle")
    said = [event.move for event in game.view().history if event.move in ("clue", "guess", "pass_guess")]
    assert said[:6] == ["clue", "pass_guess", "clue", "pass_guess", "clue", "guess"]


@pytest.mark.parametrize("count", [1, 99, 100, 101, 5000])
def test_words_come_one_by_one_in_the_order_of_the_whole_list(count):
    scores = np.random.default_rng(count).integers(0, 40, count).astype(np.float32) / 7  # Many are tied.
    assert list(one_by_one(scores)) == sorted(range(count), key=lambda place: -scores[place])
