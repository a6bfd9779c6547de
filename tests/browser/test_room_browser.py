"""Phones play through a token-protected JupyterLab under a base URL, and a teacher runs a class by clicks."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

import crosswidgets as cw
from crosswidgets.protocol import asked

from ..examples import Treasure
from ..phones import Phone, act, eventually, tidy  # noqa: F401
from .lab import PANEL, PATIENCE, Board

SEED = 987654321987
CURRENT = f"""import crosswidgets as cw
game = cw.Crosscurrent(tracks=(2, 2)).start(5, seed={SEED}, autosave="class.json")
room = cw.Room(game, check_seats=False)
room"""
TALK = """import crosswidgets as cw
game = cw.CrossTalk(points=1, keywords="keywords.txt").start(4, seed=1, autosave="class.json")
cw.Room(game, check_seats=False)"""
FORM = """import crosswidgets as cw
cw.CrossClues(size="express", words=["dog", "river", "music", "doctor", "winter", "moon"])"""
# The room asks for a network address, and is given loopback.
NO_REAL_NETWORK = """
from crosswidgets.rooms import network, server
network.lan_addresses, bind, asked = lambda: ["192.168.1.20"], server.bind, []
server.bind = lambda address, port: asked.append(address) or bind("127.0.0.1", port)
"""
# However busy the machine, no phone is dropped for being quiet, and no page gives up on its socket.
PATIENT_ROOM = "from crosswidgets.rooms import limits; limits.GREETING = limits.SILENCE = 600"
PATIENT_PAGE = """{
    const later = setTimeout;
    window.setTimeout = (job, ms, ...rest) => later(job, ms >= 10_000 ? 600_000 : ms, ...rest);
}"""
LESSON = """import crosswidgets as cw
lesson = cw.Lesson(cw.CrossClues(), 2)
lesson.ask("Who guesses?", ["The giver", "Everyone else"], "Everyone else")
cw.Room(lesson)"""


class Mobile(Board):
    """A phone-sized page with no cookie or token of Jupyter's. All that it is sent is recorded."""

    def __init__(self, lab, url, size=(360, 740)):
        viewport = {"width": size[0], "height": size[1]}
        self.context = lab.browser.new_context(viewport=viewport, has_touch=True, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(PATIENT_PAGE)
        page, self.frames, self.errors = self.context.new_page(), [], []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(text)))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        page.goto(url)
        super().__init__(page.locator(".cw-board"))

    def join(self, name, seat=None, checked_on=None):
        self.root.get_by_label("Your name").fill(name)
        self.button("Join").click()
        if seat:
            self.locator(f'[data-seat="{seat}"]').first.click()
            if checked_on:
                expect(self.root).to_contain_text("once the teacher has checked")
                checked_on.button("Yes, show", exact=False).click()
            self.seen_by(seat)
        return self

    def at_step(self, step):
        expect(self.locator("[data-viewer]")).to_have_attribute("data-step", str(step))
        # The record may lag behind the page, and Playwright fills it only while it is being called.
        eventually(lambda: self.page.title() and [board["step"] for board in self.boards[-1:]] == [step])

    def seen_by(self, seat):
        expect(self.locator("[data-viewer]")).to_have_attribute("data-viewer", seat)

    def type(self, label, word, submit):
        self.root.get_by_label(label).fill(word)
        self.button(submit).click()

    @property
    def boards(self):
        states = (json.loads(frame).get("state", {}) for frame in self.frames)
        return [state["board"] for state in states if state.get("board")]

    @property
    def boards_in_play(self):
        return [board for board in self.boards if not board["outcome"]]


@pytest.fixture
def mobile(lab):
    opened = []

    def open_page(url, **options):
        opened.append(Mobile(lab, url, **options))
        return opened[-1]

    yield open_page
    for phone in opened:
        phone.context.close()
    while Phone.opened:
        Phone.opened.pop().socket.shutdown()
    assert [error for phone in opened for error in phone.errors] == []


def address(panel):
    return panel.locator(".cw-join > a").get_attribute("href")


