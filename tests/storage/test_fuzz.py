"""Spoiled files get a plain message, or are read soundly. LETTERGAMES_FUZZ sets the number of tries."""

import os
from contextlib import suppress
from random import Random

import pytest

from lettergames.storage.files import FileProblem, NewerFile
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.settings import SETTINGS
from tests.support.fuzzing import READERS, spoiled
from tests.support.games import SAMPLES

TRIES = int(os.environ.get("LETTERGAMES_FUZZ", "100"))
SEEDS = {
    "sheet.snake": "sheet",
    "snake.lgame": "game",
    "wordsnap.lgame": "game",
    "library/drafts/half-done.json": "draft",
    "home/settings.json": "settings",
    "home/results.json": "results",
}
TABLE = 'No,Word,Meaning\n1,swan,"a bird, white"\n2,café,a place\n3,ice cream,a food\n'.encode()


def try_spoiling(data, reader, path):
    chance = Random(1)
    for _ in range(TRIES):
        path.write_bytes(attempt := spoiled(data, chance))
        try:
            with suppress(FileProblem):
                READERS[reader](path)
        except Exception as error:
            error.add_note(repr(attempt))
            raise


@pytest.mark.parametrize(("sample", "reader"), SEEDS.items())
def test_spoiled_samples(sample, reader, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    try_spoiling((SAMPLES / "format-1" / sample).read_bytes(), reader, tmp_path / "file")


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_spoiled_word_lists(name, tmp_path):
    try_spoiling(TABLE, "word_list", tmp_path / name)


@pytest.mark.parametrize("document", [SETTINGS, RESULTS], ids=lambda document: document.name)
@pytest.mark.parametrize("version", [99, 999999999999999999991])
@pytest.mark.parametrize("ending", ["]}", ""], ids=["whole", "cut short"])
def test_a_file_from_a_newer_release_is_refused_and_left_alone(document, version, ending, home):
    home.mkdir()
    document.path.write_text(text := f'{{"format": {version}, "results": [{ending}')
    for use in (document.load_or_repair, lambda: document.change(lambda value: value)):
        with pytest.raises(NewerFile):
            use()
    assert {path.name: path.read_text() for path in home.rglob("*.json")} == {document.path.name: text}
