"""The picture of a daily result, to copy or to save."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter

from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.pictures import save_png
from lettergames.controllers.snake.daily import picture_of, result_lines
from lettergames.core.language import tr
from lettergames.render.drawing import fit, placed
from lettergames.screens.shell.file_dialogs import ask_to_save
from lettergames.screens.shell.screen import Screen
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.picture import Picture


def share_card(screen: Screen, runner: AnyRunner, streak: int) -> Card:
    image, name = (
        picture_of(runner.model, runner.result, streak),
        f"Letter Snake {date.fromordinal(runner.result.day)}",
    )
    words = ". ".join((name, *result_lines(runner.result, runner.model.options.par, streak)))

    def paint(painter: QPainter, area: QRectF) -> None:
        with placed(painter, *fit(QRectF(image.rect()), area)):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(0, 0, image)

    def copy() -> None:
        QGuiApplication.clipboard().setImage(image)
        button.say(tr("Copied"))

    card = Card(tr("Share your snake"), Picture(paint, words, 380), tr("It gives none of your words away."))
    card.answer(tr("Close"))
    save = partial(ask_to_save, screen, screen.shell, name, tr("picture"), ".png", partial(save_png, image))
    card.answer(tr("Save…"), save)
    button = card.add_button(tr("Copy"), copy, primary=True)
    return card
