import pytest

from .lab import running_browser, running_lab


@pytest.fixture(scope="session")
def browser():
    with running_browser() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser):
    with running_lab(browser) as lab:
        yield lab


@pytest.fixture
def lab(server):
    """JupyterLab. A test's notebooks are closed after it, and must have raised no script error."""
    yield server
    errors = [error for notebook in server.notebooks for error in notebook.errors]
    server.close_notebooks()
    assert not errors
