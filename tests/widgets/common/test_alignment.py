"""Buttons, labels and thumbnails line up in the same way on every screen."""

import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from lettergames.widgets.common.controls import OneLine
from lettergames.widgets.common.flow import Flow
from tests.support.tour import STOPS


@pytest.mark.parametrize(("width", "across"), [(600, [6]), (550, [3, 3]), (250, [2, 2, 2]), (120, [1] * 6)])
def test_justified_cells_are_shared_evenly_between_full_lines(qtbot, width, across):
    cells = [QWidget(minimumWidth=100, minimumHeight=20) for _ in range(6)]
    flow = Flow(cells, gap=0, justified=True)
    qtbot.addWidget(flow)
    flow.resize(width, 200)
    flow.show()
    lines = [[cell for cell in cells if cell.y() == y] for y in sorted({cell.y() for cell in cells})]
    assert [len(line) for line in lines] == across
    assert all(width - len(line) < sum(cell.width() for cell in line) <= width for line in lines)


def test_the_primary_button_of_a_card_comes_last(app):
    STOPS["give up"](app)
    buttons = sorted(app.card.findChildren(QPushButton), key=QWidget.x)
    assert [button.text() for button in buttons] == ["Give up", "Hint", "Keep thinking"]


def test_a_label_is_level_with_its_field(app):
    STOPS["settings"](app)
    (field,) = app.named("Theme", QComboBox)
    (name,) = [each for each in app.screen.findChildren(QLabel) if each.text() == "Theme"]
    assert abs(name.geometry().center().y() - field.geometry().center().y()) <= 1


def test_a_game_to_continue_is_above_its_own_card(app):
    STOPS["home with games"](app)
    buttons = sorted(app.named("Continue"), key=lambda each: each.mapTo(app.window, each.pos()).x())
    assert [each.accessibleDescription()[:8] for each in buttons] == ["Letter S", "WordSnap"]


def test_two_finished_snakes_are_shown_large(app):
    STOPS["all the snakes"](app)
    (gallery,) = app.named("All the snakes")
    assert gallery.gridSize().width() >= 400


def test_the_title_of_a_game_is_whole_with_large_text(app):
    STOPS["snake"](app)
    app.window.preferences.update(text_size=200)
    app.window.resize(1366, 768)
    app.settle()
    (title,) = [each for each in app.window.findChildren(OneLine) if each.text() == "Walled Garden"]
    assert title.fontMetrics().horizontalAdvance(title.text()) <= title.width()
