"""Drive Firefox, both today's and the oldest that we support, and WebKit, which is Safari's engine.

Playwright drives only builds of its own, so these go through Selenium. tools/browsers.py installs them.
"""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import FIREFOX

from .lab import PATIENCE

NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


def old_firefox():
    return firefox(str(FIREFOX / "bin/FirefoxApp/firefox"))


@contextlib.contextmanager
def firefox(program="firefox-esr"):
    if not (FIREFOX.exists() and shutil.which(program)):
        pytest.skip("Firefox and its driver are installed by tools/check.py, on Debian with micromamba.")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which(program)
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(FIREFOX / "bin/geckodriver"))) as driver:
        yield Window(driver)


@contextlib.contextmanager
def webkit():
    if not (program := shutil.which("WebKitWebDriver")):
        pytest.skip("WebKit is installed by tools/check.py, on Debian.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {
                **os.environ,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "LIBGL_ALWAYS_SOFTWARE": "1",
            }
            service = webdriver.WebKitGTKService(program, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield Window(driver)
        finally:
            screen.terminate()


class Window:
    """The few things that a smoke test does. Each waits until it can."""

    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, PATIENCE / 1000, 0.1, NOT_YET).until

    def open(self, url, width):
        """Neither browser has a window as narrow as a phone, so the page is held to the width too."""
        self.driver.set_window_size(width, 900)
        self.driver.get(url)
        self.driver.execute_script("document.body.style.maxWidth = arguments[0]", f"{width}px")

    def find(self, selector, text=""):
        def found(driver):
            return next(
                (
                    it
                    for it in driver.find_elements("css selector", selector)
                    if text in it.get_property("textContent")
                ),
                None,
            )

        return self.until(found, f"There is no {selector} with {text!r}.")

    def click(self, selector, text=""):
        self.until(lambda _: self.find(selector, text).click() or True)

    def enter(self, field, text):
        field.send_keys(text)
        field.send_keys(webdriver.Keys.ENTER)

    def overflow(self):
        """How many pixels of the board lie beyond its right edge."""
        return self.driver.execute_async_script(
            """const [done] = arguments, root = document.querySelector(".cw-board");
            requestAnimationFrame(() => setTimeout(() => done(root.scrollWidth - root.clientWidth)));"""
        )

    def screenshot(self, name):
        if folder := os.environ.get("CW_SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder) / f"{name}-{self.driver.name}.png")
