"""Asking for a file, with the system's own dialog."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from lettergames.controllers.files import SaveTarget, attempt, expect_a_file
from lettergames.core.language import tr
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import caution_card


class _FileDialog(QFileDialog):
    """Hands the chosen file to an action, and shows any problem with it."""

    def __init__(
        self, parent: QWidget, shell: Shell, title: str, kinds: str, action: Callable[[Path], object]
    ) -> None:
        super().__init__(parent, title, _last_folder[0] or _documents(), kinds)
        self._shell, self._action = shell, action
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fileSelected.connect(self._use)

    def _use(self, name: str) -> None:
        _last_folder[0] = str(Path(name).parent)
        attempt(partial(self._action, Path(name)), self._shell.complain)


_last_folder = [""]


def _documents() -> str:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return folder if Path(folder).is_dir() else str(Path.home())


def ask_to_open(
    parent: QWidget, shell: Shell, title: str, kinds: str, action: Callable[[Path], object]
) -> None:
    dialog = _FileDialog(parent, shell, title, tr("{kinds};;All files (*)", kinds=kinds), action)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()
    expect_a_file()


def ask_to_save(
    parent: QWidget, shell: Shell, name: str, kind: str, suffix: str, action: Callable[[Path], object]
) -> None:
    target = SaveTarget(suffix)

    def save(chosen: Path) -> None:
        path = target.complete(chosen)
        if path == chosen or not os.path.lexists(path):
            action(path)
            return
        # The dialog asked only about the name that was typed.
        text = tr("There is already a file called {name} in this folder.", name=path.name)
        write = partial(attempt, partial(action, path), shell.complain)
        shell.show_card(caution_card(tr("Replace the file?"), text, tr("Replace"), write, tr("Keep it")))

    dialog = _FileDialog(parent, shell, tr("Save as {kind}", kind=kind), f"{kind} (*{suffix})", save)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix.lstrip("."))
    dialog.selectFile(target.suggest(name))
    dialog.open()
