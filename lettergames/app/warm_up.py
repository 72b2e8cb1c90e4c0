"""Loading, a little at a time once the home screen is up, what the first click would have to wait for."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules

from PySide6.QtCore import QObject, QTimer

_FIRST_MS, _BETWEEN_MS = 300, 2
_LAYERS = ("core", "storage", "render", "controllers", "widgets", "screens")  # each finds its imports loaded


class WarmUp(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps = _steps()
        self.timeout.connect(self._step)
        self.start(_FIRST_MS)

    def _step(self) -> None:
        self.setInterval(_BETWEEN_MS)
        if not next(self._steps, False):
            self.stop()


def _steps() -> Iterator[bool]:
    # Whatever fails here fails again when it is needed, and is reported then.
    with suppress(ImportError, OSError):
        for layer in _LAYERS:
            yield from _import_all(f"lettergames.{layer}")
        from lettergames.storage.campaign import each_stage
        from lettergames.storage.dictionaries import dictionary

        yield from map(bool, each_stage())
        dictionary("standard", False)
        gc.freeze()


def _import_all(package: str) -> Iterator[bool]:
    for module in iter_modules(import_module(package).__path__, f"{package}."):
        if module.ispkg:
            yield from _import_all(module.name)
        else:
            import_module(module.name)
        yield True
