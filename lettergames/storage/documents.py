"""A JSON file in the home folder that the app rewrites as a whole."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from lettergames.storage.fields import Fields
from lettergames.storage.files import (
    FileProblem,
    FromNewerRelease,
    bytes_of,
    file_errors,
    json_text_of,
    read_bytes,
)
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.damaged_json import around_the_damage
from lettergames.storage.home.folder import home, home_lock, store
from lettergames.storage.limits import DOCUMENT_BYTES

T = TypeVar("T")
_DAMAGE = ValueError, RecursionError


class Repair(NamedTuple):
    """How a damaged file was repaired."""

    kept: Path  # the damaged file
    from_spare: bool


@dataclass(frozen=True)
class Document(Generic[T]):
    """A versioned JSON file with a spare copy, and the functions that read and write its value."""

    name: str
    version: int
    read: Callable[[Fields], T]  # gets no keys when there is no file yet
    write: Callable[[T], Json]
    _last: dict[bytes, T] = field(default_factory=dict)  # caches the value of the last bytes

    @property
    def path(self) -> Path:
        return home(f"{self.name}.json")

    @property
    def _spare(self) -> Path:
        return home("spare", f"{self.name}.json")

    def load(self) -> T:
        with file_errors(self.path):
            return self._parse(self._bytes())

    def load_or_repair(self) -> tuple[T, Repair | None]:
        """A damaged file is kept beside the repaired one. One from a newer release is left alone."""
        with file_errors(self.path):
            data = self._bytes()
            try:
                return self._parse(data), None
            except FromNewerRelease:
                raise
            except _DAMAGE:
                return self._repair(data or b"")

    def change(self, edit: Callable[[T], T]) -> T:
        """Edit what is on the disk now, so that a second copy of the app loses nothing of the first's."""
        with home_lock():
            old, repair = self.load_or_repair()
            if repair and repair.kept == self.path:
                self._copy_aside()  # the repair failed to copy it; trying again raises the cause
            self._store(new := edit(old))
        return new

    def _bytes(self) -> bytes | None:
        return read_bytes(self.path, DOCUMENT_BYTES) if self.path.exists() else None

    def _parse(self, data: bytes | None) -> T:
        if data is None:
            return self.read(Fields({}))
        if data not in self._last:
            fields = Fields.from_json(json_text_of(data))
            fields.check_format(self.version)
            self._remember(data, self.read(fields))
        return self._last[data]

    def _remember(self, data: bytes, value: T) -> None:
        self._last.clear()
        self._last[data] = value

    def _store(self, value: T) -> None:
        data = bytes_of(json.dumps({"format": self.version, **self.write(value)}, ensure_ascii=False) + "\n")
        with file_errors(self.path):
            DOCUMENT_BYTES.check(len(data))
        store(self.path, data)
        self._remember(data, value)
        try:
            store(self._spare, data)
        except FileProblem:
            with suppress(OSError):  # a stale spare would hide newer entries of a damaged file
                self._spare.unlink()

    def _repair(self, data: bytes) -> tuple[T, Repair]:
        left = around_the_damage(data)
        if type(left.get("format")) is int and left["format"] > self.version:
            Fields(left).check_format(self.version)
        try:
            value, from_spare = self._parse(read_bytes(self._spare, DOCUMENT_BYTES)), True
        except (OSError, *_DAMAGE):
            value, from_spare = self._valid_part(left), False
        kept = self.path
        with suppress(FileProblem), home_lock():
            kept = self._copy_aside()
            self._store(value)
        return value, Repair(kept, from_spare)

    def _copy_aside(self) -> Path:
        """Copied and not moved, so that a crash cannot leave the app without the file."""
        with file_errors(self.path):
            data = self._bytes() or b""
            names = (home(f"{self.name}-damaged-{number}.json") for number in count(1))
            target = next(name for name in names if not name.exists() or name.read_bytes() == data)
        store(target, data)
        return target

    def _valid_part(self, data: Json) -> T:
        valid: Json = {}
        for key, value in data.items():
            if self._accepts(key, value):
                valid[key] = value
            elif isinstance(value, list):
                valid[key] = [item for item in value if self._accepts(key, [item])]
            elif isinstance(value, dict):
                valid[key] = {name: item for name, item in value.items() if self._accepts(key, {name: item})}
        return self.read(Fields({key: value for key, value in valid.items() if self._accepts(key, value)}))

    def _accepts(self, key: str, value: Any) -> bool:
        try:
            self.read(Fields({key: value}))
        except _DAMAGE:
            return False
        return True
