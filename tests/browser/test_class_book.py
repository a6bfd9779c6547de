"""Two weeks of one class, by clicks alone, with a restart after the last move of each."""

import csv

import openpyxl
from playwright.sync_api import expect

from tests.classbook.test_homework import table

from .test_room_browser import PATIENT_ROOM, address, mobile  # noqa: F401

FORM = "import crosswidgets as cw\ncw.CrossClues(size='express')"
FIRST = (
    "dog - a pet\nriver - running water\nmusic - songs\ndoctor - a healer\nwinter - cold\nmoon - it orbits"
)
SECOND = "\n".join(f"{word} - new" for word in "tiger bread garden pencil window train cloud island".split())  # noqa: SIM905
LAST_WEEK = "import time; time.time = lambda now=time.time: now() - 7 * 86400"


def paste(form, words):
    form.button("Type or paste").first.click()
    form.root.get_by_label("Code words, one a line").fill(words)
    expect(form.root).to_contain_text(f"{len(words.splitlines())} words")


def play_a_round(giver, guesser, step, wrong):
    """A clue and its guess. Returns the card's two words, and those of the guess."""
    giver.type("Your clue", ["perhaps", "seldom"][step // 2], "Give clue")
    giver.at_step(step + 1)
    view = giver.boards[-1]["view"]
    card = view["pending"]["card"]
    cells = [column + row for column in "ABC" for row in "123" if column + row not in view["filled"]]
    cell = next(cell for cell in cells if not {*cell} & {*card}) if wrong else card
    guesser.at_step(step + 1)
    guesser.spot(f"cell:{cell}").click()
    guesser.at_step(step + 2)
    return view["columns"]["ABC".index(card[0])], view["rows"][int(card[1]) - 1]


def open_the_room(form, open_page):
    form.button("Start").click()
    form.button("Phones").click()
    phones = {name: open_page(address(form)) for name in ("Ada", "Ben")}
    for name, phone in phones.items():
        expect(phone.button("Cy")).to_be_visible()
        phone.screenshot("phone-pick")
        assert phone.faults() == []
        phone.button(name).click()
        expect(phone.root).to_contain_text(f"Hello, {name}")
    form.button("Seat everyone").click()
    form.button("Yes, show these 2 their secrets").click()
    return phones.values()


def restart(nb):
    nb.restart_kernel()
    nb.run_all()
    nb.run(PATIENT_ROOM)
    return nb.board()


def test_two_weeks_of_one_class(lab, mobile):  # noqa: F811
    nb = lab.open(FORM)
    nb.run(f"{PATIENT_ROOM}\n{LAST_WEEK}")
    form = nb.board()
    form.root.get_by_label("Class that plays").select_option(label="New class…")
    form.root.get_by_label("Name of the class").fill("7B")
    form.button("Make the class").click()
    form.root.get_by_label("Students’ names").fill("Ada\nBen\nCy")
    form.screenshot("form-new-class")
    form.button("Add the names").click()
    expect(form.root).to_contain_text("3 students")
    paste(form, FIRST)
    ada, ben = open_the_room(form, mobile)
    missed = play_a_round(ada, ben, 0, wrong=True)
    form.button("Finish").click()
    form.button("End every game").click()
    form.button("Yes, end every game").click()
    expect(form.root).to_contain_text("1 of 1 tables have finished")

    form = restart(nb)
    saved = form.root.get_by_role("region", name="Saved games")
    expect(saved).to_contain_text("finished after 3 moves")
    with nb.page.expect_download() as download:
        saved.get_by_role("button", name="Results").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert sorted((row["Name"], row["Moves"]) for row in rows) == [("Ada", "1"), ("Ben", "1")]
    form.root.get_by_label("Class that plays").select_option("7B")
    paste(form, SECOND)
    form.root.get_by_label("Words that the class has missed").select_option("mixed")
    expect(form.root).to_contain_text("2 words to revise")
    form.screenshot("form-second-week")
    assert form.faults() == []
    ada, ben = open_the_room(form, mobile)
    play_a_round(ben, ada, 0, wrong=False)
    play_a_round(ada, ben, 2, wrong=False)
    view = ada.boards[-1]["view"]
    assert {*missed} < {*view["columns"], *view["rows"]}

    form = restart(nb)
    expect(ada.root).to_contain_text("Reconnecting")
    saved.get_by_role("button", name="Resume").first.click()
    expect(form.root).to_contain_text("7B: 2 joined")
    expect(ada.root).not_to_contain_text("Reconnecting")
    form.button("Board").click()
    form.at_step(4)
    form.host("Back to set-up")
    form.button("Class report").click()
    expect(form.root).to_contain_text("3 students · 2 games")
    expect(form.locator(".cw-progress b")).to_have_text(["0%", "100%"])
    for word in missed:
        expect(form.locator(".cw-needs li", has_text=word).first).to_contain_text("1 of ")
    assert "Ben" not in form.root.inner_text()
    form.button("Show the students").click()
    form.button("Yes, show the students").click()
    students = form.root.get_by_role("list", name="Students").get_by_role("listitem")
    expect(students).to_contain_text(["Ben 2 of 4 missed▲ better", "Ada 0 of 2 missed", "Cy nothing yet"])
    form.root.get_by_text("Export, back up").click()
    form.screenshot("report")
    assert form.faults() == []
    with nb.page.expect_download() as download:
        form.button("Export to Excel").click()
    with download.value.path().open("rb") as file:
        assert openpyxl.load_workbook(file)["Record"].max_row == 1 + 6
    assert not any(name in nb.saved() for name in ('"Ada', '"Ben', " Ada", " Ben"))


YEAR = """import crosswidgets as cw
from tools.classbook.bench_report import record
book = cw.Classbook("9C", students=[f"Student {n}" for n in range(12)])
book._store.write(record(12, 40, 1))
book"""
MESA = "[row['missed'] for row in book.words if row['word'] == '=mesa']"


def drop(report, texts):
    files = """texts => {
        const dragged = new DataTransfer();
        for (const name in texts) dragged.items.add(new File([texts[name]], name));
        return dragged;
    }"""
    report.locator("h2").dispatch_event("drop", {"dataTransfer": report.page.evaluate_handle(files, texts)})


def test_a_book_in_a_cell_takes_answers_erases_a_student_and_plays_the_misses(lab, tmp_path):
    nb = lab.open(YEAR, "")
    report = nb.board()
    expect(report.root).to_contain_text("12 students · 40 games")
    files = [tmp_path / "student 3.csv", tmp_path / "answers.csv"]
    for file in files:
        file.write_text("Step,Question,Answer,Right\n1,Who guesses?,The giver,no")
    report.root.get_by_label("Add homework, answers or saved games").set_input_files(files)
    report.root.get_by_label("Whose is answers.csv").select_option("Student 4")
    expect(report.root.get_by_role("list", name="Questions")).to_contain_text("2 of 2 missed")
    drop(report, {f"{n}.csv": table(f"student {n}").decode() for n in (0, 1, 2, 5)} | {"me.txt": "Hello"})
    expect(report.root).to_contain_text("6 of 7 files recorded.")
    expect(report.locator(".cw-notice.cw-bad")).to_contain_text("me.txt Not recorded. It is not a saved game")
    assert nb.value(MESA) == [4]
    with nb.page.expect_download() as download:
        report.button("Homework from the misses").click()
    assert nb.value("book.words[0]['word']") in download.value.path().read_text(encoding="utf-8")
    report.button("Show the students").click()
    report.button("Yes, show the students").click()
    expect(report.root.get_by_role("list", name="Students")).to_contain_text("Student 4")
    report.screenshot("report-year")
    assert report.faults() == []
    with report.narrow():
        report.screenshot("report-narrow")
        assert report.faults() == []
    report.button("Add, rename or erase students").click()
    assert nb.value("cw.Lesson(cw.CrossClues(), 2, 'For Student 4').save('mine.json')") is None
    report.button("Erase Student 4").click()
    report.button("Yes, erase Student 4").click()
    expect(report.root.get_by_label("Name of Student 4")).to_have_count(0)
    expect(report.root).to_contain_text("still in your own lessons: mine.json")
    report.root.get_by_label("Game", exact=True).select_option("crosscheck")
    report.button("Play the misses").click()
    form = nb.board(1)
    expect(form.root).to_contain_text("20 words to revise")
    with nb.page.expect_download():
        form.button("Homework from these words").click()
    form.screenshot("form-homework")
    form.button("Start").click()
    form.at_step(0)
    assert nb.value("cw.last_game().rules.book[0].word == book.words[0]['word']")
    nb.run_cell(1, "practice = cw.Lesson.from_words([('=mesa', 'table')]); book.add(practice); practice")
    practice = nb.board(2)
    practice.root.get_by_label("Your name").fill("Student 3")
    practice.button("Start").click()
    practice.button("I don’t know").click()
    expect(practice.root).to_contain_text("It will come round again")
    practice.screenshot("practice")
    assert nb.value(MESA) == [5]
    assert "Student 3" not in nb.saved()
    nb.run("cw.Lesson(cw.CrossClues(), 2, 'For Student 5').save('hers.json')")
    report.locator("summary", has_text="Export, back up or erase").click()
    report.button("Erase this class").click()
    report.button("Yes, erase", exact=False).click()
    expect(report.locator("dialog")).to_contain_text("still in your own lessons: hers.json")
    report.screenshot("class-erased")
    report.enter(report.button("OK"))
    expect(report.root).to_have_text("This class has been erased.")
