"""The folder that holds the user's settings, games and word lists."""

import os
from pathlib import Path

from platformdirs import user_data_path

from lettergames.storage.files import blaming, write_file


def home(*parts: str) -> Path:
    root = os.environ.get("LETTERGAMES_HOME") or user_data_path("Letter Games", appauthor=False)
    return Path(root).absolute().joinpath(*parts)


def store(path: Path, text: str) -> None:
    with blaming(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, text)
