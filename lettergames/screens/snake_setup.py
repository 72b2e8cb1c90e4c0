"""Setting up Letter Snake, and choosing its sheet."""

from collections.abc import Sequence
from pathlib import Path

from lettergames.core.house import Agreement
from lettergames.core.snake.state import PLAYER_COUNTS
from lettergames.screens.file_dialogs import ask_to_open
from lettergames.screens.print_screen import PrintScreen
from lettergames.screens.screen import Handlers, Shell
from lettergames.screens.setup_screen import SetupScreen
from lettergames.storage.game_file import new_game
from lettergames.storage.sheet_file import SheetFile, built_in_sheets, read_sheet
from lettergames.storage.snake_codec import SNAKE_CODEC
from lettergames.widgets.controls import Button, column, label, row, scrolled
from lettergames.widgets.sheet_picker import SheetPicker


class SnakeSetup(SetupScreen):
    title = "New Letter Snake game"

    def __init__(self, shell: Shell, sheet: SheetFile | None) -> None:
        super().__init__(shell, "snake", 1, PLAYER_COUNTS[-1])
        self.sheets = SheetPicker(built_in_sheets(), 4)
        self._name, self._about = label(look="heading"), label()
        buttons = row(Button("Open a sheet…", self._open), Button("Print…", self._print), None)
        details = scrolled(column(self._name, self._about, None))
        self.arrange(
            column(label("Which sheet?", "heading"), self.sheets, buttons, details, gap=12, grow=details)
        )
        if sheet:
            self.sheets.choose(sheet)
        self.sheets.changed.connect(self._describe)
        self._describe()

    def handlers(self) -> Handlers:
        return {"print": self._print}

    def start(self, names: Sequence[str], agreement: Agreement) -> None:
        self.shell.play(new_game(SNAKE_CODEC, names, agreement, sheet=self.sheets.chosen.text))

    def _describe(self) -> None:
        sheet = self.sheets.chosen.sheet
        self._name.setText(sheet.title)
        lines = [sheet.note, *(f"•  {objective.describe()}" for objective in sheet.objectives)]
        self._about.setText("\n".join(filter(None, lines)))

    def _open(self) -> None:
        ask_to_open(self, self.shell, "Open a sheet", "Letter Snake sheets (*.snake)", self._read)

    def _read(self, path: Path) -> None:
        self.sheets.choose(read_sheet(path))

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, self.sheets.chosen))
