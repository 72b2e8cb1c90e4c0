"""Who plays, one to a line: a name, a person or a computer, and any help that they get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from lettergames.core.language import tr
from lettergames.storage.formats.seats import PERSON, Seat
from lettergames.widgets.common.controls import Button, choice, column, icon_button, label, row
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.common.sizes import sized

_KIND_WIDTH, _HELP_WIDTH, _REMOVE_WIDTH = 196, 88, 40


@dataclass(frozen=True)
class SeatChoices:
    most: int
    levels: Mapping[int, str]
    help_name: str
    help_values: range


class _Line(QWidget):
    removed = Signal(QWidget)

    def __init__(self, seat: Seat, choices: SeatChoices) -> None:
        super().__init__()
        values = choices.help_values
        self.name = QLineEdit(seat.name, maxLength=40)
        self.kind = choice(tr("Person or computer"), {PERSON: tr("Person"), **choices.levels}, seat.level)
        self.help = QSpinBox(minimum=values[0], maximum=values[-1], singleStep=values.step, value=seat.help)
        self.help.setAccessibleName(choices.help_name)
        self.remove = icon_button("remove", tr("Remove this player"), self._remove)
        for widget, width in (
            (self.kind, _KIND_WIDTH),
            (self.help, _HELP_WIDTH),
            (self.remove, _REMOVE_WIDTH),
        ):
            sized(widget, width=width)
        self.setLayout(row(self.name, self.kind, self.help, self.remove, gap=4))

    @property
    def seat(self) -> Seat:
        return Seat(self.name.text().strip(), self.kind.currentData(), self.help.value())

    def _remove(self) -> None:
        self.removed.emit(self)


class PlayerList(QWidget):
    changed = Signal()

    def __init__(self, seats: Sequence[Seat], choices: SeatChoices) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self._choices = choices
        self._adders = [
            Button(tr("Add a person"), self._add_person, "flat", "plus"),
            Button(tr("Add a computer"), self._add_computer, "flat", "plus"),
        ]
        heading = label(choices.help_name, "caption", wrap=False)
        sized(heading, width=_HELP_WIDTH + _REMOVE_WIDTH + 4)
        self._column = column(gap=4)
        self.setLayout(
            column(
                row(label(tr("Name"), "caption"), None, heading),
                self._column,
                row(*self._adders, None),
                gap=4,
            )
        )
        for seat in seats[: choices.most]:
            self._append(seat)

    @property
    def typed_seats(self) -> tuple[Seat, ...]:
        return tuple(line.seat for line in self.lines)

    @property
    def seats(self) -> list[Seat]:
        """Everyone has a name, and no two have the same."""
        seats: dict[str, Seat] = {}
        for line in self.lines:
            wanted = line.seat.name or line.name.placeholderText()
            names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
            name = next(name for name in names if name not in seats)
            seats[name] = replace(line.seat, name=name)
        return list(seats.values())

    def _append(self, seat: Seat) -> None:
        line = _Line(seat, self._choices)
        line.removed.connect(self._remove)
        line.kind.currentIndexChanged.connect(self._renumber)
        self._column.addWidget(line)
        self.lines.append(line)
        self._renumber()

    def _add_person(self) -> None:
        self._append(Seat())
        self._go_to(self.lines[-1].name)

    def _add_computer(self) -> None:
        self._append(Seat(level=2))
        self._go_to(self.lines[-1].kind)

    def _go_to(self, field: QWidget) -> None:
        field.setFocus()
        scroll_to(field)

    def _remove(self, line: _Line) -> None:
        self.lines.remove(line)
        line.hide()
        line.deleteLater()
        self._renumber()

    def _renumber(self) -> None:
        for number, line in enumerate(self.lines, 1):
            line.name.setPlaceholderText(
                tr("Computer") if line.seat.level else tr("Player {number}", number=number)
            )
            line.name.setAccessibleName(tr("Name of player {number}", number=number))
            line.remove.setEnabled(len(self.lines) > 1)
        for button in self._adders:
            button.setEnabled(len(self.lines) < self._choices.most)
        self.changed.emit()
