"""The many ways in which teachers and flashcard sites lay a list out."""

import json
import re
from pathlib import Path

import pytest

from crosswidgets import read_words
from crosswidgets.words.lists import as_entries

DATA = Path(__file__).parents[1] / "data" / "class-lists"
CLASS_LISTS = json.loads((DATA / "expected.json").read_bytes())
ICE = [("glacier", "a slow river of ice"), ("tide", "the rise and fall of the sea")]
ICE += [("food web", "who eats whom, in one place"), ("orbit", "the path of a planet")]
SPANISH = [("la nube", "cloud"), ("la lluvia", "rain"), ("el pan", "bread"), ("comer", "to eat")]
JAPANESE = [("川", "river"), ("山", "mountain"), ("あめ", "rain"), ("学校", "school")]
WORDS = ["otter", "heron", "sea lion", "comet", "orbit", "planet"]


def laid_out(pattern, pairs, between="\n"):
    return between.join(pattern.format(n=n, w=w, d=d) for n, (w, d) in enumerate(pairs, 1))


def words_of(source, **choices):
    return [entry.word for entry in read_words(source, **choices)]


@pytest.mark.parametrize("name", CLASS_LISTS)
def test_class_lists(name):
    words = read_words(DATA / name)
    assert [entry.word for entry in words] == CLASS_LISTS[name]["words"]
    assert words.language == CLASS_LISTS[name].get("language", words.language)
    assert all(entry.definition for entry in words) == (name != "a-column-for-each-day.csv")


SEPARATORS = [
    " ~~ ",
    "~",
    " ~ ",
    "::",
    " :: ",
    " => ",
    "-->",
    " <-> ",
    " ⇒ ",
    " ➜ ",
    " / ",
    " // ",
    "/",
    " # ",
]
SEPARATORS += [
    "###",
    " @ ",
    " * ",
    " > ",
    " • ",
    " ... ",
    "……",
    " ____ ",
    "%%",
    "||",
    ";;",
    "＝",
    "  ",
    " 👉 ",
]
SEPARATORS += [" ! ", " ° ", " ;-) ", "，", "،"]
PATTERNS = [
    *(f"{{w}}{sign}{{d}}" for sign in SEPARATORS),
    *("{w} ({d})", "{n}. {w} ~~ {d}", "- [ ] {w}: {d}", "**{w}** {d}", "**{w}:** {d}", "* *{w}* – {d}"),
    *("| `{w}` | {d} |", "{w} | {d}", "{n}．{w}：{d}", "\uf0b7\t{w} – {d}", "o\t{w} – {d}", "\t{w}\t{d}"),
    *("{w}\n{d}", "{w}\n{d}\n", "{w}\n\n{d}\n", "{w}\n    {d}", "{w}\n\t{d}", "{n}. {w}\n{d}", "{w}\n- {d}"),
    *("{n}. {w}\n   - {d}\n", "• {w}\n    ◦ {d}", "Term: {w}\nDefinition: {d}\n", "Q: {w}\nA: {d}"),
    *("{w}\n{d}\n---", "**{w}**\n{d}\n", "{w}:\n{d}\n", "{w}\t{d}\n", "{{{{c1::{w}::a hint}}}}\t{d}"),
]


@pytest.mark.parametrize("pairs", [ICE, SPANISH, JAPANESE], ids=["English", "Spanish", "Japanese"])
@pytest.mark.parametrize("above", ["", "Unit 4 vocabulary\n\n"], ids=["bare", "titled"])
@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_word_and_its_meaning(pattern, above, pairs):
    assert list(read_words(above + laid_out(pattern, pairs))) == pairs


@pytest.mark.parametrize(
    ("pattern", "between"), [("{w}\t{d}", ";"), ("{w} - {d}", "; "), ("{w} = {d}", ", "), ("{w}::{d}", "###")]
)
def test_cards_on_one_line(pattern, between):
    assert list(read_words(laid_out(pattern, SPANISH, between))) == SPANISH


@pytest.mark.parametrize(
    "header",
    [
        *(
            "Español,English",
            "ES,EN",
            "Испанский,Английский",
            "スペイン語,英語",
            "西班牙语,英语",
            "스페인어,영어",
        ),
        *(
            "الإسبانية,الإنجليزية",
            "Ισπανικά,Αγγλικά",
            "hiszpański,angielski",
            "Spanish (Mexico),English (UK)",
        ),
        *(
            "Spanish word,English meaning",
            "Castellano,Traducción",
            "Spanish,What it is",
            "Learnable,Definition",
        ),
        *("Lo nuevo,Lo conocido", "SIDE ONE,SIDE TWO"),
    ],
)
def test_headers(header):
    words = read_words(f"{header}\n{laid_out('{w},{d}', SPANISH)}")
    assert (list(words), words.header, words.language) == (SPANISH, True, "es")


