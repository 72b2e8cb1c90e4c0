"""Saving a picture of a game."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from lettergames.controllers.files import write_file


def save_png(image: QImage, path: Path) -> None:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, which fail
    write_file(path, bytes(buffer.data().data()))
