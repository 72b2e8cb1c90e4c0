"""The `--words` flag."""

import sys
from argparse import Namespace

from lettergames.core.lexicon import Lexicon
from lettergames.storage.lists.word_list import read_word_list


class OwnWords:
    """The word list named on the command line, if there is one."""

    def __init__(self, arguments: Namespace) -> None:
        self._arguments = arguments
        self._reading = read_word_list(arguments.words) if arguments.words else None
        self.lexicon = Lexicon(self._reading.words) if self._reading else None

    def report(self) -> None:
        """Say what was taken from the list. A program that asked for JSON hears only of doubtful lines."""
        if self._reading is None:
            return
        details = self._reading.details(most=20)
        if details or not self._arguments.json:
            print(
                f"{self._arguments.words}: {self._reading.summary()}", *details, sep="\n  ", file=sys.stderr
            )