@pytest.mark.parametrize(
    "pairs",
    [
        [("español", "Spanish"), ("francés", "French"), ("el país", "country")],
        [("lunes", "Monday"), ("martes", "Tuesday"), ("hoy", "today")],
        [("France", "French"), ("Spain", "Spanish"), ("Wales", "Welsh")],
        [("Wort", "word"), ("Hund", "dog"), ("Haus", "house"), ("Baum", "tree")],
        [("polish", "to shine"), ("scrub", "to rub"), ("rinse", "to wash")],
        [("C#", "word"), ("C++", "language"), ("1/2", "half")],
        [("1", "one"), ("2", "two"), ("1/2", "half"), ("12", "twelve")],
        [("1/2", "half"), ("1/4", "quarter"), ("3/4", "three quarters")],
        [("a + b = c", "sum"), ("x > y", "more"), ("2 × 3 = 6", "product")],
        [("+", "plus"), ("-", "minus"), ("*", "times"), ("%", "percent"), ("#", "hash")],
        [("der Hund, -e", "dog"), ("das Haus, ¨-er", "house"), ("die Frau, -en", "woman")],
        [("sofa / couch", "a seat"), ("alto/a", "tall"), ("to go (went, gone)", "aller")],
        [("Danemark", "Denmark"), ("Pérou", "Peru"), ("Norvège", "Norway")],
        [("to look forward to", "esperar"), ("to put up with", "soportar"), ("to run out of", "agotar")],
        [("10:30", "half past ten"), ("12:00", "noon"), ("1,000", "a thousand")],
    ],
    ids=lambda pairs: pairs[0][0],
)
@pytest.mark.parametrize("pattern", ["{w}\t{d}", "{w};{d}", '"{w}","{d}"', "{w} - {d}"])
def test_words_that_look_like_headings_numbers_or_separators(pattern, pairs):
    assert list(read_words(laid_out(pattern, pairs))) == pairs


@pytest.mark.parametrize("pattern", ["{w} - {d}", "{w},{d}", "{w}\t{d}", "{n}. {w}: {d}", "  {w} = {d}"])
@pytest.mark.parametrize(
    "sections",
    [
        *("Weather\n{}\n\nFood\n{}", "Weather\n{}\nFood\n{}", "el tiempo\n{}\n\nla comida\n{}"),
        *("WEATHER\n\n{}\n\nFOOD AND DRINK\n\n{}", "Weather:\n{}\nFood:\n{}", "## Weather\n{}\n## Food\n{}"),
        *("**Weather**\n{}\n\n**Food**\n{}", "Weather\n=======\n{}\n\nFood\n====\n{}", "{}\n\nFood\n{}"),
        "Learn these for the test on Friday\n\nWeather\n{}\n\nFood\n{}",
        "Name: ________\n\n{}\n{}",
    ],
)
def test_headings_of_sections(sections, pattern):
    text = sections.format(laid_out(pattern, SPANISH[:2]), laid_out(pattern, SPANISH[2:]))
    assert list(read_words(text)) == SPANISH


