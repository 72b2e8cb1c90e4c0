"""Using the real window by clicks and keys."""

import json
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QWidget,
)

from lettergames.remote import addresses, host
from lettergames.screens.shell.window import Window
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.home.saves import unfinished_games
from tests.support.phones import hang_up

PATIENCE = 30_000  # for the worker process, on a slow machine
LEFT = Qt.MouseButton.LeftButton


class App:
    """The real window, driven by clicks and keys."""

    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        # Whatever is clicked, only loopback is listened on.
        addresses.laptop_addresses = lambda: [addresses.Address("127.0.0.1", "Wi-Fi")]
        host.USUAL_PORT = 0
        self._start()

    def _start(self):
        self.window = Window(Random(1))
        self.window.resize(1280, 800)
        with self.qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    def close(self):
        self.leave_everything()
        if not self.window.close():
            self.click("Quit anyway")
        self.window.deleteLater()
        hang_up()
        QTest.qWait(1)

    def settle(self):
        """Let layouts that wait on each other come to rest."""
        for _ in range(4):
            QTest.qWait(1)

    def wait_for_screen(self):
        """A change of screen takes a few turns. Only input that comes through the window hurries it."""
        while not self.window.centralWidget().updatesEnabled():
            QTest.qWait(1)

    def leave_everything(self):
        self.window.dismiss_cards()
        self.window.go_home()
        if self.card and self.card.accessibleName() == "Leave this screen?":
            self.click("Leave")

    def restart(self):
        self.close()
        self._start()

    @property
    def screen(self):
        return self.window.front

    @property
    def card(self):
        return self.window.cards[-1] if self.window.cards else None

    @property
    def state(self):
        return self.screen.game.state

    @property
    def prompt(self):
        return self.screen.prompt.line.text()

    @property
    def saved(self):
        return read_game(unfinished_games()[0])

    def text(self):
        """Every label on the card, or on the screen if there is no card."""
        return "\n".join(label.text() for label in self._visible(QLabel))

    def _visible(self, kind):
        self.wait_for_screen()
        QTest.qWait(1)
        return [widget for widget in (self.card or self.window).findChildren(kind) if widget.isVisible()]

    def named(self, name, kind=QWidget):
        """The visible widgets whose name for screen readers starts so."""
        return [widget for widget in self._visible(kind) if widget.accessibleName().startswith(name)]

    def click(self, name, index=0):
        button, point = self._aim_at(name, index)
        QTest.mouseClick(button, LEFT, pos=point)
        QTest.qWait(1)
        self.wait_for_screen()

    def double_click(self, name, index=0):
        """Through the window, so that the second click goes to whatever the first one put there."""
        button, point = self._aim_at(name, index)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, pos=button.mapTo(self.window, point))
        QTest.qWait(1)

    def _aim_at(self, name, index):
        buttons = [
            b for b in self._visible(QAbstractButton) if (b.accessibleName() or b.text()).startswith(name)
        ]
        exact = [button for button in buttons if button.accessibleName() == name]
        button = (exact or buttons)[index]
        assert button.isEnabled(), f"{name} is disabled"
        near_the_left = button.rect().center()
        near_the_left.setX(10)
        return button, near_the_left

    def choose(self, name, option, index=0):
        """From a drop-down list, by the arrow keys."""
        box = self.named(name, QComboBox)[index]
        QTest.keyClick(box, Qt.Key.Key_Home)
        for _ in range(box.count()):
            if not box.currentText().startswith(option):
                QTest.keyClick(box, Qt.Key.Key_Down)
        assert box.currentText().startswith(option)

    def fill(self, name, text, index=0):
        field = self.named(name)[index]
        field.setFocus()
        field.selectAll()
        self.type(text)

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.window.windowHandle(), QKeySequence(key))
            QTest.qWait(1)
        self.wait_for_screen()

    def type(self, text):
        self.wait_for_screen()
        for letter in text:
            key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, QApplication.focusWidget(), key, letter, Qt.KeyboardModifier.NoModifier
            )

    def drag(self, source, start, target, end):
        there = source.mapFromGlobal(target.mapToGlobal(end))
        QTest.mousePress(source, LEFT, pos=start)
        QTest.mouseMove(source, (start + there) / 2)
        QTest.mouseMove(source, there)
        QTest.mouseRelease(source, LEFT, pos=there)

    def pick_file(self, path):
        (dialog,) = [dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible()]
        entry = dialog.findChild(QLineEdit, "fileNameEdit")
        entry.setText(str(path))
        QTest.keyClick(entry, Qt.Key.Key_Return)
        self.wait_until(lambda: not self.window.findChildren(QFileDialog))
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)

    def open_game(self, **game):
        path = self.folder / "game.lgame"
        players = [{"name": player} if isinstance(player, str) else player for player in game.pop("players")]
        path.write_text(json.dumps({"actions": [], "players": players, **game}))
        self.window.open_file(path)
        self.wait_until(lambda: not self.card or self.card.accessibleName() != "Opening the game")
        self.wait_for_screen()
        QTest.qWait(1)

    def seat(self, *names):
        """On a set-up screen: clear the table, and seat these people. New ones are made."""
        while self.named("Leave the table"):
            self.click("Leave the table")
        for name in names:
            if any(button.accessibleName() == name for button in self.named(name, QAbstractButton)):
                self.click(name)
            else:
                self.add_player(name)

    def add_player(self, name):
        self.click("New player")
        self.type(name)
        self.press("Return")

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text())
