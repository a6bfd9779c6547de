"""Time the boards in real JupyterLab against the simplest possible widgets, as ratios in one run.

Run on a quiet machine: python -m tools.widgets.bench_boards
"""

import compileall
import statistics
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from tools.browsers import ensure_chromium

from ..games.bench_placements import placements_seconds

CLICKS = 61
STATIC = Path(__file__).parents[2] / "crosswidgets/static"

SETUP = '''
import anywidget, ipywidgets, traitlets
import crosswidgets as cw
from tests.examples import Nim

class Trivial(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.className = "trivial jupyter-widgets";
        button.onclick = () => model.send({});
        const draw = () => { button.textContent = button.dataset.step = model.get("count") };
        model.on("change:count", draw);
        draw();
    } }"""
    count = traitlets.Int().tag(sync=True)

trivial = Trivial()
trivial.on_msg(lambda *_: setattr(trivial, "count", trivial.count + 1))

def played(rules, players, moves, ready, choose):
    """A game of at least so many moves, stopped where `ready` says that the measured click is on offer."""
    game, rng = rules.start(players, seed=1), cw.core.dice.Dice(1)
    while game.step < moves or not ready(game):
        seat = game.waiting[0]
        move = choose(game, seat) or cw.core.bots.random_bot(None, game.prompts(seat), rng)
        try:
            game.play(seat, move.name, **move.args)
        except cw.IllegalMove:
            game.play(seat, move.name, overrule=True, **move.args)
    return game

def offers(name):
    return lambda game: any(prompt.move == name for prompt in game.prompts(game.waiting[0]))

def nothing(game, seat): pass
def reject(game, seat): return offers("vote")(game) and cw.Move("vote", {"approve": False})
def answer(game, seat):
    return offers("answer")(game) and cw.Move("answer", {"word": game.state.cards[-1].answer})
trivial
'''
# For each board: its rules, players, the move that is clicked, how the earlier moves are chosen, the control.
BOARDS = {
    "Cross Clues": ("cw.CrossClues('expert')", 4, "guess", "nothing", ".cw-cc-open"),
    "CrossTalk": ("cw.CrossTalk()", 4, "pass_guess", "nothing", "button:text-is('Pass')"),
    "Crosscheck": ("cw.Crosscheck('points', 100000)", 2, "throw", "answer", "button:text('Throw the die')"),
    "Crosscurrent": ("cw.Crosscurrent(deadlock=12)", 10, "nominate", "reject", "[data-spot='seat:Player 5']"),
    "Nim": ("Nim(5000)", 2, "take", "nothing", "button:text-is('Take 1')"),
}
# The paint is over once a task that was queued from the next animation frame has run.
CLICK_TO_PAINT = """button => new Promise(done => {
    const stepper = button.closest("[data-step]");
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => done(performance.now() - began);
            channel.port2.postMessage(0);
        });
    }).observe(stepper, { attributeFilter: ["data-step"] });
    const began = performance.now();
    button.click();
})"""
# It pauses first: a round trip straight after another takes several times as long, which would flatter us.
ROUND_TRIP = """button => new Promise(async done => {
    await new Promise(rested => setTimeout(rested, 120));
    new MutationObserver((_, observer) => { observer.disconnect(); done(performance.now() - began) })
        .observe(button, { attributeFilter: ["data-step"] });
    const began = performance.now();
    button.click();
})"""
SET_SOURCE = "text => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(text)"
APPEARS = """async ([selector, count]) => {
    const began = performance.now();
    jupyterapp.commands.execute("notebook:run-cell");
    while (document.querySelectorAll(selector).length < count) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def clicks(notebook: Any, name: str, moves: int) -> str:
    """Click a board and the trivial widget by turns. The move is taken back, unmeasured, after each click."""
    rules, players, move, choose, control = BOARDS[name]
    notebook.run_cell(1, f"game = played({rules}, {players}, {moves}, offers({move!r}), {choose})\ngame")
    board, step = notebook.board(), notebook.value("game.step")
    if name == "Crosscurrent":
        control = (
            f"[data-spot='seat:{notebook.value('game.prompts(game.waiting[0])[0].choices[0]')['partner']}']"
        )
    ours: list[float] = []
    theirs: list[float] = []
    for turn in range(CLICKS):
        for times, target in ((ours, board.locator(control)), (theirs, notebook.page.locator(".trivial"))):
            time.sleep(0.12 + turn / CLICKS / 60)  # So that clicks fall all over the browser's frame.
            times.append(target.first.evaluate(CLICK_TO_PAINT))
        notebook.run("game.undo()")
        board.at_step(step)
    mine, trivial = statistics.median(ours), statistics.median(theirs)
    return f"{name}, move {step}: {mine:.1f} ms against {trivial:.1f} ms, {mine / trivial:.2f} times"


def appearing(notebook: Any) -> str:
    """From running a cell to seeing the Crosscheck board, and to seeing a Button for each of its squares."""
    squares = notebook.value("sum(len(row.strip()) for row in cw.Crosscheck().start(2).view().grid)")
    buttons = f"ipywidgets.GridBox([ipywidgets.Button() for _ in range({squares})])"
    cells = (("cw.Crosscheck().start(2)", ".cw-ck-pane svg", 1), (buttons, ".widget-button", squares))
    times: list[list[float]] = [[], []]
    for _ in range(5):
        for found, (source, selector, count) in zip(times, cells, strict=True):
            notebook.run_cell(1, "pass")
            notebook.page.evaluate(SET_SOURCE, source)
            time.sleep(1.5)
            found.append(notebook.page.evaluate(APPEARS, [selector, count]))
    board, grid = map(statistics.median, times)
    return (
        f"Crosscheck in {board:.0f} ms, {squares} Buttons in {grid:.0f} ms: {grid / board:.1f} times sooner"
    )


def importing() -> str:
    """Importing the package, alone and with the four games, against importing ipywidgets."""

    def seconds(code: str) -> float:
        timed = f"import time; began = time.perf_counter(); {code}; print(time.perf_counter() - began)"
        return min(float(subprocess.check_output([sys.executable, "-c", timed])) for _ in range(5))

    compileall.compile_dir(STATIC.parent, quiet=1)  # As pip does when it installs a package.
    games = "import crosswidgets as cw; cw.CrossClues, cw.CrossTalk, cw.Crosscheck, cw.Crosscurrent"
    bare, whole, theirs = seconds("import crosswidgets"), seconds(games), seconds("import ipywidgets")
    return f"Import: {bare / theirs:.3f} of {1000 * theirs:.0f} ms; with the four games {whole / theirs:.2f}"


def main() -> None:
    """Print every figure."""
    ensure_chromium()
    print(importing())
    for script in sorted(STATIC.glob("board-*.js")):
        size = script.stat().st_size + script.with_suffix(".css").stat().st_size
        print(f"{script.stem}: {size / 1000:.0f} kB")
    with import_module("tests.browser.lab").running_lab() as lab:
        notebook = lab.open(SETUP, "pass", size=(1280, 2400))
        for name in sys.argv[1:] or BOARDS:
            for moves in (0, 46 if name == "Cross Clues" else 500):  # Its longest game has 50 moves.
                print(clicks(notebook, name, moves), flush=True)
        trip = statistics.median(
            notebook.page.locator(".trivial").evaluate(ROUND_TRIP) for _ in range(CLICKS)
        )
        listing = 1000 * placements_seconds()
        print(
            f"Placements: {listing:.1f} ms against a round trip of {trip:.1f} ms, {listing / trip:.2f} times"
        )
        print(appearing(notebook))


if __name__ == "__main__":
    main()
