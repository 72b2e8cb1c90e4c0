"""The campaign's sheets, with the stars that have been won."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.core.records import careers, fewest_turns
from lettergames.core.wording import counted
from lettergames.render.things import paint_stars
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.screens.snake.modes import play_stage
from lettergames.storage.campaign import Stage, campaign
from lettergames.widgets.common.controls import centred_page, choice, column, form, label, row
from lettergames.widgets.common.picture import PictureButton
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.wrapping_grid import WrappingGrid
from lettergames.widgets.snake.thumbnails import paint_thumbnail

_ACROSS, _STARS_HEIGHT = 5, 24


class CampaignScreen(Screen):
    title = tr("Campaign")
    game_name = "snake"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.buttons, stars, results = [], [], shell.results.all
        for number, stage in enumerate(campaign()):
            best = fewest_turns(results, stage.key)
            stars.append(0 if best is None else stage.stars(best))
            detail = (
                tr("Won in {turns}", turns=counted(best, "turn", "turns"))
                if best
                else tr("Learn to play")
                if stage.script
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
        settings = shell.preferences.settings
        played = (career.name for career in careers(results, "snake"))
        seated = (seat.name for seats in settings.seats.values() for seat in seats if not seat.level)
        people = {name: name for name in (settings.first_name("snake"), *seated, *played) if name}
        heading = row(self.total, grow=self.total)
        if len(people) > 1:
            player = sized(choice(tr("Playing as"), people), width=200)
            player.currentTextChanged.connect(self._play_as)
            heading.addLayout(form(player))
        self.setLayout(centred_page(column(heading, grid, None), 1180))

    def take_focus(self) -> None:
        self._next.setFocus()
        scroll_to(self._next)

    def _play_as(self, name: str) -> None:
        self.shell.preferences.update(lone_player=name)

    def _play(self, stage: Stage) -> None:
        play_stage(self.shell, stage)


def _paint(stage: Stage, stars: int, painter: QPainter, area: QRectF) -> None:
    paint_thumbnail(stage.file.sheet, painter, area.adjusted(0, 0, 0, -_STARS_HEIGHT - 4))
    paint_stars(
        stars, painter, QRectF(area.left(), area.bottom() - _STARS_HEIGHT, area.width(), _STARS_HEIGHT)
    )
