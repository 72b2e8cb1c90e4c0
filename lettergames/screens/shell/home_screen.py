"""The home screen: both games, and those that can be continued."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QFrame

from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import streak
from lettergames.registry import GAMES
from lettergames.render.icons import command_icon
from lettergames.render.theme import MEDIUM
from lettergames.screens.players.who_is_playing import WhoIsPlaying
from lettergames.screens.shell.continue_list import ContinueList
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import Button, centred_page, column, label, panel, row
from lettergames.widgets.common.picture import Artwork
from lettergames.widgets.common.sizes import sized

_OTHERS = {
    "open": tr("Open a file…"),
    "look_up": tr("Look up a word…"),
    "statistics": tr("Statistics"),
    "settings": tr("Settings"),
}


class HomeScreen(Screen):
    """A card for each game, and the games that can be continued."""

    title = "Letter Games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._players = WhoIsPlaying(shell)
        self._continue = ContinueList(shell)
        self._starters: list[Button] = []
        self._dailies: dict[GameId, Button] = {}
        self._players.changed.connect(self._mark_dailies)
        games = row(gap=MEDIUM)
        for game in GAMES:
            games.addWidget(self._game(game), 1)
        others = row(
            None,
            *(Button(text, partial(shell.run, name), "flat", name) for name, text in _OTHERS.items()),
            None,
        )
        self._design = Button(tr("Your unsaved design"), partial(shell.run, "my_sheets"))
        others.insertWidget(1, self._design)
        page = column(None, self._players, self._continue, games, others, None, gap=12)
        page.setStretch(3, 1000)
        self.setLayout(centred_page(page, 1180))

    def arrive(self) -> None:
        self._players.reload()
        self._continue.reload()
        self._mark_dailies()
        self._design.setVisible(self.shell.saved_games.has_unsaved_design())
        super().arrive()

    def take_focus(self) -> None:
        (self._continue.buttons or self._starters)[0].setFocus()

    def _mark_dailies(self) -> None:
        """A tick once today's game is played, and the days in a row that the current player has won."""
        own, today = self.shell.roster.current_results, date.today().toordinal()
        for game, button in self._dailies.items():
            entry, days = GAMES[game], streak(own, today, game)
            is_done = any((each.game, each.mode, each.day) == (game, Mode.DAILY, today) for each in own)
            name, run = entry.shortcuts[entry.daily], tr("{count}-day streak", count=days) if days else ""
            button.say(tr("Daily · {streak}", streak=run) if days else name)
            button.setAccessibleName(
                ", ".join(filter(None, (name, tr("done today") if is_done else "", run)))
            )
            button.show_picture("tick" if is_done else command_icon(entry.daily))

    def _game(self, game: GameId) -> QFrame:
        name, entry = game.display_name, GAMES[game]
        play = Button(tr("Play {name}", name=name), partial(self.shell.set_up, game), "primary")
        play.setObjectName("big")
        self._starters.append(sized(play, least_height=54))
        learn = sized(
            Button(tr("Learn to play"), partial(self.shell.run, f"{game}_tutorial")), least_height=54
        )
        chips = [
            Button(text, partial(self.shell.run, command), "chip", command_icon(command))
            for command, text in entry.shortcuts.items()
        ]
        self._dailies[game] = chips[list(entry.shortcuts).index(entry.daily)]
        half = (len(chips) + 1) // 2
        shortcuts = column(row(*chips[:half], gap=6), row(*chips[half:], gap=6), gap=6)
        cover = Artwork(entry.cover.load, name, 110)
        start = row(play, learn, gap=6, grow=play)
        frame = panel(column(cover, label(entry.about), start, shortcuts, gap=10, grow=cover), 12)
        return sized(frame, most_height=580)
