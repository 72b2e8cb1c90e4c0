"""A score pad, a timer and a word judge, for a game with real tiles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from lettergames.controllers.rows import Row
from lettergames.controllers.sound.sounds import Sound, Sounds
from lettergames.controllers.wordsnap.score_pad import ScorePadController
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.wording import signed, who_wins
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import paint_felt
from lettergames.render.players.colours import player_colour
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.screens.wordsnap.score_pad.cards import leftovers_card, new_game_card, rename_card
from lettergames.screens.wordsnap.score_pad.entry import TurnEntry
from lettergames.widgets.common.controls import Button, clear, column, label, panel, rigid_row, row
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.speech import announce
from lettergames.widgets.game.timer_bar import TimerBar
from lettergames.widgets.motion.effects import confetti, rise_points
from lettergames.widgets.players.player_panel import PlayerPanel
from lettergames.widgets.players.portrait import Portrait


class _Felt(QWidget):
    """The table top, under the players' columns."""

    def __init__(self, columns: QLayout) -> None:
        super().__init__()
        columns.setContentsMargins(12, 12, 12, 12)
        self.setLayout(columns)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), screen_theme())


class ScorePadScreen(Screen):
    """A column for each player, with the entry for the next turn below."""

    title = tr("Score pad")
    game_name = GameId.WORDSNAP

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scores = ScorePadController(self, shell.preferences)
        self._values = shell.preferences.settings.values
        self._sounds, self._columns = Sounds(shell.preferences), row()
        self._table, self.timer, self.entry = (
            _Felt(self._columns),
            TimerBar(self._sounds),
            TurnEntry(self._values),
        )
        self._panels: list[QWidget] = []
        self._verdict = label(look="display")
        self._verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._finish = Button(tr("Finish and count up…"), self._ask_for_leftovers)
        self._new_game = Button(tr("New game…"), self._ask_to_restart)
        tools = row(
            sized(self.timer, least_height=54),
            Button(tr("Judge a word…"), partial(shell.run, "look_up")),
            Button(tr("Rename…"), self._ask_to_rename),
            self._finish,
            self._new_game,
        )
        self._below = panel(column(self.entry, self._verdict), 12)
        self.setLayout(column(self._table, self._below, tools, grow=self._table))
        self.entry.entered.connect(self._add_turn)
        self._scores.changed.connect(self._refresh)
        if trouble := self._scores.load():
            shell.notify(trouble)
        self._refresh()

    def handlers(self) -> Handlers:
        pad = self._scores.pad
        return {"undo": self._scores.undo if pad.points or pad.over else None}

    def take_focus(self) -> None:
        (self._new_game if self._scores.pad.over else self.entry).setFocus()

    def _add_turn(self, points: int, word: str) -> None:
        seat = self._scores.pad.seat
        at, colour = (
            QRectF(self._panels[seat].geometry()).center(),
            player_colour(self._scores.profiles[seat]),
        )
        self._scores.add_turn(points, word)
        if points > 0:
            self._sounds.play(Sound.POINT, notes=3)
            rise_points(self._table, at + QPointF(0, scaled(48)), f"+{points}", colour)
        self.timer.restart()

    def _ask_to_rename(self) -> None:
        self.shell.show_card(rename_card(self._scores.pad.names, self._scores.rename))

    def _ask_to_restart(self) -> None:
        self.shell.show_card(
            new_game_card(self._scores.pad.names, self.shell.roster.all, self._scores.restart)
        )

    def _ask_for_leftovers(self) -> None:
        self.shell.show_card(leftovers_card(self._scores.pad.names, self._values, self._count_up))

    def _count_up(self, deductions: Sequence[int]) -> None:
        self._scores.finish(deductions)
        self.timer.clock.run(False)
        self._sounds.play(Sound.FANFARE)
        confetti(self._below)

    def _refresh(self) -> None:
        pad = self._scores.pad
        clear(self._columns)
        self._panels = [self._column_of(seat, each) for seat, each in enumerate(self._scores.profiles)]
        self._columns.addStretch(1)
        for each in self._panels:
            self._columns.addWidget(sized(each, most_width=340), 100)
        self._columns.addStretch(1)
        self.entry.question.setText(tr("What did {name} play?", name=pad.names[pad.seat]))
        self._verdict.setText(who_wins([pad.names[seat] for seat in pad.winners]) if pad.over else "")
        self._verdict.setVisible(pad.over)
        self.entry.setVisible(not pad.over)
        self._finish.setEnabled(bool(pad.points) and not pad.over)
        if self.isVisible():
            self.take_focus()
            announce(self, self._verdict.text() or self.entry.question.text())
        self.commands_changed.emit()

    def _column_of(self, seat: int, profile: Profile) -> QWidget:
        pad = self._scores.pad
        rows = [
            Row(word or tr("Turn {n}", n=n), value=signed(points))
            for n, (word, points) in enumerate(pad.turns_of(seat), 1)
        ]
        if pad.deduction(seat):
            rows.append(Row(tr("Tiles left"), value=signed(-pad.deduction(seat))))
        empty = tr("Play with your real tiles, and type each word below. The points are added up here.")
        turns = RowList(tr("Turns of {name}", name=profile.name), "" if pad.points or seat else empty)
        turns.show_rows(rows[::-1])
        name, total = label(profile.name, "heading"), label(signed(pad.total(seat)), "display", wrap=False)
        words = column(name, total, gap=0)
        who = rigid_row(Portrait(profile, 72 if len(pad.names) <= 4 else 48), words, gap=12, grow=words)
        is_lit = seat in pad.winners if pad.over else seat == pad.seat
        return PlayerPanel(profile, column(who, turns, grow=turns), lit=is_lit)
