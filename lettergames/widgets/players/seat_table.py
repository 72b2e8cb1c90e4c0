"""The table at which people take their seats, and the players who could join it."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.controllers.players.seating import Seating
from lettergames.core.language import tr
from lettergames.core.profiles import COMPUTERS, SKILLS, Profile, computer_title
from lettergames.render.appearance import is_text_large, screen_theme
from lettergames.render.drawing import paint_cover, paint_felt
from lettergames.render.theme import MEDIUM, SMALL
from lettergames.widgets.common.arrow_group import ArrowGroup
from lettergames.widgets.common.controls import Button, column, icon_button, label, row
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.player_buttons import PlayerChip, SeatButton


class _Felt(QWidget):
    """The table top, with the seats in the middle of it."""

    def __init__(self, seats: Flow) -> None:
        super().__init__()
        self._seats = seats
        self._layout = column(None, seats, None, gap=0)
        self.setLayout(self._layout)
        self.restyled()

    def restyled(self) -> None:
        margin, least = (SMALL, 120) if is_text_large() else (MEDIUM, 160)
        self._layout.setContentsMargins(margin, margin, margin, margin)
        self.setMinimumHeight(least)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._seats.cells:
                paint_felt(painter, QRectF(self.rect()), screen_theme())
            else:
                paint_cover(painter, QRectF(self.rect()), tr("Pick a player below"), screen_theme())


class SeatTable(QWidget):
    """One click on a player seats them, or lets them go."""

    seat_clicked = Signal(int)
    newcomer_wanted = Signal()

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self._seating, self._chips = seating, dict[Profile, PlayerChip]()
        self._seats = ArrowGroup(gap=10, centred=True)
        self._people, self._computers = ArrowGroup(gap=2), ArrowGroup(gap=2)
        self._buttons: dict[tuple[int, Profile, tuple[str, ...], int], SeatButton] = {}
        self._new = Button(tr("New player"), self.newcomer_wanted.emit, "flat", "plus")
        self._invitation = label(look="caption")
        self._felt = _Felt(self._seats)
        computers = label(tr("Play against the computer"), "caption")
        self.setLayout(
            column(self._felt, self._invitation, self._people, computers, self._computers, grow=self._felt)
        )
        seating.changed.connect(self._show)
        seating.roster.changed.connect(self._show)
        self._show()

    def restyled(self) -> None:
        """With large text the computers need the invitation's room."""
        self._invitation.setVisible(self._seating.is_full or not is_text_large())

    def _show(self) -> None:
        seating, known = self._seating, self._seating.known
        self._chips = {p: self._chips.get(p) or self._chip(p) for p in (*known, *COMPUTERS.values())}
        for player, chip in self._chips.items():
            chip.mark(bool(seating.seats_of(player)))
            chip.setEnabled(chip.isChecked() or not seating.is_full)
        self._people.fill([*(self._chips[player] for player in known), self._new])
        self._computers.fill(self._chips[player] for player in COMPUTERS.values())
        self._new.setEnabled(not seating.is_full)
        self._invitation.setText(tr("The table is full") if seating.is_full else tr("Click to take a seat"))
        self.restyled()
        notes = [[*self._about(seat.level), *seating.notes(seat)] for seat in seating.seats]
        lines = max(map(len, notes), default=0)
        # Seats that have not changed are kept, since a whole class may be joining from their tablets.
        looks = [(n, player, tuple(notes[n]), lines) for n, player in enumerate(seating.profiles)]
        if not (looks and self._buttons):
            self._felt.update()  # an empty table says what to do
        self._buttons = {look: self._buttons.get(look) or self._seat(*look) for look in looks}
        self._seats.fill(self._buttons.values())
        if (focused := self.focusWidget()) and focused.hasFocus():  # a new row of seats moves the chips
            scroll_to(focused)

    def _about(self, level: int) -> list[str]:
        return [SKILLS[level]] if level else []

    def _chip(self, player: Profile) -> PlayerChip:
        chip = PlayerChip(player, partial(self._seating.toggle, player), SKILLS.get(player.level, ""))
        if score := self._seating.rules.usual_scores.get(player.level):
            name = computer_title(player.level)
            about = tr("{name}, usually scores about {score} in a full game for two", name=name, score=score)
            chip.setToolTip(about)
            chip.setAccessibleDescription(about)
        return chip

    def _seat(self, index: int, player: Profile, notes: tuple[str, ...], lines: int) -> SeatButton:
        name = tr("Seat {number}: {name}", number=index + 1, name=player.name)
        seat = SeatButton(player, partial(self.seat_clicked.emit, index), name, notes, lines)
        leave = icon_button("remove", tr("Leave the table"), partial(self._seating.stand, index))
        leave.setAccessibleDescription(player.name)
        leave.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # by keyboard, the player's own button does the same
        seat.setLayout(column(row(None, sized(leave, width=36, height=36)), None))
        return seat
