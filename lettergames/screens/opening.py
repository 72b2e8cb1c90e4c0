"""Opening a sheet or a saved game."""

from pathlib import Path

from lettergames.screens.screen import Shell
from lettergames.storage.files import FileProblem
from lettergames.storage.game_file import GAME_SUFFIX
from lettergames.storage.saves import SaveSlot, open_game
from lettergames.storage.sheet_file import read_sheet


def open_file(shell: Shell, path: Path) -> None:
    try:
        if path.suffix.lower() in (GAME_SUFFIX, ".json"):
            shell.play(open_game(path).file, SaveSlot.holding(path))
        else:
            shell.set_up("snake", read_sheet(path))
    except FileProblem as problem:
        shell.complain(str(problem))
