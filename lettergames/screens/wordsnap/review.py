"""A finished game of WordSnap, turn by turn, with the best everyday play of each."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QResizeEvent

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.pictures import save_png
from lettergames.controllers.rows import Row
from lettergames.controllers.word_lists import meaning
from lettergames.controllers.wordsnap import tasks
from lettergames.controllers.wordsnap.text import turn_title
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.render.appearance import is_text_large, screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.wordsnap.table import paint_table_in
from lettergames.render.wordsnap.table_camera import extent_of
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.screens.wordsnap.side_column import SideColumn
from lettergames.widgets.common.controls import column, label, panel, rigid_row, scrolled
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.common.stepper import Stepper
from lettergames.widgets.wordsnap.score_chart import ScoreChart
from lettergames.widgets.wordsnap.score_sum import ScoreSum
from lettergames.widgets.wordsnap.tile_rack import TileRack
from lettergames.widgets.wordsnap.tile_table import TileTable

_PICTURE_TILE = 80  # pixels
_MADE, _BEST = "made", "best"


class SnapReview(Screen):
    """The table after any turn, with either the play that was made or a better one."""

    title = tr("Look back")
    game_name = GameId.WORDSNAP
    fills_window = True

    def __init__(self, shell: Shell, game: AnyRunner) -> None:
        super().__init__(shell)
        self._states: tuple[SnapState, ...] = game.model.history.states[: len(game.state.turns) + 1]
        self._profiles = game.model.profiles
        self._best: list[tuple[Play, Score] | None] | None = None
        self._turn, self._shown = 0, _BEST if game.state.is_puzzle else _MADE
        self.table, self.plays = TileTable(), RowList(tr("Plays"), tallest=140, shortest=140)
        self._caption, self._meaning = label(look="heading"), label(look="quiet")
        self._rack, self._sum = TileRack(game.state.values), ScoreSum()
        self._rack.setEnabled(False)
        scores = [[player.points for player in state.players] for state in self._states]
        if (final := list(map(game.state.score, game.state.players))) != scores[-1]:
            scores.append(final)  # leftover tiles are a step of their own, or they would hide the last play
        self.chart, self.stepper = ScoreChart(self._profiles, scores), Stepper(len(self._states) - 2, 1500)
        self._about = column(self._caption, self._rack, self.plays, self._sum, self._meaning, None)
        self._steps = column(self.chart, self.stepper)
        details, steps = scrolled(column(panel(self._about, 12))), panel(self._steps, 12)
        self._side = SideColumn(shell, column(details, steps, grow=details))
        self._side.bar.show_screen(self, 3)
        self.setLayout(rigid_row(self.table, self._side, gap=0, grow=self.table))
        steps.setVisible(len(self._states) > 2)
        self.setFocusProxy(self.stepper if len(self._states) > 2 else self.table)
        self.stepper.moved.connect(self._show_turn)
        self.chart.turn_chosen.connect(self.stepper.slider.setValue)
        self.plays.chosen.connect(self._show_play)
        job = Job(self)
        job.finished.connect(self._learn_best_plays)
        job.failed.connect(shell.complain)
        job.start(tasks.missed_plays, self._states[:-1], game.words, reports=True)
        self.restyled()
        self._refresh()

    def restyled(self) -> None:
        """With large text the chart scrolls too, or it would leave no room for the best play."""
        if is_text_large() and len(self._states) > 2:
            self._about.addWidget(self.chart)
        else:
            self._steps.insertWidget(0, self.chart)

    def handlers(self) -> Handlers:
        return {"zoom_in": self.table.zoom_in, "zoom_out": self.table.zoom_out, "fit": self.table.fit_all}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.suit(self.frame.width())

    @property
    def _missed(self) -> tuple[Play, Score] | None:
        """The best everyday play, if it beats the one that was made."""
        made, best = self._states[self._turn + 1].turns[-1].score, self._best and self._best[self._turn]
        return best if best and best[1].total > (made.total if made else 0) else None

    def _learn_best_plays(self, best: list[tuple[Play, Score] | None]) -> None:
        self._best = best
        self._refresh()

    def _show_turn(self, number: int) -> None:
        self._turn, self._shown = number, _MADE
        self._refresh()

    def _show_play(self, which: str) -> None:
        self._shown = which
        self._refresh()

    def _refresh(self) -> None:
        before, after = self._states[self._turn : self._turn + 2]
        turn, missed = after.turns[-1], self._missed if self._shown == _BEST else None
        player = self._profiles[turn.player]
        table, score, new, word = after.table, turn.score, turn.laid, turn.main_word
        if missed:
            play, score = missed
            table, new, word = before.table.plus(play.laid), tuple(play.laid), play.places
        colour = screen_theme().green if missed else player_colour(player)
        self.table.show_scene(TableScene(table, before.values, dict.fromkeys(new, colour), (*word, *new)))
        self._caption.setText(tr("Turn {number}: {name}’s tiles", number=self._turn + 1, name=player.name))
        self._rack.show_slots(sorted(before.rack))
        points = str(turn.score.total) if turn.score else ""
        made = Row(
            turn_title(turn), tr("What {name} did", name=player.name), points, current=not missed, key=_MADE
        )
        self.plays.show_rows([made, self._best_row()])
        self._sum.show_score(score)
        self._meaning.setText(meaning(score.words[0].word) if score else "")
        self.chart.show_turn(self._turn)

    def _best_row(self) -> Row:
        if not (missed := self._missed):
            return Row(
                tr("Looking for a better play…") if self._best is None else tr("No everyday word scores more")
            )
        play, score = missed
        return Row(
            play.word, tr("The best everyday play"), str(score.total), current=self._shown == _BEST, key=_BEST
        )


def save_picture(screen: Screen, state: SnapState) -> None:
    ask_to_save(
        screen, screen.shell, GameId.WORDSNAP.display_name, "picture", ".png", partial(_write_picture, state)
    )


def _write_picture(state: SnapState, path: Path) -> None:
    image = QImage((extent_of(state.table, 0.5).size() * _PICTURE_TILE).toSize(), QImage.Format.Format_RGB32)
    image.fill(screen_theme().felt)
    with QPainter(image) as painter:
        paint_table_in(painter, QRectF(image.rect()), TableScene(state.table, state.values))
    save_png(image, path)
