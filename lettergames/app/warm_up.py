"""Loading, a little at a time once the home screen is up, what the first click would have to wait for."""

import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from threading import Thread

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QTimer

_FIRST_MS, _BETWEEN_MS = 300, 2
# Lower layers first, so that each module finds its imports loaded.
_LAYERS = ("core", "storage", "render", "models", "controllers", "widgets", "screens")
# Imported early, or the first module that needs them would take too long for one step.
_FIRST = (
    "core.snake.sheet",
    "core.snake.rules",
    "core.snake.solver",
    "core.snake.designer.design",
    "core.snake.generator",
)


class WarmUp(QTimer):
    """A timer that does one small piece of loading at each tick."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps = _steps()
        self.timeout.connect(self._step)
        self.start(_FIRST_MS)

    def _step(self) -> None:
        self.setInterval(_BETWEEN_MS)
        try:
            next(self._steps)
        except StopIteration:
            self.stop()


def _steps() -> Iterator[object]:
    # Whatever fails here fails again when it is needed, and is reported then.
    with suppress(ImportError, OSError):
        yield from _in_thread(lambda: import_module("filelock"))
        yield from (import_module(f"lettergames.{name}") for name in _FIRST)
        for layer in _LAYERS:
            yield from _import_all(f"lettergames.{layer}")
        # PySide sets up every kind of widget at once, the first time that it meets one that Qt made.
        yield from (getattr(QtWidgets, name) for name in dir(QtWidgets))
        yield from _load_data()
        gc.freeze()


def _in_thread(load: Callable[[], object]) -> Iterator[None]:
    """For what cannot be loaded in parts that are short enough to go between two frames."""

    def quietly() -> None:
        with suppress(ImportError, OSError):
            load()

    (thread := Thread(target=quietly, daemon=True)).start()
    while thread.is_alive():
        yield None


def _import_all(package: str) -> Iterator[object]:
    from pkgutil import iter_modules

    for module in iter_modules(import_module(package).__path__, f"{package}."):
        if module.ispkg:
            yield from _import_all(module.name)
        else:
            yield import_module(module.name)


def _load_data() -> Iterator[object]:
    from lettergames.controllers.snake.daily import prepare_todays_sheet
    from lettergames.render.scenery.drawings import load_drawings
    from lettergames.storage.campaign import each_stage
    from lettergames.storage.formats.sheet_file import built_in_sheets
    from lettergames.storage.words.dictionaries import dictionary

    yield from load_drawings()
    yield built_in_sheets()
    yield from each_stage()
    yield from _in_thread(lambda: dictionary("standard", False).shelf(2))  # builds the index by length
    prepare_todays_sheet()  # which also starts the worker, and loads its words
