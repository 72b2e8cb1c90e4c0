import json
from dataclasses import replace

import pytest

from lettergames.core.snake.designer.design import Design
from lettergames.storage.files import NewerFile
from lettergames.storage.formats.damaged_game import readable_part
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.home.folder import home, remove_partial_files, store
from lettergames.storage.home.library import LibrarySlot
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.settings import SETTINGS
from tests.support import big_files
from tests.support.games import SAMPLES, sheet_text


@pytest.mark.parametrize("name", ["snake.lgame", "wordsnap.lgame"])
def test_a_game_cut_anywhere_keeps_every_whole_action(name, tmp_path):
    whole = read_game(SAMPLES / "format-1" / name)
    data, path = whole.text().encode(), tmp_path / name
    start = data.index(b'"actions": [')
    for cut in range(0, len(data), 5):
        path.write_bytes(data[:cut])
        part = readable_part(path)
        if cut < start + len(b'"actions": ['):
            assert part is None
        else:
            count = min(data[start:cut].count(b"}"), len(whole.actions))
            assert (part.opening, part.actions) == (whole.opening, whole.actions[:count])


def test_results_without_a_spare_lose_only_the_damaged_ones():
    text = big_files.results(9).replace('"game-2"', "2").replace('"game-5", "game"', "\0" * 9)
    store(RESULTS.path, text[:-30])
    results, mending = RESULTS.load_or_repair()
    assert [result.key for result in results] == [f"game-{n}" for n in (0, 1, 3, 4, 6, 7)]
    assert (RESULTS.load(), mending.kept.read_text()) == (results, text[:-30])


@pytest.mark.parametrize("warn", ['"often"', "tru", "\0\0\0"])
def test_settings_without_a_spare_lose_only_the_damaged_entries(warn):
    store(SETTINGS.path, f'{{"house_words": ["ZORB", 7, "BLORT"], "warn": {warn}, "banned": ["QI", "Z')
    settings, _ = SETTINGS.load_or_repair()
    assert (settings.house_words, settings.banned) == ({"ZORB", "BLORT"}, {"QI"})


def test_deleting_the_settings_starts_afresh_in_spite_of_the_spare():
    SETTINGS.change(lambda settings: replace(settings, warn=True))
    SETTINGS.path.unlink()
    assert not SETTINGS.load_or_repair()[0].warn


def test_a_draft_that_cannot_be_read_is_never_written_over():
    place, design = LibrarySlot.new(), Design.of(parse_sheet(sheet_text()))
    store(place.draft_path, "{")
    place.keep_draft(design)
    assert home("damaged", place.draft_path.name).read_text() == "{"
    store(place.draft_path, newer := json.dumps({"format": 2}))
    with pytest.raises(NewerFile):
        place.keep_draft(design)
    place.save(design)
    assert place.draft_path.read_text() == newer


def test_halves_of_files_are_swept_up():
    for name in (".lettergames-1.part", "games/.lettergames-2.part", "games/mine.lgame"):
        store(home(name), "half")
    remove_partial_files()
    assert [path.name for path in home().rglob("*") if path.suffix] == ["mine.lgame"]


def test_damaged_options_cost_no_action(tmp_path):
    whole = read_game(SAMPLES / "format-1" / "snake.lgame")
    store(tmp_path / "game", whole.text().replace("2026-12-25", "2026-1?-25"))
    part = readable_part(tmp_path / "game")
    assert (part.actions, part.ahead) == (whole.actions, whole.ahead)
