"""A new machine gets the Chromium that is asked for."""

import pytest

from tools import browsers


@pytest.mark.parametrize(
    ("there", "light", "installs"),
    [
        ("chromium-headless-shell", True, False),
        ("chromium-headless-shell", False, True),
        ("chromium", False, False),
    ],
)
def test_a_benchmark_needs_more_than_the_headless_shell(monkeypatch, there, light, installs):
    asked = []
    monkeypatch.setattr(browsers.shutil, "which", {there: there}.get)
    monkeypatch.setattr(browsers, "debian_install", lambda *names: asked.extend(names) or True)
    browsers.ensure_chromium(light)
    assert ("chromium" in asked) == installs
