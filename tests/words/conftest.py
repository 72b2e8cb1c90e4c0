import gzip
import json
import sqlite3
import zlib
from contextlib import closing
from functools import cache

import pytest

from lettergames.storage.resources import resource


@cache
def _ranked(name):
    return gzip.decompress(resource("words", f"{name}.txt.gz").read_bytes()).decode("utf-8").split("\n")[:-1]


@pytest.fixture(scope="session")
def ranked():
    """A word list by its name, in the file's order."""
    return _ranked


@pytest.fixture(scope="session")
def words():
    """A word list by its name, as a set."""
    return cache(lambda name: frozenset(_ranked(name)))


@pytest.fixture(scope="session")
def all_definitions():
    with closing(sqlite3.connect(resource("words", "definitions.sqlite"))) as database:
        blocks = database.execute("SELECT entries FROM block").fetchall()
    return {word: text for (block,) in blocks for word, text in json.loads(zlib.decompress(block)).items()}
