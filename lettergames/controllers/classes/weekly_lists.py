"""This week's list for each group of the chosen class, and the set of sheets that comes of them."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.classes.classes import Classes
from lettergames.controllers.classes.set_tasks import GroupOrder, MadeGroup
from lettergames.controllers.files import attempt
from lettergames.controllers.lists.list_controller import ListController, ListKind, list_text
from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.core.language import tr, tr_count
from lettergames.core.school import NO_CLASS, Group, SchoolClass, SetRecord
from lettergames.core.snake.printing.print_options import PrintOptions
from lettergames.core.snake.written import two_square_note
from lettergames.core.wording import listed
from lettergames.render.paper.order import Handout
from lettergames.storage.home.classes import StoredHandout as StoredHandout
from lettergames.storage.home.classes import set_path
from lettergames.storage.home.library import add_to_library
from lettergames.storage.words.typos import typo_notes

LONGEST_TITLE = 80
_MOST_CHECKED = 100  # words: no sheet has room for more
_SAVE_AFTER_MS = 300


class WeeklyLists(QObject):
    """This week's spelling list for each group, saved soon after it is typed."""

    switched = Signal()  # to another class or group
    changed = Signal()

    def __init__(self, parent: QObject, classes: Classes, save_queue: SaveQueue) -> None:
        super().__init__(parent)
        self.classes, self.index, self.is_put_away = classes, 0, False
        self.warnings: list[str] = []  # about the spelling of the list in view
        self._key = classes.chosen.key
        self._lists: list[ListController] = []
        self._titles: dict[int, str] = {}
        self._saved: list[str] = []  # each list as it was when last saved or printed
        self._proofreader, self._checked = Job(self), list[str]()
        self._proofreader.finished.connect(self._warn)
        self._saver = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saver.timeout.connect(self.save)
        save_queue.flush_requested.connect(self.save)
        classes.changed.connect(self.changed)
        self._load()

    @property
    def school_class(self) -> SchoolClass:
        return self.classes[self._key]

    @property
    def group(self) -> Group:
        return self.school_class.groups[min(self.index, len(self.school_class.groups) - 1)]

    @property
    def words(self) -> ListController:
        return self._lists[self.index]

    @property
    def is_busy(self) -> bool:
        return any(each.is_busy for each in self._lists)

    @property
    def title(self) -> str:
        """As typed for the group in view."""
        return self._titles.get(self.index, "")

    def usual_title(self, index: int) -> str:
        return self._lists[index].title[:LONGEST_TITLE] or tr("This week’s spellings")

    def word_counts(self) -> list[int]:
        return [each.count for each in self._lists]

    def set_title(self, title: str) -> None:
        self._titles[self.index] = " ".join(title.split())

    def set_choices(self, **changes: Any) -> None:
        index = self.index
        self.classes.edit(self._key, lambda each: each.with_group(index, **changes))

    def show_group(self, index: int) -> None:
        self.index = index
        self.switched.emit()
        self._list_changed()

    def choose_class(self, key: str) -> None:
        """A list that was typed before any class was chosen comes along, if the class has none."""
        self.save()
        loose = self.classes[NO_CLASS].groups[0].draft
        if self._key == NO_CLASS != key and loose and not any(g.draft for g in self.classes[key].groups):
            self.classes.edit(key, lambda each: each.with_group(0, draft=loose))
            self.classes.edit(NO_CLASS, lambda each: each.with_group(0, draft=""))
        self.is_put_away = True
        self.classes.choose(key)
        self.reload()

    def put_away(self) -> None:
        """Stores every list with its group, while the groups are changed on another screen."""
        self._saved = [group.draft for group in self.school_class.groups]
        self.save()
        self.is_put_away = True

    def reload(self) -> None:
        self._key, self.is_put_away = self.classes.chosen.key, False
        self._load()
        self.show_group(0)

    def save(self) -> None:
        self._saver.stop()
        for index, each in enumerate([] if self.is_put_away else self._lists):
            if not (each.is_busy and each.file) and (draft := each.as_text()) != self._saved[index]:
                self._saved[index] = draft
                self._store_draft(index, draft)

    def orders(self) -> list[GroupOrder]:
        school_class = self.school_class
        return [
            GroupOrder(
                school_class.group_name(index) if len(self._lists) > 1 else "",
                school_class.members(index),
                group,
                self._titles.get(index) or self.usual_title(index),
                {entry.text: _without(entry.text, entry.clue) for entry in words.taken},
            )
            for index, (group, words) in enumerate(zip(school_class.groups, self._lists, strict=False))
            if words.count and school_class.members(index)
        ]

    def gaps(self) -> list[str]:
        """A sentence about pupils who would get no sheet, and one about lists that nobody would get."""
        school_class = self.school_class
        groups = [
            (school_class.group_name(index), count, school_class.members(index))
            for index, count in enumerate(self.word_counts()[: len(school_class.groups)])
        ]
        sentences = []
        if (bare := [name for name, count, pupils in groups if pupils and not count]) and self.orders():
            sentences.append(
                tr_count(
                    len(bare),
                    "{groups} has no words yet, so its pupils get no sheet.",
                    "{groups} have no words yet, so their pupils get no sheet.",
                    groups=listed(bare),
                )
            )
        if empty := [name for name, count, pupils in groups if count and not pupils]:
            names = listed(empty) if len(groups) > 1 else school_class.name
            sentences.append(tr("Nobody is in {groups} yet.", groups=names))
        return sentences

    def keep(self, made: Sequence[MadeGroup], complain: Callable[[str], object]) -> tuple[str, list[Handout]]:
        """Keeps a new set, and each group's first sheet in "My sheets", where the caller can find it."""
        handouts = as_handouts([handout for group in made for handout in group.handouts])
        sentence = tr("The sheets can be printed, but they could not be kept in “My sheets”. {problem}")
        attempt(
            lambda: [add_to_library(group.handouts[0][1].sheet) for group in made],
            lambda problem: complain(sentence.format(problem=problem)),
        )
        return self.classes.keep_set(self._key, handouts), handouts

    def take_words(self, handouts: Sequence[StoredHandout]) -> None:
        """Gives each group the list that it had in an earlier set, or that its first pupil had."""
        of_group = {group: file.sheet for _, file, _, group in handouts}
        of_pupil = {name: file.sheet for name, file, _, _ in handouts}
        for index, words in enumerate(self._lists):
            had = (of_pupil[each.name] for each in self.school_class.members(index) if each.name in of_pupil)
            sheet = of_group.get(self.school_class.group_name(index)) or next(had, handouts[0][1].sheet)
            clues = {text: sheet.clues.get(word, "") for word, text in sheet.as_listed.items()}
            words.replace_with(list_text(sheet.title, clues.items()))

    def usual_options(self) -> PrintOptions | None:
        """How this class's last set was printed."""
        return next((record.options for record in self.school_class.sets if record.options), None)

    def note_printed(self, set_key: str, is_new: bool, options: PrintOptions) -> None:
        """Next week then starts with empty lists. Until this screen is left, they stay in view."""
        self.classes.note_printed(self._key, set_key, options)
        for index, each in enumerate(self._lists if is_new else ()):
            if self.school_class.members(index):
                self._saved[index] = each.as_text()
                self._store_draft(index, "")

    def _store_draft(self, index: int, draft: str) -> None:
        self.classes.edit(self._key, lambda each: each.with_group(index, draft=draft))

    def _load(self) -> None:
        for old in self._lists:
            old.close()
        self._saved = [group.draft for group in self.school_class.groups]
        self._lists = [ListController(self, ListKind.SPELLING, draft) for draft in self._saved]
        self._titles, self.index = {}, 0
        for each in self._lists:
            each.changed.connect(self._list_changed)

    def _list_changed(self) -> None:
        self._saver.start()
        if (texts := self.words.texts[:_MOST_CHECKED]) != self._checked:
            self._checked = texts
            self._proofreader.cancel()
            if texts:
                self._proofreader.start(typo_notes, texts)
            else:
                self.warnings = []
        self.changed.emit()

    def _warn(self, notes: list[str]) -> None:
        self.warnings = [*filter(None, [two_square_note(self._checked)]), *notes]
        self.changed.emit()


def as_handouts(stored: Sequence[StoredHandout]) -> list[Handout]:
    return [Handout(*each) for each in stored]


def file_of_set(record: SetRecord) -> Path:
    return set_path(record.key)


def _without(word: str, clue: str) -> str:
    """The clue with the word blanked out, since an example sentence would give the answer away."""
    return re.sub(rf"(?<!\w){re.escape(word)}(?!\w)", "_____", clue, flags=re.I) if clue != word else ""
