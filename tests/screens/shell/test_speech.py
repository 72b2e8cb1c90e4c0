"""What a screen reader is told, as Qt hands it to the system."""

import pytest
from PySide6.QtGui import QAccessible, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.support.playing import click_square, inked_words, open_snake, open_wordsnap
from tests.support.tour import STOPS

NAME = QAccessible.Text.Name


@pytest.fixture
def heard(monkeypatch):
    said = []

    def listen(event):
        is_news = event.type() == QAccessible.Event.Announcement
        said.append(event.message() if is_news else cells(event.object())[event.child()])

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    return said


def cells(widget):
    whole = QAccessible.queryAccessibleInterface(widget)
    parts = (whole.child(index) for index in range(whole.childCount()))
    return [part.text(NAME) for part in parts if part.role() == QAccessible.Role.Cell]


def test_squares_rolls_words_and_refusals(app, heard):
    open_snake(app, "4", things='coin = ["D1"]')
    click_square(app, "A1")
    app.press("Return")
    assert heard[-1].startswith("Rolled 4. Ink a word of 4 letters. Think of a word")
    squares = cells(app.screen.grid)
    assert (len(squares), squares[0], squares[7]) == (25, "A1, L, inked, you are here", "C2, wall")
    app.press("Right", "Right", "Right")
    assert heard[-3:] == ["B1, O", "C1, E", "D1, P, coin, marked"]
    app.press("Escape", *"LUMX", "Return")
    assert heard[-1] == app.prompt
    assert "LUMX" in app.prompt
    app.press("Escape", *"LAMP", "Return")
    assert heard[-1].startswith("Inked LAMP, to D1. Collected: coin.")


def test_tiles_and_plays(app, heard):
    open_wordsnap(app, "CA?VVVVV" + "Q" * 8 + "E" * 9, ("Ann", "Bo"))
    app.press("Space")
    assert cells(app.screen.rack)[:3] == ["C, 3 points", "A, 1 point", "wild"]
    app.press(*"CAT", "Return", "Return")
    assert heard[-1] == "Ann played CAT for 8. Pass the game to Bo."
    assert cells(app.screen.table)[::2] == ["C, 3 points, in CAT across", "T, wild, in CAT across"]
    assert cells(app.screen.rack) == []
    app.press("Space", "Down", "Down")
    assert heard[-1] == "empty, below T"


def test_a_covered_sheet_has_no_squares(app, heard):
    open_snake(app, "4", ("Ann", "Bo"))
    click_square(app, "A1")
    app.press("Return")
    click_square(app, "D4")
    app.press("Return")
    assert "Ann" in app.screen.grid.cover_text
    assert cells(app.screen.grid) == []


def test_a_card_is_read_out(app, heard):
    STOPS["give up"](app)
    assert heard[-1].startswith("Stuck?\nThere is a move here")


def test_the_designer_names_its_squares(app, heard):
    STOPS["designer"](app)
    app.type("z")
    assert cells(app.screen.grid)[0].startswith("A1, Z")
    assert heard[-1].startswith("B1, ")


def compose(text):
    event = QInputMethodEvent()
    event.setCommitString(text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_dead_keys_and_input_methods_type_on_every_board(app):
    open_snake(app, "4")
    click_square(app, "A1")
    app.press("Return", "L")
    compose("â")
    compose("ｍｐ")  # noqa: RUF001 - as a Japanese keyboard sends them
    app.press("Return")
    assert inked_words(app) == ["LAMP"]
    open_wordsnap(app, "CAFEVVVVV")
    compose("café")
    app.press("Return")
    assert app.state.turns[0].score.words[0].word == "CAFE"
    STOPS["designer"](app)
    compose("ñ")
    assert app.screen.grid.design.rows[0][0] == "N"
