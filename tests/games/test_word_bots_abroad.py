"""The word bots on a class's own list, in the languages that they know and in those that they do not."""

import pytest

import crosswidgets as cw
from crosswidgets.words.associations import ideas
from crosswidgets.words.entries import Entry
from crosswidgets.words.glossary import SPOKEN, allowed_words, heard, translations
from crosswidgets.words.vectors import knows
from tools.games.measure_guesser import bot_is_right, read_clues, translated

# A bot that stops is reported by a warning.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SEATS = ["Ada", "Ben", "Cy", "Dee"]
MEANINGS = ["dog", "beach", "apple", "doctor", "winter", "to eat"]
LISTS = {
    "es": ["el perro", "la playa", "la manzana", "el médico", "el invierno", "comer"],
    "fr": ["le chien", "la plage", "la pomme", "le médecin", "l'hiver", "manger"],
    "de": ["der Hund, -e", "der Strand", "der Apfel, ¨", "der Arzt", "der Winter", "essen"],
    "it": ["il cane", "la spiaggia", "la mela", "il medico", "l'inverno", "mangiare"],
    "ru": ["собака", "пляж", "яблоко", "врач", "зима", "есть"],
    "ja": ["いぬ", "うみべ", "りんご", "いしゃ", "ふゆ", "たべる"],
}
FOREIGN = SPOKEN[1:]


def words(language, meanings=MEANINGS):
    return [Entry(word, meaning) for word, meaning in zip(LISTS[language], meanings, strict=True)]


def said(game, *moves):
    return [next(iter(event.args.values())) for event in game.view().history if event.move in moves]


@pytest.mark.parametrize("language", FOREIGN)
def test_every_word_that_a_bot_may_say_has_a_meaning(language):
    assert len(allowed_words(language)) > 2000
    assert all(knows(meaning) for meanings in translations(language).values() for meaning in meanings)


@pytest.mark.parametrize(
    ("language", "unsaid"),
    [
        ("es", "concha paja negro asesinato borracho cerveza"),
        ("fr", "queue gland pis meurtre ivre bière"),
        ("de", "Schwanz Eichel dick Mord betrunken Bier"),
    ],
)
def test_bots_understand_words_that_they_may_not_say(language, unsaid):
    for word in unsaid.split():
        assert heard(word, language) and word not in allowed_words(language), word


@pytest.mark.parametrize(
    ("language", "clue", "meaning"),
    [
        ("es", "ÁRBOLES", "tree"),
        ("es", "arbol", "tree"),
        ("es", "comiendo", "eat"),
        ("es", "caballitos", "horse"),
        ("fr", "chevaux", "horse"),
        ("fr", "oeuf", "egg"),
        ("de", "STRASSE", "street"),
        ("de", "Loeffel", "spoon"),
        ("de", "Pferdekuchen", "horse"),
        ("de", "Batman", "batman"),
        ("en", "lizzard", "lizard"),
    ],
)
def test_a_clue_is_understood_as_people_type_it(language, clue, meaning):
    assert meaning in heard(clue, language).split()


@pytest.mark.parametrize("language", SPOKEN)
def test_nonsense_is_not_understood(language):
    assert [clue for clue in ["zxqv", "", "123", "🙂", "日本語", "x" * 5000] if heard(clue, language)] == []


@pytest.mark.parametrize(
    ("language", "entry", "meant", "not_meant"),
    [
        ("es", Entry("la red"), "net", "red"),
        ("fr", Entry("le pain"), "bread", "pain"),
        ("de", Entry("das Gift"), "poison", "gift"),
        ("es", Entry("el banco", "bench"), "bench", "bank"),
        ("es", Entry("el niño", "das Kind"), "child", "kind"),
        ("fr", Entry("le zxqa", "der Hund"), "dog", "hound"),
        ("es", Entry("el zxqa", "un animal con plumas"), "feather", "con"),
        ("en", Entry("net", "la red"), "net", "red"),
        ("en", Entry("to digest (v.)"), "digest", "v"),
    ],
)
def test_an_entry_means_what_it_does_in_its_own_language(language, entry, meant, not_meant):
    meaning = ideas(entry, language)[0].split()
    assert meant in meaning and not_meant not in meaning


