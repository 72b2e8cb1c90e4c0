"""A game in progress, of either kind: judging words, undo, hints, and saving after every action."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Generic

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.game.hints import Hints
from lettergames.models.wordsnap.lessons import Lesson
from lettergames.controllers.preferences import Preferences
from lettergames.controllers.saving.game_save import GameSave
from lettergames.core.game import A, Refusal, S
from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.word_judge import Judge
from lettergames.storage.formats.game_file import GameFile
from lettergames.storage.formats.game_options import Options
from lettergames.storage.home.saves import SaveSlot
from lettergames.storage.words.dictionaries import judge_with
from lettergames.storage.words.frequency import how_common_are

_COMPUTERS_REST_MS = 2_000


class GameController(QObject, Generic[S, A]):
    changed = Signal()
    decided = Signal()  # the result is to be recorded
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
        self.just_hinted = False  # and nothing has been done since
        self.hints = Hints(self)
        self.lessons: Sequence[Lesson] = ()
        self._agreed = judge
        self._accepted: frozenset[str] = frozenset()  # by the table; an undo does not take that back
        self._was_over, self._slot_name = self.state.over, slot.name
        self._computers_have_failed = False
        self._frequency, self._computers = Job(self), Job(self)
        self._frequency.finished.connect(self._learn_commonness)
        self._computers.finished.connect(self._computers_decided)
        self._computers.failed.connect(self._computers_failed)
        preferences.save_queue.alarmed.connect(self._save_if_behind)
        self.hints.changed.connect(self._hinted)
        preferences.changed.connect(self.changed)
        self._set_up()

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def options(self) -> Options:
        return self.file.options

    @property
    def judge(self) -> Judge:
        judge = judge_with(self._agreed.lexicon, self._agreed.agreement, self.preferences.settings)
        return replace(judge, house_words=judge.house_words.union(self._accepted, self.state.agreed))

    @property
    def table_words(self) -> GameWords:
        judge = self.judge
        return GameWords(judge.agreement, judge.house_words, judge.banned)

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.file.levels) if not level]

    @property
    def has_company(self) -> bool:
        """Whether other people are at the table."""
        return len(self.people) > 1

    @property
    def lesson(self) -> Lesson | None:
        """What a tutorial asks for next."""
        if not self.lessons:
            return None
        done = sum(map(self.history.rules.is_decision, self.history.actions))
        return self.lessons[done] if done < len(self.lessons) else None

    @property
    def last_to_decide(self) -> str | None:
        """The person whose move an undo would take back."""
        history = self.history
        for state, action in zip(reversed(history.states[:-1]), reversed(history.actions), strict=True):
            if history.rules.is_decision(action) and self._by_a_person(state, action):
                return state.names[self._actor(state, action)]
        return None

    @property
    def can_undo(self) -> bool:
        return self.last_to_decide is not None

    @property
    def can_hint(self) -> bool:
        raise NotImplementedError

    @property
    def drafting(self) -> bool:
        raise NotImplementedError

    def begin(self) -> None:
        self._rewound()
        self.save()
        self._look_ahead()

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

    def _set_up(self) -> None:
        raise NotImplementedError

    def _overruled(self) -> None:
        self.confirm()

    def _actor(self, state: S, action: A) -> int:
        raise NotImplementedError

    def _rewound(self) -> None:
        """Start afresh from the position, which is new or has been changed by undo or redo."""
        raise NotImplementedError

    def _look_ahead(self) -> None:
        """Set the worker on what the position calls for: the computers' moves, and hints."""
        raise NotImplementedError

    def _computers_decided(self, answer: Any) -> None:
        raise NotImplementedError

    def _lay_out(self, move: Any) -> None:
        """Draft a hinted move."""
        raise NotImplementedError

    def undo(self) -> None:
        """Back to the last decision of a person."""
        history = self.history.undo()
        while history.can_undo and not self._by_a_person(history.state, history.undone[-1][0]):
            history = history.undo()
        self.note(helped=True)
        self._rewind(history)

    def redo(self) -> None:
        history = self.history.redo()
        while history.can_redo and not self._by_a_person(history.state, history.undone[-1][0]):
            history = history.redo()
        self._rewind(history)
        if self.state.over:
            self.ended.emit()

    def hint(self) -> None:
        self.note(helped=True)
        self.save()
        self.hints.ask()

    def overrule(self, *, for_good: bool) -> None:
        """The table agrees to the words that were refused."""
        if self.refusal is None:
            return
        self._accepted = self._accepted.union(self.refusal.words)
        if for_good:
            self.preferences.allow(self.refusal.words)
        self._overruled()

    def note(self, **options: Any) -> None:
        self.file = replace(self.file, options=replace(self.options, **options))

    def save(self) -> None:
        self.file = self.file.following(self.history)
        if self.options.mode == "trial":
            return
        self.slot.step_aside(self.history.rules.game)
        was_over, self._was_over = self._was_over, self.state.over
        if self.state.over and not was_over:
            # Before the save: a crash between the two costs the last action, and never the result.
            self.decided.emit()
        complaint = tr(
            "The game goes on, but it cannot be saved. Letter Games keeps trying while it is open, and "
            "“Save a Copy” can put the game somewhere else.\n\n{problem}"
        )
        self.preferences.save_queue.keep(
            self.slot, GameSave(self.slot, self.file, self.state.over), complaint
        )
        if self.slot.name != self._slot_name:
            self._slot_name = self.slot.name
            self.problem.emit(
                tr(
                    "This game has also been played in another window. From here it is saved as a game of "
                    "its own, so both are kept."
                )
            )

    def _save_if_behind(self) -> None:
        if self.file.actions != self.history.actions:
            self.save()

    def _computers_failed(self, message: str) -> None:
        """The game cannot go on without them, so they are asked until they answer."""
        QTimer.singleShot(_COMPUTERS_REST_MS, self._computers, self._computers.try_again)
        if not self._computers_have_failed:
            self._computers_have_failed = True
            self.save()
            self.problem.emit(
                tr("The computer could not make its move, and keeps trying.") + f"\n\n{message}"
            )

    def _by_a_person(self, state: S, action: A) -> bool:
        return not self.file.levels[self._actor(state, action)]

    def _rewind(self, history: History[S, A]) -> None:
        self._computers.cancel()
        self.history = history
        self._rewound()
        self.save()
        self._look_ahead()
        self._update()

    def _after(self, action: A, words: Iterable[str] = ()) -> History[S, A] | None:
        """The game after an action that makes these words. If it is refused, that is shown instead."""
        try:
            self.judge.check_allowed(words)
            history = self.history.do(action, self.judge)
            if self.lesson and history.rules.is_decision(action) and not self.lesson.is_met_by(action):
                raise self.lesson.refusal()
        except Refusal as refusal:
            self._update(refusal)
            return None
        return history

    def _try(self, action: A) -> bool:
        history = self._after(action)
        self.history = history or self.history
        return history is not None

    def _commit(self) -> None:
        """Save and show what has been done."""
        self.save()
        self._look_ahead()
        self._update()
        if self.state.over:
            self.ended.emit()

    def _update(self, refusal: Refusal | None = None, *, hinted: bool = False) -> None:
        self.refusal, self.commonness, self.just_hinted = refusal, "", hinted
        self._frequency.cancel()
        if refusal and refusal.words:
            self._frequency.start(how_common_are, refusal.words)
        self.changed.emit()

    def _hinted(self) -> None:
        if self.hints.shown and self.hints.shown.move:
            self._lay_out(self.hints.shown.move)
        self._update(hinted=True)

    def _learn_commonness(self, sentences: str) -> None:
        self.commonness = sentences
        self.commonness_known.emit(sentences)
        self.changed.emit()
