"""Crosscurrent in real JupyterLab."""

import json

from playwright.sync_api import expect

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus"]
# This seed makes Ada Captain and a Mole, Ben the Mastermind and Dee a Mole, with four Mole plans on top.
TABLE = f"""import crosswidgets as cw
game = cw.Crosscurrent().start({NAMES}, seed=3)
board = game.board()
board"""
# What is synced or shown must stay the same when the roles, the cards and the early ballots are wiped.
TWIN = """
import json

def outputs():
    shown = board._repr_mimebundle_()  # It also brings the public trait up to date.
    return json.dumps([board.get_state(), shown, repr(game), repr(board)], default=str)

def unchanged_by_other_secrets():
    with game._session.lock:
        real, moment, state = outputs(), game._session.now, game.state
        blank = {name: ("?",) * len(getattr(state, name)) for name in ("pile", "discards", "hand")}
        ballots = dict.fromkeys(state.ballots, False)
        moment.state = state._replace(roles={}, allies={}, notes={}, ballots=ballots, **blank)
        twin = outputs()
        moment.state = state
        return twin == real == outputs()
"""
SPEECH = """() => {
    window.spoken = [];
    speechSynthesis.speak = (speech) => spoken.push(speech.text);
}"""


class Clicks:
    """Makes moves by clicks, and waits for each."""

    def __init__(self, board):
        self.board, self.step = board, 0

    def move(self, target, moves=1):
        target.click()
        self.step += moves
        self.board.at_step(self.step)

    def behind_curtain(self, seat):
        self.board.locator(f'[data-pass="{seat}"]').click()
        self.board.button(f"I am {seat}: show me").click()
        self.board.seen_by(seat)

    def show_of_hands(self, ayes, noes):
        for seat in ayes:
            self.board.spot(f"seat:{seat}").click()
            expect(self.board.spot(f"seat:{seat}")).to_have_attribute("aria-pressed", "true")
        self.move(self.board.button(f"Enter {len(ayes)} yes, {noes} no"), len(ayes) + noes)

    def elect(self, partner):
        self.move(self.board.spot(f"seat:{partner}"))
        self.show_of_hands(NAMES[:4], 3)

    def play_card(self, seat, label):
        self.behind_curtain(seat)
        self.move(self.board.button(label).first)
        self.board.seen_by(None)


def saved_outputs(nb):
    """The saved notebook's outputs and widget state, without the scripts and styles."""
    saved = json.loads(nb.saved())
    models = saved["metadata"]["widgets"]["application/vnd.jupyter.widget-state+json"]["state"].values()
    states = [
        {key: model["state"][key] for key in model["state"].keys() - {"_esm", "_css"}} for model in models
    ]
    assert any("viewer" in state for state in states)
    return json.dumps([states, saved["cells"][0]["outputs"]]).replace("\\", "")


def assert_nothing_leaks(nb):
    assert nb.value("unchanged_by_other_secrets()")
    saved = saved_outputs(nb)
    entries = (': "mastermind"', '"mastermind"]', '"role": "', '"hand": ["', '"seen"', '"ballot": t')
    sentences = ("is a Mole", "Mole side", "votes to", "draws Mole", "gets Mole")
    assert [secret for secret in (*entries, *sentences) if secret in saved] == []


def test_seven_play_by_clicks_and_no_secret_is_synced_or_saved(lab):
    nb = lab.open(TABLE)
    nb.run(TWIN)
    board = nb.board()
    clicks = Clicks(board)
    nb.page.evaluate(SPEECH)
    expect(board.button("Voice")).to_have_attribute("aria-pressed", "false")
    board.button("Voice").click()

    board.button("See the roles").click()
    roles = ["Mole", "Mastermind", "Alliance", "Mole", "Alliance", "Alliance", "Alliance"]
    for seat, role, following in zip(NAMES, roles, [*NAMES[1:], None], strict=True):
        board.button(f"I am {seat}: show me").click()
        board.seen_by(seat)
        expect(board.spot("role").locator("h3")).to_have_text(role)
        expect(board.locator("[data-role]")).to_have_count(3 if role == "Mole" else 1)
        if seat == "Ada":
            assert_nothing_leaks(nb)
        board.button(f"Hide, and pass to {following}" if following else "Hide, and begin").click()
    board.seen_by(None)
    expect(board.locator("[data-role]")).to_have_count(0)

    # Round 1: one secret ballot by keyboard, and the rest by a show of hands.
    clicks.move(board.spot("seat:Cy"))
    clicks.behind_curtain("Ada")
    board.enter(board.button("Approve"))
    clicks.step += 1
    board.seen_by(None)
    expect(board.spot("ballot:Ada")).to_have_text("Voted")
    assert_nothing_leaks(nb)
    clicks.show_of_hands(NAMES[1:4], 3)
    expect(board.spot("ballot:Ada")).to_contain_text("Yes")
    expect(board.spot("ballot:Gus")).to_contain_text("No")
    clicks.behind_curtain("Ada")
    expect(board.button("Discard Mole plan")).to_have_count(3)
    assert_nothing_leaks(nb)
    with board.full_screen():
        assert board.faults() == []
    with board.narrow():
        assert board.faults() == []
    clicks.move(board.button("Discard Mole plan").first)
    clicks.play_card("Cy", "Pass Mole plan")

    # Round 2 unlocks Check, and round 3 Appoint.
    clicks.elect("Dee")
    clicks.play_card("Ben", "Discard Alliance plan")
    clicks.play_card("Dee", "Pass Mole plan")
    clicks.behind_curtain("Ben")
    board.spot("seat:Ada").click()
    clicks.move(board.button("Yes, check Ada"))
    expect(board.spot("finding")).to_contain_text("Ada is on the Mole side.")
    assert_nothing_leaks(nb)
    board.hide()
    expect(board.spot("seat:Ada")).to_contain_text("checked")
    expect(board.spot("seat:Dee")).to_contain_text("Term limit")
    clicks.elect("Ada")
    clicks.play_card("Cy", "Discard Mole plan")
    clicks.play_card("Ada", "Pass Mole plan")
    clicks.move(board.spot("seat:Dee"))

    board.lift("Ben")
    expect(board.spot("seat:Ada")).to_contain_text("Mole side")
    board.hide()
    spoken = " ".join(nb.page.evaluate("spoken"))
    assert "Cy passes a Mole plan." in spoken
    assert [
        secret for secret in ("is a Mole", "Mole side", "votes to", "draws Mole") if secret in spoken
    ] == []

    clicks.elect("Ben")
    expect(board.locator(".cw-caption")).to_contain_text("The Moles win")
    expect(board.locator("[data-role]")).to_have_count(7)
    expect(board.spot("rounds").get_by_role("img", name="Alliance, Alliance, Mole")).to_have_count(1)
    board.button("Beliefs").click()
    expect(board.spot("beliefs").locator("tr", has_text="Ben")).to_contain_text("100%")
    assert board.faults() == []


