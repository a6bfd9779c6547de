"""The dictionary, roots, sounds and the two judges."""

import subprocess
import sys
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crosswidgets.words.entries import fold
from crosswidgets.words.glossary import allowed_words
from crosswidgets.words.lemmas import two_letter_words
from crosswidgets.words.lexicon import Dictionary, english, word_set
from crosswidgets.words.referee import is_one_word, judge_crossclue, judge_crosstalk
from crosswidgets.words.roots import related
from crosswidgets.words.sounds import VOWELS, sound_alike
from tools.words.build_lexicon import modern_words
from tools.words.lexicon_sources import SOUND_CODES, supplement
from tools.words.measure_referee import read_cases, shares

ENGLISH = Dictionary()
SPANISH = Dictionary(["red", "nasa", "america", "sol", "gato", "año"])


@pytest.mark.parametrize(("language", "count"), [("en", 300), ("es", 200), ("fr", 200), ("de", 200)])
def test_the_labelled_cases_meet_the_three_thresholds(language, count):
    cases = read_cases(language)
    good, bad = shares(cases, "good"), shares(cases, "bad")
    assert len(set(cases)) == count
    assert good["illegal"] <= 0.01
    assert good["doubtful"] <= 0.10
    assert bad["illegal"] + bad["doubtful"] >= 0.90


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_the_other_languages_cases_share_no_word_with_a_supplement(language):
    names = "acronyms false-roots irregular-forms modern-words mostly-names names not-words same-roots"
    lists = {word for name in [*names.split(), "two-letter-words"] for word in supplement(name)}
    texts = (
        text for case in read_cases(language) for text in (case.clue, case.earlier, *case.words.split("|"))
    )
    assert {text.lower() for text in texts} & (lists | two_letter_words(language)) == set()


@pytest.mark.parametrize(
    ("language", "one", "other", "relation"),
    [
        ("es", "tuve", "tener", "inflection"),
        ("es", "perrito", "perro", "derivation"),
        ("es", "ventana", "vender", None),
        ("fr", "chevaux", "cheval", "inflection"),
        ("fr", "cerisier", "cerise", "derivation"),
        ("de", "HÄUSER", "Haus", "inflection"),
        ("de", "Schulhof", "Schule", "derivation"),
        ("de", "Schwester", "Weste", None),
        ("it", "gattino", "gatto", "derivation"),
        ("ru", "книги", "книга", "inflection"),
        ("tr", "IŞIKLAR", "ışık", "inflection"),
        ("el", "ΣΚΥΛΟΙ", "σκύλος", "inflection"),
        ("th", "แมว", "แมวน้ำ", None),
    ],
)
def test_roots_in_other_languages(language, one, other, relation):
    assert related(one, other, language) == related(other, one, language) == relation


@pytest.mark.parametrize(
    "word", ["color", "colour", " Cats ", "CAFÉ", "cafe", "ox", "wifi", "donut", "maths"]
)
def test_the_dictionary_has_real_words(word):
    assert word in ENGLISH


@pytest.mark.parametrize("word", ["NI", "WT", "cs", "ks", "hmm", "brr", "psst", "London", "mph", "", None])
def test_the_dictionary_lacks_names_abbreviations_and_noises(word):
    assert word not in ENGLISH


def test_the_bundled_lists_are_folded_and_do_not_contradict_each_other():
    assert all(word == fold(word) and word.isalpha() for word in english())
    assert english().isdisjoint(word_set("names") | word_set("acronyms"))


def test_the_bundled_lists_are_up_to_date_with_the_supplements():
    assert modern_words() <= english()
    assert {word for word in english() if len(word) <= 2} == set(supplement("two-letter-words"))
    assert english().isdisjoint(supplement("not-words"))
    assert set(supplement("mostly-names")) <= word_set("mostly-names") | word_set("names")
    assert {code for sound, code in SOUND_CODES.items() if sound[0] in "AEIOU"} == VOWELS


def test_an_own_dictionary_replaces_english_and_extra_words_add_to_either():
    assert "AÑO" in SPANISH
    assert "ano" not in SPANISH
    assert "cat" not in Dictionary([])
    assert "zorp" in Dictionary([], extra=iter(["Zorp"]))
    assert "cat" in Dictionary(extra=["zorp"])


@pytest.mark.parametrize("words", ["words.txt", 7, ["cat", 7]])
def test_a_dictionary_refuses_what_is_not_a_list_of_words(words):
    with pytest.raises(TypeError, match="A dictionary"):
        Dictionary(words)


