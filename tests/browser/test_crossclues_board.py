import csv
import json
from pathlib import Path

from playwright.sync_api import expect

WORKBOOK = Path(__file__).parents[1] / "data/wordlists/workbook.xlsx"
FORM = "import crosswidgets as cw\ncw.CrossClues()"
CLUES = {
    "volcano": "lava", "café": "espresso", "harvest": "wheat", "map": "atlas", "ice cream": "sundae",
    "lighthouse": "beacon", "well-known": "celebrity", "drum": "rhythm", "compass": "bearing",
    "piñata": "fiesta", "orbit": "satellite", "telescope": "lens",
}  # fmt: skip
SPARE = ["journey", "summer", "explorer", "festival", "postcard", "circle", "island", "signal", "holiday"]


def pending_cards(saved):
    """Whatever a saved notebook's widget state says about hands and unguessed cards."""
    models = json.loads(saved)["metadata"]["widgets"]["application/vnd.jupyter.widget-state+json"]["state"]
    shown = [
        model["state"]["_public"].get("board") for model in models.values() if "_public" in model["state"]
    ]
    assert any(shown)
    return [(board["view"]["hand"], board["secrets"], board["viewer"]) for board in shown if board]


def test_a_class_plays_a_whole_game_on_its_own_words(lab):
    nb = lab.open(FORM, size=(1280, 720))
    board = nb.board()
    board.root.get_by_label("Player 1", exact=True).fill("Ada")
    board.root.get_by_label("Player 2", exact=True).fill("Ben")
    board.root.get_by_role("combobox", name="Grid").select_option(label="Express, 3 × 3")
    board.root.get_by_label("Upload a list").first.set_input_files(WORKBOOK)
    expect(board.root).to_contain_text("12 words read")
    expect(board.locator(".cw-table")).to_contain_text("A mountain that can erupt")
    board.button("Start").click()
    board.at_step(0)
    expect(board.locator(".cw-caption")).to_be_in_viewport()
    used = []

    def turn(number, right=True, midway=lambda: None):
        hands = nb.value("cw.last_game().state.hands")
        giver = max(("Ada", "Ben"), key=lambda seat: len(hands[seat]) + (number % 2 == (seat == "Ben")) / 2)
        board.locator(f'[data-pass="{giver}"]').click()
        expect(board.locator(".cw-curtain")).to_contain_text("Freeze the projector first")
        board.button(f"I am {giver}: show me").click()
        board.seen_by(giver)
        card = hands[giver][0]
        words = [word.strip() for word in board.spot(f"card:{card}").locator(".cw-fit").all_inner_texts()]
        used.append(next(clue for clue in (*map(CLUES.get, words), *SPARE) if clue not in used))
        board.root.get_by_label(f"Your clue for {card}").fill(used[-1])
        expect(board.locator(".cw-verdict")).to_contain_text("Legal")
        midway()
        board.button("Give clue").click()
        board.at_step(2 * number + 1)
        board.seen_by(None)
        if number == 7:
            with board.full_screen():
                board.screenshot("crossclues")
        empty = [
            choice["cell"]
            for choice in nb.value("cw.last_game().prompts(cw.last_game().waiting[0])[0].choices")
        ]
        board.spot(f"cell:{card if right else next(cell for cell in empty if cell != card)}").click()
        board.at_step(2 * number + 2)

    def no_secret_is_saved():
        nb.run("import time; time.sleep(0.7)")  # Long enough for the board to have stored its public state.
        saved = nb.saved()
        assert all(found == ([], None, None) for found in pending_cards(saved))
        assert nb.value("str(cw.last_game().seed)") not in saved and used[-1] not in saved

    turn(0)
    turn(1, right=False, midway=no_secret_is_saved)
    cell = board.spot("cell:A1")
    cell.focus()
    for key in "abdd":
        cell.press(key)
    cell.press("ArrowRight")
    expect(board.spot("cell:B1")).to_be_focused()
    expect(nb.page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(1)

    board.lift("Ada")
    nb.reload()
    board.at_step(4)
    expect(board.locator(".cw-curtain")).to_be_visible()
    board.button("Cancel").click()
    expect(board.locator(".cw-curtain")).to_have_count(0)
    turn(2)

    nb.restart_kernel()
    nb.run_cell(0)
    board.button("Resume").click()
    board.at_step(6)
    expect(board.root).to_contain_text("Resumed from")
    for number in range(3, 9):
        turn(number)
    expect(board.spot("score")).to_contain_text("awesome")
    expect(board.root.get_by_label("Misses")).to_contain_text("meant")
    with nb.page.expect_download() as download:
        board.button("Download results").click()
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Clue"] for row in rows] == used
    assert [row["Result"] for row in rows].count("missed") == 1


def test_the_frame_and_one_person_among_bots_by_keyboard(lab):
    start = "game = cw.CrossClues('express', timer=True).start(['Ada', 'Ben'], seed=1)\ngame"
    nb = lab.open("import crosswidgets as cw, threading", start, "game")
    board, second = nb.board(0), nb.board(1)
    board.enter(board.button("Ready: start the clock"))
    second.at_step(1)

    # What is being typed outlasts someone else's move, and a refusal can be overruled.
    board.lift("Ada")
    clue = board.root.get_by_label("Your clue")
    word = nb.value("game.view().columns[0]")
    clue.fill(word)
    nb.run(
        "game.play('Ben', 'clue', card=game.view('Ben').hand[0], word=None)\n"
        "game.play('Ada', 'guess', cell='C3')"
    )
    board.at_step(3)
    expect(clue).to_have_value(word)
    expect(second.spot("hand")).to_have_count(0)
    clue.press("Enter")
    board.enter(board.button("Overrule"))
    board.at_step(4)
    expect(board.locator(".cw-log")).to_contain_text("The referee was overruled")

    board.root.get_by_label("Timeline").press("ArrowLeft")
    board.at_step(3)
    second.at_step(4)
    board.enter(board.button("Play on from here"))
    second.at_step(3)
    expect(board.button("Paused: resume")).to_be_visible()
    board.enter(board.button("Redo"))
    second.at_step(4)
    board.host("Show everything")
    board.enter(board.button("Yes, show everything"))
    expect(board.root).to_contain_text("Pile:")
    expect(second.root).not_to_contain_text("Pile:")
    board.enter(board.spot("hide"))
    expect(board.root).not_to_contain_text("Pile:")

    nb.run("game._pacing.pace = 0.01; game.set_bot('Ben', 'smart'); game.resume()")
    for _ in range(9):
        nb.run("import time\nwhile game._pacing.bot_to_move(): time.sleep(0.02)")
        step, pending, over = nb.value("(game.step, game.state.pending, game.outcome)")
        board.at_step(step)
        if over:
            break
        if pending:
            board.enter(board.spot(f"cell:{pending['card']}"))
        else:
            if not board.spot("hand").count():
                board.lift("Ada")
            board.enter(board.button("Say aloud"))
        expect(board.locator(".cw-frame")).not_to_have_attribute("data-step", str(step))
    assert nb.value("game.outcome.reason") == "cards_out"

    # Running a cell again takes its last board down, so only one clock runs.
    nb.run_cell(2, "")
    nb.run_cell(
        1,
        "games = globals().get('games', []) + [cw.CrossClues(timer=True).start(2)]\n"
        "games[-1].play(cw.HOST, 'ready')\ngames[-1]",
    )
    for _ in range(19):
        nb.run_cell(1)
    assert nb.value("[bool(game._pacing._watchers) for game in games]") == [False] * 19 + [True]
    assert nb.value("[thread.name for thread in threading.enumerate()].count('crosswidgets')") == 1
