"""The checks that `-o FILE` passes before any work is done."""

import os
import stat
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from lettergames.core.file_kinds import GAME_SUFFIX, SHEET_SUFFIX
from lettergames.storage.files import file_errors

_KINDS = {SHEET_SUFFIX: "a sheet", GAME_SUFFIX: "a saved game", ".pdf": "a PDF", ".png": "a picture"}
_INPUT_FLAGS = ("names", "sheet", "spelling", "words")


def check_output(arguments: Namespace) -> None:
    """Raises FileProblem if the file cannot be written, or if writing it could destroy something else."""
    output: Path = arguments.output
    suffix, expected = output.suffix.lower(), arguments.output_suffixes
    inputs = [*getattr(arguments, "files", ()), *(getattr(arguments, flag, None) for flag in _INPUT_FLAGS)]
    with file_errors(output):
        with suppress(FileNotFoundError):
            if not stat.S_ISREG(output.stat().st_mode):
                raise OSError("it is not an ordinary file")
        if any(os.path.realpath(output) == os.path.realpath(path) for path in inputs if path):
            raise ValueError("it is one of the files to be read: choose another name")
        if suffix in _KINDS and suffix not in expected:
            raise ValueError(f"that is a name for {_KINDS[suffix]}: choose one that ends in {expected[0]}")
