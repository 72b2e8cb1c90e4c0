"""What is to be printed in one go, and for whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.printing.solution import Solution
from lettergames.core.wording import shortened
from lettergames.render.paper.key_page import Key, has_arrangement
from lettergames.render.paper.look import Look
from lettergames.render.paper.text import can_be_printed
from lettergames.storage.campaign import Stage
from lettergames.storage.formats.sheet_file import SheetFile

BOOKLET_TITLE = tr("The campaign")


@dataclass(frozen=True)
class Handout:
    """One pupil's sheet."""

    name: str
    file: SheetFile
    large_print: bool = False
    group: str = ""

    @property
    def printed_name(self) -> str:
        """A name that would print as black boxes leaves its line free to be written on."""
        return self.name if can_be_printed(self.name) else ""


@dataclass(frozen=True)
class Order:
    """The sheets to print, who gets them, and how they look."""

    files: Sequence[SheetFile]
    look: Look
    copies: int = 1  # of each sheet, or of the booklet; there is always one for every name
    names: Sequence[str] = ()
    is_set: bool = False  # each pupil gets one of the sheets
    booklet: Sequence[Stage] = ()  # the stages that the files belong to
    solutions: Sequence[Solution | None] = ()  # in the order of the files
    pupils: Sequence[Handout] = ()  # who gets which sheet, if that is decided already

    @classmethod
    def for_pupils(cls, pupils: Sequence[Handout], look: Look) -> "Order":
        files = list({each.file.text: each.file for each in pupils}.values())
        return cls(files, look, names=[each.name for each in pupils], is_set=len(files) > 1, pupils=pupils)

    @property
    def title(self) -> str:
        return BOOKLET_TITLE if self.booklet else self.files[0].sheet.title

    @property
    def owners(self) -> list[str]:
        """A name, or an empty one, for each copy."""
        return [*self.names, *[""] * (self.copies - len(self.names))]

    @cached_property
    def handouts(self) -> Sequence[Handout]:
        """Every sheet that is printed, in order."""
        if self.pupils:
            return self.pupils
        if self.booklet:
            return [Handout(name, file) for name in self.owners for file in self.files]
        if self.is_set:
            names = [*self.names, *[""] * (len(self.files) - len(self.names))]
            dealt = [
                Handout(name, file)
                for name, file in zip(names, cycle(self.files))
                for _ in range(self.copies)
            ]
        else:
            dealt = [Handout(name, file) for file in self.files for name in self.owners]
        # One sheet alone would leave the rest of a shared page empty.
        return dealt + [Handout("", dealt[0].file)] * (self.look.per_page - 1 if len(dealt) == 1 else 0)

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return {file.text: index for index, file in reversed(list(enumerate(self.files)))}

    def index_of(self, file: SheetFile) -> int:
        return self._indexes[file.text]

    def look_of(self, handout: Handout) -> Look:
        return replace(self.look, large_print=True, per_page=1) if handout.large_print else self.look

    def caption(self, index: int) -> str:
        """What tells a sheet from the others, and pairs it with its answers."""
        return tr("No. {number}", number=index + 1) if self.is_set or self.booklet else ""

    def needs_solution(self, file: SheetFile) -> bool:
        """Whether the computer has to win a game on this sheet before it can be printed as ordered."""
        return self.look.sample_game or (self.look.key and not has_arrangement(file.sheet))

    def with_solutions(self, known: Mapping[str, Solution | None]) -> "Order":
        """From those that are known by the text of their sheets, once all that are needed are there."""
        needed = [file.text for file in self.files if self.needs_solution(file)]
        is_ready = needed and all(text in known for text in needed)
        return replace(self, solutions=[known.get(file.text) for file in self.files]) if is_ready else self

    def keys(self) -> list[Key]:
        """An answer key for each sheet, if they were asked for. One that needs a solution waits for it."""
        keys = []
        for index, file in enumerate(self.files if self.look.key else ()):
            if has_arrangement(file.sheet):
                keys.append(Key(file.sheet, self._label(index)))
            elif self.solutions and (solution := self.solutions[index]):
                keys.append(Key(file.sheet, self._label(index), solution.winner))
        return keys

    def _label(self, index: int) -> str:
        """Whose sheet it is, or else which."""
        file = self.files[index]
        holders = [] if self.booklet else [each for each in self.handouts if each.file.text == file.text]
        names = ", ".join(dict.fromkeys(each.printed_name for each in holders if each.printed_name))
        groups = ", ".join(dict.fromkeys(each.group for each in holders if each.group))
        return " · ".join(filter(None, [self.caption(index), groups, names or file.sheet.title]))

    def warnings(self) -> list[str]:
        sheets = [file.sheet for file in self.files]
        warnings = [
            tr(
                "“{title}” has no solution page, since the computer never won it.",
                title=shortened(file.sheet.title, 40),
            )
            for file, solution in zip(self.files, self.solutions, strict=False)
            if solution is None and self.needs_solution(file)
        ]
        if self.look.word_list == "clues" and not self.booklet:
            words = {word for s in sheets if s.is_for_spelling for word in s.as_listed if word not in s.clues}
            no_clue = tr_count(
                len(words),
                "{count} word has no clue, so its first and last letters are shown.",
                "{count} words have no clue, so their first and last letters are shown.",
            )
            if words:
                warnings.append(no_clue)
        warnings += [
            tr(
                "This computer has no font for this name, so its line is left blank: {name}",
                name=shortened(name, 40),
            )
            for name in dict.fromkeys(self.names)
            if not can_be_printed(name)
        ]
        texts = [each.group for each in self.pupils]
        for sheet in sheets:
            texts += [
                sheet.title,
                sheet.author,
                sheet.note,
                *sheet.as_listed.values(),
                *sheet.things.values(),
            ]
            texts += sheet.clues.values() if self.look.word_list == "clues" else ()
        return warnings + [
            tr("This computer has no font for some letters of “{text}”.", text=shortened(text, 40))
            for text in dict.fromkeys(texts)
            if not can_be_printed(text)
        ]
