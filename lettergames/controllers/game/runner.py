"""Runs a game's model for any seat: saves it, records its result, and asks the worker for moves and hints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.computers import Computers
from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.game.hints import Hints
from lettergames.controllers.game.questions import Questions
from lettergames.controllers.players.roster import Roster
from lettergames.controllers.preferences import Preferences
from lettergames.controllers.results import Results
from lettergames.controllers.saving.game_save import GameSave
from lettergames.core.game import A, Refusal, S
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import Result
from lettergames.models.events import Event, GameEnded, Rewound
from lettergames.models.feedback import Feedback
from lettergames.models.game import GameModel
from lettergames.models.hint import Hint
from lettergames.models.logic import D, V
from lettergames.models.results import as_copy, result_of
from lettergames.storage.files import write_file
from lettergames.storage.home.saves import SaveSlot
from lettergames.storage.words.dialects import dialect_for
from lettergames.storage.words.dictionaries import judge_with
from lettergames.storage.words.evidence import evidence_and_guesses

_DRAFT_SAVE_MS = 1_000
# With more phones than this, their moves are shown at the laptop in batches. The host of the phones saves
# them sooner, before it answers.
_MOST_PHONES_UNBATCHED, _BATCH_MS = 8, 200


class Services(Protocol):
    """What a game needs that outlives it."""

    preferences: Preferences
    results: Results
    roster: Roster
    chance: Random


@dataclass(frozen=True)
class GameTasks:
    """The functions that the worker process runs for one kind of game."""

    hints: Callable[..., list[Hint]]  # (state, seat, words)
    computer_moves: Callable[..., list[Any]]  # (state, the level of each seat to move, words, seed)
    computer_pace_ms: int = 0  # the least time that a computer takes


class GameRunner(QObject, Generic[S, A, D, V]):
    """Passes every click, key and computer move to the model, then saves and emits the events."""

    happened = Signal(list)  # events, the private ones too; it comes before `changed`
    changed = Signal()
    seat_changed = Signal(int)  # in place of `changed`, when only a phone's draft or prompt has changed
    reseated = Signal()  # a seat has moved between the laptop and a phone; it comes before `changed`
    ended = Signal()  # once each time that the game ends, after `changed`
    problem = Signal(str)

    def __init__(
        self, model: GameModel[S, A, D, V], slot: SaveSlot, tasks: GameTasks, services: Services
    ) -> None:
        super().__init__()
        self.model, self.slot, self.preferences = model, slot, services.preferences
        self._tasks, self._results, self._roster = tasks, services.results, services.roster
        model.recognise(services.roster.all)
        self._saved, self._slot_name = model.file, slot.name
        self.questions = Questions(self, model)
        self._hints: dict[int, Hints] = {}
        self._evidence_jobs: dict[int, Job] = {}
        self._computers = Computers(self, tasks.computer_moves, tasks.computer_pace_ms)
        self._computers.decided.connect(self._computers_decided)
        self._computers.problem.connect(self.problem)
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_SAVE_MS)
        self._draft_timer.timeout.connect(self.save_if_behind)
        self._batch_timer = QTimer(self, singleShot=True, interval=_BATCH_MS)
        self._batch_timer.timeout.connect(self._finish_batch)
        self.preferences.save_queue.flush_requested.connect(self.save_if_behind)
        self.preferences.changed.connect(self._apply_settings)

    @property
    def state(self) -> S:
        return self.model.state

    @property
    def words(self) -> GameWords:
        judge = self.model.judge
        country = QLocale.territoryToCode(QLocale().territory())
        dialect = dialect_for(self.preferences.settings.dialect, country)
        return GameWords(judge.agreement, judge.house_words, judge.banned, dialect)

    @property
    def result(self) -> Result:
        return self._results.under_current_names(result_of(self.model, self.slot.name, date.today()))

    def begin(self) -> None:
        self.save()
        self._call_computers()

    def gesture(self, seat: int, gesture: Callable[..., A | None], *args: Any) -> None:
        """Pass on a click or key, and make the action that it completes, if any."""
        if (action := self.draft(seat, gesture, *args)) is not None:
            self.act(seat, action)

    def draft(self, seat: int, gesture: Callable[..., A | None], *args: Any) -> A | None:
        """As `gesture`, but the action is returned and not yet made."""
        try:
            action = self.model.gesture(seat, gesture, *args)
        except Refusal as refusal:
            self.refuse(seat, refusal)
            return None
        if action is None:
            self._draft_timer.start()
            self._changed_for(seat)
        return action

    def act(self, seat: int | None, action: A) -> bool:
        """Whether the action was made. If not, the seat's view says why."""
        try:
            events = self.model.act(seat, action)
        except Refusal as refusal:
            if seat is not None:
                self.refuse(seat, refusal)
            return False
        self.publish(events, batched=seat in self.model.on_phones and self._has_many_phones)
        return True

    def refuse(self, seat: int, refusal: Refusal) -> None:
        self.model.tell(seat, refusal)
        if refusal.words:
            if seat not in self._evidence_jobs:
                self._evidence_jobs[seat] = Job(self)
                self._evidence_jobs[seat].finished.connect(partial(self._show_evidence, seat))
            self._evidence_jobs[seat].start(evidence_and_guesses, refusal.words, self.words.dialect)
        self._changed_for(seat)

    def publish(self, events: Sequence[Event], *, batched: bool = False) -> None:
        """Save what the model has just done, and tell everyone. If `batched`, the save and `changed` wait."""
        has_ended = any(isinstance(event, GameEnded) for event in events)
        if self.state.over or any(isinstance(event, Rewound) for event in events):
            self._computers.cancel()
        batched = batched and not has_ended
        if not batched:
            self.save(record=has_ended)
        self._call_computers()
        self.questions.close_outdated()
        self.happened.emit(list(events))
        self._emit_changed(batched=batched)
        if has_ended:
            self.ended.emit()

    def move_to_phones(self, seats: frozenset[int]) -> None:
        """These seats are played on phones from now on, and all others at the laptop."""
        if seats != self.model.on_phones:
            self.model.on_phones = seats
            self.reseated.emit()
            self._emit_changed(batched=self._has_many_phones)

    def undo(self) -> None:
        self.publish(self.model.undo())

    def redo(self) -> None:
        self.publish(self.model.redo())

    def overrule(self, seat: int, *, for_good: bool) -> A | None:
        """Allow the words that the seat was refused. The action to try again is returned."""
        if (refusal := self.model.feedback[seat].refusal) is None:
            return None
        self.model.allow(refusal.words)
        if for_good:
            self.preferences.allow(refusal.words)
        return self.draft(seat, type(self.model.inputs[seat]).retry)

    def prepare_hints(self, seat: int) -> Hints:
        """Have a seat's hints worked out, unless that is done already."""
        if seat not in self._hints:
            self._hints[seat] = Hints(self)
            self._hints[seat].shown.connect(partial(self._show_hint, seat))
        hints, position = self._hints[seat], self.model.positions[seat]
        if hints.position != position:
            hints.prepare(position, self._tasks.hints, self.state, seat, self.words)
        return hints

    def hint(self, seat: int) -> None:
        if seat in self.model.waiting_for:
            self.model.set_options(helped=True)
            self.save()
            self.prepare_hints(seat).ask()

    def save(self, *, record: bool = False) -> None:
        self._saved = self.model.file
        if self.model.options.mode == Mode.TRIAL:
            return
        self.slot.rename_if_taken(self.model.history.rules.game)
        if record and self.model.people:
            self._roster.welcome(self.model.profiles)
            # Before the save: a crash between the two costs the last action, and never the result.
            self._results.record(self.result)
        complaint = tr(
            "The game goes on, but it cannot be saved. Letter Games keeps trying while it is open, and "
            "“Save a Copy” can put the game somewhere else.\n\n{problem}"
        )
        self.preferences.save_queue.keep(
            self.slot, GameSave(self.slot, self._saved, self.state.over), complaint
        )
        if self.slot.name != self._slot_name:
            self._slot_name = self.slot.name
            self.problem.emit(
                tr(
                    "This game has also been played in another window. From here it is saved as a game of "
                    "its own, so both are kept."
                )
            )

    def save_if_behind(self) -> None:
        file = self.model.file
        if (file.actions, file.options) != (self._saved.actions, self._saved.options):
            self.save()

    def save_copy(self, path: Path) -> None:
        write_file(path, as_copy(self.model.file).text())

    def close(self) -> None:
        """The game's screen is closing: nothing may happen to it afterwards."""
        self.save_if_behind()
        if self.model.is_untouched and not self.model.on_phones and not self.state.over:
            self.preferences.save_queue.waiting.pop(self.slot, None)
            self.slot.discard()
        self._computers.cancel()
        for timer in self.findChildren(QTimer):
            timer.stop()

    @property
    def _has_many_phones(self) -> bool:
        return len(self.model.on_phones) > _MOST_PHONES_UNBATCHED

    def _emit_changed(self, *, batched: bool) -> None:
        if not batched:
            self.changed.emit()
        elif not self._batch_timer.isActive():
            self._batch_timer.start()

    def _finish_batch(self) -> None:
        self.save_if_behind()
        self.changed.emit()

    def _changed_for(self, seat: int) -> None:
        if seat in self.model.on_phones:
            self.seat_changed.emit(seat)
        else:
            self.changed.emit()

    def _call_computers(self) -> None:
        levels = {seat: level for seat in self.model.waiting_for if (level := self.model.levels[seat])}
        if levels:
            self._computers.ask(self.state, levels, self.words, self.slot.name)

    def _computers_decided(self, actions: list[A]) -> None:
        self.publish(self.model.act_unjudged(actions))

    def _apply_settings(self) -> None:
        judge = self.model.household_judge
        self.model.household_judge = judge_with(judge.lexicon, judge.agreement, self.preferences.settings)
        self.changed.emit()

    def _show_hint(self, seat: int, hint: Hint) -> None:
        if self._hints[seat].position != self.model.positions[seat]:
            return  # the seat has moved on while the hint was being worked out
        if hint.move:
            self.model.inputs[seat].lay_out(hint.move)
        self.model.feedback[seat] = Feedback(hint=hint, just_hinted=True)
        self._changed_for(seat)

    def _show_evidence(self, seat: int, found: tuple[str, list[str]]) -> None:
        feedback, (sentences, guesses) = self.model.feedback[seat], found
        if feedback.refusal and feedback.refusal.words:
            meant = self.model.word_meant(feedback.refusal.words[0], guesses)
            self.model.feedback[seat] = replace(feedback, evidence=sentences, meant=meant)
            self._changed_for(seat)


AnyRunner = GameRunner[Any, Any, Any, Any]
