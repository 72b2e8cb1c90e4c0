"""A game in progress, of either kind: judging words, undo, redo, and saving after every action."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Generic

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.jobs import Job
from lettergames.controllers.preferences import Preferences
from lettergames.core.game import A, Refusal, S
from lettergames.core.history import History
from lettergames.core.house import Judge
from lettergames.storage.dictionaries import judge_with
from lettergames.storage.files import FileProblem
from lettergames.storage.frequency import how_common_are
from lettergames.storage.game_file import GameFile
from lettergames.storage.saves import SaveSlot


class GameController(QObject, Generic[S, A]):
    changed = Signal()
    ended = Signal()
    problem = Signal(str)
    commonness_known = Signal(str)

    def __init__(
        self, file: GameFile[S, A], slot: SaveSlot, judge: Judge, preferences: Preferences, chance: Random
    ) -> None:
        super().__init__()
        self.file, self.slot, self.preferences, self.chance = file, slot, preferences, chance
        self.history = file.resume()
        self.refusal: Refusal | None = None
        self.commonness = ""  # of the words that were just refused
        self._agreed = judge
        self._accepted: frozenset[str] = frozenset()  # by the table; an undo does not take that back
        self._saving_fails = False
        self._frequency = Job(self)
        self._frequency.finished.connect(self._learn_commonness)
        preferences.changed.connect(self.changed)

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def judge(self) -> Judge:
        judge = judge_with(self._agreed.lexicon, self._agreed.agreement, self.preferences.settings)
        return replace(judge, house_words=judge.house_words | self._accepted)

    @property
    def has_company(self) -> bool:
        """Whether other people are at the table."""
        return len(self.state.names) > 1

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    def begin(self) -> None:
        self._rewound()
        self.save()

    def type(self, letters: str) -> None:
        raise NotImplementedError

    def erase(self) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        """Drop the move that has been drafted."""
        raise NotImplementedError

    def move_cursor(self, right: int, down: int) -> None:
        raise NotImplementedError

    def confirm(self) -> None:
        """Make the move that has been drafted, or go on to whatever comes next."""
        raise NotImplementedError

    def _rewound(self) -> None:
        """Start afresh from the position, which is new or has been changed by undo or redo."""
        raise NotImplementedError

    def undo(self) -> None:
        self._rewind(self.history.undo())

    def redo(self) -> None:
        self._rewind(self.history.redo())

    def overrule(self, *, for_good: bool) -> None:
        """The table agrees to the words that were refused."""
        if self.refusal is None:
            return
        self._accepted = self._accepted.union(self.refusal.words)
        if for_good:
            self.preferences.allow(self.refusal.words)
        self.confirm()

    def save(self) -> None:
        self.file = self.file.following(self.history)
        try:
            self.slot.save(self.file, over=self.state.over)
        except FileProblem as problem:
            if not self._saving_fails:
                self.problem.emit(f"The game goes on, but it cannot be saved. {problem}")
            self._saving_fails = True
        else:
            self._saving_fails = False

    def _rewind(self, history: History[S, A]) -> None:
        self.history = history
        self.save()
        self._rewound()
        self._update()

    def _try(self, action: A, words: Iterable[str] = ()) -> bool:
        """Take an action that makes these words, or show why it is refused."""
        try:
            self.judge.check_allowed(words)
            self.history = self.history.do(action, self.judge)
        except Refusal as refusal:
            self._update(refusal)
            return False
        return True

    def _commit(self) -> None:
        """Save and show what `_try` has done."""
        self.save()
        self._update()
        if self.state.over:
            self.ended.emit()

    def _update(self, refusal: Refusal | None = None) -> None:
        self.refusal, self.commonness = refusal, ""
        self._frequency.cancel()
        if refusal and refusal.words:
            self._frequency.start(how_common_are, refusal.words)
        self.changed.emit()

    def _learn_commonness(self, sentences: str) -> None:
        self.commonness = sentences
        self.commonness_known.emit(sentences)
        self.changed.emit()
