"""The word games on lists as teachers write them, with no option set."""

import json
from pathlib import Path
from random import Random

import pytest

import crosswidgets as cw
from crosswidgets.games.crosscheck.book import book_of
from crosswidgets.screens.setup import SetupScreen
from crosswidgets.words.languages import LANGUAGES
from crosswidgets.words.lemmas import all_forms, has_dictionary
from crosswidgets.words.meanings import blank_out

LISTS = Path(__file__).parents[1] / "data/class-lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))
PLAYED = ["spanish.csv", "german.csv", "biology.txt"]
PLAYERS = ["Ada", "Ben", "Cy", "Dee"]


def cases(kind):
    every = ((name, EXPECTED[name].get(kind, {})) for name in PLAYED)
    return [(name, entry, text) for name, some in every for entry in some for text in some[entry]]


def scores(rules, keyword, guess):
    game = rules.start(PLAYERS, position={"keyword": keyword}, chance="manual")
    game.play("Ada", "private_clue", word="zqa", overrule=True)
    game.play("Ben", "private_clue", word="zqb", overrule=True)
    game.play(cw.CHANCE, "roll", value=1)
    game.play("Ada", "clue", word="zqc", overrule=True)
    game.play("Dee", "guess", text=guess)
    return game.view().scores["blue"] == 1


def objection(game, move, **args):
    try:
        game.play("Ada", move, **args)
    except cw.IllegalMove as refusal:
        return "doubtful" if refusal.doubtful else "illegal"
    return "legal"


def verdicts(words, entry, clue):
    """In CrossTalk, and in Cross Clues."""
    talk = cw.CrossTalk(keywords=words).start(PLAYERS, position={"keyword": entry})
    others = [each.word for each in cw.read_words(words) if each.word != entry]
    position = {"columns": [entry, *others[:2]], "rows": others[2:5], "pile": ["A1"]}
    grid = cw.CrossClues("express", words).start(PLAYERS, position=position)
    return objection(talk, "private_clue", word=clue), objection(grid, "clue", card="A1", word=clue)


@pytest.mark.parametrize(("name", "entry", "guess"), cases("right_guesses") + cases("wrong_guesses"))
def test_guesses(name, entry, guess):
    right = guess in EXPECTED[name]["right_guesses"][entry]
    assert scores(cw.CrossTalk(keywords=LISTS / name), entry, guess) == right


@pytest.mark.parametrize("kind", ["legal", "illegal"])
def test_clues(kind):
    for name, entry, clue in cases(f"{kind}_clues"):
        assert verdicts(LISTS / name, entry, clue) == (kind, kind), clue
    for name, entry, clue in cases("same_root"):
        assert verdicts(LISTS / name, entry, clue)[1] == "illegal", clue


def test_a_translation_is_refused_but_a_definition_in_the_same_language_is_not():
    assert verdicts(LISTS / "spanish.csv", "comer", "eat") == ("illegal", "illegal")
    assert verdicts(LISTS / "spanish.csv", "el perro", "dogs") == ("illegal", "illegal")
    english = [(meaning, word) for word, meaning in cw.read_words(LISTS / "spanish.csv")]
    assert verdicts(english, "dog", "perro") == ("illegal", "illegal")
    pairs = "big large, fast quick, sad unhappy, begin start, sofa couch, shut close"
    assert verdicts([pair.split() for pair in pairs.split(", ")], "big", "large") == ("legal", "legal")


def test_entries_that_are_held_apart_are_all_played_and_none_scores_for_another():
    words = cw.read_words(LISTS / "different-words.csv")
    rules, written = cw.CrossTalk(keywords=words), [entry.word for entry in words]
    assert [[guess for guess in written if scores(rules, word, guess)] for word in written] == [
        [w] for w in written
    ]
    assert {*rules.start(PLAYERS).view("Ada").card} == {*written}
    view = cw.CrossClues("express", [*words, ("Hund", "dog"), ("Haus", "house")]).start(2).view()
    assert (view.definitions["essen"], view.definitions["Essen"]) == ("to eat", "food")


@pytest.mark.parametrize(
    ("entry", "other", "language"),
    [("Essen", "essen", "de"), ("der See", "die See", "de"), ("every day", "everyday", "en")],
)
def test_in_crosscheck_another_entry_with_the_same_letters_is_wrong(entry, other, language):
    rules = cw.Crosscheck("points", book=[(entry, "One"), (other, "Two")], language=language)
    ((length, cards),) = book_of(rules.book, None, language).clues.items()
    game = rules.start(["Ada", "Ben"], chance="manual")
    game.play("Ada", "throw")
    game.play(cw.CHANCE, "roll", value=length)
    game.play(cw.CHANCE, "draw", clue=cards[0].definition, answer=entry)
    for right in entry, rules.smart_bot(1)(game.view("Ada"), game.prompts("Ada"), Random(0)).args["word"]:
        branch = game.fork()
        branch.play("Ada", "answer", word=right)
        assert branch.view().card.result == "right"
    game.play("Ada", "answer", word=other)
    assert (game.view().scores["Ada"], game.waiting) == (0, ("Ben",))
    assert f"another word of the list. The book says “{entry}”" in game.view().history[-1].text
    game.play(cw.HOST, "agree", synonym=True)
    assert game.view().word == cards[0].word


