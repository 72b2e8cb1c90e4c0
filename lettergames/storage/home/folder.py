"""The folder that holds the user's settings, games and word lists."""

import os
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from lettergames.storage.file_lock import holding_lock
from lettergames.storage.files import PARTIAL_FILES, blaming, write_file


def home(*parts: str) -> Path:
    root = os.environ.get("LETTERGAMES_HOME") or user_data_path("Letter Games", appauthor=False)
    return Path(root).absolute().joinpath(*parts)


def home_to_ourselves() -> AbstractContextManager[None]:
    """Keep other copies of the app from writing between our reading of a file and our change to it."""
    return holding_lock(home(".lock"))


def store(path: Path, data: str | bytes) -> None:
    with blaming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with home_to_ourselves():
        write_file(path, data)


def move(path: Path, target: Path) -> None:
    with blaming(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)


def place_for_damaged(name: str) -> Path:
    """A free name in the folder where the app never writes over anything."""
    first = home("damaged", name)
    paths = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
    with blaming(first):
        return next(path for path in paths if not path.exists())


def draft_files() -> list[Path]:
    return list(home("drafts").glob("*.json"))


def sweep() -> None:
    """Remove the halves of files that a crash left behind."""
    with suppress(OSError):
        if leftovers := [*home().glob(PARTIAL_FILES), *home().glob(f"*/{PARTIAL_FILES}")]:
            with home_to_ourselves():  # so none of them is being written
                for path in leftovers:
                    path.unlink(missing_ok=True)