def restart(nb, phones, step):
    """Restart the kernel and run the cell again. The phones come back by themselves."""
    before = address(nb.board())
    nb.restart_kernel()
    for phone in phones:
        expect(phone.root).to_contain_text("Reconnecting")
    nb.run_all()
    for phone in phones:
        expect(phone.root).not_to_contain_text("Reconnecting")
        phone.at_step(step)
    expect(nb.board().locator(".cw-join > a")).to_have_attribute("href", before)


def assert_shut_out_of_jupyter(lab, phone):
    script = "async url => (await fetch(url)).status"
    for route in "api/contents", "api/kernels", "api/sessions", "api/me":
        assert phone.page.evaluate(script, lab.url + route) == 403
    assert lab.token not in "".join([*phone.frames, phone.page.url, phone.page.content()])
    assert not [cookie for cookie in phone.context.cookies() if cookie["name"] != "_xsrf"]


def test_five_phones_play_crosscurrent_through_a_reload_and_a_restart(lab, mobile):
    nb = lab.open(CURRENT)
    url = address(nb.board())
    assert url.startswith(f"{lab.url}crosswidgets/") and nb.value("room.url") == url
    names = ["Ada", "Ben", "Cy", "Dee", "<img src=x onerror=a()>"]
    phones = {f"Player {n}": mobile(url).join(name, f"Player {n}") for n, name in enumerate(names, 1)}
    first, step = phones["Player 1"], 0
    expect(first.spot("seat:Player 5")).to_contain_text(names[4])
    expect(first.locator("img")).to_have_count(0)
    first.at_step(0)
    while not (board := first.boards[-1])["outcome"]:
        table, phone = board["view"]["table"], phones[board["waiting"][0]]
        phone.at_step(step)
        (prompt,) = phone.boards[-1]["prompts"]
        if table["phase"] == "nominate":
            phone.spot(f"seat:{prompt['choices'][0]['partner']}").click()
        elif table["phase"] == "vote":
            phone.button("Approve").click()
        else:
            assert table["phase"] in ("discard", "pass_plan")
            if step == 6:
                phone.screenshot("phone-crosscurrent")
                assert phone.faults() == []
            phone.spot("plan:1").click()
        step += 1
        first.at_step(step)
        if step == 2:
            phone.page.reload()
            phone.seen_by(prompt["seat"])
            expect(phone.spot("role")).to_be_visible()
            phone.button("Hide my role").click()
            expect(phone.locator('[data-spot="role"], [data-role]')).to_have_count(0)
        if step == 6:
            restart(nb, phones.values(), step)
    assert step >= 16 and nb.value("game.outcome.reason") == board["outcome"]["reason"]

    views = nb.value(f"[{{s: vars(game.fork(n).view(s)) for s in game.players}} for n in range({step + 1})]")
    roles = {seat: view["role"] for seat, view in views[0].items()}
    for seat, phone in phones.items():
        phone.at_step(step)
        assert str(SEED) not in "".join(phone.frames)
        for board in phone.boards_in_play:
            assert board["view"] == views[board["step"]][seat] and board["secrets"] is None
            assert bool(board["view"]["allies"]) <= (roles[seat] != "alliance")
        # What the log tells one seat in secret reaches that phone alone.
        told = {line["text"] for board in phone.boards_in_play for line in board["log"]}
        own = {voter for text in told for voter in re.findall(r"([^.]+) votes to \w+\.", text)}
        assert {voter.strip() for voter in own} == {names[int(seat[-1]) - 1]}
        assert not any(re.search(r"votes to \w+\. So do", text) for text in told)
    assert_shut_out_of_jupyter(lab, first)
    saved = nb.saved()
    assert url[-11:] not in saved and "Dee" not in saved