def test_a_word_that_is_listed_with_two_meanings_heads_one_row():
    words = [
        ("bank", "for money"),
        ("bank", "of a river"),
        *((word, "x") for word in ["cat", "dog", "sun", "sky", "tea"]),
    ]
    view = cw.CrossClues("express", words).start(2).view()
    assert view.definitions["bank"] == "for money; of a river"


def test_strict_spelling():
    assert scores(cw.CrossTalk(keywords=["el árbol"]), "el árbol", "arbol")
    assert not scores(cw.CrossTalk(keywords=["el árbol"], strict_spelling=True), "el árbol", "arbol")


def asked(word, meaning="A clue", **options):
    """A practice game in which the one clue of a list has been drawn."""
    rules = cw.Crosscheck("points", book=[(word, meaning)], board="\n".join(["." * 16] * 16), **options)
    game = rules.start(["Ada", "Ben"], position={"rolls": [3]})
    game.play("Ada", "throw")
    return game


@pytest.mark.parametrize(
    ("word", "language", "typed", "squares", "lengths"),
    [
        ("el árbol", "es", "el arbol", "Á R B O L", ""),
        ("alto/a", "es", "alta", "A L T A", ""),
        ("sofa / couch", "en", "couch", "S O F A", ""),
        ("cell membrane (n.)", "en", "Cell Membrane", "C E L L M E M B R A N E", " (4, 8)"),
        ("X-ray", "en", "x ray", "X R A Y", " (1-3)"),
        ("colour", "en", "color", "C O L O U R", ""),
        ("aujourd'hui", "fr", "aujourd’hui", "A U J O U R D H U I", ""),
        ("die Straße, -n", "de", "STRASSE", "S T R A ẞ E", ""),
        ("iyilik", "tr", "iyilik", "İ Y İ L İ K", ""),
        ("ο ήλιος", "el", "ηλιος", "Η Λ Ι Ο Σ", ""),
        ("विद्यालय", "hi", "विद्यालय", "वि द्या ल य", ""),
        ("ผีเสื้อ", "th", "ผีเสื้อ", "ผี เ สื้ อ", ""),
    ],
)
def test_crosscheck_writes_an_entry_letter_by_letter(word, language, typed, squares, lengths):
    game, squares = asked(word, language=language), squares.split()
    assert game.view().card[1:4] == (f"A clue{lengths}", len(squares), "")
    game.play("Ada", "answer", word=typed)
    game.play("Ada", "place", row=0, col=0, direction="down")
    assert [row.rstrip(".") for row in game.view().grid if row[0] != "."] == squares
    assert game.view().scores["Ada"] == 5 + len(squares)


def test_a_wrong_answer_goes_to_the_vote_without_its_article():
    game = asked("el perro", "dog")
    with pytest.raises(cw.IllegalMove, match="5 letters"):
        game.play("Ada", "answer", word="el gato")
    game.play("Ada", "answer", word="el chivo")
    assert game.view().card[3:] == ("PERRO", "CHIVO", "offered")


@pytest.mark.parametrize("name", PLAYED)
def test_crosscheck_uses_every_entry_before_it_repeats_one(name):
    words = cw.read_words(LISTS / name)
    game = cw.Crosscheck("time", book=words).start(1, seed=1)
    asked = []
    while len(asked) < len(words):
        game.play("Player 1", "throw")
        asked += [game.state.entry] * (game.view().phase == "answer")
        game.play("Player 1", "pass_clue" if game.view().phase == "answer" else "skip")
    assert sorted(asked) == sorted(entry.word for entry in words)


def test_an_answer_that_the_board_has_no_room_for_is_left_out():
    rules = cw.Crosscheck("points", book=LISTS / "biology.txt", board="." * 12)
    assert "room for 12 letters at most: photosynthesis (n.)." in rules.setup_notes()[0]


