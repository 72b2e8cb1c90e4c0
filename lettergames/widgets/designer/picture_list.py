"""A few pictures to choose one from."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from lettergames.render.appearance import scaled
from lettergames.render.drawing import blank_picture, placed
from lettergames.widgets.common.picture import Paint

_PICTURE = QSize(132, 84)


class PictureList(QListWidget):
    """Pictures with their names under them, in as many columns as fit."""

    def __init__(self, name: str, pictures: Mapping[str, Paint], rows: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setIconSize(_PICTURE)
        cell = QSize(max(_PICTURE.width() + 12, scaled(124)), _PICTURE.height() + scaled(24) + 12)
        self.setGridSize(cell)
        self.setFixedHeight(min(rows * cell.height(), 560 - scaled(70)) + 24)  # the rest is for the card
        for caption, paint in pictures.items():
            item = QListWidgetItem(caption, self)
            item.setSizeHint(cell - QSize(4, 4))
            self.set_picture(self.count() - 1, paint)

    def set_picture(self, index: int, paint: Paint) -> None:
        picture = blank_picture(_PICTURE, self.devicePixelRatioF())
        with QPainter(picture) as painter, placed(painter, QPointF()):
            paint(painter, QRectF(QPointF(), _PICTURE))
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
        self.item(index).setIcon(icon)
