"""Past a limit, the message names it. tests/benchmarks/limits.py measures how soon it comes."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from lettergames.storage import limits
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.damaged_game import readable_part
from lettergames.storage.formats.game_file import parse_game
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.home.folder import store
from lettergames.storage.home.saves import SaveSlot, open_game
from lettergames.storage.home.settings import SETTINGS
from tests.support import big_files as big
from tests.support.games import sheet_text
from tests.support.lists import read_word_list

OBJECTIVE = '[[objective]]\nkind = "words"\ncount = 1\n'


def game_with(**keys):
    return json.dumps({**json.loads(big.snake_game(1, 0)), **keys})


@pytest.mark.parametrize(
    ("read", "make", "message"),
    [
        (read_sheet, lambda: "#" * 200_001, "200 kB"),
        (read_sheet, lambda: "a = " + "[" * 9_000, "20 levels"),
        (read_sheet, lambda: "a." * 50_000 + "a = 1", "20 levels"),
        (read_sheet, lambda: sheet_text(extra=OBJECTIVE * 100), "100 objectives"),
        (read_sheet, lambda: big.listing_sheet(5_001), "5,000 words"),
        (read_sheet, lambda: big.pdf_carrying(1, "#" * 200_001), "200 kB"),
        (read_sheet, lambda: big.pdf_carrying(11, "#" * 200_000), "2 MB"),
        (open_game, lambda: game_with(sheet="#" * 200_001), "200 kB"),
        (open_game, lambda: game_with(extra=json.loads("[" * 20 + "]" * 20)), "20 levels"),
        (open_game, lambda: big.snake_game(100, 0), "99 players"),
        (open_game, lambda: game_with(players=[{"name": "A" * 201}]), "200 characters"),
        (open_game, lambda: game_with(actions=[0] * 50_001), "50,000 actions"),
        (open_game, lambda: big.snake_game(1, 2_001), "2,000 turns"),
        (open_game, lambda: big.wordsnap_game(2_001), "2,000 tiles"),
        (open_game, lambda: big.wordy_game(99, 65), "5,000 agreed words"),
        (read_word_list, lambda: "ab," * 1_000_001, "1,000,000 lines or words"),
        (read_word_list, lambda: "," * 10_000_001, "10,000,000 cells"),
    ],
)
def test_a_file_past_a_limit_is_refused(read, make, message, tmp_path):
    store(tmp_path / "file", make())
    with pytest.raises(FileProblem, match=message):
        read(tmp_path / "file")


def test_a_game_past_a_limit_is_neither_called_damaged_nor_saved(tmp_path):
    store(tmp_path / "file", big.snake_game(1, 2_001))
    with pytest.raises(FileProblem, match="2,000 turns"):
        readable_part(tmp_path / "file")
    file = parse_game(big.snake_game(1, 2_000))
    with pytest.raises(FileProblem, match="2,000 turns"):
        SaveSlot.new("snake").save(replace(file, actions=file.actions + file.actions[1:2]), over=False)


def test_settings_past_the_limit_are_left_alone(home):
    store(SETTINGS.path, " " * 20_000_001)
    with pytest.raises(FileProblem, match="20 MB"):
        SETTINGS.change(lambda settings: settings)
    assert SETTINGS.path.stat().st_size == 20_000_001


def test_the_manual_states_every_limit():
    page = Path(__file__).parents[2] / "docs" / "developers" / "formats.md"
    table = page.read_text("utf-8").partition("## Limits")[2]
    for limit in vars(limits).values():
        if isinstance(limit, limits.Limit):
            forms = f" {limit.most:,} ", f" {limit.most // 1_000} kB", f" {limit.most // 1_000_000} MB"
            assert any(form in table for form in forms), limit
