"""Starting the tutorial, or the puzzle of the day."""

from datetime import date

from lettergames.controllers.saving.saved_games import SaveSlot
from lettergames.controllers.wordsnap.tasks import puzzle_of
from lettergames.core.language import tr
from lettergames.core.wordsnap.daily import Puzzle
from lettergames.models.wordsnap.one_turn import daily_game, tutorial_game
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell


def play_tutorial(shell: Shell) -> None:
    shell.play(tutorial_game(shell.roster.current.name))


def play_daily(shell: Shell) -> None:
    """The current player's puzzle for today: a new one, or the one that was begun or finished."""
    today = date.today()
    stem = f"puzzle-{today}"

    def start(puzzle: Puzzle) -> None:
        shell.play(daily_game(shell.roster.current.name, today, puzzle), SaveSlot.new(stem))

    if path := shell.saved_games.find_own(stem, shell.roster.is_current):
        shell.open_file(path)
    else:
        ProgressCard(shell, tr("Laying today’s table"), start).start(puzzle_of, today.toordinal())
