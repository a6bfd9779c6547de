import re
from pathlib import Path

import pytest

import crosswidgets as cw
from tools.docs.build_rule_pages import BLOCK, GAMES, LISTS, page_of, up_to_date

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_page_has_the_lists_that_its_game_gives_today(game):
    page = page_of(game).read_text(encoding="utf-8")
    assert [name for _, name, _ in BLOCK.findall(page)] == list(LISTS)
    assert page == up_to_date(game), "Run python -m tools.docs.build_rule_pages"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    text = index.read_text(encoding="utf-8")
    pages = (
        page.relative_to(index.parent).as_posix() for page in index.parent.rglob("*.md") if page != index
    )
    assert [page for page in pages if f"({page})" not in text] == []


def test_the_api_page_names_everything_public():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in cw.__all__ if not re.search(rf"`(cw\.)?@?(cw\.)?{name}\b", page)] == []