@pytest.fixture(scope="module")
def in_english():
    rows = read_clues("deck", "development")[:100] + read_clues("topics", "development")
    return rows, sum(map(bot_is_right, rows))


@pytest.mark.parametrize("language", FOREIGN)
def test_the_guesser_finds_four_fifths_of_what_it_finds_in_english(language, in_english):
    rows, english = in_english
    found = sum(bot_is_right(row, language) for row in translated(rows, language))
    assert found >= 0.8 * english


@pytest.mark.parametrize(
    ("language", "clue"), [("es", "veterinario"), ("fr", "vétérinaire"), ("de", "Tierarzt")]
)
@pytest.mark.parametrize("meanings", [MEANINGS, [""] * 6])
def test_it_guesses_a_clue_in_the_lists_language(language, clue, meanings):
    position = {"columns": LISTS[language][:3], "rows": LISTS[language][3:], "pile": ["A1", "C3"]}
    game = cw.CrossClues(size="express", words=words(language, meanings)).start(SEATS, position=position)
    game.play("Ada", "clue", card="A1", word=clue, overrule=True)
    assert game.suggest("Ben").args == {"cell": "A1"}


@pytest.mark.parametrize("language", FOREIGN)
def test_bots_play_both_games_from_the_languages_allow_list(language):
    grid = cw.CrossClues(size="express", words=words(language)).start(3, seed=1, bots="smart")
    talk = cw.CrossTalk(keywords=words(language), points=2).start(4, seed=1, bots="smart")
    assert (grid.outcome.reason, talk.outcome.reason) == ("cards_out", "points")
    clues = [clue.word for clue in grid.view().clues] + said(talk, "clue")
    assert len(clues) > 9 and set(clues) <= set(allowed_words(language))


def test_it_never_gives_the_lists_translation_even_with_no_referee():
    keywords = [Entry("el médico", "hospital, doctor"), Entry("el perro", "dog")]
    rules = cw.CrossTalk(keywords=keywords, referee=False, language="es")
    game = rules.start(
        SEATS, seed=1, position={"keyword": "el médico"}, bots={"Ada": "smart", "Ben": "smart"}
    )
    while game.view().phase != "reveal":
        game.play(game.waiting[0], "pass_guess")
    clues = [*said(game, "clue"), *game.view("Ada").private_clues.values()]
    assert len(clues) >= 9 and "hospital" not in clues


@pytest.mark.parametrize(
    ("language", "private", "public", "forms"),
    [
        ("en", "bees", "honey", {"bee", "busy bee"}),
        ("en", "mice", "rodents", {"mouse", "rodent"}),
        ("en", "swam", "swimming", {"swim", "swimmer"}),
        ("es", "perros", "gatos", {"perro", "gato"}),
        ("de", "Häuser", "Bäume", {"Haus", "Baum"}),
    ],
)
def test_it_never_guesses_a_form_of_a_clue(language, private, public, forms):
    position = {"keyword": "zxqa", "scores": {"black": 1}, "last_scorer": "black"}
    game = cw.CrossTalk(language=language, hints=False).start(SEATS, seed=1, position=position)
    for seat in ("Ada", "Ben"):
        game.play(seat, "private_clue", word=private)
    game.play("Ben", "pick_first", team="blue")
    while game.view().phase != "reveal":
        seat = game.waiting[0]
        if game.view().phase == "clue":
            game.play(seat, "clue", word=public)
        else:
            game.play(seat, "guess", **game.suggest(seat).args)
    guesses = set(said(game, "guess"))
    assert len(guesses) == 10 and forms.isdisjoint(guesses)


@pytest.mark.parametrize("language", ["it", "ru", "ja"])
def test_in_another_language_they_say_so_and_the_game_ends(language):
    for rules in (
        cw.CrossClues(size="express", words=words(language)),
        cw.CrossTalk(keywords=words(language)),
    ):
        game = rules.start(SEATS, seed=1, bots="smart")
        assert game.outcome and not game.faults
        notices = [notice.text for notice in game._session.notices.values()]
        assert notices and all(
            f"I cannot play in {cw.wordplay.language_name(language)}" in it for it in notices
        )
