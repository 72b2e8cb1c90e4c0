"""Setting up Letter Snake: its sheet and its house rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from lettergames.controllers.designer.sheet_rating import SheetRating
from lettergames.controllers.files import write_file
from lettergames.controllers.players.seating import Seat
from lettergames.controllers.sheets import SheetFile, open_sheet
from lettergames.controllers.snake.new_game import (
    MOST_HEARTS,
    SNAKE_SEATS,
    built_in_sheets,
    last_own_sheet,
    snake_game,
)
from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.game_id import GameId
from lettergames.core.language import tr, tr_count
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import listed
from lettergames.render.appearance import screen_theme
from lettergames.render.snake.character import paint_mascot
from lettergames.screens.designer.library_screen import LibraryScreen
from lettergames.screens.designer.new_sheet import NewSheetCard
from lettergames.screens.game.setup_screen import SetupScreen
from lettergames.screens.printing.print_screen import SHEET_KINDS, PrintScreen
from lettergames.screens.shell.file_dialogs import ask_to_open, ask_to_save
from lettergames.screens.shell.screen import Handlers, Shell
from lettergames.screens.snake.campaign_screen import CampaignScreen
from lettergames.widgets.common.arrow_group import ArrowGroup
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Button, column, explained, form, label, named, row, show_text
from lettergames.widgets.common.picture import Picture, PictureButton
from lettergames.widgets.snake.goal_list import GoalList
from lettergames.widgets.snake.sheet_picker import SheetPicker


class SnakeSetup(SetupScreen):
    """The sheet and its house rules."""

    title = tr("New Letter Snake game")

    def __init__(self, shell: Shell, sheet: SheetFile | None = None) -> None:
        super().__init__(shell, GameId.SNAKE, SNAKE_SEATS)
        self.sheets = SheetPicker(built_in_sheets(), 4)
        self._goals = GoalList()
        self._name, self._about, self.rating = label(look="heading"), label(), label(look="quiet")
        self._rating = SheetRating(self)
        self._rating.changed.connect(self.rating.setText)
        self._nobody_out, self._cover = (
            QCheckBox(tr("Nobody is out")),
            QCheckBox(tr("Cover the sheet between turns")),
        )
        self._hearts = named(tr("Starting hearts"), QSpinBox(maximum=MOST_HEARTS))
        self._cover.setChecked(shell.preferences.settings.cover)
        self._cover.setToolTip(tr("Without covers, everyone’s sheet is on show beside yours."))
        makers = {
            tr("From the campaign…"): self._browse_campaign,
            tr("My sheets…"): self._browse,
            tr("New sheet…"): self._new,
            tr("Open…"): self._open,
            tr("Save…"): self._save,
            tr("Print…"): self._print,
        }
        buttons = ArrowGroup((Button(text, action) for text, action in makers.items()), gap=4, justified=True)
        details = column(self._name, self._about, self._goals, self.rating, None)
        hearts = explained(
            row(form(self._hearts), None), tr("A heart pays for an extra step, or to skip a roll.")
        )
        no_outs = explained(
            self._nobody_out, tr("A player who cannot make a word misses the roll, and plays on.")
        )
        snake = Picture(lambda painter, area: paint_mascot(painter, area, screen_theme()), tr("A snake"), 0)
        self.arrange(
            {
                tr("Sheet"): column(self.sheets, buttons, details, gap=12, grow=details),
                tr("House rules"): column(hearts, no_outs, snake, gap=12, grow=snake),
            },
            self._cover,
        )
        if own := last_own_sheet(shell.preferences.settings):
            self.sheets.offer(own)
        if sheet:
            self.sheets.choose(sheet)
        self.sheets.changed.connect(self._describe)
        self.seating.changed.connect(self._offer_cover)
        self._describe()
        self._offer_cover()
        self._nobody_out.toggled.connect(self._rate)
        self._hearts.valueChanged.connect(self._rate)

    def handlers(self) -> Handlers:
        return {"print": self._print, "save_copy": self._save}

    def scenic_parts(self) -> list[QWidget]:
        return [*self.sheets.findChildren(PictureButton)]

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        """A class would wait at every roll for an absent pupil, or for a "Player 1" whom nobody plays."""
        on_phones = self._seats_on_phones()
        others = [seat.name for n, seat in enumerate(seats) if not seat.level and n not in on_phones]
        if not (on_phones and others and self.sheets.chosen.sheet.is_for_spelling):
            self._begin(seats, agreement)
            return
        text = tr_count(
            len(others),
            "{names} has no phone or tablet, and the others would wait at every roll.",
            "{names} have no phone or tablet, and the others would wait at every roll.",
            names=listed(others),
        )
        card = Card(tr("Is anyone playing at this computer?"), text, width=620)
        card.answer(tr("Yes, keep everyone"), lambda: self._begin(self.seating.seats, agreement))
        card.answer(tr("No, leave them out"), partial(self._begin_without, others, agreement), primary=True)
        self.shell.show_card(card)

    def _seats_on_phones(self) -> frozenset[int]:
        phones = self.shell.phones
        return phones.host.guests.seats if phones and phones.host.is_on else frozenset()

    def _begin_without(self, names: Sequence[str], agreement: Agreement) -> None:
        on_phones = self._seats_on_phones()  # more may have joined while the question was open
        seats = [s for n, s in enumerate(self.seating.seats) if s.name not in names or n in on_phones]
        if seats:
            self.seating.keep_only(seats)
            self.seating.remember()
            self._begin(seats, agreement)

    def _begin(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        self.shell.preferences.update(cover=self._cover.isChecked())
        self.shell.play(snake_game(seats, self._with_house_rules(), agreement, cover=self._cover.isChecked()))

    def _with_house_rules(self) -> SheetFile:
        """House rules are written on the sheet, so that they are printed with it."""
        file, hearts, nobody_out = self.sheets.chosen, self._hearts.value(), self._nobody_out.isChecked()
        rules = replace(file.sheet.house_rules, starting_hearts=hearts, nobody_is_out=nobody_out)
        is_same = rules == file.sheet.house_rules
        return file if is_same else SheetFile.of(replace(file.sheet, house_rules=rules))

    def _describe(self) -> None:
        sheet = self.sheets.chosen.sheet
        if self.sheets.chosen_is_own:
            self.shell.preferences.update(last_sheet=self.sheets.chosen.text)
        self._name.setText(sheet.title)
        show_text(self._about, sheet.note)
        self._goals.show_goals(sheet.objectives, sheet.scene)
        self._hearts.setValue(sheet.house_rules.starting_hearts)
        self._nobody_out.setChecked(sheet.house_rules.nobody_is_out)
        self._rate()

    def _rate(self) -> None:
        self._rating.rate(self._with_house_rules().sheet)

    def _offer_cover(self) -> None:
        self._cover.setVisible(len(self.seating.people) > 1)

    def _new(self) -> None:
        self.shell.show_card(NewSheetCard(self.shell, self.sheets.choose))

    def _browse(self) -> None:
        self.shell.push(LibraryScreen(self.shell, self.sheets.choose))

    def _browse_campaign(self) -> None:
        self.shell.push(CampaignScreen(self.shell, self.sheets.choose))

    def _open(self) -> None:
        ask_to_open(self, self.shell, tr("Open a sheet"), SHEET_KINDS, self._read)

    def _read(self, path: Path) -> None:
        self.sheets.choose(open_sheet(path))

    def _save(self) -> None:
        ask_to_save(self, self.shell, self.sheets.chosen.sheet.title, "sheet", SHEET_SUFFIX, self._write)

    def _write(self, path: Path) -> None:
        write_file(path, self._with_house_rules().text)

    def _print(self) -> None:
        self.shell.push(PrintScreen(self.shell, self._with_house_rules()))
