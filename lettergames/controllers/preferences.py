"""The settings in force, saved whenever they change."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.core.language import tr
from lettergames.storage.files import FileProblem
from lettergames.storage.settings import SETTINGS, Settings


class Preferences(QObject):
    changed = Signal()
    problem = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings()

    def load(self) -> None:
        try:
            self.settings = SETTINGS.load()
        except FileProblem as problem:
            self.problem.emit(
                tr("The usual settings are in use, since yours cannot be read. {problem}", problem=problem)
            )

    def update(self, **changes: Any) -> None:
        self._change(lambda settings: replace(settings, **changes))

    def allow(self, words: Collection[str]) -> None:
        self._rule(words, house=words)

    def ban(self, words: Collection[str]) -> None:
        self._rule(words, banned=words)

    def forget(self, words: Collection[str]) -> None:
        self._rule(words)

    def _rule(
        self, words: Collection[str], house: Collection[str] = (), banned: Collection[str] = ()
    ) -> None:
        self._change(
            lambda settings: replace(
                settings,
                house_words=settings.house_words.difference(words).union(house),
                banned=settings.banned.difference(words).union(banned),
            )
        )

    def _change(self, edit: Callable[[Settings], Settings]) -> None:
        if edit(self.settings) == self.settings:
            return
        try:
            self.settings = SETTINGS.change(edit)
        except FileProblem as problem:
            self.settings = edit(self.settings)
            self.problem.emit(tr("The settings could not be saved. {problem}", problem=problem))
        self.changed.emit()
