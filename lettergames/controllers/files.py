"""Saving a file where the user chooses, and reporting what goes wrong with a file."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from lettergames.core.progress import Stepwise
from lettergames.storage.files import FileProblem, file_name_for, text_of
from lettergames.storage.files import write_file as write_file


def attempt(action: Callable[[], object], on_problem: Callable[[str], object]) -> bool:
    """Whether the action worked. If a file stopped it, `on_problem` gets a sentence for the user."""
    try:
        action()
    except FileProblem as problem:
        on_problem(str(problem))
        return False
    return True


def attempting(steps: Stepwise[None], on_problem: Callable[[str], object]) -> Stepwise[None]:
    """As `attempt`, for work that is done in steps."""
    try:
        yield from steps
    except FileProblem as problem:
        on_problem(str(problem))


@cache
def expect_a_file() -> None:
    """Load the tables of encodings while the user is still choosing. That takes a tenth of a second."""
    from threading import Thread  # the home screen does not need it

    Thread(target=text_of, args=[b"text"]).start()


class SaveTarget:
    """Names a file of one kind that is about to be saved."""

    def __init__(self, suffix: str) -> None:
        self._suffix = suffix

    def suggest(self, title: str) -> str:
        return file_name_for(title, self._suffix)

    def complete(self, chosen: Path) -> Path:
        """Add the suffix unless it is there. The dot in "Week 3.2" does not start one."""
        if chosen.name.lower().endswith(self._suffix):
            return chosen
        return chosen.parent / (chosen.name.rstrip(". ") + self._suffix)
