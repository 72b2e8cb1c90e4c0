"""Each player's figures in both games."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QFrame, QGridLayout

from lettergames.core.language import tr
from lettergames.core.records import careers, streak
from lettergames.core.wording import counted
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import centred_page, column, label, panel

_COMMON = (tr("Player"), tr("Games"), tr("Won"), tr("Won without help"))


class StatisticsScreen(Screen):
    title = tr("Statistics")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        results = shell.results.all
        snake = [(c.name, c.played, c.won, c.won_unaided, c.best_word) for c in careers(results, "snake")]
        wordsnap = [
            (
                c.name,
                c.played,
                c.won,
                c.won_unaided,
                c.average_score,
                c.best_score,
                f"{c.best_word} {c.best_points or ''}",
            )
            for c in careers(results, "wordsnap")
        ]
        days = counted(streak(results, date.today().toordinal()), "day", "days")
        page = column(
            _table(
                "Letter Snake", (*_COMMON, tr("Longest word")), snake, tr("Daily streak: {days}.", days=days)
            ),
            _table(
                "WordSnap",
                (*_COMMON, tr("Average"), tr("Best game"), tr("Best play")),
                wordsnap,
                tr("Solo and Speed games count as played, but never as won."),
            ),
            label(tr("Help is a hint, a warning or an undo, by anyone in the game."), "quiet"),
            None,
            gap=MEDIUM,
        )
        self.setLayout(centred_page(page, 980))


def _table(game: str, headings: Sequence[str], rows: Sequence[Sequence[object]], note: str) -> QFrame:
    grid = QGridLayout()
    grid.setHorizontalSpacing(LARGE)
    grid.setColumnStretch(0, 1)
    for number, cells in enumerate([headings, *rows] if rows else [[tr("No game has been finished yet.")]]):
        for index, cell in enumerate(cells):
            grid.addWidget(label(str(cell), "" if number else "caption", wrap=index == 0), number, index)
    return panel(column(label(game, "title"), grid, label(note, "quiet"), gap=12), LARGE)
