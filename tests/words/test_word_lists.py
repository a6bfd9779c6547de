"""Word lists as teachers really save, export and type them."""

import csv
import io
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crosswidgets.words.entries import Entry
from crosswidgets.words.export import to_csv
from crosswidgets.words.lists import LAYOUTS, as_entries, read_pasted, read_words

from .books import archive

DATA = Path(__file__).parents[1] / "data" / "wordlists"
EXPECTED = [Entry(**entry) for entry in json.loads((DATA / "expected.json").read_bytes())["entries"]]
SAMPLES = sorted(path for path in DATA.iterdir() if path.suffix != ".json")
PETS = [("cat", "a small pet"), ("ice cream", "cold, sweet food"), ("x-ray", "a picture of bones")]
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def lines(pattern, above=""):
    return above + "\n".join(pattern.format(n=n, w=w, d=d) for n, (w, d) in enumerate(PETS, 1))


def noted(words, *parts):
    return any(all(part in note for part in parts) for note in words.notes)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_samples_by_path_bytes_and_open_file(path):
    expected = [Entry(entry.word) for entry in EXPECTED] if path.name.startswith("words-") else EXPECTED
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for source in (path, str(path), memoryview(path.read_bytes()), binary, text):
            assert list(read_words(source)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *map(lines, ["{w} - {d}", "{w}: {d}", "{w} = {d}", "{w}—{d}", "{w}- {d}", "{w}    {d}", "{w}, {d}"]),
        *map(lines, ["{n}) {w} - {d}", "• {w}: {d}", "- **{w}**: {d}", "{n}.\t{w}\t{d}", "{n} - {w} - {d}"]),
        *map(lines, ["{w},{d}", "{w};{d}", "{w}|{d}", '{w}, "{d}"', "{d}\t{w}", "{n}\t{w}\tnoun\t{d}"]),
        *map(lines, ["{w} ({d})", "{n} {w} - {d}", "{w}\n{d}\n", "{w}\t\t{d}", "{w} : {d}"]),
        lines("{n}. {w} - {d}", "Animals and more\n"),
        lines("{w} - {d}", "Week 3: things\n\n"),
        lines("{w} - {d}", "Word - Meaning\n"),
        lines("{n}.\xa0{w}\xa0–\u202f{d}"),
        lines("{w},{d}", "```csv\nword,definition\n") + "\n```",
        lines("{w},{d}", "word,definition\n"),
        lines('"{d}",{w}', "DEFINITIONS,Key words\n"),
        lines("{w};{d}", "sep=;\nWort;Bedeutung\n"),
        lines("{d};{w}", "Définition;Mot\n"),
        lines("{d}\t{w}", "Значение\tСлово\n"),
        lines("{w}\t{d}", "Teacher:\tMs Lee\nClass:\t7B\n\nTerm\tMeaning\n"),
        lines("{w}\t{d}", "Front\tBack\n"),
        lines("{w}\t{d}", "Spanish\tEnglish\n"),
        lines("| {w} | {d} |", "| Word | Meaning |\n|---|---|\n"),
        lines("id{n}\tPets\t<i>{w}</i>[sound:a.mp3]\t{d}", "#html:true\n#guid column:1\n#deck column:2\n"),
        ";".join(f"{word},{definition}" for word, definition in PETS),
        lines("{w}\t{d}").replace("\n", "\r"),
    ],
)
def test_layouts(text):
    assert list(read_words(text)) == PETS


@pytest.mark.parametrize(
    "text",
    [
        "cat;ice cream;dog;owl;bee;ant",
        "cat\tice cream\tdog\towl\tbee\tant",
        "cat, ice cream, dog,\nowl, bee, ant",
        "cat,ice cream,dog,owl,bee,ant",
        "Pets: cat, ice cream, dog, owl, bee, ant",
        "Words\ncat\nice cream\ndog\nowl\nbee\nant",
        "Week 1\ncat\nice cream\ndog\n\nWeek 2\nowl\nbee\nant",
        "cat,\nice cream,\ndog,\nowl,\nbee,\nant",
        "1. cat, 2. ice cream, 3. dog, 4. owl, 5. bee, 6. ant",
    ],
)
def test_words_alone(text):
    assert list(read_words(text)) == [Entry(w) for w in ("cat", "ice cream", "dog", "owl", "bee", "ant")]


