"""What can be done with a finished sheet, from the designer and from the library alike."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Shell
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.sheet_file import SHEET_SUFFIX, SheetFile
from lettergames.storage.formats.snake_codec import SNAKE_CODEC


def try_sheet(shell: Shell, file: SheetFile) -> None:
    settings = shell.preferences.settings
    players, options = [settings.first_name("snake")], Options(mode=Mode.TRIAL)
    shell.play(new_game(SNAKE_CODEC, players, settings.agreement, options, sheet=file.text))


def print_sheet(shell: Shell, file: SheetFile) -> None:
    shell.push(PrintScreen(shell, file))


def export_sheet(parent: QWidget, shell: Shell, file: SheetFile) -> None:
    ask_to_save(
        parent, shell, file.sheet.title, tr("sheet"), SHEET_SUFFIX, partial(write_file, data=file.text)
    )
