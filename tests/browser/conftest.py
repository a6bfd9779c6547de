import shutil

import pytest

from crosswidgets.play.files import POSITIONS

from .lab import running_browser, running_lab


@pytest.fixture(scope="session")
def browser():
    # Repainting part of a tile shades a rounded corner differently, and twin games compare pixels.
    with running_browser("--disable-partial-raster", light=True) as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser):
    with running_lab(browser) as lab:
        yield lab


@pytest.fixture
def lab(server):
    """JupyterLab. A test's notebooks are closed after it, and must have raised no script error."""
    server.close_notebooks()
    yield server
    errors = [error for notebook in server.notebooks for error in notebook.errors]
    server.close_notebooks()
    assert not errors


@pytest.fixture
def show(server):
    """Shows a cell's output and returns its board. Tests share the notebook, which is slow to open."""
    if not server.notebooks:
        server.open("import crosswidgets as cw\nfrom tests.examples import *", "")
    notebook = server.notebooks[0]

    def run(source):
        # Or the cell would offer the last test's game, or fill in its form.
        notebook.run("from crosswidgets.widgets import live; live._loop().cells.clear()")
        shutil.rmtree(notebook.path.parent / POSITIONS, ignore_errors=True)
        notebook.run_cell(1, source)
        return notebook.board()

    run.notebook = notebook
    yield run
    notebook.page.keyboard.press("Escape")
    assert not notebook.errors
