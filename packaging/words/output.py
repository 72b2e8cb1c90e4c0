"""Writes the three kinds of file, with nothing in them that differs from one build to the next."""

import gzip
import json
import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

# A word and its inflections share most of their text, so neighbours are compressed together.
_BLOCK_WORDS = 256


def write_list(path: Path, words: Iterable[str]) -> None:
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write("".join(f"{word}\n" for word in words).encode("ascii"))


def write_json(path: Path, value: Mapping[str, object]) -> None:
    path.write_text(json.dumps(value, indent=0) + "\n", encoding="utf-8", newline="\n")


def write_definitions(path: Path, definitions: Mapping[str, str]) -> None:
    """Each row holds the first word of a block, and the block as a zlib-compressed JSON object."""
    words = sorted(definitions)
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA page_size = 1024")
        database.execute("CREATE TABLE block (first_word TEXT PRIMARY KEY, entries BLOB NOT NULL)")
        for start in range(0, len(words), _BLOCK_WORDS):
            block = {word: definitions[word] for word in words[start : start + _BLOCK_WORDS]}
            packed = zlib.compress(json.dumps(block, separators=(",", ":")).encode("ascii"), 9)
            database.execute("INSERT INTO block VALUES (?, ?)", (words[start], packed))
        database.commit()
