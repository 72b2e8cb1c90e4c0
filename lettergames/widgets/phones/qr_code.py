"""A link as a QR code."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr

_SIDE = 330


class QrCode(QWidget):
    """A QR code, black on white in every theme, since cameras expect that."""

    def __init__(self) -> None:
        super().__init__()
        self.link, self._image = "", QImage()
        self.setAccessibleName(tr("The code to scan"))
        self.setFixedSize(_SIDE, _SIDE)

    def show_link(self, link: str) -> None:
        if link and link != self.link:
            import segno

            # Choosing among the eight masks takes most of the time, and any of them can be read.
            rows = [
                bytes(0 if dark else 255 for dark in row) for row in segno.make_qr(link, mask=2).matrix_iter()
            ]
            side = len(rows)
            self._image = QImage(b"".join(rows), side, side, side, QImage.Format.Format_Grayscale8).copy()
            self.link = link
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = _SIDE - _SIDE % max(self._image.width(), 1)  # whole pixels for each dot
        area = QRect(0, 0, side, side)
        area.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawImage(area, self._image)
