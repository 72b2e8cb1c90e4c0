"""Opening a sheet or a saved game, or what is left of a damaged one."""

from functools import partial
from pathlib import Path
from typing import Any

from lettergames.controllers.saving.game_save import unsaved_games
from lettergames.core.language import tr
from lettergames.screens.shell.screen import Shell
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.damaged_game import readable_part
from lettergames.storage.formats.game_file import GAME_SUFFIX, GameFile
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.home.folder import home
from lettergames.storage.home.saves import SaveSlot, open_game
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import label


def open_file(shell: Shell, path: Path) -> None:
    try:
        if path.suffix.lower() in (GAME_SUFFIX, ".json"):
            _open_game(shell, path)
        else:
            shell.set_up("snake", read_sheet(path))
    except FileProblem as problem:
        shell.complain(str(problem))


def _open_game(shell: Shell, path: Path) -> None:
    if unsaved := unsaved_games(shell.save_queue).get(path):
        shell.play(unsaved.file, unsaved.slot)
        return
    slot = SaveSlot.holding(path)  # first: if another window saves meanwhile, the slot will notice
    try:
        file = open_game(path).file
    except FileProblem as problem:
        if (part := readable_part(path)) is None:
            raise
        shell.show_card(_offer(shell, path, part, problem))
    else:
        shell.play(file, slot)


def _offer(shell: Shell, path: Path, part: GameFile[Any, Any], problem: FileProblem) -> Card:
    readable = (
        tr("It can be read as far as turn {number}.", number=part.turns)
        if part.turns
        else tr("Only its beginning can be read.")
    )
    kept = (
        tr("If you play on, the damaged file is kept, unchanged, in {folder}.", folder=home("damaged"))
        if SaveSlot.holding(path)
        else tr("The damaged file stays as it is.")
    )
    card = Card(tr("This saved game is damaged"), readable, kept, label(str(problem), "quiet"))
    card.answer(tr("Cancel"))
    card.answer(tr("Play on from there"), partial(_play_on, shell, path, part), primary=True)
    return card


def _play_on(shell: Shell, path: Path, part: GameFile[Any, Any]) -> None:
    """One of the app's own games keeps its name, so that it is not listed or counted twice."""
    slot = SaveSlot.holding(path)
    if slot:
        slot.keep_damaged_file()
    shell.play(part, slot)
