"""The `--words` flag."""

from argparse import Namespace

from lettergames.cli.list_files import read_named_list, report_list
from lettergames.core.lexicon import Lexicon
from lettergames.storage.lists.reading import ListKind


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