def test_four_phones_play_crosstalk_with_an_overrule_a_busy_cell_and_a_restart(lab, mobile):
    nb = lab.open("open('keywords.txt', 'w').write('lighthouse')", TALK)
    panel = nb.board()
    phones = [mobile(address(panel)).join(f"Kid {n}", f"Player {n}") for n in range(1, 5)]
    black, blue, black_guesser, blue_guesser = phones

    def moved(step):
        for phone in phones:
            phone.at_step(step)

    black.button("Let the die choose").click()
    moved(1)
    black.type("Your private clue", "beacon", "Give private clue")
    moved(2)
    blue.type("Your private clue", "house", "Give private clue")
    blue.button("Ask the teacher").click()
    expect(blue.root).to_contain_text("“house” is waiting for the teacher")
    blue.screenshot("phone-crosstalk")
    assert blue.faults() == []
    expect(panel.root).to_contain_text("Kid 2, at table 1, asks you to overrule")
    assert "house" not in panel.root.inner_text().lower()
    panel.button("Read (freeze", exact=False).click()
    expect(panel.locator(".cw-requests")).to_contain_text("HOUSE is inside")
    panel.button("Allow").click()
    moved(3)

    blue_guesser.page.reload()
    blue_guesser.seen_by("Player 4")
    black_first = black.boards[-1]["view"]["turn"] == "black"
    giver, guesser, team = (black, blue_guesser, "Blue") if black_first else (blue, black_guesser, "Black")
    giver.root.get_by_label("Your public clue").fill("coast")
    restart(nb, phones, 3)
    expect(giver.root.get_by_label("Your public clue")).to_have_value("coast")

    # The cell ends only when the phones have finished the game.
    busy = "import pathlib, time\npathlib.Path('busy').touch()\nwhile not game.outcome: time.sleep(0.05)"
    nb.page.evaluate(f"code => void {PANEL}.sessionContext.session.kernel.requestExecute({{ code }})", busy)
    eventually((nb.path.parent / "busy").exists)
    giver.button("Give clue").click()
    moved(4)
    heard = ["".join(phone.frames).lower() for phone in phones]
    guesser.type(f"{team}’s guess", "lighthouse", "Guess")
    moved(5)
    expect(guesser.root).to_contain_text("You win")
    assert nb.value("game.outcome.reason") == "points"

    assert ["lighthouse" in text for text in heard] == [True, True, False, False]
    assert ["beacon" in text for text in heard] == [True, False, True, False]
    assert ['"house"' in text for text in heard] == [False, True, False, True]
    assert_shut_out_of_jupyter(lab, guesser)


