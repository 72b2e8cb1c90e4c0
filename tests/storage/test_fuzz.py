"""Spoiled files get a plain message, or are read soundly. LETTERGAMES_FUZZ sets the number of tries."""

import os
from contextlib import suppress
from random import Random

import pytest

from lettergames.storage.files import FileProblem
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


def test_a_huge_format_number_is_from_a_newer_release(tmp_path):
    (tmp_path / "file").write_text('{"format": 999999999999999999991, "results": [')
    READERS["results"](tmp_path / "file")
