"""The campaign: a map of its sheets, with the stars that have been won."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from lettergames.controllers.players.achievements import stars_earned
from lettergames.controllers.sheets import SheetFile
from lettergames.controllers.snake.solo_games import Stage, campaign_stages
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.records import fewest_turns
from lettergames.core.wording import counted
from lettergames.screens.players.who_is_playing import WhoIsPlaying
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.screens.snake.modes import play_stage
from lettergames.widgets.common.controls import Button, column, label, panel, rigid_row, scrolled
from lettergames.widgets.common.scrolling import scroll_to
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.snake.campaign_map import CampaignMap, MapStop
from lettergames.widgets.snake.goal_list import GoalList
from lettergames.widgets.snake.sheet_preview import SheetPreview


class CampaignScreen(Screen):
    """The map of the campaign. With `use_sheet`, it only chooses a sheet for another screen."""

    title = tr("Campaign")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell, use_sheet: Callable[[SheetFile], object] | None = None) -> None:
        super().__init__(shell)
        self._use_sheet, self._stages, self._results = (
            use_sheet,
            campaign_stages(),
            shell.roster.current_results,
        )
        stars = [stars_earned(self._results, stage) for stage in self._stages]
        sheets = (stage.file.sheet for stage in self._stages)
        places = [MapStop(sheet.title, sheet.scene, won) for sheet, won in zip(sheets, stars, strict=True)]
        last_won = max((number for number, won in enumerate(stars) if won), default=-1)
        onwards = sorted(range(len(stars)), key=lambda number: (bool(stars[number]), number < last_won))
        self.map = CampaignMap(places, shell.roster.current, onwards[0])
        self.total = label(tr("{count} of {most} stars", count=sum(stars), most=3 * len(stars)), "title")
        self._name, self._goals, self._target = label(look="heading"), GoalList(), label(look="quiet")
        self._picture = SheetPreview([stage.file.sheet for stage in self._stages], self.map.neighbours)
        details = column(self._name, self._picture, self._goals, self._target, None)
        details.setStretchFactor(self._picture, 100)
        play = sized(
            Button(tr("Use this sheet") if use_sheet else tr("Play"), self._play, "primary"), least_height=48
        )
        side = column(self.total, scrolled(details), play)
        land = column(scrolled(column(self.map)))
        if not use_sheet:
            side.addWidget(Button(tr("Play it together"), self._set_up))
            players = WhoIsPlaying(shell)
            players.changed.connect(self._show_again)
            land.insertWidget(0, players)
        self.setLayout(rigid_row(land, sized(panel(side, 12), side=300), gap=12, grow=land))
        self.map.chosen.connect(self._describe)
        self.map.entered.connect(self._play)
        self._describe()

    @property
    def _stage(self) -> Stage:
        return self._stages[self.map.current]

    def scenic_parts(self) -> list[QWidget]:
        return [self.map]

    def take_focus(self) -> None:
        self.map.islands[self.map.current].setFocus()
        scroll_to(self.map.islands[self.map.current])

    def _describe(self) -> None:
        stage, sheet = self._stage, self._stage.file.sheet
        self._name.setText(sheet.title)
        self._goals.show_goals(sheet.objectives, sheet.scene)
        target = tr("Learn to play, one roll at a time.") if stage.is_tutorial else stage.goal
        if best := fewest_turns(self._results, stage.key):
            target += " " + tr("Your best is {turns}.", turns=counted(best, "turn", "turns"))
        self._target.setText(sheet.note if self._use_sheet else target)
        self._picture.show_sheet(self.map.current)
        scroll_to(self.map.islands[self.map.current])

    def _show_again(self) -> None:
        self.shell.run("campaign")

    def _play(self) -> None:
        if self._use_sheet:
            self._use_sheet(self._stage.file)
            self.shell.back()
        else:
            play_stage(self.shell, self._stage)

    def _set_up(self) -> None:
        self.shell.set_up(GameId.SNAKE, self._stage.file)
