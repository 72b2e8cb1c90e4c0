"""What a word means, from the definitions that ship with the app."""

import json
import sqlite3
import zlib
from contextlib import closing

from lettergames.storage.resources import resource

# Words are kept in compressed blocks, in alphabetical order; docs/developers/words.md has the format.
_BLOCK_OF_WORD = "SELECT entries FROM block WHERE first_word <= ? ORDER BY first_word DESC LIMIT 1"


def define(word: str) -> str | None:
    """One or two senses of an upper-case word, one a line, or None if there is nothing to say.

    An inflection has a line before them that names its stem, such as "plural of SWAN".
    """
    if not word.isascii():
        return None
    # A connection for each call lets any thread ask. Immutable means no lock and no journal.
    with closing(sqlite3.connect(_address(), uri=True)) as database:
        row = database.execute(_BLOCK_OF_WORD, (word,)).fetchone()
    if row is None:
        return None
    entries: dict[str, str] = json.loads(zlib.decompress(row[0]))
    return entries.get(word)


def senses(word: str) -> list[str]:
    """The meanings alone, without the stem or the part of speech."""
    return [sense for line in (define(word) or "").splitlines() if (sense := line.partition(": ")[2])]


def _address() -> str:
    uri = resource("words", "definitions.sqlite").absolute().as_uri()
    if not uri.startswith("file:///"):
        # SQLite refuses a host name, so a Windows share goes into the path.
        uri = uri.replace("file://", "file:////", 1)
    return f"{uri}?mode=ro&immutable=1"
