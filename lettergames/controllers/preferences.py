"""The settings in force, saved whenever they change."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.storage.files import FileProblem
from lettergames.storage.settings import Settings, load_settings, save_settings


class Preferences(QObject):
    changed = Signal()
    problem = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings()

    def load(self) -> None:
        try:
            self.settings = load_settings()
        except FileProblem as problem:
            self.problem.emit(f"The usual settings are in use, since yours cannot be read. {problem}")

    def update(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        if settings == self.settings:
            return
        self.settings = settings
        try:
            save_settings(settings)
        except FileProblem as problem:
            self.problem.emit(f"The settings could not be saved. {problem}")
        self.changed.emit()

    def allow(self, words: Iterable[str]) -> None:
        self.update(
            house_words=self.settings.house_words.union(words), banned=self.settings.banned.difference(words)
        )

    def ban(self, words: Iterable[str]) -> None:
        self.update(
            house_words=self.settings.house_words.difference(words), banned=self.settings.banned.union(words)
        )

    def forget(self, words: Iterable[str]) -> None:
        self.update(
            house_words=self.settings.house_words.difference(words),
            banned=self.settings.banned.difference(words),
        )
