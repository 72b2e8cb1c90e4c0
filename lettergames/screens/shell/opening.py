"""Opening a sheet or a saved game, or what is left of a damaged one."""

from functools import partial
from pathlib import Path

from lettergames.controllers.saving.saved_games import FoundGame, is_game_file
from lettergames.controllers.sheets import open_sheet
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import label


def open_file(shell: Shell, path: Path) -> None:
    if not is_game_file(path):
        shell.set_up(GameId.SNAKE, open_sheet(path))
    elif (found := shell.saved_games.open(path)).damage:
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