@pytest.mark.parametrize(
    "text",
    [
        "Animals\notter\nheron\nsea lion\n\nSpace\ncomet\norbit\nplanet",
        "Animals\n- otter\n- heron\n- sea lion\nSpace\n- comet\n- orbit\n- planet",
        "Animals\n  otter\n  heron\n  sea lion\nSpace\n  comet\n  orbit\n  planet",
        "otter\nheron\nsea lion\n\ncomet\norbit\nplanet",
        "otter\n\nheron\n\nsea lion\n\ncomet\n\norbit\n\nplanet",
        "Week 1: otter, heron, sea lion\nWeek 2: comet, orbit, planet",
        "Animals:\notter, heron, sea lion\n\nSpace:\ncomet, orbit, planet",
        "otter • heron • sea lion • comet • orbit • planet",
        "otter / heron / sea lion / comet / orbit / planet",
        "lunes;martes\notter;comet\nheron;orbit\nsea lion;planet",
        "Week 1\tWeek 2\tWeek 3\notter\tsea lion\tplanet\nheron\tcomet\n\torbit",
        "Spellings for May\nList A,List B\notter,comet\nheron,orbit\nsea lion,planet",
        ",Monday,Tuesday\n1,otter,comet\n2,heron,orbit\n3,sea lion,planet",
        "Word,Word\notter,comet\nheron,orbit\nsea lion,planet",
        "1. otter\t2. heron\n3. sea lion\t4. comet\n5. orbit\t6. planet",
    ],
)
def test_words_without_meanings(text):
    assert list(read_words(text)) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "words",
    [
        ["well-known", "x-ray", "co-operate", "re-enter"],
        ["alto/a", "bajo/a", "rojo/a", "guapo/a"],
        ["volcano (n.)", "erupt (v.)", "molten (adj.)", "lava (noun)"],
        ["Comores", "Grenade", "Paraguay", "Norvège", "Malte", "Nigeria"],
        ["salt & pepper", "fish & chips", "bread & butter"],
        ["A. Lincoln", "B. Franklin", "G. Washington"],
        ["1/2", "1/4", "3/4", "2/3"],
        ["Paris", "river", "bridge", "tower", "street"],
        ["Monday", "Tuesday", "Wednesday", "Thursday"],
        ["English", "Maths", "Science", "Art"],
        ["o gato", "a casa", "o livro", "o pão"],
        ["der Hund, -e", "das Haus, ¨-er", "die Frau, -en", "der Tag, -e"],
        ["ไม้", "น้ำ", "ข้าว", "บ้าน"],
    ],
    ids=lambda words: words[0],
)
def test_plain_words_stay_whole(words):
    assert list(read_words("\n".join(words))) == [(word, "") for word in words]


@pytest.mark.parametrize(
    "text",
    [
        "glacier - a slow river\n    of ice\ntide - the sea's rise\norbit - a path",
        "glacier - a slow river of\nice\ntide - the sea's rise\norbit - a path",
        "glacier\ta slow\nriver of ice\ntide\tthe sea's rise\norbit\ta path",
        "glacier\ta slow river\n\tof ice\ntide\tthe sea's rise\norbit\ta path",
        "1. glacier: a slow river\nof ice\n2. tide: the sea's rise\n3. orbit: a path",
        'glacier,"a slow river\nof ice"\ntide,the sea\'s rise\norbit,a path',
    ],
)
def test_a_meanings_second_line(text):
    expected = [("glacier", "a slow river of ice"), ("tide", "the sea's rise"), ("orbit", "a path")]
    assert list(read_words(text)) == expected


def test_examples_are_no_words_and_a_word_may_lack_a_meaning():
    text = "tide - the sea's rise\nExample: The tide is in.\norbit - a path\ncomet\ndelta - a mouth"
    assert words_of(text) == ["tide", "orbit", "comet", "delta"]


@pytest.mark.parametrize(
    "text",
    [
        "Word,Meaning,Word,Meaning\nla nube,cloud,el pan,bread\nla lluvia,rain,comer,to eat",
        "la nube,cloud,,el pan,bread\nla lluvia,rain,,comer,to eat",
        "Weather,,,Food,\nSpanish,English,,Spanish,English\nla nube,cloud,,el pan,bread"
        "\nla lluvia,rain,,comer,to eat",
        "No.\tWord\tMeaning\tNo.\tWord\tMeaning\n1\tla nube\tcloud\t4\tcomer\tto eat"
        "\n2\tla lluvia\train\n3\tel pan\tbread",
        "Word,la nube,la lluvia,el pan,comer\nMeaning,cloud,rain,bread,to eat",
        "Spanish\n\tEnglish\n\t" + laid_out("{w}\n\t{d}", SPANISH, "\n\t"),
        "Word\nType\nMeaning\n" + laid_out("{w}\nnoun\n{d}", SPANISH),
        "Français,Anglais,,Mot,Sens\nla nube,cloud,,el pan,bread\nla lluvia,rain,,comer,to eat",
        "Terms in this set (4)\n" + laid_out("{w}\n{d}", SPANISH),
        laid_out("🐶 {w} - {d}", SPANISH) + "\n\nLet me know if you would like a quiz on them",
        "Clue,Answer\n" + laid_out("{d},{w}", SPANISH),
        "Word\tMeaning\n" + laid_out("{n}. {w}\t{d}", SPANISH),
        "Spanish | English\n:--- | ---:\n" + laid_out("{w} | {d}", SPANISH),
        "+----+----+\n" + laid_out("| {w} | {d} |\n+----+----+", SPANISH),
    ],
)
def test_tables_of_other_shapes(text):
    assert list(read_words(text)) == SPANISH


