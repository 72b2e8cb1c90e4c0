"""A JSON file in the home folder that the app rewrites as a whole."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from lettergames.storage.codec import Json
from lettergames.storage.fields import Fields, FromNewerRelease
from lettergames.storage.files import MEGABYTE, blaming, read_text
from lettergames.storage.home import home, store

T = TypeVar("T")
_LIMIT = 20 * MEGABYTE


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    version: int
    read: Callable[[Fields], T]  # gets an empty table when there is no file yet
    write: Callable[[T], Json]

    def load(self) -> T:
        with blaming(home(f"{self.name}.json")):
            return self._read()

    def change(self, edit: Callable[[T], T]) -> T:
        """Edit what is on the disk now, so that a second copy of the app loses nothing of the first's.

        A damaged file is set aside, and one from a newer release is left alone.
        """
        path = home(f"{self.name}.json")
        with blaming(path):
            try:
                old = self._read()
            except FromNewerRelease:
                raise
            except (ValueError, RecursionError):
                spare = (home(f"{self.name}-damaged-{number}.json") for number in count(1))
                path.rename(next(name for name in spare if not name.exists()))
                old = self._read()
        new = edit(old)
        store(path, json.dumps({"format": self.version, **self.write(new)}, ensure_ascii=False) + "\n")
        return new

    def _read(self) -> T:
        path = home(f"{self.name}.json")
        fields = Fields.from_json(read_text(path, _LIMIT)) if path.exists() else Fields({})
        fields.check_format(self.version)
        return self.read(fields)
