import re
from pathlib import Path

import pytest

import crosswidgets as cw

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("game", ["CrossClues", "CrossTalk", "Crosscheck", "Crosscurrent"])
def test_a_rule_page_gives_every_rule_and_marks_our_rulings(game):
    rules = getattr(cw, game)()
    page = " ".join((ROOT / f"docs/rules/{game.lower()}.md").read_text(encoding="utf-8").split())
    for rule in rules.rulebook:
        assert rule.text in page
        assert page.partition(rule.text)[2].lstrip(" *_").startswith("(our ruling)") == rule.ruling, rule.id
    assert [name for name in (*rules._fields, *rules._own_moves) if f"`{name}" not in page] == []


def test_links_lead_somewhere_and_the_index_lists_every_page():
    for page in PAGES:
        for link in re.findall(r"\]\(([^):#]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)
    index = (ROOT / "docs/README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if page.name not in index + "README.md"] == []


def test_the_api_page_names_everything_public():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in cw.__all__ if not re.search(rf"`(cw\.)?@?(cw\.)?{name}\b", page)] == []
