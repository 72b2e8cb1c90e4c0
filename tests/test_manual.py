"""The manual's links and file names lead somewhere, and it lists every flag."""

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


def test_every_named_source_file_exists():
    folders = ("lettergames", "packaging", "tests")
    files = "".join(f"{path.as_posix()}\n" for each in folders for path in (ROOT / each).rglob("*.py"))
    names = {name for page in PAGES for name in re.findall(r"`([\w/]+\.py)`", page.read_text("utf-8"))}
    assert {name for name in names if f"/{name}\n" not in files} == set()


@pytest.mark.parametrize(
    "command", ["game check", "game moves", "game play", "word", "sheet new", "sheet check", "sheet pdf"]
)
def test_every_flag_is_listed(command, capsys):
    assert main([*command.split(), "--help"]) == 0
    flags = set(re.findall(r"^  --([a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    page = (ROOT / "docs" / "developers" / "commands.md").read_text("utf-8")
    assert flags and flags <= set(re.findall(r"--(?:\[no-\])?([a-z-]+)", page))
