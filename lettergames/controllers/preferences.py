"""The settings in force, saved whenever they change."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.language import tr
from lettergames.storage.home.settings import SETTINGS, TEXT_SIZES, Settings


class Preferences(QObject):
    """Gives the screens the settings, and takes their changes."""

    changed = Signal()

    text_sizes = TEXT_SIZES

    def __init__(self, save_queue: SaveQueue) -> None:
        super().__init__(save_queue)
        self.save_queue = save_queue
        complaint = tr(
            "Your settings are in use, but they cannot be saved yet. Letter Games keeps trying while it is "
            "open.\n\n{problem}"
        )
        self._kept = StoredDocument(SETTINGS, save_queue, complaint)

    @property
    def settings(self) -> Settings:
        return self._kept.value

    def load(self) -> str:
        """What to tell the user, if anything was wrong with the file."""
        unreadable = tr("The usual settings are in use, since yours cannot be read.\n\n{problem}")
        return self._kept.load(unreadable)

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
        if edit(self.settings) != self.settings:
            self._kept.change(edit)
            self.changed.emit()
