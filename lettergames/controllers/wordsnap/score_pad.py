"""The score pad for a game with real tiles, saved after each change."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.players.roster import current_names
from lettergames.controllers.preferences import Preferences
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import Profile, seat_profiles
from lettergames.core.wordsnap.score_pad import ScorePad
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.storage.home.score_pad import SCORE_PAD


class ScorePadController(QObject):
    """Holds the score pad, and makes and saves each change to it."""

    changed = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        complaint = tr("The scores cannot be saved yet.\n\n{problem}")
        self._stored = StoredDocument(SCORE_PAD, preferences.save_queue, complaint)

    def load(self) -> str:
        """What to tell the user, if anything was wrong with the file."""
        return self._stored.load(tr("The last scores cannot be read.\n\n{problem}"))

    @property
    def pad(self) -> ScorePad:
        if names := self._stored.value.names:
            names_now = current_names(names, [0] * len(names), self.known)
            return replace(self._stored.value, names=tuple(names_now))
        people = self._preferences.settings.people_for(GameId.WORDSNAP)[: PLAYER_COUNTS[-1]]
        return ScorePad(tuple(people) if len(people) > 1 else (people[0], tr("Player 2")))

    @property
    def profiles(self) -> Sequence[Profile]:
        return seat_profiles(self.pad.names, [0] * len(self.pad.names), self.known)

    @property
    def known(self) -> Sequence[Profile]:
        return self._preferences.settings.players

    def add_turn(self, points: int, word: str = "") -> None:
        self._keep(self.pad.with_turn(points, word))

    def undo(self) -> None:
        self._keep(self.pad.undone())

    def finish(self, deductions: Sequence[int]) -> None:
        self._keep(replace(self.pad, deductions=tuple(deductions)))

    def rename(self, names: Sequence[str]) -> None:
        self._keep(replace(self.pad, names=tuple(names)))

    def restart(self, names: Sequence[str]) -> None:
        self._keep(ScorePad(tuple(names) or self.pad.names))

    def _keep(self, pad: ScorePad) -> None:
        self._stored.change(lambda _: pad)
        self.changed.emit()
