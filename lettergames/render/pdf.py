"""Putting pages on a printer, into a PDF or into a picture."""

import sys
from collections.abc import Generator, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from lettergames.core.language import tr
from lettergames.render.drawing import fit, placed
from lettergames.render.paper.look import Look, Page
from lettergames.render.paper.printout import Printout
from lettergames.storage.files import FileProblem

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_PICTURE_DPI = 200
_UNITS_AN_INCH = 254


def start_without_screen() -> None:
    """Fonts need an application, though nothing is shown. Offscreen, Windows would have no fallback fonts."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["lettergames", *([] if sys.platform == "win32" else ["-platform", "offscreen"])])


def paint_page(painter: QPainter, page: Page, look: Look, area: QRectF) -> None:
    with placed(painter, *fit(look.whole, area)):
        page(painter)


def printing(device: QPagedPaintDevice, pages: Sequence[Page], look: Look) -> Generator[float, None, None]:
    """Paints a page at each step, and yields the share that is done."""
    painter = QPainter()
    if not painter.begin(device):
        raise FileProblem(tr("The printer could not be started. Try saving a PDF instead."))
    with painter:
        for number, page in enumerate(pages):
            if number and not device.newPage():
                raise FileProblem(tr("The printer stopped taking pages. Try saving a PDF instead."))
            paint_page(painter, page, look, QRectF(0, 0, device.width(), device.height()))
            yield (number + 1) / len(pages)


def writing_pdf(printout: Printout) -> Generator[float, None, bytes]:
    order, buffer = printout.order, QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(PAGE_SIZES[order.look.paper]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(order.title)
    writer.setCreator("Letter Games")
    for number, file in enumerate(order.files, 1):
        writer.addFileAttachment(f"sheet-{number:03}.snake", file.text.encode("utf-8", "replace"))
    yield from printing(writer, printout.pages, order.look)
    return bytes(buffer.data().data())


def pdf_of(printout: Printout) -> bytes:
    steps = writing_pdf(printout)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return bytes(end.value)


def png_of(page: Page, look: Look) -> bytes:
    image = QImage((look.whole.size() * _PICTURE_DPI / _UNITS_AN_INCH).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint_page(painter, page, look, QRectF(image.rect()))
    dots_a_metre = round(_PICTURE_DPI / 0.0254)
    image.setDotsPerMeterX(dots_a_metre)
    image.setDotsPerMeterY(dots_a_metre)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
