"""The caller's rolls and sheet, which are kept from one day to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from random import Random

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.caller.demonstration import Demonstration
from lettergames.controllers.printing.print_controller import known_sheets
from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.language import tr
from lettergames.core.snake.die import FACES, MEANINGS
from lettergames.core.snake.sheet import Sheet
from lettergames.core.word_judge import Judge
from lettergames.storage.campaign import each_stage
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.home.called_rolls import CALLED_ROLLS, CalledRolls


@dataclass(frozen=True)
class SheetJudge(Judge):
    """Also accepts the words that the room's sheets list, and those of the categories that they name."""

    sheet: Sheet | None = None
    other_words: Sequence[str] = ()

    def __contains__(self, word: object) -> bool:
        return super().__contains__(word) or bool(self._own_ruling(str(word)))

    def ruling(self, word: str) -> str:
        return (not self.forbids(word) and self._own_ruling(word)) or super().ruling(word)

    def _own_ruling(self, word: str) -> str:
        if self.sheet and word in self.sheet.as_listed:
            return tr("{word} counts: it is on the list.", word=self.sheet.spellings[word])
        if word in self.other_words:
            return tr("{word} counts for those who have it on their list.", word=word)
        for category in self.sheet.categories if self.sheet else ():
            if word in category.members:
                return tr("{word} counts as one of the {things}.", word=word, things=category.many)
        return ""


def sheets_to_call() -> Iterator[SheetFile]:
    yield from known_sheets()
    yield from (stage.file for stage in each_stage())


class CallerController(QObject):
    """A game that is played on paper, as far as the caller knows it."""

    changed = Signal()
    sheet_changed = Signal()

    def __init__(self, parent: QObject, save_queue: SaveQueue, chance: Random) -> None:
        super().__init__(parent)
        self._chance = chance
        self._kept = StoredDocument(
            CALLED_ROLLS, save_queue, tr("The rolls cannot be saved yet.\n\n{problem}")
        )
        self.trouble = self._kept.load(tr("The last game’s rolls cannot be read.\n\n{problem}"))
        self.file: SheetFile | None = None
        self.demonstration: Demonstration | None = None
        try:
            self._show(SheetFile.parse(text) if (text := self._kept.value.sheet) else None)
        except ValueError:
            self.trouble = tr("The last game’s sheet cannot be read. Please choose it again.")

    @property
    def rolls(self) -> tuple[int, ...]:
        return self._kept.value.rolls

    @property
    def face(self) -> int:
        return self.rolls[-1] if self.rolls else 0

    @property
    def meaning(self) -> str:
        return MEANINGS[self.face] if self.face else tr("Ink a plain square to start on")

    @property
    def may_leap(self) -> bool:
        sheet = self.file.sheet if self.file else None
        return bool(sheet and sheet.listed_words and self.face in sheet.house_rules.leap_on)

    def roll(self) -> None:
        ahead = self._kept.value.ahead
        self.call(ahead[0] if ahead else self._chance.choice(FACES))

    def call(self, face: int) -> None:
        self._keep(self._kept.value.after(face))

    def undo(self) -> None:
        self._keep(self._kept.value.undone())

    def restart(self) -> None:
        self._show(self.file)
        self._keep(replace(self._kept.value, rolls=(), ahead=()))

    def rub_out(self) -> None:
        """Takes the teacher's moves off the sheet."""
        self._show(self.file)
        self.changed.emit()

    def choose(self, file: SheetFile | None, others: Sequence[SheetFile] = ()) -> None:
        """`others` are the sheets of pupils who have another one."""
        words = tuple(dict.fromkeys(word for each in others for word in each.sheet.listed_words))
        self._show(file)
        self.sheet_changed.emit()
        self._keep(replace(self._kept.value, sheet=file.text if file else "", other_words=words))

    def judge_with(self, judge: Judge) -> Judge:
        usual = {each.name: getattr(judge, each.name) for each in fields(Judge)}
        sheet = self.file.sheet if self.file else None
        return SheetJudge(**usual, sheet=sheet, other_words=self._kept.value.other_words)

    def _show(self, file: SheetFile | None) -> None:
        self.file, self.demonstration = file, Demonstration(file.sheet, self.face) if file else None

    def _keep(self, called: CalledRolls) -> None:
        self._kept.change(lambda _: called)
        if self.demonstration:
            self.demonstration.roll(self.face)
        self.changed.emit()
