"""Importing a word list: the file, the progress, and the report."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from lettergames.controllers.word_lists import ImportReport, import_task
from lettergames.core.language import tr
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card


def import_word_list(parent: QWidget, shell: Shell, done: Callable[[str], object]) -> None:
    ask_to_open(
        parent,
        shell,
        tr("Import a word list"),
        tr("Word lists (*.txt *.csv *.tsv)"),
        partial(_start, shell, done),
    )


def _start(shell: Shell, done: Callable[[str], object], path: Path) -> None:
    ProgressCard(shell, tr("Reading {name}", name=path.name), partial(_report, shell, done)).start(
        import_task, path
    )


def _report(shell: Shell, done: Callable[[str], object], report: ImportReport) -> None:
    name, summary, skipped = report
    details = QPlainTextEdit("\n".join(skipped), readOnly=True, tabChangesFocus=True)
    details.setAccessibleName(tr("Lines that were skipped"))
    card = Card(
        tr("“{name}” is ready", name=name),
        summary,
        *[details] * bool(skipped),
        width=640,
    )
    card.answer(tr("OK"), primary=True)
    done(name)
    shell.show_card(card)
