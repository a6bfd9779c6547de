"""Phones and the second screen, with long words and names: all is in sight, and large enough to read."""

import pytest
from playwright.sync_api import expect

import crosswidgets as cw
from crosswidgets.play.game import session_of

from ..phones import tidy  # noqa: F401
from . import wordy
from .test_room_browser import mobile  # noqa: F401

SQUARE = "pane => pane.querySelector('svg').clientWidth / pane.style.getPropertyValue('--cw-cols')"


@pytest.mark.parametrize("kind", wordy.GAMES)
def test_a_phone_keeps_caption_and_clock_in_sight_and_its_words_readable(mobile, kind):  # noqa: F811
    middle = wordy.played(kind)[1]
    game = middle.fork(0)
    with cw.Room(game, check_seats=False) as room:
        phone = mobile(room.url, size=(360, 640)).join("Maximiliana Oyelaran", middle.waiting[0])
        session_of(game).become(session_of(middle))
        phone.at_step(game.step)
        assert phone.unreadable() == []
        phone.page.evaluate("scrollTo(0, 9999)")
        assert phone.page.evaluate("scrollY") > 0
        assert phone.covered(".cw-caption, .cw-clock") == []
        expect(phone.locator(".cw-clock")).to_have_count(int(kind == "crosscurrent"))
        phone.screenshot(f"fit-phone-{kind}")


def test_crosscheck_starts_on_a_phone_with_squares_that_a_finger_can_hit(mobile):  # noqa: F811
    game = cw.Crosscheck().start(2)
    with cw.Room(game, check_seats=False) as room:
        phone = mobile(room.url).join("Ada", game.waiting[0])
        assert phone.locator(".cw-ck-pane").evaluate(SQUARE) >= 28


class WordGrid(cw.Rules):
    def setup(self, players):
        return players

    def waiting(self, state):
        return state[:1]

    @cw.move(public=True)
    def rest(self, state, seat):
        return state

    def view(self, state, seat):
        return {}

    def outcome(self, state):
        return None

    def picture(self, view):
        return [cw.parts.Grid(wordy.WORDS, 5), cw.parts.Track(4, dict.fromkeys(view.players, 1))]


def test_a_written_game_shows_long_words_and_keeps_long_names_apart(mobile):  # noqa: F811
    with cw.Room(WordGrid().start(wordy.NAMES[:4]), check_seats=False) as room:
        phone = mobile(room.url).join("Ben", "Ben")
        assert phone.unreadable() == []
        expect(phone.locator(".cw-gn-piece")).to_have_text(["MF", "TA", "TB", "Ben"])


def test_the_second_screen_shows_every_table(mobile):  # noqa: F811
    game = cw.CrossClues(timer=True).start(wordy.NAMES[:3])
    with cw.Room(game) as room:
        screen = mobile(f"{room.url}?screen", size=(1280, 720))
        for count in 1, 3, 4, 6, 8:
            cw.Room(game, tables=count)
            expect(screen.locator(".cw-small")).to_have_count(count)
            assert screen.unreadable() == screen.covered("[data-table]") == []
            screen.screenshot(f"fit-screen-{count}")
            grid = screen.locator(".cw-cc-grid").last.bounding_box()
            assert grid["height"] > 200 and grid["y"] + grid["height"] <= 720
        screen.button("Table 8").click()
        screen.button("Next table").click()
        expect(screen.locator("[data-table]")).to_have_attribute("data-table", "1")
        assert screen.locator(".cw-cc-grid").bounding_box()["height"] > 500 and screen.faults() == []
        screen.button("All tables").click()
        expect(screen.locator(".cw-small")).to_have_count(8)
