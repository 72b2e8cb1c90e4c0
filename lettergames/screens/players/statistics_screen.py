"""One player's stars, figures, rivals and finished games."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QWidget

from lettergames.controllers.players.achievements import total_stars
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.profiles import COMPUTERS, Profile, find_profile, seat_profiles
from lettergames.core.records import Career, GameKind, Result, Rivalry, careers, results_of, rivalries, streak
from lettergames.registry import GAMES
from lettergames.render.appearance import screen_theme
from lettergames.render.snake.things import paint_thing
from lettergames.render.theme import MEDIUM
from lettergames.screens.players.finished_games import FinishedGames
from lettergames.screens.players.who_is_playing import WhoIsPlaying
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import (
    boxed,
    centred_page,
    clear,
    column,
    label,
    panel,
    rigid_row,
    row,
)
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.picture import Artwork, Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.portrait import Portrait

_MOST_RIVALS = 8


class StatisticsScreen(Screen):
    """Statistics of the current player or, if they have finished nothing, of whoever played last."""

    title = tr("Statistics")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._players, self._body = WhoIsPlaying(shell, picks=False), column(gap=12)
        self.setLayout(centred_page(column(self._players, self._body, None, gap=12), 1240))
        names = dict.fromkeys(each.name for result in reversed(shell.results.all) for each in result.people)
        if self._players.shown.name not in names:
            found = (find_profile(name, shell.roster.all) for name in names)
            self._players.pick(next(filter(None, found), shell.roster.current))
        self._players.changed.connect(self._show)
        self._show()

    def take_focus(self) -> None:
        self._players.take_focus()

    def _show(self) -> None:
        player, results = self._players.shown, self.shell.results.all
        own, games = results_of(results, player.name), row(gap=12)
        for game in GameId:
            rivals = rivalries(results, player.name, game)[:_MOST_RIVALS]
            games.addWidget(self._game(game, careers(own, game), rivals), 1)
        note = tr("After a hint, an undo or a word that you allowed yourself, a game sets no record.")
        played = [result for result in results if any(each.name == player.name for each in result.people)]
        clear(self._body)
        self._body.addWidget(_headlines(own))
        self._body.addLayout(games)
        self._body.addWidget(label(note, "quiet"))
        self._body.addWidget(
            FinishedGames(self.shell, [each for each in played if each.mode != Mode.TUTORIAL])
        )

    def _game(self, game: GameId, figures: Sequence[Career], rivals: Sequence[Rivalry]) -> QFrame:
        table = _table(game, figures) if figures else label(tr("No game finished yet."), "quiet")
        emblem = sized(Artwork(GAMES[game].emblem.load, "", 0), width=52, height=44)
        name = label(game.display_name, "title")
        parts = column(rigid_row(emblem, name, grow=name), table, gap=10)
        if rivals:
            parts.addWidget(label(tr("Who has beaten whom"), "caption"))
        for rival in rivals:
            parts.addLayout(self._rivalry(rival))
        parts.addStretch(1)
        return panel(parts)

    def _rivalry(self, rival: Rivalry) -> QLayout:
        player = self._players.shown
        levels = (each.level for each in COMPUTERS.values() if rival.is_computer and each.name == rival.name)
        other: Profile = seat_profiles([rival.name], [next(levels, 0)], self.shell.roster.all)[0]
        ahead, behind = (player, other) if rival.wins >= rival.losses else (other, player)
        sentence = label(
            tr("Level with {name}", name=other.name)
            if rival.wins == rival.losses
            else tr("{ahead} leads {behind}", ahead=ahead.name, behind=behind.name)
        )
        score = label(f"{rival.wins} – {rival.losses}", "heading", wrap=False)
        return rigid_row(Portrait(player, 36), score, Portrait(other, 36), sentence, grow=sentence)


def _headlines(own: Sequence[Result]) -> QWidget:
    stars, most = total_stars(own)
    played = [result for result in own if result.mode != Mode.TUTORIAL]
    days = max(streak(own, date.today().toordinal(), game) for game in GameId)
    return Flow(
        (
            _headline("star", stars, tr("Stars, of {most}", most=most)),
            _headline("heart", days, tr("Daily streak")),
            _headline("flag", sum(result.won for result in played), tr("Games won")),
            _headline("gem", len(played), tr("Games played")),
        ),
        gap=12,
        justified=True,
    )


def _headline(thing: str, number: int, caption: str) -> QWidget:
    picture = sized(Picture(partial(_paint_thing, thing), "", 0), width=48, height=48)
    words = boxed(column(label(str(number), "title", wrap=False), label(caption, "quiet", wrap=False), gap=0))
    return sized(panel(rigid_row(picture, words, None, gap=12), 12), least_width=200)


def _paint_thing(thing: str, painter: QPainter, area: QRectF) -> None:
    paint_thing(painter, thing, area.center(), area.height() * 0.9, screen_theme())


def _table(game: GameId, figures: Sequence[Career]) -> QLayout:
    has_points = game == GameId.WORDSNAP
    best = (tr("Average"), tr("Record"), tr("Best play")) if has_points else (tr("Longest word"),)
    rows = [("", tr("Played"), tr("Won"), *best)]
    for career in figures:
        word = f"{career.best_word} {career.best_points}" if has_points else career.best_word
        scores = (str(career.average_score), "–" if career.best_score is None else str(career.best_score))
        won = "–" if has_points and career.kind.alone and not career.won else str(career.won)
        cells = (*(scores if has_points else ()), word if career.best_word else "–")
        rows.append((_kind_name(career.kind), str(career.played), won, *cells))
    grid = QGridLayout()
    grid.setHorizontalSpacing(MEDIUM)
    grid.setColumnStretch(0, 1)
    for number, texts in enumerate(rows):
        for index, text in enumerate(texts):
            grid.addWidget(label(text, "" if number else "caption", wrap=False), number, index)
    return grid


def _kind_name(kind: GameKind) -> str:
    match kind.mode:
        case Mode.CAMPAIGN:
            return tr("Campaign")
        case Mode.DAILY:
            return tr("Daily")
        case Mode.SPEED if kind.variant.isdecimal():
            return tr("Speed: {n} min", n=int(kind.variant) // 60)
    company = tr("Alone") if kind.alone else tr("With others")
    lengths = {
        "short": tr("{company}, short", company=company),
        "medium": tr("{company}, medium", company=company),
    }
    return lengths.get(kind.variant, company)
