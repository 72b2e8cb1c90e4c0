"""The caller's cards: choosing the sheet, a word to demonstrate, and the winners."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QLineEdit

from lettergames.controllers.background.steps import Steps
from lettergames.controllers.caller.caller_controller import CallerController, sheets_to_call
from lettergames.controllers.designer.sheet_tasks import read_told_apart
from lettergames.controllers.sheets import SheetFile
from lettergames.core.game import Refusal
from lettergames.core.language import tr, tr_count
from lettergames.core.spelling import fold
from lettergames.core.wording import listed, shortened
from lettergames.render.appearance import screen_theme
from lettergames.render.snake.character import Face, SnakeLook, paint_mascot
from lettergames.render.snake.grid import paint_grid_in
from lettergames.screens.printing.print_screen import SHEET_KINDS
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Screen
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import choice, label, named
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.wrapping_grid import WrappingGrid

_MOST_TICKS, _LONGEST_NAMES = 60, 400


class SheetCard(Card):
    """Which sheet the room is playing."""

    def __init__(self, screen: Screen, caller: CallerController, in_the_room: Sequence[SheetFile]) -> None:
        box = choice(tr("Sheet"), {})
        picture = Picture(self._paint, tr("Picture of the sheet"), 240)
        about = tr(
            "The room can see it, and the judge accepts its words. You can open the PDF that you printed."
        )
        super().__init__(tr("Which sheet are you playing?"), about, box, picture, width=640)
        self._screen, self._caller, self._in_the_room = screen, caller, in_the_room
        self._box, self._picture = box, picture
        self._files: list[SheetFile] = []
        for file in filter(None, [caller.file, *in_the_room]):
            self._offer(file)
        Steps(self, (self._offer(file) for file in sheets_to_call()))
        box.currentIndexChanged.connect(self._show)
        self.first_focus = box
        self.answer(tr("Open a file…"), self._ask_for_file)
        self.answer(tr("No sheet"), lambda: caller.choose(None))
        self.answer(tr("Use this sheet"), self._use, primary=True)

    def _offer(self, file: SheetFile) -> float:
        if file not in self._files:
            self._files.append(file)
            # Each group's sheet may be called "This week's spellings", week after week.
            sheet = file.sheet
            words = ", ".join(map(sheet.shown_word, sheet.as_listed)) if sheet.is_for_spelling else ""
            self._box.addItem(shortened(" · ".join(filter(None, [sheet.title, words])), 70))
        return 0

    def _show(self) -> None:
        self._picture.update()

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        if self._files:
            paint_grid_in(painter, area, self._files[self._box.currentIndex()].sheet, screen_theme())

    def _use(self) -> None:
        if self._files:
            file = self._files[self._box.currentIndex()]
            self._caller.choose(file, self._in_the_room if file in self._in_the_room else ())

    def _ask_for_file(self) -> None:
        shell, caller = self._screen.shell, self._caller

        def read(path: Path) -> None:
            card = ProgressCard(shell, tr("Opening the file"), lambda files: caller.choose(files[0], files))
            card.start(read_told_apart, path)

        ask_to_open(self._screen, shell, tr("Open a sheet"), SHEET_KINDS, read)


class WordCard(Card):
    """Asks the room for a word that fits a line, and stays until one does. `ink` may raise a Refusal."""

    def __init__(self, pattern: str, ink: Callable[[str], object]) -> None:
        entry, fault = named(tr("Word"), QLineEdit(maxLength=40)), label(look="fault")
        super().__init__(tr("Which word fits?"), label(pattern, "display"), entry, fault, width=600)
        self._entry, self._fault, self._ink = entry, fault, ink
        self.first_focus = entry
        self.answer(tr("Cancel"))
        self.add_button(tr("Ink it"), self._try, primary=True)

    def _try(self) -> None:
        try:
            if word := fold(self._entry.text()):
                self._ink(word)
                self.dismiss()
        except Refusal as refusal:
            self._fault.setText(str(refusal))
            self._entry.selectAll()


class WinnersCard(Card):
    """Asks who has won: by ticks for the pupils whose names were printed, and by typing for anyone else."""

    def __init__(self, pupils: Sequence[str], done: Callable[[list[str]], object]) -> None:
        ticks = {name: QCheckBox(shortened(name, 22).replace("&", "&&")) for name in pupils[:_MOST_TICKS]}
        entry = named(
            tr("Winners"),
            QLineEdit(placeholderText=tr("Names, with commas between"), maxLength=_LONGEST_NAMES),
        )
        parts = [WrappingGrid(list(ticks.values()), 170, 4)] if ticks else []
        super().__init__(tr("Who has won?"), *parts, entry, width=860 if ticks else 560)
        self._ticks, self._entry = ticks, entry
        self.first_focus = entry
        self.answer(tr("Cancel"))
        self._name = self.answer(tr("Well done!"), lambda: done(self._names()), primary=True)
        for signal in (entry.textChanged, *(tick.toggled for tick in ticks.values())):
            signal.connect(self._check)
        self._check()

    def _names(self) -> list[str]:
        typed = filter(None, map(str.strip, re.split("[,;]", self._entry.text())))
        return list(
            dict.fromkeys([*(name for name, tick in self._ticks.items() if tick.isChecked()), *typed])
        )

    def _check(self) -> None:
        self._name.setEnabled(bool(self._names()))


def celebration(winners: Sequence[str], rolls: int, restart: Callable[[], object]) -> tuple[Card, Picture]:
    """The card that names the winners, and its picture."""

    def paint(painter: QPainter, area: QRectF) -> None:
        paint_mascot(painter, area, screen_theme(), SnakeLook(face=Face.WINNING))

    picture = Picture(paint, tr("The snake cheers"), 220)
    title = tr_count(len(winners), "We have a winner!", "We have {count} winners!")
    how_soon = tr_count(rolls, "After {count} roll", "After {count} rolls") if rolls else ""
    names, after = label(listed(winners), "display"), label(how_soon, "heading")
    card = Card(title, picture, names, after, width=820)
    for line in (card.title, names, after):
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    card.answer(tr("New game"), restart)
    card.answer(tr("Play on"), primary=True)
    return card, picture
