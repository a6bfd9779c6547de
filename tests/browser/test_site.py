"""A teacher builds a site, and it is played in a browser that can reach nothing else.

The site is slow to build and its kernel to start, so this is one test, which no second worker can share.
"""

import io
import os

import openpyxl
import pytest
from playwright.sync_api import expect

from crosswidgets.__main__ import main

from .lite import BASE, PLAIN, PYODIDE, SECURE, running_site, write_notebook
from .test_binder import HURRIED, LISTEN, moving

HOST = os.environ.get("CW_SITE_HOST", SECURE)
FIRST = "import crosswidgets as cw\ncw.Crosscurrent().start(5)"
WORDS = "niño;child\nárbol;tree\ncanción;song\nmañana;morning\nperro;dog\ncasa;house\nmar;sea\nluna;moon"
NIM = """from typing import Literal
import crosswidgets as cw

class Nim(cw.Rules):
    def setup(self, players):
        return {"players": players, "stones": 7, "turns": 0}

    def waiting(self, state):
        return [state["players"][state["turns"] % 2]]

    @cw.move(public=True)
    def take(self, state, seat, count: Literal[1, 2]):
        cw.require(count <= state["stones"], "There are not so many.")
        return state | {"stones": state["stones"] - count, "turns": state["turns"] + 1}

    def view(self, state, seat):
        return state

    def outcome(self, state):
        if not state["stones"]:
            return cw.Outcome("last", [state["players"][(state["turns"] - 1) % 2]])
"""
HOUSE_RULE = """class LongClues(cw.CrossClues):
    @cw.move
    def clue(self, state, seat, card, word):
        cw.require(len(word) >= {0}, "Clues need {0} letters or more.")
        return super().clue(state, seat, card, word)

game = LongClues(size="express").start(["Ada", "Ben"], seed=1)
game"""
GAMES = {
    "CrossClues('express')": 2,
    "CrossTalk(points=1)": 4,
    "Crosscheck(victory='points', points=30)": 2,
    "Crosscurrent()": 5,
}
IN_A_WORKER = """([start, name, code]) => new Promise((done) => {
    const script = `import { loadPyodide } from "${start}";
        const python = loadPyodide({});
        onmessage = async ({ data }) => postMessage((await python).runPython(data));`;
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const kernel = (window[name] ??= new Worker(address, { type: "module" }));
    kernel.onmessage = ({ data }) => done(data);
    kernel.postMessage(`from pathlib import Path; ${code}`);
})"""
STORED = """async () => {
    const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) });
    const db = await result(indexedDB.open("/home/" + encodeURIComponent(new URL(".", location).pathname)));
    const paths = await result(db.transaction("FILE_DATA").objectStore("FILE_DATA").getAllKeys());
    return paths.map((path) => path.split("/").pop());
}"""


def test_a_site_is_built_played_and_resumed(browser, tmp_path):
    folder, out = tmp_path / "class", tmp_path / "site"
    folder.mkdir()
    write_notebook(folder / "play.ipynb", FIRST, "", "# from nim import Nim")
    (folder / "words.csv").write_text(WORDS, encoding="cp1252")
    (folder / "nim.py").write_text(NIM)
    main([str(folder), "--site", str(out), "--pyodide", str(PYODIDE)])
    with running_site(out, browser) as site:
        nb = site.open("play.ipynb", HOST)
        nb.page.evaluate(LISTEN)
        nb.run_cell(0)
        expect(nb.board().root).to_contain_text("Player 1")
        large_files_wait_for_their_first_use_and_outlast_a_lost_connection(nb, site)
        nb.run_cell(0, "import crosswidgets as cw")
        nb.run("from crosswidgets.play import pacing; pacing.PACE = 0.02")
        for rules in GAMES:
            bots_play_a_game_on_the_board_to_its_end(nb, rules)
        a_paced_bot_moves_and_the_clock_runs_out(nb)
        a_rule_is_edited_in_the_middle_of_a_game(nb)
        a_lesson_marks_an_answer(nb)
        simulation_and_search_run_and_executors_and_rooms_say_what_they_need(nb)
        if HOST == SECURE:  # Only there does Python share JupyterLite's files.
            a_file_that_has_gone_does_not_hang_the_kernel(nb)
        a_class_plays_an_uploaded_list_and_resumes_after_a_reload(nb)
        assert nb.page.evaluate("complaints") == [] and nb.errors == []
        nb.page.context.close()
        start = next(out.glob("static/*/start.js")).relative_to(out).as_posix()
        over_plain_http_two_notebooks_read_the_lists_and_keep_their_own_files(site.visitor(), start)
        assert site.outside == []


def refused(nb, code, said):
    assert nb.page.evaluate("complaints") == []
    with pytest.raises(AssertionError, match=said):
        nb.run(code)
    nb.page.evaluate("complaints.pop()")


def show(nb, code):
    nb.run_cell(1, code)
    return nb.board()


def give_clue(board, word):
    board.root.get_by_label("Your clue").fill(word)
    board.button("Give clue").click()


def large_files_wait_for_their_first_use_and_outlast_a_lost_connection(nb, site):
    sent = " ".join(path.name for path in site.sent)
    assert "crosswidgets-" in sent
    assert not [it for it in ("numpy", "simplemma", "plzma", ".gz", ".npz", "chardet") if it in sent]
    for name, said in ("simplemma-", "Check the connection"), ("es.plzma", "Network is down"):
        site.down[:] = [name]
        refused(nb, "'niños' in cw.Dictionary(language='es')", said)
    site.down.clear()
    assert nb.value("'niños' in cw.Dictionary(language='es')")
    assert [path.name.split("-")[1] for path in site.sent if "plzma" in path.name] == ["es.plzma.bin"]
    assert nb.value("cw.read_words('words.csv')[0].word") == "niño"


