"""My sheets: the library, and the ways into the designer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QGridLayout

from lettergames.controllers.designer.library_entries import Library, LibraryEntry
from lettergames.controllers.designer.sheet_tasks import read_told_apart
from lettergames.controllers.files import attempt
from lettergames.controllers.sheets import SheetFile
from lettergames.controllers.when import when
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.render.theme import MEDIUM
from lettergames.screens.classes.spelling_screen import SpellingScreen
from lettergames.screens.designer.design_cards import ShapeCard
from lettergames.screens.designer.designer_screen import DesignerScreen
from lettergames.screens.designer.new_sheet import NewSheetCard
from lettergames.screens.designer.sheet_actions import export_sheet, print_sheet
from lettergames.screens.designer.verdict import sentence
from lettergames.screens.printing.print_screen import SHEET_KINDS
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.progress_card import ProgressCard, StepsCard
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.widgets.common.card import question_card
from lettergames.widgets.common.controls import Button, column, label, panel, restyle, row, scrolled
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.gallery import Gallery, Thumbnail
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.snake.goal_list import GoalList
from lettergames.widgets.snake.thumbnails import paint_thumbnail


class LibraryScreen(Screen):
    """The user's sheets and the built-in ones."""

    title = tr("My sheets")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell, choose: Callable[[SheetFile], object] | None = None) -> None:
        """With `choose`, the screen behind is waiting for a sheet to play."""
        super().__init__(shell)
        self._choose = choose
        self._entries: list[LibraryEntry] = []
        self._library = Library(self)
        self._library.loaded.connect(self._complete)
        self.gallery = Gallery(tr("Sheets"))
        self._goals = GoalList()
        self._name, self._about, self._state = label(look="heading"), label(), label(look="fault")
        self._date = label(look="quiet")
        self._picture = Picture(self._paint_sheet, tr("The sheet"), 0)
        self._picture.setMaximumHeight(300)
        self._edit = Button(tr("Edit"), self._open, "" if choose else "primary")
        self._delete = Button(tr("Delete…"), self._ask_to_delete)
        uses: dict[str, Callable[[], object]] = {
            tr("Play"): self._play,
            tr("Print…"): self._print,
            tr("Copy as text"): self._copy,
            tr("Save a copy…"): self._export,
        }
        self._uses = [Button(text, action) for text, action in uses.items()]
        if choose:
            restyle(self._uses[0], "primary")
        self._arrange()
        self.gallery.currentRowChanged.connect(self._describe)
        self.gallery.itemActivated.connect(self._play if choose else self._open)

    def _arrange(self) -> None:
        ways = (
            Button(tr("Blank sheet"), self._blank, "", "plus"),
            Button(tr("From a shape…"), self._ask_for_shape, "", "plus"),
            Button(tr("New sheet…"), self._generate, "", "plus"),
            Button(tr("Spelling sheet"), self._spelling, "", "plus"),
            Button(tr("Open a file…"), self._ask_for_file, "", "open"),
            Button(tr("Paste a sheet"), self._paste),
        )
        buttons = QGridLayout()
        for number, button in enumerate(self._uses):
            buttons.addWidget(button, *divmod(number, 2))
        about = column(self._name, self._state, self._picture, self._about, self._goals, self._date, None)
        about.setStretchFactor(self._picture, 100)
        details = scrolled(about)
        side = panel(column(details, self._edit, buttons, self._delete, grow=details))
        sized(side, width=340)
        body = row(self.gallery, side, gap=MEDIUM, grow=self.gallery)
        self.setLayout(column(Flow(ways, justified=True), body, gap=12, grow=body))
        self.setFocusProxy(self.gallery)

    def handlers(self) -> Handlers:
        uses = {"print": self._print, "copy": self._copy, "save_copy": self._export}
        is_playable = bool(self._entries and self._entry.latest)
        return {
            "open": self._ask_for_file,
            "paste": self._paste,
            **{k: use if is_playable else None for k, use in uses.items()},
        }

    def arrive(self) -> None:
        self._reload()
        super().arrive()

    @property
    def _entry(self) -> LibraryEntry:
        return self._entries[max(0, self.gallery.currentRow())]

    def _reload(self) -> None:
        self._show(*self._library.reload(self._entries))

    def leave(self) -> None:
        self._library.stop()
        super().leave()

    def _complete(self, entries: list[LibraryEntry]) -> None:
        if entries != self._entries:
            names = [entry.slot or entry.file for entry in entries]
            chosen = self._entry.slot or self._entry.file
            # Unless the user has picked another, the first stays chosen, whichever it now is.
            self._show(entries, names.index(chosen) if self.gallery.currentRow() and chosen in names else 0)

    def _show(self, entries: list[LibraryEntry], current: int) -> None:
        self._entries = entries
        self.gallery.show_thumbnails([_thumbnail(entry) for entry in entries], current)

    def _describe(self, number: int) -> None:
        if number < 0:
            return
        entry, design = self._entry, self._entry.design
        self._name.setText(_thumbnail(entry).title)
        self._picture.setVisible(design is not None)
        self._picture.update()
        self._state.setText(entry.problem or (_about_the_draft(entry) if entry.draft else ""))
        saved_at = entry.slot.saved_at() if entry.slot else None
        self._date.setText(tr("Saved {when}", when=when(saved_at)) if saved_at else "")
        self._state.setVisible(bool(self._state.text()))
        self._about.setText(_about(design) if design else "")
        goals = [each for each in design.objectives if not design.fault_of(each)] if design else []
        self._goals.show_goals(goals, design.scene if design else "")
        self._edit.say(
            tr("Carry on") if entry.draft else tr("Edit") if entry.slot else tr("Design from this one")
        )
        self._edit.setEnabled(design is not None)
        for button in self._uses:
            button.setEnabled(entry.latest is not None)
        self._delete.say(tr("Discard the changes…") if _has_changes(entry) else tr("Delete…"))
        self._delete.setVisible(entry.slot is not None)
        self.commands_changed.emit()

    def _paint_sheet(self, painter: QPainter, area: QRectF) -> None:
        if self._entries and (layout := _thumbnail(self._entry).layout):
            paint_thumbnail(layout, painter, area)

    def _design(self, design: Design, saved: Design | None, entry: LibraryEntry | None = None) -> None:
        self.shell.push(DesignerScreen(self.shell, design, saved, self._library.key_for(entry)))

    def _open(self) -> None:
        if design := self._entry.design:
            self._design(design, self._entry.saved, self._entry)

    def _blank(self) -> None:
        self._design(Design.blank(), Design.blank())

    def _ask_for_shape(self) -> None:
        self.shell.show_card(ShapeCard(Design.blank(), lambda design: self._design(design, design)))

    def _generate(self) -> None:
        self.shell.show_card(NewSheetCard(self.shell, self._generated))

    def _generated(self, file: SheetFile) -> None:
        self._design(Design.of(file.sheet), None)

    def _spelling(self) -> None:
        self._library.wanted = None
        self.shell.push(SpellingScreen(self.shell))

    def _ask_for_file(self) -> None:
        ask_to_open(self, self.shell, tr("Add to My sheets"), SHEET_KINDS, self._read)

    def _read(self, path: Path) -> None:
        ProgressCard(self.shell, tr("Opening the file"), self._add_all).start(read_told_apart, path)

    def _add_all(self, files: list[SheetFile]) -> None:
        card = StepsCard(self.shell, tr("Adding to My sheets"), self._library.adding(files))
        card.closed.connect(self._reload)
        if len(files) == 1 and not self._choose:
            card.closed.connect(partial(self._edit_added, files[0]))
        self.shell.show_card(card)

    def _edit_added(self, file: SheetFile) -> None:
        if self._entry.file and self._entry.file.sheet == file.sheet:  # false if storing it failed
            self._open()

    def _paste(self) -> None:
        try:
            design = self._library.paste(QApplication.clipboard().text())
        except (ValueError, RecursionError) as mistake:
            self.shell.complain(tr("Nothing was pasted. {reason}", reason=sentence(mistake)))
            return
        if design:
            self._design(design, None)
        else:
            self._reload()

    def _play(self) -> None:
        if (file := self._entry.latest) and self._choose:
            self._choose(file)
            self.shell.back()
        elif file:
            self.shell.set_up(GameId.SNAKE, file)

    def _print(self) -> None:
        self._library.wanted = self._entry.slot
        if file := self._entry.latest:
            print_sheet(self.shell, file)

    def _export(self) -> None:
        if file := self._entry.latest:
            export_sheet(self, self.shell, file)

    def _copy(self) -> None:
        if file := self._entry.latest:
            QApplication.clipboard().setText(file.text)
            copied = tr("Copied. Paste it into a message, or into My sheets on another computer.")
            self._about.setText(f"{copied}\n\n{_about(Design.of(file.sheet))}")

    def _ask_to_delete(self) -> None:
        entry, name = self._entry, self._name.text()[:80]
        if not entry.slot:
            return
        if _has_changes(entry):
            title, yes, remove = tr("Discard it?"), tr("Discard"), entry.slot.drop_draft
            text = tr("“{name}” goes back to how it was last saved.", name=name)
        else:
            title, yes, remove = tr("Delete it?"), tr("Delete"), entry.slot.delete
            text = tr("“{name}” will be gone for good.", name=name)
        self._library.wanted = entry.slot
        self.shell.show_card(question_card(title, text, yes, partial(self._remove, remove), tr("Keep it")))

    def _remove(self, remove: Callable[[], None]) -> None:
        attempt(remove, self.shell.complain)
        self._reload()


def _about_the_draft(entry: LibraryEntry) -> str:
    if not entry.file:
        return tr("It is not saved yet. Carry on where you left off.")
    if entry.latest is entry.file:
        return tr("Its changes are not finished, so it plays and prints as it was last saved.")
    return tr("It has changes that are not saved yet. Carry on where you left off.")


def _has_changes(entry: LibraryEntry) -> bool:
    return bool(entry.file and (entry.draft or entry.problem))


def _thumbnail(entry: LibraryEntry) -> Thumbnail:
    design = entry.draft or (entry.file.sheet if entry.file else None)
    if design is None:
        return Thumbnail(None, entry.slot.key if entry.slot else "", tr("Cannot be read"), is_urgent=True)
    if entry.draft:
        return Thumbnail(design, entry.draft.name, tr("Unsaved work"), is_urgent=True)
    size = f"{design.width} × {design.height}"
    return Thumbnail(design, design.title, size if entry.slot else tr("{size}, built in", size=size))


def _about(design: Design) -> str:
    return "\n".join(filter(None, [design.author and tr("By {author}", author=design.author), design.note]))
