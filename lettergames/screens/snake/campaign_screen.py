"""The campaign's sheets, with the stars that have been won."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lettergames.controllers.players.achievements import stars_earned
from lettergames.controllers.snake.solo_games import Stage, campaign_stages
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.records import fewest_turns
from lettergames.core.wording import counted
from lettergames.render.things import paint_stars
from lettergames.screens.players.who_is_playing import WhoIsPlaying
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.screens.snake.modes import play_stage
from lettergames.widgets.common.controls import centred_page, column, label
from lettergames.widgets.common.picture import PictureButton
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.wrapping_grid import WrappingGrid
from lettergames.widgets.snake.thumbnails import paint_thumbnail

_ACROSS, _STARS_HEIGHT = 5, 24


class CampaignScreen(Screen):
    title = tr("Campaign")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.buttons, stars, results = [], [], shell.roster.current_results
        for number, stage in enumerate(campaign_stages()):
            best = fewest_turns(results, stage.key)
            stars.append(stars_earned(results, stage))
            detail = (
                tr("Won in {turns}", turns=counted(best, "turn", "turns"))
                if best
                else tr("Learn to play")
                if stage.is_tutorial
                else tr("Not won yet")
            )
            button = PictureButton(
                partial(_paint, stage, stars[-1]), f"{number + 1}. {stage.file.sheet.title}", detail
            )
            sized(button, least_height=230)
            button.setAccessibleDescription(f"{detail}, {counted(stars[-1], 'star', 'stars')}")
            button.clicked.connect(partial(self._play, stage))
            self.buttons.append(button)
        self._next = self.buttons[stars.index(0) if 0 in stars else 0]
        self.total = label(
            tr(
                "{count} of {most} stars. The fewer turns you take, the more you earn.",
                count=sum(stars),
                most=3 * len(stars),
            )
        )
        grid = WrappingGrid(self.buttons, 170, _ACROSS)
        players = WhoIsPlaying(shell)
        players.changed.connect(self._show_again)
        self.setLayout(centred_page(column(players, self.total, grid, None), 1180))

    def take_focus(self) -> None:
        self._next.setFocus()
        scroll_to(self._next)

    def _show_again(self) -> None:
        self.shell.run("campaign")

    def _play(self, stage: Stage) -> None:
        play_stage(self.shell, stage)


def _paint(stage: Stage, stars: int, painter: QPainter, area: QRectF) -> None:
    paint_thumbnail(stage.file.sheet, painter, area.adjusted(0, 0, 0, -_STARS_HEIGHT - 4))
    paint_stars(
        stars, painter, QRectF(area.left(), area.bottom() - _STARS_HEIGHT, area.width(), _STARS_HEIGHT)
    )
