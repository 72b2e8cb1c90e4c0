"""The designer: tools, the grid, the objectives, and what the computer makes of it all."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication, QComboBox, QSpinBox, QWidget

from lettergames.controllers.designer.design_session import DesignSession, Reviewer, design_of
from lettergames.controllers.files import attempt
from lettergames.controllers.sheets import SheetFile
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY, Design, Mirror
from lettergames.core.snake.sheet import SIDES, InvalidSheet
from lettergames.core.terms import term
from lettergames.render.theme import MEDIUM
from lettergames.screens.designer.design_cards import MessageCard, SceneCard, ShapeCard
from lettergames.screens.designer.fill_card import FillCard
from lettergames.screens.designer.grid_editing import GridEditing
from lettergames.screens.designer.sheet_actions import export_sheet, print_sheet, try_sheet
from lettergames.screens.designer.side_panel import SidePanel
from lettergames.screens.designer.verdict import dead_end_hint, sentence, tool_hint, verdict
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.widgets.common.card import Card, message_card
from lettergames.widgets.common.controls import (
    Button,
    boxed,
    choice,
    column,
    form,
    label,
    named,
    panel,
    restyle,
    row,
    scrolled,
)
from lettergames.widgets.common.settling import settle_layouts
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.designer.design_grid import DesignGrid
from lettergames.widgets.designer.tool_box import ToolBox

_MIRRORS = {
    Mirror.NONE: tr("No mirror"),
    Mirror.LEFT_RIGHT: tr("Mirror left and right"),
    Mirror.TOP_BOTTOM: tr("Mirror top and bottom"),
    Mirror.BOTH: tr("Mirror both ways"),
}


def edit_sheet(shell: Shell, file: SheetFile) -> None:
    """Opens the designer on a copy of a sheet, such as one that came out of a PDF."""
    design = design_of(file)
    shell.push(DesignerScreen(shell, design, design))


class DesignerScreen(Screen):
    """Editing one sheet."""

    title = tr("Design a sheet")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell, design: Design, saved: Design | None, key: str | None = None) -> None:
        """`key` is the design's place in the library, if it has one."""
        super().__init__(shell)
        self.session = DesignSession(self, shell.save_queue, design, key, saved)
        self.reviewer = Reviewer(self)
        self.grid, self.tools, self.side = DesignGrid(design), ToolBox(design.scene), SidePanel(self.session)
        self._editing = GridEditing(self.session, self.grid, self.tools, self.side)
        self._width, self._height = (
            named(name, QSpinBox(minimum=SIDES[0], maximum=SIDES[-1])) for name in (tr("Across"), tr("Down"))
        )
        self._hint, self._headline, self._figures = label(), label(look="heading"), label(look="quiet")
        self._legend = label(look="quiet")
        self._mirror = choice(tr("Mirror"), _MIRRORS)
        self._mirror.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._mirror.currentIndexChanged.connect(self._mirror_chosen)
        self._save = Button(tr("Save"), partial(self._with_sheet, self._keep), "primary")
        self._fields = scrolled(column(self.side, None))
        self._arrange()
        self.session.changed.connect(self._follow)
        self.reviewer.changed.connect(self._show)
        self._editing.refused.connect(self._refuse)
        self.grid.moved.connect(self._show_hint)
        self.tools.chosen.connect(self._tool_chosen)
        self.side.wants_tool.connect(self._take_tool)
        self.side.added.connect(self._reveal_last)
        for number in (self._width, self._height):
            number.setKeyboardTracking(False)
            number.valueChanged.connect(self._resize)
        self._follow()

    def _arrange(self) -> None:
        left = boxed(column(self.tools, form(self._width, self._height), None, gap=MEDIUM), 148)
        self.side.watch(left)
        for line in (self._hint, self._legend):
            sized(line, least_height=21)
        sized(self._figures, least_height=40)
        first = row(
            Button(tr("Fill the rest…"), self._fill),
            Button(tr("Play it"), partial(self._with_sheet, self._play)),
        )
        second = row(Button(tr("Print…"), self._print), self._save)
        lower = panel(column(self._headline, self._figures, first, second, gap=6), 12)
        upper = panel(column(self._fields), 12)
        right = boxed(column(upper, lower, grow=upper), 390)
        board = row(left, self.grid, gap=12, grow=self.grid)
        starts = row(
            Button(tr("Scene…"), partial(self._ask, SceneCard)),
            Button(tr("Shape…"), partial(self._ask, ShapeCard)),
            Button(tr("Hide a message…"), self._ask_for_message),
            None,
            self._mirror,
        )
        middle = column(starts, board, column(self._hint, self._legend, gap=0), grow=board)
        self.setLayout(row(middle, right, gap=12, grow=middle))
        self.setFocusProxy(self.grid)

    def handlers(self) -> Handlers:
        session = self.session
        return {
            "undo": session.undo if session.can_undo else None,
            "redo": session.redo if session.can_redo else None,
            "copy": self._copy,
            "paste": self._paste,
            "print": self._print,
            "save_copy": partial(self._with_sheet, self._export),
        }

    def scenic_parts(self) -> list[QWidget]:
        return [self.grid]

    def set_active(self, in_use: bool) -> None:
        self.reviewer.set_active(in_use)

    def leave(self) -> None:
        self.reviewer.set_active(False)
        self.session.keep_work()
        super().leave()

    def _follow(self) -> None:
        self.reviewer.follow(self.session.design)
        self._show()
        self._show_hint()
        self.commands_changed.emit()

    def _show(self) -> None:
        design, review = self.session.design, self.reviewer.review
        self.grid.show_design(design, review.dead_ends)
        self.side.show_design(design, review)
        self.tools.show_scene(design.scene)
        for number, value in ((self._width, design.width), (self._height, design.height)):
            with QSignalBlocker(number):
                number.setValue(value)
        headline, figures = verdict(design, review)
        self._headline.setText(headline)
        self._figures.setText(self.reviewer.failure or figures)
        is_saved = self.session.is_saved
        self._save.say(tr("Saved") if is_saved else tr("Save"))
        self._save.setEnabled(not is_saved)
        self._show_legend()

    def _show_legend(self) -> None:
        self._legend.setText(dead_end_hint(self.reviewer.review, self.grid.at))

    def _show_hint(self) -> None:
        at, design = self.grid.at, self.session.design
        shown = design.printed(at).strip().replace("#", tr("wall")) or tr("empty")
        self.grid.setAccessibleDescription(f"{at}: {shown} {term(design.things.get(at, ''))}".strip())
        self._say(tool_hint(self.tools.tool))
        self._show_legend()

    def _say(self, text: str, look: str = "quiet") -> None:
        self._hint.setText(text)
        restyle(self._hint, look)

    def _refuse(self, text: str) -> None:
        self._say(text, "fault")

    def _reveal_last(self) -> None:
        settle_layouts()
        self._fields.ensureWidgetVisible(self.side.add_button, 0, 0)

    def _take_tool(self, tool: str) -> None:
        self.tools.choose(tool)
        self._show_hint()

    def _tool_chosen(self) -> None:
        self._show_hint()
        self.grid.setFocus()

    def _mirror_chosen(self) -> None:
        self.grid.set_mirror(self._mirror.currentData())

    def _ask(self, card: Callable[[Design, Callable[[Design], object]], Card]) -> None:
        self.shell.show_card(card(self.session.design, self._take))

    def _ask_for_message(self) -> None:
        self.shell.show_card(MessageCard(self.session.design, self._take_message))

    def _take_message(self, design: Design) -> None:
        self._take(design)
        self._say(tr("Your message is in blue, and will print like the other letters. Undo takes it out."))

    def _resize(self) -> None:
        self.session.resize(self._width.value(), self._height.value())

    def _fill(self) -> None:
        try:
            self.session.design.check_objectives()
        except InvalidSheet as fault:
            self.shell.show_card(message_card(tr("One thing first"), sentence(fault)))
        else:
            self.shell.show_card(FillCard(self.shell, self.session.design, self._take))

    def _take(self, design: Design) -> None:
        self.session.change(lambda _: design)
        if not design.is_open(self.grid.at):
            self.grid.move_to(next(filter(design.is_open, design.squares()), self.grid.at))

    def _with_sheet(self, action: Callable[[SheetFile], object]) -> None:
        try:
            attempt(partial(action, self.session.file()), self.shell.complain)
        except InvalidSheet as fault:
            kept = tr("Your work is kept in “My sheets” until you finish it.")
            self.shell.show_card(
                message_card(tr("The sheet is not finished"), f"{sentence(fault)}\n\n{kept}")
            )

    def _play(self, file: SheetFile) -> None:
        try_sheet(self.shell, file)

    def _print(self) -> None:
        self._with_sheet(partial(print_sheet, self.shell))

    def _keep(self, _file: SheetFile) -> None:
        self.session.save()
        self.grid.setFocus()
        self._say(tr("The sheet is saved in “My sheets”."))

    def _export(self, file: SheetFile) -> None:
        export_sheet(self, self.shell, file)

    def _copy(self) -> None:
        design = self.session.design
        try:
            text, said = self.session.file().text, tr("The sheet is copied as text.")
        except InvalidSheet:
            text = "\n".join(" ".join(row.replace(EMPTY, ".")) for row in design.rows)
            said = tr("The unfinished grid is copied as text.")
        QApplication.clipboard().setText(text)
        self._say(said)

    def _paste(self) -> None:
        self._editing.paste(QApplication.clipboard().text())
