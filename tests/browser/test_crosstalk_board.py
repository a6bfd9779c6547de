"""The CrossTalk board in JupyterLab."""

from playwright.sync_api import expect

GOOSE = """
import crosswidgets as cw
game = cw.CrossTalk().start(["Ada", "Ben", "Cy", "Dee", "Eli", "Flo"], chance="manual")
game
"""
CARD = ["mousetrap", "carrot", "wild goose chase", "deep end", "flag football", "lighthouse"]
AMONG_BOTS = """
import crosswidgets as cw
bots = dict.fromkeys(["Ada", "Ben", "Cy"], "random")
rules = cw.CrossTalk(points=1)
game = rules.start(["Ada", "Ben", "Cy", "Dee"], seed=1, bots=bots, position={"keyword": "lighthouse"})
game._pacing.pace = 0.01
game
"""


class Table:
    """Makes moves by clicks, and after each one checks that the shared screen keeps the secrets."""

    def __init__(self, board, secrets):
        self.board, self.secrets, self.step = board, secrets, 1

    def moved(self, viewer=None):
        self.step += 1
        self.board.at_step(self.step)
        self.board.seen_by(viewer)
        if viewer is None:
            self.keeps_secrets(self.board.root.inner_html())

    def keeps_secrets(self, text):
        assert [word for word in self.secrets if word in text.lower()] == []

    def click(self, name, viewer=None):
        self.board.button(name).click()
        self.moved(viewer)

    def take(self, seat):
        self.board.locator(f'[data-pass="{seat}"]').click()
        self.board.button(f"I am {seat}: show me").click()
        self.board.seen_by(seat)

    def type(self, label, word, submit):
        self.board.root.get_by_label(label).fill(word)
        self.click(submit)

    def clue(self, seat, word):
        self.take(seat)
        self.type("Your public clue", word, "Give clue")

    def guess(self, team, word):
        self.type(f"{team}’s guess", word, "Guess")

    def mark(self, symbol, *spots):
        self.board.button(symbol.title()).click()
        expect(self.board.button(symbol.title())).to_have_attribute("aria-pressed", "true")
        for spot in spots:
            self.board.spot(spot).click()
            expect(self.board.spot(spot).get_by_role("img", name=symbol)).to_be_visible()


def test_the_wild_goose_chase_by_clicks(lab):
    notebook = lab.open(GOOSE)
    board = notebook.board()
    notebook.run(
        f"game.play(cw.CHANCE, 'draw', keywords={CARD})"
    )  # In no cell, since the notebook is searched.
    board.at_step(1)
    table = Table(board, ["chase", "pursuit", "maverick", "top gun"])
    table.click("Let the die choose")
    table.click("Roll 3")

    table.take("Ben")
    expect(board.spot("keyword")).to_contain_text("WILD GOOSE CHASE")
    board.root.get_by_label("Your private clue").fill("goose")
    expect(board.locator(".cw-verdict")).to_contain_text("GOOSE is inside the keyword")
    table.type("Your private clue", "pursuit", "Give private clue")
    table.take("Ada")
    table.type("Your private clue", "maverick", "Give private clue")
    table.click("Roll 2")

    table.clue("Ada", "wingman")
    table.click("Pass")
    table.clue("Ben", "bird")
    board.button("Look at Black’s private boards").click()
    board.button("I am Cy: show me").click()
    expect(board.spot("private:black")).to_contain_text("MAVERICK")
    board.root.get_by_label("Chat with your guessers").fill("Top Gun?")
    table.click("Send", viewer="Cy")
    expect(board.spot("chat")).to_contain_text("Cy: Top Gun?")
    table.guess("Black", "goose")
    table.clue("Ada", "tame")
    table.guess("Blue", "swan")

    table.take("Ben")
    board.button("Use the Hint Board first?").click()
    table.mark("emphasis", "private:blue")
    table.mark("combine", "slot:black.guess.1", "private:blue")
    table.mark("opposite", "slot:black.clue.2")
    table.mark("ignore", "slot:blue.clue.2")
    with board.full_screen():
        assert board.faults() == []
        board.screenshot("crosstalk-hint")
    table.click("Pass it to Blue", viewer="Ben")
    assert notebook.value("game.view('Dee').hint_boards['blue']") == [
        {"symbol": "emphasis", "slots": ["private"]},
        {"symbol": "combine", "slots": ["black.guess.1", "private"]},
        {"symbol": "opposite", "slots": ["black.clue.2"]},
        {"symbol": "ignore", "slots": ["blue.clue.2"]},
    ]
    table.type("Your public clue", "book", "Give clue")
    expect(board.locator(".cw-ct-sign")).to_have_count(0)
    table.guess("Black", "goosebumps")
    table.clue("Ada", "futile")
    table.keeps_secrets(notebook.saved())

    table.secrets = ["top gun"]
    table.guess("Blue", "Wild goose chase")
    expect(board.spot("keyword")).to_contain_text("WILD GOOSE CHASE")
    expect(board.spot("score:blue")).to_have_accessible_name("1 of 5 points")
    expect(board.spot("private:black")).to_contain_text("MAVERICK")
    expect(board.spot("hint:blue")).to_contain_text("GOOSE + PURSUIT")
    with board.narrow():
        assert board.faults() == []
    table.click("Next round")
    expect(board.root.get_by_label("Black clue 1: empty")).to_be_visible()


def test_one_person_among_bots_by_keyboard(lab):
    board = lab.open(AMONG_BOTS).board()
    keys, guess = board.page.keyboard, board.root.get_by_label("Blue’s guess")
    board.enter(board.button("Look at Blue’s private boards"))
    board.enter(board.button("I am Dee: show me"))
    board.seen_by("Dee")
    guess.focus()
    keys.type("windmill")
    keys.press("Enter")

    # The bots play on, and the focus comes back to the field for Blue's next guess.
    expect(board.spot("slot:black.clue.2").locator(".cw-fit")).to_be_visible()
    expect(guess).to_be_focused()
    expect(guess).to_have_value("")
    board.seen_by("Dee")
    keys.type("light house")
    keys.press("Enter")
    expect(board.locator(".cw-caption")).to_have_text("Blue wins, 1 to 0.")
    assert board.faults() == []