@pytest.mark.parametrize(
    ("language", "word", "meaning", "clue"),
    [
        ("en", "artery (n.)", "Arteries carry blood", "___ carry blood"),
        ("en", "to digest", "What digestion does to food", "What ___ does to food"),
        ("en", "mouse", "One of the mice", "One of the ___"),
        ("en", "X-ray", "X-rays show bones", "___s show bones"),
        ("en", "colour", "Red is a color", "Red is a ___"),
        ("en", "food web", "A web of food chains", "A ___ of ___ chains (4, 3)"),
        ("en", "raincoat", "A coat for rain", "A coat for rain"),
        ("en", "car", "It carries no carpet", "It carries no carpet"),
        ("es", "el árbol", "Los arboles del bosque", "Los ___ del bosque"),
        ("es", "comer", "Lo que haces cuando estás comiendo", "Lo que haces cuando estás ___"),
        ("de", "das Haus, ¨-er", "Eine Stadt hat viele Häuser", "Eine Stadt hat viele ___"),
        ("es", "la música", "music", "music"),
        ("de", "der Winter", "the winter", "A word that begins with W, and is the same in both languages"),
        ("ja", "図書館", "図書館で本を読む", "___で本を読む"),
    ],
)
def test_no_clue_shows_a_form_of_its_answer(language, word, meaning, clue):
    assert asked(word, meaning, language=language).view().card.clue.removesuffix(" (1-3)") == clue


@pytest.mark.parametrize("name", ["adults", "children"])
def test_nor_does_a_built_in_one(name):
    clues = [entry for entries in book_of(name).clues.values() for entry in entries]
    assert [entry for entry in clues if blank_out(entry).count("___") != entry.definition.count("___")] == []


@pytest.mark.parametrize(
    ("language", "board", "good", "bad"),
    [
        ("es", "SO.", "l", "b"),
        ("es", "C..", None, "m"),
        ("de", "FU.", "ß", "q"),
        ("fr", "ÉT.", "é", "a"),
        ("tr", "İY.", "i", "ı"),
        ("ru", "ДО.", "м", "ы"),
        ("el", "ΝΕΡ.", "ό", "ξ"),
    ],
)
def test_cross_words_are_in_the_lists_language(language, board, good, bad):
    game = cw.Crosscheck("points", board=board, language=language).start(["Ada"], position={"rolls": [2]})
    game.play("Ada", "throw")
    square = {"row": 0, "col": board.index(".")}
    assert objection(game, "letter", letter=bad, **square) == "illegal"
    if good:
        offered = [choice["letter"] for choice in game.prompts("Ada")[0].choices]
        game.play("Ada", "letter", letter=good, **square)
        assert game.view().grid[0][-1] in offered


def test_all_of_simplemmas_languages_can_be_chosen():
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    assert {code for code in LANGUAGES if has_dictionary(code)} == SUPPORTED_LANGUAGES


def test_a_full_dictionary_can_be_loaded(tmp_path):
    words = [word for word in all_forms("de") if word.isalpha()][::3][:356_000]
    (tmp_path / "german.txt").write_text("\n".join([*words, "Zorbel"]), encoding="utf-8")
    rules = cw.CrossTalk(keywords=LISTS / "german.csv", dictionary=tmp_path / "german.txt")
    game = rules.start(PLAYERS, position={"keyword": "die Sonne"})
    assert len(rules.dictionary) > 300_000
    assert [objection(game, "private_clue", word=word) for word in ("Zirbol", "zorbel")] == [
        "doubtful",
        "legal",
    ]


@pytest.mark.parametrize("words", [["el perro", "la casa"], ["kitap", "köpek", "ışık"], ["แมว", "บ้าน"]])
def test_the_random_bot_finds_a_clue_in_any_language(words):
    game = cw.CrossTalk(keywords=words, points=1).start(4, seed=1, bots="random")
    assert game.outcome.reason == "points"


def test_the_form_shows_how_entries_are_played_and_lets_the_language_be_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    form = SetupScreen(cw.Crosscheck())

    def field(name):
        return next(one for one in form.state()["fields"] if one["name"] == name)

    form.handle(
        {"type": "words", "name": "book", "text": "el árbol - tree\nel fin de semana - weekend\nir - to go"}
    )
    assert field("book")["list"]["played"] == [
        "ÁRBOL",
        "FINDESEMANA (3, 2, 6)",
        "left out: an answer has at least 3 letters",
    ]
    assert field("language")["choices"][0] == {"value": None, "label": "Spanish, as the list is"}
    form.handle({"type": "option", "name": "language", "value": "pt"})
    assert field("book")["list"]["played"][0] == "ELÁRBOL (2, 5)"
    form.rules.start(1).save("game.json")
    assert cw.load("game.json").rules.language == "pt"
    form.handle({"type": "option", "name": "book", "value": "adults"})
    assert form.rules.language == "en"


def test_the_form_takes_the_small_grid_for_a_short_list_unless_she_has_chosen_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    form, words = SetupScreen(cw.CrossClues()), ["cat", "dog", "sun", "sky", "tea", "cup", "pen", "hat"]

    def size(count):
        form.handle({"type": "words", "name": "words", "text": "\n".join(words[:count])})
        return form.choices.error or form.rules.size

    assert [size(6), size(8), size(7)] == ["express", "classic", "express"]
    form.handle({"type": "option", "name": "size", "value": "classic"})
    assert "needs 8 words" in size(6)
