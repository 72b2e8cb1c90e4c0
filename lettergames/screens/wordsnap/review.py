"""A finished game of WordSnap, turn by turn, beside the best everyday play of each."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.files import save_file
from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.wordsnap import tasks as wordsnap_tasks
from lettergames.controllers.wordsnap.scene import public_scene
from lettergames.controllers.wordsnap.text import turn_row
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import tile_name
from lettergames.render.appearance import screen_theme
from lettergames.render.chart import paint_chart
from lettergames.render.drawing import placed
from lettergames.render.table import TableScene, paint_table_in
from lettergames.render.theme import MEDIUM
from lettergames.render.tiles import bounds_of
from lettergames.screens.game.word_cards import meaning
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import boxed, column, label, panel, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.stepper import Stepper


class SnapReview(Screen):
    title = tr("Review")
    game_name = GameId.WORDSNAP

    def __init__(self, shell: Shell, game: AnyRunner) -> None:
        super().__init__(shell)
        self._states = game.model.history.states[: len(game.state.turns) + 1]
        self._best: list[tuple[Play, Score] | None] | None = None
        self._turn = 0
        self.headings, self.meanings = (
            (label(look="heading"), label(look="heading")),
            (label(look="quiet"), label(look="quiet")),
        )
        sides = row()
        for side, name in enumerate((tr("The play that was made"), tr("The best everyday play"))):
            sized(self.meanings[side], least_height=60)
            self.meanings[side].setAlignment(Qt.AlignmentFlag.AlignTop)
            picture = sized(Picture(partial(self._paint_side, side), name), least_height=120)
            sides.addWidget(
                panel(column(self.headings[side], picture, self.meanings[side], grow=picture), 12), 1
            )
        self.stepper, self._caption = Stepper(len(self._states) - 2, 1500), label()
        chart = sized(
            Picture(self._paint_chart, tr("Chart of the scores")), least_width=320, least_height=112
        )
        controls = boxed(column(None, self._caption, self.stepper, None), 420)
        self.setLayout(column(sides, panel(row(controls, chart, gap=MEDIUM), 12), grow=sides))
        self.setFocusProxy(self.stepper)
        self.stepper.moved.connect(self._show_turn)
        job = Job(self)
        job.finished.connect(self._found)
        job.failed.connect(shell.complain)
        job.start(wordsnap_tasks.missed_plays, self._states[:-1], game.words, reports=True)
        self._show_turn(0)

    @property
    def _missed(self) -> tuple[Play, Score] | None:
        """The best everyday play, if it beats the one that was made."""
        made, best = self._states[self._turn + 1].turns[-1].score, self._best and self._best[self._turn]
        return best if best and best[1].total > (made.total if made else 0) else None

    def _found(self, best: list[tuple[Play, Score] | None]) -> None:
        self._best = best
        self._show_turn(self._turn)

    def _show_turn(self, number: int) -> None:
        self._turn = number
        before, turn = self._states[number], self._states[number + 1].turns[-1]
        name, missed = before.names[turn.player], self._missed
        made = turn_row(name, turn)
        self._caption.setText(
            tr(
                "Turn {number}. {name} held {tiles}.",
                number=number + 1,
                name=name,
                tiles=", ".join(map(tile_name, sorted(before.rack))),
            )
        )
        self.headings[0].setText(
            tr("{name}: {word} for {points}", name=name, word=made.title, points=made.value)
            if made.value
            else f"{name}: {made.title}"
        )
        self.meanings[0].setText(meaning(made.title) if turn.score else "")
        nothing = (
            tr("Looking for the best play…")
            if self._best is None
            else tr("No everyday word would have scored more")
        )
        self.headings[1].setText(
            tr("Missed: {word} for {total}", word=missed[0].word, total=missed[1].total)
            if missed
            else nothing
        )
        self.meanings[1].setText(meaning(missed[0].word) if missed else "")
        self.update()

    def _paint_side(self, side: int, painter: QPainter, area: QRectF) -> None:
        before, after, missed = self._states[self._turn], self._states[self._turn + 1], self._missed
        made = {place: after.table[place] for place in after.turns[-1].laid}
        better = missed[0].laid if missed else {}
        scene = TableScene(before.table, before.values, laid=better if side and missed else made)
        paint_table_in(painter, area, scene, [*made, *better])

    def _paint_chart(self, painter: QPainter, area: QRectF) -> None:
        scores = [[state.score(player) for player in state.players] for state in self._states]
        paint_chart(painter, area, self._states[0].names, scores, self._turn + 1)


def save_picture(screen: Screen, state: SnapState) -> None:
    ask_to_save(screen, screen.shell, "WordSnap", "picture", ".png", partial(_write_picture, state))


def _write_picture(state: SnapState, path: Path) -> None:
    size = (bounds_of(state.table, 1).size() * 0.8).toSize()
    image, buffer = QImage(size, QImage.Format.Format_RGB32), QBuffer()
    image.fill(screen_theme().felt)
    with QPainter(image) as painter, placed(painter, QPointF()):
        paint_table_in(painter, QRectF(image.rect()), replace(public_scene(state), last_play=()))
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which fail
    save_file(path, bytes(buffer.data().data()))
