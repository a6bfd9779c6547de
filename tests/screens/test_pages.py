"""An exported page holds each step as its changes from the last."""

import json
import re
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.formatters import DisplayFormatter

import crosswidgets as cw
from crosswidgets.core.shapes import plain
from crosswidgets.lessons.script import steps_of
from crosswidgets.screens import doubts, slides
from crosswidgets.screens.changes import Converter, change
from tools.widgets.bench_pages import Wander, played

from ..examples import Nim


def changed(old, how):
    """The format, as its docstring gives it."""
    if how is None or isinstance(how, str):
        return old if how is None else old + how
    if isinstance(how, list):
        return how[0] if len(how) == 1 else old[: how[0]] + how[2] + old[how[0] + how[1] :]
    if isinstance(old, dict):
        return {key: changed(old.get(key), how.get(key)) for key in old | how if how.get(key) != []}
    length = how["length"][0] if "length" in how else max(len(old), 1 + max(map(int, how)))
    return [changed(old[at] if at < len(old) else None, how.get(str(at))) for at in range(length)]


def leaves_in(page):
    leaf = {}
    for how in json.loads(re.search(r'id="cw-lesson">(.*?)</script>', page)[1])["leaves"]:
        leaf = changed(leaf, how)
        yield {part: leaf[part] for part in leaf["parts"]}


class Pair(NamedTuple):
    left: object
    right: object


VALUES = st.recursive(
    st.sampled_from([None, 0, 1, 2, 1.5, "", "a", "ab", "b"]),
    lambda inner: st.one_of(
        st.lists(inner, max_size=5),
        st.lists(inner, max_size=5).map(tuple),
        st.dictionaries(st.sampled_from(["a", "b", "length", 1]), inner),
        st.builds(Pair, inner, inner),
    ),
    max_leaves=12,
)


@given(st.lists(VALUES, min_size=2, max_size=4), st.data())
def test_changes_give_every_value_back(parts, data):
    convert, last = Converter(), None
    for picked in data.draw(st.lists(st.lists(st.sampled_from(parts), max_size=6), min_size=2, max_size=5)):
        value = convert("view", picked)
        assert json.dumps(changed(last, change(last, value))) == json.dumps(plain(picked))
        last = value


def test_false_is_not_nought():
    assert changed([0, 1], change([0, 1], [False, True]))[0] is False


@pytest.mark.parametrize("name", ["crossclues", "crosscurrent", "crosstalk", "crosscheck"])
def test_a_page_shows_each_step_as_the_notebook_does(name):
    steps = steps_of(lesson := cw.lesson(name))
    leaves = list(leaves_in(lesson.to_html()))
    assert [("solved" in leaf) for leaf in leaves] == [bool(step.ask) for step in steps]
    for number, (step, leaf) in enumerate(zip(steps, leaves, strict=True)):
        game = step.table.game(slides.moment_shown(step, False), f"page{number}")
        assert json.dumps(leaf["first"]) == json.dumps(slides.slide(steps, number, [], game))


def test_a_page_grows_no_faster_than_its_game():
    def size(moves):
        (game := played(Wander(), 2, moves)).end()
        return len(game.to_html())

    empty = size(1)
    assert size(301) - empty < 11 * (size(31) - empty)


def test_a_written_game_is_searched_for_slips_once_a_page(monkeypatch):
    game, searches = played(Wander(), 2, 10), []
    game.end()
    monkeypatch.setattr(doubts, "_misspelt", searches.append)
    game.to_html()
    assert len(searches) == 1


def test_a_cell_says_where_the_page_is_and_a_program_gets_its_text(tmp_path):
    page = cw.Lesson(Nim(), 2).to_html(tmp_path / "page.html")
    (shown,) = DisplayFormatter().format(page)[0].values()
    assert shown.endswith("page.html.") and len(shown) < 300
    assert page.startswith("<!doctype") and json.loads(json.dumps(page)) == page
