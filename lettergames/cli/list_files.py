"""The lists that `--words`, `--spelling` and `--names` name, and the report of what was read."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from lettergames.core.lexicon import Lexicon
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


class OwnWords:
    """The word list named on the command line, if there is one."""

    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._reading = read_named_list(arguments.words, ListKind.WORDS, arguments)
        self.lexicon = Lexicon(self._reading.words) if self._reading else None

    def report(self) -> None:
        """Say what was taken. A program that asked for JSON hears only if anything is in doubt."""
        if self._reading and (not self._arguments.json or self._reading.details(most=1)):
            report_list(self._arguments.words, self._reading)
