"""Opening a sheet or a saved game, or what is left of a damaged one."""

from functools import partial
from pathlib import Path

from lettergames.controllers.files import attempting
from lettergames.controllers.saving.saved_games import FoundGame, is_game_file, size_of
from lettergames.controllers.sheets import open_sheet
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.progress import Stepwise, finished
from lettergames.screens.shell.progress_card import StepsCard
from lettergames.screens.shell.screen import Shell
from lettergames.screens.shell.screen_change import ScreenChange
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import label

# A game takes about 1.5 ms for each kilobyte. A progress bar that went at once would only flash.
_MOST_AT_ONCE, _MOST_WITHOUT_PROGRESS = 3_000, 120_000


def open_at_once(shell: Shell, path: Path) -> None:
    if is_game_file(path):
        _play(shell, finished(shell.saved_games.opening(path)))
    else:
        shell.set_up(GameId.SNAKE, open_sheet(path))


def open_file(shell: Shell, path: Path, change: ScreenChange) -> None:
    """A long game is read and replayed in steps, so that the window stays alive."""
    size = size_of(path) if is_game_file(path) else 0
    if size <= _MOST_AT_ONCE:
        open_at_once(shell, path)
    elif size <= _MOST_WITHOUT_PROGRESS:
        change.start(partial(change.work_through, attempting(_opening(shell, path), shell.complain)))
    else:
        steps = shell.saved_games.opening(path)
        shell.show_card(StepsCard(shell, tr("Opening the game"), steps, partial(_play_next, shell)))


def _opening(shell: Shell, path: Path) -> Stepwise[None]:
    _play_next(shell, (yield from shell.saved_games.opening(path)))


def _play_next(shell: Shell, found: FoundGame) -> None:
    shell.next_turn(partial(_play, shell, found))


def _play(shell: Shell, found: FoundGame) -> None:
    if found.damage:
        shell.show_card(_damage_card(shell, found))
    else:
        shell.play(found.file, found.slot)


def _damage_card(shell: Shell, found: FoundGame) -> Card:
    readable = (
        tr("It can be read as far as turn {number}.", number=found.file.turns)
        if found.file.turns
        else tr("Only its beginning can be read.")
    )
    kept = (
        tr("If you play on, the damaged file is kept, unchanged, in {folder}.", folder=found.damaged_folder)
        if found.slot
        else tr("The damaged file stays as it is.")
    )
    card = Card(tr("This saved game is damaged"), readable, kept, label(found.damage, "quiet"))
    card.answer(tr("Cancel"))
    card.answer(tr("Play on from there"), partial(_play_on, shell, found), primary=True)
    return card


def _play_on(shell: Shell, found: FoundGame) -> None:
    """One of the app's own games keeps its name, so that it is not listed or counted twice."""
    if found.slot:
        found.slot.keep_damaged_file()
    shell.play(found.file, found.slot)