@pytest.mark.parametrize(
    "pairs",
    [
        [("term", "a part of the school year"), ("word", "a unit of language"), ("cat", "a pet")],
        [("hot", "cold"), ("front", "back"), ("question", "answer")],
        [("1914", "a war begins"), ("1969", "people reach the moon")],
        [("one", "1"), ("two", "2"), ("null", "None")],
        [("hello", '"Hi" and so on'), ("inch", 'written 1"'), ("less", "a <b or c> d")],
        [("leap year", "366 days"), ("swear words", "rude talk"), ("cat", "a pet"), ("dog", "it barks")],
    ],
)
def test_words_that_look_like_something_else(pairs):
    assert list(read_words("\n".join(map("\t".join, pairs)))) == pairs


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *[
            (encoding, words)
            for encoding in ("cp1252", "mac_roman", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
            for words in ("café tea", "piñata niño", "Bär Straße Tür", "élève garçon forêt", "that’s it")
        ],
        ("cp850", "Bär Straße Tür"),
        ("cp1250", "żółw książka łódź gęś"),
        ("cp1250", "kočka řeka město žába"),
        ("cp1254", "ağaç kuş ışık göz"),
        ("cp1251", "кошка собака дом школа книга вода"),
        ("cp1253", "γάτα σκύλος σπίτι σχολείο βιβλίο νερό"),
        ("cp1256", "قطة كلب بيت مدرسة كتاب ماء"),
        ("cp932", "ねこ いぬ 学校 先生 みず テレビ"),
        ("gb18030", "学校 老师 朋友 中国 电脑 时间"),
        ("big5", "學校 老師 朋友 中國 電腦 時間"),
        ("cp949", "고양이 학교 선생님 친구 사과 바다"),
    ],
)
def test_encodings(encoding, words):
    entries = [(word, "a thing to learn") for word in words.split()]
    assert list(read_words("\r\n".join(map(",".join, entries)).encode(encoding))) == entries


def test_every_row_that_is_dropped_merged_or_changed_is_named():
    words = read_words(
        'Pets\nword,definition\ncat,\n,an orphan\nCAT,a pet\ncat,A pet\nword,definition\ndog,"it\nbarks"\n'
        f'owl,"wise\nbee,small, busy\nant,\n{"x" * 101},long'
    )
    assert words[:2] == (("cat", "a pet"), ("dog", "it barks"))
    assert words[2:] == (("owl", '"wise'), ("bee", "small, busy"), ("ant", ""))
    causes = {1: "above", 4: "no word", 5: "merged", 6: "merged", 7: "header", 8: "joined", 10: "quotation"}
    for number, cause in (causes | {11: "too many", 12: "no definition", 13: "too long"}).items():
        assert noted(words, f"Row {number} ", cause)
    assert read_words(DATA / "clean.csv").notes == ()


@pytest.mark.parametrize(("encoding", "text"), [("koi8_r", "кошка\nдом"), ("cp1255", "חתול\nכלב")])
def test_a_file_too_short_to_be_sure_of_gets_a_word_to_check(encoding, text):
    words = read_words(text.encode(encoding))
    assert noted(words, "encoding", words[0].word, "UTF-8")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_down_a_long_list(encoding):
    text = "".join(f"word{number},{'a thing to learn ' * 5}\n" for number in range(3000)) + "piñata,for niños"
    assert read_words(text.encode(encoding))[-1] == ("piñata", "for niños")


@pytest.mark.parametrize("word", ["£5", "naïve", "m²", "½", "¡hola!", "20°", "crème", "déjà vu"])
def test_a_tiny_file_from_windows_is_read_rightly_or_shows_its_guess(word):
    entries = [(word, "a thing to learn"), ("cat", "a pet")]
    words = read_words("\r\n".join(map(",".join, entries)).encode("cp1252"))
    assert list(words) == entries or any("encoding" in doubt for doubt in words.doubts)


def test_entries_that_a_teacher_holds_apart_stay():
    entries = [("bank", "a river's side"), ("bank", "it keeps money"), ("C", ""), ("C++", ""), ("C#", "")]
    assert list(read_words([*entries, ("BANK", "it keeps money"), ("c++", "")])) == entries
    assert len(read_words("essen\nEssen\ndie Küche\nder Löffel\nschwimmen")) == 5


def test_a_downloaded_list_comes_back_whole():
    entries = (("Paris", ""), *PETS, ("Week 1", ""), ("Rome", ""), ("owl", "it hoots"))
    assert read_words(to_csv([("word", "definition"), *entries])).entries == entries


@pytest.mark.thorough
def test_a_whole_dictionary():
    assert len(read_words("\n".join(f"wort{number}" for number in range(120_000)))) == 120_000


def test_a_path_in_quotes(tmp_path):
    (path := tmp_path / "week 12").write_text("cat\ndog", encoding="utf-8")
    assert len(read_words(f'"{path}"')) == len(read_words(f" '{path}' ")) == 2


def test_a_spreadsheets_errors_are_no_words():
    words = read_words("cat,#N/A\n#NAME?,a suffix\n#¿NOMBRE?,x\ndog,it barks\n#hashtag,a label")
    assert list(words) == [("cat", ""), ("dog", "it barks"), ("#hashtag", "a label")]
    assert noted(words, "Row 2", "#NAME?")


def test_damaged_characters_are_noted():
    assert noted(read_words("café\npiñata\nnaïve\n".encode() + b"th\xe9"), "Row 4", "damaged")


@pytest.mark.parametrize(("word", "definition"), [("kissa", "Koira"), ("C", "b"), (3, 2), ("3", "2")])
def test_naming_columns(word, definition):
    words = read_words("Word,Koira,Kissa\na,b,c\nd,e,f", word=word, definition=definition)
    assert list(words) == [("c", "b"), ("f", "e")]
    assert words.columns == ("Word", "Koira", "Kissa")
    assert (words.word_column, words.definition_column) == ("Kissa", "Koira")
    assert noted(words, "“Word” was not used")


