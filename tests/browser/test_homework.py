"""A practice page, opened from its file on a phone with no network, and its way into the class book."""

import contextlib
import subprocess

import pytest
from playwright.sync_api import expect

import crosswidgets as cw
from crosswidgets.words.keys import key_of, signs_of
from crosswidgets.words.letters import letters, unaccented, upper
from crosswidgets.words.matching import Matcher, spellings
from tests.lessons.test_practice import SPANISH

from .lab import PATIENCE, ROOT, Board


@pytest.fixture
def opened(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    errors = []
    with contextlib.ExitStack() as stack:

        def opened(practice, script="", **settings):
            practice.to_html("homework.html")
            phone = {"viewport": {"width": 360, "height": 640}, "offline": True, "reduced_motion": "reduce"}
            context = stack.enter_context(browser.new_context(**phone | settings))
            context.set_default_timeout(PATIENCE)
            context.add_init_script(script)
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.goto((tmp_path / "homework.html").as_uri())
            return Board(page.locator(".cw-board"))

        yield opened
    assert not errors


def begin(board, name):
    board.root.get_by_label("Your name").fill(name)
    board.page.keyboard.press("Enter")


def answer(board, text, right):
    field = board.root.get_by_label("Your answer")
    field.fill(text)
    field.press("Enter")
    expect(board.locator(".cw-hw-reply")).to_have_attribute("data-right", str(right).lower())
    board.screenshot(f"homework-{'right' if right else 'missed'}")
    board.enter(field)
    expect(board.locator(".cw-hw-reply")).to_have_count(0)


def find(board, column, row, right):
    board.enter(board.button(f"{column} and {row}"))
    expect(board.locator(".cw-hw-reply")).to_have_attribute("data-right", str(right).lower())
    board.screenshot("homework-cell")
    board.enter(board.button("Next"))


def hand_in(board):
    with board.page.expect_download() as download:
        board.enter(board.button("Save my answers to hand in"))
    download.value.save_as(download.value.suggested_filename)
    return download.value.suggested_filename


def test_a_list_is_practised_from_its_file_and_the_misses_reach_the_class_book(opened):
    practice = cw.Lesson.from_words(SPANISH, "Semana 3")
    words, (cell, *cells) = [card.entry.word for card in practice.cards[:9]], practice.cards[9:]
    board = opened(practice)
    expect(board.root).to_contain_text("This is practice, not an exam.")
    board.screenshot("homework-start")
    begin(board, "ada")
    field, length = board.root.get_by_label("Your answer"), len(words[0].split()[1])
    field.fill("el " + "x" * (length + 1))
    field.press("Enter")
    expect(board.root).to_contain_text(f"The answer has {length} letters")
    field.fill("el " + "x" * length)
    board.screenshot("homework-clue")
    assert board.faults() == []
    board.button("Check").dblclick()
    expect(board.locator(".cw-hw-reply")).to_contain_text(words[0])

    # Her brother has a turn, and she comes back to her own place.
    board.page.reload()
    begin(board, "Ben")
    answer(board, words[0], True)
    board.button("Stop here").click()
    bens = hand_in(board)
    board.page.reload()
    board.button("Carry on as ada", exact=False).click()
    for number, word in enumerate([*words[1:4], words[0], *words[4:]]):
        answer(board, word.upper() if number % 2 else unaccented(word).split()[1], True)
    other = next(entry.word for entry in cell.rows if entry != cell.row)
    assert board.faults() == []
    find(board, cell.column.word, other, False)
    for one in *cells, cell:
        find(board, one.column.word, one.row.word, True)
    expect(board.root).to_contain_text(f"All done!{len(practice.cards) - 2} of {len(practice.cards)} right")
    adas = hand_in(board)
    board.screenshot("homework-done")
    assert board.faults() == []

    book = cw.Classbook("7B", ["Ada", "Ben"])
    book.add([adas, bens, adas])
    missed = {row["word"]: row["missed_by"] for row in book.words if row["missed"]}
    assert missed == {words[0]: ["Ada"], cell.row.word: ["Ada"]}
    assert {row["name"]: row["met"] for row in book.students} == {"Ada": 11 + 2 * len(cells), "Ben": 1}


def test_a_viewer_that_keeps_nothing_and_saves_nothing_still_hands_in(opened, tmp_path):
    markup = "</script><b>=1+1"
    practice = cw.Lesson.from_words([("sofa", markup), ("couch", markup), ("photosynthesis", "")], markup)
    no_storage = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
    board = opened(practice, no_storage, color_scheme="dark")
    begin(board, markup)
    expect(board.root).to_contain_text("cannot keep your place")
    for (word, _), clue in practice.cards:
        if clue:
            expect(board.locator(".cw-hw-clue p")).to_have_text(markup)
            board.root.get_by_label("Your answer").fill("couch" if word == "sofa" else "sofa")
            board.page.keyboard.press("Enter")
            expect(board.root).to_contain_text("means that too")
        else:
            board.screenshot("homework-look")
            assert board.faults() == []
            board.button("Cover it").click()
            expect(board.root).not_to_contain_text(word, ignore_case=True)
        answer(board, word, True)
    (tmp_path / "pasted.txt").write_text(board.locator("textarea").input_value(), encoding="utf-8")
    book = cw.Classbook("7B")
    book.add("pasted.txt")
    assert [(row["name"], row["met"], row["missed"]) for row in book.students] == [(markup, 3, 0)]

    page = opened(practice, java_script_enabled=False).page
    expect(page.locator("summary")).to_have_text([markup, markup])


ENGLISH = "corn; colour; X-ray (n.); to run; a run; C; C#; 1/2; 12; 1,000; icecream; ice cream; don't; ?!"
LISTS = {
    "en": f"{ENGLISH}; The Lion King",
    "es": "el papá; la papa; el árbol; alto/a; el capital; la capital; ¿qué tal?; año; el/la estudiante",
    "de": "die Straße, -n; essen; das Essen; Maße; Masse; der Löffel; sich freuen",
    "fr": "l'été; le cœur; s'asseoir; de l'eau; un élève très âgé",
    "tr": "ılık; ilik; İzmir",
    "el": "ο ήλιος; οδός",
    "th": "ไม้; ไม่",
}
ARTICLES = {
    "en": ["a ", "To "],
    "es": ["La ", "un "],
    "de": ["Das ", "die ", "zu "],
    "fr": ["L’", "se "],
    "el": ["Ο "],
}


def ways_to_type(word, language):
    starts = ["", *ARTICLES.get(language, ())]
    for text in spellings(word, language):
        plain = unaccented(text.lower())
        slips = (
            text[:-1],
            text.replace(" ", ""),
            f"{text}. ",
            text.replace("'", "’"),
            text.replace("é", "e", 1),
        )
        for typed in (
            text,
            plain,
            f"{plain}!",
            plain.capitalize(),
            text.title(),
            upper(text, language),
            *slips,
        ):
            yield from (start + typed for start in starts)
        yield from (start.strip().lower() + text for start in starts)


def test_a_page_marks_as_the_games_do(browser):
    bundling = [ROOT / "js/node_modules/.bin/esbuild", "--bundle", "--global-name=marking"]
    script = subprocess.check_output([*bundling, ROOT / "js/lesson/marking.ts"], encoding="utf-8")
    mark = "([texts, key, signs]) => texts.filter(text => marking.isRight(text, key, signs))"
    differ = []
    with browser.new_page() as page:
        page.add_script_tag(content=script)
        for language, strict in *((language, False) for language in LISTS), ("es", True), ("el", True):
            words = LISTS[language].split("; ")
            matcher = Matcher(words, language, strict)
            for word in words:
                near = {word, *(other for text in spellings(word, language) for other in matcher.alike(text))}
                texts = sorted({text for other in near for text in ways_to_type(other, language)})
                right, key = {text for text in texts if matcher.matches(text, word)}, key_of(matcher, [word])
                assert word in right
                marked = page.evaluate(mark, [texts, key, signs_of([key], language)])
                differ += [(word, text, text in right) for text in right ^ {*marked}]
        for word in "विद्यालय", "ไม้", "cafe\N{COMBINING ACUTE ACCENT}":
            assert page.evaluate("word => marking.lettersOf(word)", word) == list(letters(word))
    assert differ == []
