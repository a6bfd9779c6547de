"""A first visit to a site, as far as a first board, against a bare anywidget on the same site.

python -m tools.site.bench_site [ROUNDS]. It fails if a board takes over 1.3 times the bytes or the time.
"""

import contextlib
import gzip
import importlib
import io
import statistics
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import Any

import psutil

from crosswidgets.__main__ import main as command
from tools.browsers import ensure_chromium

lab, lite = (importlib.import_module(f"tests.browser.{name}") for name in ("lab", "lite"))

MOST = 1.3
BARE = """import anywidget
class Bare(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<button class=drawn>Hello</button>' } }"
Bare()"""
BOARDS = {
    "Cross Clues": "CrossClues().start(2)",
    "CrossTalk": "CrossTalk().start(4)",
    "Crosscheck": "Crosscheck().start(2)",
    "Crosscurrent": "Crosscurrent().start(5)",
    "A form": "CrossClues()",
}
CELLS = {"Bare": BARE} | {name: f"import crosswidgets as cw\ncw.{code}" for name, code in BOARDS.items()}
COLUMNS = ("MB", "MB gzipped", "seconds", "CPU seconds")


@cache
def gzipped(path: Path) -> int:
    return len(gzip.compress(path.read_bytes(), 6))


def browser_time() -> float:
    """Unlike the time on the clock, this hardly depends on what else the machine is doing."""
    return float(sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True)))


def visit(site: Any, name: str) -> tuple[float, ...]:
    """From the address, with nothing cached, to a widget that can be clicked."""
    site.sent.clear()
    used, began = browser_time(), time.perf_counter()
    notebook = site.open(f"{name}.ipynb")
    notebook.command("notebook:run-all-cells")
    notebook.page.locator(".drawn, .cw-board button:enabled").first.wait_for()
    times, sent = (time.perf_counter() - began, browser_time() - used), list(site.sent)
    notebook.page.context.close()
    time.sleep(2)  # For its processes to end.
    return sum(path.stat().st_size for path in sent) / 1e6, sum(map(gzipped, sent)) / 1e6, *times


def main(rounds: int) -> int:
    ensure_chromium()
    with tempfile.TemporaryDirectory() as temporary, lab.running_browser() as browser:
        folder, out = Path(temporary, "notebooks"), Path(temporary, "site")
        folder.mkdir()
        for name, cell in CELLS.items():
            lite.write_notebook(folder / f"{name}.ipynb", cell)
        with contextlib.redirect_stdout(io.StringIO()):
            command([str(folder), "--site", str(out), "--pyodide", str(lite.PYODIDE)])
        with lite.running_site(out, browser) as site:
            runs = [{name: visit(site, name) for name in CELLS} for _ in range(rounds)]
    medians = {
        name: [*map(statistics.median, zip(*(run[name] for run in runs), strict=True))] for name in CELLS
    }
    print(f"{'':14}", *(f"{column:>16}" for column in COLUMNS))
    worst = 0.0
    for name, figures in medians.items():
        ratios = [figure / bare for figure, bare in zip(figures, medians["Bare"], strict=True)]
        print(f"{name:14}", *(f"{a:8.1f} ({b:4.2f}x)" for a, b in zip(figures, ratios, strict=True)))
        worst = max(worst, *ratios)
    return worst > MOST


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3))