def test_words_end_at_their_grammar_or_their_script():
    assert words_of(laid_out("{w} (n.) {d}", ICE)) == [f"{word} (n.)" for word, _ in ICE]
    assert words_of(laid_out("{w} n. {d}", ICE)) == [word for word, _ in ICE]
    for pattern in ("{w} /ˈwɜːd/ {d}", "{w}. {d}", "{w}\n(noun)\n{d}\n"):
        assert words_of(laid_out(pattern, ICE)) == [word for word, _ in ICE]
    assert list(read_words("der,Hund,dog\ndie,Katze,cat\nder,Baum,tree"))[1] == ("Katze", "cat")
    assert list(read_words(laid_out("{w} {d}", JAPANESE))) == JAPANESE
    assert list(read_words(laid_out("{w}-{d}", SPANISH))) == SPANISH


def test_cloze_sentences_and_ruby():
    text = "#separator:tab\n#html:true\nThe {{c1::moon}} pulls the {{c2::tide::sea}}.\t\n"
    text += "<ruby>漢<rp>(</rp><rt>かん</rt><rp>)</rp>字<rt>じ</rt></ruby>\tkanji"
    expected = [("moon", "The ___ pulls the tide."), ("tide", "The moon pulls the ___."), ("漢字", "kanji")]
    assert list(read_words(text)) == expected


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("otter,heron,sea lion\ncomet,orbit,planet", {"layout": "words"}, WORDS),
        (
            "Birds,Beasts,Space\notter,sea lion,orbit\nheron,comet,planet",
            {"layout": "words", "header": True},
            WORDS,
        ),
        ("otter,a,sea lion,c\nheron,b,comet,d", {"layout": "blocks"}, WORDS[:4]),
        ("otter,heron,sea lion\nit swims,it wades,it barks", {"layout": "across"}, WORDS[:3]),
        ("otter\nheron\n\nsea lion\ncomet", {"layout": "rows"}, WORDS[:4]),
        ("otter, swims, dives\nheron, wades, flies", {"layout": "rows"}, WORDS[:2]),
        ("Birds: otter, heron, sea lion\nSpace: comet, orbit, planet", {"layout": "words"}, WORDS),
        ("actor/actriz\nrey/reina", {"layout": "lines"}, ["actor/actriz", "rey/reina"]),
        ("hot-cold\nup-down", {"layout": "rows"}, ["hot", "up"]),
        ("Roma,Rome\nuno,one\ndue,two\ntre,three", {"header": False}, ["Roma", "uno", "due", "tre"]),
        ("English,French\ncat,chat\ndog,chien", {"word": "French"}, ["chat", "chien"]),
        ("Monday,Tuesday\notter,comet\nheron,orbit", {"word": "Tuesday"}, ["comet", "orbit"]),
    ],
)
def test_a_doubt_is_said_and_can_be_settled(text, choices, expected):
    guessed, chosen = read_words(text), read_words(text, **choices)
    assert guessed.doubts and set(guessed.doubts) <= set(guessed.notes)
    assert choices.get("layout", guessed.layout) in guessed.layouts
    assert [entry.word for entry in chosen] == expected and not chosen.doubts


@pytest.mark.parametrize("name", ["spanish.csv", "biology.txt", "markdown-table.txt", "section-headings.txt"])
def test_a_plain_list_raises_no_doubt(name):
    assert read_words(DATA / name).doubts == ()


def test_the_language_is_given_or_named_or_worked_out():
    assert read_words("Latin,English\nvia,road\nvilla,house").language == "la"
    assert read_words("via,road\nvilla,house", language="Italian").language == "it"
    assert read_words(SPANISH).language == "es"
    assert read_words(read_words(SPANISH), language="pt").language == "pt"
    assert read_words(DATA / "spanish.csv", word="English").language == "en"
    with pytest.raises(ValueError, match="no language"):
        read_words(SPANISH, language="Elvish")