def test_naming_an_unfamiliar_header_or_no_definitions():
    assert list(read_words("Eläin,Ääni\nkissa,miau", word="Ääni")) == [("miau", "kissa")]
    assert list(read_words("cat,a pet\ndog,it barks", definition="")) == [("cat", ""), ("dog", "")]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_giving_back_the_guess_changes_nothing(path):
    words = read_words(path)
    again = read_words(path, sheet=words.sheet, word=words.word_column, definition=words.definition_column)
    assert again.entries == words.entries


REFUSALS = {
    "a PDF": lambda: b"%PDF-1.7\n1 0 obj",
    "a picture": lambda: b"\x89PNG\r\n\x1a\n",
    "old Office file": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "Word document": lambda: archive({"word/document.xml": ""}),
    "OpenDocument": lambda: archive({"content.xml": ""}),
    "Anki deck": lambda: archive({"collection.anki2": ""}),
    "JSON": lambda: DATA / "expected.json",
    "holds no text": lambda: bytes(range(256)),
    "damaged": lambda: (DATA / "workbook.xlsx").read_bytes()[:3000],
    "a link": lambda: "https://example.org/words",
    "Did you mean “clean.csv”": lambda: str(DATA / "claen.csv"),
    "no file called": lambda: "week 12.xlsx",
    "a folder": lambda: DATA,
    "No words": lambda: "word,definition\n",
    "None is not a word list": lambda: None,
    "Item 2": lambda: ["cat", object()],
    "list is larger than 20 MB": lambda: b"a" * (21 << 20),
    "larger than 20 MB": lambda: archive({"xl/workbook.xml": " " * (21 << 20)}),
    "100,000 rows": lambda: "a,b\n" * 100_001,
    "500,000 rows": lambda: "a\n" * 500_002,
    "characters on one line": lambda: "a " * 9_000_000,
    "no file called “C:": lambda: '"C:\\Users\\Ada\\week 12"',
    "the path of a file": lambda: b'"C:\\Users\\Ada\\week 12.xlsx"\r\n',
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals_name_the_cause(message):
    with pytest.raises(ValueError, match=message):
        read_words(REFUSALS[message]())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"word": "Q"}, "Choose from"),
        ({"word": 1, "definition": 1}, "same column"),
        ({"layout": "sideways"}, "Choose from rows, pairs"),
        ({"sheet": 1}, "Only a workbook"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(ValueError, match=message):
        read_words(DATA / "clean.csv", **options)


def test_pasted_text_is_never_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("private.txt").write_text("secret", encoding="utf-8")
    for words in (read_pasted("private.txt"), read_words(b"private.txt"), read_words(["private.txt"])):
        assert list(words) == [("private.txt", "")]


def test_python_values():
    for source in (PETS, dict(PETS), iter(PETS), [f"{word}: {meaning}" for word, meaning in PETS]):
        assert list(read_words(source)) == PETS
    assert as_entries({"b", "a"}) == (("a", ""), ("b", ""))
    assert as_entries([]) == ()
    tricky = (Entry("word", "definition"), Entry("1. a - b"), Entry("'=x", "<b>y</b>"), Entry("Week 1"))
    assert as_entries([list(entry) for entry in tricky]) == tricky


def test_display_is_escaped():
    words = read_words([("<script>", "<img>"), ("<script>", "")])
    assert "<script>" not in words._repr_html_() and "&lt;img&gt;" in words._repr_html_()
    assert repr(words) == "<WordList of 1 word, 1 defined: <script>; see .notes>"


def test_csv_for_excel():
    data = to_csv([("=1+1", "+a", "-b", "@c", "\t=d"), (-2, 1.5, None, "é")])
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith('\r\n-2,1.5,"","é"\r\n'.encode())
    assert next(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == ["'=1+1", "'+a", "'-b", "'@c", "'\t=d"]


awkward = st.text("ab1 é\u0301,;:|\t\n\"'=-+@#<>.\u200b", max_size=12) | st.text(max_size=6)


@seeded
@given(st.lists(st.tuples(awkward, awkward), max_size=6))
def test_entries_survive_a_save_and_an_export(pairs):
    entries = as_entries([*pairs, ("cat", "")])
    assert as_entries(json.loads(json.dumps(entries))) == entries
    assert read_words(to_csv([("word", "definition"), *entries])).entries == entries


@seeded
@given(
    st.lists(awkward, max_size=6).map("\n".join).map(str.encode) | st.binary(max_size=40),
    st.sampled_from([None, *LAYOUTS]),
)
def test_anything_gives_words_or_a_plain_refusal(data, layout):
    try:
        words = read_words(data, layout=layout)
    except ValueError as error:
        assert str(error).startswith(("No words", "This is"))
    else:
        assert words and all(entry.word == entry.word.strip() != "" for entry in words)
