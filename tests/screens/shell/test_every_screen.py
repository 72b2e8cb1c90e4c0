"""What every screen and card has to get right."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QPixmapCache
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QLabel, QWidget
from shiboken6 import isValid

from lettergames.widgets.common.arrow_group import ArrowGroup
from lettergames.widgets.common.controls import OneLine
from lettergames.widgets.common.reflow import Reflow
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.snake import thumbnails
from tests.support import tour
from tests.support.tour import STOPS

every_stop = pytest.mark.parametrize("stop", STOPS)


def front(app):
    return app.card or app.window.centralWidget()


def shown(app, kind=QWidget):
    return [widget for widget in front(app).findChildren(kind) if widget.isVisible()]


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def tab_round(app):
    stops = []
    while len(stops) < 200:
        app.press("Tab")
        if QApplication.focusWidget() in stops:
            return
        stops.append(QApplication.focusWidget())
        yield stops[-1]
        if isinstance(group := stops[-1].parentWidget(), ArrowGroup):
            for _ in range(sum(cell.isEnabled() for cell in group.cells)):
                app.press("Right")
                yield QApplication.focusWidget()


def controls(app):
    return {
        widget
        for widget in shown(app)
        if widget.isEnabled()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
        and not isinstance(widget.parent(), QAbstractSpinBox)
    }


@every_stop
def test_tab_reaches_each_control_which_has_a_name_and_shows_that_it_has_the_keyboard(app, stop):
    app.window.preferences.update(motion=False)
    STOPS[stop](app)
    reached, nameless, unchanged = set(), [], []
    for widget in tab_round(app):
        reached.add(widget)
        focused = widget.grab().toImage()
        widget.clearFocus()
        unchanged += [name_of(widget)] * (widget.grab().toImage() == focused)
        nameless += [widget] * (not name_of(widget))
        widget.setFocus()
    assert (controls(app) - reached, nameless, unchanged) == (set(), [], [])


@pytest.mark.parametrize("stop", ["snake", "snake result", "wordsnap", "wordsnap result", "wordsnap review"])
@pytest.mark.parametrize("names", [("<b>Zoë</b>", "A&B"), ("../x", "李雷")])
def test_names_show_as_typed(app, stop, names, monkeypatch):
    monkeypatch.setattr(tour, "NAMES", names)
    STOPS[stop](app)
    lines = shown(app, QLabel)
    rows = [row.title for each in shown(app, RowList) for row in each.rows]
    rows += [standing.name for each in shown(app, Scoreboard) for standing in each.scores.standings]
    assert any(name in text for name in names for text in [*rows, *(line.text() for line in lines)])
    assert {line.textFormat() for line in lines} == {Qt.TextFormat.PlainText}
    assert not any(name in widget.toolTip() for name in names for widget in shown(app))


def cut_off(app):
    for button in shown(app, QAbstractButton):
        if (button.text() and button.fontMetrics().horizontalAdvance(button.text()) > button.width() - 4) or (
            button.text() and button.fontMetrics().height() > button.height()
        ):
            yield button.text()
    for line in shown(app, QLabel):
        too_low = line.wordWrap() and line.heightForWidth(line.width()) > line.height()
        too_narrow = not line.wordWrap() and line.sizeHint().width() > line.width()
        if line.text() and not isinstance(line, OneLine) and (too_low or too_narrow):
            yield line.text()


@every_stop
@pytest.mark.parametrize("text_size", [100, 200])
def test_it_is_whole_in_the_smallest_window(app, stop, text_size):
    STOPS[stop](app)
    app.window.preferences.update(text_size=text_size)
    app.window.set_full_screen(False)
    app.window.resize(1024, 640)
    app.settle()
    assert app.window.size().toTuple() == (1024, 640)
    assert list(cut_off(app)) == []
    assert not any(frame.horizontalScrollBar().isVisible() for frame in shown(app, Reflow))


@every_stop
def test_python_knows_when_each_widget_is_deleted(app, stop, monkeypatch):
    """A wrapper that outlives its widget is mistaken for a newer one at that address, and the app crashes."""
    monkeypatch.setattr(thumbnails, "_BUDGET", 0)  # a thumbnail that waits its turn holds on to its widget
    QPixmapCache.clear()
    STOPS[stop](app)
    app.window.grab()
    before = app.window.findChildren(QWidget)
    app.leave_everything()
    app.settle()
    after = QApplication.allWidgets()
    assert sum(isValid(widget) and widget not in after for widget in before) == 0
