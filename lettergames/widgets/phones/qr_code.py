"""A link as a QR code."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr

_SIDE = 330
_POLL_MS = 20
_maker = ThreadPoolExecutor(1, "qr-code")  # loading segno would hold the window for 50 ms


class QrCode(QWidget):
    """A QR code, black on white in every theme, since cameras expect that."""

    def __init__(self) -> None:
        super().__init__()
        self.link = ""
        self._image: Future[QImage] | None = None
        self.setAccessibleName(tr("The code to scan"))
        self.setFixedSize(_SIDE, _SIDE)

    def show_link(self, link: str) -> None:
        if link != self.link:
            self.link, self._image = link, None
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            if self._image and self._image.done():
                image = self._image.result()
                side = _SIDE - _SIDE % image.width()  # whole pixels for each dot
                painter.drawImage(QRect((_SIDE - side) // 2, (_SIDE - side) // 2, side, side), image)
            else:
                QTimer.singleShot(_POLL_MS, self, self._make)

    def _make(self) -> None:
        self._image = self._image or _maker.submit(_image_of, self.link)
        if self._image.done():
            self.update()
        else:
            QTimer.singleShot(_POLL_MS, self, self._make)


def _image_of(link: str) -> QImage:
    import segno

    rows = [bytes(0 if dark else 255 for dark in row) for row in segno.make_qr(link).matrix_iter()]
    side = len(rows)
    return QImage(b"".join(rows), side, side, side, QImage.Format.Format_Grayscale8).copy()