def test_a_teacher_goes_from_the_form_to_six_tables_and_their_results_by_clicks(lab, mobile):
    nb = lab.open(FORM)
    nb.run(NO_REAL_NETWORK + PATIENT_ROOM)
    panel = nb.board()
    panel.button("Start").click()
    panel.button("Phones").click()
    expect(panel.root).to_contain_text("only this computer can open the room")
    assert nb.value("asked") == ["127.0.0.1"]
    panel.button("Let phones on this network join").click()
    expect(panel.root.get_by_role("img", name="QR code")).to_be_visible()
    expect(panel.root).to_contain_text("No phone has got through")
    assert nb.value("asked") == ["127.0.0.1", "192.168.1.20"]
    url = address(panel).replace("192.168.1.20", "127.0.0.1")

    panel.root.get_by_label("Number of tables").select_option("6")
    zoe = mobile(url)
    expect(zoe.button("Join")).to_be_visible()
    zoe.screenshot("phone-name")
    assert zoe.faults() == []
    zoe.join("Zoe")
    expect(zoe.locator(".cw-lobby")).to_have_count(6)
    zoe.screenshot("phone-lobby")
    assert zoe.faults() == []
    zoe.root.get_by_role("region", name="Table 4").locator('[data-seat="Player 1"]').click()
    expect(zoe.root).to_contain_text("once the teacher has checked")
    zoe.screenshot("phone-held")
    assert zoe.faults() == []
    seats = nb.value("len(cw.last_game().players)")
    others = [Phone(url, f"Student {number}") for number in range(1, 6 * seats)]
    expect(panel.root).to_contain_text(f"{6 * seats} joined")
    panel.button("Seat everyone").click()
    expect(panel.root).to_contain_text(re.compile(r"(?<!\d)0 empty seats"))
    with panel.full_screen():
        panel.screenshot("room-check-seats")
        assert panel.faults() == []
    panel.button(f"Yes, show these {6 * seats} their secrets").click()
    zoe.seen_by("Player 1")

    zoe.type("Your clue", "perhaps", "Give clue")
    zoe.at_step(1)
    card = zoe.boards[-1]["view"]["pending"]["card"]
    guesser = next(other for other in others if other.now()["table"] == 4)
    guesser.until(lambda state: not state["held"])
    assert guesser.move("guess", cell="A1" if card != "A1" else "B2") is None
    zoe.at_step(2)
    screen = mobile(f"{url}?screen", size=(1280, 720))
    expect(screen.locator('[data-table="4"]')).to_have_attribute("data-step", "2")
    screen.screenshot("second-screen")
    assert screen.faults() == []
    screen.page.close()

    for theme in "light", "dark":
        if theme == "dark":
            nb.dark()
            zoe.page.emulate_media(color_scheme="dark")
            zoe.page.reload()
            zoe.at_step(2)
        zoe.screenshot(f"phone-crossclues-{theme}")
        assert zoe.faults() == []
        with panel.full_screen():
            for tab in ("Players", "Finish", "Join", "Tables") if theme == "light" else ("Join", "Tables"):
                panel.button(tab).click()
                expect(panel.root.get_by_role("region", name=tab, exact=True)).to_be_visible()
                panel.screenshot(f"room-{tab.lower()}-{theme}")
                assert panel.faults() == []
    nb.dark(False)

    panel.button("Pause all").click()
    expect(zoe.root).to_contain_text("paused the game")
    panel.button("Resume all").click()
    expect(zoe.root).not_to_contain_text("paused the game")
    panel.button("Open table 4").click()
    panel.at_step(2)
    panel.button("Phones · table 4").click()
    panel.button("Finish").click()
    panel.button("End every game").click()
    panel.button("Yes, end every game").click()
    expect(panel.root).to_contain_text("6 of 6 tables have finished")
    with nb.page.expect_download() as download:
        panel.button("Download details").click()
    (row,) = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row[key] for key in ("Table", "Clue", "Given by", "Result")] == ["4", "perhaps", "Zoe", "missed"]

    panel.button("Close the room").click()
    panel.button("Yes, close the room").click()
    expect(zoe.root).to_contain_text("closed the room")
    expect(panel.button("Phones")).to_be_visible()

    # The page now takes Jupyter for a school's server, at an address where no relay answers.
    elsewhere = lab.url.replace("127.0.0.1", "school.localhost") + "no-relay/"
    config = nb.page.locator("#jupyter-config-data")
    config.evaluate("(tag, baseUrl) => { tag.textContent = JSON.stringify({ baseUrl }) }", elsewhere)
    panel.button("Phones").click()
    expect(panel.root).to_contain_text("lacks the crosswidgets extension")
    expect(panel.locator(".cw-join > :is(svg, a)")).to_have_count(0)


def test_a_phone_keeps_its_move_in_sight_in_crosscheck_and_in_a_game_written_in_class(mobile):
    crosscheck, treasure = cw.Crosscheck().start(2, seed=3), Treasure().start(2, seed=3)
    room = cw.Room([crosscheck, treasure], check_seats=False)
    phone = mobile(room.url, size=(360, 560)).join("Maximiliana Featherstone", "Player 1")
    assert phone.locator(".cw-me").bounding_box()["height"] < 50
    phone.button("Throw the die").click()
    expect(phone.root.get_by_label("Your answer")).to_be_in_viewport(ratio=1)
    assert phone.faults() == []

    room.ask("Fair?", ["Yes", "No"])
    expect(phone.locator(".cw-question")).to_be_in_viewport(ratio=0.9)
    room.ask(None)
    act(room, asked.RoomSeat(next(iter(room._venue.players)), (2, "Player 1")))
    expect(phone.locator(".cw-me")).to_contain_text("Table 2 · Treasure")
    phone.locator(".cw-stage button").nth(4).click()
    eventually(lambda: treasure.state.dug == (4,))
    assert phone.faults() == []


def test_a_phone_pages_through_a_large_rooms_tables(mobile):
    room = cw.Room(Treasure().start(2), tables=21, check_seats=False)
    phone = mobile(room.url).join("Ada")
    expect(phone.button("Tables 1–10")).to_have_attribute("aria-pressed", "true")
    phone.screenshot("phone-lobby-pages")
    assert phone.faults() == []
    phone.button("Table 21").click()
    phone.root.get_by_role("region", name="Table 21").locator('[data-seat="Player 2"]').click()
    eventually(lambda: room.players == {"Ada": (21, "Player 2")})


