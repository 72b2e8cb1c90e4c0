"""The menu bar, made from the table of commands."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from lettergames.controllers.preferences import Preferences
from lettergames.screens.shell.commands import MENUS, Command
from lettergames.screens.shell.screen import Handlers


class Menus(QObject):
    """Builds the menus, and enables the commands that the front screen offers."""

    def __init__(self, bar: QMenuBar, run: Callable[[str], None], preferences: Preferences) -> None:
        super().__init__(bar)
        self._run, self._preferences = run, preferences
        self._actions: dict[Command, QAction] = {}
        for title, commands in MENUS.items():
            menu = bar.addMenu(title)
            menu.triggered.connect(self._triggered)
            for command in commands:
                if command.starts_group:
                    menu.addSeparator()
                action = self._actions[command] = menu.addAction(command.text)
                action.setData(command.name)
                action.setShortcuts(command.shortcuts)
                action.setMenuRole(command.role)
                action.setAutoRepeat(command.name.startswith("zoom"))
                action.setCheckable(bool(command.setting))
        preferences.changed.connect(self._show_ticks)
        self._show_ticks()

    def offer(self, handlers: Handlers, game: str | None) -> None:
        for command, action in self._actions.items():
            action.setVisible(command.game in (None, game))
            action.setEnabled(handlers.get(command.name) is not None)

    def _triggered(self, action: QAction) -> None:
        self._run(action.data())
        self._show_ticks()  # Qt has toggled it, even if the command changed nothing

    def _show_ticks(self) -> None:
        for command, action in self._actions.items():
            if command.setting:
                action.setChecked(getattr(self._preferences.settings, command.setting))
