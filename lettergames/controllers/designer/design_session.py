"""A design while it is edited: undo, keeping unsaved work, and the computer's opinion of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.designer.sheet_tasks import review_design
from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.review import Review
from lettergames.core.snake.squares import Square
from lettergames.storage.formats.grid_text import parse_block
from lettergames.storage.formats.sheet_file import HEART_COUNTS, SheetFile, looks_like_a_sheet
from lettergames.storage.home.library import LibrarySlot, design_file
from lettergames.storage.home.library import design_of as design_of

Edit = Callable[[Design], Design]
_KEEP_MS = 20  # an edit is painted first, and then kept
_PAUSE_MS = 200
_ROUNDS = (0, 100, 1000)  # games: dead ends at once, then a first figure, then a steady one


class DesignSession(QObject):
    """The design being edited, with its undo history and its place in the library."""

    changed = Signal()

    most_hearts = HEART_COUNTS[-1]

    def __init__(
        self, parent: QObject, save_queue: SaveQueue, design: Design, key: str | None, saved: Design | None
    ) -> None:
        """`saved` is what needs no draft: the sheet in the library, or an unedited starting design."""
        super().__init__(parent)
        self.design, self._saved = design, saved
        self.slot = LibrarySlot(key) if key else LibrarySlot.new()
        self._past: list[Design] = []
        self._future: list[Design] = []
        self._run: object = None
        self._save_queue = save_queue
        self._pause = QTimer(self, singleShot=True, interval=_KEEP_MS)
        self._pause.timeout.connect(self.keep_work)
        save_queue.flush_requested.connect(self.keep_work)
        if saved is None:
            self._pause.start()

    @property
    def is_changed(self) -> bool:
        return self.design != self._saved

    @property
    def is_saved(self) -> bool:
        return not self.is_changed and self.slot.sheet_path.exists()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def file(self) -> SheetFile:
        """Raises InvalidSheet if the design is not finished."""
        return design_file(self.design)

    def change(self, edit: Edit, run: object = None) -> None:
        """Edits in a row with the same `run`, such as one stroke of the mouse, are undone together."""
        design = edit(self.design)
        if design == self.design:
            return
        if run is None or run != self._run:
            self._past.append(self.design)
        self._future.clear()
        self._arrive_at(design, run)

    def resize(self, width: int, height: int) -> None:
        """Shrinking too far and growing again loses nothing."""
        start = self._past[-1] if self._run == "size" else self.design
        self.change(lambda _: start.resized(width, height), "size")

    def paste(self, text: str, at: Square) -> str:
        """A whole sheet replaces the design, and a block of letters goes in at a square.

        Returns a warning about uneven rows, if there is one. Raises ValueError if the text is neither.
        """
        if looks_like_a_sheet(text):
            self.change(lambda _: design_of(SheetFile.parse(text)))
            return ""
        block = parse_block(text)
        self.change(lambda design: design.pasted(block.rows, at))
        return block.remark

    def undo(self) -> None:
        self._future.append(self.design)
        self._arrive_at(self._past.pop())

    def redo(self) -> None:
        self._past.append(self.design)
        self._arrive_at(self._future.pop())

    def save(self) -> None:
        self.slot.save(self.design)
        self._save_queue.waiting.pop(self.slot, None)
        self._saved = self.design
        self.changed.emit()

    def keep_work(self) -> None:
        self._pause.stop()
        if self.is_changed:
            write = partial(self.slot.keep_draft, self.design)
        elif self._past or self._future:  # opening without editing must not delete a draft
            write = partial(self.slot.drop_draft)
        else:
            return
        complaint = tr(
            "You can go on, but your work cannot be saved yet. Letter Games keeps trying while it is "
            "open.\n\n{problem}"
        )
        self._save_queue.keep(self.slot, write, complaint)

    def _arrive_at(self, design: Design, run: object = None) -> None:
        if self._pause.isActive() and (run is None or run != self._run):
            self.keep_work()  # so that only the last edit is ever at risk
        self.design, self._run = design, run
        if not self._pause.isActive():
            self._pause.start()
        self.changed.emit()


class Reviewer(QObject):
    """Reviews a design in the background after each edit. It pauses while the screen is not active."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.review = Review()
        self.failure = ""
        self._design: Design | None = None
        self._round = 0
        self._is_wanted = False
        self._job = Job(self)
        self._job.finished.connect(self._finished)
        self._job.failed.connect(self._failed)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)

    def follow(self, design: Design) -> None:
        played = Design("", design.rows, design.things, design.objectives, design.house_rules)
        if played != self._design:
            is_same_grid = self._design is not None and self._design.rows == played.rows
            self.review, self.failure = Review(self.review.dead_ends if is_same_grid else {}), ""
            self._design, self._round = played, 0
            self._restart()

    def set_active(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._restart()

    def _restart(self) -> None:
        self._job.cancel()
        self._pause.stop()
        if self._is_wanted:
            self._pause.start()

    def _ask(self) -> None:
        if self._design and not self._design.blanks and self._round < len(_ROUNDS):
            self._job.start(review_design, self._design, _ROUNDS[self._round], reports=True)

    def _finished(self, review: Review) -> None:
        self.review = review
        self._round += 1
        self.changed.emit()
        self._ask()

    def _failed(self, message: str) -> None:
        self.failure = message
        self.changed.emit()
