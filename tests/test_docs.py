import re
from pathlib import Path

import pytest

from game.cli import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)#([^)]+)\)", read(page)):
        headings = re.findall(r"^#+ (.+)", read(page.parent / target if target else page), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-") for words in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read(PAGES[0])] == []


def test_every_command_is_documented():
    manual = read(ROOT / "docs" / "commands.md")
    assert [name for name in COMMANDS if f"`cubitos {name}" not in manual] == []


def test_the_example_in_the_design_plays_a_race():
    names = {}
    exec(re.search(r"```python\n(.*?)```", read(ROOT / "docs" / "design.md"), re.S)[1], names)
    assert names["race"].winner in (0, 1)
