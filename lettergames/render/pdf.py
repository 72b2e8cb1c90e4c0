"""Putting pages on a printer, into a PDF or into a picture."""

import sys
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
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
T = TypeVar("T")
_PNG_DPI = 200
_UNITS_AN_INCH = 254


def start_without_screen() -> None:
    """Fonts need an application, though nothing is shown. Offscreen, Windows would have no fallback fonts."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["lettergames", *([] if sys.platform == "win32" else ["-platform", "offscreen"])])


def _painting(painter: QPainter, page: Page, look: Look, area: QRectF, share: float) -> Iterator[float]:
    with placed(painter, *fit(look.whole, area)):
        for _ in page(painter):
            yield share


def picturing(page: Page, look: Look, size: QSize) -> Generator[float, None, QImage]:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        yield from _painting(painter, page, look, QRectF(image.rect()), 0)
    return image


def printing(device: QPagedPaintDevice, pages: Sequence[Page], look: Look) -> Generator[float, None, None]:
    """Paints part of a page at each step, and yields the share that is done."""
    painter = QPainter()
    if not painter.begin(device):
        raise FileProblem(tr("The printer could not be started. Try saving a PDF instead."))
    with painter:
        for number, page in enumerate(pages):
            if number and not device.newPage():
                raise FileProblem(tr("The printer stopped taking pages. Try saving a PDF instead."))
            yield from _painting(
                painter, page, look, QRectF(0, 0, device.width(), device.height()), number / len(pages)
            )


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
        yield 0
    yield from printing(writer, printout.pages, order.look)
    return bytes(buffer.data().data())


def pdf_of(printout: Printout) -> bytes:
    return finished(writing_pdf(printout))


def writing_png(page: Page, look: Look) -> Generator[float, None, bytes]:
    image = yield from picturing(page, look, (look.whole.size() * _PNG_DPI / _UNITS_AN_INCH).toSize())
    image.setDotsPerMeterX(round(_PNG_DPI / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    buffer = QBuffer()
    with ThreadPoolExecutor(1) as thread:  # compressing would hold up the window
        saving = thread.submit(image.save, buffer, "PNG")  # type: ignore[arg-type]
        while not wait([saving], timeout=0.005).done:
            yield 0.5
    return bytes(buffer.data().data())


def png_of(page: Page, look: Look) -> bytes:
    return finished(writing_png(page, look))


def finished(steps: Generator[float, None, T]) -> T:
    """What the steps make, when they are all taken at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        made: T = end.value
        return made