def test_stage_a_position_then_play_it_among_bots(lab):
    nb = lab.open("import crosswidgets as cw\nform = cw.Crosscurrent().form()\nform")
    board = nb.board()
    field = board.root.get_by_label
    for seat in range(2, 6):
        field(f"Who plays seat {seat}").select_option("smart")
    board.locator("summary", has_text="Stage a position").click()
    for seat, role in enumerate(["alliance", "alliance", "alliance", "mastermind"], 1):
        field(f"Role of Player {seat}").select_option(role)
    board.root.get_by_role("combobox", name="Captain", exact=True).select_option(label="Player 1")
    field("Player 1", exact=True).fill("Ada")
    expect(field("Role of Ada")).to_have_value("alliance")
    field("Alliance plans passed").fill("4")
    pile = board.root.get_by_role("group", name="Top of the pile")
    for count in (1, 2, 3):
        pile.get_by_role("button", name="Add Alliance").click()
        expect(board.button(f"Take out plan {count}, Alliance")).to_be_visible()
    expect(board.root).to_contain_text("The deck has 6 Alliance plans")
    assert board.faults() == []
    board.button("Take out plan 3, Alliance").click()
    expect(board.root).not_to_contain_text("The deck has 6 Alliance plans")
    board.button("Start").click()

    board.at_step(0)
    nb.run("form.game._pacing.pace = 0.01")
    board.button("See the roles").click()
    board.button("I am Ada: show me").click()
    board.seen_by("Ada")
    board.spot("seat:Player 4").click()  # The Mastermind, for whom both of the Moles' side will vote.
    board.at_step(5)
    board.button("Approve").click()
    board.button("Discard Mole plan").click()
    expect(board.locator(".cw-caption")).to_have_text("The Alliance wins: its track is full.")

    # A bot that is the first Captain nominates at once, and the roles are still passed round.
    start = "cw.Crosscurrent().start(5, bots={'Player 1': 'smart'}, position={'captain': 'Player 1'})"
    nb.run_cell(0, f"import os\nos.environ['BINDER_REQUEST'] = 'v2'\n{start}")
    board.at_step(2)
    expect(board.button("See the roles")).to_be_visible()
    expect(board.spot("vote")).to_have_count(0)
    expect(board.locator(".cw-notice").last).to_contain_text("Files on Binder are temporary")


def test_a_table_of_ten_stays_in_place_and_folds_what_does_not_fit(lab):
    nb = lab.open("import crosswidgets as cw\ngame = cw.Crosscurrent(deadlock=12).start(10, seed=1)\ngame")
    board = nb.board()
    passes, stage = board.locator("[data-pass]"), board.locator(".cw-cu")

    def place():
        return stage.bounding_box()["y"] - board.root.bounding_box()["y"], stage.bounding_box()["height"]

    expect(board.locator(".cw-turn")).to_have_text(f"Waiting for {nb.value('game.waiting[0]')}")
    before = place()
    nb.run("""
def nominate():
    captain = game.waiting[0]
    game.play(captain, "nominate", **game.prompts(captain)[0].choices[0])
nominate()""")
    board.at_step(1)
    expect(passes).to_have_count(4)
    assert place() == before
    with board.full_screen():
        board.screenshot("crosscurrent-ten")
        assert board.faults() == []
    board.button("6 more").click()
    expect(passes).to_have_count(10)
    board.button("Fewer").click()
    expect(passes).to_have_count(4)

    line = board.locator(".cw-log li").last
    expect(line.locator("small")).to_have_count(0)
    line.get_by_role("button", expanded=False).press("Enter")
    expect(line.get_by_role("button", expanded=True)).to_be_visible()
    expect(line.locator("small")).not_to_be_empty()

    nb.run("""
for _ in range(13):
    for seat in game.waiting: game.play(seat, "vote", approve=False)
    nominate()""")
    board.at_step(nb.value("game.step"))
    rounds = board.spot("rounds").locator(".cw-cu-round")
    expect(rounds).to_have_count(12)
    board.button("Earlier rounds").click()
    expect(rounds).to_have_count(13)