@pytest.mark.parametrize(
    "text",
    [
        "apple    banana   cherry\ngrape    lemon    mango\npeach    pear     plum",
        "Week 3\n\nice cream  banana    hot dog\ngrape      food web  mango\npeach      pear",
        "Monday   Tuesday   Friday\ncat      dog       owl\nsun      moon      star",
        "Word      Type   Meaning\nvolcano   noun   a hot mountain\nerupt     verb   to throw out lava",
        "1. apple     3. grape    5. peach\n2. banana    4. lemon    6. pear",
        "el perro   dog    la casa   house\nel gato    cat    el sol    sun",
        "cat\t\t\ta small pet\nhippopotamus\ta river animal\nvolcano\t\ta mountain that erupts",
    ],
)
def test_columns_that_are_lined_up_by_eye_read_like_a_table(text):
    lined_up, table = read_words(text), read_words(re.sub(" {2,}|\t+", "\t", text))
    assert (lined_up.entries, lined_up.notes) == (table.entries, table.notes)


@pytest.mark.parametrize(
    "text",
    [
        "strawberry banana   cherry\ngrape      lemon    mango\npeach      pear     plum",
        "apple     banana\ngrape     lemon\npeach     pear\nplum      cherry",
    ],
)
def test_a_grid_of_words_is_a_doubt_wherever_it_is_given(text):
    assert read_words(text).doubts
    assert [entry.word for entry in read_words(text, layout="words")] == text.split()
    with pytest.warns(UserWarning, match="could be"):
        as_entries(text)


@pytest.mark.parametrize(
    "line", ["{}    -   {}", "{}:      {}", "{}    {}", "{}   =>  {}", "1.   {} - {}", "{} | {}"]
)
def test_padding_is_no_column(line):
    entries = [("cat", "It purrs.  It is a pet."), ("volcano", "It erupts.  It is a mountain.")]
    words = read_words("\n".join(line.format(*entry) for entry in entries))
    assert list(words) == [(word, meaning.replace("  ", " ")) for word, meaning in entries]


@pytest.mark.parametrize(
    "text",
    [
        "cat dog owl\nsun sky moon\nred blue green",
        "apple river chair cloud\ntiger spoon grass piano\nlemon house",
        "APPLE RIVER CHAIR CLOUD STONE\r\nTIGER SPOON GRASS PIANO\r\nLEMON HOUSE BREAD WHALE TRAIN SHEEP",
        "perro gato casa mesa\nárbol libro agua sol",
        "the and is it\nwas to of he\nshe we my you\nare go no so",
        "кошка собака дом\nстол книга вода\nлес море гора",
    ],
)
def test_a_grid_with_single_spaces_is_a_doubt_and_can_be_read_as_words(text):
    words = read_words(text)
    assert words.doubts == ("Each line was read as one phrase. It could be several words.",)
    assert "words" in words.layouts
    chosen = read_words(text, layout="words")
    assert ([entry.word for entry in chosen], chosen.doubts) == (text.split(), ())


@pytest.mark.parametrize(
    "phrases",
    [
        "ice cream|hot dog|fire engine|post office",
        "el perro negro|la casa blanca|un gato gordo|los ojos azules",
        "break a leg|hit the sack|under the weather|piece of cake",
        "look forward to|put up with|run out of|get away with",
        "renewable energy source|fossil fuel|greenhouse gas emissions|carbon footprint|global warming",
        "red blood cell|white blood cell|blood sugar level",
        "avoir très faim|faire du vélo|aller au cinéma|prendre une douche",
        "ins Kino gehen|Rad fahren|sich die Zähne putzen|Hausaufgaben machen",
        "I like green apples|she likes red pears|we like black cats|they like big dogs",
        "Where does Maria live?|What colour were those?|How many brothers came?",
        "once in a blue moon|let the cat out of the bag|it rains cats and dogs|better late than never",
    ],
)
def test_a_list_of_phrases_raises_no_doubt(phrases):
    words = read_words(phrases.replace("|", "\n"))
    assert ([entry.word for entry in words], words.doubts) == (phrases.split("|"), ())


@pytest.mark.parametrize("sign", [",", ", ", ";", " | "])
def test_two_columns_of_unrelated_words_are_a_doubt_and_pairs_that_belong_together_are_not(sign):
    def read(rows, **choices):
        return read_words(rows.replace(" ", sign).replace("/", "\n"), **choices)

    grid = "apple river/chair cloud/tiger spoon/grass piano/lemon house/bread whale"
    assert read(grid).doubts == ("The second column was read as meanings. It could be more words.",)
    assert len(read(grid, layout="words")) == 12
    for pairs in (
        "abate lessen/candid frank/frugal thrifty/lucid clear/terse brief",
        "hot cold/day night/wet dry/rich poor",
        "cow calf/dog puppy/cat kitten/sheep lamb",
        "perro dog/pan bread/sol sun/mesa table",
    ):
        assert read(pairs).doubts == ()
