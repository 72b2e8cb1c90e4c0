"""The folder that holds the user's settings, games and word lists."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from lettergames.storage.files import PARTIAL_FILES, file_errors, replace_file, write_file

_LOCK_TIMEOUT = 1.0  # seconds


def home(*parts: str) -> Path:
    root = os.environ.get("LETTERGAMES_HOME") or user_data_path("Letter Games", appauthor=False)
    return Path(root).absolute().joinpath(*parts)


@contextmanager
def home_lock() -> Iterator[None]:
    """Keep other copies of the app from writing between our reading of a file and our change to it."""
    from filelock import FileLock  # slow to import, and the home screen does not need it

    with ExitStack() as stack:
        with suppress(OSError):  # neither a read-only disk nor a copy that has hung may stop the work
            lock = FileLock(home(".lock"), _LOCK_TIMEOUT, is_singleton=True, poll_interval=0.002)
            stack.enter_context(lock)
        yield


def store(path: Path, data: str | bytes) -> None:
    with file_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with home_lock():
        write_file(path, data)


def move(path: Path, target: Path) -> None:
    with file_errors(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, target)


def place_for_damaged(name: str) -> Path:
    """A free name in the folder where the app never writes over anything."""
    first = home("damaged", name)
    paths = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
    with file_errors(first):
        return next(path for path in paths if not path.exists())


def draft_files() -> list[Path]:
    return list(home("drafts").glob("*.json"))


def remove_partial_files() -> None:
    """Remove the half-written files that a crash left behind."""
    with suppress(OSError):
        if leftovers := [*home().glob(PARTIAL_FILES), *home().glob(f"*/{PARTIAL_FILES}")]:
            with home_lock():  # so that no other window is writing one of them
                for path in leftovers:
                    path.unlink(missing_ok=True)