def bots_play_a_game_on_the_board_to_its_end(nb, rules):
    board = show(nb, f"game = cw.{rules}.start({GAMES[rules]}, seed=1)\ngame")
    with moving(board, 2):
        nb.run("for seat in game.players: game.set_bot(seat)")
    nb.run("import asyncio\nwhile not (game.outcome or game.faults): await asyncio.sleep(0.1)")
    assert nb.value("game.faults") == {}
    board.at_step(nb.value("game.step"))


def a_paced_bot_moves_and_the_clock_runs_out(nb):
    board = show(nb, f"{HURRIED.replace('key, 4', 'key, 2')}\ngame")
    with moving(board, 3):  # Ada's click, Ben's clue, and time.
        board.button("Ready: start the clock").click()
    assert nb.value("game.outcome.reason") == "time_up"


def a_rule_is_edited_in_the_middle_of_a_game(nb):
    board = show(nb, HOUSE_RULE.format(4))
    board.lift("Ada")
    give_clue(board, "perhaps")
    board.at_step(1)
    board = show(nb, HOUSE_RULE.format(7))
    board.at_step(1)
    board.spot("cell:A1").click()
    board.at_step(2)
    board.lift("Ben")
    give_clue(board, "seldom")
    expect(board.root).to_contain_text("Clues need 7 letters or more.")
    board.button("Phones").click()
    expect(board.root).to_contain_text("a room needs a server")


def a_lesson_marks_an_answer(nb):
    steps = "next(n for n, step in enumerate(lesson._steps) if 'TRAP as his private clue' in str(step))"
    board = show(nb, f"lesson = cw.lesson('crosstalk')\nlesson.step = {steps}\nlesson")
    board.button("Not legal").click()
    expect(board.locator(".cw-lesson-reply")).to_contain_text("TRAP is inside the keyword MOUSETRAP")


def simulation_and_search_run_and_executors_and_rooms_say_what_they_need(nb):
    nb.run("from nim import Nim; import concurrent.futures as pools")
    assert nb.value("Nim().start(2, seed=1, bots={'Player 1': 'smart'}).view().stones") == 6
    assert "20 games" in nb.run("print(cw.simulate(Nim(), 2, games=20))")
    nb.run("entries = {'a': 'random', 'b': lambda view, prompts, rng: cw.Move('take', {'count': 1})}")
    assert "has no processes" in nb.run("print(cw.tournament(Nim(), entries, 2, 2))")
    nb.run("from crosswidgets.play.patience import within\ndef stuck():\n    while True: pass")
    for code, said in {
        "within(0.02, stuck)": "it thought for more than",
        "cw.Room(Nim().start(2))": "a room needs a server",
        "cw.simulate(Nim(), 2, executor=pools.ThreadPoolExecutor())": "browser has neither",
        "pools.ProcessPoolExecutor()": "browser has no processes",
    }.items():
        refused(nb, code, said)


def a_file_that_has_gone_does_not_hang_the_kernel(nb):
    nb.run("import os; game = cw.Crosscurrent().start(5); game.save('old/a.json'); game.save('old/a.json')")
    nb.page.evaluate("jupyterapp.serviceManager.contents.delete('old')")
    nb.run("game.save('old/a.json'); game.save('old/a.json'); os.remove('old/a.json')")
    assert nb.value("[os.path.exists('old/a.json'), os.listdir('old')]") == [False, []]
    refused(nb, "game.save('100%.json')", "cannot be written")


def a_class_plays_an_uploaded_list_and_resumes_after_a_reload(nb):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for line in WORDS.splitlines():
        workbook.active.append(line.split(";"))
    workbook.save(file)
    nb.run("book = cw.Classbook('Year 7', ['Ada', 'Ben'])")
    form = show(nb, "import crosswidgets as cw\ncw.CrossClues(size='express')")
    form.root.get_by_label("Class that plays").select_option(label="Year 7")
    upload = {"name": "week.xlsx", "mimeType": "application/octet-stream", "buffer": file.getvalue()}
    form.root.get_by_label("Upload a list").first.set_input_files(upload)
    expect(form.root).to_contain_text("8 words read")
    form.button("Start").click()
    form.at_step(0)
    form.lift(nb.value("cw.last_game().players[0]"))
    give_clue(form, "verde")
    form.at_step(1)
    form.spot("cell:A1").click()
    form.at_step(2)
    before = nb.value("[cw.last_game().view(), [row['word'] for row in book.words]]")
    assert before[1]

    assert nb.page.evaluate("complaints") == []
    nb.reload()
    nb.page.evaluate(LISTEN)
    nb.run_cell(1)
    form = nb.board()
    form.button("Resume", exact=False).first.click()
    form.at_step(2)
    assert (
        nb.value("[cw.last_game().view(), [row['word'] for row in cw.Classbook('Year 7').words]]") == before
    )


def over_plain_http_two_notebooks_read_the_lists_and_keep_their_own_files(page, start):
    page.goto(f"http://{PLAIN}{BASE}package.json")
    assert not page.evaluate("isSecureContext")

    def run(kernel, code):
        return page.evaluate(IN_A_WORKER, [f"http://{PLAIN}{BASE}{start}", kernel, code])

    assert run("one", "Path('a.json').write_text('kept'); Path('words.csv').read_text()") == WORDS
    assert run("two", "Path('b.json').touch(); Path('a.json').read_text()") == "kept"
    assert run("two", "import os; os.access('words.csv', os.W_OK)") is False
    run("one", "Path('a.json').rename('c.json').name")
    while "c.json" not in (stored := page.evaluate(STORED)):
        pass
    assert stored == ["b.json", "c.json"]
    page.context.close()
