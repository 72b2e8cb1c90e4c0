"""Entering one turn on the score pad: its words, or just its points."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from lettergames.core.language import tr
from lettergames.core.spelling import fold
from lettergames.core.wordsnap.score_pad import PadWord, add_up, read_words, write_words
from lettergames.core.wordsnap.tiles import RACK_SIZE, WILD, Tile
from lettergames.render.theme import LARGE
from lettergames.widgets.common.controls import Button, boxed, column, label, named, row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.wordsnap.score_sum import ScoreSum
from lettergames.widgets.wordsnap.word_tiles import WordTiles

_LONGEST = 80
_ALLOWED = r"-?[0-9]{0,4}|[\p{L}?/ ,+]*"


class TurnEntry(QWidget):
    """Adds up the words as they are typed, and reports the points and the main word of each turn."""

    entered = Signal(int, str)

    def __init__(self, values: Mapping[str, int]) -> None:
        super().__init__()
        self._values = values
        self._turn: tuple[int, str] | None = None
        self.question, self.tiles, self.sum = label(look="heading"), WordTiles(values), ScoreSum()
        self.field = named(tr("Words or points"), QLineEdit(maxLength=_LONGEST))
        self.field.setPlaceholderText(tr("The words, or just the points"))
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression(_ALLOWED), self))
        self._full_rack = QCheckBox(tr("Used all {count} tiles", count=RACK_SIZE))
        self._add, skip = Button("", self._enter, "primary"), Button(tr("No word"), self._skip)
        advice = tr("Put a space between words. Click a tile that is a wild, or type ? before its letter.")
        typing = row(self.field, self._full_rack, skip, sized(self._add, least_width=110), grow=self.field)
        left = column(self.question, typing, self.tiles, label(advice, "quiet"))
        self.setLayout(row(left, boxed(column(None, self.sum, None), 290), gap=LARGE, grow=left))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._add_up)
        self.field.returnPressed.connect(self._enter)
        self._full_rack.toggled.connect(self._add_up)
        self._full_rack.clicked.connect(self.field.setFocus)
        self.tiles.clicked.connect(self._toggle_wild)
        self._add_up()

    def _words(self) -> list[PadWord]:
        return read_words(re.sub(r"\w+", lambda letters: fold(letters[0]), self.field.text()))

    def _add_up(self) -> None:
        words, text = self._words(), self.field.text()
        enough_tiles = any(len(word) >= RACK_SIZE for word in words)
        self._full_rack.setEnabled(enough_tiles)
        full_rack = enough_tiles and self._full_rack.isChecked()
        score = add_up(words, self._values, full_rack=full_rack) if words else None
        if score:
            self._turn = score.total, score.words[0].word
        else:
            self._turn = (int(text), "") if re.fullmatch("-?[0-9]+", text) else None
        self.tiles.show_words(words)
        self.sum.show_score(score)
        self._add.say(tr("Add {points}", points=self._turn[0]) if self._turn else tr("Add"))
        self._add.setEnabled(self._turn is not None)

    def _toggle_wild(self, number: int, index: int) -> None:
        words = [list(word) for word in self._words()]
        tile = words[number][index]
        words[number][index] = Tile(tile.letter, tile.letter if tile.wild else WILD)
        self.field.setText(write_words([tuple(word) for word in words]))

    def _enter(self) -> None:
        if self._turn:
            self._report(*self._turn)

    def _skip(self) -> None:
        self._report(0, "")

    def _report(self, points: int, word: str) -> None:
        self.field.clear()
        self._full_rack.setChecked(False)
        self.entered.emit(points, word)