def test_a_lessons_question_is_charted_and_phones_keep_the_kernel_active(lab, mobile):
    nb = lab.open(LESSON)
    panel = nb.board()
    url = address(panel)
    phone = mobile(url).join("Ada")
    expect(phone.root).to_contain_text("You are in")
    expect(panel.root).to_contain_text("Join on your phone: 1 in")
    panel.screenshot("lesson-join")
    panel.button("Next").click()
    phone.button("Everyone else").click()
    expect(phone.root).to_contain_text("Your answer is in")
    expect(panel.root).to_contain_text("1 of 1 have answered")
    screen = mobile(f"{url}?screen", size=(1280, 720))
    expect(screen.root).to_contain_text("1 of 1 have answered")
    expect(panel.locator(".cw-chart")).not_to_contain_text("Everyone else")
    panel.button("Show the votes").click()
    for page in panel, screen:
        expect(page.locator(".cw-chart")).to_contain_text("Everyone else ✓1")
    expect(phone.button("The giver")).to_be_disabled()
    screen.screenshot("second-screen-question")
    panel.screenshot("room-question")
    phone.screenshot("phone-question")
    assert panel.faults() == phone.faults() == screen.faults() == []
    panel.button("Ask again").click()
    expect(phone.button("The giver")).to_be_enabled()

    # With the notebook closed, nothing but the phone is left to tell Jupyter that the kernel is in use.
    nb.run("from crosswidgets.rooms import opening, venue")
    nb.run("venue.PULSE = 0; next(iter(opening.live)).observers.clear()")
    kernel = nb.page.evaluate(f"{PANEL}.sessionContext.session.kernel.id")
    requests, headers = nb.page.context.request, {"Authorization": f"token {lab.token}"}
    nb.page.goto("about:blank")

    def status():
        return requests.get(f"{lab.url}api/kernels/{kernel}", headers=headers).json()

    eventually(lambda: status()["connections"] == 0)
    before = status()["last_activity"]
    phone.button("The giver").click()
    eventually(lambda: status()["last_activity"] > before)


def test_a_hidden_role_stays_hidden_and_a_removal_asks_first(lab, mobile):
    nb = lab.open("""import crosswidgets as cw
roles = ["mole", "mastermind", *["alliance"] * 3]
cw.Room(cw.Crosscurrent().start(5, position={"roles": roles, "captain": "Player 1"}))""")
    panel = nb.board()
    phone = mobile(address(panel)).join("Cy", "Player 1", checked_on=panel)
    expect(phone.root).to_contain_text("Cy is a Mole")
    phone.button("Hide my role").click()
    for _ in range(2):
        expect(phone.button("Show my role")).to_be_visible()
        assert "is a Mole" not in phone.root.inner_html()
        assert not phone.locator('[data-role], [data-spot="role"]').count()
        phone.page.reload()
    phone.spot("seat:Player 3").click()
    phone.button("Approve").click()
    expect(phone.spot("ballot:Player 1")).to_have_text("Voted")
    assert "approve" not in phone.locator(".cw-log").inner_text()
    phone.button("Show my role").click()
    expect(phone.spot("role")).to_be_visible()

    panel.button("Players").click()
    panel.button("Remove Cy").click()
    panel.button("Cancel").click()
    expect(panel.root).to_contain_text("1 joined")
    panel.button("Remove Cy").click()
    panel.button("Yes, remove Cy").click()
    expect(phone.root).to_contain_text("The teacher has removed you")


def test_a_written_games_option_reaches_no_phone_screen_or_saved_notebook(lab, mobile):
    nb = lab.open(
        """import crosswidgets as cw
from tests.examples import Nim
class GuessWord(Nim):
    word: str = "cat"
    def picture(self, view): return f"{len(view.word)} letters"
rules = GuessWord(word="ele" + "phant")
cw.Room(rules.start(2), check_seats=False)""",
        "rules",
    )
    phone = mobile(address(nb.board())).join("Ada", "Player 1")
    screen = mobile(f"{address(nb.board())}?screen")
    phone.button("Rules").click()
    expect(phone.root).to_contain_text("Word: set for this game")
    for page in phone, screen:
        expect(page.root).to_contain_text("8 letters")
    assert phone.frames and "elephant" not in "".join([*phone.frames, *screen.frames, nb.saved()])
