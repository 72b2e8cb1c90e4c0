"""The games that the app keeps by itself, one file each."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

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


class SaveSlot:
    """Where one game is kept. A file from elsewhere is never written to: it gets a slot of its own."""

    def __init__(self, game: str, opened_from: Path | None = None) -> None:
        ours = _folder(over=False).resolve(), _folder(over=True).resolve()
        if opened_from and opened_from.resolve().parent in ours:
            self._name = opened_from.name
        else:
            self._name = f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{GAME_SUFFIX}"

    def save(self, file: GameFile[Any, Any], *, over: bool) -> None:
        store(_folder(over) / self._name, file.text())
        discard_game(_folder(not over) / self._name)


def _folder(over: bool) -> Path:
    return home("finished" if over else "games")
