"""Setting up Letter Snake: its sheet and its house rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QSpinBox

from lettergames.controllers.designer.sheet_rating import SheetRating
from lettergames.core.language import tr
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.state import PLAYER_COUNTS
from lettergames.core.word_judge import Agreement
from lettergames.screens.designer.library_screen import LibraryScreen
from lettergames.screens.designer.new_sheet import NewSheetCard
from lettergames.screens.game.setup_screen import SetupScreen
from lettergames.screens.printing.print_screen import SHEET_KINDS, PrintScreen
from lettergames.screens.shell.file_dialogs import ask_to_open, ask_to_save
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.seats import Seat
from lettergames.storage.formats.sheet_file import (
    HEART_COUNTS,
    SHEET_SUFFIX,
    SheetFile,
    built_in_sheets,
    parse_sheet,
    read_sheet,
)
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.formats.snake_codec import SNAKE_CODEC, snake_players
from lettergames.widgets.common.controls import Button, column, label, named, row, scrolled
from lettergames.widgets.game.player_list import SeatChoices
from lettergames.widgets.snake.sheet_picker import SheetPicker

_LEVELS = {1: tr("Beginner"), 2: tr("Casual"), 3: tr("Keen"), 4: tr("Strong"), 5: tr("Expert")}
_SEATS = SeatChoices(
    PLAYER_COUNTS[-1],
    {level: tr("Level {level}: {name}", level=level, name=name) for level, name in _LEVELS.items()},
    tr("Extra hearts"),
    range(10),
)


class SnakeSetup(SetupScreen):
    title = tr("New Letter Snake game")

    def __init__(self, shell: Shell, sheet: SheetFile | None = None) -> None:
        super().__init__(shell, "snake", 1, _SEATS)
        self.sheets = SheetPicker(built_in_sheets(), 4)
        self._name, self._about, self.rating = label(look="heading"), label(), label(look="quiet")
        self._rating = SheetRating(self)
        self._rating.changed.connect(self.rating.setText)
        self._nobody_out, self._cover = QCheckBox(tr("Nobody is out")), QCheckBox(tr("Cover between turns"))
        self._hearts = named(tr("Starting hearts"), QSpinBox(maximum=HEART_COUNTS[-1]))
        self._cover.setChecked(True)
        makers = {
            tr("New sheet…"): self._new,
            tr("Open…"): self._open,
            tr("Save…"): self._save,
            tr("Print…"): self._print,
        }
        buttons = row(*(Button(text, action) for text, action in makers.items()), None, gap=4)
        details = scrolled(column(self._name, self._about, self.rating, None))
        question = label(tr("Which sheet?"), "heading")
        heading = row(question, Button(tr("My sheets…"), self._browse, "flat"), grow=question)
        half = column(heading, self.sheets, buttons, details, gap=12, grow=details)
        self.arrange(
            half, row(label(tr("Starting hearts"), wrap=False), self._hearts), self._nobody_out, self._cover
        )
        with suppress(ValueError):  # there may be none
            text = shell.preferences.settings.last_sheet
            self.sheets.offer(SheetFile(parse_sheet(text), text))
        if sheet:
            self.sheets.choose(sheet)
        self.sheets.changed.connect(self._describe)
        self.players.changed.connect(self._offer_cover)
        self._describe()
        self._offer_cover()
        self._nobody_out.toggled.connect(self._rate)
        self._hearts.valueChanged.connect(self._rate)

    def handlers(self) -> Handlers:
        return {"print": self._print, "save_copy": self._save}

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        file = self._with_house_rules()
        players, options = snake_players(seats, file.sheet), Options(cover=self._cover.isChecked())
        self.shell.play(new_game(SNAKE_CODEC, players, agreement, options, sheet=file.text))

    def _with_house_rules(self) -> SheetFile:
        """House rules are written on the sheet, so that they are printed with it."""
        file, rules = self.sheets.chosen, HouseRules(self._hearts.value(), self._nobody_out.isChecked())
        sheet = replace(file.sheet, house_rules=rules)
        return file if sheet == file.sheet else SheetFile(sheet, sheet_text(sheet))

    def _describe(self) -> None:
        sheet = self.sheets.chosen.sheet
        if self.sheets.chosen_is_own:
            self.shell.preferences.update(last_sheet=self.sheets.chosen.text)
        self._name.setText(sheet.title)
        lines = [sheet.note, *(f"•  {objective.describe()}" for objective in sheet.objectives)]
        self._about.setText("\n".join(filter(None, lines)))
        self._hearts.setValue(sheet.house_rules.starting_hearts)
        self._nobody_out.setChecked(sheet.house_rules.nobody_is_out)
        self._rate()

    def _rate(self) -> None:
        self._rating.rate(self._with_house_rules().sheet)

    def _offer_cover(self) -> None:
        self._cover.setVisible(sum(not seat.level for seat in self.players.seats) > 1)

    def _new(self) -> None:
        self.shell.show_card(NewSheetCard(self.shell, self.sheets.choose))

    def _browse(self) -> None:
        self.shell.push(LibraryScreen(self.shell, self.sheets.choose))

    def _open(self) -> None:
        ask_to_open(self, self.shell, tr("Open a sheet"), SHEET_KINDS, self._read)

    def _read(self, path: Path) -> None:
        self.sheets.choose(read_sheet(path))

    def _save(self) -> None:
        ask_to_save(self, self.shell, self.sheets.chosen.sheet.title, "sheet", SHEET_SUFFIX, self._write)

    def _write(self, path: Path) -> None:
        write_file(path, self._with_house_rules().text)

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, self._with_house_rules()))
