"""One objective as a sentence with controls in it: Ink [3] [animals]."""

import re
from dataclasses import replace
from string import ascii_uppercase

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLabel, QPlainTextEdit, QSpinBox, QWidget

from lettergames.controllers.designer.typed_words import category_captions, find_category, typed_words
from lettergames.core.language import tr
from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.things import KNOWN_THINGS
from lettergames.core.spelling import fold
from lettergames.core.terms import counted_things
from lettergames.core.wording import listed
from lettergames.widgets.common.controls import (
    Button,
    choice,
    column,
    icon_button,
    label,
    named,
    row,
    show_text,
)
from lettergames.widgets.common.sizes import sized

_MOST = 9_999


class ObjectiveRow(QWidget):
    """The controls of one objective."""

    edited = Signal(object)  # the new objective, or None to remove it
    wants_tool = Signal()

    def __init__(self, objective: kinds.Objective) -> None:
        super().__init__()
        self.objective = objective
        self._count = _number(tr("How many"), 1, 8 if isinstance(objective, kinds.Directions) else _MOST)
        self._length = _number(tr("Letters"), 1, 26)
        self._which = QComboBox()
        self._words = named(tr("Listed words"), QPlainTextEdit(tabChangesFocus=True))
        self._words.setPlaceholderText(tr("Type or paste: lamp, swan, …"))
        sized(self._words, height=84)
        self._squares, self._remark, self.fault = label(), label(look="quiet"), label(look="fault")
        remove = icon_button("remove", tr("Remove this goal"), self._remove)
        parts = self._sentence()
        under = [self._words] if isinstance(objective, kinds.FromList) else []
        growing = next((part for part in parts if part in (self._which, self._squares)), None)
        sentence = row(*parts, *([] if growing else [None]), remove, gap=5, grow=growing)
        self.setLayout(column(sentence, *under, self._remark, self.fault, gap=4))
        self._remark.hide()
        self.controls = [part for part in (*parts, *under, remove) if not isinstance(part, QLabel)]
        self.setFocusProxy(self._words if under else self.controls[0])
        for number in (self._count, self._length):
            number.valueChanged.connect(self._report)
        self._which.currentIndexChanged.connect(self._report)
        self._words.textChanged.connect(self._report)

    def _sentence(self) -> list[QWidget]:
        """A translation may put the controls in another order."""
        match self.objective:
            case kinds.Collect():
                self._which = choice(tr("Thing"), {thing: plural(thing) for thing in KNOWN_THINGS})
                text = tr("Collect {count} {choice}")
            case kinds.InCategory():
                self._which = choice(tr("Category"), category_captions())
                text = tr("Ink {count} {choice}")
            case kinds.FromList():
                text = tr("Ink any {count} of these words")
            case kinds.LongWords():
                text = tr("Ink {count} words of {length} + letters")
            case kinds.WithLetter():
                self._which = choice(tr("Letter"), {letter: letter for letter in ascii_uppercase})
                text = tr("Ink {count} words with {choice}")
            case kinds.Visit():
                return [self._squares, Button(tr("Ring"), self.wants_tool.emit, "flat", "plus")]
            case kinds.Directions():
                text = tr("Ink words in {count} directions")
            case _:
                text = tr("Ink {count} words")
        controls: dict[str, QWidget] = {
            "{count}": self._count,
            "{length}": self._length,
            "{choice}": self._which,
        }
        parts = filter(None, map(str.strip, re.split(r"(\{\w+\})", text)))
        return [controls.get(part) or label(part, wrap=False) for part in parts]

    def show_objective(self, objective: kinds.Objective, fault: str) -> None:
        self.objective = objective
        show_text(self.fault, fault)
        with QSignalBlocker(self):
            if self._count.value() != objective.count:
                self._count.setValue(objective.count)
            match objective:
                case kinds.Collect(thing=key) | kinds.WithLetter(letter=key):
                    self._select(key)
                case kinds.InCategory(category=category):
                    self._select(category.name)
                case kinds.LongWords(at_least=least) if least != self._length.value():
                    self._length.setValue(least)
                case kinds.FromList() if objective != self._as_typed(objective):
                    self._words.setPlainText(", ".join(objective.as_listed))
                case kinds.Visit(squares=squares):
                    self._squares.setText(
                        tr("Visit {squares}", squares=listed(squares))
                        if squares
                        else tr("Visit the ringed squares")
                    )

    def _select(self, key: str) -> None:
        if self._which.findData(key) < 0:  # a sheet file may name a thing of its own
            self._which.addItem(key, key)
        self._which.setCurrentIndex(self._which.findData(key))

    def _as_typed(self, objective: kinds.FromList) -> kinds.FromList:
        typed, skipped = typed_words(self._words.toPlainText(), still_typing=True)
        show_text(self._remark, " ".join(skipped[:2]))
        words = tuple(map(fold, typed))
        stars = tuple(star for star in objective.stars if star in words)
        return kinds.FromList(objective.count, words, stars=stars).spelled_as(typed)

    def _report(self) -> None:
        if self.signalsBlocked():  # the controls are half way through being set
            return
        count, key = self._count.value(), self._which.currentData()
        objective = replace(self.objective, count=count)
        match objective:
            case kinds.Collect():
                objective = kinds.Collect(count, key)
            case kinds.InCategory():
                objective = kinds.InCategory(count, find_category(key))
            case kinds.FromList():
                objective = self._as_typed(objective)
            case kinds.LongWords():
                objective = kinds.LongWords(count, self._length.value())
            case kinds.WithLetter():
                objective = kinds.WithLetter(count, key)
        self.edited.emit(objective)

    def _remove(self) -> None:
        self.edited.emit(None)


def plural(thing: str) -> str:
    return counted_things(10, thing).partition(" ")[2]


def _number(name: str, least: int, most: int) -> QSpinBox:
    box = named(name, QSpinBox(minimum=least, maximum=most))
    sized(box, width=68)
    box.setStyleSheet("padding-right: 0;")
    return box


def starting_objectives(design: Design) -> dict[str, kinds.Objective]:
    """Each of the eight kinds, by what the menu calls it, as it is first added to this design."""
    thing = next(iter(design.idle_things), "coin")
    return {
        tr("Collect things"): kinds.Collect(max(1, design.count_of(thing)), thing),
        tr("Visit squares"): kinds.Visit(0, ()),
        tr("Words from my own list"): kinds.FromList(1, ()),
        tr("Words of a category"): kinds.InCategory(2, find_category("animals")),
        tr("Long words"): kinds.LongWords(2, 5),
        tr("Words with a letter"): kinds.WithLetter(3, "A"),
        tr("Words in different directions"): kinds.Directions(4),
        tr("A number of words"): kinds.AnyWords(8),
    }
