"""The manual's links lead somewhere, and it names every flag."""

import re
from pathlib import Path

import pytest

from lettergames.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
_LINK = re.compile(r"\]\(([^)#]*)#?([^)]*)\)")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"\(.*\)|[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for path, anchor in _LINK.findall(page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize(
    "command", ["game check", "game moves", "game play", "word", "sheet new", "sheet check", "sheet pdf"]
)
def test_every_flag_is_listed(command, capsys):
    assert main([*command.split(), "--help"]) == 0
    flags = set(re.findall(r"^  --([a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    page = (ROOT / "docs" / "developers" / "commands.md").read_text("utf-8")
    assert flags and flags <= set(re.findall(r"--(?:\[no-\])?([a-z-]+)", page))
