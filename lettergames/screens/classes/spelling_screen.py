"""Spelling sheets: from a class and this week's words to one PDF."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabBar, QToolButton

from lettergames.controllers.classes.classes import Classes
from lettergames.controllers.classes.set_tasks import GroupOrder, MadeGroup, make_set, open_set
from lettergames.controllers.classes.weekly_lists import WeeklyLists, as_handouts, file_of_set
from lettergames.controllers.printing.print_controller import Handout
from lettergames.core.game_id import GameId
from lettergames.core.language import tr, tr_count
from lettergames.core.school import SetRecord
from lettergames.core.snake.printing.print_options import PrintOptions
from lettergames.core.wording import counted
from lettergames.render.theme import MEDIUM
from lettergames.screens.classes.class_panel import ClassPanel
from lettergames.screens.classes.group_choices import GroupChoices
from lettergames.screens.designer.new_sheet import shortfalls
from lettergames.screens.lists.list_editor import ListEditor
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Handlers, Screen, Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import (
    Button,
    centred_page,
    column,
    label,
    named,
    panel,
    row,
    scrolled,
    show_text,
)
from lettergames.widgets.common.sizes import sized

_MOST_WARNINGS = 3


class SpellingScreen(Screen):
    """The class, a list for each of its groups, and how each group's sheets are made."""

    title = tr("Spelling sheets")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.lists = lists = WeeklyLists(self, Classes.of(shell.preferences, shell.notify), shell.save_queue)
        self.who = ClassPanel(shell, lists, self._open_set, self._reuse_words)
        self.editor = ListEditor(shell, lists.words)
        self._tabs = named(tr("Group"), QTabBar(expanding=False, drawBase=False))
        arrows = self._tabs.findChildren(QToolButton)  # they appear when the groups do not fit
        for arrow, name in zip(arrows, (tr("Earlier groups"), tr("Later groups")), strict=False):
            arrow.setAccessibleName(name)
        self._tabs.currentChanged.connect(lists.show_group)
        self._tabs.tabBarClicked.connect(self._tab_clicked)
        self._how, self._warnings = label(look="heading"), label(look="fault")
        self._gaps = label(look="fault")
        self._make = sized(Button("", self._start, "primary"), least_height=46)
        self._play = Button(tr("Play it on screen"), self._start_game)
        self._arrange()
        lists.switched.connect(self._show_group)
        lists.changed.connect(self._refresh)
        lists.show_group(0)

    def _arrange(self) -> None:
        who = panel(column(label(tr("1. Who is it for?"), "heading"), self.who, grow=self.who))
        heading = label(tr("2. This week’s words"), "heading")
        words = panel(column(heading, self._tabs, self.editor, self._warnings, grow=self.editor))
        choices = scrolled(column(GroupChoices(self.lists), None))
        how = panel(column(self._how, choices, self._gaps, self._play, self._make, grow=choices))
        parts = row(sized(who, width=350), words, sized(how, width=320), gap=MEDIUM, grow=words)
        self.setLayout(centred_page(parts, 1500))

    def handlers(self) -> Handlers:
        return {"paste": self.editor.paste, "open": self.editor.ask_for_file}

    def arrive(self) -> None:
        if self.lists.is_put_away:
            self.lists.reload()
        super().arrive()

    def take_focus(self) -> None:
        self.editor.take_focus()

    def leave(self) -> None:
        self.lists.save()
        super().leave()

    def _show_group(self) -> None:
        self.editor.show_list(self.lists.words)

    def _tab_clicked(self, index: int) -> None:
        if index >= 0:
            self._tabs.setCurrentIndex(index)
            self.editor.take_focus()

    def _refresh(self) -> None:
        if self.lists.is_put_away:
            return
        lists, school_class = self.lists, self.lists.school_class
        counts = lists.word_counts()
        with QSignalBlocker(self._tabs):
            while self._tabs.count() > len(counts):
                self._tabs.removeTab(0)
            for index, count in enumerate(counts):
                if index == self._tabs.count():
                    self._tabs.addTab("")
                name = school_class.group_name(index).replace("&", "&&")
                self._tabs.setTabText(index, f"{name} ({counted(count, 'word', 'words')})" if count else name)
            self._tabs.setCurrentIndex(lists.index)
        self._tabs.setVisible(len(counts) > 1)
        name = school_class.group_name(lists.index)
        self._how.setText(tr("3. Sheets for {group}", group=name) if len(counts) > 1 else tr("3. The sheets"))
        warnings = lists.warnings[:_MOST_WARNINGS]
        if len(lists.warnings) > _MOST_WARNINGS:
            warnings.append(tr("There are more."))
        show_text(self._warnings, "\n".join(warnings))
        show_text(self._gaps, "\n".join(lists.gaps()))
        sheets = sum(len(order.pupils) for order in lists.orders())
        self._make.say(
            tr_count(sheets, "Make {count} sheet", "Make {count} sheets") if sheets else tr("Make the sheets")
        )
        self._make.setEnabled(bool(sheets) and not lists.is_busy)
        self._play.setEnabled(self._shown_order() is not None and not lists.is_busy)

    def _start(self) -> None:
        self.lists.save()
        orders = self.lists.orders()
        sheets = counted(sum(len(order.pupils) for order in orders), "sheet", "sheets")
        made = partial(self._made, tr("Before you print"), self.lists.gaps(), self._keep)
        card = ProgressCard(self.shell, tr("Making {sheets}", sheets=sheets), made)
        card.start(make_set, orders, self.shell.chance.randrange(10**6))

    def _shown_order(self) -> GroupOrder | None:
        name = self.lists.school_class.group_name(self.lists.index)
        return next((order for order in self.lists.orders() if order.name in ("", name)), None)

    def _start_game(self) -> None:
        """One sheet of the words in view, for a game at this computer."""
        if order := self._shown_order():
            self.lists.save()
            made = partial(self._made, tr("Before you play"), [], self._set_up)
            card = ProgressCard(self.shell, tr("Making your sheet"), made)
            card.start(
                make_set, [replace(order, pupils=order.pupils[:1])], self.shell.chance.randrange(10**6)
            )

    def _set_up(self, groups: list[MadeGroup]) -> None:
        self.shell.set_up(GameId.SNAKE, groups[0].handouts[0][1])

    def _made(
        self,
        title: str,
        gaps: list[str],
        carry_on: Callable[[list[MadeGroup]], None],
        groups: list[MadeGroup],
    ) -> None:
        notes = gaps + [
            f"{group.order.name}: {note}" if group.order.name else note
            for group in groups
            for note in (*group.typos, *shortfalls(group.weakest, group.order.choices.difficulty))
        ]
        if not notes:
            carry_on(groups)
            return
        card = Card(title, "\n".join(notes), width=620)
        card.answer(tr("Change the words"))
        card.answer(tr("Carry on"), partial(carry_on, groups), primary=True)
        self.shell.show_card(card)

    def _keep(self, groups: list[MadeGroup]) -> None:
        problems: list[str] = []
        key, handouts = self.lists.keep(groups, problems.append)
        self._print(key, handouts, self.lists.usual_options(), is_new=True)
        for problem in problems:
            self.shell.complain(problem)

    def _open_set(self, record: SetRecord) -> None:
        options = record.options or self.lists.usual_options()
        card = ProgressCard(
            self.shell,
            tr("Opening the set"),
            lambda stored: self._print(record.key, as_handouts(stored), options, is_new=False),
        )
        card.start(open_set, file_of_set(record))

    def _reuse_words(self, record: SetRecord) -> None:
        card = ProgressCard(self.shell, tr("Opening the set"), self.lists.take_words)
        card.start(open_set, file_of_set(record))

    def _print(
        self, key: str, handouts: Sequence[Handout], options: PrintOptions | None, is_new: bool
    ) -> None:
        screen = PrintScreen(self.shell, handouts=handouts, options=options)
        screen.printed.connect(partial(self.lists.note_printed, key, is_new))
        self.shell.push(screen)
