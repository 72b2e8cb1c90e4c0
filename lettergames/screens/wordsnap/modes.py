"""Starting the tutorial, or the puzzle of the day."""

from datetime import date

from lettergames.controllers.saving.saved_games import SaveSlot
from lettergames.controllers.wordsnap.new_game import daily_game, tutorial_game
from lettergames.controllers.wordsnap.tasks import puzzle_of
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.wordsnap.daily import Puzzle
from lettergames.models.wordsnap.tutorial import STEPS
from lettergames.render.examples import EXAMPLES
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.picture import Picture


def play_tutorial(shell: Shell) -> None:
    shell.play(tutorial_game(shell.roster.current.name))
    text = tr(
        "Snap your tiles together to make words: across, down and on the slant. Learn how in {count} short "
        "steps. Nothing you try can go wrong.",
        count=len(STEPS),
    )
    picture = Picture(EXAMPLES[GameId.WORDSNAP], tr("Tiles that spell WORDS, SNAP and OWL"), 200)
    card = Card(tr("Welcome to WordSnap!"), picture, text)
    card.answer(tr("Let’s go"), primary=True)
    shell.show_card(card)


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
