"""The games that the app keeps by itself, one file each."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from lettergames.core.history import History
from lettergames.storage.files import blaming
from lettergames.storage.game_file import GAME_SUFFIX, GameFile, read_game
from lettergames.storage.home import home, store


@dataclass(frozen=True)
class OpenedGame:
    path: Path
    file: GameFile[Any, Any]
    history: History[Any, Any]


def open_game(path: Path) -> OpenedGame:
    file = read_game(path)
    with blaming(path):
        return OpenedGame(path, file, file.resume())


def unfinished_games() -> list[Path]:
    """The one played last comes first."""
    paths = filter(Path.is_file, _folder(over=False).glob(f"*{GAME_SUFFIX}"))
    return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def last_played(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def discard_game(path: Path) -> None:
    with blaming(path):
        path.unlink(missing_ok=True)


@dataclass(frozen=True)
class SaveSlot:
    """Where one game is kept."""

    name: str

    @classmethod
    def named(cls, stem: str) -> Self:
        return cls(stem + GAME_SUFFIX)

    @classmethod
    def new(cls, game: str) -> Self:
        return cls.named(f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}")

    @classmethod
    def holding(cls, path: Path) -> Self | None:
        """A file from elsewhere has no slot, so it is never written to."""
        ours = _folder(over=False).resolve(), _folder(over=True).resolve()
        return cls(path.name) if path.resolve().parent in ours else None

    def find(self) -> Path | None:
        return next(filter(Path.exists, (_folder(over) / self.name for over in (False, True))), None)

    def save(self, file: GameFile[Any, Any], *, over: bool) -> None:
        store(_folder(over) / self.name, file.text())
        discard_game(_folder(not over) / self.name)


def _folder(over: bool) -> Path:
    return home("finished" if over else "games")
