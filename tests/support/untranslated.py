"""Lists the text on any screen that lacks the mark which a made-up translation puts on everything."""

import re
import sys
from pathlib import Path

MARK = "¤"


def texts(front):
    from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QMenu, QWidget

    from lettergames.widgets.common.row_list import RowList

    for widget in front.findChildren(QWidget):
        yield from (widget.accessibleName(), widget.toolTip())
        match widget:
            case QLabel() | QAbstractButton():
                yield from widget.text().split("\n")
            case QComboBox():
                yield from map(widget.itemText, range(widget.count()))
            case QLineEdit():
                yield widget.placeholderText()
            case QMenu():
                yield from (action.text() for action in widget.actions())
            case RowList():
                yield from (text for row in widget.rows for text in (row.title, row.detail, row.value))


def data():
    """What comes from files, players and the locale, and the names of the games."""
    from PySide6.QtCore import QLocale

    from lettergames.storage.campaign import campaign
    from lettergames.storage.formats.sheet_file import built_in_sheets
    from tests.support.paper import spelling_sheet
    from tests.support.tour import NAMES

    sheets = [file.sheet for file in (*built_in_sheets(), *(stage.file for stage in campaign()))]
    written = {text for sheet in sheets for text in (sheet.title, sheet.note, sheet.author) if text}
    written |= {*spelling_sheet().sheet.as_listed.values(), *map(QLocale().monthName, range(1, 13))}
    written |= {QLocale().dayName(day, QLocale.FormatType.ShortFormat) for day in range(1, 8)}
    return sorted({*written, *NAMES, "Letter Games", "Letter Snake", "WordSnap"}, key=len, reverse=True)


def main(folder):
    from lettergames.storage.words.languages import load_translation

    load_translation()
    from PySide6.QtWidgets import QApplication
    from pytestqt.qt_compat import qt_api
    from pytestqt.qtbot import QtBot

    from lettergames.controllers.background.jobs import stop_worker
    from lettergames.screens.caller.caller_screen import CallerScreen
    from tests.support.tour import STOPS
    from tests.support.window import App

    qt_api.set_qt_api("pyside6")
    _application = QApplication([])
    app, found, given = App(QtBot(None), folder), set(), re.compile("|".join(map(re.escape, data())))
    definition = re.compile(r"(noun|verb|adjective|adverb): |.* of [A-Z]+$")
    for go in STOPS.values():
        go(app)
        found.update(text for text in texts(app.window) if MARK not in text and not definition.match(text))
        if isinstance(app.screen, CallerScreen):
            app.screen.caller.restart()  # or the next visit starts with a question
        app.leave_everything()
    app.close()
    stop_worker()
    print(
        *sorted(text for text in found if re.search("[a-z]{2}", given.sub("", text))),
        "Every screen was read.",
        sep="\n",
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
