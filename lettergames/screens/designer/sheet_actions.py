"""What can be done with a finished sheet, from the designer and from the library alike."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lettergames.controllers.files import write_file
from lettergames.controllers.sheets import SheetFile, trial_game
from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.language import tr
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Shell


def try_sheet(shell: Shell, file: SheetFile) -> None:
    shell.play(trial_game(file, shell.preferences.settings))


def print_sheet(shell: Shell, file: SheetFile) -> None:
    shell.push(PrintScreen(shell, file))


def export_sheet(parent: QWidget, shell: Shell, file: SheetFile) -> None:
    ask_to_save(
        parent, shell, file.sheet.title, tr("sheet"), SHEET_SUFFIX, partial(write_file, data=file.text)
    )