def test_data_loads_on_first_use():
    script = """
from crosswidgets.words import lexicon, referee
loaded = lambda: lexicon.word_set.cache_info().currsize + lexicon.word_table.cache_info().currsize
dictionary = lexicon.Dictionary(extra=["zorp"])
print(loaded(), "cat" in dictionary, loaded())
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert run.stdout.split() == ["0", "True", "1"]


@pytest.mark.parametrize(
    "clue", ["toothbrush", " café ", "cafe\u0301", "кошка", "猫", "हिन्दी", "می\u200cروم"]
)
def test_one_word_in_any_alphabet(clue):
    assert is_one_word(clue)


@pytest.mark.parametrize(
    "clue", ["high-tech", "vice president", "kick the bucket", "!", "?", ">", "", " ", "r2d2", "don't", "™"]
)
def test_not_one_word(clue):
    assert not is_one_word(clue)
    assert judge_crosstalk(clue, "Mousetrap", ENGLISH).kind == "illegal"


@pytest.mark.parametrize(
    "clue",
    ["toothbrush", "foyer", "maverick", "wingman", "pursuit", "bird", "tame", "book", "futile", "king"],
)
def test_legal_crosstalk_clues_however_they_are_typed(clue):
    for typed in (clue, clue.upper(), clue.title()):
        assert judge_crosstalk(typed, "Wild Goose Chase", ENGLISH)[:2] == ("legal", "")


@pytest.mark.parametrize(
    ("clue", "keyword", "kind", "ground"),
    [
        ("grrr", "Tiger", "doubtful", "real-word"),
        ("mhmm", "Yes", "doubtful", "real-word"),
        ("hola", "Greeting", "doubtful", "real-word"),
        ("America", "Flag", "illegal", "name"),
        ("June", "Summer", "illegal", "name"),
        ("Homer", "Poet", "doubtful", "name"),
        ("NASA", "Rocket", "illegal", "acronym"),
        ("ET", "Alien", "illegal", "acronym"),
        ("CIA", "Spy", "illegal", "acronym"),
        ("trap", "Mousetrap", "illegal", "inside-keyword"),
        ("mousetrap", "Mousetrap", "illegal", "inside-keyword"),
        ("icecream", "Ice Cream", "illegal", "inside-keyword"),
        ("ball", "Flag Football", "illegal", "inside-keyword"),
        ("pen", "Deep End", "doubtful", "inside-keyword"),
        ("mousetrap", "Trap", "doubtful", "contains-keyword"),
        ("karat", "carrot", "illegal", "homophone"),
        ("read", "red", "illegal", "homophone"),
        ("gym", "Jim", "illegal", "homophone"),
        ("cafe", "Café", "illegal", "inside-keyword"),
        ("depend", "Deep End", "doubtful", "near-homophone"),
        ("knight", "Night Owl", "doubtful", "near-homophone"),
        ("four", "Food for Thought", "legal", ""),
        # A refusal outranks a doubt that is found first.
        ("Iceland", "Ice", "illegal", "name"),
    ],
)
def test_crosstalk_rulings(clue, keyword, kind, ground):
    for typed in (clue, clue.lower(), clue.upper()):
        verdict = judge_crosstalk(typed, keyword, ENGLISH)
        assert verdict[:2] == (kind, ground)
        assert kind == "legal" or clue.upper() in verdict.reason


def test_a_class_word_counts_but_may_not_give_the_keyword_away():
    ours = Dictionary(extra=["DNA", "Homer", "Paris", "zorp"])
    assert {judge_crosstalk(word, "Cell", ours).kind for word in ("dna", "homer", "paris", "zorp")} == {
        "legal"
    }
    assert judge_crosstalk("dna", "DNA Test", ours).ground == "inside-keyword"


@pytest.mark.parametrize(
    ("relation", "pairs"),
    [
        ("same", "Bear/bear x-ray/xray"),
        ("inflection", "bears/bear mice/mouse ran/run running/ran wolves/wolf hopping/hop better/good"),
        ("inflection", "colour/color colours/color theatre/theater grey/gray zorbs/zorb"),
        ("derivation", "teacher/teach teachers/taught bakery/baker unhappy/happy invisible/visible"),
        ("derivation", "raincoat/rain Spiderman/spider Italian/Italy ground/grind rose/rise"),
        ("derivation", "springy/spring baggy/bag bravery/brave prisoner/prison anthill/ant skyscraper/sky"),
        (None, "belly/bell battery/bat holy/hole ready/read silly/sill remember/member zipper/per"),
        (None, "carpet/car ear/bear university/universe hoping/hop seed/see news/new offer/off"),
        (None, "fireman/snowman office/ice father/fat candlestick/tick number/numb evening/even"),
    ],
)
def test_roots_in_either_order(relation, pairs):
    for a, b in (pair.split("/") for pair in pairs.split()):
        assert (a, b, related(a, b), related(b, a)) == (a, b, relation, relation)


@pytest.mark.parametrize(
    ("a", "b", "likeness"),
    [
        ("two", "too", "same"),
        ("ice cream", "I scream", "same"),
        ("depend", "Deep End", "near"),
        ("ship", "sheep", None),
        ("defend", "Deep End", None),
        ("zorp", "blick", None),
        ("", "", None),
    ],
)
def test_sounds_in_either_order(a, b, likeness):
    assert sound_alike(a, b) == sound_alike(b, a) == likeness


@pytest.mark.parametrize(
    ("clue", "kind", "ground"),
    [
        *[(clue, "illegal", "same-root") for clue in ("BEAR", "bears", "bear's", "bear!", "mice", "ran")],
        *[(clue, "illegal", "same-root") for clue in ("ice-cream", "icecreams", "cream", "creams")],
        *[(clue, "doubtful", "same-root") for clue in ("teacher", "creamy", "mousetrap", "polar-bear")],
        *[(clue, "illegal", "reused") for clue in ("wolf", "wolves", "xray", "PARIS", "runner")],
        ("sailor", "doubtful", "reused"),
        *[(clue, "legal", "") for clue in ("carpet", "ear", "university", "London", "NASA", "yo-yo", "zorp")],
    ],
)
def test_cross_clues_rulings(clue, kind, ground):
    code_words = ["bear", "mouse", "run", "teach", "car", "universe", "ice cream"]
    earlier = ["wolf", None, "X-ray", "Paris", "sail", "runner"]
    assert judge_crossclue(clue, code_words, earlier, ENGLISH)[:2] == (kind, ground)


def test_english_names_sounds_and_roots_do_not_apply_to_another_language():
    for clue, keyword in (("nasa", "pez"), ("america", "mapa"), ("red", "read")):
        assert judge_crosstalk(clue, keyword, SPANISH).kind == "legal"
    assert judge_crosstalk("sol", "girasol", SPANISH).ground == "inside-keyword"
    assert judge_crosstalk("cat", "perro", SPANISH)[:2] == ("doubtful", "real-word")
    assert judge_crossclue("dos", ["do"], [], SPANISH).kind == "legal"
    assert judge_crossclue("Año", ["año"], [], SPANISH).kind == "illegal"
    assert judge_crossclue("gato", [], ["GATO"], SPANISH).ground == "reused"


def test_accents_are_kept_however_they_are_encoded():
    assert judge_crossclue(unicodedata.normalize("NFD", "año"), ["año"], [], SPANISH).kind == "illegal"
    assert judge_crossclue("papa", ["papá"], [], SPANISH).kind == "legal"


@settings(
    max_examples=100, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(st.text(max_size=12), st.text(max_size=12))
def test_any_text_gets_a_verdict_and_is_never_a_clue_for_itself(clue, word):
    for verdict in (judge_crosstalk(clue, word, ENGLISH), judge_crossclue(clue, [word], [word], ENGLISH)):
        assert (verdict.kind == "legal") == (verdict.ground == "")
    assert judge_crosstalk(clue, clue, ENGLISH).kind == "illegal"
    assert judge_crossclue(clue, [clue], [], ENGLISH).kind == "illegal"


@pytest.mark.parametrize(
    ("language", "clue", "entry"),
    [
        ("es", "ARBOL", "el árbol"),
        ("de", "STRASSE", "die Straße, -n"),
        ("fr", "oeuf", "l'œuf"),
        ("tr", "IŞIK", "ışık"),
        ("el", "ΗΛΙΟΣ", "ο ήλιος"),
        ("ar", "كِتَاب", "كتاب"),
        ("ru", "елка", "ёлка"),
        ("la", "rex", "rēx, rēgis m."),
    ],
)
def test_an_entry_is_no_clue_for_itself_however_it_is_typed(language, clue, entry):
    dictionary = Dictionary(language=language)
    assert judge_crosstalk(clue, entry, dictionary).kind == "illegal"
    assert judge_crossclue(clue, [entry], [], dictionary).kind == "illegal"


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_the_referee_knows_every_word_that_a_bot_may_say(language):
    dictionary = Dictionary(language=language)
    verdicts = {
        word: judge_crosstalk(word, "zzzqq", dictionary) for word in allowed_words(language) if word.isalpha()
    }
    places = ("Afri", "Áfri", "Austral", "Egip", "Égyp", "Ägyp", "Europ", "Itali")
    assert [
        word for word, verdict in verdicts.items() if verdict.ground and not word.startswith(places)
    ] == []


@pytest.mark.parametrize("word", ["temps", "JAMAIS", "très", "boeuf", "coeur"])
def test_french_words_with_only_one_form_are_words(word):
    assert word in Dictionary(language="fr")
