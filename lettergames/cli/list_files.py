"""The lists that `--words`, `--spelling` and `--names` name, and the report of what was read."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from lettergames.storage.files import FileProblem
from lettergames.storage.lists.reader import read_list_file
from lettergames.storage.lists.reading import ListKind, Reading

_MOST_REMARKS = 40


def read_named_list(path: Path | None, kind: ListKind, arguments: Namespace) -> Reading | None:
    if path is None and arguments.columns:
        raise FileProblem(f"--column goes with --{kind.name.lower()}.")
    return read_list_file(path, kind, arguments.columns) if path else None


def report_list(path: Path, reading: Reading, more: Iterable[str] = ()) -> None:
    summary, *lines = reading.report(_MOST_REMARKS)
    if reading.other_choices:
        lines.append(f"To take {reading.named(reading.other_choices)} instead or as well, use --column.")
    print(f"{path}: {summary}", *lines, *more, sep="\n  ", file=sys.stderr)
