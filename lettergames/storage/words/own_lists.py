"""The word lists that the user has imported, ranked and kept in the home folder."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from lettergames.core.language import tr
from lettergames.core.spelling import is_spelled
from lettergames.storage.fields import Fields
from lettergames.storage.files import FileProblem, file_errors, read_own_text
from lettergames.storage.home.folder import home, store
from lettergames.storage.limits import WORD_LIST_BYTES
from lettergames.storage.words.frequency import commonest_first

_FORMAT = 1
_LONGEST_HEADING = 10_000


@dataclass(frozen=True)
class OwnList:
    """The name of an imported list, and its number of words."""

    name: str
    size: int


def own_lists() -> list[OwnList]:
    found = []
    for path in home("word-lists").glob("*.txt"):
        # An unreadable list is not offered. A game that names it says what is wrong.
        with suppress(FileProblem), file_errors(path), path.open(encoding="utf-8") as file:
            found.append(_heading(file.readline(_LONGEST_HEADING)))
    return sorted(found, key=lambda own: own.name.casefold())


def load_own_list(name: str) -> list[str]:
    path = _path(name)
    if not path.exists():
        raise FileProblem(tr("The word list “{name}” is not on this computer.", name=name))
    with file_errors(path):
        heading, _, body = read_own_text(path, WORD_LIST_BYTES).partition("\n")
        words = body.split()
        if len(words) != _heading(heading).size or not is_spelled("".join(words)):
            raise ValueError(tr("the word list “{name}” is damaged: import it again", name=name))
        return words


def keep_list(wanted: str, words: Iterable[str]) -> str:
    """Ranks and keeps a list, and returns its name. An older one is never replaced: games may rely on it."""
    ranked = commonest_first(words)
    names = (wanted if number == 1 else f"{wanted} ({number})" for number in count(1))
    name = next(name for name in names if not _path(name).exists())
    heading = json.dumps({"format": _FORMAT, "name": name, "words": len(ranked)})
    store(_path(name), "\n".join([f"# {heading}", *ranked, ""]))
    return name


def remove_own_list(name: str) -> None:
    with file_errors(_path(name)):
        _path(name).unlink(missing_ok=True)


def _path(name: str) -> Path:
    return home("word-lists", f"{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}.txt")


def _heading(line: str) -> OwnList:
    fields = Fields.from_json(line.removeprefix("#"))
    fields.check_format(_FORMAT)
    return OwnList(fields.get("name", str), fields.get("words", int))
